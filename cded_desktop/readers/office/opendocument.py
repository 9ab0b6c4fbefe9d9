"""Reads OpenDocument text, as LibreOffice and Google Docs save it."""

import posixpath
from collections.abc import Iterable
from dataclasses import dataclass, replace

from cded_desktop.domain import doubts
from cded_desktop.domain.document import Role
from cded_desktop.readers.archive import Archive, Element, attribute, local_name, texts
from cded_desktop.readers.blocks import Block, Draft, table_row
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.office.formatting import HIDDEN, properties_in
from cded_desktop.readers.office.list_numbers import Counter, Label, whole_number
from cded_desktop.readers.office.opendocument_styles import OpenStyles
from cded_desktop.readers.office.runs import DOUBT, Format, Runs, with_hidden_evidence, without_marks
from cded_desktop.readers.text.line_breaks import unwrap

_NOT_SHOWN = (
    "tracked-changes", "annotation", "title", "desc", "binary-data", "ruby-text", "note-citation", "number",
)  # fmt: skip
_IN_LINK = "in link"
_DEEPEST = 9


def read_opendocument(archive: Archive) -> Draft:
    if archive.tree("META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
        raise UnreadableError("it is locked with a password. Save a copy without one, and open that.")
    archive.check(["content.xml", "styles.xml"])
    content = archive.tree("content.xml")
    styles = OpenStyles([archive.tree("styles.xml"), content])

    def read(keeps_hidden: bool) -> Draft:
        reader = _Reader(archive, styles, keeps_hidden)
        blocks = unwrap(reader.blocks(content.iterfind("{*}body/{*}text")))
        return Draft(blocks + reader.notes, properties_in(archive.tree("meta.xml"), "initial-creator"))

    return with_hidden_evidence(read)


@dataclass(frozen=True)
class _Place:
    """A paragraph's context: the list that it is in, and whether its section is hidden."""

    counter: Counter | None = None
    list_style: str | None = None
    depth: int = -1
    hidden: bool = False


_OUTSIDE = _Place()


class _Reader:
    def __init__(self, archive: Archive, styles: OpenStyles, keeps_hidden: bool) -> None:
        self._archive, self._styles, self._keeps_hidden = archive, styles, keeps_hidden
        self._outline = Counter()
        self._counters: dict[tuple[str, str | None], Counter] = {}
        self.notes: list[Block] = []

    def blocks(self, elements: Iterable[Element], place: _Place = _OUTSIDE) -> list[Block]:
        blocks: list[Block] = []
        for element in elements:
            name = local_name(element)
            if name in ("p", "h"):
                blocks += self._paragraph(element, place)
            elif name == "table-row":
                blocks += table_row([self.blocks(cell, _Place(hidden=place.hidden)) for cell in element])
            elif name in ("list", "numbered-paragraph"):
                blocks += self.blocks(element, self._within_list(element, place))
            elif name == "section" and attribute(element, "display") == "none":
                blocks += self.blocks(element, replace(place, hidden=True))
            elif name not in _NOT_SHOWN:
                blocks += self.blocks(element, place)
        return blocks

    def _within_list(self, element: Element, outer: _Place) -> _Place:
        style = attribute(element, "style-name") or outer.list_style
        counter = outer.counter
        if counter is None:
            earlier = attribute(element, "continue-list") or attribute(element, "list-id")
            goes_on = attribute(element, "continue-numbering") == "true"
            counter = (
                self._counters.get(("id", earlier) if earlier or not goes_on else ("style", style))
                or Counter()
            )
            self._counters["style", style] = self._counters[
                "id", attribute(element, "id") or earlier or ""
            ] = counter
        depth = whole_number(attribute(element, "level"), outer.depth + 2) - 1
        return _Place(counter, style, min(depth, _DEEPEST), outer.hidden)

    def _paragraph(self, paragraph: Element, place: _Place) -> list[Block]:
        role, level = self._styles.role(paragraph) or (Role.LIST_ITEM if place.counter else Role.BODY, 0)
        if local_name(paragraph) == "h" and role is not Role.TAG:
            role, level = (
                Role.HEADING,
                min(max(whole_number(attribute(paragraph, "outline-level"), level), 1), _DEEPEST),
            )
        look = self._styles.look(paragraph)
        if place.hidden or attribute(paragraph.find(".//{*}hidden-paragraph"), "is-hidden") == "true":
            look = {**look, HIDDEN: True}
        runs = Runs(self._keeps_hidden, self._styles.symbol_fonts)
        boxes: list[Block] = []
        self._write(paragraph, without_marks(look) if role in (Role.HEADING, Role.TAG) else look, runs, boxes)
        return runs.finish(role, level, self._label(paragraph, place, level)) + boxes

    def _label(self, paragraph: Element, place: _Place, level: int) -> Label | None:
        label, style = None, self._styles.list_style(paragraph)
        item = next(paragraph.iterancestors(), paragraph)
        if place.counter:
            is_first = next(paragraph.itersiblings("{*}p", "{*}h", "{*}list", preceding=True), None) is None
            if is_first and local_name(item) != "list-header":
                start = attribute(item, "start-value")
                levels = self._styles.lists.get(place.list_style or style, {})
                label = place.counter.next_label(
                    levels, place.depth, whole_number(start, 1) if start else None
                )
        elif (
            local_name(paragraph) == "h" and style != "" and attribute(paragraph, "is-list-header") != "true"
        ):
            label = self._outline.next_label(self._styles.outline, max(level - 1, 0))
        stored = paragraph.findtext("{*}number") or item.findtext("{*}number") or ""
        return label or ((stored, {}) if any(map(str.isalnum, stored)) and not place.list_style else None)

    def _write(self, parent: Element, look: Format, runs: Runs, boxes: list[Block]) -> None:
        runs.add(parent.text, look)
        for child in parent:
            name = local_name(child)
            if name in ("s", "tab"):
                runs.add(" ", look)
            elif name == "line-break":
                runs.break_line()
            elif name == "note":
                self.notes += (block.as_role(Role.FOOTNOTE) for block in self.blocks(child))
            elif name in ("frame", "custom-shape", "g"):
                self._add_object(child, look, runs)
                boxes += self.blocks(child)
            elif name == "a":
                self._write(child, {**look, _IN_LINK: True}, runs, boxes)
            elif name == "hidden-text":
                is_hidden = attribute(child, "is-hidden") == "true"
                runs.add(child.text or attribute(child, "string-value"), {**look, HIDDEN: is_hidden})
            elif name and name not in _NOT_SHOWN:
                self._write(
                    child, {**look, **self._styles.look(child, in_link=_IN_LINK in look)}, runs, boxes
                )
            runs.add(child.tail, look)

    def _add_object(self, frame: Element, look: Format, runs: Runs) -> None:
        """Adds an embedded object or picture to `runs`. A formula is given as its author typed it."""
        part = next(frame.iterchildren("{*}object", "{*}object-ole"), None)
        if part is None:
            if attribute(frame, "anchor-type") == "as-char" and frame.find("{*}image") is not None:
                runs.add_picture()
            return
        if folder := attribute(part, "href"):
            part = self._archive.tree(posixpath.normpath(f"{folder}/content.xml"))
        is_formula = next(part.iter("{*}math"), None) is not None
        if is_formula and (typed := texts(part, "annotation")):
            runs.add(typed[0], {**look, DOUBT: doubts.FORMULA})
        else:
            runs.add_unreadable(look, doubts.EMBEDDED)
