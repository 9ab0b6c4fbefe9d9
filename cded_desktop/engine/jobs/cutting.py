"""The engine's jobs for cutting cards."""

from collections.abc import Iterator

from cded_desktop.briefs.cutter import Tag, reach_of
from cded_desktop.briefs.file_cards import marks_within
from cded_desktop.briefs.lengths import LONGEST_TEXT, Lengths
from cded_desktop.domain.case import Cut
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.document import Document, Span, Style


def card_lengths(document: Document, cut: Cut, tag: str) -> Lengths:
    """Of the card and the paragraphs around it. What is underlined goes first.

    In a rehighlighting the skipped words do: those that it emphasises and their file does not.
    """
    from cded_desktop.nlp.cards.highlighter import lengths_of

    _check_size(cut.body.span)
    bold = marks_within(document, Style.BOLD, cut.body.span)
    skipped = tuple(span for span in cut.emphasised if not any(each.contains(span) for each in bold))
    chosen = skipped or cut.underlined or (cut.body.span,)
    return lengths_of(document.text, reach_of(document, cut.body.span), tag, chosen)


def suggest_tags(document: Document, cut: Cut) -> Iterator[Tag | None]:
    from cded_desktop.nlp.cutting import tags

    body = cut.body.span
    _check_size(body)
    return tags.suggest_tags(document.text, cut.highlighted or cut.underlined or (body,), body)


def _check_size(span: Span) -> None:
    if span.end - span.start > LONGEST_TEXT:
        raise CaseError(f"A card of over {LONGEST_TEXT:,} characters gets no suggestions. Cut a shorter one.")
