"""A second start hands its files to the open window, by a note in a folder that the window watches."""

import contextlib
import json
import time
import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QFileSystemWatcher, QObject, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from cded_desktop.paths import data_dir

if TYPE_CHECKING:
    from cded_desktop.ui.shell.main_window import MainWindow

_PATIENCE_SECONDS = 10.0
_RETRY_MILLISECONDS = 400


def hand_over(paths: Sequence[Path], patience: float = _PATIENCE_SECONDS) -> bool:
    """False means that no window took them, and that none will."""
    note = _folder() / f"{time.time_ns()}-{uuid.uuid4().hex}.json"
    draft, deadline = note.with_suffix(".part"), time.monotonic() + patience
    try:
        note.parent.mkdir(exist_ok=True)
        draft.write_text(json.dumps([str(path.absolute()) for path in paths]), encoding="ascii")
        draft.replace(note)
    except OSError:
        return False
    while note.exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    try:
        note.unlink()
    except FileNotFoundError:
        return True
    return False


class Inbox(QObject):
    """Opens what is handed over. Files that arrive together are opened together."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._waiting: list[Path] = []
        self._timer = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self._timer.timeout.connect(self._open)
        with contextlib.suppress(OSError):
            _folder().mkdir(exist_ok=True)
        QFileSystemWatcher([str(_folder())], self).directoryChanged.connect(self._take_notes)
        # Several files opened at once start several processes, and some write before this one watches.
        self._take_notes()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """macOS starts no second process. It sends the application this event."""
        if isinstance(event, QFileOpenEvent) and event.file():
            self._receive([event.file()])
            return True
        return False

    def _take_notes(self) -> None:
        for note in sorted(_folder().glob("*.json")):
            with contextlib.suppress(OSError, ValueError):
                written = note.read_bytes()
                note.unlink()
                if isinstance(names := json.loads(written), list):
                    self._receive([name for name in names if isinstance(name, str)])

    def _receive(self, names: list[str]) -> None:
        self._waiting += map(Path, names)
        self._timer.start()

    def _open(self) -> None:
        window = self._window
        # The case must not change under a question about it, or while another is on its way from the store.
        if window.library.opening or QApplication.activeModalWidget():
            self._timer.start()
            return
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        paths, self._waiting = self._waiting, []
        if paths:
            window.files.open_from_outside(paths)


def _folder() -> Path:
    return data_dir() / "handover"
