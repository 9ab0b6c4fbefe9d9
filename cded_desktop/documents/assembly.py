"""Lays a reader's blocks end to end as a document. Every offset is counted here and nowhere else."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from cded_desktop.documents import limits
from cded_desktop.documents.blocks import Block, Draft, joined
from cded_desktop.documents.cards import CardPlace, find_cards
from cded_desktop.documents.cautions import cautions_about
from cded_desktop.documents.errors import UnreadableError
from cded_desktop.documents.model import Card, Document, Doubt, Paragraph, Role, Source, Span
from cded_desktop.documents.roles import refine
from cded_desktop.documents.sources.opening import merged, read_opening


def assemble(draft: Draft, name: str, path: str | None = None) -> Document:
    filled = [index for index, block in enumerate(draft.blocks) if block.text.strip()]
    if not filled:
        raise UnreadableError("it is empty, with no text in it. Check that it is the right one.")
    whole = joined(draft.blocks, "\n")
    limits.check_words(sum(limits.count_words(block.text) for block in draft.blocks))
    starts = [0, *accumulate(len(block.text) + 1 for block in draft.blocks)]
    spans = [_trimmed(draft.blocks[index].text, starts[index]) for index in filled]

    blocks = [draft.blocks[index] for index in filled]
    places = find_cards(blocks)
    if places:
        # A debate file quotes many authors, so it has no source of its own.
        blocks, source = _with_card_roles(blocks, places), draft.source
    else:
        blocks, source = read_opening(blocks, draft.embedded, draft.source)
        blocks, source = refine(blocks), merged(source, Source(date=draft.fallback_date))
    return Document(
        name=name,
        text=whole.text,
        paragraphs=tuple(Paragraph(span, b.role, b.level) for span, b in zip(spans, blocks, strict=True)),
        path=path,
        source=source,
        pages=whole.pages,
        cards=tuple(_card(place, spans) for place in places),
        marks=tuple(sorted(whole.marks, key=lambda mark: (mark.span.start, mark.span.end, mark.style))),
        warnings=(*draft.warnings, *cautions_about(whole.text)),
        has_more=draft.has_more,
        doubts=_merged(whole.doubts, whole.text),
    )


def _merged(doubts: Iterable[Doubt], text: str) -> tuple[Doubt, ...]:
    """In order, with one doubt for neighbours that have the same reason."""
    result: list[Doubt] = []
    for doubt in sorted(doubts, key=lambda doubt: (doubt.reason, doubt.span)):
        span = doubt.span
        if (
            result
            and result[-1].reason == doubt.reason
            and not text[result[-1].span.end : span.start].strip()
        ):
            last = result.pop().span
            span = Span(last.start, max(last.end, span.end))
        result.append(Doubt(span, doubt.reason))
    return tuple(sorted(result, key=lambda doubt: doubt.span))


def _trimmed(text: str, start: int) -> Span:
    return Span(start + len(text) - len(text.lstrip()), start + len(text.rstrip()))


def _with_card_roles(blocks: Sequence[Block], places: Sequence[CardPlace]) -> list[Block]:
    result = list(blocks)
    for place in places:
        if place.tag is not None:
            result[place.tag] = blocks[place.tag].as_role(Role.TAG)
        for index in place.cite:
            result[index] = blocks[index].as_role(Role.CITE)
    return result


def _card(place: CardPlace, spans: Sequence[Span]) -> Card:
    def across(blocks: range) -> Span:
        if blocks:
            return Span(spans[blocks[0]].start, spans[blocks[-1]].end)
        return Span(spans[blocks.start - 1].end, spans[blocks.start - 1].end)

    cite = across(place.cite)
    tag = Span(cite.start, cite.start) if place.tag is None else spans[place.tag]
    return Card(tag, cite if place.cite else None, across(place.body), place.short_cite)
