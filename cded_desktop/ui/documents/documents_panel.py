"""The case's documents, and the outline of the one in the reading pane."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTabWidget

from cded_desktop.cases import edits
from cded_desktop.cases.history import Touched
from cded_desktop.domain.case import CaseDocument
from cded_desktop.domain.document import Document, Role
from cded_desktop.domain.findings import Place
from cded_desktop.ui.controllers.importer import Importer
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.documents.source_dialog import edit_source
from cded_desktop.ui.widgets.controls import action, counted, fill_menu
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Chip, Row, Voice, Words, remark
from cded_desktop.ui.widgets.terms import title_of

_WEB_PAGES = (".html", ".htm", ".xhtml", ".mhtml", ".mht")
_INDENT = 10


class DocumentsPanel(QTabWidget):
    def __init__(self, workspace: Workspace, importer: Importer) -> None:
        super().__init__()
        self._workspace = workspace
        self._outlined: str | None = None
        self.list, self.outline = RowList("Documents"), RowList("Outline of the document")
        self.addTab(self.list, "Documents")
        self.addTab(self.outline, "Outline")
        self.edit_source = action(self, "Source &Details…", partial(edit_source, workspace, self), "Ctrl+I")
        self.theirs = action(self.list, "&Opponent’s Document", self._toggle_theirs, "T", local=True)
        self.theirs.setCheckable(True)
        self.whole_page = action(
            self,
            "&Whole Page or Article Only",
            lambda: importer.toggle_whole_page(workspace.document_key or ""),
        )
        self.remove = action(self.list, "&Remove from Case", self._remove, "Del", "Backspace", local=True)
        self.entries: list[QAction | None] = [
            self.edit_source,
            self.theirs,
            self.whole_page,
            None,
            self.remove,
        ]
        fill_menu(self.list.menu, self.entries)
        self.list.chosen.connect(lambda chosen: workspace.show_document(chosen.key))
        for signal in (self.outline.chosen, self.outline.pressed_row):
            signal.connect(lambda chosen: workspace.go_to(chosen.key))
        self.currentChanged.connect(self._follow)
        workspace.changed.connect(self._case_changed)
        workspace.selected.connect(self._follow)
        self._follow()

    def _case_changed(self, touched: Touched) -> None:
        if "documents" in touched:
            documents = self._workspace.case.documents
            self.list.set_rows([_row(item) for item in documents])
            self.setTabText(0, f"Documents  {len(documents)}")
            self._follow()

    def _follow(self) -> None:
        case, key = self._workspace.case, self._workspace.document_key
        item = case.held[key] if key and key in case.open_keys else None
        if not self.list.current or self.list.current.key != key:
            self.list.select(key)
        for entry in filter(None, self.entries):
            entry.setEnabled(item is not None)
        self.edit_source.setEnabled(key is not None)
        self.theirs.setChecked(bool(item and item.theirs))
        self.whole_page.setEnabled(bool(item and _is_web_page(item.document)))
        if self.currentWidget() is self.outline and key != self._outlined:
            self._outlined = key
            rows = list(_outline(case.held[key].document)) if key else []
            self.outline.set_rows(rows or [remark("This document has no headings.")])

    def _toggle_theirs(self) -> None:
        if key := self._workspace.document_key:
            self._workspace.apply(edits.set_theirs(key, key not in self._workspace.case.theirs))

    def _remove(self) -> None:
        if key := self._workspace.document_key:
            following = self.list.neighbour()
            self._workspace.apply(edits.remove_document(key))
            self._workspace.show_document(following.value.key if following else None)
            self._workspace.announce(
                "Removed from the case. The file itself is untouched, and Undo brings it back."
            )


def _is_web_page(document: Document) -> bool:
    """Whether the document is a web page that can be read again. A shared case names no file to read."""
    return document.path is not None and (
        document.has_more or Path(document.path).suffix.lower() in _WEB_PAGES
    )


def _row(item: CaseDocument) -> Row:
    document = item.document
    chips = [Chip("THEIRS", "con")] * item.theirs
    if cards := sum(card.cite is not None for card in document.cards):
        chips.append(Chip(counted(cards, "card"), filled=False))
    if document.warnings:
        chips.append(Chip("check the text", "warning"))
    tip = f"{title_of(item)}\n{document.path or document.name}"
    return Row(item.key, (Words(title_of(item), most_lines=1), tuple(chips)), tip=tip, value=item)


def _outline(document: Document) -> Iterator[Row]:
    levels = sorted({paragraph.level for paragraph in document.paragraphs if paragraph.role is Role.HEADING})
    depth = 0
    for paragraph in document.paragraphs:
        key = Place(document.key, paragraph.span)
        if paragraph.role is Role.HEADING:
            depth = levels.index(paragraph.level) + 1
            words = Words(paragraph.span.of(document.text), Voice.STRONG, most_lines=2)
            yield Row(key, (words,), indent=_INDENT * (depth - 1))
        elif paragraph.role is Role.TAG:
            yield Row(key, (Words(paragraph.span.of(document.text), most_lines=2),), indent=_INDENT * depth)
