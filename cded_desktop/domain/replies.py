"""What the opponent said, and what the user has that answers it. Plain data: importing it loads no model."""

from dataclasses import dataclass
from enum import StrEnum

from cded_desktop.domain.case import Entry
from cded_desktop.domain.findings import Place, Stance, confidence_in_words


@dataclass(frozen=True, slots=True)
class Target:
    """One thing that they said."""

    text: str
    """Their claim or tag."""
    context: str = ""
    """The heading and tags above a tag that is too short to read alone."""
    side: Stance = Stance.UNCLEAR
    """Their side of the motion, where it is known."""
    premises: tuple[str, ...] = ()
    """What it rests on, the most open to attack first."""
    place: Place | None = None
    """Where it stands in their file, which is then never searched."""


class ReplyKind(StrEnum):
    BRIEF_CARD = "brief"
    FILE_CARD = "file"
    PASSAGE = "passage"


@dataclass(frozen=True, slots=True)
class Reply:
    """One answer to a target."""

    kind: ReplyKind
    place: Place
    """The sentences that answer. On a card, they are a part of its body."""
    text: str
    """Exactly the slice of the document at `place`."""
    score: float
    """The chance that it answers."""
    against: str
    """The target's text, or one of its premises."""
    case_id: str
    """The case that holds the document: the open one, or one of the others."""
    card: Entry | None = None
    """A brief's own entry, or a debate file's card with its marks. An uncut passage has none."""

    @property
    def is_weak(self) -> bool:
        """Worth a look, but too often wrong to count until the user says so."""
        return confidence_in_words(self.score) == confidence_in_words(0.0)


@dataclass(frozen=True, slots=True)
class Replies:
    """All that answers one target."""

    number: int
    """The target's position among those asked about, from 0."""
    target: Target
    found: tuple[Reply, ...]
    """Best first. No two overlap."""
    look_for: tuple[str, ...] = ()
    """When nothing but weak matches is found: what evidence to look for, as sentences for the user."""
