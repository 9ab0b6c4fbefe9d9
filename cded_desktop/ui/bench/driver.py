"""Plays a script in the real window, and watches the event loop meanwhile."""

import json
import logging
import logging.handlers
import os
import time
import traceback
from collections.abc import Callable, Generator, Iterator

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from cded_desktop.ui import app
from cded_desktop.ui.controllers.fault_log import details_of
from cded_desktop.ui.shell.main_window import MainWindow

Script = Iterator[Callable[[], object] | float]
"""Yields what to wait for: a condition, or seconds in which nothing at all is done."""

_BEAT_MS = 10
_PATIENCE_SECONDS = 1800


class ScriptError(Exception):
    """The window did something wrong, so no timing of it counts."""


def report(**figures: float) -> None:
    print(json.dumps(figures), flush=True)


class Driver:
    def __init__(self, script: Callable[["Driver"], Script]) -> None:
        self._steps = script(self)
        self._awaited: Callable[[], object] = lambda: True
        self._last_beat = self._last_step = self._stall = 0.0
        self._timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._beat)
        self._faults = logging.handlers.BufferingHandler(1000)
        self._faults.setLevel(logging.ERROR)
        self.window: MainWindow

    def play(self) -> int:
        """Runs the window as `cded` does, plays the script, and returns the exit status."""
        QTimer.singleShot(0, self._begin)
        return app.run([])

    def longest_stall(self) -> float:
        """The longest time between two beats since the last call, so never under one beat."""
        stall, self._stall = self._stall, 0.0
        return stall

    def is_at_rest(self) -> bool:
        view = self.window.reader.view
        return self.window.workspace.worker.idle and (view is None or view.typeset.complete)

    def seconds_until(self, holds: Callable[[], object]) -> Generator[Callable[[], object], None, float]:
        """Waits for `holds` and a repaint, and returns the seconds since the script's step began."""
        start = self._last_step
        if not holds():
            yield holds
        QApplication.sendPostedEvents()
        return time.perf_counter() - start

    def _begin(self) -> None:
        self.window = next(top for top in QApplication.topLevelWidgets() if isinstance(top, MainWindow))
        logging.getLogger().addHandler(self._faults)
        self._last_beat = self._last_step = time.perf_counter()
        self._timer.start(0)

    def _beat(self) -> None:
        now = time.perf_counter()
        self._stall, self._last_beat = max(self._stall, now - self._last_beat), now
        try:
            self._advance(now)
        except StopIteration:
            self.window.close()
        except Exception:
            # The window would show the fault and wait for someone to read it.
            traceback.print_exc()
            os._exit(1)

    def _advance(self, now: float) -> None:
        if errors := [notice.message for notice in self.window.notices.notices if notice.is_error]:
            raise ScriptError(errors[0])
        if self._faults.buffer:
            # On one line, since only the last is passed on and the log goes with the scratch folder.
            details = details_of(self._faults.buffer[0])
            raise ScriptError(f"The window logged a fault: {' | '.join(details.splitlines())}")
        if dialog := QApplication.activeModalWidget():
            raise ScriptError(f"The window opened a dialog: {type(dialog).__name__}, {dialog.windowTitle()}")
        if now - self._last_step > _PATIENCE_SECONDS:
            raise ScriptError("What the script waits for never happened.")
        pause = 0.0
        if self._awaited():
            self._last_step = now
            step = next(self._steps)
            self._awaited, pause = (step, 0.0) if callable(step) else (lambda: True, step)
        self._last_beat += pause
        self._timer.start(max(_BEAT_MS, round(1000 * pause)))
