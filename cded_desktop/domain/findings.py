"""What the pipeline finds. Plain data, so the window and the case store import it without loading a model."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar
from weakref import WeakKeyDictionary

from cded_desktop.domain.document import Document, Span


class EvidenceType(StrEnum):
    STUDY = "study"
    EXPERT = "expert"
    ANECDOTAL = "anecdotal"


TYPES_AND_NONE = (*EvidenceType, None)


def type_name(kind: EvidenceType | None) -> str:
    """The type's name as the user reads it. A passage of no type is the author's own reasoning."""
    return kind or "reasoning"


class Stance(StrEnum):
    PRO = "pro"
    CON = "con"
    UNCLEAR = "unclear"

    @property
    def sign(self) -> int:
        return {Stance.PRO: 1, Stance.CON: -1}.get(self, 0)


class Polarity(StrEnum):
    SUPPORTS = "supports"
    CONTESTS = "contests"
    UNCLEAR = "unclear"


@dataclass(frozen=True, order=True, slots=True)
class Place:
    document: str
    """The document's `key`."""
    span: Span


@dataclass(frozen=True, slots=True)
class Passage:
    place: Place
    text: str
    """Exactly the slice of the document at `place`."""
    type: EvidenceType | None
    """None when it bears on the claim but is none of the three types."""
    score: float
    """The chance that it bears on the claim, whatever its type."""
    polarity: Polarity = Polarity.UNCLEAR
    speaker: str | None = None
    disputed_by_author: bool = False
    cues: tuple[str, ...] = ()
    """Words of the passage that point to its type."""
    shown: bool = True


_Passage = TypeVar("_Passage", bound=Passage)


@dataclass(frozen=True, slots=True)
class Claim:
    text: str
    """A detected claim is exactly the slice at `place`; a given one keeps the user's wording."""
    place: Place | None
    score: float
    stance: Stance = Stance.UNCLEAR
    shown: bool = True
    speaker: str | None = None
    disputed_by_author: bool = False
    also_at: tuple[Place, ...] = ()
    evidence: tuple[Passage, ...] = ()
    """Best first. A passage of two types is here twice, with one place and score. No others that are shown
    overlap."""
    waiting: bool = False
    """Its evidence has not been sought yet."""


_tag_claims: WeakKeyDictionary[Document, tuple[Claim, ...]] = WeakKeyDictionary()


def tag_claims(document: Document) -> tuple[Claim, ...]:
    """Its tags, with no side or evidence yet. They are the same objects each time, so quick to compare."""
    if document not in _tag_claims:
        _tag_claims[document] = tuple(
            Claim(tag.of(document.text), Place(document.key, tag), 1.0, waiting=True) for tag in document.tags
        )
    return _tag_claims[document]


def twins(passages: Iterable[_Passage]) -> list[list[_Passage]]:
    """Groups each passage's entries, one for each type. A hidden entry with another score stands alone."""
    groups: list[list[_Passage]] = []
    at: dict[Place, list[list[_Passage]]] = {}
    for passage in passages:
        here = at.setdefault(passage.place, [])
        group = next((each for each in here if passage.shown or each[0].score == passage.score), None)
        if group is None:
            here.append(group := [])
            groups.append(group)
        group.append(passage)
    return groups


@dataclass(frozen=True, slots=True)
class Contention:
    """Claims of one side that make the same point."""

    title: str
    """No other contention of its side has it."""
    stance: Stance
    claims: tuple[Place | str, ...]
    """Best first: the place of each tag or detected claim, and the text of each given one."""
    clashes_with: str | None = None
    """The title of a contention on the other side."""


def confidence_in_words(score: float) -> str:
    """A passage's score as the user reads it. docs/technical/accuracy.md says how often each is right."""
    if score >= 0.7:
        return "strong match"
    if score >= 0.5:
        return "good match"
    return "possible match" if score >= 0.3 else "weak match"


@dataclass(frozen=True, slots=True)
class Request:
    """A snapshot of everything that an analysis depends on."""

    documents: tuple[Document, ...]
    motion: str = ""
    given_claims: tuple[str, ...] = ()
    """Typed or reworded claims. They come back first and in this order, none merged or dropped."""
    detect_claims: bool = True
    theirs: frozenset[str] = frozenset()
    """Keys of the opponent's documents: they yield claims, but never evidence."""
    strictness: float = 0.5
    """From 0, which shows the most evidence, to 1, which shows only the surest."""
    with_hidden: bool = False
    """Adds hidden claims up to 50, and lengthens each type's list of passages from 5 to 20."""


@dataclass(frozen=True, slots=True)
class Progress:
    step: str
    fraction: float


@dataclass(frozen=True, slots=True)
class Outline:
    """One document's sentences, and the passages that look like evidence whatever the claim."""

    document: str
    sentences: tuple[Span, ...]
    passages: tuple[Passage, ...]


@dataclass(frozen=True, slots=True)
class ClaimsListed:
    """An event with more claims, all `waiting` for evidence. The first comes once documents are read."""

    given: tuple[Claim, ...] = ()
    detected: tuple[Claim, ...] = ()
    """Tags too."""


@dataclass(frozen=True, slots=True)
class ContentionsFound:
    """An event with the contentions, best first. It comes once, when every claim has been listed."""

    contentions: tuple[Contention, ...]


@dataclass(frozen=True, slots=True)
class ClaimFound:
    """An event with one claim, its side and its evidence. Claims arrive in their final order."""

    claim: Claim


Event = Progress | Outline | ClaimsListed | ContentionsFound | ClaimFound
