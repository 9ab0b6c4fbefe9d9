"""The card or block of a debate file that stands at a place in it."""

from dataclasses import replace

from cded_desktop.briefs.file_cards import whole_file
from cded_desktop.domain.case import Entry
from cded_desktop.domain.document import Document, Role, Span


def entries_at(document: Document, span: Span) -> list[Entry]:
    """Each card that `span` touches, whole, and all that is under a heading in it. None in an article."""
    headings = [paragraph for paragraph in document.paragraphs if paragraph.role is Role.HEADING]
    end = span.end
    is_block = bool(document.cards) and any(heading.span.overlaps(span) for heading in headings)
    for at, heading in enumerate(headings):
        if heading.span.overlaps(span):
            peers = (later.span.start for later in headings[at + 1 :] if later.level <= heading.level)
            end = max(end, next(peers, len(document.text)))
    span = Span(span.start, end)
    cards = [card for card in document.cards if Span(card.tag.start, card.body.end).overlaps(span)]
    if cards:
        span = Span(min(span.start, cards[0].tag.start), max(span.end, cards[-1].body.end))
    elif not is_block:
        return []
    paragraphs = tuple(paragraph for paragraph in document.paragraphs if paragraph.span.overlaps(span))
    return whole_file(replace(document, paragraphs=paragraphs, cards=tuple(cards)), {})
