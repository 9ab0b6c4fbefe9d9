"""The speech timer and the prep timer. Only one runs at a time."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from cded_desktop.briefs.speeches.script import clock
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import action, button
from cded_desktop.ui.widgets.theme import colour, interface_font

_TICK_MS = 200
_LAST_SECONDS = 30


class Countdown(QObject):
    """It reads a clock and counts no ticks, so a busy window cannot slow it."""

    moved = Signal()

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self.name, self.limit = name, 0
        self.now: Callable[[], float] = time.monotonic
        self._banked = 0.0
        self._since: float | None = None
        self._was_left = 0
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def has_started(self) -> bool:
        return self.running or self._banked > 0

    @property
    def elapsed(self) -> float:
        return self._banked + (0 if self._since is None else self.now() - self._since)

    @property
    def left(self) -> int:
        """Whole seconds, and less than none once the time is up."""
        return math.ceil(self.limit - self.elapsed)

    @property
    def reading(self) -> str:
        state = " paused" if self.elapsed and not self.running else ""
        return f"{self.name} {clock(abs(self.left))}{' over' * (self.left < 0)}{state}"

    def set_limit(self, limit: int) -> None:
        self.limit = limit
        self.moved.emit()

    def run(self, on: bool) -> None:
        self._banked, self._was_left = self.elapsed, self.left
        self._since = self.now() if on else None
        if on:
            self._ticks.start()
        else:
            self._ticks.stop()
        self.moved.emit()

    def reset(self) -> None:
        self._banked, self._since = 0.0, None
        self.run(False)

    def _tick(self) -> None:
        before, self._was_left = self._was_left, self.left
        if self._was_left <= 0 < before:
            QApplication.beep()
        if self._was_left != before:
            self.moved.emit()


class Timers:
    """Each speech starts its timer afresh. Prep time runs down over the whole round, until it is reset.

    A speech that is being timed keeps its timer while the speaker looks at another speech or case.
    """

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        self._workspace = workspace
        self._speech_id: str | None = None
        self.speech, self.prep = Countdown("Speech", window), Countdown("Prep", window)
        self.run_speech = action(
            window, "Start or Pause the &Speech Timer", lambda: self._toggle(self.speech), "F6"
        )
        self.run_prep = action(
            window, "Start or Pause the &Prep Timer", lambda: self._toggle(self.prep), "F9"
        )
        self.entries: list[QAction] = [
            self.run_speech,
            action(window, "&Reset the Speech Timer", self._reset_speech, "Shift+F6"),
            self.run_prep,
            action(window, "R&eset the Prep Timer", self.prep.reset, "Shift+F9"),
        ]
        for signal in (workspace.changed, workspace.speech_chosen):
            signal.connect(self._follow)
        self._follow()

    def button(self, timer: Countdown, scale: float = 1.0) -> QPushButton:
        command = self.run_speech if timer is self.speech else self.run_prep
        made = button("", command.trigger)
        made.setFont(interface_font(scale, bold=True))
        made.setToolTip(command.toolTip())
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        made.setMinimumWidth(made.fontMetrics().horizontalAdvance(f"{timer.name} 00:00 paused"))

        def show() -> None:
            made.setText(timer.reading)
            ink = "error" if timer.left <= 0 else "warning" if timer.left <= _LAST_SECONDS else "accent"
            look = f"QPushButton {{ color: {colour(ink).name()}; }}" if timer.running else ""
            if look != made.styleSheet():
                made.setStyleSheet(look)

        timer.moved.connect(show)
        show()
        return made

    def bar_button(self, timer: Countdown) -> QPushButton:
        """For the top of the window. It shows once it has started, and for prep all through round mode."""
        made, workspace = self.button(timer), self._workspace

        def show() -> None:
            is_in_round = workspace.round_mode and workspace.speech is not None
            made.setVisible(timer.has_started or (timer is self.prep and is_in_round))

        for signal in (timer.moved, workspace.round_mode_changed, workspace.changed):
            signal.connect(show)
        made.hide()
        return made

    def _toggle(self, timer: Countdown) -> None:
        for each in (self.speech, self.prep):
            each.run(each is timer and not each.running)
        self._follow()

    def _reset_speech(self) -> None:
        self.speech.reset()
        self._follow()

    def _follow(self) -> None:
        speech = self._workspace.speech
        speech_id = speech.id if speech else None
        if speech_id != self._speech_id and not (self.speech.running and self.speech.left > 0):
            self._speech_id = speech_id
            self.speech.reset()
        if speech and speech_id == self._speech_id:
            self.speech.set_limit(speech.seconds)
        if speech:
            self.prep.set_limit(speech.prep_seconds)
        for timer, commands in ((self.speech, self.entries[:2]), (self.prep, self.entries[2:])):
            for command in commands:
                command.setEnabled(speech is not None or timer.has_started)
