"""A case is one immutable value. Its field names are the stored format, so none may be renamed."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from cded_desktop.domain.document import Document, Source, Span
from cded_desktop.domain.findings import Claim, Contention, EvidenceType, Outline, Passage, Place, Stance
from cded_desktop.domain.premise import Answer, KeptPremise


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True, slots=True)
class CaseDocument:
    document: Document
    """As it was read. The case keeps the text, so it never needs the original again."""
    source: Source
    """What cites use: the reader's details until the user edits them."""
    theirs: bool = False
    accessed: str | None = None
    """The day on which it was added, as YYYY-MM-DD."""

    @property
    def key(self) -> str:
        return self.document.key


class Verdict(StrEnum):
    OPEN = "open"
    """The user has not ruled on it."""
    ACCEPTED = "accepted"
    REJECTED = "rejected"


@dataclass(frozen=True, slots=True)
class KeptClaim:
    """A claim that the user typed, marked or corrected. It is tied to the text, not to any one analysis."""

    id: str
    text: str
    place: Place | None = None
    verdict: Verdict = Verdict.OPEN
    stance: Stance | None = None
    """Set when the user chose the side."""
    speaker: str | None = None
    disputed_by_author: bool = False
    accepted: tuple[Passage, ...] = ()
    """Each of these, and of the next two, hides whatever is found over it."""
    rejected: tuple[Passage, ...] = ()
    replaced: tuple[Passage, ...] = ()
    """What was retyped or resized, as it was."""


@dataclass(frozen=True, slots=True)
class Member:
    """A claim in one of the user's contentions. Its place finds it again when it is trimmed differently."""

    id: str
    place: Place | None = None
    moved: bool = False
    """It was put here by itself, so the claims that an analysis groups with it do not follow."""


@dataclass(frozen=True, slots=True)
class KeptContention:
    """A contention that the user named, merged or moved a claim to."""

    title: str
    members: tuple[Member, ...]


@dataclass(frozen=True, slots=True)
class Findings:
    """The last analysis, without the user's corrections."""

    given: tuple[Claim, ...] = ()
    detected: tuple[Claim, ...] = ()
    basis: str = ""
    """A digest of the documents, settings and models behind it. Empty until the analysis has ended."""
    contentions: tuple[Contention, ...] = ()


@dataclass(frozen=True, slots=True)
class Cut:
    """The evidence on a card. It holds offsets and no words, so a quotation cannot be altered."""

    body: Place
    """Whole paragraphs."""
    underlined: tuple[Span, ...]
    """Like `highlighted`: in order, apart, within the body, and counted from the start of the document."""
    highlighted: tuple[Span, ...] = ()
    emphasised: tuple[Span, ...] = ()
    """Carried over from a card in a debate file. It shows only where the words are also underlined."""
    type: EvidenceType | None = None
    disputed_by_author: bool = False
    short_cite: str | None = None
    """Set when the user wrote their own."""


class EntryKind(StrEnum):
    HEADING = "heading"
    CARD = "card"
    ANALYTIC = "analytic"


@dataclass(frozen=True, slots=True)
class Entry:
    """One item of the brief or of a speech. As in Verbatim these are flat: a heading rules what follows."""

    kind: EntryKind
    text: str
    """A card's tag, or the words of a heading or an analytic."""
    side: Stance = Stance.UNCLEAR
    level: int = 3
    """A heading's depth: 1 is a pocket, 2 a hat and 3 a block."""
    cut: Cut | None = None
    """Set on cards, and only on cards."""
    claim_id: str | None = None
    id: str = field(default_factory=new_id)
    disclosed: bool = False
    """An analytic, such as a plan text, that stays in the copy to send."""


@dataclass(frozen=True, slots=True)
class Stop:
    """A "stopped here" mark. The rest of its entry was not read."""

    entry_id: str
    offset: int | None = None
    """Where the unread part of a card's body starts, in its document. None if nothing was read."""


@dataclass(frozen=True, slots=True)
class Speech:
    name: str
    seconds: int
    """Its time limit."""
    prep_seconds: int = 0
    event: str = ""
    """The kind of debate whose times it started from, such as "Public Forum"."""
    entries: tuple[Entry, ...] = ()
    """Copies with ids of their own, so that shortening a card here leaves the brief's as it is."""
    stops: tuple[Stop, ...] = ()
    """At most one in each entry."""
    id: str = field(default_factory=new_id)


@dataclass(frozen=True, slots=True)
class OpponentClaim:
    text: str
    """What they said, as pasted."""
    conclusion: str = ""
    """The main claim, when the user chose it."""
    answer: Answer | None = None
    """A result, like the findings: the undo stack holds the claim without it."""
    kept: tuple[KeptPremise, ...] = ()
    rejected: tuple[str, ...] = ()
    """Texts of premises."""
    id: str = field(default_factory=new_id)
    side: Stance = Stance.UNCLEAR
    """The speaker's side of the motion, when the user chose it."""
    context: str = ""
    """The heading and tags above it, for a short tag from their file."""


@dataclass(frozen=True)
class Work:
    """What the user made. It is all that the undo stack holds."""

    id: str = field(default_factory=new_id)
    name: str = ""
    motion: str = ""
    side: Stance = Stance.UNCLEAR
    """The side that the user argues; unclear stands for both."""
    strictness: float = 0.5
    detect_claims: bool = True
    notes: str = ""
    documents: tuple[CaseDocument, ...] = ()
    closed_documents: tuple[CaseDocument, ...] = ()
    """Removed from view, but kept because a card or a correction quotes them."""
    kept_claims: tuple[KeptClaim, ...] = ()
    kept_contentions: tuple[KeptContention, ...] = ()
    brief: tuple[Entry, ...] = ()
    opponent_claims: tuple[OpponentClaim, ...] = ()
    main_claims: tuple[str, ...] = ()
    """The user's own list, against which opponents' claims are matched."""
    speeches: tuple[Speech, ...] = ()

    @property
    def title(self) -> str:
        first_document = self.documents[0].document.name if self.documents else ""
        return self.name or self.motion or first_document or "Untitled case"

    @cached_property
    def held(self) -> dict[str, CaseDocument]:
        """Every document by its key, open or closed."""
        return {item.key: item for item in (*self.documents, *self.closed_documents)}

    @cached_property
    def open_keys(self) -> frozenset[str]:
        return frozenset(item.key for item in self.documents)

    @cached_property
    def theirs(self) -> frozenset[str]:
        return frozenset(item.key for item in self.documents if item.theirs)

    def text_at(self, place: Place) -> str:
        return place.span.of(self.held[place.document].document.text)

    @property
    def entries(self) -> tuple[Entry, ...]:
        """Those of the brief and of every speech. No two have one id."""
        return (*self.brief, *(entry for speech in self.speeches for entry in speech.entries))

    def entry(self, entry_id: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == entry_id), None)

    def entries_beside(self, entry_id: str) -> tuple[Entry, ...]:
        """The entries of the speech that holds this one, or else the brief."""
        lists = (speech.entries for speech in self.speeches)
        return next((each for each in lists if any(entry.id == entry_id for entry in each)), self.brief)

    def with_each_entry(self, change: Callable[[Entry], Entry]) -> Self:
        """Changes the entries of the brief and of every speech."""
        speeches = (with_entries(each, tuple(map(change, each.entries))) for each in self.speeches)
        return replace(self, brief=tuple(map(change, self.brief)), speeches=tuple(speeches))


@dataclass(frozen=True)
class Case(Work):
    """The user's work with the models' results beside it: what is shown, stored and shared."""

    findings: Findings = Findings()
    outlines: tuple[Outline, ...] = ()

    def outline_of(self, key: str) -> Outline | None:
        return next((outline for outline in self.outlines if outline.document == key), None)


def with_entries(speech: Speech, entries: tuple[Entry, ...]) -> Speech:
    """The speech with other entries. A mark goes with its entry, or with the text that it stood in."""
    before = {entry.id: entry.cut.body.document for entry in speech.entries if entry.cut}
    now = {entry.id: entry.cut for entry in entries}

    def stands(stop: Stop) -> bool:
        cut = now.get(stop.entry_id)
        if stop.offset is None or cut is None:
            return stop.offset is None and stop.entry_id in now
        body = cut.body
        return body.document == before.get(stop.entry_id) and body.span.start <= stop.offset <= body.span.end

    return replace(speech, entries=entries, stops=tuple(filter(stands, speech.stops)))


def opposite(side: Stance) -> Stance:
    return {Stance.PRO: Stance.CON, Stance.CON: Stance.PRO}.get(side, Stance.UNCLEAR)
