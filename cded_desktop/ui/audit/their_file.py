"""One file of the opponent's, with its audit so far, as rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cded_desktop.briefs.audited_cards import FileCard
from cded_desktop.domain.card_flags import Audit, CardText, Flag
from cded_desktop.domain.document import Document, Paragraph, Role, Span
from cded_desktop.domain.findings import Place
from cded_desktop.ui.audit.flag_rows import flag_chips, flag_ink, flag_passage, marked_words
from cded_desktop.ui.controllers.card_checker import CardChecker
from cded_desktop.ui.widgets.rows import Chip, Row, Shape, Voice, Words

_INDENT = 12
_LONGEST_SHOWN = 1500
_STRETCH = re.compile(r"\S[^\n]{0,1200}(?:[^\n]{0,400}?[.?!](?=\s)|\S{0,400})")
"""A paragraph, or as much of an endless one as is quick to set."""
_FULL_STOP = re.compile(r"[a-z\d)”\"]{2}([.?!])[”\"’)\d]*[\s¶]+[“\"]?[A-Z]")


@dataclass(frozen=True, slots=True)
class Spot:
    """What a row stands for."""

    number: int
    """The card's position in its file."""
    place: Place
    flag: Flag | None = None
    is_tag: bool = False


class TheirFile:
    def __init__(self, document: Document, cards: Sequence[FileCard], checker: CardChecker) -> None:
        self.document, self.cards, self.checker = document, cards, checker
        self.opened: set[int] = set()
        """The cards that are shown whole."""
        self._made: dict[int, tuple[tuple[bool, bool, bool], list[Row]]] = {}
        headings = (each for each in document.paragraphs if each.role is Role.HEADING)
        starts: list[tuple[int, Paragraph | int]] = [(each.span.start, each) for each in headings]
        starts += [(card.card.tag.start, number) for number, card in enumerate(cards)]
        self._outline = [item for _, item in sorted(starts, key=lambda pair: pair[0])]
        self._under: dict[int, str] = {}
        title = ""
        for item in self._outline:
            if isinstance(item, Paragraph):
                title = item.span.of(document.text)
            else:
                self._under[item] = title

    def in_order(self, *, ranked: bool) -> list[int]:
        """The cards that have been audited."""
        audits = self.checker.audits
        return sorted(audits, key=lambda number: (-audits[number].openness * ranked, number))

    def rows(self, *, ranked: bool) -> Iterator[Row]:
        if ranked:
            audits = self.checker.audits
            waiting = (n for n, card in enumerate(self.cards) if n not in audits and not card.is_analytic)
            for number in (*self.in_order(ranked=True), *waiting):
                yield from self._rows_of(number, ranked)
            return
        for item in self._outline:
            yield from [self._heading(item)] if isinstance(item, Paragraph) else self._rows_of(item, ranked)

    def questions(self, *, ranked: bool) -> Iterator[str]:
        """For each flagged card, its cite and tag with a line for each question."""
        for number in self.in_order(ranked=ranked):
            card = self.cards[number].text
            if asked := dict.fromkeys(f"- {flag.question}" for flag in self.checker.audits[number].flags):
                yield "\n".join([f"{card.short_cite or 'No cite'}: {' '.join(card.tag.split())}", *asked])

    def _heading(self, paragraph: Paragraph) -> Row:
        title = " ".join(paragraph.span.of(self.document.text)[:200].split())
        words = (
            Words(title, Voice.STRONG, "accent", 2)
            if paragraph.level < 3
            else Words("", Voice.SMALL, "muted", 2, title)
        )
        return Row(paragraph.span, (words,), Shape.REMARK)

    def _rows_of(self, number: int, ranked: bool) -> list[Row]:
        audit = self.checker.audits.get(number)
        state = (audit is not None, number in self.opened, ranked)
        if number not in self._made or self._made[number][0] != state:
            self._made[number] = state, list(self._card_rows(number, audit or Audit(), ranked))
        return self._made[number][1]

    def _card_rows(self, number: int, audit: Audit, ranked: bool) -> Iterator[Row]:
        card, is_open = self.cards[number], number in self.opened
        text, spot = card.text, Spot(number, Place(card.document, card.card.tag), is_tag=True)
        tag = text.tag[:_LONGEST_SHOWN] or "[No tag]"
        if card.is_analytic:
            yield Row(number, (Words(tag, most_lines=6),), value=spot)
            return
        cite = Chip(text.short_cite or "No cite", "text", filled=False)
        unmarked = () if text.read else (Chip("not highlighted", filled=False),)
        parts = (
            Words(self._under[number][:200], Voice.SMALL, "muted", 1)
            if ranked and self._under[number]
            else (),
            Words(tag, Voice.STRONG, most_lines=8),
            (cite, *unmarked, *flag_chips(audit.flags)),
            () if is_open else Words(read_aloud(text), Voice.QUOTATION, most_lines=40 if text.read else 4),
        )
        yield Row(number, parts, Shape.CARD, tip=text.cite[:_LONGEST_SHOWN], value=spot)
        flags = [self._flag_row(number, at, flag) for at, flag in enumerate(audit.flags)]
        if is_open:
            yield from self._whole(number, [row for row in flags if row.value.flag.fault.is_of_cite])
        yield from (row for row in flags if not row.value.flag.fault.is_of_cite)

    def _flag_row(self, number: int, at: int, flag: Flag) -> Row:
        card = self.cards[number]
        place = (
            card.place_of(flag.spans[0])
            if flag.spans
            else Place(card.document, card.card.cite or card.card.tag)
        )
        parts = (
            Words(flag.reason, Voice.SMALL, flag_ink(flag)),
            flag_passage(card.text, flag),
            Words(flag.question, Voice.SMALL, lead="Ask:"),
        )
        return Row((number, "flag", at), parts, indent=_INDENT, value=Spot(number, place, flag))

    def _whole(self, number: int, cite_flags: Sequence[Row]) -> Iterator[Row]:
        card = self.cards[number]
        if card.card.cite:
            spot = Spot(number, Place(card.document, card.card.cite))
            yield Row(
                (number, "cite"), (Words(card.text.cite, Voice.SMALL, "muted"),), indent=_INDENT, value=spot
            )
        yield from cite_flags
        for stretch in _STRETCH.finditer(card.text.text):
            span = Span(*stretch.span())
            words = marked_words(card.text.text, span, card.text.read)
            yield Row((number, span), (words,), indent=_INDENT, value=Spot(number, card.place_of(span)))


def read_aloud(card: CardText) -> str:
    """The words as they are spoken: parts of one word are joined, and a skipped full stop is kept."""
    if not card.read:
        return card.text[:_LONGEST_SHOWN]
    pieces, end = list[str](), 0
    for span in card.read:
        # A few letters on each side, since the stop may be at the very edge of the gap.
        stops = _FULL_STOP.finditer(card.text, max(end - 3, 0), span.start + 3)
        stop = next((each[1] for each in stops if end <= each.start(1) < span.start), "")
        is_open = bool(pieces) and pieces[-1].rstrip()[-1:].isalnum()
        if stop and is_open:
            pieces[-1] = pieces[-1].rstrip() + stop
        pieces += [" " * (not card.text[end : span.start].isalpha()), span.of(card.text)]
        end = span.end
    return "".join(pieces)[: 2 * _LONGEST_SHOWN].strip()
