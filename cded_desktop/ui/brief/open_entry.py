"""One entry of the brief, or the notes, with the whole tab to itself."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QStackedLayout, QWidget

from cded_desktop.cases import edits
from cded_desktop.domain.case import Entry
from cded_desktop.ui.brief.editor import EntryEditor
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import (
    STRETCH,
    action,
    button_for,
    column,
    framed,
    icon_button,
    label,
    row,
)


class OpenEntry(QWidget):
    closed = Signal()
    stepped = Signal(int)
    """Asks for the entry before (-1) or after (1)."""

    def __init__(self, workspace: Workspace, home: str = "brief") -> None:
        super().__init__()
        self._workspace = workspace
        self.editor = EntryEditor(workspace)
        self.notes = QPlainTextEdit(
            tabChangesFocus=True, placeholderText="Notes on this case. They are not part of the brief."
        )
        self.notes.setAccessibleName("Notes")
        self.position = label("", "muted")
        back = action(
            self, f"‹ {home.title()}", self.closed.emit, "Esc", local=True, tip=f"Back to the whole {home}"
        )
        self._steps = []
        for name, drawing, by in (("Previous entry", "up", -1), ("Next entry", "down", 1)):
            step = action(self, name, partial(self.stepped.emit, by), f"Ctrl+{drawing.title()}", local=True)
            self._steps.append(icon_button(drawing, name, step.trigger))
            self._steps[-1].setToolTip(step.toolTip())
        head = row(
            button_for(back, "link"), STRETCH, self.position, *self._steps, margins=(6, 6, 8, 0), gap=4
        )
        self._pages = QStackedLayout()
        self._pages.addWidget(framed(column(self.notes, margins=(9, 2, 9, 9))))
        self._pages.addWidget(self.editor)
        self.setLayout(column(head, self._pages, gap=4))
        self.editor.finished.connect(self.closed)
        self.notes.textChanged.connect(lambda: workspace.apply(edits.set_notes(self.notes.toPlainText())))

    def show_entry(self, entry: Entry | None) -> None:
        """Shows the entry or, given None, the notes."""
        case = self._workspace.case
        if self.notes.toPlainText() != case.notes:
            self.notes.blockSignals(True)
            self.notes.setPlainText(case.notes)
            self.notes.blockSignals(False)
        if entry:
            self.editor.show_entry(entry)
            alike = [other.id for other in case.entries_beside(entry.id) if other.kind is entry.kind]
            self.position.setText(f"{entry.kind.title()} {alike.index(entry.id) + 1} of {len(alike)}")
        else:
            self.editor.clear()
            self.position.setText("Notes")
        for step in self._steps:
            step.setVisible(entry is not None)
        self._pages.setCurrentIndex(int(entry is not None))
        self.setFocusProxy(self.editor if entry else self.notes)
