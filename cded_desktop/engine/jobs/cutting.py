"""The engine's jobs for cutting cards."""

from collections.abc import Sequence

from cded_desktop.domain.document import Document, Span


def suggest_highlights(document: Document, underlined: Sequence[Span], tag: str) -> tuple[Span, ...]:
    from cded_desktop.nlp.cards.highlighter import suggest_highlight

    return tuple(read for span in underlined for read in suggest_highlight(document.text, span, tag))
