"""Has each card in an opponent's file checked against its tag."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cded_desktop.domain.card_flags import Flag, TagCheck
from cded_desktop.domain.findings import Place
from cded_desktop.engine import calls
from cded_desktop.engine.errors import EngineStoppedError
from cded_desktop.engine.jobs import audit
from cded_desktop.ui.controllers.worker import Urgency
from cded_desktop.ui.controllers.workspace import Workspace


class CardFlags(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.by_tag: dict[Place, tuple[Flag, ...]] = {}
        self._workspace = workspace
        self._started: set[tuple[str, str]] = set()
        workspace.changed.connect(self._check)
        workspace.round_mode_changed.connect(self._check)

    def _check(self) -> None:
        case = self._workspace.case
        self._started = {started for started in self._started if started[0] == case.id}
        for key in () if self._workspace.round_mode else case.theirs:
            document = case.held[key].document
            # Until the analysis has read a file, checking it would be one long step that nothing can pass.
            if document.cards and (case.id, key) not in self._started and case.outline_of(key):
                self._started.add((case.id, key))
                checks = calls.steps(audit.check_cards, document)
                failed = partial(self._failed, (case.id, key))
                self._workspace.run(checks, self._take, on_error=failed, urgency=Urgency.BACKGROUND)

    def _failed(self, started: tuple[str, str], error: Exception) -> None:
        """An unchecked file would look clean, so it is tried again at the next change."""
        if isinstance(error, EngineStoppedError):
            self._started.discard(started)
        self._workspace.report_failure(error)

    def _take(self, check: TagCheck) -> None:
        if check.flags:
            self.by_tag[check.tag] = check.flags
            self.changed.emit()
