"""The regressions that tell a card's own tag from one that it does not support."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from cded_desktop.nlp.models.model_files import load_json
from cded_desktop.nlp.models.scorers import Scorer

WEIGHTS_FILE = "audit.json"


@dataclass(frozen=True)
class AuditWeights:
    rates: dict[str, float]
    """For a stem, how often a card has it when its own tag does."""
    by_words: Scorer
    """Whether the tag is wrong for the card, from their words alone."""
    unsupported: Scorer
    """The same, from `by_words`, the encoder and the stance model."""
    thresholds: dict[str, float]
    """The logits of `unsupported` from which a card is `flagged`, and from which the flag is `sure`."""

    def to_json(self) -> dict[str, Any]:
        return {
            name: each.to_json() if isinstance(each, Scorer) else each for name, each in vars(self).items()
        }


@cache
def audit_weights() -> AuditWeights:
    stored = load_json(WEIGHTS_FILE)
    scorers = (Scorer.from_json(stored[name]) for name in ("by_words", "unsupported"))
    return AuditWeights(stored["rates"], next(scorers), next(scorers), stored["thresholds"])
