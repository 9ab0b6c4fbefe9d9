"""Keeps a second copy of the app out of the store."""

import os
import sqlite3
from pathlib import Path

from cded_desktop.domain.case_errors import AlreadyOpenError


class StoreLock:
    """SQLite's own file lock works on every system, and dies with the process that holds it."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "cases.lock"
        self._held: tuple[sqlite3.Connection, os.stat_result] | None = None

    def take(self) -> None:
        """Raises `AlreadyOpenError`. Does nothing while the lock is held, unless its file was replaced."""
        found = self._path.stat() if self._path.is_file() else None
        if self._held and found and os.path.samestat(self._held[1], found):
            return
        self.release()
        if found and found.st_size:
            # Nothing is ever written to it, so whatever it holds is damage.
            self._path.unlink()
        lock = sqlite3.connect(self._path, isolation_level=None, timeout=0, check_same_thread=False)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if error.sqlite_errorname == "SQLITE_BUSY":
                raise AlreadyOpenError(
                    "CDED Desktop is already open. Use that window, or close it and try again."
                ) from error
            raise
        self._held = (lock, self._path.stat())

    def release(self) -> None:
        if self._held:
            self._held[0].close()
        self._held = None
