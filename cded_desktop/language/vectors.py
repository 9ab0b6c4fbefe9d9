"""Word2Vec vectors of stems, which we train with gensim."""

from functools import cache

import numpy as np
from gensim.models import KeyedVectors

from cded_desktop.language.arrays import Floats, unit
from cded_desktop.language.runtime import model_file
from cded_desktop.language.words import stems


@cache
def word_vectors() -> KeyedVectors:
    """Of length one. They are stored as plain arrays, because gensim's own format is a pickle."""
    with np.load(model_file("vectors.npz")) as stored:
        vectors = KeyedVectors(stored["vectors"].shape[1])
        vectors.add_vectors(stored["stems"].tolist(), unit(stored["vectors"].astype(np.float32)))
    return vectors


def vectors_of(text_stems: list[str]) -> Floats:
    """One row for each stem that has a vector."""
    vectors = word_vectors()
    rows: Floats = vectors.vectors[
        [vectors.key_to_index[stem] for stem in text_stems if stem in vectors.key_to_index]
    ]
    return rows


def summed_vector(text: str) -> Floats:
    return unit(vectors_of(stems(text)).sum(axis=0))
