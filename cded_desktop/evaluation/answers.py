"""Measures how often the first answer to a point lies in the reply that was written to it."""

import gzip
import json
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from cded_desktop.domain.case import Case, CaseDocument
from cded_desktop.domain.document import Span
from cded_desktop.domain.replies import Replies, Target
from cded_desktop.evaluation.baselines import bm25_passages
from cded_desktop.evaluation.sides import _LIKE_MOTION, _embedded, _training_motions
from cded_desktop.evaluation.tables import Table, table, with_interval
from cded_desktop.nlp.answers.finder import find_replies
from cded_desktop.training.answers.debates import load_debates
from cded_desktop.training.answers.recipe import is_held_out
from cded_desktop.training.corpora.ibm2015 import as_document


class Pair(NamedTuple):
    claim: str
    point: str
    reply: str


class Outcome(Enum):
    REPLY = auto()
    OWN_POINT = auto()
    ELSEWHERE = auto()
    NOTHING = auto()


_Outcomes = dict[str, list[Outcome]]
"""For each method, one outcome for each point of a motion."""
_HEADER = ["motions", "points", "method", "in the reply", "in their point", "elsewhere", "none"]


def answer_tables(corpora: Path) -> Iterator[Table]:
    written = (
        outcomes(debate.motion, [Pair(each.claim, each.point, each.reply) for each in debate.exchanges])
        for debate in load_debates()
        if is_held_out(debate.motion)
    )
    header = [*_HEADER, "in the reply, mean over motions"]
    yield table("First answers: model-written debates", header, list(_rows("held out", list(written))))
    measured = {motion: outcomes(motion, pairs) for motion, pairs in _idebate(corpora).items()}
    trained = [*_training_motions(corpora), *(debate.motion for debate in load_debates())]
    nearest = (_embedded(list(measured)) @ _embedded(trained).T).max(axis=1)
    unlike = [each for each, cosine in zip(measured.values(), nearest, strict=True) if cosine < _LIKE_MOTION]
    rows = [*_rows("unlike any that a model trained on", unlike), *_rows("all", list(measured.values()))]
    yield table("First answers: iDebate", header, rows)


def outcomes(motion: str, pairs: Sequence[Pair]) -> _Outcomes:
    """Joins the points and replies into one text, in a random order, and gives it each point's claim."""
    parts = [(number, part) for number in range(len(pairs)) for part in ("point", "reply")]
    random.Random(0).shuffle(parts)
    texts = [as_document("part", getattr(pairs[number], part)).text for number, part in parts]
    starts = accumulate((len(text) + 1 for text in texts), initial=0)
    spans = {part: Span(at, at + len(text)) for part, text, at in zip(parts, texts, starts, strict=False)}
    document = as_document("debate", "\n".join(texts))
    case = Case(motion=motion, documents=(CaseDocument(document, document.source),))
    events = find_replies(case, [Target(pair.claim) for pair in pairs])
    found = {
        "CDED": [[each.place.span for each in event.found] for event in events if isinstance(event, Replies)],
        "BM25": [bm25_passages(document, pair.claim) for pair in pairs],
    }
    return {
        method: [_outcome(each, spans[n, "point"], spans[n, "reply"]) for n, each in enumerate(lists)]
        for method, lists in found.items()
    }


def _outcome(found: Sequence[Span], point: Span, reply: Span) -> Outcome:
    if not found:
        return Outcome.NOTHING
    if found[0].overlaps(point):
        return Outcome.OWN_POINT
    return Outcome.REPLY if reply.contains(found[0]) else Outcome.ELSEWHERE


def _idebate(corpora: Path) -> dict[str, list[Pair]]:
    """Each motion's points, less the few that have no reply."""
    pairs = defaultdict(list)
    with gzip.open(corpora / "idebate/validation.jsonl.gz") as file:
        for row in map(json.loads, file):
            if row["claim"] and row["point"] and row["counter"]:
                pairs[row["motion"]].append(Pair(row["claim"], row["point"], row["counter"]))
    return pairs


def _rows(name: str, motions: Sequence[_Outcomes]) -> Iterable[list[str]]:
    for method in motions[0]:
        listed = [outcome for motion in motions for outcome in motion[method]]
        by_motion = [motion[method].count(Outcome.REPLY) / len(motion[method]) for motion in motions]
        shares = (f"{listed.count(outcome) / len(listed):.0%}" for outcome in Outcome)
        yield [f"{name} ({len(motions)})", str(len(listed)), method, *shares, with_interval(by_motion)]
