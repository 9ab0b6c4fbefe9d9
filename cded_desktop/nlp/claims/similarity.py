"""Clusters claims that make the same point, comparing them with their shared subject taken out."""

import math
from collections.abc import Sequence

import numpy as np

from cded_desktop.domain.arrays import Floats, unit
from cded_desktop.nlp.models.encoder import embed

_MOST_GROUPS = 6
_MOST_CLUSTERED = 300
_SAME_POINT = 0.55
"""The mean cosine from which two groups only repeat each other."""
_SAME_ISSUE = 0.25


class Space:
    """Embeddings without the direction of the motion or, if there is none, of the claims' mean."""

    def __init__(self, motion: str, claims: Sequence[str]) -> None:
        self.subject = unit(embed([motion] if motion else claims[:_MOST_CLUSTERED]).sum(axis=0))

    def vectors(self, texts: Sequence[str]) -> Floats:
        whole = embed(texts)
        return unit(whole - np.outer(whole @ self.subject, self.subject))

    def centres(self, groups: Sequence[Sequence[str]]) -> Floats:
        return unit(np.array([self.vectors(texts).sum(axis=0) for texts in groups]))


def groups_of(vectors: Floats) -> list[list[int]]:
    """Clusters the rows into about the root of their number of groups, as people's key points do.

    Clustering costs the square of the rows, so in a long list the later ones just join the nearest group.
    """
    from sklearn.cluster import AgglomerativeClustering

    leading = vectors[:_MOST_CLUSTERED]
    for count in range(min(math.ceil(math.sqrt(len(vectors))), _MOST_GROUPS), 1, -1):
        labels = AgglomerativeClustering(count, linkage="ward").fit_predict(leading)
        means = np.array([leading[labels == label].mean(axis=0) for label in range(count)])
        if np.triu(means @ means.T, 1).max() < _SAME_POINT:
            labels = np.append(labels, (vectors[_MOST_CLUSTERED:] @ unit(means).T).argmax(axis=1))
            return [np.flatnonzero(labels == label).tolist() for label in range(count)]
    return [list(range(len(vectors)))]


def clashing(ours: Floats, theirs: Floats) -> list[tuple[int, int]]:
    """Pairs of centres, one from each side, that are about the same issue. None is in two pairs."""
    from scipy.optimize import linear_sum_assignment

    margins = np.maximum(ours @ theirs.T - _SAME_ISSUE, 0)
    pairs = zip(*linear_sum_assignment(margins, maximize=True), strict=True)
    return [(int(one), int(other)) for one, other in pairs if margins[one, other] > 0]
