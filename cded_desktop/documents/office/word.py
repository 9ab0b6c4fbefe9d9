"""Word files, read as they would print with every tracked change accepted."""

import posixpath
from collections.abc import Iterable, Iterator

from cded_desktop.documents.archive import Archive, Element, attribute, local_name
from cded_desktop.documents.blocks import Block, BlockWriter, Draft, table_row
from cded_desktop.documents.characters import LOST
from cded_desktop.documents.model import Role
from cded_desktop.documents.office.looks import HIDDEN, RAISED, Look, properties_in, styles_in
from cded_desktop.documents.office.word_styles import WordStyles, look_of, outline_role, value_of
from cded_desktop.documents.wrapping import unwrap

_UNITS = ("{*}p", "{*}tr")
# A fallback repeats the content of the choice beside it.
_NOT_SHOWN = ("del", "moveFrom", "Fallback", "pPr", "rPr", "rt", "sdtPr")
_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-"}
# Written out on one line, the parts of an equation must not run together: 1 over 2 is not 12.
_AROUND = {"f": (" ", ""), "rad": ("√(", ")")}
_SYMBOLS = {"F0B7": "•", "F0E0": "→", "F0E8": "→", "F0AE": "→", "F0DF": "←", "F0B0": "°", "F0B1": "±"}


def main_part(archive: Archive) -> str | None:
    targets = (attribute(link, "Target") or "" for link in archive.tree("_rels/.rels"))
    names = (target.lstrip("/") for target in (*targets, "word/document.xml"))
    return next((name for name in names if name.startswith("word/document") and name in archive), None)


def read_word(archive: Archive, part: str) -> Draft:
    styles, *notes = (
        posixpath.join(posixpath.dirname(part), f"{name}.xml") for name in ("styles", "footnotes", "endnotes")
    )
    archive.check([part, styles, *notes])
    reader = _Reader(WordStyles(archive.tree(styles)))
    blocks = unwrap(reader.blocks(archive.outermost(part, _UNITS)))
    for name in notes:
        for note in archive.tree(name):
            if (local_name(note), attribute(note, "id")) in reader.notes_called:
                blocks += (block.as_role(Role.FOOTNOTE) for block in reader.blocks(_units_in(note)))
    warnings = ("It has tracked changes, and is read as if all were accepted.",) if reader.has_changes else ()
    return Draft(blocks, properties_in(archive.tree("docProps/core.xml"), "creator"), warnings=warnings)


def _units_in(parent: Element, names: tuple[str, ...] = ("p", "tr")) -> Iterator[Element]:
    for child in parent:
        if local_name(child) in names:
            yield child
        elif local_name(child) not in _NOT_SHOWN:
            yield from _units_in(child, names)


class _Reader:
    def __init__(self, styles: WordStyles) -> None:
        self._styles = styles
        self.notes_called: set[tuple[str, str | None]] = set()
        self.has_changes = False

    def blocks(self, units: Iterable[Element]) -> list[Block]:
        blocks: list[Block] = []
        writer = BlockWriter()
        for unit in units:
            if local_name(unit) == "p":
                blocks += self._paragraph(unit, writer)
            elif unit.find("{*}trPr/{*}del") is None:
                blocks += table_row([self.blocks(_units_in(cell)) for cell in _units_in(unit, ("tc",))])
        return blocks + writer.finish()

    def _paragraph(self, paragraph: Element, writer: BlockWriter) -> list[Block]:
        properties = paragraph.find("{*}pPr")
        style = value_of(properties, "pStyle")
        role, level = outline_role(properties) or (Role.BODY, 0)
        if role is Role.BODY or self._styles.role(style) == (Role.TAG, 0):
            role, level = self._styles.role(style) or (Role.BODY, 0)
        if role is Role.BODY and value_of(paragraph.find("{*}pPr/{*}numPr"), "numId") not in (None, "0"):
            role = Role.LIST_ITEM
        boxes: list[Block] = []
        # A heading's look comes with its role, and is not a mark.
        self._write(
            paragraph, {} if role in (Role.HEADING, Role.TAG) else self._styles.look(style), writer, boxes
        )
        if paragraph.find("{*}pPr/{*}rPr/{*}del") is not None:
            return boxes  # The paragraph's end was deleted, so the next one continues it.
        return writer.finish(role, level) + boxes

    def _write(self, parent: Element, look: Look, writer: BlockWriter, boxes: list[Block]) -> None:
        for child in parent:
            name = local_name(child)
            self.has_changes |= name in ("ins", "del", "moveFrom")
            if name == "r":
                properties = next(child.iterchildren("{*}rPr"), None)
                own = {**look, **self._styles.look(value_of(properties, "rStyle")), **look_of(properties)}
                if not own.get(HIDDEN):
                    self._write(child, own, writer, boxes)
            elif name in ("br", "cr"):
                writer.break_line()
            elif name in ("footnoteReference", "endnoteReference"):
                self.notes_called.add((name.removesuffix("Reference"), attribute(child, "id")))
            elif name == "txbxContent":
                boxes += self.blocks(_units_in(child))
            elif text := _text_of(child, name):
                writer.write(text, styles_in(look), raised=look.get(RAISED, False))
            elif name == "sup":
                self._write(child, {**look, RAISED: True}, writer, boxes)
            elif marks := _marks_around(child, name):
                writer.write(marks[0], styles_in(look))
                self._write(child, look, writer, boxes)
                writer.write(marks[1], styles_in(look))
            elif name not in _NOT_SHOWN:
                self._write(child, look, writer, boxes)


def _marks_around(element: Element, name: str) -> tuple[str, str] | None:
    """The signs that Word draws for a part of an equation, and does not store as text."""
    if name == "d":
        opening, closing = (value_of(element.find("{*}dPr"), end) for end in ("begChr", "endChr"))
        return "(" if opening is None else opening, ")" if closing is None else closing
    if name in ("num", "den"):
        is_simple = "".join(map(str, element.itertext())).strip().replace(".", "").isalnum()
        return "/" * (name == "den") + "(" * (not is_simple), ")" * (not is_simple)
    return _AROUND.get(name)


def _text_of(element: Element, name: str) -> str | None:
    if name == "t":
        return element.text
    if name == "sym":
        return _SYMBOLS.get((attribute(element, "char") or "").upper(), LOST)
    return _CHARACTERS.get(name)
