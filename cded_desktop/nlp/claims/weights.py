"""The regressions that find claims, give their sides and notice disputes."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from cded_desktop.nlp.models.model_files import load_json
from cded_desktop.nlp.models.scorers import Scorer

WEIGHTS_FILE = "claims.json"


@dataclass(frozen=True)
class ClaimWeights:
    arguable: Scorer
    """Whether a sentence holds a claim worth listing, whatever the motion."""
    on_motion: Scorer
    """The same, for a motion."""
    merit: Scorer
    """The same, once the claim is trimmed and the stance model has read it against the motion."""
    side: Scorer
    related: Scorer
    """Whether a claim has a side on the motion at all."""
    disputed: Scorer
    thresholds: dict[str, float]
    """The chances from which a claim is `listed` (`listed_alone` with no motion), `sided` and `disputed`."""

    def to_json(self) -> dict[str, Any]:
        return {
            name: each.to_json() if isinstance(each, Scorer) else each for name, each in vars(self).items()
        }


@cache
def claim_weights() -> ClaimWeights:
    stored = load_json(WEIGHTS_FILE)
    thresholds = stored.pop("thresholds")
    return ClaimWeights(
        **{name: Scorer.from_json(each) for name, each in stored.items()}, thresholds=thresholds
    )
