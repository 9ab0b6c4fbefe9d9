"""Blocks and drafts: the paragraphs that a reader produces, before they are joined into a document."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from cded_desktop.domain.document import Doubt, Mark, Page, Role, Source, Span, Style
from cded_desktop.readers.text.characters import ends_sentence, mend, subscript, superscript

_WORDS_OF_PROSE_CELL = 20
_Placed = TypeVar("_Placed", Mark, Doubt)


@dataclass(frozen=True, slots=True)
class Block:
    """One line of the document's text, already mended. Marks, pages and doubts count from its start."""

    text: str
    role: Role = Role.BODY
    level: int = 0
    marks: tuple[Mark, ...] = ()
    pages: tuple[Page, ...] = ()
    doubts: tuple[Doubt, ...] = ()

    def as_role(self, role: Role, level: int = 0) -> "Block":
        return Block(self.text, role, level, self.marks, self.pages, self.doubts)

    def doubted(self, reason: str, span: Span | None = None) -> "Block":
        """The block with a doubt on that span of it, or on all of it."""
        return replace(self, doubts=(*self.doubts, Doubt(span or Span(0, len(self.text)), reason)))

    def styled(self, style: Style) -> list[Span]:
        return [mark.span for mark in self.marks if mark.style is style]

    def is_all(self, style: Style) -> bool:
        covered = sum(span.end - span.start for span in self.styled(style))
        return covered >= 0.9 * len(self.text.strip()) > 0


@dataclass(frozen=True)
class Draft:
    blocks: Sequence[Block]
    embedded: Source = field(default_factory=Source)
    """What the file's properties say. It is believed only where the text bears it out."""
    source: Source = field(default_factory=Source)
    """What the reader is sure of."""
    fallback_date: str | None = None
    """For when the head of the text gives none."""
    warnings: tuple[str, ...] = ()
    has_more: bool = False


class BlockWriter:
    """Gathers styled runs into blocks, with white space shown as a word processor or browser shows it."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._length = 0
        self._spans: dict[Style, list[Span]] = {}
        self._doubts: list[Doubt] = []
        self._lines: list[Block] = []

    def write(
        self,
        text: str,
        styles: Iterable[Style] = (),
        *,
        raised: bool = False,
        lowered: bool = False,
        doubt: str | None = None,
    ) -> None:
        text = mend(text)
        words = " ".join(text.split())
        if text[:1].isspace() and self._parts and not self._parts[-1].endswith(" "):
            self._append(" ", styles)
        if not words:
            return
        if raised:
            words = superscript(words, self._parts[-1] if self._parts else "")
        elif lowered:
            words = subscript(words)
        if doubt:
            self._doubts.append(Doubt(Span(self._length, self._length + len(words)), doubt))
        self._append(words + " " * text[-1].isspace(), styles)

    def doubt(self, reason: str) -> None:
        """Records a doubt for something that has no text, on the character beside it."""
        self._doubts.append(Doubt(Span(self._length, self._length + 1), reason))

    def break_line(self) -> None:
        text = "".join(self._parts).rstrip()
        if text:
            marks = (
                Mark(Span(span.start, min(span.end, len(text))), style)
                for style, spans in self._spans.items()
                for span in spans
                if span.start < len(text)
            )
            doubts = (
                Doubt(Span(min(each.span.start, len(text) - 1), min(each.span.end, len(text))), each.reason)
                for each in self._doubts
            )
            self._lines.append(Block(text, marks=tuple(marks), doubts=tuple(doubts)))
            self._doubts = []
        self._parts, self._length, self._spans = [], 0, {}

    def finish(self, role: Role = Role.BODY, level: int = 0) -> list[Block]:
        """Ends a paragraph. A line break within it parts two blocks, unless it falls in mid-sentence."""
        self.break_line()
        groups: list[list[Block]] = []
        for line in self._lines:
            if groups and (role in (Role.HEADING, Role.TAG) or _runs_on(groups[-1][-1].text, line.text)):
                groups[-1].append(line)
            else:
                groups.append([line])
        self._lines = []
        return [joined(group).as_role(role, level) for group in groups]

    def _append(self, text: str, styles: Iterable[Style]) -> None:
        end = self._length + len(text)
        for style in styles:
            spans = self._spans.setdefault(style, [])
            start = spans.pop().start if spans and spans[-1].end == self._length else self._length
            spans.append(Span(start, end))
        self._parts.append(text)
        self._length = end


def _runs_on(line: str, following: str) -> bool:
    return not ends_sentence(line) and following[0].islower() and not following.startswith(("http", "www"))


def shifted(placed: Iterable[_Placed], by: int) -> list[_Placed]:
    return [replace(each, span=Span(each.span.start + by, each.span.end + by)) for each in placed]


def _within(placed: Iterable[_Placed], kept: Span) -> tuple[_Placed, ...]:
    clipped = (
        replace(each, span=Span(max(each.span.start, kept.start), min(each.span.end, kept.end)))
        for each in placed
        if each.span.overlaps(kept) and kept.start < kept.end
    )
    return tuple(shifted(clipped, -kept.start))


def cut(block: Block, start: int, end: int) -> Block:
    """The block with only that slice of its text."""
    if (start, end) == (0, len(block.text)):
        return block
    kept = Span(start, end)
    marks, doubts = _within(block.marks, kept), _within(block.doubts, kept)
    is_last = end == len(block.text)
    pages = tuple(
        Page(max(page.start - start, 0), page.label)
        for page in block.pages
        if (page.start >= start or not block.text[page.start : start].strip())
        and (page.start < end or is_last)
    )
    return replace(block, text=kept.of(block.text), marks=marks, pages=pages, doubts=doubts)


def joined(blocks: Sequence[Block], glue: str = " ") -> Block:
    """The blocks joined into one, with the role of the first."""
    if len(blocks) == 1:
        return blocks[0]
    marks: list[Mark] = []
    pages: list[Page] = []
    doubts: list[Doubt] = []
    offset = 0
    for block in blocks:
        marks += shifted(block.marks, offset)
        doubts += shifted(block.doubts, offset)
        pages += (Page(page.start + offset, page.label) for page in block.pages)
        offset += len(block.text) + len(glue)
    text = glue.join(block.text for block in blocks)
    return replace(blocks[0], text=text, marks=tuple(marks), pages=tuple(pages), doubts=tuple(doubts))


def table_row(cells: Sequence[Sequence[Block]]) -> list[Block]:
    """A table row as one block with tabs between its cells. Prose laid out in a table stays prose."""
    filled = [cell for cell in cells if cell]
    blocks = [block for cell in filled for block in cell]
    if len(filled) < 2 or any(_is_prose_cell(block.text) for block in blocks):
        return blocks
    return [joined([joined(cell) for cell in filled], "\t").as_role(Role.TABLE)]


def _is_prose_cell(text: str) -> bool:
    return text.count(" ") >= _WORDS_OF_PROSE_CELL and ends_sentence(text)
