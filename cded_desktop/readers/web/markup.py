"""Turns HTML into blocks, word for word, as a browser shows it."""

import re
from dataclasses import dataclass, field, replace

from lxml import etree

from cded_desktop.domain import doubts
from cded_desktop.domain.document import Role, Style
from cded_desktop.readers.archive import Element
from cded_desktop.readers.blocks import Block, BlockWriter, table_row
from cded_desktop.readers.office.formatting import HIDDEN, RAISED, Look, styles_in
from cded_desktop.readers.text.characters import ends_sentence
from cded_desktop.readers.text.symbols import in_font
from cded_desktop.readers.web import css
from cded_desktop.readers.web.asides import is_aside, is_for_screen_readers, is_in_running_text, text_of
from cded_desktop.readers.web.block_roles import is_layout, role_of, stated_number
from cded_desktop.readers.web.formulas import formula_at
from cded_desktop.readers.web.html_tree import parse_html

__all__ = ["STRUCK", "PlacedBlock", "blocks_of", "parse_html", "place_blocks"]

STRUCK = "These words are struck through on the page, so the author may have withdrawn them."

_BLOCK = re.compile(
    r"p|div|h[1-6r]|li|[uod]l|d[td]|t[rdh]|table|caption|blockquote|pre|section|article|main|aside|nav|header"
    r"|footer|figure|figcaption|form|fieldset|address|details|summary|dialog|center|body|html"
)
_EMBEDDED = ("img", "svg", "object", "embed", "iframe", "canvas")
_QUOTATION_MARKS = (("“", "”"), ("‘", "’"))


@dataclass(frozen=True)
class PlacedBlock:
    """A block, and where in the page it stands."""

    block: Block
    element: Element
    linked: float
    """The share of its text that lies in links."""
    hidden: bool


@dataclass(frozen=True)
class _Context:
    element: Element
    """The nearest element that is laid out as a block."""
    role: Role = Role.BODY
    level: int = 0
    look: Look = field(default_factory=dict)
    in_link: bool = False
    preformatted: bool = False
    font: str | None = None
    doubt: str | None = None
    quotations: int = 0
    """How many <q> elements are open."""
    closing: str = ""
    """The mark that a browser draws at the end of this very element."""


def blocks_of(root: Element) -> list[Block]:
    """The blocks that a browser would show."""
    return [placed.block for placed in place_blocks(root) if not placed.hidden]


def place_blocks(root: Element, linked: css.LinkedSheets | None = None) -> list[PlacedBlock]:
    walker = _Walker(root, linked)
    events = etree.iterwalk(root, events=("start", "end"))
    for event, element in events:
        if event == "end":
            walker.leave(element)
        elif not walker.enter(element):
            events.skip_subtree()
    return walker.cells[0][0]


class _Walker:
    def __init__(self, root: Element, linked: css.LinkedSheets | None) -> None:
        self._styles = css.cascade(root, linked)
        self._contexts = [_Context(root)]
        self._writer = BlockWriter()
        self._written = self._linked = 0
        self._last = ""
        self._number = ""
        """The number of a list item whose first word is still to come."""
        self.cells: list[list[list[PlacedBlock]]] = [[[]]]
        """The cells of each open table row, with the page itself as the one cell of the outermost."""

    def enter(self, element: Element) -> bool:
        """Starts on an element, and returns False if nothing within it is shown."""
        outer = self._contexts[-1]
        style = self._styles.get(element, {})
        look = css.look_of(element, style)
        is_inline = style.get("display", "").startswith("inline") and is_in_running_text(element)
        is_block = bool(_BLOCK.fullmatch(str(element.tag))) and not is_inline
        raised = look.get(RAISED) or outer.look.get(RAISED, False)
        if element.tag != "tr" and self._stands_in_for(element, style, is_block, raised):
            self._contexts.append(replace(outer, closing=""))
            return False
        if _hides_itself(element):
            look[HIDDEN] = True
        context = _inline_context(element, style, look, outer)
        if is_block:
            self._flush()
            context = _block_context(element, context)
        self._contexts.append(context)
        if element.tag == "br":
            self._writer.break_line()
        elif element.tag == "tr":
            self.cells.append([[]])
        elif element.tag in ("td", "th") and len(self.cells) > 1:
            self.cells[-1].append([])
        elif element.tag == "li":
            self._number = stated_number(element)
        elif element.tag == "q" and not {self._last[-1:], text_of(element).lstrip()[:1]} & set('“‘"«'):
            opening, closing = _QUOTATION_MARKS[outer.quotations % 2]
            self._contexts[-1] = replace(context, quotations=outer.quotations + 1, closing=closing)
            self._write(opening)
        self._write(element.text)
        return True

    def leave(self, element: Element) -> None:
        self._write(self._contexts[-1].closing)
        if self._contexts[-1].element is element:
            self._flush()
        self._contexts.pop()
        if element.tag == "tr":
            self._end_row(element)
        self._write(element.tail)

    def _stands_in_for(self, element: Element, style: css.Declarations, is_block: bool, raised: bool) -> bool:
        """Writes what takes the place of an element that is not read as text, and says if it is one."""
        if formula := formula_at(element):
            text, is_faithful = formula
            gap = " " if is_block or element.get("display") in ("block", "true") else ""
            self._write(f"{gap}{text}{gap}", None if is_faithful else doubts.FORMULA)
            return True
        in_sentence = bool(self._written) and not ends_sentence(self._last)
        if element.tag in _EMBEDDED and in_sentence and _is_part_of_sentence(element):
            self._writer.doubt(doubts.EMBEDDED)
        if is_aside(element, style, raised=raised) or (not is_block and is_for_screen_readers(element)):
            return True
        # Scripts reveal many of the blocks that a style sheet hides, so those are read.
        is_hidden = css.is_invisible(style) or element.get("hidden") is not None
        if not is_hidden:
            return False
        holds_blocks = is_block or next(element.iter("p", "div"), None) is not None
        if not holds_blocks or (in_sentence and is_in_running_text(element)):
            if self._written and re.search(r"\w", text_of(element)):
                self._writer.doubt(doubts.HIDDEN_TEXT)
            return True
        return False

    def _write(self, text: str | None, doubt: str | None = None) -> None:
        context = self._contexts[-1]
        if not text or (not self._written and text.isspace()):
            return
        text, unknown_sign = in_font(text, context.font)
        text, self._number = self._number + text, ""
        for index, paragraph in enumerate(
            re.split(r"\n[ \t\r]*\n", text) if context.preformatted else [text]
        ):
            if index:
                self._flush()
            self._writer.write(
                paragraph,
                styles_in(context.look),
                raised=context.look.get(RAISED, False),
                lowered=context.look.get(css.LOWERED, False),
                doubt=doubt or unknown_sign or context.doubt,
            )
        length = len(text.strip())
        self._written += length
        self._linked += length * context.in_link
        self._last = text if length else self._last

    def _flush(self) -> None:
        if not self._written:
            return
        context = self._contexts[-1]
        for block in self._writer.finish(context.role, context.level):
            linked = self._linked / max(1, self._written)
            self.cells[-1][-1].append(
                PlacedBlock(block, context.element, linked, context.look.get(HIDDEN, False))
            )
        self._written = self._linked = 0
        self._last = ""

    def _end_row(self, row: Element) -> None:
        cells = self.cells.pop()
        parts = [placed for cell in cells for placed in cell]
        blocks = [[placed.block for placed in cell] for cell in cells]
        if not is_layout(row, blocks) and len(line := table_row(blocks)) < len(parts):
            parts = [replace(parts[0], block=line[0], linked=min(placed.linked for placed in parts))]
        self.cells[-1][-1] += parts


def _hides_itself(element: Element) -> bool:
    is_hidden = css.own_style(element).get("display") == "none" or element.get("hidden") is not None
    return is_hidden or is_for_screen_readers(element)


def _is_part_of_sentence(picture: Element) -> bool:
    """Whether the sentence goes on after the picture, and the page does not call it decoration."""
    is_decoration = picture.get("alt") == "" or picture.get("aria-hidden") == "true"
    return not is_decoration and bool((picture.tail or "").strip())


def _inline_context(element: Element, style: css.Declarations, look: Look, outer: _Context) -> _Context:
    is_link = element.tag == "a" and element.get("href") is not None
    is_struck = element.tag in ("s", "strike") or "line-through" in css.decoration(style)
    font = css.font_of(element, style)
    if not (look or is_link or is_struck or font or outer.closing):
        return outer
    return replace(
        outer,
        look={**outer.look, **look},
        in_link=outer.in_link or is_link,
        font=font or outer.font,
        doubt=STRUCK if is_struck else outer.doubt,
        closing="",
    )


def _block_context(element: Element, context: _Context) -> _Context:
    role, level = role_of(element, context.role, context.level)
    # A box's background colour is design, not a marker pen.
    look = {**context.look, Style.HIGHLIGHT: False, RAISED: False, css.LOWERED: False}
    preformatted = context.preformatted or element.tag == "pre"
    return replace(context, element=element, role=role, level=level, look=look, preformatted=preformatted)
