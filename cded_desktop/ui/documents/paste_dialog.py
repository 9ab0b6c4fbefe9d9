"""Takes pasted text as a document."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from cded_desktop.ui.widgets.clipboard import html_of
from cded_desktop.ui.widgets.dialogs import FormDialog


class PasteBox(QPlainTextEdit):
    """A plain text box that keeps the clipboard's own text and markup until the user changes a word."""

    def __init__(self) -> None:
        super().__init__()
        self._pasted: tuple[str, str | None] | None = None
        self.setTabChangesFocus(True)
        self.setMinimumHeight(240)
        self.textChanged.connect(self._forget)

    @property
    def contents(self) -> tuple[str, str | None]:
        # toPlainText would turn no-break spaces into plain ones.
        return self._pasted or (self.document().toRawText().replace("\u2029", "\n"), None)

    def insertFromMimeData(self, source: QMimeData) -> None:
        cursor = self.textCursor()
        replaces_all = cursor.selectionEnd() - cursor.selectionStart() == self.document().characterCount() - 1
        self.insertPlainText(source.text())
        if replaces_all:
            self._pasted = (source.text(), html_of(source))

    def _forget(self) -> None:
        self._pasted = None


class PasteDialog(FormDialog):
    def __init__(self, parent: QWidget) -> None:
        self.box, self.name, self.theirs = (
            PasteBox(),
            QLineEdit("Pasted text"),
            QCheckBox("It is the &opponent’s"),
        )
        explanation = "Headings, tags, underlining and highlighting from Word or Google Docs are kept."
        fields = {"&Text": self.box, "&Name": self.name, "&Whose": self.theirs}
        super().__init__(parent, "Paste text", explanation, fields, "Add to the case")
        self.setMinimumWidth(640)
        if clipboard := QGuiApplication.clipboard().mimeData():
            self.box.insertFromMimeData(clipboard)
            self.box.selectAll()

    def objection(self) -> str:
        return "" if self.box.contents[0].strip() else "There is no text yet. Paste or type some."
