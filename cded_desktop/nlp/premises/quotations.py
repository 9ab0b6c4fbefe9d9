"""The user's documents, as a source of premises and of passages that dispute them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from cded_desktop.domain.arrays import Floats, best_first
from cded_desktop.domain.document import Document, Span
from cded_desktop.domain.findings import Place
from cded_desktop.domain.premise import Origin, Premise, Quotation
from cded_desktop.domain.typology import classify, default_question
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.stance import judge_all
from cded_desktop.nlp.premises.selection import restates
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.nlp.text.sentence_table import reading_of

_BRIDGES_TRIED, _DISPUTES_TRIED = 4, 3
_MOST_BRIDGES = 1
_SENTENCES_SEEN = 30
_NEAR_BOTH = 0.45
_NEAR_PREMISE = 0.5
_SUPPORTS, _CONTESTS = 0.7, 0.85
_SHARED_WORDS = 2
_FEWEST_WORDS, _MOST_WORDS = 6, 45
_LEANS_ON_CONTEXT = re.compile(
    r"\W*(this|that|these|those|it|they|he|she|such|but|so|yet|and|however)\b", re.I
)


class Shelf:
    """Every sentence of some documents, searchable by meaning."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self._readings = [reading_of(document) for document in documents]

    def similarities(self, texts: Sequence[str]) -> Floats:
        """A row for each sentence, and a column for each text."""
        vectors = embed(texts).T
        rows = [reading.embeddings.astype(np.float32) @ vectors for reading in self._readings]
        return np.concatenate(rows) if rows else np.zeros((0, len(texts)), np.float32)

    def best(self, scores: Floats, floor: float) -> Iterator[Quotation]:
        """Distinct statements of a quotable length, best first."""
        ends = np.cumsum([len(reading.bounds) for reading in self._readings])
        seen = set()
        for index in best_first(scores):
            if scores[index] < floor:
                return
            number = int(np.searchsorted(ends, index, side="right"))
            reading = self._readings[number]
            span = Span(*reading.bounds[index - ends[number]].tolist())
            text = span.of(reading.document.text)
            if text not in seen and _FEWEST_WORDS <= len(text.split()) <= _MOST_WORDS and "?" not in text:
                seen.add(text)
                yield Quotation(Place(reading.document.key, span), text, float(scores[index]))


def bridging(shelf: Shelf, reason: str, conclusion: str, topic: str) -> list[Premise]:
    """Sentences near both ends of the gap that back the conclusion."""
    quotations = []
    near = shelf.best(shelf.similarities([reason, conclusion]).min(axis=1), _NEAR_BOTH)
    for quotation in islice(near, _SENTENCES_SEEN):
        stands_alone = not _LEANS_ON_CONTEXT.match(quotation.text)
        if stands_alone and _shared(quotation.text, reason, topic) and not restates(quotation.text, reason):
            quotations.append(quotation)
            if len(quotations) == _BRIDGES_TRIED:
                break
    judgements = judge_all([(each.text, target) for each in quotations for target in (conclusion, reason)])
    found = []
    for quotation, on_conclusion, on_reason in zip(
        quotations, judgements[::2], judgements[1::2], strict=True
    ):
        if on_conclusion.supports >= _SUPPORTS and on_reason.contests < _CONTESTS:
            kind = classify(quotation.text)
            score = min(0.3 + 0.7 * quotation.score, 0.9)
            premise = Premise(
                quotation.text, Origin.DOCUMENT, kind, score, default_question(kind), place=quotation.place
            )
            found.append(premise)
    return found[:_MOST_BRIDGES]


def with_disputes(shelf: Shelf, premises: Sequence[Premise], conclusion: str, topic: str) -> list[Premise]:
    similarities = shelf.similarities([premise.text for premise in premises])
    disputed = []
    for column, premise in enumerate(premises):
        near = shelf.best(similarities[:, column], _NEAR_PREMISE)
        tried = [
            each for each in islice(near, _SENTENCES_SEEN) if _may_dispute(each.text, premise.text, topic)
        ]
        tried = tried[:_DISPUTES_TRIED]
        against = [
            replace(quotation, score=judgement.contests)
            for quotation, judgement in zip(
                tried, judge_all([(each.text, premise.text) for each in tried]), strict=True
            )
            if judgement.contests >= _CONTESTS
        ]
        if conclusion:
            # A sentence on the speaker's own side is a misjudged one, not a rebuttal.
            sides = judge_all([(each.text, conclusion) for each in against])
            against = [each for each, side in zip(against, sides, strict=True) if side.supports < 0.5]
        disputed.append(replace(premise, disputed_by=tuple(against)))
    return disputed


def _may_dispute(sentence: str, premise: str, topic: str) -> bool:
    """The stance model calls nearly anything from the other side a dispute, so the words must meet too."""
    return sentence != premise and _shared(sentence, premise, topic) >= _SHARED_WORDS


def _shared(one: str, other: str, topic: str) -> int:
    return len(_roots(one) & _roots(other) - _roots(topic))


def _roots(text: str) -> set[str]:
    """Stems cut short, so that "vaccines" meets "vaccination"."""
    return {each[:6] for each in stems(text.replace(".", ""))}
