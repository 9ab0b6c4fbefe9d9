"""Asks which analytics stay in the copy to send, above what there is to check in its cards."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from cded_desktop.briefs.speeches.script import is_analytic
from cded_desktop.domain.case import Speech
from cded_desktop.ui.brief.export_actions import ReviewDialog
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import column, framed, label

_ADVICE = "Analytics are left out. Tick any that your opponents must have, such as a plan text or its planks."
_State = Qt.CheckState
_MOST_HEIGHT = 190
_MOST_SHOWN = 200


class SendingDialog(ReviewDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, speech: Speech) -> None:
        self.analytics = QListWidget()
        self.analytics.setAccessibleName("Analytics to send")
        self.analytics.setWordWrap(True)
        self.analytics.setMaximumHeight(_MOST_HEIGHT)
        self._items: dict[str, QListWidgetItem] = {}
        for entry in speech.entries:
            if is_analytic(workspace.case, entry):
                body = (
                    f" [No cite] {workspace.case.text_at(entry.cut.body)[:_MOST_SHOWN]}" if entry.cut else ""
                )
                item = self._items[entry.id] = QListWidgetItem(entry.text + body, self.analytics)
                item.setCheckState(_State.Checked if entry.disclosed else _State.Unchecked)
        self.analytics.setCurrentRow(0)
        choice = framed(column(label(_ADVICE, wrap=True), self.analytics))
        super().__init__(parent, workspace, speech.entries, {})
        self.layout().insertWidget(0, choice)  # type: ignore[union-attr]
        self.analytics.setFocus()
        self.setWindowTitle("Copy to send")

    @property
    def ticked(self) -> set[str]:
        return {key for key, item in self._items.items() if item.checkState() is _State.Checked}
