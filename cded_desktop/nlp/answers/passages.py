"""Picks the sentences of a stretch that answer, leaving out any that state or concede the point."""

import numpy as np
from scipy.special import expit

from cded_desktop.nlp.answers.pool import Point, cue_of, sentence_cosines
from cded_desktop.nlp.answers.shelf import Run
from cded_desktop.nlp.evidence.candidates import LONGEST
from cded_desktop.nlp.models.encoder import Head
from cded_desktop.nlp.models.scorers import Features, Scorer

_HEADS = (Head.REPORTED, Head.REJECTED, Head.REASON, Head.ARGUABLE, Head.OPENS, Head.CLOSES)
_CUES = ("negation", "opens_with_contrast", "opens_with_pointer", "opens_with_pronoun")


def best_passage(picker: Scorer, point: Point, stretch: Run) -> Run:
    passages, features = passages_of(point, stretch)
    return passages[int(np.argmax(picker(features)[:, 0]))]


def passages_of(point: Point, stretch: Run) -> tuple[list[Run], Features]:
    """Every run of one to three of the stretch's sentences, and its features."""
    parts = [(first, size) for size in range(1, LONGEST + 1) for first in range(len(stretch) - size + 1)]
    first, size = np.array(parts).T
    members = np.minimum(first[:, None] + np.arange(LONGEST), (first + size - 1)[:, None])
    columns = {"cosine": sentence_cosines(stretch, point.embedding)}
    columns |= {head.name.lower(): expit(stretch.reading.scores[stretch.rows, head]) for head in _HEADS}
    columns |= {name: cue_of(stretch, name) for name in _CUES}
    features: Features = {f"size_{each}": size == each for each in range(2, LONGEST + 1)}
    features |= {"opens": first == 0, "closes": first + size == len(stretch)}
    for name, column in columns.items():
        padded = np.pad(column, 1)
        features |= {
            f"most_{name}": column[members].max(axis=1),
            f"least_{name}": column[members].min(axis=1),
            f"first_{name}": column[first],
            f"before_{name}": padded[first],
            f"after_{name}": padded[first + size + 1],
        }
    centred = {name: column - column.mean() for name, column in features.items()}
    return [stretch.part(*part) for part in parts], centred
