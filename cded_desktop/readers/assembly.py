"""Lays a reader's blocks end to end as a document. Every offset is counted here and nowhere else."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from cded_desktop.domain.document import Card, Document, Doubt, Paragraph, Role, Source, Span
from cded_desktop.readers import limits
from cded_desktop.readers.blocks import Block, Draft, joined
from cded_desktop.readers.cautions import cautions_about, cautions_about_cards
from cded_desktop.readers.debate.card_finder import CardPlace, find_cards
from cded_desktop.readers.debate.cite_lines import with_cites_apart
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.roles import refine
from cded_desktop.readers.sources.title_block import merged, read_opening


def assemble(draft: Draft, name: str, path: str | None = None) -> Document:
    if not any(block.text.strip() for block in draft.blocks):
        raise UnreadableError("it is empty, with no text in it. Check that it is the right one.")
    limits.check_words(sum(limits.count_words(block.text) for block in draft.blocks))
    lines, places = _lines_and_cards(draft.blocks)
    whole = joined(lines, "\n")
    starts = accumulate((len(line.text) + 1 for line in lines), initial=0)
    spans = [
        _trimmed(line.text, start) for line, start in zip(lines, starts, strict=False) if line.text.strip()
    ]
    unsure = [Doubt(spans[index], reason) for place in places for index, reason in place.doubts]

    blocks = [line for line in lines if line.text.strip()]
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
        warnings=(*draft.warnings, *cautions_about(whole.text), *cautions_about_cards(unsure)),
        has_more=draft.has_more,
        doubts=_merged([*whole.doubts, *unsure], whole.text),
    )


def _lines_and_cards(blocks: Sequence[Block]) -> tuple[Sequence[Block], list[CardPlace]]:
    """The blocks and the cards among them. Only a debate file has its paragraphs cut at cites."""
    lines = with_cites_apart(blocks)
    places = find_cards([line for line in lines if line.text.strip()])
    return (lines if places else blocks), places


def _merged(doubts: Iterable[Doubt], text: str) -> tuple[Doubt, ...]:
    """The doubts in order, with neighbours that have the same reason joined into one."""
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

    start = spans[place.cite.start].start if place.tag is None else 0
    tag = Span(start, start) if place.tag is None else spans[place.tag]
    return Card(tag, across(place.cite) if place.cite else None, across(place.body), place.short_cite)
