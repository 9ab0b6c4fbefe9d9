"""Fits the paper's stages of coherence, characteristics and claim selection."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from sklearn.model_selection import GroupKFold

from cded_desktop.domain.arrays import Floats, Mask
from cded_desktop.nlp.evidence.candidates import all_candidates
from cded_desktop.nlp.models.scorers import Features, Scorer
from cded_desktop.training.evidence.tasks import Task
from cded_desktop.training.paper.pipeline import Parts
from cded_desktop.training.regressions import best_f1_threshold, fit_logistic, stacked

_NEGATIVES_KEPT = 0.15


@dataclass(frozen=True)
class ContextFreeRows:
    coherence: Features
    characteristics: Features
    exact: Mask
    overlapping: Mask


def context_free_rows(parts: Parts, tasks: Sequence[Task]) -> ContextFreeRows:
    """Training rows for one collection's tasks: every candidate near evidence, and a sample of the rest."""
    collection = tasks[0].collection
    candidates = all_candidates(collection)
    exact, overlapping = np.any([task.matches(candidates) for task in tasks], axis=0)
    # Evidence was sought only in articles that hold a claim.
    searched = [collection.document[task.own_sentences[0]] for task in tasks]
    sampled = np.random.default_rng(0).random(len(candidates)) < _NEGATIVES_KEPT
    kept = overlapping.any(axis=1) | (sampled & np.isin(collection.document[candidates.first], searched))
    return ContextFreeRows(
        parts.coherence(collection, candidates[kept]),
        parts.characteristics(collection, candidates[kept]),
        exact[kept],
        overlapping[kept],
    )


def fit_context_free(rows: Sequence[ContextFreeRows]) -> tuple[Scorer, Scorer]:
    """Fits coherence, against a passage's near misses, and characteristics, against unrelated text."""
    exact = np.concatenate([row.exact for row in rows])
    overlapping = np.concatenate([row.overlapping for row in rows])
    fit = partial(fit_logistic, labels=exact, strength=0.05, balanced=True)
    coherence = fit(stacked([row.coherence for row in rows]), usable=overlapping)
    characteristics = fit(stacked([row.characteristics for row in rows]), usable=exact | ~overlapping)
    return coherence, characteristics


def fit_selection(tasks: Sequence[Task], rows: Sequence[Features]) -> tuple[Scorer, tuple[float, ...]]:
    """Fits claim selection: the scorer, and each type's threshold with the best F1 on topics left out."""
    features, labels = stacked(rows), np.array([task.has_evidence for task in tasks])
    out_of_fold: Floats = np.zeros(labels.shape)
    for fitted, left_out in GroupKFold(5).split(labels, groups=[task.topic.id for task in tasks]):
        usable = np.isin(np.arange(len(labels)), fitted)[:, None].repeat(labels.shape[1], axis=1)
        out_of_fold[left_out] = fit_logistic(features, labels, usable, strength=0.1)(features)[left_out]
    thresholds = tuple(map(best_f1_threshold, labels.T, out_of_fold.T))
    return fit_logistic(features, labels, strength=0.1), thresholds
