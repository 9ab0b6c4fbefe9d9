"""Every case that the user has, saved on each change."""

import contextlib
import datetime
import errno
import os
import sqlite3
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from cded_desktop.domain.case import Case
from cded_desktop.domain.case_errors import AlreadyOpenError, CaseError, cause_of
from cded_desktop.paths import data_dir
from cded_desktop.storage import case_parts, codec, database
from cded_desktop.storage.case_parts import CaseSummary
from cded_desktop.storage.database import DamageError

_Result = TypeVar("_Result")
_LOCK = "cases.lock"
_FAILURES = (OSError, sqlite3.Error, DamageError, UnicodeError)


class Store:
    """Any thread may call it. Raises `AlreadyOpenError` or `NewerFormatError` when it must not be opened.

    When the folder cannot be written, the store opens `read_only`, and each save tries the folder again.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or data_dir()).absolute()
        self.notices: tuple[str, ...] = ()
        """Things to tell the user. A repair in the middle of a later call adds one."""
        self.read_only = False
        self._mutex = threading.RLock()
        self._resources = contextlib.ExitStack()
        self._locked = False
        self._saved: tuple[str, dict[str, object]] = ("", {})
        try:
            self._format = database.stored_format(self.folder)
            self._connection = self._open()
        except _FAILURES as error:
            self._fall_back(error)
        except BaseException:
            self._resources.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._mutex:
            self._connection.close()
            self._resources.close()

    def cases(self) -> list[CaseSummary]:
        """The case that was saved last comes first."""
        return [msgspec.json.decode(json, type=CaseSummary) for json in self._read(database.summaries)]

    def load(self, case_id: str) -> Case:
        case = self.peek(case_id)
        with self._mutex:
            self._saved = (case.id, case_parts.split(case))
        return case

    def peek(self, case_id: str) -> Case:
        """Loads a case that is not about to be edited."""
        return self._read(lambda connection: self._case(connection, case_id))

    def save(self, case: Case) -> None:
        """Writes what differs from the last save that succeeded, so a failed one is made good by the next."""
        with self._mutex:
            self._write(f"“{case.title}” was not saved", lambda connection: self._save(connection, case))

    def delete(self, case_id: str) -> None:
        def remove(connection: sqlite3.Connection) -> None:
            self._saved = ("", {})
            with database.transaction(connection):
                database.write_parts(connection, case_id, {}, keep=())

        with self._mutex:
            self._write("The case was not deleted", remove)

    def _save(self, connection: sqlite3.Connection, case: Case) -> None:
        saved = self._saved[1] if self._saved[0] == case.id else {}
        current = case_parts.split(case)
        changed = {
            name: part
            for name, part in current.items()
            if part is not saved.get(name) and part != saved.get(name)
        }
        if changed or current.keys() != saved.keys():
            with database.transaction(connection):
                _write_case(connection, case, changed, current)
        self._saved = (case.id, current)

    def _case(self, connection: sqlite3.Connection, case_id: str) -> Case:
        found = database.read_parts(connection, case_id)
        if not found:
            raise CaseError("That case is no longer stored.")
        try:
            return case_parts.joined(found, self._format)
        except (KeyError, msgspec.DecodeError) as error:
            # Both files agree, so no repair would help.
            raise CaseError(f"The case cannot be opened, because {self._cause(error)}.") from error

    def _read(self, action: Callable[[sqlite3.Connection], _Result]) -> _Result:
        with self._mutex:
            try:
                return self._mending(action)
            except _FAILURES as error:
                raise CaseError(f"The case cannot be opened, because {self._cause(error)}.") from error

    def _write(self, outcome: str, action: Callable[[sqlite3.Connection], None]) -> None:
        try:
            if self.read_only:
                self._swap(self._open())
            self._mending(action)
        except _FAILURES as error:
            raise CaseError(
                f"{outcome} in {self.folder}, because {self._cause(error)}. What was saved before is safe. "
                "Put that right and saving will catch up, or export the case to a .cded file elsewhere."
            ) from error

    def _mending(self, action: Callable[[sqlite3.Connection], _Result]) -> _Result:
        try:
            return action(self._connection)
        except _FAILURES as error:
            if self.read_only or not database.is_damage(error):
                raise
        self._connection.close()
        try:
            self._swap(self._repaired())
        except _FAILURES as error:
            self._fall_back(error)
        return action(self._connection)

    def _open(self) -> sqlite3.Connection:
        self._lock()
        try:
            connection = database.open_pair(self.folder)
        except _FAILURES as error:
            if not database.is_damage(error):
                raise
            connection = self._repaired()
        if self._format < codec.FORMAT:
            with contextlib.ExitStack() as on_failure:
                on_failure.callback(connection.close)
                self._migrate(connection)
                on_failure.pop_all()
        return connection

    def _lock(self) -> None:
        """SQLite's own file lock works on every system, and dies with the process that holds it."""
        self.folder.mkdir(parents=True, exist_ok=True)
        paths = (self.folder, *(self.folder / name for name in database.FILES.values()))
        if not all(os.access(path, os.W_OK) for path in paths if path.exists()):
            raise PermissionError(errno.EACCES, "read-only")
        if self._locked:
            return
        if (self.folder / _LOCK).is_file() and (self.folder / _LOCK).stat().st_size:
            # Nothing is ever written to it, so whatever it holds is damage.
            (self.folder / _LOCK).unlink()
        lock = sqlite3.connect(self.folder / _LOCK, isolation_level=None, timeout=0, check_same_thread=False)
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
        self._resources.callback(lock.close)
        self._locked = True

    def _repaired(self) -> sqlite3.Connection:
        kept = database.repair(self.folder, self._format)
        self.notices += (
            "The file of saved cases was damaged, and has been rebuilt from what was sound in it and in its "
            f"second copy. The files as they were found are in {kept}.",
        )
        return database.open_pair(self.folder)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        database.back_up(self.folder, f"format-{self._format}")
        with database.transaction(connection):
            for json in reversed(database.summaries(connection)):
                # One case that cannot be opened stays as it is, and must not lock away the others.
                with contextlib.suppress(CaseError):
                    case = self._case(connection, msgspec.json.decode(json)["id"])
                    current = case_parts.split(case)
                    saved_at = msgspec.json.decode(json, type=CaseSummary).saved_at
                    _write_case(connection, case, current, current, saved_at)
            for copy in database.FILES:
                connection.execute(f"PRAGMA {copy}.user_version = {codec.FORMAT}")
        self._format = codec.FORMAT

    def _swap(self, connection: sqlite3.Connection) -> None:
        self._connection.close()
        self._connection, self.read_only, self._saved = connection, False, ("", {})

    def _fall_back(self, error: Exception) -> None:
        """Serves whatever can be read from a copy in memory."""
        self._connection = database.salvage(self.folder, ":memory:", self._format)
        self._connection.execute("PRAGMA query_only = ON")
        self.read_only = True
        self.notices += (
            f"Cases can be read but not saved in {self.folder}, because {self._cause(error)}. "
            "Until that is put right, export your work to a .cded file elsewhere.",
        )

    def _cause(self, error: Exception) -> str:
        if isinstance(error, OSError | sqlite3.Error) and not database.is_damage(error):
            return cause_of(error)
        return f"both stored copies are damaged (earlier ones may be in {self.folder / 'backups'})"


def _write_case(
    connection: sqlite3.Connection,
    case: Case,
    changed: dict[str, object],
    current: dict[str, object],
    saved_at: str | None = None,
) -> None:
    now = saved_at or datetime.datetime.now(datetime.UTC).isoformat()
    cards = sum(entry.cut is not None for entry in case.brief)
    summary = CaseSummary(case.id, case.title, case.motion, now, len(case.documents), cards)
    encoded = {name: codec.encode(part) for name, part in {**changed, case_parts.SUMMARY: summary}.items()}
    database.write_parts(connection, case.id, encoded, keep=current)
