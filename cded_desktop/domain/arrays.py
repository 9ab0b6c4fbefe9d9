"""Names for the kinds of array that the pipeline passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]


def unit(vectors: Floats) -> Floats:
    """The vectors scaled to length one. A row of zeros stays as it is."""
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


def best_first(scores: Floats, limit: int | None = None) -> Indices:
    """Indices of the highest scores, best first. Ties keep their order, so that results repeat."""
    costs = -scores
    if not limit or limit >= len(scores):
        return np.argsort(costs, kind="stable")[:limit]
    # Sorting a whole season's sentences for the best few was most of the time that a claim took.
    rows = np.flatnonzero(~(costs > np.partition(costs, limit)[limit]))
    return rows[np.argsort(costs[rows], kind="stable")[:limit]]
