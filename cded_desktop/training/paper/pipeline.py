"""The pipeline of Rinott et al., with replaceable features and scorers. Scores have a column per type."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from scipy.special import expit

from cded_desktop.domain.arrays import Floats, Indices, Mask
from cded_desktop.nlp.evidence.candidates import Candidates, Ranking, all_candidates
from cded_desktop.nlp.evidence.query import Query
from cded_desktop.nlp.models.scorers import Features, Scorer
from cded_desktop.nlp.text.collection import Collection


@dataclass(frozen=True, eq=False)
class ScreenedCandidates:
    """Every candidate with its context-free logits."""

    candidates: Candidates
    coherence: Floats
    characteristics: Floats

    @property
    def average(self) -> Floats:
        average: Floats = (expit(self.coherence) + expit(self.characteristics)) / 2
        return average

    def __getitem__(self, which: Indices | Mask) -> "ScreenedCandidates":
        return ScreenedCandidates(self.candidates[which], self.coherence[which], self.characteristics[which])


@dataclass(frozen=True)
class Parts:
    coherence: Callable[[Collection, Candidates], Features]
    characteristics: Callable[[Collection, Candidates], Features]
    retain: Callable[[ScreenedCandidates], Mask]
    """Which candidates, for each type, outlive the context-free stage."""
    shortlist: Callable[[Query], Mask]
    """Which sentences are worth the costly features."""
    context: Callable[[Query, ScreenedCandidates], Features]
    selection: Callable[[Query, Ranking], Features]


@dataclass(frozen=True)
class PaperWeights:
    coherence: Scorer
    characteristics: Scorer
    context: Scorer
    selection: Scorer
    thresholds: tuple[float, ...]
    """For each type, the logit of claim selection from which evidence is shown."""

    def to_json(self) -> dict[str, Any]:
        scorers = {field.name: getattr(self, field.name).to_json() for field in fields(self)[:-1]}
        return scorers | {"thresholds": self.thresholds}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "PaperWeights":
        scorers = {field.name: Scorer.from_json(stored[field.name]) for field in fields(cls)[:-1]}
        return cls(**scorers, thresholds=tuple(stored["thresholds"]))


def screen(
    parts: Parts, coherence: Scorer, characteristics: Scorer, collection: Collection
) -> ScreenedCandidates:
    candidates = all_candidates(collection)
    return ScreenedCandidates(
        candidates,
        coherence(parts.coherence(collection, candidates)),
        characteristics(parts.characteristics(collection, candidates)),
    )


class Search:
    """A collection after the context-free stage, ready for any number of claims."""

    def __init__(self, parts: Parts, weights: PaperWeights, collection: Collection) -> None:
        self.parts, self.weights, self.collection = parts, weights, collection
        self.screened = screen(parts, weights.coherence, weights.characteristics, collection)
        self._retained = parts.retain(self.screened)

    def rank(self, query: Query) -> Ranking:
        listed = self.screened.candidates.touch(self.parts.shortlist(query))
        shortlist = self.screened[listed]
        scores = self.weights.context(self.parts.context(query, shortlist))
        return Ranking(shortlist.candidates, np.where(self._retained[listed], scores, -np.inf))

    def margins(self, query: Query, ranking: Ranking) -> Floats:
        """Claim selection: for each type, by how much the claim passes the threshold."""
        margins: Floats = (
            self.weights.selection(self.parts.selection(query, ranking))[0] - self.weights.thresholds
        )
        return margins
