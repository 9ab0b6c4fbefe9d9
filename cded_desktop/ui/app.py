"""Starts the window."""

import builtins
import gc
import logging
import os
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from cded_desktop.cases.errors import AlreadyOpenError
from cded_desktop.ui.faults import Faults
from cded_desktop.ui.handover import Inbox, hand_over
from cded_desktop.ui.widgets.dialogs import choose
from cded_desktop.ui.window import MainWindow

_SMALLEST_POINTS = 10
# The window needs the GIL for every row that it paints, and by default waits 5 ms for the worker each time.
_SWITCH_SECONDS = 0.0002
# A full collection over a season's files stops the window for 100 ms, so those are made 20 times rarer.
_GC_THRESHOLDS = (700, 10, 200)


def run(paths: list[Path]) -> int:
    if not has_screen():
        print(
            "cded: there is no screen to open the window on. `cded --help` lists the commands.",
            file=sys.stderr,
        )
        return 1
    app = application()
    # Every change is already saved, and Python's own handler would not run while Qt waits for events.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with Faults() as faults:
        try:
            return _run_window(app, faults, paths)
        except Exception:
            logging.getLogger(__name__).exception("The window did not open")
            app.exec()  # Until the dialog about the fault is closed.
            return 1


def has_screen() -> bool:
    """Without one, Qt would abort the process."""
    return sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def application() -> QApplication:
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(*_GC_THRESHOLDS)
    # PySide wraps every import to look for `from __feature__`, which slows the loading of spaCy by a third.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication(["cded"])
    app.setApplicationName("CDED Desktop")
    app.setDesktopFileName("cded-desktop")
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_POINTS))
    app.setFont(font)
    return app


def leave(window: MainWindow, status: int) -> int:
    """Python cannot shut down safely under a thread that is inside a model, so then the process just ends."""
    if not window.workspace.worker.stop(0):
        logging.shutdown()
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(status)
    return status


def _run_window(app: QApplication, faults: Faults, paths: list[Path]) -> int:
    window = MainWindow()
    try:
        window.start(paths)
    except AlreadyOpenError as error:
        if hand_over(paths):
            return leave(window, 0)
        choose(None, str(error), [], "Close")
        return leave(window, 1)
    inbox = Inbox(window)
    if sys.platform == "darwin":
        app.installEventFilter(inbox)
    faults.window = window
    window.show()
    return leave(window, app.exec())
