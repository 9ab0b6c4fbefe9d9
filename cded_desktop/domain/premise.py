"""The question put about an opponent's words, and its answer. Plain data: importing it loads no model."""

from dataclasses import dataclass
from enum import StrEnum

from cded_desktop.domain.document import Document
from cded_desktop.domain.findings import Place, Stance

MAX_WORDS = 5000


class UnusableTextError(Exception):
    """The pasted text is empty, meaningless or too long. Its `str()` is one plain sentence for the user."""


class BankError(Exception):
    """A bank cannot be read or written. Its `str()` is one line that names the file and the cause."""


class WriterError(Exception):
    """The language model cannot be loaded or added. Its `str()` tells the user why, and what to do."""


class Link(StrEnum):
    GAP = "gap"
    DIRECT = "direct"
    """The claim is a paraphrase of the main claim."""
    NONE = "none"
    """No main claim fits."""


class Origin(StrEnum):
    BANK = "bank"
    SCHEME = "scheme"
    DOCUMENT = "document"
    USER = "user"


class PremiseType(StrEnum):
    FACT = "fact"
    VALUE = "value"
    POLICY = "policy"


class Complexity(StrEnum):
    ATOMIC = "atomic"
    IMPLICATION = "implication"
    COMPLEX = "complex"


class Acceptance(StrEnum):
    UNIVERSAL = "universal"
    CLAIM_SPECIFIC = "claim-specific"


@dataclass(frozen=True, slots=True)
class Kind:
    """The three dimensions of Boltužić and Šnajder's typology."""

    type: PremiseType
    complexity: Complexity
    acceptance: Acceptance


@dataclass(frozen=True, slots=True)
class CaseClaim:
    text: str
    stance: Stance = Stance.UNCLEAR


@dataclass(frozen=True, slots=True)
class KeptPremise:
    """A premise that the user kept, edited or wrote. It is offered first under its main claim."""

    text: str
    main_claim: str
    question: str = ""
    motion: str = ""
    stance: Stance = Stance.UNCLEAR
    """The main claim's side of the motion."""


@dataclass(frozen=True, slots=True)
class Question:
    """A snapshot of everything that an answer depends on, apart from the banks."""

    text: str
    """One claim, a paragraph or a speech, as pasted."""
    motion: str = ""
    conclusion: str = ""
    """Fixes the main claim."""
    main_claims: tuple[str, ...] = ()
    """Limits matching to this list."""
    case_claims: tuple[CaseClaim, ...] = ()
    documents: tuple[Document, ...] = ()
    theirs: frozenset[str] = frozenset()
    """Keys of the opponent's documents: they may state a premise, but are not searched for rebuttal."""
    kept: tuple[KeptPremise, ...] = ()
    rejected: frozenset[str] = frozenset()
    """Texts of premises that must not be offered."""
    side: Stance = Stance.UNCLEAR
    """The speaker's side of the motion, where the user knows it."""
    context: str = ""
    """The heading and tags above a tag that is too short to read alone."""
    bank_only: bool = False
    """Leaves the language model out."""


@dataclass(frozen=True, slots=True)
class Match:
    text: str
    score: float
    stance: Stance = Stance.UNCLEAR


@dataclass(frozen=True, slots=True)
class Quotation:
    place: Place
    text: str
    """Exactly the slice of the document at `place`."""
    score: float


@dataclass(frozen=True, slots=True)
class Premise:
    text: str
    origin: Origin
    kind: Kind
    score: float
    question: str
    """What to ask the speaker."""
    reply: str = ""
    """The usual answer to it, where one is known."""
    basis: str = ""
    """The scheme, principle or bank motion behind it, in a few words for the user."""
    place: Place | None = None
    """Set when the origin is a document; `text` is then exactly that slice."""
    disputed_by: tuple[Quotation, ...] = ()
    most_open: bool = False
    """True of one premise in each explanation: the one most open to attack."""
    generated: bool = False
    """The language model wrote it. Its origin is then `scheme`."""


@dataclass(frozen=True, slots=True)
class Explanation:
    claim: str
    """The speaker's own words."""
    link: Link
    matches: tuple[Match, ...]
    """Best first, and filled even when the link is `none`."""
    conclusion: str
    """What the premises lead to: a main claim, or else the speaker's side of the motion. May be empty."""
    premises: tuple[Premise, ...]
    """The user's own and the bank's, then the language model's, best first."""
    gap_closed: float
    """From 0 to 1."""
    stance: Stance = Stance.UNCLEAR
    """The speaker's side of the motion."""
    generated: bool = False
    """The language model worded the conclusion."""


@dataclass(frozen=True, slots=True)
class Answer:
    explanations: tuple[Explanation, ...]
    """One for each claim in the pasted text, in the speaker's order; never empty."""
    notes: tuple[str, ...] = ()
    """Things to tell the user, such as an imported bank that could not be read."""
    unfinished: bool = False
    """The language model has more to write, or could not be used."""
