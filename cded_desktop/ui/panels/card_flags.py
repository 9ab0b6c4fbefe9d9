"""Has each card in an opponent's file checked against its tag."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from cded_desktop.documents.model import Document
from cded_desktop.findings import Place
from cded_desktop.ui.worker import Urgency
from cded_desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from cded_desktop.cases.tag_check import Flag, TagCheck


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
                self._workspace.run(_checks(document), self._take, urgency=Urgency.BACKGROUND)

    def _take(self, check: "TagCheck") -> None:
        if check.flags:
            self.by_tag[check.tag] = check.flags
            self.changed.emit()


def _checks(document: Document) -> Iterator["TagCheck"]:
    from cded_desktop.cases.tag_check import check_cards

    yield from check_cards(document)
