"""The Study window. It lies over the main one, and steps aside when something in it is followed."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from cded_desktop.ui.controllers.case_library import Library
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.rehearsal.rehearsal_page import RehearsalPage
from cded_desktop.ui.study.coverage_page import CoveragePage
from cded_desktop.ui.study.map_page import MapPage
from cded_desktop.ui.study.marks_page import MarkingPage
from cded_desktop.ui.study.page import Destination, StudyPage
from cded_desktop.ui.study.premise_page import PremisePage
from cded_desktop.ui.study.search_page import SearchPage
from cded_desktop.ui.widgets.controls import ElidedLabel, action, button_for, column, framed, row
from cded_desktop.ui.widgets.notices import NoticeStack

_INSET = QSize(40, 50)


class StudyWindow(QWidget):
    left_for = Signal(object)

    def __init__(self, workspace: Workspace, parent: QWidget, library: Library) -> None:
        super().__init__(
            parent,
            Qt.WindowType.Dialog
            | Qt.WindowType.WindowMaximizeButtonHint
            | Qt.WindowType.WindowCloseButtonHint,
        )
        self._workspace = workspace
        self.map = MapPage(workspace)
        self.coverage = CoveragePage(workspace)
        self.search = SearchPage(workspace, library)
        self.marking = MarkingPage(workspace)
        self.premises = PremisePage(workspace)
        self.rehearsal = RehearsalPage(workspace, library)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Ways to study the case")
        pages: dict[str, StudyPage] = {
            "Map": self.map,
            "Coverage": self.coverage,
            "Search": self.search,
            "Practise marking": self.marking,
            "Practise premises": self.premises,
        }
        for name, page in pages.items():
            self.tabs.addTab(page, name)
            page.left_for.connect(self.left_for)
        self.tabs.addTab(self.rehearsal, "Attack my case")
        self.rehearsal.place_wanted.connect(lambda place: self.left_for.emit(Destination(place)))
        self.notices, self.status = NoticeStack(), ElidedLabel("muted")
        back = action(self, "Back to the Text (Esc)", self.close, "Esc", "Ctrl+W")
        foot = row(self.status, button_for(back, "link"), margins=(14, 0, 8, 0))
        foot.setStretchFactor(self.status, 1)
        self.setLayout(column(self.notices, self.tabs, framed(foot, "footer"), gap=0))
        self.setWindowTitle("Study")
        self.resize(parent.window().size() - _INSET)
        self.tabs.currentChanged.connect(self.status.clear)
        workspace.announced.connect(lambda message: self.status.setText(message * self.isVisible()))
        workspace.reported.connect(lambda notice: self.notices.add(notice) if self.isVisible() else None)
        workspace.round_mode_changed.connect(self._follow_round_mode)
        self._follow_round_mode()

    def open_at(self, page: QWidget) -> None:
        self.tabs.setCurrentWidget(page)
        self.status.clear()
        self.show()
        self.raise_()
        self.activateWindow()
        page.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _follow_round_mode(self) -> None:
        if self._workspace.round_mode:
            self.tabs.setCurrentWidget(self.search)
        for at in range(self.tabs.count()):
            self.tabs.setTabVisible(at, self.tabs.widget(at) is self.search or not self._workspace.round_mode)
        if self.search.isVisible():
            self.search.refresh()
