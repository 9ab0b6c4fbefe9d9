"""The top of the window: the case, its motion and the side that the user argues."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QMenu, QToolButton, QWidget

from cded_desktop.cases import edits
from cded_desktop.cases.history import Touched
from cded_desktop.domain.findings import Stance
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import caption, icon_button, row, tooltip
from cded_desktop.ui.widgets.theme import interface_font

_SIDES = {Stance.UNCLEAR: "Both sides", Stance.PRO: "We argue for", Stance.CON: "We argue against"}


class MotionBar(QFrame):
    def __init__(self, workspace: Workspace, cases: QMenu, round_mode: QAction, *timers: QWidget) -> None:
        super().__init__()
        self._workspace = workspace
        self.motion = QLineEdit(
            placeholderText="Type the motion. It is optional, but results are better with one."
        )
        self.motion.setAccessibleName("Motion")
        self.motion.setFont(interface_font(1.1))
        self.motion.setAcceptDrops(False)
        self.side = QComboBox()
        self.side.addItems(list(_SIDES.values()))
        self.side.setAccessibleName("Your side")
        self.side.setToolTip(
            tooltip("Your side’s claims come first, and the opponent is taken to argue the other.")
        )
        mode = QToolButton()
        mode.setDefaultAction(round_mode)
        parts = (
            icon_button("case", "Your cases", cases),
            caption("Motion"),
            self.motion,
            self.side,
            *timers,
            mode,
        )
        self.setProperty("look", "bar")
        self.setLayout(row(*parts, margins=(10, 5, 10, 8), gap=10))
        self.motion.editingFinished.connect(self._commit)
        self.side.activated.connect(lambda at: workspace.apply(edits.set_side(list(_SIDES)[at])))
        workspace.leaving.connect(self._commit)
        workspace.changed.connect(self._case_changed)

    def _commit(self) -> None:
        if self.motion.isModified():
            self.motion.setModified(False)
            self._workspace.apply(edits.set_motion(self.motion.text()))

    def _case_changed(self, touched: Touched) -> None:
        if "motion" in touched:
            self.motion.setText(self._workspace.case.motion)
            self.motion.setCursorPosition(0)
        self.side.setCurrentText(_SIDES[self._workspace.case.side])
