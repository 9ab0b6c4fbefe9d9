"""Mean reciprocal rank, as Rinott et al. define it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from cded_desktop.domain.arrays import best_first
from cded_desktop.domain.findings import EvidenceType
from cded_desktop.nlp.evidence.candidates import Ranking
from cded_desktop.training.evidence.tasks import Task

LIST_LENGTH = 20
_FEWEST_PASSAGES = 3


class Measure(StrEnum):
    EXACT = "exact"
    OVERLAP = "overlap"
    ELSEWHERE = "elsewhere"
    """Overlap, with every passage that holds the claim's own sentence left out of answers and lists."""


@dataclass(frozen=True)
class Result:
    """For each type: the passages offered, best first, and whether claim selection passed the claim."""

    task: Task
    lists: tuple[Sequence[range], ...]
    passed: tuple[bool, ...] = (True,) * len(EvidenceType)


def lists_of(ranking: Ranking, *, overlaps: bool = False) -> tuple[list[range], ...]:
    first, last = ranking.candidates.first, ranking.candidates.last
    orders = (
        best_first(scores, LIST_LENGTH).tolist() if overlaps else ranking.best(column, LIST_LENGTH)
        for column, scores in enumerate(ranking.scores.T)
    )
    return tuple([range(first[index], last[index] + 1) for index in order] for order in orders)


def reciprocal_rank(result: Result, column: int, measure: Measure) -> float | None:
    """One over the rank of the first right passage, or 0. None where the claim has no right answer."""
    answers, offered = set(result.task.answers[column]), result.lists[column][:LIST_LENGTH]
    if measure is Measure.ELSEWHERE:
        own = set(result.task.own_sentences)
        answers = {answer for answer in answers if own.isdisjoint(answer)}
        offered = [passage for passage in offered if own.isdisjoint(passage)]
    if not answers:
        return None
    sentences = {sentence for answer in answers for sentence in answer}
    for rank, passage in enumerate(offered, start=1):
        if passage in answers if measure is Measure.EXACT else not sentences.isdisjoint(passage):
            return 1 / rank
    return 0.0


def mrr_by_topic(results: Iterable[Result], column: int, measure: Measure) -> list[float]:
    """Each topic's MRR over the claims that have evidence of the type, as in the paper's Table 3."""
    ranks = ([reciprocal_rank(r, column, measure) for r in topic] for topic in _topics(results, column))
    known = ([rank for rank in topic if rank is not None] for topic in ranks)
    return [float(np.mean(topic)) for topic in known if topic]


def selected_mrr_by_topic(results: Iterable[Result], column: int) -> tuple[list[float], float]:
    """Each topic's MRR over passed claims, and the share passed (Table 4). No evidence scores zero."""
    means, shares = [], []
    for topic in _topics(results, column):
        ranks = [reciprocal_rank(r, column, Measure.EXACT) or 0.0 for r in topic if r.passed[column]]
        shares.append(len(ranks) / len(topic))
        means += [float(np.mean(ranks))] if ranks else []
    return means, float(np.mean(shares))


def _topics(results: Iterable[Result], column: int) -> list[list[Result]]:
    grouped = defaultdict(list)
    for result in results:
        grouped[result.task.topic.id].append(result)
    return [topic for topic in grouped.values() if _passage_count(topic, column) >= _FEWEST_PASSAGES]


def _passage_count(topic: list[Result], column: int) -> int:
    return len({(r.task.claim.article, passage) for r in topic for passage in r.task.answers[column]})
