"""Names for the kinds of array that the pipeline passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]


def unit(vectors: Floats) -> Floats:
    """Rows of length one; a row of zeros stays as it is."""
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


def best_first(scores: Floats, limit: int | None = None) -> Indices:
    """Ties keep their order, so that results are repeatable."""
    return np.argsort(-scores, kind="stable")[:limit]
