"""What the pages of the Study window have in common."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFrame, QLayout, QWidget

from cded_desktop.domain.findings import Place
from cded_desktop.ui.controllers.workspace import PassageKey, Workspace
from cded_desktop.ui.widgets.controls import framed, row

_SETTLE_MS = 150


@dataclass(frozen=True, slots=True)
class Destination:
    """Something to show in the main window."""

    place: Place | None = None
    claim_id: str | None = None
    passage: PassageKey | None = None
    opponent_id: str | None = None
    entry_id: str | None = None
    notes: bool = False
    case_id: str | None = None
    """None stands for the open case."""


class StudyPage(QWidget):
    """The base of the Study pages. It refreshes only while visible, so a hidden page costs nothing."""

    left_for = Signal(object)
    """Carries a `Destination`."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self.refresh)
        workspace.changed.connect(self._case_changed)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        super().showEvent(event)

    def _case_changed(self) -> None:
        if self.isVisible() and not self._settling.isActive():
            self._settling.start()


def bar(*parts: QWidget | QLayout | None, look: str = "bar") -> QFrame:
    return framed(row(*parts, margins=(14, 8, 14, 8), gap=10), look)


def offer(choice: QComboBox, options: Iterable[tuple[str, object]]) -> None:
    """Refills a list of (name, key) quietly, and keeps its choice if that is still on offer."""
    wanted, chosen = list(options), choice.currentData()
    if wanted != [(choice.itemText(at), choice.itemData(at)) for at in range(choice.count())]:
        choice.blockSignals(True)
        choice.clear()
        for name, key in wanted:
            choice.addItem(name, key)
        choice.setCurrentIndex(max(choice.findData(chosen), 0))
        choice.blockSignals(False)


def wide_choice(name: str) -> QComboBox:
    """A combo box whose long entries never widen the window."""
    choice = QComboBox()
    choice.setAccessibleName(name)
    choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    choice.setMinimumContentsLength(60)
    return choice
