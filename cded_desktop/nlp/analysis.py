"""The pipeline's entry points, for the window, the command line and evaluation alike."""

from collections.abc import Container, Generator, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from cded_desktop.domain.document import Document
from cded_desktop.domain.findings import (
    Claim,
    ClaimFound,
    ClaimsListed,
    Contention,
    ContentionsFound,
    Event,
    Outline,
    Passage,
    Place,
    Progress,
    Request,
    tag_claims,
)
from cded_desktop.nlp.claims.claim_list import list_claims
from cded_desktop.nlp.claims.clusters import group_claims, load_libraries, with_given_claims
from cded_desktop.nlp.claims.sides import prepare_sides, side_of
from cded_desktop.nlp.claims.titles import set_phrases
from cded_desktop.nlp.claims.voices import voice_at
from cded_desktop.nlp.claims.weights import claim_weights
from cded_desktop.nlp.claims.wording import find_wording
from cded_desktop.nlp.evidence.evidence_types import evidence_like
from cded_desktop.nlp.evidence.passages import PassageOptions, find_passages
from cded_desktop.nlp.evidence.query import Query
from cded_desktop.nlp.evidence.scopes import scopes_of
from cded_desktop.nlp.evidence.weights import shipped_weights
from cded_desktop.nlp.models.encoder import embed, encoder_model
from cded_desktop.nlp.models.parser import english
from cded_desktop.nlp.models.stance import stance_model
from cded_desktop.nlp.models.threads import ahead
from cded_desktop.nlp.models.vectors import word_vectors
from cded_desktop.nlp.premises.explanation import warm_up
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.nlp.text.sentence_table import is_read, read_in_steps, reading_of

__all__ = ["analyse", "analyse_given", "examine", "load_models", "prepare"]

Result = TypeVar("Result")

_TAGS_AT_ONCE = 50
_MOST_TAGS_PREPARED = 4000
"""Many more would push each other out of the cache of embeddings."""
_outlines: WeakKeyDictionary[Document, Outline] = WeakKeyDictionary()
_tags_evidence: WeakKeyDictionary[Collection, dict[Hashable, tuple[Passage, ...]]] = WeakKeyDictionary()


def load_models() -> Iterator[None]:
    """Loads every model, in short steps. Optional: each is otherwise loaded when first needed."""
    for load in (encoder_model, english, stance_model, word_vectors, shipped_weights, claim_weights):
        load()
        yield
    yield from load_libraries()
    yield from warm_up()


def analyse(request: Request, outlined: Container[str] = ()) -> Iterator[Event]:
    """Yields each document's outline, the list of claims, their contentions, then each claim's evidence.

    Evidence comes for the given claims, the tags of cards, and the detected claims, in this order.
    Each yield is a place to cancel. The caller has outlines for the keys in `outlined`, so theirs come last.
    """
    documents = {document.key: document for document in request.documents}
    yield from _read_all(request, outlined)
    given = yield from _list_given(request)
    yield ClaimsListed(given=tuple(given))
    found = (yield from _list_found(request)) if request.detect_claims else []
    contentions = yield from _reporting(group_claims(found, request), "Grouping claims")
    yield ContentionsFound(with_given_claims(contentions, given, request))
    yield from _with_evidence([*given, *found], request)
    yield from (_outline(document) for key, document in documents.items() if key in outlined)


def analyse_given(
    request: Request, outlined: Container[str], answered: Sequence[Claim], contentions: Sequence[Contention]
) -> Iterator[Event]:
    """Adds to a finished analysis: the given claims that it has not `answered`, and the missing outlines.

    They, and the contentions that come last, are just as `analyse` would give them.
    """
    yield from _read_all(request, outlined)
    known = {claim.text: claim for claim in answered}
    lacking = tuple(text for text in request.given_claims if text not in known)
    new = yield from _list_given(replace(request, given_claims=lacking))
    yield from _with_evidence(new, request)
    known |= {claim.text: claim for claim in new}
    given = [known[text] for text in request.given_claims]
    yield ContentionsFound(with_given_claims(contentions, given, request))


def examine(request: Request, claim: Claim) -> Iterator[Event]:
    """Yields one listed claim or bare tag with its evidence, early, just as `analyse` will give it."""
    return _with_evidence([_described(claim, request)], request)


def prepare(request: Request) -> Iterator[None]:
    """Indexes documents that were read before, in steps, so that a new claim or motion need not."""
    if not all(map(is_read, request.documents)):
        return
    for document in request.documents:
        reading_of(document)
        yield
    if ours := _ours(request):
        yield
        scopes = scopes_of(ours)
        for scope in (scopes.stretches, scopes.paragraphs):
            yield
            _ = scope.embeddings
        yield
        ours.occurrences([])
    yield
    set_phrases(frozenset(request.documents))
    if not request.detect_claims:
        return
    tags = [tag.text for document in request.documents for tag in tag_claims(document)]
    for start in range(0, min(len(tags), _MOST_TAGS_PREPARED), _TAGS_AT_ONCE):
        yield
        embed(tags[start : start + _TAGS_AT_ONCE])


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


def _list_given(request: Request) -> Generator[Progress, None, list[Claim]]:
    everything, claims = _collection(_distinct(request)), []
    for number, text in enumerate(request.given_claims):
        yield Progress("Placing your claims", number / len(request.given_claims))
        claims.append(_described(_given(text, everything), request))
    return claims


def _list_found(request: Request) -> Generator[Event, None, list[Claim]]:
    """Lists the tags, then the detected claims. Those are yielded first, as tags may run to thousands."""
    everything = _collection(_distinct(request))
    if everything is None:
        return []
    stance_model()
    motion = as_statement(request.motion)
    listing = list_claims(everything, motion, request.with_hidden)
    detected = []
    for claim in (yield from _reporting(listing, "Finding claims")):
        yield Progress("Finding claims", 1.0)
        detected.append(_described(claim, request))
    yield ClaimsListed(detected=tuple(detected))
    documents = {document.key: document for document in request.documents}
    tags = [tag for document in documents.values() for tag in tag_claims(document)]
    for start in range(0, len(tags), _TAGS_AT_ONCE):
        yield Progress(f"Finding sides, tag {start + 1} of {len(tags)}", start / len(tags))
        batch = slice(start, start + _TAGS_AT_ONCE)
        if motion:
            prepare_sides([tag.text for tag in tags[batch]], motion)
        tags[batch] = [_described(tag, request) for tag in tags[batch]]
        yield ClaimsListed(detected=tuple(tags[batch]))
    return [*tags, *detected]


def _with_evidence(claims: list[Claim], request: Request) -> Iterator[Event]:
    if not claims:
        return
    ours = _ours(request)
    found = iter(claims)
    if ours is not None:
        yield Progress("Finding evidence", 0.0)
        # Loaded here, so that two threads do not both load them.
        stance_model()
        word_vectors()
        scopes_of(ours)
        options = PassageOptions(request.strictness, request.with_hidden)
        found = ahead(partial(_with_passages, ours, as_statement(request.motion), options), claims)
    for number in range(len(claims)):
        yield Progress(f"Finding evidence, claim {number + 1} of {len(claims)}", number / len(claims))
        claim = replace(next(found), waiting=False)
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
    """The documents' sentences as one collection, or None where there is no prose to search."""
    readings = [reading for reading in map(reading_of, documents) if len(reading.bounds)]
    return Collection(readings) if readings else None


def _outline(document: Document) -> Outline:
    if document not in _outlines:
        reading, passages = reading_of(document), tuple[Passage, ...]()
        if reading.sentences:
            passages = tuple(evidence_like(Collection([reading])))
        _outlines[document] = Outline(document.key, reading.sentences, passages)
    return _outlines[document]


def _given(text: str, collection: Collection | None) -> Claim:
    if collection is None:
        return Claim(text, None, 1.0)
    stating = np.flatnonzero(Query(collection, text).is_stated).tolist()
    found = (find_wording(text, collection.place(n, n), collection.document_of(n)) for n in stating)
    places = [place for place in found if place]
    return Claim(text, places[0] if places else None, 1.0, also_at=tuple(places[1:]))


def _described(claim: Claim, request: Request) -> Claim:
    """The claim marked as waiting for evidence, with its side and speaker unless it is hidden."""
    claim = replace(claim, waiting=True)
    if not claim.shown:
        return claim
    collection = _collection(_distinct(request))
    claim = replace(claim, stance=side_of(claim.text, as_statement(request.motion), collection, claim.place))
    if claim.place is None or collection is None:
        return claim
    voice = voice_at(collection, claim.place)
    return replace(claim, speaker=voice.speaker, disputed_by_author=voice.disputed_by_author)


def _with_passages(collection: Collection, motion: str, options: PassageOptions, claim: Claim) -> Claim:
    stated_at = next(iter(collection.sentences_at(claim.place)), None) if claim.place else None
    card, options = _card_of(claim, collection), replace(options, is_shown=claim.shown)
    if not card:
        return replace(
            claim, evidence=tuple(find_passages(Query(collection, claim.text, motion, stated_at), options))
        )
    # A tag's card says what it is about, so its evidence owes nothing to the motion and outlasts a new one.
    known, key = _tags_evidence.setdefault(collection, {}), (claim.text, card, options)
    if key not in known:
        known[key] = tuple(find_passages(Query(collection, claim.text, "", stated_at, card), options))
    return replace(claim, evidence=known[key])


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
