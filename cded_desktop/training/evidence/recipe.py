"""Trains the evidence pipeline that ships."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from cded_desktop.evidence.candidates import Ranking
from cded_desktop.training.paper.pipeline import Screened, Weights, screen
from cded_desktop.evidence.query import Query
from cded_desktop.evidence.shipped import PARTS
from cded_desktop.language.arrays import Mask
from cded_desktop.language.collection import Collection
from cded_desktop.language.motions import as_statement
from cded_desktop.language.scorers import Scorer, as_matrix
from cded_desktop.training.corpora.ibm2015 import Topic
from cded_desktop.training.paper.stages import context_free_rows, fit_context_free, fit_selection
from cded_desktop.training.evidence.tasks import Task, tasks_of
from cded_desktop.training.neural.ranker import RankingList, Settings, fit_ranker

_FOLDS = 3
_OFF_TOPIC_SHARE = 0.15


class Examples:
    """The lists that the ranker learns from, after a context-free stage fitted on the same topics."""

    def __init__(self, topics: Sequence[Topic]) -> None:
        self.tasks = [task for topic in topics for task in tasks_of(topic, whole_topic=False)]
        in_topic = [task for topic in topics for task in tasks_of(topic, whole_topic=True)]
        by_topic = [list(tasks) for _, tasks in groupby(in_topic, key=lambda task: task.topic.id)]
        self.coherence, self.characteristics = fit_context_free(
            [context_free_rows(PARTS, t) for t in by_topic]
        )
        self._screened: dict[Collection, Screened] = {}
        query = query_of(self.tasks[0])
        self.names = tuple(PARTS.context(query, self._shortlist(query)))
        self.main = [self._list(task, query_of(task)) for task in self.tasks]
        self.further = list(self._further(in_topic))

    def fit(self, settings: Settings, without: frozenset[int] = frozenset()) -> Scorer:
        """A topic with many claims counts for more than one with few, but not in proportion."""
        listed = [*zip(self.tasks, self.main, strict=True), *self.further]
        lists = [
            replace(ranking, weight=ranking.weight * (40 / max(len(task.topic.claims), 15)) ** 0.5)
            for task, ranking in listed
            if task.topic.id not in without and len(ranking.features)
        ]
        return fit_ranker(lists, self.names, settings)

    def ranking(self, index: int, ranker: Scorer) -> Ranking:
        query = query_of(self.tasks[index])
        scores = ranker(dict(zip(self.names, self.main[index].features.T, strict=True)))
        return Ranking(self._shortlist(query).candidates, scores)

    def _further(self, tasks: list[Task]) -> Iterator[tuple[Task, RankingList]]:
        """What the corpus lacks: claims that no document states, and documents on other subjects."""
        rng = random.Random(0)
        for task in tasks:
            query = query_of(task)
            typed = replace(query, use_position=False, motion=query.motion if rng.random() < 0.7 else "")
            if any(task.has_evidence):
                candidates = self._shortlist(typed).candidates
                document = task.collection.document
                is_labelled = document[candidates.first] == document[task.own_sentences[0]]
                is_elsewhere = (candidates.first > task.own_sentences[-1]) | (
                    candidates.last < task.own_sentences[0]
                )
                yield task, replace(self._list(task, typed, is_labelled & is_elsewhere), weight=0.5)
            other = rng.choice(self.tasks)
            if rng.random() < _OFF_TOPIC_SHARE and other.topic is not task.topic:
                unanswerable = replace(other, answers=(frozenset(),) * len(other.answers))
                yield task, self._list(unanswerable, replace(typed, collection=other.collection))

    def _shortlist(self, query: Query) -> Screened:
        if query.collection not in self._screened:
            self._screened[query.collection] = screen(
                PARTS, self.coherence, self.characteristics, query.collection
            )
        screened = self._screened[query.collection]
        return screened[screened.candidates.touch(PARTS.shortlist(query))]

    def _list(self, task: Task, query: Query, kept: Mask | None = None) -> RankingList:
        shortlist = self._shortlist(query) if kept is None else self._shortlist(query)[kept]
        candidates, own = shortlist.candidates, task.own_sentences
        holds_claim = (candidates.first <= own[-1]) & (candidates.last >= own[0])
        features = np.ascontiguousarray(as_matrix(PARTS.context(query, shortlist), self.names))
        return RankingList(features, *task.matches(candidates), holds_claim)


def query_of(task: Task) -> Query:
    return Query(task.collection, task.claim.text, as_statement(task.topic.motion))


def train_evidence(topics: Sequence[Topic]) -> Weights:
    """Claim selection learns from rankings by a ranker that never saw the topic."""
    examples = Examples(topics)
    folds = [frozenset(topic.id for topic in topics[fold::_FOLDS]) for fold in range(_FOLDS)]
    rankers = {fold: examples.fit(Settings(members=2), fold) for fold in folds}
    ranker_of = {number: ranker for fold, ranker in rankers.items() for number in fold}
    rows = [
        PARTS.selection(query_of(task), examples.ranking(index, ranker_of[task.topic.id]))
        for index, task in enumerate(examples.tasks)
    ]
    selection, thresholds = fit_selection(examples.tasks, rows)
    return Weights(
        examples.coherence, examples.characteristics, examples.fit(Settings()), selection, thresholds
    )
