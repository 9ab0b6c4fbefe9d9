"""The one way into the pipeline, for the window, the command line and evaluation alike."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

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
from cded_desktop.language.reading import read_in_steps, reading_of
from cded_desktop.language.stance import side_of, stance_model
from cded_desktop.language.vectors import word_vectors
from cded_desktop.premises.explaining import explain, warm_up

__all__ = ["analyse", "explain", "load_models"]

Result = TypeVar("Result")

_PASSAGES_OF_A_TYPE, _WITH_HIDDEN = 5, 20


def load_models() -> Iterator[None]:
    """In short steps. Optional: each model is otherwise loaded when it is first needed."""
    for load in (encoder_model, english, stance_model, word_vectors, shipped_weights, claim_scorers):
        load()
        yield
    yield from warm_up()


def analyse(request: Request) -> Iterator[Event]:
    """An outline for each document; then the given claims, the tags of cards, and the detected claims.

    Each yield is a place to cancel.
    """
    documents = {document.key: document for document in request.documents}
    for number, document in enumerate(documents.values()):
        step = f"Reading {document.name}" + (
            f", {number + 1} of {len(documents)}" if len(documents) > 1 else ""
        )
        yield from _reporting(read_in_steps(document), step, number / len(documents), 1 / len(documents))
        yield _outline(document)

    motion = as_statement(request.motion)
    everything = _collection(frozenset(documents.values()))
    claims = [_given(text, everything) for text in request.given_claims]
    if request.detect_claims and everything is not None:
        claims += [tag for document in documents.values() for tag in _tags(document)]
        claims += yield from _reporting(
            list_claims(everything, motion, request.with_hidden), "Finding claims"
        )

    ours = _collection(
        frozenset(document for key, document in documents.items() if key not in request.theirs)
    )
    wanted = Wanted(_WITH_HIDDEN if request.with_hidden else _PASSAGES_OF_A_TYPE, request.strictness)
    for number, claim in enumerate(claims):
        yield Progress(f"Finding evidence, claim {number + 1} of {len(claims)}", number / len(claims))
        if claim.shown:
            claim = _described(claim, everything, request.motion)
        if ours is not None:
            claim = replace(claim, evidence=_evidence(claim, ours, motion, wanted))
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


@lru_cache(maxsize=2)
def _collection(documents: frozenset[Document]) -> Collection | None:
    """None where there is no prose to search."""
    readings = [reading for reading in map(reading_of, documents) if len(reading.bounds)]
    return Collection(readings) if readings else None


@lru_cache(maxsize=1)
def _search(collection: Collection) -> Search:
    return Search(PARTS, shipped_weights(), collection)


def _outline(document: Document) -> Outline:
    reading = reading_of(document)
    if not reading.sentences:
        return Outline(document.key, (), ())
    passages = evidence_like(Search(PARTS, shipped_weights(), Collection([reading])))
    return Outline(document.key, reading.sentences, tuple(passages))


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


def _evidence(claim: Claim, collection: Collection, motion: str, wanted: Wanted) -> tuple[Passage, ...]:
    stated_at = collection.sentences_at(claim.place) if claim.place else range(0)
    query = Query(collection, claim.text, motion, next(iter(stated_at), None), _card_of(claim, collection))
    passages = find_passages(_search(collection), query, replace(wanted, is_shown=claim.shown))
    return tuple(_attributed(passage, collection) if passage.shown else passage for passage in passages)


def _attributed(passage: Passage, collection: Collection) -> Passage:
    voice = voice_at(collection, passage.place)
    return replace(passage, speaker=voice.speaker, disputed_by_author=voice.disputed_by_author)


def _card_of(claim: Claim, collection: Collection) -> range:
    for document in collection.documents:
        if claim.place and claim.place.document == document.key:
            bodies = (card.body for card in document.cards if card.tag == claim.place.span)
            return next((collection.sentences_at(Place(document.key, body)) for body in bodies), range(0))
    return range(0)
