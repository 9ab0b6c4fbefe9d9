"""What the check of a card against its tag can report."""

from dataclasses import dataclass
from enum import StrEnum

from cded_desktop.domain.document import Card
from cded_desktop.domain.findings import Place


class Fault(StrEnum):
    UNSUPPORTED = "unsupported"
    UNREAD_DISAGREES = "unread-disagrees"
    SKIPS_NEGATION = "skips-negation"


_MESSAGES = {
    Fault.UNSUPPORTED: "The body does not seem to say what the tag says. This sentence comes closest.",
    Fault.UNREAD_DISAGREES: "Words that they do not read seem to say otherwise.",
    Fault.SKIPS_NEGATION: "Their highlighting skips a negation.",
}


@dataclass(frozen=True, slots=True)
class Flag:
    fault: Fault
    place: Place
    text: str
    """Exactly the slice at `place`: the sentence to look at."""

    @property
    def message(self) -> str:
        return _MESSAGES[self.fault]


@dataclass(frozen=True, slots=True)
class TagCheck:
    card: Card
    tag: Place
    flags: tuple[Flag, ...]
