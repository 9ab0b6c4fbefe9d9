"""A document and its parts. The text is fixed; everything else is a span of it, in code points."""

import hashlib
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property


@dataclass(frozen=True, order=True, slots=True)
class Span:
    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def contains(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end


class Role(StrEnum):
    BODY = "body"
    LIST_ITEM = "list-item"
    HEADING = "heading"
    TABLE = "table"
    CAPTION = "caption"
    FOOTNOTE = "footnote"
    REFERENCE = "reference"
    FURNITURE = "furniture"
    TAG = "tag"
    CITE = "cite"


@dataclass(frozen=True, slots=True)
class Paragraph:
    span: Span
    role: Role = Role.BODY
    level: int = 0
    """A heading's depth, from 1."""

    @property
    def is_prose(self) -> bool:
        """Whether it is body text or a list item, the only roles searched for claims and evidence."""
        return self.role in (Role.BODY, Role.LIST_ITEM)


@dataclass(frozen=True, slots=True)
class Page:
    start: int
    label: str
    """The number printed on the page where there is one, otherwise its position in the file."""


@dataclass(frozen=True, slots=True)
class Source:
    """The details of a document that a cite needs. One that is not known stays empty."""

    authors: tuple[str, ...] = ()
    qualifications: str | None = None
    title: str | None = None
    date: str | None = None
    """YYYY, YYYY-MM or YYYY-MM-DD."""
    publication: str | None = None
    url: str | None = None
    pages: str | None = None


@dataclass(frozen=True, slots=True)
class Card:
    """A card as it stands in a debate file. An analytic has no cite and an empty body."""

    tag: Span
    cite: Span | None
    body: Span
    short_cite: str | None = None


class Style(StrEnum):
    BOLD = "bold"
    ITALIC = "italic"
    UNDERLINE = "underline"
    HIGHLIGHT = "highlight"


@dataclass(frozen=True, slots=True)
class Mark:
    span: Span
    style: Style


@dataclass(frozen=True, slots=True)
class Doubt:
    """A place that the reader could not be sure of rendering faithfully."""

    span: Span
    reason: str
    """A sentence for the user."""


@dataclass(frozen=True)
class Document:
    """A file's text and structure. Line feeds part the paragraphs, and none holds a line break."""

    name: str
    text: str = field(repr=False)
    paragraphs: tuple[Paragraph, ...] = field(repr=False)
    path: str | None = None
    source: Source = Source()
    pages: tuple[Page, ...] = field(default=(), repr=False)
    cards: tuple[Card, ...] = field(default=(), repr=False)
    marks: tuple[Mark, ...] = field(default=(), repr=False)
    warnings: tuple[str, ...] = ()
    has_more: bool = False
    """Some of a web page was left out, and reading the whole page would show it."""
    doubts: tuple[Doubt, ...] = field(default=(), repr=False)

    def __hash__(self) -> int:
        """Hashes the text alone: documents key several caches, and hashing each paragraph is slow."""
        return hash(self.text)

    @cached_property
    def key(self) -> str:
        """A hash of the text, which identifies the document whatever file it came from."""
        return hashlib.sha256(self.text.encode()).hexdigest()[:32]

    @property
    def tags(self) -> list[Span]:
        """Those of the cards that have one."""
        return [card.tag for card in self.cards if card.tag.of(self.text).strip()]
