"""The engine's jobs for cutting cards."""

from collections.abc import Iterator

from cded_desktop.briefs.cutter import Tag, reach_of
from cded_desktop.briefs.lengths import LONGEST_TEXT, Lengths
from cded_desktop.domain.case import Cut
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.document import Document, Span


def card_lengths(document: Document, cut: Cut, tag: str) -> Lengths:
    """Of the card and the paragraphs around it. What is underlined goes first."""
    from cded_desktop.nlp.cards.highlighter import lengths_of

    _check_size(cut.body.span)
    return lengths_of(
        document.text, reach_of(document, cut.body.span), tag, cut.underlined or (cut.body.span,)
    )


def suggest_tags(document: Document, cut: Cut) -> Iterator[Tag | None]:
    from cded_desktop.nlp.cutting import tags

    body = cut.body.span
    _check_size(body)
    return tags.suggest_tags(document.text, cut.highlighted or cut.underlined or (body,), body)


def _check_size(span: Span) -> None:
    if span.end - span.start > LONGEST_TEXT:
        raise CaseError(f"A card of over {LONGEST_TEXT:,} characters gets no suggestions. Cut a shorter one.")
