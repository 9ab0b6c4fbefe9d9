"""The Study menu, and the way back from the Study window to what was clicked in it."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from cded_desktop.ui.controllers.case_library import Library
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.study.page import Destination
from cded_desktop.ui.widgets.controls import action

if TYPE_CHECKING:
    from cded_desktop.ui.study.study_window import StudyWindow


class StudyActions(QObject):
    entry_wanted = Signal(str)
    notes_wanted = Signal()
    opponent_wanted = Signal(str)
    text_wanted = Signal()

    def __init__(self, workspace: Workspace, owner: QWidget, library: Library) -> None:
        super().__init__(owner)
        self._workspace, self._owner, self._library = workspace, owner, library
        add = partial(action, owner)
        self.map = add("Argument &Map", lambda: self.window.open_at(self.window.map), "Ctrl+Shift+T")
        self.coverage = add("&Coverage", lambda: self.window.open_at(self.window.coverage), "Ctrl+Shift+M")
        self.search = add(
            "&Search All Cases", lambda: self.window.open_at(self.window.search), "Ctrl+Shift+F"
        )
        self.marking = add(
            "Practise Mar&king", lambda: self.window.open_at(self.window.marking), "Ctrl+Shift+K"
        )
        self.premises = add(
            "Practise &Premises", lambda: self.window.open_at(self.window.premises), "Ctrl+Shift+P"
        )
        self.rehearsal = add(
            "&Attack My Case", lambda: self.window.open_at(self.window.rehearsal), "Ctrl+Shift+R"
        )
        self._suggesting = [self.map, self.coverage, self.marking, self.premises, self.rehearsal]
        self.menu_entries: list[QAction | QMenu | None] = [
            *(self.map, self.coverage, self.search, None, self.marking, self.premises, self.rehearsal)
        ]
        workspace.round_mode_changed.connect(self._follow_round_mode)
        self._follow_round_mode()

    @cached_property
    def window(self) -> "StudyWindow":
        """The Study window, made at first use so that it does not slow the app's start."""
        from cded_desktop.ui.study.study_window import StudyWindow

        window = StudyWindow(self._workspace, self._owner, self._library)
        window.addActions([*self._suggesting, self.search])
        window.left_for.connect(self._follow)
        return window

    def _follow_round_mode(self) -> None:
        for entry in self._suggesting:
            entry.setEnabled(not self._workspace.round_mode)

    def _follow(self, destination: Destination) -> None:
        self.window.hide()
        self._owner.activateWindow()
        self._library.open_case(
            destination.case_id or self._workspace.case.id, partial(self._arrive, destination)
        )

    def _arrive(self, destination: Destination) -> None:
        workspace = self._workspace
        if destination.entry_id:
            self.entry_wanted.emit(destination.entry_id)
        elif destination.notes:
            self.notes_wanted.emit()
        elif destination.opponent_id:
            self.opponent_wanted.emit(destination.opponent_id)
        else:
            if destination.claim_id:
                workspace.select_claim(destination.claim_id, go=destination.place is None)
                if destination.passage:
                    workspace.select_passage(destination.passage, go=False)
            self.text_wanted.emit()
        if destination.place:
            workspace.go_to(destination.place)
