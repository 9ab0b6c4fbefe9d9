"""The Opponent tab: one claim of theirs, or the audit of their cards."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from cded_desktop.cases import opponents
from cded_desktop.cases.edits import one_line
from cded_desktop.domain.findings import Place
from cded_desktop.ui.audit.audit_panel import AuditPanel
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.opponent.said_view import SaidView


class OpponentPanel(QTabWidget):
    wanted = Signal()
    """Asks the window to bring this tab forward."""

    def __init__(self, workspace: Workspace, *_: object) -> None:
        super().__init__()
        self._workspace = workspace
        self.said = SaidView(workspace)
        self.audit = AuditPanel(workspace)
        self.box, self.list, self.ask, self.model = (
            self.said.box,
            self.said.list,
            self.said.ask,
            self.said.model,
        )
        self.setAccessibleName("Ways to answer the opponent")
        self.addTab(self.said, "They said")
        self.addTab(self.audit, "Their cards")
        self.entries = [*self.said.entries, None, *self.audit.entries]
        self.setFocusProxy(self.said)
        self.currentChanged.connect(lambda: self.setFocusProxy(self.currentWidget()))
        self.audit.tag_entered.connect(self._open_tag)
        workspace.opponent_opened.connect(partial(self.show_view, self.said))

    def show_view(self, view: QWidget) -> None:
        self.setCurrentWidget(view)

    def _open_tag(self, place: Place) -> None:
        case = self._workspace.case
        self.show_view(self.said)
        self.said.ask(one_line(case.text_at(place)), opponents.context_of(case, place))
