"""Trained models as plain numbers, so that loading one runs no code and suits any library version."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from cded_desktop.domain.arrays import Floats

Features = dict[str, Any]
"""Named columns of equal length."""


@dataclass(frozen=True, eq=False)
class Scorer:
    """Layers of weights with ReLU between them, giving logits. With one layer it is a logistic regression."""

    feature_names: tuple[str, ...]
    layers: tuple[tuple[Floats, Floats], ...]

    def __call__(self, features: Features) -> Floats:
        values = as_matrix(features, self.feature_names)
        for weights, bias in self.layers[:-1]:
            values = np.maximum(values @ weights + bias, 0)
        weights, bias = self.layers[-1]
        logits: Floats = values @ weights + bias
        return logits

    def to_json(self) -> dict[str, Any]:
        layers = [[np.round(array.astype(float), 6).tolist() for array in layer] for layer in self.layers]
        return {"features": self.feature_names, "layers": layers}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Scorer":
        layers = (
            (np.array(weights, np.float32), np.array(bias, np.float32)) for weights, bias in stored["layers"]
        )
        return cls(tuple(stored["features"]), tuple(layers))


def as_matrix(features: Features, names: tuple[str, ...]) -> Floats:
    return np.array([features[name] for name in names], np.float32).T
