"""The cards of a debate file or of a brief, in the form that the audit takes."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from cded_desktop.briefs.cites import cite_at
from cded_desktop.briefs.file_cards import is_rehighlighted, shifted
from cded_desktop.cases.opponents import context_of
from cded_desktop.domain import spans
from cded_desktop.domain.card_flags import CardText
from cded_desktop.domain.case import Case, CaseDocument, Entry
from cded_desktop.domain.document import Card, Document, Span, Style
from cded_desktop.domain.findings import Place


@dataclass(frozen=True, slots=True)
class FileCard:
    document: str
    card: Card
    text: CardText

    @property
    def is_analytic(self) -> bool:
        return not self.text.text

    def place_of(self, span: Span) -> Place:
        """Where a span of the card's body stands in its file."""
        return Place(self.document, shifted([span], self.card.body.start)[0])


def file_cards(document: Document) -> Iterator[FileCard]:
    """Every card and analytic, in order. A card with no highlighting is read by its underlining."""
    case = Case(documents=(CaseDocument(document, document.source),))
    highlighted, underlined = (
        spans.merged(mark.span for mark in document.marks if mark.style is style)
        for style in (Style.HIGHLIGHT, Style.UNDERLINE)
    )
    for card in document.cards:
        read = _within(highlighted, card.body) or _within(underlined, card.body)
        text = CardText(
            tag=card.tag.of(document.text),
            text=card.body.of(document.text),
            read=shifted(read, -card.body.start),
            cite=card.cite.of(document.text) if card.cite else "",
            short_cite=card.short_cite or "",
            context=context_of(case, Place(document.key, card.tag)) if card.tag.of(document.text) else "",
        )
        yield FileCard(document.key, card, text)


def brief_cards(case: Case, entries: Iterable[Entry]) -> Iterator[tuple[Entry, CardText]]:
    """Each card among the entries. A rehighlighting is left out: its tag is a remark on the card."""
    contexts: dict[str, dict[tuple[Span, str], str]] = {}
    for entry in entries:
        if (cut := entry.cut) is None or is_rehighlighted(case, cut):
            continue
        key, body, cite = cut.body.document, cut.body.span, cite_at(case, cut.body)
        if key not in contexts:
            cards = file_cards(case.held[key].document)
            contexts[key] = {(each.card.body, each.text.tag): each.text.context for each in cards}
        read = shifted(cut.highlighted or cut.underlined, -body.start)
        context = contexts[key].get((body, entry.text), "")
        short_cite = cut.short_cite or cite.short
        yield entry, CardText(entry.text, case.text_at(cut.body), read, cite.full, short_cite, context)


def _within(ordered: Sequence[Span], limit: Span) -> tuple[Span, ...]:
    first = bisect_right(ordered, limit.start, key=lambda span: span.end)
    return spans.within(ordered[first : bisect_right(ordered, limit.end, key=lambda span: span.start)], limit)
