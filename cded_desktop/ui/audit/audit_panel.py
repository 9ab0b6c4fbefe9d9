"""Their file under its own headings, with what is wrong with each card."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from cded_desktop.ui.controllers.workspace import Workspace


class AuditPanel(QWidget):
    tag_entered = Signal(object)
    """The place of a tag whose premises and answers the user wants."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.entries: list[QAction | None] = []
