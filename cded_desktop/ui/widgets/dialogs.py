"""Dialogs for forms, text, passwords, choices and file names."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QLayout,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from cded_desktop.storage.file_names import file_stem
from cded_desktop.ui.widgets.controls import action, column, is_enter, label, row

_SAVED_IN = "saved-in"
_MOST_LINES = 12


class SentenceBox(QPlainTextEdit):
    """A box that grows with its text. Enter is left to its owner; Shift+Enter starts a line."""

    def __init__(self, text: str = "", lines: int = 3) -> None:
        super().__init__(text)
        self.setTabChangesFocus(True)
        self._fewest_lines = lines
        self._fit()
        self.textChanged.connect(self._fit)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        document = self.document()
        for number in range(min(document.blockCount(), _MOST_LINES)):
            # Qt counts a paragraph as one line until it has been measured.
            self.blockBoundingRect(document.findBlockByNumber(number))
        lines, bar = max(document.lineCount(), self._fewest_lines), Qt.ScrollBarPolicy
        self.setFixedHeight(min(lines, _MOST_LINES) * (self.fontMetrics().lineSpacing() + 1) + 20)
        # A bar that came and went while the box grew would wrap the text anew, and hide its last line.
        policy = bar.ScrollBarAsNeeded if lines > _MOST_LINES else bar.ScrollBarAlwaysOff
        self.setVerticalScrollBarPolicy(policy)


class FormDialog(QDialog):
    """Named fields under a line of explanation. A subclass can refuse what was typed through `objection`."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        explanation: str,
        fields: Mapping[str, QWidget],
        confirm: str,
        beside: QLayout | None = None,
    ) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setMinimumWidth(820 if beside else 520)
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name, field in fields.items():
            field.setAccessibleName(name or title)
            if name:
                form.addRow(name, field)
            else:
                form.addRow(field)
        self.complaint = label("", "warning", wrap=True)
        self.complaint.hide()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(confirm, QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        action(self, confirm, self.accept, "Ctrl+Return")
        parts = (
            label(explanation, "muted", wrap=True),
            row(form, beside, gap=16) if beside else form,
            self.complaint,
            buttons,
        )
        self.setLayout(column(*parts, margins=(18, 16, 18, 16), gap=12))
        next(iter(fields.values())).setFocus()

    def objection(self) -> str:
        return ""

    def accept(self) -> None:
        if objection := self.objection():
            self.complaint.setText(objection)
            self.complaint.show()
        else:
            super().accept()

    def ask(self) -> bool:
        """Runs the dialog; True if accepted. Its fields can be read until the event loop resumes."""
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted


def ask_text(
    parent: QWidget, title: str, explanation: str, text: str = "", confirm: str = "OK"
) -> str | None:
    """Asks for a sentence. Returns None when cancelled or left empty."""
    box = SentenceBox(text)
    accepted = FormDialog(parent, title, explanation, {"": box}, confirm).ask()
    return (box.toPlainText().strip() or None) if accepted else None


def ask_password(parent: QWidget, explanation: str) -> str | None:
    field = QLineEdit()
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field.text() if FormDialog(parent, "Password", explanation, {"": field}, "Open").ask() else None


def choose(
    parent: QWidget | None, message: str, choices: Sequence[str], refusal: str = "Cancel"
) -> str | None:
    """Asks for one of `choices`. Returns None for the refusal, which Enter and Escape give."""
    box = QMessageBox(parent)
    box.setWindowTitle("CDED")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(message)
    buttons = {choice: box.addButton(choice, QMessageBox.ButtonRole.ActionRole) for choice in choices}
    box.setDefaultButton(box.addButton(refusal, QMessageBox.ButtonRole.RejectRole))
    box.exec()
    box.deleteLater()
    return next((choice for choice, pressed in buttons.items() if box.clickedButton() is pressed), None)


def confirm(parent: QWidget, message: str, deed: str) -> bool:
    return choose(parent, message, [deed]) is not None


def documents_folder() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)


def choose_file_to_save(parent: QWidget, title: str, name: str, kinds: Mapping[str, str]) -> Path | None:
    """Asks where to save. `kinds` maps endings to names, and the chosen ending is added if missing."""
    endings = {f"{kind} (*{ending})": ending for ending, kind in kinds.items()}
    folder = parent.window().property(_SAVED_IN) or documents_folder()
    suggested = Path(folder, file_stem(name) + next(iter(kinds)))
    chosen, kind = QFileDialog.getSaveFileName(parent, title, str(suggested), ";;".join(endings))
    if not chosen:
        return None
    parent.window().setProperty(_SAVED_IN, str(Path(chosen).parent))
    if Path(chosen).suffix.lower() in kinds:
        return Path(chosen)
    path = Path(chosen + endings.get(kind, next(iter(kinds))))
    # The file dialog asked about the name without its ending.
    if path.exists() and not confirm(parent, f"{path.name} already exists.", "Replace it"):
        return None
    return path
