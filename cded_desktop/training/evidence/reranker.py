"""Fits the reranker and its thresholds, on material that neither the neural models nor the retriever saw."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cded_desktop.evidence.reranking import reranking_features, worth_reading
from cded_desktop.evidence.retrieval import retrieve
from cded_desktop.language.arrays import Floats
from cded_desktop.language.scorers import Features, Scorer
from cded_desktop.training.evidence.exercises import Answer, Exercise
from cded_desktop.training.linear import best_f1_threshold, fit_to_chances, stacked

_CHANCES = {2: (1.0, 0.0), 1: (0.4, 0.0), 0: (0.0, 0.0), -1: (0.0, 0.4), -2: (0.0, 1.0)}
"""Of support and of contest, for each grade."""
_PARTLY_LABELLED = ("tag", "card's claim", "typed claim")
_DEBATERS_SAY = 0.25
"""The share of a passage's label, for a tag, that comes from whether the debater cut it for that tag."""
_WIKIPEDIA_WEIGHT = 0.4


@dataclass(frozen=True, eq=False)
class Read:
    """The passages that the stance model read for one exercise. A label that is not known is NaN."""

    kind: str
    features: Features
    labels: Floats


def read_for(exercise: Exercise, retriever: Scorer, typed_from: tuple[float, ...]) -> Read | None:
    ranking = retrieve(exercise.query, retriever)
    rows = worth_reading(exercise.query, ranking, typed_from)
    if not len(rows):
        return None
    candidates = ranking.candidates[rows]
    passages = [range(first, last + 1) for first, last in zip(candidates.first, candidates.last, strict=True)]
    labels = np.array([_label(exercise, passage) for passage in passages])
    return Read(exercise.kind, reranking_features(exercise.query, ranking, rows), labels)


def fit_reranker(reads: Sequence[Read]) -> tuple[Scorer, tuple[float, ...]]:
    """The scorer, and the logits of support and of contest with the best F1 on debaters' material."""
    features, labels = stacked([read.features for read in reads]), np.concatenate([r.labels for r in reads])
    is_wikipedia = np.concatenate([[read.kind == "wikipedia"] * len(read.labels) for read in reads])
    weights = ~np.isnan(labels[:, 0]) * np.where(is_wikipedia, _WIKIPEDIA_WEIGHT, 1)
    # Wikipedia's labels miss much good evidence. An offset of its own takes that up, and does not ship.
    fitted = fit_to_chances(features | {"is_wikipedia": is_wikipedia}, np.nan_to_num(labels), weights, 0.3)
    ((matrix, bias),) = fitted.layers
    scorer = Scorer(fitted.feature_names[:-1], ((matrix[:-1], bias),))
    rows = (weights > 0) & ~is_wikipedia
    return scorer, tuple(map(best_f1_threshold, labels[rows].T > 0.5, scorer(features)[rows].T))


def _label(exercise: Exercise, passage: range) -> Floats:
    def shared(answer: Answer) -> float:
        return len(set(answer.sentences) & set(passage)) / len({*answer.sentences, *passage})

    judged = max(exercise.judged, key=shared, default=None)
    linked = max(exercise.answers, key=shared, default=None)
    if judged and shared(judged) >= 0.5:
        label = np.array(_CHANCES[judged.grade])
    elif linked and shared(linked):
        label = np.array(_CHANCES[linked.grade])
    else:
        label = np.full(2, np.nan if exercise.kind in _PARTLY_LABELLED else 0.0)
    if exercise.home:
        label[0] += _DEBATERS_SAY * ((passage[0] in exercise.home) - label[0])
    return label
