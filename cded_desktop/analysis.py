"""The one way into the pipeline, for the window, the command line and evaluation alike."""

from collections.abc import Container, Generator, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from cded_desktop.claims.detection import claim_scorers
from cded_desktop.claims.listing import list_claims
from cded_desktop.claims.places import find_wording, voice_at
from cded_desktop.documents.model import Document
from cded_desktop.evidence.passages import Wanted, evidence_like, find_passages
from cded_desktop.evidence.pipeline import Search
from cded_desktop.evidence.query import Query
from cded_desktop.evidence.shipped import PARTS, shipped_weights
from cded_desktop.findings import Claim, ClaimFound, Event, Outline, Passage, Place, Progress, Request
from cded_desktop.language.collection import Collection
from cded_desktop.language.encoder import encoder_model
from cded_desktop.language.motions import as_statement
from cded_desktop.language.parsing import english
from cded_desktop.language.reading import is_read, read_in_steps, reading_of
from cded_desktop.language.stance import side_of, stance_model
from cded_desktop.language.threads import ahead
from cded_desktop.language.vectors import word_vectors
from cded_desktop.premises.explaining import explain, warm_up

__all__ = ["analyse", "analyse_given", "examine", "explain", "load_models", "prepare"]

Result = TypeVar("Result")

_outlines: WeakKeyDictionary[Document, Outline] = WeakKeyDictionary()


def load_models() -> Iterator[None]:
    """In short steps. Optional: each model is otherwise loaded when it is first needed."""
    for load in (encoder_model, english, stance_model, word_vectors, shipped_weights, claim_scorers):
        load()
        yield
    yield from warm_up()


def analyse(request: Request, outlined: Container[str] = ()) -> Iterator[Event]:
    """An outline for each document; then the given claims, the tags of cards, and the detected claims.

    Each yield is a place to cancel. The caller has outlines for the keys in `outlined`, so theirs come last.
    """
    documents = {document.key: document for document in request.documents}
    yield from _read_all(request, outlined)
    everything = _collection(_distinct(request))
    claims = [_given(text, everything) for text in request.given_claims]
    if request.detect_claims and everything is not None:
        claims += [tag for document in documents.values() for tag in _tags(document)]
    yield from _with_evidence(claims, request)
    if request.detect_claims and everything is not None:
        stance_model()
        listing = list_claims(everything, as_statement(request.motion), request.with_hidden)
        yield from _with_evidence((yield from _reporting(listing, "Finding claims")), request)
    yield from (_outline(document) for key, document in documents.items() if key in outlined)


def analyse_given(request: Request, outlined: Container[str]) -> Iterator[Event]:
    """Only the given claims, just as `analyse` gives them, and the outlines that the caller lacks."""
    yield from _read_all(request, outlined)
    everything = _collection(_distinct(request))
    yield from _with_evidence([_given(text, everything) for text in request.given_claims], request)


def examine(request: Request, tag: Claim) -> Iterator[Event]:
    """One tag out of its turn, just as `analyse` will give it. The documents should have been read."""
    return _with_evidence([tag], request)


def prepare(request: Request) -> Iterator[None]:
    """In steps. Optional: builds the tables for documents that were read before, so a new claim need not."""
    if not all(map(is_read, request.documents)):
        return
    for document in request.documents:
        reading_of(document)
        yield
    if ours := _ours(request):
        yield
        _search(ours)
        yield
        ours.occurrences([])


def _read_all(request: Request, outlined: Container[str]) -> Iterator[Event]:
    documents = {document.key: document for document in request.documents}
    for number, document in enumerate(documents.values()):
        step = f"Reading {document.name}" + (
            f", {number + 1} of {len(documents)}" if len(documents) > 1 else ""
        )
        if document.key not in outlined or not is_read(document):
            yield from _reporting(read_in_steps(document), step, number / len(documents), 1 / len(documents))
        if document.key not in outlined:
            yield _outline(document)


def _with_evidence(claims: list[Claim], request: Request) -> Iterator[Event]:
    if not claims:
        return
    everything, ours = _collection(_distinct(request)), _ours(request)
    found = iter(claims)
    if ours is not None:
        yield Progress("Finding evidence", 0.0)
        # Loaded here, so that two threads do not both load them.
        stance_model()
        word_vectors()
        wanted = Wanted(request.strictness, request.with_hidden)
        found = ahead(partial(_with_passages, _search(ours), as_statement(request.motion), wanted), claims)
    for number in range(len(claims)):
        yield Progress(f"Finding evidence, claim {number + 1} of {len(claims)}", number / len(claims))
        claim = next(found)
        if claim.shown:
            claim = _described(claim, everything, request.motion)
        if ours is not None:
            claim = replace(claim, evidence=tuple(_attributed(passage, ours) for passage in claim.evidence))
        yield ClaimFound(claim)


def _reporting(
    steps: Generator[float, None, Result], step: str, start: float = 0.0, share: float = 1.0
) -> Generator[Progress, None, Result]:
    while True:
        try:
            yield Progress(step, start + share * next(steps))
        except StopIteration as finished:
            result: Result = finished.value
            return result


def _distinct(request: Request) -> frozenset[Document]:
    return frozenset({document.key: document for document in request.documents}.values())


def _ours(request: Request) -> Collection | None:
    return _collection(frozenset(each for each in _distinct(request) if each.key not in request.theirs))


@lru_cache(maxsize=2)
def _collection(documents: frozenset[Document]) -> Collection | None:
    """None where there is no prose to search."""
    readings = [reading for reading in map(reading_of, documents) if len(reading.bounds)]
    return Collection(readings) if readings else None


@lru_cache(maxsize=1)
def _search(collection: Collection) -> Search:
    return Search(PARTS, shipped_weights(), collection)


def _outline(document: Document) -> Outline:
    if document not in _outlines:
        reading, passages = reading_of(document), tuple[Passage, ...]()
        if reading.sentences:
            passages = tuple(evidence_like(Search(PARTS, shipped_weights(), Collection([reading]))))
        _outlines[document] = Outline(document.key, reading.sentences, passages)
    return _outlines[document]


def _given(text: str, collection: Collection | None) -> Claim:
    if collection is None:
        return Claim(text, None, 1.0)
    stating = np.flatnonzero(Query(collection, text).is_stated).tolist()
    found = (find_wording(text, collection.place(n, n), collection.document_of(n)) for n in stating)
    places = [place for place in found if place]
    return Claim(text, places[0] if places else None, 1.0, also_at=tuple(places[1:]))


def _tags(document: Document) -> Iterator[Claim]:
    return (Claim(card.tag.of(document.text), Place(document.key, card.tag), 1.0) for card in document.cards)


def _described(claim: Claim, collection: Collection | None, motion: str) -> Claim:
    claim = replace(claim, stance=side_of(claim.text, motion))
    if claim.place is None or collection is None:
        return claim
    voice = voice_at(collection, claim.place)
    return replace(claim, speaker=voice.speaker, disputed_by_author=voice.disputed_by_author)


def _with_passages(search: Search, motion: str, wanted: Wanted, claim: Claim) -> Claim:
    collection = search.collection
    stated_at = collection.sentences_at(claim.place) if claim.place else range(0)
    query = Query(collection, claim.text, motion, next(iter(stated_at), None), _card_of(claim, collection))
    return replace(claim, evidence=tuple(find_passages(search, query, replace(wanted, is_shown=claim.shown))))


def _attributed(passage: Passage, collection: Collection) -> Passage:
    if not passage.shown:
        return passage
    voice = voice_at(collection, passage.place)
    return replace(passage, speaker=voice.speaker, disputed_by_author=voice.disputed_by_author)


def _card_of(claim: Claim, collection: Collection) -> range:
    for document in collection.documents:
        if claim.place and claim.place.document == document.key:
            bodies = (card.body for card in document.cards if card.tag == claim.place.span)
            return next((collection.sentences_at(Place(document.key, body)) for body in bodies), range(0))
    return range(0)
