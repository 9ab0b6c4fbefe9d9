"""All that the user could answer with: a shelf of documents, and the cards cut from them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from cded_desktop.cases.answer_headings import answered_by_tag, answered_in, answered_under
from cded_desktop.domain.arrays import Indices, Mask
from cded_desktop.domain.case import Entry
from cded_desktop.domain.document import Card, Document, Role, Span
from cded_desktop.domain.findings import Place
from cded_desktop.nlp.answers.shelf import Run, Shelf, WordTable
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.nlp.text.model_text import plain
from cded_desktop.nlp.text.sentence_table import stem_id


@dataclass(frozen=True)
class Holding:
    """A card, or a stretch that is not cut."""

    run: Run
    tag: str = ""
    answers_to: str = ""
    """The claim in the "AT:" heading above it."""
    card: Entry | Card | None = None
    """From a brief, or from a debate file."""


class Holdings:
    def __init__(self, shelf: Shelf, briefs: Sequence[Sequence[Entry]], closed: frozenset[str]) -> None:
        """Documents whose keys are in `closed` give only the cards that a brief has from them."""
        self.shelf = shelf
        self.cards = [card for brief in briefs for card in _brief_cards(shelf, brief)]
        self.is_uncut: Mask = np.ones(len(shelf.document), bool)
        self._answered: dict[str, list[str]] = {}
        for number, reading in enumerate(shelf.readings):
            if reading.document.key in closed:
                self.is_uncut[shelf.document == number] = False
            elif reading.document.cards:
                self.cards += _file_cards(shelf, reading.document, self._answered_in(reading.document))
        self.stretches = [shelf.stretches_of(card.run) for card in self.cards]
        self.cards_at: dict[int, list[int]] = {}
        for number, (card, stretches) in enumerate(zip(self.cards, self.stretches, strict=True)):
            for stretch in range(stretches.start, stretches.stop):
                self.cards_at.setdefault(stretch, []).append(number)
                whole = shelf.run(stretch)
                self.is_uncut[stretch] &= whole.start < card.run.start or card.run.stop < whole.stop
        labels = [stem_ids_of(f"{card.tag} {card.answers_to}") for card in self.cards]
        self.label_words = WordTable(
            np.concatenate([np.zeros(0, np.uint32), *labels]), np.array([len(each) for each in labels], int)
        )

    def uncut(self, stretch: int) -> Holding:
        run = self.shelf.run(stretch)
        paragraph = int(run.reading.paragraph[run.start])
        return Holding(run, answers_to=self._answered_in(run.reading.document)[paragraph])

    def card_within(self, number: int, stretch: int) -> Holding:
        """The card, narrowed to its sentences in one stretch."""
        card, whole = self.cards[number], self.shelf.run(stretch)
        start, stop = max(card.run.start, whole.start), min(card.run.stop, whole.stop)
        return replace(card, run=Run(whole.reading, start, stop))

    def _answered_in(self, document: Document) -> list[str]:
        if document.key not in self._answered:
            outline = (
                (max(each.level, 1), each.span.of(document.text)) if each.role is Role.HEADING else (0, "")
                for each in document.paragraphs
            )
            self._answered[document.key] = list(answered_under(outline))
        return self._answered[document.key]


@lru_cache(maxsize=20_000)
def stem_ids_of(text: str) -> Indices:
    return np.unique(np.array([stem_id(stem) for stem in stems(plain(text))], np.uint32))


def _brief_cards(shelf: Shelf, brief: Sequence[Entry]) -> Iterator[Holding]:
    for entry, answered in zip(brief, answered_in(brief), strict=True):
        if entry.cut:
            body, read = entry.cut.body, entry.cut.underlined
            place = Place(body.document, Span(read[0].start, read[-1].end)) if read else body
            if run := shelf.run_at(place):
                yield _card(run, entry.text, answered, entry)


def _file_cards(shelf: Shelf, document: Document, answered: Sequence[str]) -> Iterator[Holding]:
    for card in document.cards:
        if card.body.start < card.body.end and (run := shelf.run_at(Place(document.key, card.body))):
            yield _card(run, card.tag.of(document.text), answered[run.reading.paragraph[run.start]], card)


def _card(run: Run, tag: str, answered: str, card: Entry | Card) -> Holding:
    # A tag such as "AT: Food wars" holds their claim and not the card's, so it counts as a heading.
    if named := answered_by_tag(tag):
        return Holding(run, "", named, card)
    return Holding(run, tag, answered, card)
