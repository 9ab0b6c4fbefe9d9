"""The choice of parts that the application uses."""

from functools import cache

import numpy as np

from cded_desktop.evidence.context import context_features, shortlist
from cded_desktop.evidence.context_free import characteristic_features, coherence_features
from cded_desktop.evidence.pipeline import Parts, Screened, Weights
from cded_desktop.evidence.selection import selection_features
from cded_desktop.language.arrays import Mask
from cded_desktop.language.runtime import load_json

WEIGHTS_FILE = "evidence.json"


def retain_all(screened: Screened) -> Mask:
    """The paper's cover fixes boundaries before any claim is known. We pick them with the claim in view."""
    return np.ones(screened.coherence.shape, bool)


PARTS = Parts(
    coherence_features, characteristic_features, retain_all, shortlist, context_features, selection_features
)


@cache
def shipped_weights() -> Weights:
    return Weights.from_json(load_json(WEIGHTS_FILE))
