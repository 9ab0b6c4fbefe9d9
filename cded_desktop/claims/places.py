"""Where a claim stands, and what the text around it says of it."""

import re
from dataclasses import dataclass

from cded_desktop.claims.attribution import speaker_of
from cded_desktop.claims.disputes import is_dismissed, is_disputed
from cded_desktop.documents.model import Document, Span
from cded_desktop.findings import Place
from cded_desktop.language.collection import Collection
from cded_desktop.language.plain import blanked

_SENTENCES_TO_REJECT_IN = 2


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
    document_end = int(collection.document_starts[collection.document[first] + 1])
    following = [
        collection.text(n) for n in range(last + 1, min(last + 1 + _SENTENCES_TO_REJECT_IN, document_end))
    ]
    is_document_start = first == collection.document_starts[collection.document[first]]
    speaker = speaker_of(
        collection.text(first, last), "" if is_document_start else collection.text(first - 1)
    )
    lead_in = document.text[collection.bounds[first, 0] : place.span.start]
    return Voice(speaker, is_dismissed(lead_in) or is_disputed(collection.text(last), following))


def find_wording(claim: str, sentence: Place, document: Document) -> Place | None:
    """Where in `sentence` the claim stands word for word, whatever its case, spacing and final stop."""
    pattern = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", blanked(claim).strip().rstrip("."))))
    found = re.search(rf"(?<!\w){pattern}(?!\w)", blanked(sentence.span.of(document.text)), re.I)
    if found is None or not found[0]:
        return None
    return Place(
        sentence.document, Span(sentence.span.start + found.start(), sentence.span.start + found.end())
    )
