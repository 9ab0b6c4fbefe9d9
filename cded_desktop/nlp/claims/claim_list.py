"""Builds the list of claims: the likeliest ones, trimmed, with repeats merged."""

import math
from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import partial

from scipy.special import expit, logit

from cded_desktop.domain.arrays import Floats, best_first
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import Claim, Place
from cded_desktop.nlp.claims.boundaries import trim
from cded_desktop.nlp.claims.detection import claim_logits
from cded_desktop.nlp.claims.weights import claim_weights
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.scorers import Features
from cded_desktop.nlp.models.stance import judge
from cded_desktop.nlp.models.threads import ahead
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.nlp.text.cues import cue_words

MOST_CLAIMS = 50
_MOST_GATHERED, _MOST_EXAMINED = 60, 300
_MOST_GAINED = 1.0
"""In logits. A sentence that is further below the threshold is not worth trimming and judging."""
_MAY_REPEAT = 0.8
_AGREES = 0.7


def list_claims(
    collection: Collection, motion: str, with_hidden: bool
) -> Generator[float, None, list[Claim]]:
    """Returns the detected claims, best first, and meanwhile yields the share of the work done."""
    logits = claim_logits(collection, motion)
    floor = -math.inf if with_hidden else _lowest_logit(motion)
    gathered: list[Claim] = []
    for found in ahead(partial(_scored, motion), _examined(collection, logits, floor)):
        gathered += [found] if found else []
        yield len(gathered) / _MOST_GATHERED

    gathered.sort(key=lambda claim: (not claim.shown, -claim.score))
    # All at once, on every core. The comparisons then find them cached.
    embed([claim.text for claim in gathered])
    claims: list[Claim] = []
    for claim in gathered:
        yield 1.0
        earlier = next((n for n, other in enumerate(claims) if says_the_same(other.text, claim.text)), None)
        if earlier is None:
            claims.append(claim)
        elif claim.place and (claim.shown or not claims[earlier].shown):
            claims[earlier] = replace(claims[earlier], also_at=(*claims[earlier].also_at, claim.place))
    return [claim for claim in claims[:MOST_CLAIMS] if claim.shown or with_hidden]


def _lowest_logit(motion: str) -> float:
    """The lowest logit that a sentence may have for its claim to be shown."""
    thresholds = claim_weights().thresholds
    return float(logit(thresholds["listed"]) - _MOST_GAINED if motion else logit(thresholds["listed_alone"]))


def _examined(collection: Collection, logits: Floats, floor: float) -> Iterator[Claim | None]:
    """For each likely sentence its claim, with its logit for a score, or None if it holds none."""
    count = 0
    for sentence in best_first(logits, _MOST_EXAMINED).tolist():
        if count == _MOST_GATHERED or logits[sentence] < floor:
            return
        place = claim_in(collection, sentence)
        count += place is not None
        text = collection.document_of(sentence).text
        yield Claim(place.span.of(text), place, logits[sentence]) if place else None


def _scored(motion: str, claim: Claim | None) -> Claim | None:
    if claim is None:
        return None
    weights = claim_weights()
    merit = weights.merit(merit_features(claim.text, claim.score, motion))[0, 0] if motion else claim.score
    score = round(float(expit(merit)), 4)
    is_shown = claim.score >= _lowest_logit(motion) and (not motion or score >= weights.thresholds["listed"])
    return replace(claim, score=score, shown=bool(is_shown))


def merit_features(claim: str, sentence_logit: float, motion: str) -> Features:
    judgement = judge(claim, motion)
    return {
        "sentence": [sentence_logit],
        "takes_a_side": [max(judgement.supports, judgement.contests)],
        "length": [math.log(len(claim.split()))],
    }


def says_the_same(one: str, other: str) -> bool:
    """Whether two claims are alike and support each other. Embeddings alone would merge opposites."""
    if embed([one])[0] @ embed([other])[0] < _MAY_REPEAT:
        return False
    if bool(cue_words(one, ("negation",))) != bool(cue_words(other, ("negation",))):
        return False
    pairs = ((one, other), (other, one))
    return stems(one) == stems(other) or all(judge(*pair).supports >= _AGREES for pair in pairs)


def claim_in(collection: Collection, sentence: int) -> Place | None:
    whole = collection.place(sentence, sentence)
    offset = whole.span.start
    span = trim(collection.text(sentence), Span(*(collection.claim_bounds[sentence] - offset).tolist()))
    return Place(whole.document, Span(span.start + offset, span.end + offset)) if span else None
