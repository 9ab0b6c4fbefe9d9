"""The paper's steps 3 and 4: cover the text with its best candidates, then keep the top of those."""

import math

import numpy as np

from cded_desktop.evidence.candidates import Candidates
from cded_desktop.language.arrays import Floats, Indices, Mask, best_first

TOP_SHARE = 0.15


def best_cover(candidates: Candidates, scores: Floats) -> Indices:
    """The candidates that hold every sentence exactly once, with the highest mean score over sentences.

    `candidates` must be all of a collection's, in the order of the text.
    """
    count = int(candidates.last.max(initial=-1)) + 1
    best, ending_with = [0.0] + [-math.inf] * count, [0] * (count + 1)
    rows = zip(
        candidates.first.tolist(), candidates.last.tolist(), (scores * candidates.size).tolist(), strict=True
    )
    for index, (first, last, gain) in enumerate(rows):
        if best[first] + gain > best[last + 1]:
            best[last + 1], ending_with[last + 1] = best[first] + gain, index
    chosen = []
    while count:
        chosen.append(ending_with[count])
        count = int(candidates.first[chosen[-1]])
    return np.array(chosen[::-1], np.intp)


def top_of_cover(candidates: Candidates, scores: Floats) -> Mask:
    cover = best_cover(candidates, scores)
    kept = np.zeros(len(candidates), bool)
    kept[cover[best_first(scores[cover], math.ceil(TOP_SHARE * len(cover)))]] = True
    return kept
