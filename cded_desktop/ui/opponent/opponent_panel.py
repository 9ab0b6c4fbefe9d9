"""The Opponent tab: one claim of theirs, their whole speech, or the audit of their cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QTabWidget, QWidget

from cded_desktop.cases import opponents
from cded_desktop.cases.edits import one_line
from cded_desktop.cases.history import Touched
from cded_desktop.domain.findings import Place
from cded_desktop.ui.audit.audit_panel import AuditPanel
from cded_desktop.ui.controllers.case_library import Library
from cded_desktop.ui.controllers.importer import Importer
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.opponent.answers_view import BLOCK_KEY, AnswersView
from cded_desktop.ui.opponent.block_picker import BlockPicker
from cded_desktop.ui.opponent.reply_search import Sources
from cded_desktop.ui.opponent.said_view import SaidView
from cded_desktop.ui.opponent.speech_view import SpeechView
from cded_desktop.ui.opponent.ticks import Ticks
from cded_desktop.ui.widgets.controls import action, fill_menu


class OpponentPanel(QTabWidget):
    wanted = Signal()
    """Asks the window to bring this tab forward."""

    def __init__(self, workspace: Workspace, library: Library, importer: Importer) -> None:
        super().__init__()
        self._workspace = workspace
        self._sources = Sources(workspace, library, self)
        ticks = Ticks(self._sources, self)
        self.said = SaidView(self._sources, ticks)
        self.speech = SpeechView(self._sources, ticks, importer)
        self.audit = AuditPanel(workspace)
        self.box, self.list, self.model = self.said.box, self.said.list, self.said.model
        self._return_to: QWidget | None = None
        self.setAccessibleName("Ways to answer the opponent")
        for view, name in (
            (self.said, "They said"),
            (self.speech, "Their speech"),
            (self.audit, "Their cards"),
        ):
            self.addTab(view, name)
        self._make_actions()
        self._set_return(None)
        self.setFocusProxy(self.said)
        self.currentChanged.connect(self._view_changed)
        self.audit.tag_entered.connect(self._open_tag)
        self.speech.tag_entered.connect(self._open_tag)
        self.speech.arrived.connect(self._speech_arrived)
        self.said.back.triggered.connect(self._go_back)
        self._sources.changed.connect(lambda: self.everywhere.setChecked(self._sources.everywhere))
        workspace.opponent_opened.connect(self._claim_opened)
        workspace.changed.connect(self._case_changed)
        workspace.round_mode_changed.connect(self._follow_round_mode)
        self._follow_round_mode()

    def ask(self, text: str, context: str = "") -> None:
        self.show_view(self.said)
        self.box.ask(text, context)

    def show_view(self, view: QWidget) -> None:
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        if view is not self.currentWidget():
            self.setCurrentWidget(view)
            if had_focus:
                view.setFocus()

    def _make_actions(self) -> None:
        said, speech, add = self.said, self.speech, partial(action, self)
        self.views = [
            add("The&y Said", partial(self._go_to, said), "Ctrl+J"),
            add("Their &Speech", partial(self._go_to, speech), "Ctrl+9"),
            add("Their &Cards", partial(self._go_to, self.audit), "Ctrl+Shift+U"),
        ]
        ticking = partial(self._in_view, lambda view: view.toggle(view.list.current))
        self.tick = action(said.list, "&Tick or Untick", ticking, "Space", local=True)
        writing = partial(self._in_view, AnswersView.write_answer)
        self.write = action(said.list, "Write Yo&ur Own Answer…", writing, "W", local=True)
        speech.list.addActions([self.tick, self.write])
        self.block = add("Ma&ke a Block", partial(self._in_view, AnswersView.make_block), BLOCK_KEY)
        self.reuse = add("&Reuse a Block from Another Case…", self._pick_block, "Ctrl+Shift+B")
        self.everywhere = add("Search &All My Cases", self._sources.toggle, "Ctrl+Shift+A")
        self.everywhere.setCheckable(True)
        send = add("Sen&d to Speech", partial(self._in_view, AnswersView.send_to_speech))
        answering, whole = (self.tick, self.write, self.block), (speech.all_to_blocks, speech.all_to_speech)
        of_claim = (said.premises, said.switch_side, said.remove)
        self.entries: list[QAction | QMenu | None] = [
            *(*self.views, speech.open, speech.paste, None),
            *(*answering, *whole, self.reuse, self.everywhere, None),
            *(*of_claim, None, *self.audit.entries),
        ]
        fill_menu(said.list.menu, (*answering, send, self.everywhere, self.reuse, None, *of_claim))
        fill_menu(speech.list.menu, (*answering, send, None, *whole, self.everywhere))
        for command in (speech.open, speech.paste):
            command.triggered.connect(partial(self._go_to, speech))

    def _go_to(self, view: QWidget, *_: object) -> None:
        self.setCurrentWidget(view)
        self.wanted.emit()

    def _in_view(self, run: Callable[[AnswersView], None]) -> None:
        view = self.currentWidget()
        if isinstance(view, AnswersView) and view.isVisible():
            run(view)
        else:
            self._workspace.announce("Choose your answers first, under They said or Their speech.")

    def _pick_block(self) -> None:
        BlockPicker(self._sources, self).open()

    def _view_changed(self) -> None:
        self.setFocusProxy(self.currentWidget())
        self._set_return(None)
        # The language model would hold up the search for a whole speech.
        self.said.job.set_paused(self.currentWidget() is not self.said)

    def _open_tag(self, place: Place) -> None:
        case, origin = self._workspace.case, self.currentWidget()
        self.ask(one_line(case.text_at(place)), opponents.context_of(case, place))
        self._set_return(origin)
        self.list.setFocus()

    def _set_return(self, view: QWidget | None) -> None:
        self._return_to = view
        self.said.back.setText(f"‹ {self.tabText(self.indexOf(view))}" if view else "‹ All their claims")

    def _go_back(self) -> None:
        if self._return_to:
            self.show_view(self._return_to)

    def _claim_opened(self) -> None:
        if self._workspace.opponent_id:
            self.show_view(self.said)

    def _speech_arrived(self) -> None:
        is_typing = self.box.hasFocus() and self.box.document().isModified()
        if self.currentWidget() is self.said and not is_typing:
            self.show_view(self.speech)

    def _case_changed(self, touched: Touched) -> None:
        if "id" in touched:
            self.setCurrentWidget(self.said)

    def _follow_round_mode(self) -> None:
        adding = (self.speech.open, self.speech.paste)
        for command in (*self.views, *adding, self.write, self.block, self.reuse, self.everywhere):
            command.setEnabled(not self._workspace.round_mode)
