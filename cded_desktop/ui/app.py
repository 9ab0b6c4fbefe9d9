"""Starts the window."""

import logging
import os
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from cded_desktop.domain.case_errors import AlreadyOpenError
from cded_desktop.engine import calls
from cded_desktop.interpreter import tune_for_window
from cded_desktop.ui.controllers.fault_log import Faults
from cded_desktop.ui.shell.handover import Inbox, hand_over
from cded_desktop.ui.shell.main_window import MainWindow
from cded_desktop.ui.shell.menus import build_menus
from cded_desktop.ui.widgets.dialogs import choose

_SMALLEST_POINTS = 10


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
    """Whether there is a display to open a window on. Without one, Qt would abort the process."""
    return sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def application() -> QApplication:
    tune_for_window()
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication(qt_arguments())
    app.setApplicationName("CDED Desktop")
    app.setDesktopFileName("cded-desktop")
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_POINTS))
    app.setFont(font)
    return app


def qt_arguments() -> list[str]:
    """macOS sends each word of the command line as a file to open, unless Qt finds it among these.

    That includes the script that Python is running. Options are left out, or Qt would take them for its own.
    """
    if sys.platform != "darwin":
        return ["cded"]
    words = [word for word in (*sys.orig_argv[1:], *sys.argv) if not word.startswith("-")]
    return ["cded", *dict.fromkeys((*words, *(str(Path(word).absolute()) for word in words)))]


def new_window() -> MainWindow:
    window = MainWindow()
    build_menus(window)
    return window


def leave(window: MainWindow, status: int) -> int:
    """Stops the engine and returns `status`. If the worker is mid-step, exits at once, the only safe way."""
    calls.stop()
    if not window.workspace.worker.stop(0):
        logging.shutdown()
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(status)
    return status


def _run_window(app: QApplication, faults: Faults, paths: list[Path]) -> int:
    window = new_window()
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
