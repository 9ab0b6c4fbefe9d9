"""The learned scorers that rank answers."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from cded_desktop.nlp.models.model_files import load_json
from cded_desktop.nlp.models.scorers import Scorer

WEIGHTS_FILE = "answers.json"
_SCORERS = ("picker", "likely_own_point", "likely_answer", "own_point", "answer")


@dataclass(frozen=True)
class AnswerWeights:
    picker: Scorer
    """Which passage of a stretch to offer."""
    likely_own_point: Scorer
    likely_answer: Scorer
    """These two make the shortlist."""
    own_point: Scorer
    answer: Scorer
    """These two know what the stance model said."""
    threshold: float
    """The chance from which an answer is offered."""

    def to_json(self) -> dict[str, Any]:
        scorers = {name: getattr(self, name).to_json() for name in _SCORERS}
        return scorers | {"threshold": self.threshold}


@cache
def answer_weights() -> AnswerWeights:
    stored = load_json(WEIGHTS_FILE)
    return AnswerWeights(**stored | {name: Scorer.from_json(stored[name]) for name in _SCORERS})
