"""Fits the scorers that rank answers. A fifth of the subjects is held out for development."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from cded_desktop.domain.arrays import Mask
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import Place
from cded_desktop.nlp.answers import ranker
from cded_desktop.nlp.answers.passages import passages_of
from cded_desktop.nlp.answers.pool import Point, Pool, gather
from cded_desktop.nlp.answers.shelf import Run, Shelf
from cded_desktop.nlp.answers.weights import AnswerWeights
from cded_desktop.nlp.evidence.candidates import LONGEST
from cded_desktop.nlp.models.scorers import Features, Scorer
from cded_desktop.training.answers.debates import Debate, load_debates
from cded_desktop.training.answers.exercises import (
    ARTICLES,
    BOTH_SIDES,
    OTHER_SUBJECT,
    Exercise,
    Piece,
    all_exercises,
)
from cded_desktop.training.corpora.practice import CONTESTS, load_written_cases
from cded_desktop.training.regressions import fit_logistic, stacked

_STRENGTH = 0.02
_WEIGHTS = {OTHER_SUBJECT: 3.0, ARTICLES: 2.0}
_WHEN_OWN_POINT_IS_NEARER = 6.0
"""People's points repeat their claim's words more than the written ones do, so these count for more."""


@dataclass(frozen=True, eq=False)
class Lesson:
    pool: Pool
    is_answer: Mask
    is_own_point: Mask
    weight: float


def is_held_out(subject: str) -> bool:
    return zlib.crc32(subject.encode()) % 5 == 0


def train_answers(corpora: Path) -> AnswerWeights:
    debates = [debate for debate in load_debates() if not is_held_out(debate.motion)]
    picker = _fit_picker(debates)
    gathered = [
        (each, pool) for each in all_exercises(corpora) if (pool := gather(each.holdings, each.point))
    ]
    pools = [(each, pool) for each, pool in gathered if not is_held_out(each.subject)]
    likely = _fit_round(
        [_lesson(each, pool, [member.run for member in pool.members]) for each, pool in pools]
    )
    shortlists = ((each, ranker.shortlist(*likely, pool, ranker.READ_FOR_A_CLAIM)) for each, pool in pools)
    final = _fit_round([_lesson(each, *ranker.read(picker, pool)) for each, pool in shortlists])
    weights = AnswerWeights(picker, *likely, *final, threshold=0.0)
    strangers = [pool for each, pool in gathered if each.kind == OTHER_SUBJECT]
    return replace(weights, threshold=_threshold(weights, strangers))


def _fit_picker(debates: Sequence[Debate]) -> Scorer:
    parts, labels = [], []
    for claim, shelf, wanted in _wanted_passages(debates):
        if (run := shelf.run_at(wanted)) is None:
            continue
        passages, features = passages_of(Point(claim), shelf.run(shelf.stretches_of(run).start))
        parts.append(features)
        labels += [(each.start, len(each)) == (run.start, min(len(run), LONGEST)) for each in passages]
    return fit_logistic(stacked(parts), np.array(labels)[:, None], strength=_STRENGTH)


def _wanted_passages(debates: Sequence[Debate]) -> Iterator[tuple[str, Shelf, Place]]:
    for case in load_written_cases():
        if case.is_for_heads:
            shelf = Shelf(case.documents)
            for number, claim in case.typed.items():
                for first, *rest in case.passages(CONTESTS, number):
                    span = Span(first.place.span.start, (first, *rest)[-1].place.span.end)
                    yield claim, shelf, Place(first.place.document, span)
    for exchange in (each for debate in debates for each in debate.exchanges):
        document = Piece(exchange.reply).document
        span = Span(exchange.conceded.end + 1 if exchange.conceded else 0, len(document.text))
        yield exchange.claim, Shelf([document]), Place(document.key, span)


def _lesson(exercise: Exercise, pool: Pool, runs: Sequence[Run]) -> Lesson:
    is_answer = np.array([_touches(run, exercise.answers) for run in runs])
    is_own_point = np.array([_touches(run, exercise.own_point) for run in runs]) & ~is_answer
    fit = pool.features["bm25"] + pool.features["cosine"]
    if exercise.kind == BOTH_SIDES and fit[is_own_point].max(initial=0) > fit[is_answer].max(initial=0):
        return Lesson(pool, is_answer, is_own_point, _WHEN_OWN_POINT_IS_NEARER)
    return Lesson(pool, is_answer, is_own_point, _WEIGHTS.get(exercise.kind, 1.0))


def _touches(run: Run, places: Sequence[Place]) -> bool:
    return any(each.document == run.place.document and each.span.overlaps(run.place.span) for each in places)


def _fit_round(lessons: Sequence[Lesson]) -> tuple[Scorer, Scorer]:
    """The scorer of their own point, and the scorer of answers that builds on it."""
    shares = np.concatenate([np.full(len(each.is_answer), each.weight) for each in lessons])[:, None]

    def fit(parts: list[Features], labels: list[Mask]) -> Scorer:
        return fit_logistic(stacked(parts), np.concatenate(labels)[:, None], shares, strength=_STRENGTH)

    own_point = fit([each.pool.features for each in lessons], [each.is_own_point for each in lessons])
    echoed = [ranker.with_echoes(own_point, each.pool) for each in lessons]
    return own_point, fit(echoed, [each.is_answer for each in lessons])


def _threshold(weights: AnswerWeights, strangers: Sequence[Pool]) -> float:
    """Lets one in ten claims on another subject through, as evidence does. An F-score is too flat to use."""
    best = [max((each.chance for each in ranker.rank(weights, pool)), default=0.0) for pool in strangers]
    return round(float(np.quantile(best, 0.9)), 3)
