"""Cards that are already cut in a debate file, taken into a brief as they stand."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence

from cded_desktop.briefs import brief_edits
from cded_desktop.cases.edits import one_line
from cded_desktop.domain import spans
from cded_desktop.domain.case import Case, Cut, Entry, EntryKind
from cded_desktop.domain.document import Card, Document, Paragraph, Role, Span, Style
from cded_desktop.domain.findings import Place, Stance


def marks_within(document: Document, style: Style, limit: Span) -> tuple[Span, ...]:
    marks = (mark.span for mark in document.marks if mark.style is style and mark.span.overlaps(limit))
    return spans.within(marks, limit)


def shifted(moved: Iterable[Span], by: int) -> tuple[Span, ...]:
    return tuple(Span(span.start + by, span.end + by) for span in moved)


def is_rehighlighted(case: Case, cut: Cut) -> bool:
    """Whether it is an opponent's card that highlights words which their file does not."""
    item, body = case.held[cut.body.document], cut.body.span
    if not item.theirs or not any(card.body.overlaps(body) for card in item.document.cards):
        return False
    theirs = marks_within(item.document, Style.HIGHLIGHT, body)
    return spans.merged((*theirs, *cut.highlighted)) != theirs


def whole_card(document: Document, card: Card, side: Stance = Stance.UNCLEAR) -> Entry:
    """A debate file's card as an entry, with its marks. A tag with no body gives an analytic."""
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
    """Entries for every paragraph of a debate file, in order. `sides` is keyed by the span of a tag.

    What is on no card, such as a plank, stays on the side of the tag above it.
    """
    cards = {card.tag.start: card for card in document.cards}
    carried = spans.merged(
        span
        for card in document.cards
        for span in ((card.tag, card.cite, card.body) if card.body.start < card.body.end else (card.tag,))
        if span
    )
    entries, side = [], Stance.UNCLEAR
    for paragraph in document.paragraphs:
        card = cards.get(paragraph.span.start)
        if card and (card.tag.start < card.tag.end or card.body.start < card.body.end):
            side = sides.get(card.tag, Stance.UNCLEAR)
            entries.append(whole_card(document, card, side))
        elif not covers(carried, paragraph.span.start):
            side = Stance.UNCLEAR if paragraph.role is Role.HEADING else side
            entries.append(_loose(document, paragraph, side))
    return entries


def covers(ordered: Sequence[Span], offset: int) -> bool:
    after = bisect_right(ordered, offset, key=lambda span: span.start)
    return after > 0 and offset < ordered[after - 1].end


def underlined_in_tag(case: Case, entry: Entry) -> tuple[Span, ...]:
    """The spans that a debate file underlines in the entry's tag; none once the tag is reworded."""
    documents = [case.held[entry.cut.body.document]] if entry.cut else case.held.values()
    for document in (item.document for item in documents):
        for card in document.cards:
            is_its_card = entry.cut is None or card.body.overlaps(entry.cut.body.span)
            if is_its_card and card.tag.of(document.text) == entry.text:
                marks = marks_within(document, Style.UNDERLINE, card.tag)
                return tuple(Span(span.start - card.tag.start, span.end - card.tag.start) for span in marks)
    return ()


def _loose(document: Document, paragraph: Paragraph, side: Stance) -> Entry:
    """An entry for a paragraph on no card. Notes and highlighted text are cut as cards with no cite."""
    span = paragraph.span
    if paragraph.role is Role.HEADING:
        return brief_edits.heading(span.of(document.text), min(max(paragraph.level, 1), 3))
    if paragraph.role is Role.FOOTNOTE or marks_within(document, Style.HIGHLIGHT, span):
        return whole_card(document, Card(Span(span.start, span.start), None, span), side)
    return brief_edits.analytic(span.of(document.text), side)
