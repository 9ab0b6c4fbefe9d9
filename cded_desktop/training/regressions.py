"""Logistic regressions from scikit-learn, exported as plain scorers."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve

from cded_desktop.domain.arrays import Floats, Mask
from cded_desktop.nlp.models.scorers import Features, Scorer, as_matrix


def stacked(parts: Sequence[Features]) -> Features:
    return {name: np.concatenate([np.asarray(part[name], np.float32) for part in parts]) for name in parts[0]}


def fit_logistic(
    features: Features,
    labels: Mask,
    usable: Mask | Floats | None = None,
    *,
    strength: float = 1.0,
    balanced: bool = False,
) -> Scorer:
    """Fits a regression for each column of `labels`, on the rows that `usable` marks or weighs for it."""
    names = tuple(features)
    matrix = as_matrix(features, names).astype(float)
    mean, spread = matrix.mean(axis=0), matrix.std(axis=0) + 1e-6
    weights, biases = [], []
    for column in range(labels.shape[1]):
        shares = np.ones(len(labels)) if usable is None else usable[:, column].astype(float)
        rows = shares > 0
        model = LogisticRegression(
            C=strength, solver="newton-cholesky", class_weight="balanced" if balanced else None
        )
        model.fit((matrix[rows] - mean) / spread, labels[rows, column], shares[rows])
        weights.append(model.coef_[0] / spread)
        biases.append(model.intercept_[0] - weights[-1] @ mean)
    return Scorer(names, ((np.array(weights, np.float32).T, np.array(biases, np.float32)),))


def fit_to_chances(
    features: Features, chances: Floats, weights: Floats | None = None, strength: float = 1.0
) -> Scorer:
    """As `fit_logistic`, for labels between 0 and 1: each row counts partly as a yes and partly as a no."""
    weights = np.ones(len(chances)) if weights is None else weights
    labels = np.repeat([True, False], len(chances))[:, None].repeat(chances.shape[1], axis=1)
    shares = np.concatenate([chances, 1 - chances]) * np.tile(weights, 2)[:, None]
    return fit_logistic(stacked([features, features]), labels, shares, strength=strength)


def best_f1_threshold(labels: Mask, scores: Floats, recall_weight: float = 1.0) -> float:
    """The threshold with the best F1 or, with a `recall_weight` of 2, the best F2."""
    precision, recall, thresholds = precision_recall_curve(labels, scores)
    return float(
        thresholds[np.argmax((precision * recall / (recall_weight**2 * precision + recall + 1e-9))[:-1])]
    )
