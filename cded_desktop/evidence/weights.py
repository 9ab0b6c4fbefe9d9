"""Everything that the evidence pipeline learned, beside the two neural models."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from cded_desktop.language.runtime import load_json
from cded_desktop.language.scorers import Scorer

WEIGHTS_FILE = "evidence.json"


@dataclass(frozen=True)
class Weights:
    retriever: Scorer
    """A logit for each evidence type, then one for bearing on the claim at all."""
    reranker: Scorer
    """Logits of support and of contest."""
    shown_from: tuple[float, ...]
    """The logits of support and of contest from which a passage is shown."""
    typed_from: tuple[float, ...]
    """For each type, the chance from which a sentence is of it."""

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"retriever": self.retriever.to_json(), "reranker": self.reranker.to_json()}


@cache
def shipped_weights() -> Weights:
    stored = load_json(WEIGHTS_FILE)
    scorers = (Scorer.from_json(stored[name]) for name in ("retriever", "reranker"))
    return Weights(next(scorers), next(scorers), tuple(stored["shown_from"]), tuple(stored["typed_from"]))
