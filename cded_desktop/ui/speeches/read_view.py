"""The Read view: the current speech across the whole window, with its timers."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from cded_desktop.briefs.speeches import speech_edits
from cded_desktop.briefs.speeches.script import clock, words_before, words_of
from cded_desktop.cases.history import Touched
from cded_desktop.domain.findings import Place
from cded_desktop.ui.controllers.workspace import RATES, Workspace
from cded_desktop.ui.speeches.script_view import ScriptView
from cded_desktop.ui.speeches.timers import Timers
from cded_desktop.ui.widgets.controls import ElidedLabel, action, button_for, column, framed, label, row
from cded_desktop.ui.widgets.dialogs import choose
from cded_desktop.ui.widgets.theme import interface_font

_SIZE_SETTING = "read-points"
_SIZES, _USUAL_SIZE = range(14, 61), 24
_SHORTEST_TIMING = 10
_SHOWN = frozenset({"speeches", "documents", "closed_documents"})
_KEYS = (
    "Space next page  ·  ↓ ↑ line  ·  → ← word  ·  N next entry  ·  B back  ·  M stopped here  ·  "
    "T speech timer  ·  P prep timer (Shift resets)  ·  Esc leave"
)
_TIMING = "Press T and read aloud from the top. Press Enter at the end, or M at the word where you stop."


class ReadView(QWidget):
    left = Signal()

    def __init__(self, workspace: Workspace, timers: Timers) -> None:
        super().__init__()
        self._workspace, self._timers = workspace, timers
        self._is_timing = False
        self.script = ScriptView()
        self.title, self.to_go, self.hint = ElidedLabel(), label("", "muted"), ElidedLabel("muted")
        self.title.setFont(interface_font(1.3, bold=True))
        self._instruction = framed(row(label(_TIMING, wrap=True), margins=(14, 8, 8, 8)), "notice")
        self._instruction.hide()
        self.hint.setText(_KEYS)
        local = partial(action, self, local=True)
        leave = local("‹ &Leave", self.left.emit, "Esc")
        self.mark = local("&Mark Where I Stopped", self._mark, "M")
        self.entries: list[QAction] = [
            local("&Next Entry", partial(self.script.step_entry, 1), "N"),
            local("&Back an Entry", partial(self.script.step_entry, -1), "B"),
            self.mark,
        ]
        local("End the Timed Reading", partial(self._end_timing, whole=True), "Return", "Enter")
        for command, key in zip(timers.entries, ("T", "Shift+T", "P", "Shift+P"), strict=True):
            local(command.iconText(), command.trigger, key)
        back = button_for(leave, "link")
        back.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        clocks = (timers.button(timers.prep, 1.3), timers.button(timers.speech, 1.8))
        head = row(back, self.title, self.to_go, *clocks, margins=(10, 5, 12, 7), gap=12)
        head.setStretchFactor(self.title, 1)
        foot = framed(row(self.hint, margins=(16, 4, 8, 4)), "footer")
        self.setLayout(column(framed(head, "bar"), self._instruction, self.script, foot, gap=0))
        self.setFocusProxy(self.script)
        self.script.moved.connect(self._show_time_to_go)
        self._enable(False)
        workspace.changed.connect(self._case_changed)
        for signal in (workspace.speech_chosen, workspace.rate_changed, workspace.round_mode_changed):
            signal.connect(self._show)

    @property
    def card_place(self) -> Place | None:
        """The body of the card at the cursor."""
        here = self.script.here
        entry = self._workspace.case.entry(here.entry_id) if here else None
        return entry.cut.body if entry and entry.cut else None

    def zoom(self, by: int | None) -> None:
        points = _USUAL_SIZE if by is None else min(max(self._points + 2 * by, _SIZES[0]), _SIZES[-1])
        self._workspace.settings.setValue(_SIZE_SETTING, points)
        self._show()

    def set_timing(self, on: bool) -> None:
        """In a timed reading, Enter and M end the reading and offer its rate."""
        self._is_timing = on
        self._instruction.setVisible(on)
        if on:
            self._timers.speech.reset()
            self.script.go_to_top()

    def showEvent(self, event: QShowEvent) -> None:
        self._enable(True)
        self._show()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._enable(False)
            self.set_timing(False)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._show()

    @property
    def _points(self) -> int:
        stored = str(self._workspace.settings.value(_SIZE_SETTING, ""))
        return int(stored) if stored.isdecimal() and int(stored) in _SIZES else _USUAL_SIZE

    def _enable(self, on: bool) -> None:
        for command in self.entries:
            command.setEnabled(on)

    def _case_changed(self, touched: Touched) -> None:
        speech = self._workspace.speech
        if self.isVisible() and ("id" in touched or speech is None):
            self.left.emit()
        elif touched & _SHOWN:
            self._show()

    def _show(self) -> None:
        workspace = self._workspace
        if self.isVisible() and (speech := workspace.speech):
            self.title.setText(speech.name + "  ·  Round mode" * workspace.round_mode)
            self.script.show_speech(workspace.case, speech, self._points)

    def _show_time_to_go(self) -> None:
        workspace, here = self._workspace, self.script.here
        if (speech := workspace.speech) and here:
            case = workspace.case
            words = words_of(case, speech.entries) - words_before(case, speech.entries, here)
            self.to_go.setText(f"{clock(words * 60 / workspace.rate)} of reading from here")
        else:
            self.to_go.setText("This speech is empty")

    def _mark(self) -> None:
        if self._is_timing:
            self._end_timing(whole=False)
        elif (speech := self._workspace.speech) and (here := self.script.here):
            self._workspace.apply(speech_edits.toggle_stop(speech.id, here))

    def _end_timing(self, *, whole: bool) -> None:
        workspace, here, timer = self._workspace, self.script.here, self._timers.speech
        if not (self._is_timing and here and (speech := workspace.speech)):
            return
        case, seconds = workspace.case, timer.elapsed
        if seconds < _SHORTEST_TIMING:
            workspace.announce(f"Start the timer with T, and read for {_SHORTEST_TIMING} seconds at least.")
            return
        timer.run(False)
        words = words_of(case, speech.entries) if whole else words_before(case, speech.entries, here)
        rate = round(words * 60 / seconds)
        found = f"You read {words:,} words in {clock(seconds)}, which is {rate:,} words a minute."
        if rate not in RATES:
            advice = "If you stopped early, move the cursor to that word and press M. Shift+T starts again."
            choose(self, f"{found} A rate must be from {RATES[0]} to {RATES[-1]}. {advice}", [], "Close")
            return
        if choose(self, found, [f"&Use {rate}"], f"&Keep {workspace.rate}"):
            workspace.set_rate(rate)
            workspace.announce(f"Your reading rate is now {rate} words a minute.")
        timer.reset()
        self.set_timing(False)
