"""The words of a card's body, for marking by keyboard. Spans count from the document's start."""

import re
from collections.abc import Sequence

from cded_desktop.domain import spans
from cded_desktop.domain.case import Cut
from cded_desktop.domain.document import Document, Mark, Paragraph, Span, Style

_WORD = re.compile(r"[^\s—]+")


def words_in(text: str, body: Span) -> list[Span]:
    return [Span(*found.span()) for found in _WORD.finditer(text, body.start, body.end)]


def toggled(text: str, marked: Sequence[Span], chosen: Span) -> tuple[Span, bool]:
    """The span to change, and whether to mark it: not if all of `chosen` is marked already.

    The space between two marked words is marked with them, and none is left marked on its own.
    """
    on = any(gap.of(text).strip() for gap in _unmarked(chosen, marked))
    words = chosen.of(text)
    start, end = chosen.end - len(words.lstrip()), chosen.start + len(words.rstrip())
    before, after = start, end
    while text[before - 1 : before] == " ":
        before -= 1
    while text[after : after + 1] == " ":
        after += 1
    if not on:
        return Span(before, after), False
    joins_before = any(span.start < before <= span.end for span in marked)
    joins_after = any(span.start <= after < span.end for span in marked)
    return Span(before if joins_before else start, after if joins_after else end), True


def body_document(text: str, cut: Cut) -> Document:
    """The body alone with the card's marks, counted from its own start, for the reading pane's typesetter."""
    body = cut.body.span
    words = body.of(text)
    paragraphs = tuple(Paragraph(Span(*line.span())) for line in re.finditer("[^\n]+", words))
    emphasised = [part for span in cut.underlined for part in spans.within(cut.emphasised, span)]
    styles = {Style.UNDERLINE: cut.underlined, Style.HIGHLIGHT: cut.highlighted, Style.BOLD: emphasised}
    marks = tuple(
        Mark(Span(span.start - body.start, span.end - body.start), style)
        for style, marked in styles.items()
        for span in marked
    )
    return Document("", words, paragraphs, marks=marks)


def _unmarked(chosen: Span, marked: Sequence[Span]) -> tuple[Span, ...]:
    gaps: tuple[Span, ...] = (chosen,)
    for span in marked:
        gaps = spans.without(gaps, span)
    return gaps
