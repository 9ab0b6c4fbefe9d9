"""A window with a list of pages on the left, and the chosen one on the right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QEvent, QUrl
from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QTextBrowser, QWidget

from cded_desktop.paths import manual_dir
from cded_desktop.ui.help.manual_html import as_html, style_sheet
from cded_desktop.ui.widgets.controls import action, column, row
from cded_desktop.ui.widgets.theme import interface_font

_SIZE = (980, 660)
_LIST_WIDTH = 220


@dataclass(frozen=True)
class HelpPage:
    title: str
    markdown: Callable[[], str]
    file_name: str = ""
    """What links in other pages call it."""


def page_from(path: Path, title: str) -> HelpPage:
    return HelpPage(title, lambda: path.read_text(encoding="utf-8"), path.name)


class Browser(QDialog):
    """Not modal, so that the steps of a page can be followed beside it. It opens no web address."""

    def __init__(self, parent: QWidget, title: str, pages: Sequence[HelpPage]) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._pages, self._shown = pages, pages[0]
        self.contents = QListWidget()
        self.contents.setAccessibleName("Pages")
        self.contents.setProperty("look", "contents")
        # Rows are measured as they are added, and must have their padding by then.
        self.contents.ensurePolished()
        self.contents.addItems([page.title for page in pages])
        self.finder = QLineEdit(placeholderText="Find in this page")
        self.finder.setAccessibleName(self.finder.placeholderText())
        for part in (self.contents, self.finder):
            part.setMaximumWidth(_LIST_WIDTH)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName("Page")
        self.text.setProperty("look", "page")
        self.text.setFont(interface_font(1.1))
        self.text.document().setDocumentMargin(24)
        self.setLayout(row(column(self.contents, self.finder, margins=(8, 8, 8, 8)), self.text, gap=0))
        room = self.screen().availableSize()
        self.resize(min(_SIZE[0], room.width()), min(_SIZE[1], room.height()))

        self.contents.currentRowChanged.connect(self._row_chosen)
        self.text.anchorClicked.connect(self._follow)
        self.finder.returnPressed.connect(self._find_next)
        action(self, "Find", self.finder.setFocus, QKeySequence.StandardKey.Find)

    def open_at(self, title: str) -> None:
        self.contents.setCurrentRow([page.title for page in self._pages].index(title))
        self.show()
        self.raise_()
        self.activateWindow()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and hasattr(self, "text"):
            self._show(self._shown)
        super().changeEvent(event)

    def _row_chosen(self, at: int) -> None:
        if at >= 0:
            self._show(self._pages[at])

    def _show(self, page: HelpPage) -> None:
        self._shown = page
        self.text.document().setDefaultStyleSheet(style_sheet())
        self.text.setHtml(as_html(page.markdown()))

    def _follow(self, link: QUrl) -> None:
        if name := link.fileName():
            listed = [page.file_name for page in self._pages]
            self.contents.setCurrentRow(listed.index(name) if name in listed else -1)
            if name not in listed:
                self._show(page_from(manual_dir() / name, name))
        self.text.scrollToAnchor(link.fragment())

    def _find_next(self) -> None:
        if not self.text.find(self.finder.text()):
            self.text.moveCursor(QTextCursor.MoveOperation.Start)
            self.text.find(self.finder.text())
