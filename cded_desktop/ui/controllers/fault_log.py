"""Faults of our own go to a rotating log, and to a dialog that the user can copy from.

Neither holds a message, a value or a file's name, since any of those can quote a document.
"""

import contextlib
import logging
import logging.handlers
import platform
import sys
import threading
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from cded_desktop.engine.errors import trace_of
from cded_desktop.paths import log_dir
from cded_desktop.ui.widgets.controls import button, column, label, row
from cded_desktop.ui.widgets.theme import interface_font

_LOG_BYTES = 500_000
_log = logging.getLogger(__name__)


def details_of(record: logging.LogRecord) -> str:
    """Where it was logged, then each exception's type and the calls that led to it."""
    error = record.exc_info[1] if record.exc_info else None
    return "\n".join((f"{record.name}, line {record.lineno}", *trace_of(error)))


def _versions() -> str:
    from importlib.metadata import version

    return (
        f"CDED Desktop {version('cded-desktop')}, Python {platform.python_version()}, Qt {qVersion()}, "
        f"{platform.system()} {platform.release()} {platform.machine()}"
    )


class _WithoutText(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return f"{self.formatTime(record)} {_versions()}\n{details_of(record)}\n"


class FaultDialog(QDialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("CDED Desktop")
        self.resize(640, 400)
        headline = label("CDED ran into a fault of its own")
        headline.setFont(interface_font(1.2, bold=True))
        advice = (
            "That step did not finish. What was saved is safe. If the fault comes back, send these details "
            f"with your report: they hold none of your documents’ text. The log is in {log_dir()}."
        )
        self.details = QPlainTextEdit(_versions(), readOnly=True)
        self.details.setAccessibleName("Details")
        self.details.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.copy = button("Copy details", self._copy)
        close = button("Close", self.close)
        parts = (headline, label(advice, wrap=True), self.details, row(self.copy, None, close))
        self.setLayout(column(*parts, margins=(18, 16, 18, 16), gap=12))
        close.setDefault(True)
        close.setFocus()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.details.toPlainText())
        self.copy.setText("Copied")


class Faults(QObject):
    """While it is entered, it takes every logged error and every uncaught exception, from any thread."""

    _logged = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.window: QWidget | None = None
        self.dialog: FaultDialog | None = None
        self._shown: set[str] = set()
        self._undo = contextlib.ExitStack()
        # Queued, because a fault can come from the worker, or from the middle of painting.
        self._logged.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def __enter__(self) -> "Faults":
        handlers: list[logging.Handler] = [_Teller(self), logging.StreamHandler()]
        with contextlib.suppress(OSError):
            log_dir().mkdir(parents=True, exist_ok=True)
            handlers.append(
                logging.handlers.RotatingFileHandler(
                    log_dir() / "cded.log", maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8", delay=True
                )
            )
        for handler in handlers:
            handler.setLevel(logging.ERROR)
            handler.setFormatter(_WithoutText())
            logging.getLogger().addHandler(handler)
            self._undo.callback(handler.close)
            self._undo.callback(logging.getLogger().removeHandler, handler)
        for module in (sys, threading):
            self._undo.callback(setattr, module, "excepthook", module.excepthook)
        sys.excepthook = _log_uncaught
        threading.excepthook = lambda fault: _log.error("Uncaught in a thread", exc_info=fault.exc_value)
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    def _show(self, details: str) -> None:
        # A fault in painting recurs at once, and must not bring back a dialog that was just closed.
        if details in self._shown:
            return
        self._shown.add(details)
        self.dialog = self.dialog or FaultDialog(self.window)
        self.dialog.details.appendPlainText(f"\n{details}")
        self.dialog.copy.setText("Copy details")
        self.dialog.show()


class _Teller(logging.Handler):
    def __init__(self, faults: Faults) -> None:
        super().__init__()
        self._tell = faults._logged.emit
        # What a library logs and then deals with is not the user's concern.
        self.addFilter(logging.Filter("cded_desktop"))

    def emit(self, record: logging.LogRecord) -> None:
        self._tell(details_of(record))


def _log_uncaught(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    _log.error("Uncaught", exc_info=error)
