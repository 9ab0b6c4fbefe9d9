"""The sidebar's list: the likeliest claims, trimmed, with repeats merged."""

from collections.abc import Generator
from dataclasses import replace

from cded_desktop.claims.detection import claim_chances
from cded_desktop.claims.trimming import trim
from cded_desktop.documents.model import Span
from cded_desktop.findings import Claim, Place
from cded_desktop.language.arrays import best_first
from cded_desktop.language.collection import Collection
from cded_desktop.language.cues import cue_words
from cded_desktop.language.encoder import embed
from cded_desktop.language.stance import judge
from cded_desktop.language.words import stems

MOST_CLAIMS = 50
_LEAST_SHOWN = 0.1
_MOST_EXAMINED = 300
_MAY_REPEAT = 0.8
_AGREES = 0.7


def list_claims(
    collection: Collection, motion: str, with_hidden: bool
) -> Generator[float, None, list[Claim]]:
    """Best first. Yields the share of the work that is done."""
    chances = claim_chances(collection, motion)
    claims: list[Claim] = []
    for sentence in best_first(chances, _MOST_EXAMINED).tolist():
        is_likely = chances[sentence] >= _LEAST_SHOWN
        if len(claims) == MOST_CLAIMS or not (is_likely or with_hidden):
            break
        yield len(claims) / MOST_CLAIMS
        place = _trimmed(collection, sentence)
        if place is None:
            continue
        text = place.span.of(collection.document_of(sentence).text)
        earlier = next((index for index, claim in enumerate(claims) if says_the_same(claim.text, text)), None)
        if earlier is None:
            claims.append(Claim(text, place, round(float(chances[sentence]), 4), shown=bool(is_likely)))
        elif is_likely or not claims[earlier].shown:
            claims[earlier] = replace(claims[earlier], also_at=(*claims[earlier].also_at, place))
    return claims


def says_the_same(one: str, other: str) -> bool:
    """Opposites are close in any embedding, so each claim must also be judged to support the other."""
    if embed([one])[0] @ embed([other])[0] < _MAY_REPEAT:
        return False
    if bool(cue_words(one, ("negation",))) != bool(cue_words(other, ("negation",))):
        return False
    return (
        stems(one) == stems(other) or min(judge(one, other).supports, judge(other, one).supports) >= _AGREES
    )


def _trimmed(collection: Collection, sentence: int) -> Place | None:
    whole = collection.place(sentence, sentence)
    offset = whole.span.start
    span = trim(collection.text(sentence), Span(*(collection.claim_bounds[sentence] - offset).tolist()))
    return span and Place(whole.document, Span(span.start + offset, span.end + offset))
