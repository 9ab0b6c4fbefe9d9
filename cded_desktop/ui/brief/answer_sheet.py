"""The answer sheet for an opponent's claim, to read, copy, export or add to the brief."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from cded_desktop.domain.case import Entry
from cded_desktop.ui.brief.entry_rows import EntryRows
from cded_desktop.ui.brief.export_actions import copy_entries, export
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import STRETCH, action, button, button_for, column, framed, label, row
from cded_desktop.ui.widgets.row_list import RowList


class AnswerSheet(QDialog):
    """A dialog that shows an answer sheet. Accepting it adds the sheet to the brief."""

    def __init__(
        self, workspace: Workspace, parent: QWidget, entries: Sequence[Entry], rows: EntryRows
    ) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Answer sheet")
        self.resize(720, 600)
        self.list = RowList("Answer sheet")
        self.list.set_rows(list(rows.previewed(entries)))
        self.copy = action(self, "Copy", lambda: self._copy(workspace, entries), "Ctrl+Shift+C")
        self.export = action(self, "Export…", lambda: export(workspace, self, entries), "Ctrl+E")
        self.add = action(self, "Add to Brief", self.accept, "Ctrl+Return")
        self._state = label(rows.totals(entries), "muted")
        buttons = (
            button_for(self.copy),
            button_for(self.export),
            button("Close", self.reject),
            button_for(self.add, "primary"),
        )
        for each in buttons:
            each.setAutoDefault(False)
        foot = framed(row(self._state, STRETCH, *buttons, margins=(14, 8, 12, 8)), "footer")
        self.setLayout(column(self.list, foot, margins=(0, 8, 0, 0)))
        self.list.pressed_row.connect(
            lambda pressed: workspace.go_to(pressed.value.cut.body) if pressed.value.cut else None
        )

    def _copy(self, workspace: Workspace, entries: Sequence[Entry]) -> None:
        copy_entries(workspace, entries)
        self._state.setText("Copied, with its styles")
