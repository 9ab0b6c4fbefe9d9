"""What the audit of a card is given, and what it can report."""

from dataclasses import dataclass
from enum import StrEnum
from math import prod

from cded_desktop.domain.document import Span

LONGEST_CARD, LONGEST_TAG = 500_000, 5_000
"""In characters. The second holds for a cite too."""


class Fault(StrEnum):
    UNSUPPORTED = "unsupported"
    CONTRADICTED = "contradicted"
    HEDGE_SKIPPED = "hedge-skipped"
    STRAW = "straw"
    OLD = "old"
    UNQUALIFIED = "unqualified"

    @property
    def is_of_cite(self) -> bool:
        return self in (Fault.OLD, Fault.UNQUALIFIED)


_MILD_NAMES = {Fault.UNSUPPORTED: "check the tag", Fault.HEDGE_SKIPPED: "hedge skipped"}
_NAMES = {
    Fault.UNSUPPORTED: "tag not borne out",
    Fault.CONTRADICTED: "contradicted",
    Fault.HEDGE_SKIPPED: "negation skipped",
    Fault.STRAW: "straw argument",
    Fault.OLD: "old",
    Fault.UNQUALIFIED: "no qualifications",
}


@dataclass(frozen=True, slots=True)
class CardText:
    """A card apart from its file. Here and in its flags, spans count from the start of `text`."""

    tag: str
    text: str
    read: tuple[Span, ...] = ()
    """In order and apart. A card with none is read whole."""
    cite: str = ""
    short_cite: str = ""
    context: str = ""
    """The heading and tags above a tag that is too short to read alone."""


@dataclass(frozen=True, slots=True)
class Flag:
    fault: Fault
    reason: str
    question: str
    """For cross-examination."""
    weight: float
    """From 0 to 1: how much an opponent could make of it. It only orders flags and cards."""
    spans: tuple[Span, ...] = ()
    """The very words of the body."""
    passage: Span | None = None
    """The whole sentences around `spans`."""
    tag_spans: tuple[Span, ...] = ()
    cite_spans: tuple[Span, ...] = ()

    @property
    def is_grave(self) -> bool:
        return self.weight >= 0.5

    @property
    def name(self) -> str:
        return (_NAMES if self.is_grave else _NAMES | _MILD_NAMES)[self.fault]


@dataclass(frozen=True, slots=True)
class Audit:
    flags: tuple[Flag, ...] = ()
    """The weightiest first."""
    closest_unread: Span | None = None
    """Of the sentences that are not read in full, the one that bears most on the tag."""

    @property
    def doubts_the_words(self) -> bool:
        """Whether a flag is about more than the cite."""
        return any(not flag.fault.is_of_cite for flag in self.flags)

    @property
    def openness(self) -> float:
        """From 0 to 1. Flags of one kind count once, so a long card is not the more open for its length."""
        heaviest = {flag.fault: flag.weight for flag in reversed(self.flags)}
        return 1 - prod((1 - weight for weight in heaviest.values()), start=1.0)
