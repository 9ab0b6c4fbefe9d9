"""Finds the paragraphs of a debate file that was saved as PDF.

A cutter shrinks whatever is not read aloud, so there the size of type marks no paragraph, note or caption.
"""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median, mode

from cded_desktop.domain.document import Mark, Role, Span, Style
from cded_desktop.readers.blocks import Block
from cded_desktop.readers.debate import cite_parser
from cded_desktop.readers.pdf.columns import Line
from cded_desktop.readers.pdf.paragraphs import PdfParagraph
from cded_desktop.readers.pdf.typography import same_size
from cded_desktop.readers.roles import LIST_MARKER
from cded_desktop.readers.text.characters import BULLETS, ends_sentence

_MOST_PAGES_A_CARD = 10
_LINES_OF_A_CITE = 5
_LEAST_SPACE_BETWEEN = 4
"""In points, over the usual distance between lines."""


def debate_paragraphs(lines: Sequence[Line]) -> list[PdfParagraph] | None:
    """A debate file's paragraphs, or None unless bold lines stand over cites all through the file."""
    under_tags = [i for i in range(1, len(lines)) if lines[i - 1].bold and _opens_cite(lines[i])]
    is_sure = any(cite_parser.is_surely_cite(_as_block(lines[i : i + _LINES_OF_A_CITE])) for i in under_tags)
    if not is_sure or len(under_tags) * _MOST_PAGES_A_CARD <= lines[-1].column.page:
        return None
    layout = _Layout(lines, mode(lines[i - 1].size for i in under_tags))
    groups: list[list[Line]] = []
    for line in lines:
        if groups and not layout.parts(groups[-1], line):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [PdfParagraph(group, layout.role(group, after)) for group, after in pairwise([*groups, []])]


def _as_block(lines: Sequence[Line]) -> Block:
    text = " ".join(line.text for line in lines)
    bold = (Span(at, at + len(run)) for run in lines[0].bold_runs if (at := text.find(run)) >= 0)
    return Block(text, marks=tuple(Mark(span, Style.BOLD) for span in bold))


def _opens_cite(line: Line) -> bool:
    block = _as_block([line])
    if line.bold:
        # A tag too may begin with a name and a number.
        return cite_parser.is_bare_short_cite(block) or cite_parser.is_surely_cite(Block(line.text))
    return bool(cite_parser.short_cite(block))


def _height(above: Line, below: Line) -> float:
    return 0.22 * above.tallest + 0.78 * below.tallest


class _Layout:
    def __init__(self, lines: Sequence[Line], tag_size: float) -> None:
        self._tag_size = tag_size
        plain = [line.tallest for line in lines if not line.bold] or [tag_size]
        self._tags_are_large = tag_size > 1.07 * median(plain)
        ratios = [
            (below.baseline - above.baseline) / _height(above, below)
            for above, below in pairwise(lines)
            if above.column == below.column and below.text[0].islower()
        ]
        self._spacing = median(ratios or [1.2])
        self._right = sorted(line.right for line in lines)[-1 - len(lines) // 20]

    def parts(self, paragraph: Sequence[Line], line: Line) -> bool:
        last = paragraph[-1]
        goes_on = line.text[0].islower()
        if line.text[0] in BULLETS or (
            line.bold and ends_sentence(last.text) and LIST_MARKER.match(line.text)
        ):
            return True
        if all(each.bold for each in paragraph):
            if _opens_cite(line) or not (goes_on or (line.bold and same_size(line.size, last.size))):
                return True
        elif self._is_headline(line) and self._tags_are_large and not goes_on:
            return True
        if last.column == line.column:
            space = line.baseline - last.baseline - self._spacing * _height(last, line)
            if space > _LEAST_SPACE_BETWEEN + 4 * goes_on:
                return True
        next_word = 0.6 * line.tallest * (len(line.text.partition(" ")[0]) + 1)
        return not goes_on and self._right - last.right > next_word + line.tallest

    def role(self, paragraph: Sequence[Line], following: Sequence[Line]) -> Role:
        if not all(map(self._is_headline, paragraph)) or _opens_cite(paragraph[0]):
            return Role.BODY
        if not same_size(paragraph[0].size, self._tag_size):
            return Role.HEADING
        return Role.TAG if self._tags_are_large or (following and _opens_cite(following[0])) else Role.BODY

    def _is_headline(self, line: Line) -> bool:
        return line.bold and line.size > 0.93 * self._tag_size
