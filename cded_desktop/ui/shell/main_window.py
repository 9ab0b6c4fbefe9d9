"""The main window: it makes the parts and lays them out."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QSplitter, QStackedWidget, QTabWidget, QWidget

from cded_desktop.cases.history import Touched
from cded_desktop.domain.findings import Place
from cded_desktop.ui.brief.brief_panel import BriefPanel
from cded_desktop.ui.claims.claims_panel import ClaimsPanel
from cded_desktop.ui.controllers.analyser import Analyser
from cded_desktop.ui.controllers.banks import Banks
from cded_desktop.ui.controllers.case_library import Library
from cded_desktop.ui.controllers.importer import Importer
from cded_desktop.ui.controllers.search_indexer import SearchIndexer
from cded_desktop.ui.controllers.sending import SEND_KEY
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.documents.documents_panel import DocumentsPanel
from cded_desktop.ui.documents.original_viewer import see_original
from cded_desktop.ui.evidence.evidence_panel import EvidencePanel
from cded_desktop.ui.help.example import Example, example_line
from cded_desktop.ui.opponent.opponent_panel import OpponentPanel
from cded_desktop.ui.reading_pane.pane import ReadingPane
from cded_desktop.ui.shell import drops
from cded_desktop.ui.shell.file_actions import FileActions, may_abandon
from cded_desktop.ui.shell.motion_bar import MotionBar
from cded_desktop.ui.shell.status_bar import StatusBar
from cded_desktop.ui.shell.welcome import Welcome
from cded_desktop.ui.speeches.read_view import ReadView
from cded_desktop.ui.speeches.send_command import send_in_hand
from cded_desktop.ui.speeches.speech_panel import SpeechPanel
from cded_desktop.ui.speeches.timers import Timers
from cded_desktop.ui.study.study_actions import StudyActions
from cded_desktop.ui.widgets.controls import action, column, framed
from cded_desktop.ui.widgets.notices import NoticeStack
from cded_desktop.ui.widgets.rows import Row
from cded_desktop.ui.widgets.theme import apply_theme, icon

_SIZE = (1366, 740)
_QUIT_SECONDS = 0.3


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.workspace = workspace = Workspace(self)
        self._follow_theme()
        self.library = Library(workspace, self._may_abandon)
        self.analyser = Analyser(workspace)
        SearchIndexer(workspace, self.library, self.analyser)
        self.importer = Importer(workspace, self)
        self.files = FileActions(workspace, self.library, self.importer, self)
        self.example = Example(workspace, self.library, self)
        self.banks = Banks(workspace, self)
        self._make_parts()
        self._lay_out()
        self._connect()
        self._follow_round_mode()
        self._case_changed(frozenset())
        self.welcome.setFocus()

    def start(self, paths: list[Path]) -> None:
        """Files make a new case; with none, the last case comes back. Raises `AlreadyOpenError`."""
        self.library.connect_store()
        if paths:
            self.files.open_paths(paths)
        else:
            self.library.restore()
        self.analyser.warm_up()

    def focus_on(self, part: QWidget) -> None:
        self._pages.setCurrentIndex(int(part is self.read_view))
        self.motion_bar.setVisible(part is not self.read_view)
        self.send.setEnabled(part is not self.read_view)
        if part is self.reader and not self.reader.view:
            part = self.welcome
        for tabs in (self.tabs, self.documents):
            if (at := tabs.indexOf(part)) >= 0 and tabs.isTabVisible(at):
                tabs.setCurrentIndex(at)
        if part in (self.opponent, self.speech):
            self._asked_for_tabs = True
            self._case_changed(frozenset())
        if part.isVisible():
            part.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def zoom(self, by: int | None) -> None:
        (self.read_view if self.read_view.isVisible() else self.reader).zoom(by)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if drops.is_wanted(event) and not self.library.opening:
            drops.accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        theirs = self.opponent.isAncestorOf(self.childAt(event.position().toPoint()) or self)
        drops.take(event.mimeData(), self.workspace, self.files, self.importer, theirs=theirs)
        drops.accept_as_copy(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.workspace.is_writing_a_file:
            self.workspace.report("A file is still being written. Quit again in a moment.", is_error=False)
            event.ignore()
            return
        if not self.library.may_leave():
            event.ignore()
            return
        settings = self.workspace.settings
        self.documents.setCurrentWidget(self.documents.list)
        settings.setValue("layout/window", self.saveGeometry())
        for name, splitter in self._splitters.items():
            settings.setValue(f"layout/{name}", splitter.saveState())
        settings.sync()
        self.workspace.worker.stop(_QUIT_SECONDS)
        self.library.close()
        super().closeEvent(event)

    def _make_parts(self) -> None:
        workspace, files = self.workspace, self.files
        self.round_mode = action(
            self,
            "&Round Mode",
            lambda: workspace.set_round_mode(not workspace.round_mode),
            "Ctrl+R",
            tip="Turn every suggestion off, and keep reading, search, your cards and your speeches",
        )
        self.round_mode.setCheckable(True)
        self.timers = Timers(workspace, self)
        clocks = map(self.timers.bar_button, (self.timers.prep, self.timers.speech))
        self.motion_bar = MotionBar(workspace, files.cases, self.round_mode, *clocks)
        self.notices = NoticeStack()
        self.claims = ClaimsPanel(workspace, self.analyser)
        self.documents = DocumentsPanel(workspace, self.importer)
        self.reader = ReadingPane(workspace, self.documents.edit_source, self.documents.whole_page)
        self.brief = BriefPanel(workspace)
        self.evidence = EvidencePanel(workspace, self.analyser, self.reader, self.brief.cut_card)
        self.see_original = action(
            self,
            "See the Ori&ginal",
            self._see_original,
            "F4",
            tip="Show the passage on its page of the file",
        )
        self.send = action(self, "Send to S&peech", self._send, SEND_KEY)
        self.read_view = ReadView(workspace, self.timers)
        self.speech = SpeechPanel(workspace, self.brief, self.read_view)
        for rows in (self.brief.list, self.evidence.list):
            rows.menu.addActions([self.send, self.see_original])
        self.speech.list.menu.addAction(self.see_original)
        self.opponent = OpponentPanel(workspace, self.library, self.importer)
        self.study = StudyActions(workspace, self, self.library)
        to_opponent = action(self, "Opponent", partial(self.focus_on, self.opponent))
        self.welcome = Welcome(files.open, files.paste, self.example.open, to_opponent)
        self.status = StatusBar(workspace, self.importer, self.analyser, self.library)
        self._asked_for_tabs = False
        self._documents_height = 0

    def _lay_out(self) -> None:
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Evidence, opponent, case and speech")
        for part, name in ((self.evidence, "Evidence"), (self.opponent, "Opponent"), (self.brief, "Case")):
            self.tabs.addTab(part, name)
        self.tabs.addTab(self.speech, "Speech")
        self._middle = QStackedWidget()
        self._middle.addWidget(self.welcome)
        self._middle.addWidget(self.reader)
        self._sidebar = _splitter(Qt.Orientation.Vertical, {self.claims: 490, self.documents: 150}, grows=0)
        columns = _splitter(
            Qt.Orientation.Horizontal, {self._sidebar: 296, self._middle: 660, self.tabs: 408}, grows=1
        )
        self._splitters = {"sidebar": self._sidebar, "columns": columns}
        self._pages = QStackedWidget()
        self._pages.addWidget(columns)
        self._pages.addWidget(self.read_view)
        whole = column(self.motion_bar, self.notices, self._pages, gap=0)
        whole.setStretchFactor(self._pages, 1)
        self._work = framed(whole)
        self.setCentralWidget(self._work)
        self.setStatusBar(self.status)
        self.setWindowIcon(icon("app"))
        self.setAcceptDrops(True)
        room = self.screen().availableSize()
        self.resize(min(_SIZE[0], room.width()), min(_SIZE[1], room.height()))
        restorers = {
            "window": self.restoreGeometry,
            **{n: s.restoreState for n, s in self._splitters.items()},
        }
        for name, restore in restorers.items():
            if isinstance(state := self.workspace.settings.value(f"layout/{name}"), QByteArray):
                restore(state)

    def _connect(self) -> None:
        workspace = self.workspace
        workspace.changed.connect(self._case_changed)
        workspace.selected.connect(self._follow_document)
        workspace.speech_chosen.connect(self._count_cards)
        workspace.reported.connect(self.notices.add)
        workspace.withdrawn.connect(self.notices.dismiss)
        workspace.round_mode_changed.connect(self._follow_round_mode)
        self.library.moved.connect(self._follow_library)
        self.reader.passage_pointed_at.connect(partial(self.tabs.setCurrentWidget, self.evidence))
        self.documents.currentChanged.connect(self._make_room_for_outline)
        self.claims.list.chosen.connect(self._claim_chosen)
        self.claims.list.entered_row.connect(self._claim_entered)
        self.example.opened.connect(self._offer_their_line)
        for panel in (self.opponent, self.brief, self.speech):
            panel.wanted.connect(partial(self.focus_on, panel))
        self.speech.reading_wanted.connect(self._read)
        self.read_view.left.connect(partial(self.focus_on, self.speech))
        workspace.round_mode_changed.connect(self._start_round)
        self.study.entry_wanted.connect(self.brief.show_entry)
        self.study.notes_wanted.connect(self.brief.show_notes)
        self.study.opponent_wanted.connect(self._show_opponent)
        self.study.text_wanted.connect(partial(self.focus_on, self.reader))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)

    def _offer_their_line(self) -> None:
        self.opponent.show_view(self.opponent.said)
        if not self.opponent.box.toPlainText():
            self.opponent.box.setPlainText(example_line("opponent"))

    def _send(self) -> None:
        focus = self.focusWidget() or self
        is_in_text = self.reader.isAncestorOf(focus) or focus is self.documents.outline
        in_text = (self.workspace.selection or self.reader.place_at_caret()) if is_in_text else None
        may_cut = any(part.isAncestorOf(focus) for part in (self.reader, self.evidence, self.claims))
        send_in_hand(self.workspace, focus, in_text, may_cut=may_cut)

    def _read(self, timed: bool) -> None:
        self.focus_on(self.read_view)
        self.read_view.set_timing(timed)

    def _start_round(self, on: bool) -> None:
        if on and self.speech.entries:
            self.focus_on(self.read_view)

    def _see_original(self) -> None:
        see_original(self.workspace, self, self._place_in_hand())

    def _place_in_hand(self) -> Place | None:
        """What the part with the focus has selected, and failing that, what the reading pane shows."""
        workspace, focus = self.workspace, self.focusWidget()
        if self.read_view.isVisible():
            return self.read_view.card_place
        for panel in (self.brief, self.speech):
            if panel.isAncestorOf(focus) and (entry := panel.commands.entry) and entry.cut:
                return entry.cut.body
        if workspace.selection and self.reader.isAncestorOf(focus):
            return workspace.selection
        if workspace.claim and workspace.claim.place and self.claims.isAncestorOf(focus):
            return workspace.claim.place
        if workspace.passage and not self.opponent.isAncestorOf(focus):
            return workspace.passage.place
        return self.reader.place_at_caret()

    def _may_abandon(self, reason: str) -> bool:
        return may_abandon(self.workspace, self, reason)

    def _make_room_for_outline(self) -> None:
        sizes = self._sidebar.sizes()
        if self.documents.currentWidget() is self.documents.outline:
            self._documents_height = sizes[1]
            height = max(sizes[1], sum(sizes) * 3 // 5)
        else:
            height = self._documents_height
        self._sidebar.setSizes([sum(sizes) - height, height])

    def _claim_chosen(self) -> None:
        if self.workspace.claim:
            self.tabs.setCurrentWidget(self.evidence)

    def _claim_entered(self, entered: Row) -> None:
        if entered.value:
            self.focus_on(self.evidence)

    def _show_opponent(self, opponent_id: str) -> None:
        self.workspace.open_opponent(opponent_id)
        self.focus_on(self.opponent)

    def _case_changed(self, touched: Touched) -> None:
        case = self.workspace.case
        if "id" in touched:
            self._asked_for_tabs = False
            if not (case.brief or self.workspace.round_mode):
                self.tabs.setCurrentWidget(self.evidence)
        title = case.title.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{title} – CDED Desktop" if self.workspace.has_work else "CDED Desktop")
        started = any(
            (case.documents, case.kept_claims, case.opponent_claims, case.brief, case.notes, case.speeches)
        )
        self._count_cards()
        self._sidebar.setVisible(started)
        self.tabs.setVisible(started or self._asked_for_tabs)
        self._follow_document()
        if "id" in touched and not started:
            self.welcome.setFocus()

    def _count_cards(self) -> None:
        """Cutting and sending leave the user on another tab, so the count shows where the card went."""
        workspace = self.workspace
        for part, name, entries in (
            (self.brief, "Case", workspace.case.brief),
            (self.speech, "Speech", workspace.speech.entries if workspace.speech else ()),
        ):
            cards = sum(entry.cut is not None for entry in entries)
            self.tabs.setTabText(self.tabs.indexOf(part), f"{name} ({cards})" if cards else name)

    def _follow_document(self) -> None:
        wanted = self.reader if self.workspace.document_key else self.welcome
        if wanted is not self._middle.currentWidget():
            had_focus = self._middle.isAncestorOf(self.focusWidget())
            self._middle.setCurrentWidget(wanted)
            # A stack is otherwise as wide as its widest page, and the welcome would squeeze the sidebar.
            self._middle.setMinimumWidth(wanted.minimumWidth())
            if had_focus:
                wanted.setFocus()

    def _follow_library(self) -> None:
        # Until a stored case arrives the one on show is a stand-in, and an edit to it would be thrown away.
        self._work.setEnabled(not self.library.opening)
        self.menuBar().setEnabled(not self.library.opening)
        if not self.library.opening and self.focusWidget() is None:
            self.focus_on(self.reader)

    def _follow_round_mode(self) -> None:
        suggesting = not self.workspace.round_mode
        self.round_mode.setChecked(not suggesting)
        self.claims.setVisible(suggesting)
        for part in (self.evidence, self.opponent):
            self.tabs.setTabVisible(self.tabs.indexOf(part), suggesting)

    def _follow_theme(self) -> None:
        apply_theme(str(self.workspace.settings.value("theme", "system")))


def _splitter(orientation: Qt.Orientation, sizes: dict[QWidget, int], grows: int) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=1)
    for part in sizes:
        splitter.addWidget(part)
    splitter.setStretchFactor(grows, 1)
    splitter.setSizes(list(sizes.values()))
    return splitter
