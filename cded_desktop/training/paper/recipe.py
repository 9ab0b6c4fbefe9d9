"""Trains and runs the paper's configuration, in which every component is a logistic regression."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from cded_desktop.domain.arrays import Mask
from cded_desktop.nlp.evidence.candidates import Ranking, all_candidates
from cded_desktop.nlp.evidence.query import Query
from cded_desktop.nlp.models.scorers import Features, Scorer
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.training.corpora.ibm2015 import Topic
from cded_desktop.training.evidence.tasks import Task, tasks_of
from cded_desktop.training.paper.pipeline import PaperWeights, Parts, ScreenedCandidates, Search
from cded_desktop.training.paper.stages import (
    ContextFreeRows,
    context_free_rows,
    fit_context_free,
    fit_selection,
)
from cded_desktop.training.regressions import fit_logistic, stacked

WEIGHTS_FILE = "paper.json"
_NO_SELECTION = Scorer((), ())


@dataclass(frozen=True, eq=False)
class TopicRows:
    """A topic's training rows, which are the same whichever other topic is left out."""

    tasks: list[Task]
    context_free: ContextFreeRows
    context: Features
    is_linked: Mask
    is_evidence: Mask


def query_of(task: Task) -> Query:
    return Query(task.collection, task.claim.text, as_statement(task.topic.motion), task.own_sentences[0])


def topic_rows(parts: Parts, topic: Topic) -> TopicRows:
    """A topic's training rows, which set each claim's evidence against its article's other evidence."""
    tasks = tasks_of(topic, whole_topic=True)
    candidates = all_candidates(tasks[0].collection)
    linked = [task.matches(candidates)[0] for task in tasks]
    is_evidence = np.any(linked, axis=0)
    unscored = ScreenedCandidates(candidates, *np.zeros((2, *is_evidence.shape)))
    chosen = [is_evidence.any(axis=1) & candidates.touch(parts.shortlist(query_of(task))) for task in tasks]
    return TopicRows(
        tasks,
        context_free_rows(parts, tasks),
        stacked(
            [
                parts.context(query_of(t), unscored[rows])
                for t, rows in zip(tasks, chosen, strict=True)
                if rows.any()
            ]
        ),
        np.concatenate([labels[rows] for labels, rows in zip(linked, chosen, strict=True)]),
        np.concatenate([is_evidence[rows] for rows in chosen]),
    )


def fit_ranking(rows: Sequence[TopicRows]) -> PaperWeights:
    """Fits every stage before claim selection."""
    coherence, characteristics = fit_context_free([row.context_free for row in rows])
    is_linked, is_evidence = (
        np.concatenate([r.is_linked for r in rows]),
        np.concatenate([r.is_evidence for r in rows]),
    )
    context = fit_logistic(stacked([row.context for row in rows]), is_linked, is_evidence)
    return PaperWeights(coherence, characteristics, context, _NO_SELECTION, ())


def rank_left_out(parts: Parts, rows: Sequence[TopicRows]) -> dict[Task, tuple[PaperWeights, Ranking]]:
    """Each topic's claims, ranked with weights from all the other topics."""
    ranked: dict[Task, tuple[PaperWeights, Ranking]] = {}
    for left_out in rows:
        weights = fit_ranking([row for row in rows if row is not left_out])
        search = Search(parts, weights, left_out.tasks[0].collection)
        ranked |= {task: (weights, search.rank(query_of(task))) for task in left_out.tasks}
    return ranked


def train_paper(parts: Parts, topics: Sequence[Topic]) -> PaperWeights:
    rows = [topic_rows(parts, topic) for topic in topics]
    ranked = rank_left_out(parts, rows)
    features = [parts.selection(query_of(task), ranking) for task, (_, ranking) in ranked.items()]
    selection, thresholds = fit_selection(list(ranked), features)
    return replace(fit_ranking(rows), selection=selection, thresholds=thresholds)
