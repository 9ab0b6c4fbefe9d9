"""The JSON that `cded analyze` prints. It is public: add names sparingly, and change none."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cded_desktop.cases.contentions import listed_contentions
from cded_desktop.cases.review import ListedClaim, overlap
from cded_desktop.domain.case import Case
from cded_desktop.domain.document import Document, Source
from cded_desktop.domain.findings import Claim, Passage, Place, twins

FORMAT = 1
_MOST_PASSAGES = 20
_Json = dict[str, object]
_Positions = dict[str, list[int]]
"""Where each text stands in `documents`: two inputs may hold the same one."""


def report(case: Case, documents: Sequence[Document], claims: Sequence[ListedClaim]) -> _Json:
    positions: _Positions = defaultdict(list)
    for position, document in enumerate(documents):
        positions[document.key].append(position)
    numbers = {claim.id: number for number, claim in enumerate(claims)}
    return {
        "format": FORMAT,
        "topic": case.motion or None,
        "documents": [_document(document, source_of(case, document)) for document in documents],
        "claims": [_claim(claim, positions) for claim in claims],
        "contentions": [
            {
                "title": contention.title,
                "stance": contention.stance,
                "claims": [numbers[claim.id] for claim in contention.claims],
                "clashes_with": contention.clashes_with,
            }
            for contention in listed_contentions(case, claims)
        ],
    }


def source_of(case: Case, document: Document) -> Source:
    """A document's source details: the user's corrections if any, else those read from this copy."""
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
        "doubts": [
            {"start": doubt.span.start, "end": doubt.span.end, "reason": doubt.reason}
            for doubt in document.doubts
        ],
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
        "evidence": [_passage(each, positions, type=each.type) for each in claim.evidence if each.type],
        "passages": [
            _passage(first, positions, types=types, cues=cues) for first, types, cues in _best_passages(claim)
        ],
    }


def _best_passages(claim: Claim) -> Iterator[tuple[Passage, list[str], list[str]]]:
    """Passages that do not overlap, each with all its types and their cues."""
    taken: list[Place] = []
    for entries in twins(claim.evidence):
        first = entries[0]
        if len(taken) < _MOST_PASSAGES and not any(overlap(first.place, place) for place in taken):
            taken.append(first.place)
            cues = dict.fromkeys(cue for entry in entries for cue in entry.cues)
            yield first, [entry.type for entry in entries if entry.type], list(cues)


def _passage(passage: Passage, positions: _Positions, **labels: object) -> _Json:
    return {
        **_copies(passage.place, positions)[0],
        "text": passage.text,
        "score": round(passage.score, 4),
        "polarity": passage.polarity,
        "speaker": passage.speaker,
        "disputed_by_author": passage.disputed_by_author,
        "cues": list(passage.cues),
        "shown": passage.shown,
        **labels,
    }


def _copies(place: Place, positions: _Positions) -> list[_Json]:
    return [
        {"document": at, "start": place.span.start, "end": place.span.end} for at in positions[place.document]
    ]
