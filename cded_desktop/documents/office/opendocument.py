"""OpenDocument text, as LibreOffice and Google Docs save it."""

from collections.abc import Iterable

from cded_desktop.documents.archive import Archive, Element, attribute, local_name
from cded_desktop.documents.blocks import Block, BlockWriter, Draft, table_row
from cded_desktop.documents.errors import UnreadableError
from cded_desktop.documents.model import Role, Style
from cded_desktop.documents.office.looks import (
    HIDDEN,
    RAISED,
    Look,
    is_highlight,
    properties_in,
    role_named,
    styles_in,
)
from cded_desktop.documents.wrapping import unwrap

_NOT_SHOWN = ("tracked-changes", "annotation", "title", "desc", "binary-data", "ruby-text", "note-citation")


def read_opendocument(archive: Archive) -> Draft:
    if archive.tree("META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
        raise UnreadableError("it is locked with a password. Save a copy without one, and open that.")
    archive.check(["content.xml", "styles.xml"])
    content = archive.tree("content.xml")
    reader = _Reader([*archive.tree("styles.xml").iter("{*}style"), *content.iter("{*}style")])
    blocks = unwrap(reader.blocks(content.iterfind("{*}body/{*}text")))
    return Draft(blocks + reader.notes, properties_in(archive.tree("meta.xml"), "initial-creator"))


class _Reader:
    def __init__(self, styles: Iterable[Element]) -> None:
        self._styles = {attribute(style, "name"): style for style in styles}
        self.notes: list[Block] = []

    def blocks(self, elements: Iterable[Element], role: Role = Role.BODY) -> list[Block]:
        blocks: list[Block] = []
        for element in elements:
            name = local_name(element)
            if name in ("p", "h"):
                blocks += self._paragraph(element, role)
            elif name == "table-row":
                blocks += table_row([self.blocks(cell) for cell in element])
            elif name not in _NOT_SHOWN:
                blocks += self.blocks(element, Role.LIST_ITEM if name == "list-item" else role)
        return blocks

    def _paragraph(self, paragraph: Element, role: Role) -> list[Block]:
        named = (role_named(attribute(style, "name") or "") for style in self._lineage(paragraph))
        role, level = next(filter(None, named), (role, 0))
        if local_name(paragraph) == "h" and role is not Role.TAG:
            depth = attribute(paragraph, "outline-level") or ""
            role, level = Role.HEADING, int(depth) if depth.isdecimal() else level or 1
        writer = BlockWriter()
        boxes: list[Block] = []
        self._write(
            paragraph, {} if role in (Role.HEADING, Role.TAG) else self._look(paragraph), writer, boxes
        )
        return writer.finish(role, level) + boxes

    def _write(self, parent: Element, look: Look, writer: BlockWriter, boxes: list[Block]) -> None:
        def write(text: str | None) -> None:
            if text and not look.get(HIDDEN):
                writer.write(text, styles_in(look), raised=look.get(RAISED, False))

        write(parent.text)
        for child in parent:
            name = local_name(child)
            if name in ("s", "tab"):
                write(" ")
            elif name == "line-break":
                writer.break_line()
            elif name == "note":
                self.notes += (block.as_role(Role.FOOTNOTE) for block in self.blocks(child))
            elif name in ("frame", "custom-shape", "g"):
                boxes += self.blocks(child)
            elif name and name not in _NOT_SHOWN:
                self._write(child, look if name == "a" else {**look, **self._look(child)}, writer, boxes)
            write(child.tail)

    def _look(self, element: Element) -> Look:
        look: dict[str, bool] = {}
        for style in reversed(self._lineage(element)):
            if not (attribute(style, "name") or "").startswith("Internet"):
                look |= _look_of(style.find("{*}text-properties"))
        return look

    def _lineage(self, element: Element) -> list[Element]:
        lineage: list[Element] = []
        name = attribute(element, "style-name")
        while name and (style := self._styles.get(name)) is not None and style not in lineage:
            lineage.append(style)
            name = attribute(style, "parent-style-name")
        return lineage


def _look_of(properties: Element | None) -> Look:
    look: dict[str, bool] = {}
    if weight := attribute(properties, "font-weight"):
        look[Style.BOLD] = weight in ("bold", "600", "700", "800", "900")
    if slant := attribute(properties, "font-style"):
        look[Style.ITALIC] = slant != "normal"
    if line := attribute(properties, "text-underline-style"):
        look[Style.UNDERLINE] = line != "none"
    if colour := attribute(properties, "background-color"):
        look[Style.HIGHLIGHT] = is_highlight(colour)
    if position := attribute(properties, "text-position"):
        look[RAISED] = not position.startswith(("sub", "-", "0"))
    if display := attribute(properties, "display"):
        look[HIDDEN] = display == "none"
    return look
