"""Starts the window."""

import builtins
import contextlib
import logging
import logging.handlers
import os
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from cded_desktop.cases.errors import AlreadyOpenError
from cded_desktop.paths import log_dir
from cded_desktop.ui.widgets.dialogs import choose
from cded_desktop.ui.window import MainWindow

_SMALLEST_POINTS = 10
# The window needs the GIL for every row that it paints, and by default waits 5 ms for the worker each time.
_SWITCH_SECONDS = 0.0002


def run(paths: list[Path]) -> int:
    app = application()
    _keep_a_log()
    window = MainWindow()
    try:
        window.start(paths)
    except AlreadyOpenError as error:
        logging.getLogger(__name__).error("%s", error)
        choose(None, str(error), [], "Close")
        return leave(window, 1)

    def show_fault(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, Exception):
            window.workspace.report_failure(error)

    sys.excepthook = show_fault
    # Every change is already saved, and Python's own handler would not run while Qt waits for events.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    return leave(window, app.exec())


def application() -> QApplication:
    sys.setswitchinterval(_SWITCH_SECONDS)
    # PySide wraps every import to look for `from __feature__`, which slows the loading of spaCy by a third.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication(["cded"])
    app.setApplicationName("CDED Desktop")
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


def _keep_a_log() -> None:
    handlers: list[logging.Handler] = [logging.StreamHandler()] if sys.stderr else []
    with contextlib.suppress(OSError):
        log_dir().mkdir(parents=True, exist_ok=True)
        path = log_dir() / "cded.log"
        handlers.append(
            logging.handlers.RotatingFileHandler(path, maxBytes=500_000, backupCount=1, encoding="utf-8")
        )
    logging.basicConfig(level=logging.ERROR, handlers=handlers, format="%(asctime)s %(name)s: %(message)s")
