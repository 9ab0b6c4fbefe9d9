"""The evidence pipeline's learned scorers and thresholds."""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from cded_desktop.nlp.models.model_files import load_json
from cded_desktop.nlp.models.scorers import Scorer

WEIGHTS_FILE = "evidence.json"
_SCORERS = ("retriever", "reranker", "selector")


class Thresholds(NamedTuple):
    """The logits from which evidence is shown."""

    selection: float
    contest: float
    support: float
    support_when_typed: float
    """Lower: whoever types a claim is searching, and would rather skip a weak passage than miss one."""


@dataclass(frozen=True)
class Weights:
    retriever: Scorer
    """A logit for each evidence type, then one for bearing on the claim at all."""
    reranker: Scorer
    """Logits of support and of contest."""
    selector: Scorer
    """The logit that the documents speak to the claim at all."""
    thresholds: Thresholds
    typed_from: tuple[float, ...]
    """For each type, the chance from which a sentence is of it."""

    def to_json(self) -> dict[str, Any]:
        scorers = {name: getattr(self, name).to_json() for name in _SCORERS}
        return scorers | {"thresholds": self.thresholds._asdict(), "typed_from": self.typed_from}


@cache
def shipped_weights() -> Weights:
    stored = load_json(WEIGHTS_FILE)
    retriever, reranker, selector = (Scorer.from_json(stored[name]) for name in _SCORERS)
    return Weights(
        retriever, reranker, selector, Thresholds(**stored["thresholds"]), tuple(stored["typed_from"])
    )
