"""Word2Vec vectors of stems. They ship as plain arrays, because gensim's own format is a pickle."""

from functools import cache
from typing import NamedTuple

import numpy as np

from cded_desktop.domain.arrays import Floats, unit
from cded_desktop.nlp.models.model_files import model_file
from cded_desktop.nlp.text.content_words import stems


class WordVectors(NamedTuple):
    rows: dict[str, int]
    vectors: Floats
    """Of length one."""


@cache
def word_vectors() -> WordVectors:
    with np.load(model_file("vectors.npz")) as stored:
        rows = {stem: row for row, stem in enumerate(stored["stems"].tolist())}
        return WordVectors(rows, unit(stored["vectors"].astype(np.float32)))


def vectors_of(text_stems: list[str]) -> Floats:
    """One row for each stem that has a vector."""
    rows, vectors = word_vectors()
    return vectors[[rows[stem] for stem in text_stems if stem in rows]]


def summed_vector(text: str) -> Floats:
    return unit(vectors_of(stems(text)).sum(axis=0))
