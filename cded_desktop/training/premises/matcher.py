"""Fits the scorers that match a claim to main claims, and a typed motion to the bank's."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from scipy.special import expit
from sklearn.metrics import f1_score, precision_recall_curve

from cded_desktop.domain.arrays import Floats
from cded_desktop.nlp.claims.sides import side_features
from cded_desktop.nlp.models.scorers import Features
from cded_desktop.nlp.premises.bank_index import motion_features
from cded_desktop.nlp.premises.matcher import borrow_premises, features
from cded_desktop.nlp.premises.weights import Decider
from cded_desktop.storage.bank_file import MainClaim, shipped_bank
from cded_desktop.training.corpora.arguments import load_argkp, load_perspectrum
from cded_desktop.training.corpora.premise_sets import (
    Query,
    load_bank_matches,
    load_motion_wordings,
    queries_of,
)
from cded_desktop.training.corpora.splits import is_for_heads
from cded_desktop.training.regressions import fit_logistic, stacked
from cded_desktop.training.writer.examples import written_arguments

_FROM_ARGKP, _FROM_PERSPECTRUM = 700, 200
_LEFT_UNMATCHED = 0.25
_CLAIM_PRECISION, _MOTION_PRECISION, _SIDE_PRECISION = 0.92, 0.92, 0.95
"""Asked of whatever lets the bank speak: where it is silent, the language model still answers."""
_ARGUMENTS_TURNED_AWAY = 0.01

_Example = tuple[Features, list[bool]]


def train_matcher(corpora: Path) -> dict[str, Decider]:
    return {"listed": _listed(corpora), "banked": _banked(), "on_topic": _on_topic(), **_motions()}


def _listed(corpora: Path) -> Decider:
    """On motions that the neural models never saw."""
    examples = [
        _example(query, [borrow_premises(MainClaim(text), shipped_bank()) for text in query.listed])
        for query in _training_queries(corpora)
    ]
    head = _fitted(examples)
    best = np.array([head.chances(rows).max() for rows, _ in examples])
    has_match = [any(labels) for _, labels in examples]
    bars = np.arange(0.05, 0.6, 0.01)
    return Decider(
        head.scorer, float(max(bars, key=lambda bar: f1_score(has_match, best >= bar, average="macro")))
    )


def _banked() -> Decider:
    claims = {motion.wordings[0]: motion.claims for motion in shipped_bank().motions}
    examples = [_example(query, claims[query.motion]) for query in load_bank_matches()]
    head = _fitted(examples)
    chances = [head.chances(rows) for rows, _ in examples]
    is_right = [labels[int(each.argmax())] for each, (_, labels) in zip(chances, examples, strict=True)]
    return Decider(head.scorer, _bar(np.array([each.max() for each in chances]), is_right, _CLAIM_PRECISION))


def _motions() -> dict[str, Decider]:
    wordings = load_motion_wordings()
    rows = stacked([motion_features(typed, motion) for typed, motion, _ in wordings])
    agreement = np.array([each for _, _, each in wordings])
    leanings = {name: rows.pop(name) for name in list(rows) if "leaning" in name and "strong" not in name}
    is_same, agrees = agreement != 0, agreement > 0
    same = fit_logistic(rows, is_same[:, None])
    side = fit_logistic(leanings, agrees[:, None], is_same[:, None])
    chances = expit(side(leanings)[is_same, 0])
    sureness, is_right = np.maximum(chances, 1 - chances), (chances > 0.5) == agrees[is_same]
    return {
        "same_motion": Decider(same, _bar(expit(same(rows)[:, 0]), is_same.tolist(), _MOTION_PRECISION)),
        "same_side": Decider(side, _bar(sureness, is_right.tolist(), _SIDE_PRECISION)),
    }


def _on_topic() -> Decider:
    """From arguments as oblique as those of a round, which the stance model never saw."""
    rng = random.Random(0)
    arguments = rng.sample([each for each in written_arguments("arguments") if each.motion], 500)
    pairs = [(each.claim, each.motion) for each in arguments]
    pairs += [(each.claim, rng.choice(arguments).motion) for each in arguments[:200]]
    rows = stacked([side_features(claim, motion, None, None) for claim, motion in pairs])
    is_own = np.arange(len(pairs)) < len(arguments)
    scorer = fit_logistic({name: rows[name] for name in ("neither", "cosine")}, is_own[:, None])
    return Decider(scorer, float(np.quantile(expit(scorer(rows)[is_own, 0]), _ARGUMENTS_TURNED_AWAY)))


def _bar(chances: Floats, is_right: Sequence[bool], precision: float) -> float:
    """The lowest chance above which this share is right."""
    precisions, _, bars = precision_recall_curve(is_right, chances)
    return float(bars[precisions[:-1] >= precision].min())


def _fitted(examples: Sequence[_Example]) -> Decider:
    labels = np.array([label for _, labels in examples for label in labels])
    return Decider(fit_logistic(stacked([rows for rows, _ in examples]), labels[:, None]), 0.0)


def _example(query: Query, claims: Sequence[MainClaim]) -> _Example:
    shortlist, rows = features(query.text, query.motion, claims)
    return rows, [claims[index].text in query.right for index in shortlist]


def _training_queries(corpora: Path) -> Iterator[Query]:
    chance = random.Random(0)
    argkp = [query for query in queries_of(*load_argkp(corpora, "train")) if is_for_heads(query.motion)]
    yield from chance.sample(argkp, min(len(argkp), _FROM_ARGKP))
    perspectrum = [
        query
        for query in queries_of(load_perspectrum(corpora))
        if is_for_heads(query.motion) and len(query.listed) > len(query.right) + 2
    ]
    for query in chance.sample(perspectrum, min(len(perspectrum), _FROM_PERSPECTRUM)):
        # Every claim in Perspectrum has a match, so some are made to go without.
        if chance.random() < _LEFT_UNMATCHED:
            others = tuple(text for text in query.listed if text not in query.right)
            query = Query(query.text, query.motion, others, frozenset())
        yield query
