"""Cuts cards from passages and selections."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from cded_desktop.briefs.cites import card_at
from cded_desktop.briefs.file_cards import marks_within, whole_card
from cded_desktop.cases.edits import one_line
from cded_desktop.cases.review import ListedClaim, listed_claims, overlap
from cded_desktop.domain import spans
from cded_desktop.domain.case import Case, Cut, Entry, EntryKind, opposite
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.document import Document, Span, Style
from cded_desktop.domain.findings import Passage, Place, Polarity, Stance

Highlighter = Callable[[str, Span, str], tuple[Span, ...]]
"""Given a text, a passage of it and a tag, returns the words to read aloud."""

NO_TAG = "[No tag]"
_SURE_SENTENCE_BREAK = re.compile(r"(?<=[a-z]{4}[.?!]) +(?=[A-Z“])")
_LONGEST_PARAGRAPH = 10_000
_LONGEST_TAG, _LONGEST_LABEL = 15, 3
"""In words."""
_PARAGRAPHS_IN_REACH = 2
_CONTEXT = 1_500
"""Characters kept on each side of the passage, in whole sentences, when a text is one endless paragraph."""


@dataclass(frozen=True, slots=True)
class Tag:
    """A suggestion for a card's tag."""

    text: str
    is_written: bool
    """By the language model. If not, it is a clause of the card."""


def cut_card(
    case: Case, claim: ListedClaim, passage: Passage, highlighter: Highlighter | None = None
) -> Entry:
    """A card of the passage, tagged with the claim. One that contests it is an "AT:" for the other side."""
    contests = passage.polarity is Polarity.CONTESTS
    side = opposite(claim.stance) if contests else claim.stance
    side = case.side if side is Stance.UNCLEAR else side
    document = case.held[passage.place.document].document
    card = card_at(document, passage.place.span)
    if card and claim.place and overlap(claim.place, Place(document.key, card.tag)) and not contests:
        return replace(whole_card(document, card, side), text=claim.text, claim_id=claim.id)
    # Words that the author raises only to reject are a straw argument under whichever tag they are read.
    quotes_claim = claim.place is not None and overlap(claim.place, passage.place)
    straw = passage.disputed_by_author or (claim.disputed_by_author and quotes_claim)
    cut = replace(
        cut_around(document, passage.place.span, claim.text, highlighter),
        type=passage.type,
        disputed_by_author=straw,
    )
    tag = f"AT: {as_tag(claim.text)}" if contests else as_tag(claim.text)
    return Entry(EntryKind.CARD, tag, side, cut=cut, claim_id=claim.id)


def cut_selection(case: Case, place: Place, tag: str, highlighter: Highlighter | None = None) -> Entry:
    """A card of the selected words. Raises `CaseError` when only white space is selected."""
    cut = cut_around(case.held[place.document].document, place.span, tag, highlighter)
    claims = listed_claims(case)
    disputed = [claim.place for claim in claims if claim.place and claim.disputed_by_author]
    disputed += [
        passage.place for claim in claims for passage in claim.evidence if passage.disputed_by_author
    ]
    cut = replace(cut, disputed_by_author=any(overlap(place, other) for other in disputed))
    return Entry(EntryKind.CARD, as_tag(tag) or NO_TAG, case.side, cut=cut)


def as_tag(claim: str) -> str:
    """The claim on one line, with a capital first letter unless it starts like "eBay"."""
    text = one_line(claim)
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text


def has_borrowed_tag(case: Case, card: Entry) -> bool:
    """Whether the card has no tag, or one that is a source's sentence and is long or would be read twice."""
    if card.cut is None or card.text == NO_TAG:
        return card.cut is not None
    # Its first letter may have been made a capital.
    words = card.text[1:]
    if len(words.split()) > _LONGEST_TAG:
        prose = (item.document.text for item in case.held.values() if not item.document.cards)
        if any(words in text for text in prose):
            return True
    return len(words.split()) > _LONGEST_LABEL and words in case.text_at(card.cut.body)


def cut_around(document: Document, span: Span, tag: str, highlighter: Highlighter | None = None) -> Cut:
    """A cut of the paragraphs around `span`. It never crosses into a debate file's next card and author."""
    card = card_at(document, span)
    limit = card.body if card else Span(0, len(document.text))
    span = Span(max(span.start, limit.start), min(span.end, limit.end))
    touched = [paragraph.span for paragraph in document.paragraphs if paragraph.span.overlaps(span)]
    if not touched or not span.of(document.text).strip():
        raise CaseError("Select some words of the document to cut a card from.")
    body = Span(_edge(document.text, touched[0], span).start, _edge(document.text, touched[-1], span).end)
    (body,) = spans.within([body], limit)
    (span,) = spans.within([span], body)
    highlighted = marks_within(document, Style.HIGHLIGHT, span) if card else ()
    if highlighter and not highlighted:
        highlighted = highlighter(document.text, span, tag)
    return Cut(Place(document.key, body), (span,), highlighted)


def neighbouring_paragraph(document: Document, body: Span, by: int) -> Span | None:
    """The prose just before (-1) or after (1) a card's body, if it is under the same heading and author."""
    card = card_at(document, body)
    all_paragraphs = document.paragraphs
    if by < 0:
        beyond = (each for each in reversed(all_paragraphs) if each.span.start < body.start)
    else:
        beyond = (each for each in all_paragraphs if each.span.end > body.end)
    paragraph = next(beyond, None)
    if paragraph is None or not paragraph.is_prose:
        return None
    span = paragraph.span
    is_same_author = card.body.contains(span) if card else not document.cards
    return span if is_same_author and span.end - span.start <= _LONGEST_PARAGRAPH else None


def reach_of(document: Document, body: Span) -> Span:
    """The body with the few paragraphs on each side to which its card may grow unasked."""
    for by in (-1, 1) * _PARAGRAPHS_IN_REACH:
        paragraph = neighbouring_paragraph(document, body, by)
        if paragraph and paragraph.end - paragraph.start <= _CONTEXT:
            body = Span(min(body.start, paragraph.start), max(body.end, paragraph.end))
    return body


def _edge(text: str, paragraph: Span, passage: Span) -> Span:
    if paragraph.end - paragraph.start <= _LONGEST_PARAGRAPH:
        return paragraph
    start, end = max(passage.start - _CONTEXT, paragraph.start), min(passage.end + _CONTEXT, paragraph.end)
    if start > paragraph.start:
        first = _SURE_SENTENCE_BREAK.search(text, start, passage.start + 1)
        start = first.end() if first else passage.start
    if end < paragraph.end:
        breaks = _SURE_SENTENCE_BREAK.finditer(text, passage.end, end)
        end = max((found.start() for found in breaks), default=passage.end)
    return Span(start, end)
