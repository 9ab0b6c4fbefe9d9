"""Finds who says the words at a place, and whether the author disputes them."""

import re
from dataclasses import dataclass

from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import Place
from cded_desktop.nlp.claims.attribution import speaker_of
from cded_desktop.nlp.claims.disputes import is_dismissed, is_disputed
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.model_text import blanked

_LONGEST_QUOTATION = 800
_QUOTED = "someone quoted"


@dataclass(frozen=True)
class Voice:
    speaker: str | None = None
    disputed_by_author: bool = False


def voice_at(collection: Collection, place: Place) -> Voice:
    sentences = collection.sentences_at(place)
    if not sentences:
        return Voice()
    first, last = sentences[0], sentences[-1]
    document = collection.document_of(first)
    is_document_start = first == collection.document_starts[collection.document[first]]
    speaker = speaker_of(
        collection.text(first, last), "" if is_document_start else collection.text(first - 1)
    )
    lead_in = document.text[collection.bounds[first, 0] : place.span.start]
    view = place.span.of(document.text) if first == last else collection.text(last)
    disputed = is_dismissed(lead_in) or is_disputed(collection, last, view)
    return Voice(speaker or _quoted_speaker(collection, place, first), disputed)


def _quoted_speaker(collection: Collection, place: Place, sentence: int) -> str | None:
    """The speaker of the quotation that holds `place`, who may be named in a nearby sentence."""
    document = collection.document_of(sentence)
    paragraph = document.paragraphs[int(collection.paragraph_in_document[sentence])].span
    opening = max(paragraph.start, place.span.start - _LONGEST_QUOTATION)
    ahead = blanked(document.text[opening : place.span.start + 1])
    marks = list(re.finditer(r'(?:^|(?<=[\s(]))(")(?!\s)|"', ahead))
    inside = blanked(place.span.of(document.text))[1:].rstrip(' ".,')
    if not marks or not marks[-1][1] or '"' in inside:
        return None
    start = int(collection.document_starts[collection.document[sentence]])
    opened = collection.sentences_at(
        Place(place.document, Span(opening + marks[-1].start(), place.span.end))
    )[0]
    near = [n for n in (opened, opened - 1, sentence + 1) if start <= n < len(collection)]
    near = [n for n in near if collection.paragraph[n] == collection.paragraph[sentence]]
    speakers = (speaker_of(collection.text(n), collection.text(n - 1) if n > start else "") for n in near)
    return next(filter(None, speakers), _QUOTED)
