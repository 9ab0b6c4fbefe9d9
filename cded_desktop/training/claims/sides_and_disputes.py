"""Fits the scorers for a claim's side and for views that an author disputes."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.special import expit

from cded_desktop.nlp.claims.disputes import dispute_features, may_be_disputed
from cded_desktop.nlp.claims.sides import side_features
from cded_desktop.nlp.models.scorers import Features, Scorer
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.training.corpora.arguments import Argument, load_perspectrum
from cded_desktop.training.corpora.ibm2015 import as_document
from cded_desktop.training.corpora.own_data import load_reported_views, load_sides
from cded_desktop.training.corpora.practice import STATES, PracticeCase
from cded_desktop.training.corpora.splits import is_for_heads
from cded_desktop.training.evidence.tasks import collection_of
from cded_desktop.training.regressions import best_f1_threshold, fit_logistic, stacked

_GIVEN_A_SIDE = 0.8
"""Of people's claims on motions that the models never saw."""
_UNRELATED_SHARE = 0.15


def fit_sides(corpora: Path, cases: Sequence[PracticeCase]) -> tuple[Scorer, Scorer, float]:
    """The scorers for the side and for having one, and the chance from which a side is given."""
    rng = random.Random(0)
    peoples = [
        Argument(c.motion, c.texts[0], c.is_pro) for c in load_perspectrum(corpora) if is_for_heads(c.motion)
    ]
    arguments = peoples + [each for each in load_sides() if is_for_heads(each.motion)]
    rows = [side_features(each.text, as_statement(each.motion), None, None) for each in arguments]
    is_pro = [each.is_pro for each in arguments]
    for case in cases:
        collection, motion = collection_of(case.documents), as_statement(case.motion)
        for point, is_for in case.is_pro.items():
            for sentence in case.linked(STATES, point):
                rows.append(side_features(sentence.claim_text, motion, collection, sentence.place))
                is_pro.append(is_for)
    side = fit_logistic(_only(rows, "log_odds", "margin", "author"), np.array(is_pro)[:, None])

    strays = rng.sample(arguments, int(_UNRELATED_SHARE * len(rows)))
    unrelated = [
        side_features(each.text, as_statement(rng.choice(arguments).motion), None, None) for each in strays
    ]
    is_related = np.arange(len(rows) + len(unrelated)) < len(rows)
    related = fit_logistic(_only(rows + unrelated, "neither", "cosine"), is_related[:, None])

    of_people = stacked(rows[: len(peoples)])
    sureness = expit(np.abs(side(of_people)[:, 0])) * (related(of_people)[:, 0] >= 0)
    return side, related, float(np.quantile(sureness, 1 - _GIVEN_A_SIDE))


def fit_disputed(cases: Sequence[PracticeCase]) -> tuple[Scorer, float]:
    """The scorer for disputed views, and the threshold with the best F1."""
    rows, labels = [], []
    for case in cases:
        collection = collection_of(case.documents)
        for sentence in case.sentences:
            at = collection.sentences_at(sentence.place)
            if at and may_be_disputed(collection, at[0]):
                rows.append(dispute_features(collection, at[0], sentence.claim_text))
                labels.append("X" in sentence.letters)
    for view, following, is_rejected in load_reported_views():
        collection = collection_of((as_document("view", f"{view} {following}"),))
        if may_be_disputed(collection, 0):
            rows.append(dispute_features(collection, 0, collection.text(0)))
            labels.append(is_rejected)
    scorer = fit_logistic(stacked(rows), np.array(labels)[:, None])
    return scorer, best_f1_threshold(np.array(labels), expit(scorer(stacked(rows))[:, 0]))


def _only(rows: Sequence[Features], *names: str) -> Features:
    return {name: values for name, values in stacked(rows).items() if name in names}
