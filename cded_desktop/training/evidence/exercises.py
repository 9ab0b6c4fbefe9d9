"""Training exercises: claims with their right passages, from every kind of material."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import EvidenceType, Place
from cded_desktop.nlp.claims.wording import find_wording
from cded_desktop.nlp.evidence.query import Query
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.training.corpora.debatesum import CorpusCard, joined, load_cards
from cded_desktop.training.corpora.ibm2015 import Topic
from cded_desktop.training.corpora.practice import (
    CONTESTS,
    STATES,
    SUPPORTS,
    TAG,
    PracticeCase,
    Sentence,
    load_judged_passages,
    load_labelled_cards,
)
from cded_desktop.training.corpora.splits import RESOLUTION_FOR_HEADS
from cded_desktop.training.evidence.tasks import collection_of, tasks_of

_LETTERS = dict(zip("SEA", EvidenceType, strict=True))
_CARDS_A_FILE, _LONGEST_CARD = 110, 650


@dataclass(frozen=True)
class Answer:
    sentences: range
    types: frozenset[EvidenceType] = frozenset()
    grade: int = 2
    """From 2, which supports the claim, to -2, which contests it."""


@dataclass(frozen=True)
class Exercise:
    kind: str
    query: Query
    answers: Sequence[Answer] = ()
    home: range = range(0)
    """The sentences of a tag's own card, any of which is nearly right."""
    searched: range | None = None
    """Where the labels are complete, if not everywhere."""
    unlabelled: range = range(0)
    judged: Sequence[Answer] = field(default=(), repr=False)
    """Passages from anywhere that were graded one by one, those that do not bear on the claim included."""


def wikipedia_exercises(topic: Topic, rng: random.Random) -> Iterator[Exercise]:
    """Yields an exercise for each claim of the topic, and for some a second as if no article stated it."""
    for task in tasks_of(topic, whole_topic=False):
        collection = task.collection
        types = defaultdict(set)
        for kind, passages in zip(EvidenceType, task.answers, strict=True):
            for passage in passages:
                types[passage].add(kind)
        answers = [Answer(passage, frozenset(kinds)) for passage, kinds in types.items()]
        own = task.own_sentences[0]
        is_quoted = find_wording(task.claim.text, collection.place(own, own), collection.documents[0])
        motion = as_statement(topic.motion) if rng.random() < 0.8 else ""
        query = Query(collection, task.claim.text, motion, own if is_quoted else None)
        yield Exercise("wikipedia", query, answers)
        if answers and rng.random() < 0.3:
            unplaced = replace(query, stated_at=None, use_position=False)
            yield Exercise("wikipedia", unplaced, answers, unlabelled=task.own_sentences)


def case_exercises(case: PracticeCase, rng: random.Random) -> Iterator[Exercise]:
    """Yields exercises for each point: as a debater would type it, and as each of its authors puts it."""
    collection = collection_of(case.documents)
    for point, typed in case.typed.items():
        motion = as_statement(case.motion) if rng.random() < 0.8 else ""
        evidence = list(_linked_answers(case, point, collection))
        held = [sentence for sentence in case.linked(STATES, point) if "X" not in sentence.letters]
        stating = [_answer([sentence], collection, 2) for sentence in held]
        yield Exercise("typed point", Query(collection, typed, motion), evidence + stating)
        for sentence, own in zip(held, stating, strict=True):
            # A bare restatement is weak evidence, and the claim's sentence is none unless it has a type.
            restated = [replace(each, grade=1) for each in stating if each is not own or each.types]
            query = Query(collection, sentence.claim_text, motion, own.sentences[0])
            yield Exercise("listed claim", query, evidence + restated)


def card_exercises(corpora: Path, *, for_heads: bool) -> Iterator[Exercise]:
    """Yields exercises that search files of joined cards for the cards' tags and claims."""
    cards = [c for c in load_cards(corpora, "train") if (c.resolution == RESOLUTION_FOR_HEADS) is for_heads]
    if for_heads:
        yield from _CardFile(corpora, cards, "\n").exercises()
        return
    cards = sorted((c for c in cards if len(c.text.split()) <= _LONGEST_CARD), key=lambda c: c.resolution)
    for number, start in enumerate(range(0, len(cards), _CARDS_A_FILE)):
        # A file that has lost its paragraphs must be searchable too.
        yield from _CardFile(
            corpora, cards[start : start + _CARDS_A_FILE], " " if number == 1 else "\n"
        ).exercises()


def off_subject(exercises: Sequence[Exercise], share: float, rng: random.Random) -> Iterator[Exercise]:
    """Claims set against the documents of another kind of exercise, where nothing bears on them."""
    for exercise in exercises:
        other = rng.choice(exercises)
        if rng.random() < share and (other.kind == "wikipedia") != (exercise.kind == "wikipedia"):
            yield Exercise(
                "off subject", Query(exercise.query.collection, other.query.claim, exercise.query.motion)
            )


class _CardFile:
    def __init__(self, corpora: Path, cards: Sequence[CorpusCard], parting: str) -> None:
        self._labelled = load_labelled_cards(corpora)
        self._document, spans = joined(cards, parting)
        self._starts = {card: span.start for card, span in zip(cards, spans, strict=True)}
        self._collection = collection_of((self._document,))
        self._judged = [each for each in load_judged_passages(corpora) if each.card in self._starts]
        self._pooled = [e for e in load_judged_passages(corpora, "card-pools.tsv") if e.card in self._starts]

    def exercises(self) -> Iterator[Exercise]:
        graded = defaultdict(list)
        for each in (*self._judged, *self._pooled):
            graded[each.claim].append(Answer(self._at(each.card, each.span), grade=each.grade))
        for exercise in (*self._tags(), *self._listed_claims(), *self._written_claims()):
            yield replace(exercise, judged=graded[exercise.query.claim])

    def _tags(self) -> Iterator[Exercise]:
        for card in self._starts:
            answers = self._answers(card, TAG)
            yield Exercise("tag", Query(self._collection, card.tag), answers, home=self._whole(card))

    def _listed_claims(self) -> Iterator[Exercise]:
        for card in (card for card in self._starts if card in self._labelled):
            case = self._labelled[card]
            labelled = self._at(card, Span(0, case.sentences[-1].place.span.end))
            for point in case.points:
                for sentence in case.linked(STATES, point):
                    if own := self._at(card, sentence.place.span):
                        query = Query(self._collection, sentence.text, stated_at=own[0])
                        yield Exercise("card's claim", query, self._answers(card, point), searched=labelled)

    def _written_claims(self) -> Iterator[Exercise]:
        for each in self._judged:
            if each.source is None and each.grade and (at := self._at(each.card, each.span)):
                answer = Answer(at, self._types(each.card, each.span), each.grade)
                query = Query(self._collection, each.claim)
                yield Exercise("typed claim", query, [answer], unlabelled=self._whole(each.card))

    def _answers(self, card: CorpusCard, point: int) -> list[Answer]:
        case, answers = self._labelled.get(card), []
        for link, grade in ((SUPPORTS, 2), (CONTESTS, -2)):
            for run in case.passages(link, point) if case else ():
                span = Span(run[0].place.span.start, run[-1].place.span.end)
                answers.append(Answer(self._at(card, span), _types_of(run), grade))
        return [answer for answer in answers if answer.sentences]

    def _types(self, card: CorpusCard, span: Span) -> frozenset[EvidenceType]:
        return _types_of(s for s in self._labelled[card].sentences if s.place.span.overlaps(span))

    def _whole(self, card: CorpusCard) -> range:
        return self._at(card, Span(0, len(card.text)))

    def _at(self, card: CorpusCard, span: Span) -> range:
        start = self._starts[card]
        return self._collection.sentences_at(
            Place(self._document.key, Span(start + span.start, start + span.end))
        )


def _linked_answers(case: PracticeCase, point: int, collection: Collection) -> Iterator[Answer]:
    for link, grade in ((SUPPORTS, 2), (CONTESTS, -2)):
        yield from (_answer(run, collection, grade) for run in case.passages(link, point))


def _answer(run: Sequence[Sentence], collection: Collection, grade: int) -> Answer:
    first, last = run[0].place, run[-1].place
    place = Place(first.document, Span(first.span.start, last.span.end))
    return Answer(collection.sentences_at(place), _types_of(run), grade)


def _types_of(sentences: Iterable[Sentence]) -> frozenset[EvidenceType]:
    return frozenset(_LETTERS[letter] for s in sentences for letter in s.letters if letter in _LETTERS)
