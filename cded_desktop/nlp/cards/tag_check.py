"""Checks each card of an opponent's file against its tag. Loads models.

A flag is a reason to read the card, not a finding against it.
"""

from collections.abc import Iterator, Sequence

from cded_desktop.briefs.file_cards import marks_within
from cded_desktop.domain.card_flags import Fault, Flag, TagCheck
from cded_desktop.domain.document import Document, Span, Style
from cded_desktop.domain.findings import Place
from cded_desktop.domain.qualifiers import skipped_negations
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.stance import judge_all
from cded_desktop.nlp.text.sentence_table import Reading, reading_of

_SENTENCES_JUDGED = 4
_SUPPORT, _AGAINST, _SURE_AGAINST = 0.5, 0.8, 0.95
_RELATED, _ON_THE_POINT = 0.4, 0.5


def check_cards(document: Document) -> Iterator[TagCheck]:
    """Yields a check for each card that has a body, in order. Each yield is a place to cancel."""
    cards = [card for card in document.cards if card.body.start < card.body.end]
    if not cards:
        return
    reading = reading_of(document)
    for card in cards:
        faults = _faults(reading, card.tag.of(document.text), card.body)
        flags = tuple(
            Flag(fault, Place(document.key, span), span.of(document.text)) for fault, span in faults
        )
        yield TagCheck(card, Place(document.key, card.tag), flags)


def _faults(reading: Reading, tag: str, body: Span) -> Iterator[tuple[Fault, Span]]:
    document = reading.document
    rows = [row for row, sentence in enumerate(reading.sentences) if sentence.overlaps(body)]
    if not rows or not tag.strip():
        return
    sentences = [reading.sentences[row] for row in rows]
    read = marks_within(document, Style.HIGHLIGHT, body) or marks_within(document, Style.UNDERLINE, body)
    closeness = (reading.embeddings[rows] @ embed([tag])[0]).tolist()
    ranked = sorted(zip(closeness, sentences, strict=True), reverse=True)
    # In a long card, the sentences that they read may not be the closest ones.
    closest_read = [pair for pair in ranked if _is_read(pair[1], read)][:_SENTENCES_JUDGED]
    chosen = list(dict.fromkeys((*ranked[:_SENTENCES_JUDGED], *closest_read)))
    judged = list(zip(chosen, judge_all([(span.of(document.text), tag) for _, span in chosen]), strict=True))

    # Tags are too terse for the stance model alone, so a related sentence passes unless it disagrees.
    (nearest, _), verdict = judged[0]
    is_related = nearest >= _RELATED and verdict.contests < _AGAINST
    if not is_related and all(judgement.supports < _SUPPORT for _, judgement in judged):
        yield Fault.UNSUPPORTED, ranked[0][1]
    against = [span for (near, span), j in judged if near >= _ON_THE_POINT and j.contests >= _SURE_AGAINST]
    yield from [(Fault.UNREAD_DISAGREES, span) for span in against if not _is_read(span, read)][:1]
    skipped = skipped_negations(document.text, read)
    yield from ((Fault.SKIPS_NEGATION, span) for span in sentences if any(map(span.overlaps, skipped)))


def _is_read(sentence: Span, read: Sequence[Span]) -> bool:
    """Whether any of the sentence is read aloud. A card with no marks is read whole."""
    return not read or any(sentence.overlaps(span) for span in read)
