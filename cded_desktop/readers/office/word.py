"""Reads Word files as they would print with every tracked change accepted."""

import io
import posixpath
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import unquote

from cded_desktop.domain import doubts
from cded_desktop.domain.document import Role
from cded_desktop.readers import limits
from cded_desktop.readers.archive import Archive, Element, attribute, local_name
from cded_desktop.readers.blocks import Block, Draft, table_row
from cded_desktop.readers.office.embedded import blocks_in
from cded_desktop.readers.office.formatting import properties_in
from cded_desktop.readers.office.runs import Runs, with_hidden_evidence, without_marks
from cded_desktop.readers.office.word_lists import WordLists
from cded_desktop.readers.office.word_runs import NOT_SHOWN, RunReader
from cded_desktop.readers.office.word_styles import WordStyles, format_of, outline_role, value_of
from cded_desktop.readers.text.characters import LOST
from cded_desktop.readers.text.line_breaks import unwrap

_UNITS = ("p", "tr", "altChunk")
_NOTES = ("footnotes", "endnotes")
_DEEPEST_EMBEDDING = 2


def main_part(archive: Archive) -> str | None:
    targets = (attribute(link, "Target") or "" for link in archive.tree("_rels/.rels"))
    names = (target.lstrip("/") for target in (*targets, "word/document.xml"))
    return next((name for name in names if name.startswith("word/document") and name in archive), None)


def read_word(archive: Archive, part: str, depth: int = 0) -> Draft:
    """The draft of a Word file. `depth` counts the Word files that this one is embedded in."""
    archive.check([part, *(_beside(part, name) for name in ("styles", *_NOTES))])
    return with_hidden_evidence(lambda keeps_hidden: _Reader(archive, part, depth, keeps_hidden).read())


def _beside(part: str, name: str) -> str:
    return posixpath.join(posixpath.dirname(part), f"{name}.xml")


def _units_in(parent: Element, names: tuple[str, ...] = _UNITS) -> Iterator[Element]:
    for child in parent:
        if local_name(child) in names:
            yield child
        elif local_name(child) not in NOT_SHOWN:
            yield from _units_in(child, names)


class _Reader:
    def __init__(self, archive: Archive, part: str, depth: int, keeps_hidden: bool) -> None:
        self._archive, self._part, self._depth, self._keeps_hidden = archive, part, depth, keeps_hidden
        self._styles = WordStyles(archive.tree(_beside(part, "styles")))
        self._lists = WordLists(archive.tree(_beside(part, "numbering")), self._styles)
        self._runs = RunReader(self._styles)
        fonts = archive.tree(_beside(part, "fontTable"))
        self._symbol_fonts = {attribute(font, "name") for font in fonts if value_of(font, "charset") == "02"}
        folder, name = posixpath.split(part)
        self._targets = {
            attribute(link, "Id"): posixpath.join("/", folder, unquote(attribute(link, "Target") or ""))
            for link in archive.tree(f"{folder}/_rels/{name}.rels")
        }
        self._embedded_bytes = self._embedded_words = 0

    def read(self) -> Draft:
        archive = self._archive
        blocks = unwrap(self._blocks(archive.outermost(self._part, [f"{{*}}{name}" for name in _UNITS])))
        for name in _NOTES:
            for note in archive.tree(_beside(self._part, name)):
                if (local_name(note), attribute(note, "id")) in self._runs.notes_called:
                    blocks += (block.as_role(Role.FOOTNOTE) for block in self._blocks(_units_in(note)))
        changed = self._runs.has_changes
        warnings = ("It has tracked changes, and is read as if all were accepted.",) if changed else ()
        return Draft(blocks, properties_in(archive.tree("docProps/core.xml"), "creator"), warnings=warnings)

    def _blocks(self, units: Iterable[Element]) -> list[Block]:
        blocks: list[Block] = []
        runs = Runs(self._keeps_hidden, self._symbol_fonts)
        for unit in units:
            if local_name(unit) == "p":
                blocks += self._paragraph(unit, runs)
            elif local_name(unit) == "altChunk":
                blocks += self._embedded(unit) or [Block(LOST).doubted(doubts.EMBEDDED)]
            elif unit.find("{*}trPr/{*}del") is None:
                blocks += table_row([self._blocks(_units_in(cell)) for cell in _units_in(unit, ("tc",))])
        return blocks + runs.finish()

    def _paragraph(self, paragraph: Element, runs: Runs) -> list[Block]:
        properties = paragraph.find("{*}pPr")
        role, level = self._role(properties)
        look = self._styles.look(value_of(properties, "pStyle"))
        boxes = self._runs.read(
            paragraph, without_marks(look) if role in (Role.HEADING, Role.TAG) else look, runs
        )
        boxed = [block for box in boxes for block in self._blocks(_units_in(box))]
        if attribute(self._styles.setting(properties, "{*}framePr"), "dropCap") in ("drop", "margin"):
            runs.set_on_line()
            return boxed
        end = paragraph.find("{*}pPr/{*}rPr")
        if end is not None and (end.find("{*}del") is not None or runs.hides(format_of(end))):
            return boxed  # The paragraph's end is not there, so the next one continues it.
        return runs.finish(role, level, self._lists.next_label(properties)) + boxed

    def _role(self, properties: Element | None) -> tuple[Role, int]:
        styled = self._styles.role(value_of(properties, "pStyle")) or (Role.BODY, 0)
        role, level = outline_role(properties) or styled
        if role is Role.BODY or styled[0] is Role.TAG:
            role, level = styled
        return (Role.LIST_ITEM, 0) if role is Role.BODY and self._lists.list_of(properties) else (role, level)

    def _embedded(self, chunk: Element) -> Sequence[Block]:
        """The blocks of an embedded file, which Word shows in place. Empty if it cannot be read."""
        name = posixpath.normpath(self._targets.get(attribute(chunk, "id"), "/")).lstrip("/")
        if name not in self._archive:
            return []
        self._archive.check([name])
        data = self._archive.read(name)
        # One part can be called for any number of times.
        self._embedded_bytes += len(data)
        limits.check_bytes(self._embedded_bytes, unpacked=True)
        blocks = self._embedded_word(data) if data.startswith(b"PK\3\4") else blocks_in(data, name)
        self._embedded_words += sum(limits.count_words(block.text) for block in blocks)
        limits.check_words(self._embedded_words)
        return blocks

    def _embedded_word(self, data: bytes) -> Sequence[Block]:
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as zipped:
                part = main_part(archive := Archive(zipped))
                is_readable = self._depth < _DEEPEST_EMBEDDING
                return read_word(archive, part, self._depth + 1).blocks if part and is_readable else []
        except Archive.FAULTS:
            return []
