"""Fits the matching head on the motions that the neural models never saw."""

import json
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score

from cded_desktop.domain.arrays import Floats
from cded_desktop.nlp.premises.matcher import FEATURES, Head, borrow_premises, features
from cded_desktop.nlp.premises.templates.normaliser import tidy
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.storage.bank_file import MainClaim, shipped_bank
from cded_desktop.training.corpora.arguments import Argument, Cluster, load_argkp, load_perspectrum
from cded_desktop.training.corpora.splits import is_for_heads

_FROM_ARGKP, _FROM_PERSPECTRUM = 700, 200
_LEFT_UNMATCHED = 0.25


@dataclass(frozen=True)
class Query:
    text: str
    motion: str
    listed: tuple[str, ...]
    """The main claims of both sides."""
    right: frozenset[str]
    """Empty where none of them fits."""


def queries_of(clusters: Iterable[Cluster], unmatched: Iterable[Argument] = ()) -> list[Query]:
    listed: dict[str, list[str]] = defaultdict(list)
    right: dict[tuple[str, str], set[str]] = defaultdict(set)
    for cluster in clusters:
        listed[cluster.motion].append(cluster.texts[0])
        for text in cluster.texts[1:]:
            right[text, cluster.motion].add(cluster.texts[0])
    right |= {(argument.text, argument.motion): set() for argument in unmatched}
    return [
        Query(text, motion, tuple(listed[motion]), frozenset(keys)) for (text, motion), keys in right.items()
    ]


def train(corpora: Path, out: Path) -> None:
    """Writes matcher.json into the folder `out`."""
    examples = [_example(query) for query in _training_queries(corpora)]
    model = LogisticRegression(C=3.0, max_iter=1000)
    model.fit(
        np.concatenate([rows for rows, _ in examples]), [each for _, labels in examples for each in labels]
    )
    head = Head(tuple(model.coef_[0].tolist()), float(model.intercept_[0]), 0.0)
    best = np.array([head.scores(rows).max() for rows, _ in examples])
    has_match = [any(labels) for _, labels in examples]
    threshold = max(
        np.arange(0.05, 0.6, 0.01), key=lambda each: f1_score(has_match, best >= each, average="macro")
    )
    stored = {
        "weights": {name: round(weight, 4) for name, weight in zip(FEATURES, head.weights, strict=True)},
        "bias": round(head.bias, 4),
        "threshold": round(float(threshold), 2),
    }
    (out / "matcher.json").write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")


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


def _example(query: Query) -> tuple[Floats, list[bool]]:
    motion = as_statement(query.motion)
    claims = [borrow_premises(MainClaim(text), shipped_bank()) for text in query.listed]
    shortlist, rows = features(tidy(query.text, motion), motion, claims)
    return rows, [query.listed[index] in query.right for index in shortlist]
