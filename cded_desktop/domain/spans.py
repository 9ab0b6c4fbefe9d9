"""Merging, clipping and subtracting spans. Results are sorted and never overlap."""

from collections.abc import Iterable

from cded_desktop.domain.document import Span


def merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    result: list[Span] = []
    for span in sorted(span for span in spans if span.start < span.end):
        if result and span.start <= result[-1].end:
            result[-1] = Span(result[-1].start, max(result[-1].end, span.end))
        else:
            result.append(span)
    return tuple(result)


def within(spans: Iterable[Span], limit: Span) -> tuple[Span, ...]:
    return merged(Span(max(span.start, limit.start), min(span.end, limit.end)) for span in spans)


def without(spans: Iterable[Span], hole: Span) -> tuple[Span, ...]:
    return merged(
        piece
        for span in spans
        for piece in (Span(span.start, min(span.end, hole.start)), Span(max(span.start, hole.end), span.end))
    )
