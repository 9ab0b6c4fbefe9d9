"""What the pipeline finds. Plain data, so the window and the case store import it without loading a model."""

from dataclasses import dataclass
from enum import StrEnum

from cded_desktop.documents.model import Document, Span


class EvidenceType(StrEnum):
    STUDY = "study"
    EXPERT = "expert"
    ANECDOTAL = "anecdotal"


class Stance(StrEnum):
    PRO = "pro"
    CON = "con"
    UNCLEAR = "unclear"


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
    type: EvidenceType
    score: float
    """From 0 to 1, and comparable across types."""
    polarity: Polarity = Polarity.UNCLEAR
    speaker: str | None = None
    disputed_by_author: bool = False
    cues: tuple[str, ...] = ()
    """Words of the passage that point to its type."""
    shown: bool = True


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
    """Best first. Passages of one type never overlap."""


def confidence_in_words(score: float) -> str:
    """A passage's calibrated score as the user reads it; docs/accuracy.md says how often each is right."""
    if score >= 0.5:
        return "strong match"
    if score >= 0.25:
        return "good match"
    return "possible match" if score >= 0.1 else "weak match"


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
class ClaimFound:
    """A claim with its side and its evidence. Claims arrive in their final order."""

    claim: Claim


Event = Progress | Outline | ClaimFound
