"""Turns HTML into blocks, word for word. Nothing is fetched and nothing is run."""

import re
from dataclasses import dataclass, field, replace

import lxml.html
from lxml import etree

from cded_desktop.documents.archive import Element
from cded_desktop.documents.blocks import Block, BlockWriter, table_row
from cded_desktop.documents.decoding import decode
from cded_desktop.documents.errors import UnreadableError
from cded_desktop.documents.model import Role, Style
from cded_desktop.documents.office.looks import HIDDEN, RAISED, Look, styles_in
from cded_desktop.documents.web.css import Stylesheet

_BLOCK = re.compile(
    r"p|div|h[1-6r]|li|[uod]l|d[td]|t[rdh]|table|caption|blockquote|pre|section|article|main|aside|nav|header"
    r"|footer|figure|figcaption|form|fieldset|address|details|summary|dialog|center|body|html"
)
_NOT_SHOWN = re.compile(
    r"title|script|style|template|noscript|svg|iframe|object|video|audio|canvas|select|textarea|del|rt"
    r"|annotation"
)
_ROLE_HINTS = (
    (re.compile(r"caption|(?:image|photo|media)[-_]*credit", re.I), Role.CAPTION),
    (
        re.compile(r"\b(?:mso|doc-|sd)?(?:foot|end|rear)notes?(?:text)?\d*\b(?![-_ ]?ref)", re.I),
        Role.FOOTNOTE,
    ),
    (re.compile(r"\b(?:references|reflist|ref-list|bibliography)\b", re.I), Role.REFERENCE),
    (re.compile(r"^\s*MsoList", re.I), Role.LIST_ITEM),
)
_LONGEST_CAPTION = 1500
_NOTE_CALL = re.compile(r"\s*(?:\d{1,3}|[*†‡↩]\ufe0e?)\s*")
_CHARSET = re.compile(rb"""(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
# An HTML parser takes XHTML's <title/> for the start of a title that never ends.
_SELF_CLOSED = re.compile(
    r"<(title|script|style|a|span|div|p|iframe|textarea|b|i|sup)(\s[^<>]*)?(?<=[\w\"'\s])/>"
)


@dataclass(frozen=True)
class Placed:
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


def parse_html(markup: str | bytes, charset: str | None = None) -> Element:
    if isinstance(markup, bytes):
        declared = _CHARSET.search(markup[:8192])
        markup = decode(markup, charset or (declared[1].decode() if declared else None))
    markup = _SELF_CLOSED.sub(r"<\1\2></\1>", re.sub(r"(?i)</(?:body|html)\s*>", "", markup))
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(markup.encode(errors="replace") + b"<p>", parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise UnreadableError("its markup is too deeply nested to read. Copy the text and paste it instead.")
    return root if root is not None else etree.Element("html")


def blocks_of(root: Element) -> list[Block]:
    """Everything that a browser would show."""
    return [placed.block for placed in place_blocks(root) if not placed.hidden]


def place_blocks(root: Element) -> list[Placed]:
    walker = _Walker(root)
    events = etree.iterwalk(root, events=("start", "end"))
    for event, element in events:
        if event == "end":
            walker.leave(element)
        elif not walker.enter(element):
            events.skip_subtree()
    return walker.cells[0][0]


class _Walker:
    def __init__(self, root: Element) -> None:
        self._sheet = Stylesheet(root)
        self._contexts = [_Context(root)]
        self._writer = BlockWriter()
        self._written = self._linked = 0
        self.cells: list[list[list[Placed]]] = [[[]]]
        """The cells of each open table row, with the page itself as the one cell of the outermost."""

    def enter(self, element: Element) -> bool:
        """False if nothing within the element is shown."""
        outer = self._contexts[-1]
        tag = str(element.tag)
        look = self._sheet.look(element)
        is_block = bool(_BLOCK.fullmatch(tag))
        is_control = (tag == "button" and not _is_in_sentence(element)) or _is_note_call(element, outer)
        if _NOT_SHOWN.fullmatch(tag) or (look.get(HIDDEN) and not is_block) or is_control:
            self._contexts.append(outer)
            return False
        if not look.get(HIDDEN):
            look.pop(HIDDEN, None)
        if _is_second_part_of(element, "msup"):
            look[RAISED] = True
        elif _is_second_part_of(element, "mfrac"):
            self._write("/")
        context = outer
        if look or _is_link(element):
            context = replace(outer, look={**outer.look, **look}, in_link=outer.in_link or _is_link(element))
        if is_block:
            self._flush()
            context = _block_context(element, context)
        if tag == "br":
            self._writer.break_line()
        elif tag == "tr":
            self.cells.append([[]])
        elif tag in ("td", "th") and len(self.cells) > 1:
            self.cells[-1].append([])
        self._contexts.append(context)
        self._write(element.text)
        return True

    def leave(self, element: Element) -> None:
        if self._contexts[-1].element is element:
            self._flush()
        self._contexts.pop()
        if element.tag == "tr":
            self._end_row()
        self._write(element.tail)

    def _write(self, text: str | None) -> None:
        context = self._contexts[-1]
        if not text or (not self._written and text.isspace()):
            return
        for index, paragraph in enumerate(
            re.split(r"\n[ \t\r]*\n", text) if context.preformatted else [text]
        ):
            if index:
                self._flush()
            self._writer.write(paragraph, styles_in(context.look), raised=context.look.get(RAISED, False))
        length = len(text.strip())
        self._written += length
        self._linked += length * context.in_link

    def _flush(self) -> None:
        if not self._written:
            return
        context = self._contexts[-1]
        for block in self._writer.finish(context.role, context.level):
            linked = self._linked / max(1, self._written)
            self.cells[-1][-1].append(Placed(block, context.element, linked, context.look.get(HIDDEN, False)))
        self._written = self._linked = 0

    def _end_row(self) -> None:
        cells = self.cells.pop()
        parts = [placed for cell in cells for placed in cell]
        row = table_row([[placed.block for placed in cell] for cell in cells])
        if len(row) < len(parts):
            parts = [replace(parts[0], block=row[0], linked=min(placed.linked for placed in parts))]
        self.cells[-1][-1] += parts


def _is_link(element: Element) -> bool:
    return element.tag == "a" and element.get("href") is not None


def _is_second_part_of(element: Element, tag: str) -> bool:
    """In MathML, that is the power or the denominator."""
    previous, parent = element.getprevious(), element.getparent()
    return previous is not None and parent is not None and parent.tag == tag


def _is_in_sentence(button: Element) -> bool:
    """A term that opens its definition is one of the author's words. "Share" and a note's number are not."""
    has_word = re.search(r"[^\W\d_]{2}", "".join(map(str, button.itertext())))
    labels = " ".join(map(str, button.values()))
    return bool(has_word and re.match(r"\s*[a-z.,;:!?)’'-]", button.tail or "") and "note" not in labels)


def _is_note_call(element: Element, outer: _Context) -> bool:
    """A bare number that links to a note. Marks in square brackets are left, as in plain text."""
    if element.tag != "a" or "#" not in element.get("href", ""):
        return False
    text = "".join(map(str, element.itertext()))
    if re.match(r"#_(?:ftn|edn)", element.get("href", "")):
        return True
    raised = outer.look.get(RAISED) or element.find(".//sup") is not None
    return bool(
        _NOTE_CALL.fullmatch(text) and (raised or re.search("note|fn", " ".join(map(str, element.values()))))
    )


def _block_context(element: Element, context: _Context) -> _Context:
    tag = str(element.tag)
    role, level = context.role, context.level
    # A box's background colour is design, not a marker pen.
    look = {**context.look, Style.HIGHLIGHT: False, RAISED: False}
    if re.fullmatch("h[1-6]", tag):
        role, level = Role.HEADING, int(tag[1])
    elif tag in ("figcaption", "caption"):
        role = Role.CAPTION
    elif tag == "pre" and element.find("code") is not None:
        role = Role.TABLE
    elif role in (Role.BODY, Role.LIST_ITEM):
        role = (_hinted_role(element) if element.keys() else None) or (
            Role.LIST_ITEM if tag == "li" else role
        )
    elif role is Role.HEADING and tag == "p":
        role, level = Role.BODY, 0  # The heading was never closed.
    preformatted = context.preformatted or tag == "pre"
    return replace(context, element=element, role=role, level=level, look=look, preformatted=preformatted)


def _hinted_role(element: Element) -> Role | None:
    hints = " ".join(element.get(name, "") for name in ("class", "id", "role", "epub:type"))
    if element.tag in ("html", "body", "main", "article") or re.search(r"\b(?:has|with|no)-", hints):
        return None
    role = next((role for pattern, role in _ROLE_HINTS if pattern.search(hints)), None)
    # A wrapper's class may only say that there are captions or notes somewhere within it.
    if role is Role.CAPTION and sum(map(len, element.itertext())) > _LONGEST_CAPTION:
        return None
    return role if role and element.find(".//h1") is None else None
