"""The JSON that `cded analyze` prints. It is public: add names sparingly, and change none."""

from collections import defaultdict
from collections.abc import Sequence

from cded_desktop.cases.model import Case
from cded_desktop.documents.model import Document, Source
from cded_desktop.findings import Claim, Passage, Place

FORMAT = 1
_Json = dict[str, object]
_Positions = dict[str, list[int]]
"""Where each text stands in `documents`: two inputs may hold the same one."""


def report(case: Case, documents: Sequence[Document], claims: Sequence[Claim]) -> _Json:
    positions: _Positions = defaultdict(list)
    for position, document in enumerate(documents):
        positions[document.key].append(position)
    return {
        "format": FORMAT,
        "topic": case.motion or None,
        "documents": [_document(document, source_of(case, document)) for document in documents],
        "claims": [_claim(claim, positions) for claim in claims],
    }


def source_of(case: Case, document: Document) -> Source:
    """The user's corrected details if there are any. Otherwise each copy of a text has its own."""
    item = case.held[document.key]
    return document.source if item.source == item.document.source else item.source


def _document(document: Document, source: Source) -> _Json:
    return {
        "path": document.path or document.name,
        "text": document.text,
        "source": {
            "authors": list(source.authors),
            "qualifications": source.qualifications,
            "title": source.title,
            "date": source.date,
            "publication": source.publication,
            "url": source.url,
        },
        "cards": [
            {
                "tag": card.tag.of(document.text),
                "cite": card.cite.of(document.text) if card.cite else None,
                "start": card.body.start,
                "end": card.body.end,
            }
            for card in document.cards
        ],
        "warnings": list(document.warnings),
    }


def _claim(claim: Claim, positions: _Positions) -> _Json:
    copies = [copy for place in (claim.place, *claim.also_at) if place for copy in _copies(place, positions)]
    where = copies.pop(0) if claim.place else {"document": None, "start": None, "end": None}
    return {
        "text": claim.text,
        **where,
        "score": round(claim.score, 4),
        "stance": claim.stance,
        "shown": claim.shown,
        "speaker": claim.speaker,
        "disputed_by_author": claim.disputed_by_author,
        "also_at": copies,
        "evidence": [_passage(passage, positions) for passage in claim.evidence],
    }


def _passage(passage: Passage, positions: _Positions) -> _Json:
    return {
        **_copies(passage.place, positions)[0],
        "text": passage.text,
        "type": passage.type,
        "score": round(passage.score, 4),
        "polarity": passage.polarity,
        "speaker": passage.speaker,
        "disputed_by_author": passage.disputed_by_author,
        "cues": list(passage.cues),
        "shown": passage.shown,
    }


def _copies(place: Place, positions: _Positions) -> list[_Json]:
    return [
        {"document": at, "start": place.span.start, "end": place.span.end} for at in positions[place.document]
    ]
