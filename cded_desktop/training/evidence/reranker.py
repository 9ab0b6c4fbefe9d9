"""Fits the reranker and its thresholds, on material that neither the neural models nor the retriever saw."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from cded_desktop.domain.arrays import Floats, Mask
from cded_desktop.nlp.evidence.reranker import reranking_features, selection_features, worth_reading
from cded_desktop.nlp.evidence.retriever import retrieve
from cded_desktop.nlp.evidence.weights import Thresholds
from cded_desktop.nlp.models.scorers import Features, Scorer
from cded_desktop.training.evidence.exercises import Answer, Exercise
from cded_desktop.training.regressions import best_f1_threshold, fit_logistic, fit_to_chances, stacked

_CHANCES = {2: (1.0, 0.0), 1: (0.4, 0.0), 0: (0.0, 0.0), -1: (0.0, 0.4), -2: (0.0, 1.0)}
"""Of support and of contest, for each grade."""
_PARTLY_LABELLED = ("tag", "card's claim", "typed claim")
_DEBATERS_SAY = 0.25
"""The share of a passage's label, for a tag, that comes from whether the debater cut it for that tag."""
_WIKIPEDIA_WEIGHT = 0.4
_STRAYS_SELECTED = 0.1
"""The share of claims on other subjects that may pass."""


@dataclass(frozen=True, eq=False)
class JudgedPassages:
    """The passages that the stance model read for one exercise. A label that is not known is NaN."""

    kind: str
    features: Features
    labels: Floats


def read_for(exercise: Exercise, retriever: Scorer, typed_from: tuple[float, ...]) -> JudgedPassages | None:
    # A fresh query, since one keeps a row for every sentence of its collection.
    query = replace(exercise.query)
    ranking = retrieve(query, retriever)
    rows = worth_reading(query, ranking, typed_from)
    if not len(rows):
        return None
    candidates = ranking.candidates[rows]
    passages = [range(first, last + 1) for first, last in zip(candidates.first, candidates.last, strict=True)]
    labels = np.array([_label(exercise, passage) for passage in passages])
    return JudgedPassages(exercise.kind, reranking_features(query, ranking, rows), labels)


def fit_reranker(reads: Sequence[JudgedPassages]) -> Scorer:
    features, labels = stacked([read.features for read in reads]), np.concatenate([r.labels for r in reads])
    is_wikipedia = np.concatenate([[read.kind == "wikipedia"] * len(read.labels) for read in reads])
    weights = ~np.isnan(labels[:, 0]) * np.where(is_wikipedia, _WIKIPEDIA_WEIGHT, 1)
    # Wikipedia's labels miss much good evidence. An offset of its own takes that up, and does not ship.
    fitted = fit_to_chances(features | {"is_wikipedia": is_wikipedia}, np.nan_to_num(labels), weights, 0.3)
    ((matrix, bias),) = fitted.layers
    return Scorer(fitted.feature_names[:-1], ((matrix[:-1], bias),))


def fit_showing(reads: Sequence[JudgedPassages], reranker: Scorer) -> tuple[Scorer, Thresholds]:
    """Fits the claim selector and the thresholds. Passages' have the best F-score on debaters' material."""
    claims = stacked([selection_features(read.features, reranker(read.features)) for read in reads])
    is_stray = np.array([read.kind == "off subject" for read in reads])
    selector = fit_logistic(claims, ~is_stray[:, None])
    selection = float(np.quantile(selector(claims)[is_stray, 0], 1 - _STRAYS_SELECTED))

    debaters = [read for read in reads if read.kind not in ("wikipedia", "off subject")]
    features, labels = (
        stacked([read.features for read in debaters]),
        np.concatenate([r.labels for r in debaters]),
    )
    logits, is_known = reranker(features), ~np.isnan(labels[:, 0])

    def best(column: int, rows: Mask, recall_weight: float = 1.0) -> float:
        return best_f1_threshold(labels[rows, column] > 0.5, logits[rows, column], recall_weight)

    is_typed = is_known & (features["is_quoted"] == 0)
    return selector, Thresholds(selection, best(1, is_known), best(0, is_known), best(0, is_typed, 2.0))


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
