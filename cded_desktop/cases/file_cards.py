"""Cards that are already cut in a debate file, taken into a brief as they stand."""

from collections.abc import Mapping

from cded_desktop.cases import brief_edits, spans
from cded_desktop.cases.cites import card_at
from cded_desktop.cases.edits import one_line
from cded_desktop.cases.model import Cut, Entry, EntryKind
from cded_desktop.documents.model import Card, Document, Role, Span, Style
from cded_desktop.findings import Place, Stance


def marks_within(document: Document, style: Style, limit: Span) -> tuple[Span, ...]:
    marks = (mark.span for mark in document.marks if mark.style is style and mark.span.overlaps(limit))
    return spans.within(marks, limit)


def whole_card(document: Document, card: Card, side: Stance = Stance.UNCLEAR) -> Entry:
    """A tag with nothing under it gives an analytic."""
    tag = one_line(card.tag.of(document.text)) or card.short_cite or "[No tag]"
    if card.body.start == card.body.end:
        return brief_edits.analytic(tag, side)
    cut = Cut(
        Place(document.key, card.body),
        underlined=marks_within(document, Style.UNDERLINE, card.body),
        highlighted=marks_within(document, Style.HIGHLIGHT, card.body),
        emphasised=marks_within(document, Style.BOLD, card.body),
    )
    return Entry(EntryKind.CARD, tag, side, cut=cut)


def whole_file(document: Document, sides: Mapping[Span, Stance]) -> list[Entry]:
    """Its headings and cards in order. `sides` is keyed by the span of a tag."""
    entries = [
        (card.tag.start, whole_card(document, card, sides.get(card.tag, Stance.UNCLEAR)))
        for card in document.cards
    ]
    for paragraph in document.paragraphs:
        if paragraph.role is Role.HEADING and not card_at(document, paragraph.span):
            level = min(max(paragraph.level, 1), 3)
            entries.append(
                (paragraph.span.start, brief_edits.heading(paragraph.span.of(document.text), level))
            )
    return [entry for _, entry in sorted(entries, key=lambda pair: pair[0])]
