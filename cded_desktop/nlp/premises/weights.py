"""The small learned scorers behind premises, as they ship in the models folder."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from scipy.special import expit, logit

from cded_desktop.domain.arrays import Floats
from cded_desktop.nlp.models.model_files import load_json
from cded_desktop.nlp.models.scorers import Features, Scorer

MATCHER_FILE, JUDGE_FILE = "matcher.json", "judge.json"
_SUREST = 0.995


@dataclass(frozen=True)
class Decider:
    """A scorer, and the chance from which it is believed."""

    scorer: Scorer
    threshold: float

    def chances(self, features: Features) -> Floats:
        chances: Floats = expit(self.scorer(features)[:, 0])
        return chances

    def to_json(self) -> dict[str, Any]:
        return self.scorer.to_json() | {"threshold": round(self.threshold, 3)}


@cache
def decider(file: str, name: str) -> Decider:
    stored = load_json(file)[name]
    return Decider(Scorer.from_json(stored), stored["threshold"])


def log_odds(chance: float) -> float:
    return float(logit(min(max(chance, 1 - _SUREST), _SUREST)))


def as_columns(rows: list[dict[str, float]]) -> Features:
    return {name: [row[name] for row in rows] for name in rows[0]}
