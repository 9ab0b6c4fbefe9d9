"""The paper's steps 3 and 4: cover the text with its best candidates, then keep the top of those."""

import math

import numpy as np

from cded_desktop.domain.arrays import Floats, Indices, Mask, best_first
from cded_desktop.nlp.evidence.candidates import Candidates

TOP_SHARE = 0.15


def best_cover(candidates: Candidates, gains: Floats) -> Indices:
    """The candidates that hold every sentence exactly once, with the highest sum of gains.

    `candidates` must be all of a collection's, in the order of the text.
    """
    count = int(candidates.last.max(initial=-1)) + 1
    best, ending_with = [0.0] + [-math.inf] * count, [0] * (count + 1)
    rows = zip(candidates.first.tolist(), candidates.last.tolist(), gains.tolist(), strict=True)
    for index, (first, last, gain) in enumerate(rows):
        if best[first] + gain > best[last + 1]:
            best[last + 1], ending_with[last + 1] = best[first] + gain, index
    chosen = []
    while count:
        chosen.append(ending_with[count])
        count = int(candidates.first[chosen[-1]])
    return np.array(chosen[::-1], np.intp)


def cover_with_best_mean(candidates: Candidates, scores: Floats) -> Indices:
    """The cover with the highest mean score, by Dinkelbach's method."""
    cover = best_cover(candidates, scores)
    while True:
        rival = best_cover(candidates, scores - scores[cover].mean())
        if scores[rival].mean() <= scores[cover].mean():
            return cover
        cover = rival


def top_of_cover(candidates: Candidates, scores: Floats) -> Mask:
    cover = cover_with_best_mean(candidates, scores)
    kept = np.zeros(len(candidates), bool)
    kept[cover[best_first(scores[cover], math.ceil(TOP_SHARE * len(cover)))]] = True
    return kept
