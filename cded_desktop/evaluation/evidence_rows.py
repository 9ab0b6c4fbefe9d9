"""Rows that the evidence tables share."""

from collections.abc import Sequence

from cded_desktop.domain.findings import EvidenceType
from cded_desktop.evaluation.baselines import Baseline
from cded_desktop.evaluation.reciprocal_rank import (
    Measure,
    Result,
    lists_of,
    mrr_by_topic,
    selected_mrr_by_topic,
)
from cded_desktop.evaluation.tables import with_interval
from cded_desktop.training.corpora.ibm2015 import Topic
from cded_desktop.training.evidence.tasks import tasks_of

TYPES = [kind.capitalize() for kind in EvidenceType]
COLUMNS = range(len(TYPES))


def baseline_results(baseline: Baseline, topics: Sequence[Topic], *, overlaps: bool) -> list[Result]:
    return [
        Result(task, lists_of(baseline(task.collection, task.claim.text), overlaps=overlaps))
        for topic in topics
        for task in tasks_of(topic, whole_topic=False)
    ]


def ranking_row(name: str, results: Sequence[Result], measure: Measure) -> list[str]:
    return [measure, name, *(with_interval(mrr_by_topic(results, column, measure)) for column in COLUMNS)]


def selection_row(name: str, results: Sequence[Result]) -> list[str]:
    cells = (selected_mrr_by_topic(results, column) for column in COLUMNS)
    return [name, *(f"{with_interval(means)}, {share:.0%} passed" for means, share in cells)]
