"""Tasks: the labelled claims of the 2015 corpus, each with its right passages."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from cded_desktop.domain.arrays import Mask
from cded_desktop.domain.document import Document
from cded_desktop.domain.findings import EvidenceType, Place
from cded_desktop.nlp.evidence.candidates import Candidates
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.sentence_table import reading_of
from cded_desktop.training.corpora.ibm2015 import LabelledClaim, Topic


@dataclass(frozen=True, eq=False)
class Task:
    topic: Topic
    claim: LabelledClaim
    collection: Collection
    own_sentences: range
    answers: tuple[frozenset[range], ...]
    """For each type, the labelled passages."""

    @property
    def has_evidence(self) -> list[bool]:
        return [bool(passages) for passages in self.answers]

    def matches(self, candidates: Candidates) -> tuple[Mask, Mask]:
        """For each candidate and type: whether it is a labelled passage, and whether it overlaps one."""
        exact, overlapping = np.zeros((2, len(candidates), len(EvidenceType)), bool)
        for column, passages in enumerate(self.answers):
            for passage in passages:
                exact[:, column] |= (candidates.first == passage[0]) & (candidates.last == passage[-1])
                overlapping[:, column] |= (candidates.first <= passage[-1]) & (candidates.last >= passage[0])
        return exact, overlapping


@cache
def collection_of(documents: tuple[Document, ...]) -> Collection:
    return Collection(map(reading_of, {document.key: document for document in documents}.values()))


def tasks_of(topic: Topic, *, whole_topic: bool) -> list[Task]:
    """A task for each claim of the topic, over its own article or, with `whole_topic`, over all."""
    tasks = []
    for claim in topic.claims:
        article = topic.articles[claim.article]
        collection = collection_of(topic.articles if whole_topic else (article,))
        located = [(e.types, collection.sentences_at(Place(article.key, e.span))) for e in claim.evidence]
        answers = tuple(
            frozenset(at for types, at in located if at and kind in types) for kind in EvidenceType
        )
        tasks.append(
            Task(topic, claim, collection, collection.sentences_at(Place(article.key, claim.span)), answers)
        )
    return tasks
