"""Every case that the user has, saved on each change."""

import contextlib
import datetime
import errno
import os
import sqlite3
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from cded_desktop.domain.case import Case
from cded_desktop.domain.case_errors import CaseError, cause_of
from cded_desktop.paths import data_dir
from cded_desktop.storage import case_parts, codec, database
from cded_desktop.storage.case_parts import CaseSummary
from cded_desktop.storage.database import DamageError
from cded_desktop.storage.store_lock import StoreLock

_Result = TypeVar("_Result")
_FAILURES = (OSError, sqlite3.Error, DamageError, UnicodeError)


@dataclass(frozen=True)
class _Saved:
    """The case last loaded or saved. The files hold these parts as long as they hold this summary."""

    case_id: str = ""
    summary: bytes = b""
    parts: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class _Fallback:
    copy: sqlite3.Connection
    notice: str


class Store:
    """Any thread may call it. Raises `AlreadyOpenError` or `NewerFormatError` when it must not be opened.

    Each call opens the files afresh, so it does not matter what became of them since the last. While they
    cannot be used, the store is `read_only`, and cases are read from a copy in memory.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or data_dir()).absolute()
        self._mutex = threading.RLock()
        self._lock = StoreLock(self.folder)
        self._closed = False
        self._may_be_new = True
        self._repair_notices: tuple[str, ...] = ()
        self._fallback: _Fallback | None = None
        self._saved = _Saved()
        try:
            self.check_files()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._mutex:
            self._closed = True
            self._drop_fallback()
            self._lock.release()

    @property
    def read_only(self) -> bool:
        return self._fallback is not None

    @property
    def notices(self) -> tuple[str, ...]:
        """Things to tell the user. Any call can add one, or end the one about being `read_only`."""
        fallback = self._fallback
        return (*self._repair_notices, fallback.notice) if fallback else self._repair_notices

    def check_files(self) -> None:
        """Brings `read_only` and `notices` up to date."""
        self._read(lambda _: None)

    def cases(self) -> list[CaseSummary]:
        """The case that was saved last comes first."""
        return [msgspec.json.decode(json, type=CaseSummary) for json in self._read(database.summaries)]

    def load(self, case_id: str) -> Case:
        def remember(connection: sqlite3.Connection) -> Case:
            found = database.read_parts(connection, case_id)
            case = self._case(connection, found)
            self._saved = _Saved(case.id, found.get(case_parts.SUMMARY, b""), case_parts.split(case))
            return case

        return self._read(remember)

    def peek(self, case_id: str) -> Case:
        """Loads a case that is not about to be edited."""
        return self._read(lambda connection: self._case(connection, database.read_parts(connection, case_id)))

    def save(self, case: Case) -> None:
        """Writes what differs from the last save that succeeded, so a failed one is made good by the next."""
        self._write(f"“{case.title}” was not saved", lambda connection: self._save(connection, case))

    def add(self, case: Case) -> None:
        """Saves a case that is not about to be edited, so the open one's next save stays small."""

        def write(connection: sqlite3.Connection) -> None:
            parts = case_parts.split(case)
            with database.transaction(connection):
                _write_case(connection, case, parts, parts)

        self._write(f"“{case.title}” was not saved", write)

    def delete(self, case_id: str) -> None:
        def remove(connection: sqlite3.Connection) -> None:
            with database.transaction(connection):
                database.write_parts(connection, case_id, {}, keep=())

        self._write("The case was not deleted", remove)

    def _save(self, connection: sqlite3.Connection, case: Case) -> None:
        is_stored = self._saved.case_id == case.id and self._saved.summary in database.summaries(connection)
        saved = self._saved.parts if is_stored else {}
        current = case_parts.split(case)
        changed = {
            name: part
            for name, part in current.items()
            if part is not saved.get(name) and part != saved.get(name)
        }
        summary = self._saved.summary
        if changed or current.keys() != saved.keys():
            with database.transaction(connection):
                summary = _write_case(connection, case, changed, current)
        self._saved = _Saved(case.id, summary, current)

    def _case(self, connection: sqlite3.Connection, found: dict[str, bytes]) -> Case:
        if not found:
            raise CaseError("That case is no longer stored.")
        try:
            return case_parts.joined(found, database.format_of(connection))
        except (KeyError, msgspec.DecodeError) as error:
            # Both files agree, so no repair would help.
            raise CaseError(f"The case cannot be opened, because {self._cause(error)}.") from error

    def _read(self, action: Callable[[sqlite3.Connection], _Result]) -> _Result:
        with self._mutex:
            try:
                return self._mending(action)
            except _FAILURES as error:
                self._fallback = self._fallback or _Fallback(
                    database.salvage(self.folder),
                    f"Cases can be read but not saved in {self.folder}, because {self._cause(error)}. "
                    "Until that is put right, export your work to a .cded file elsewhere.",
                )
            return action(self._fallback.copy)

    def _write(self, outcome: str, action: Callable[[sqlite3.Connection], None]) -> None:
        with self._mutex:
            try:
                self._mending(action)
            except _FAILURES as error:
                raise CaseError(
                    f"{outcome} in {self.folder}, because {self._cause(error)}. "
                    "What was saved before is safe. Put that right and saving will catch up, "
                    "or export the case to a .cded file elsewhere."
                ) from error

    def _mending(self, action: Callable[[sqlite3.Connection], _Result]) -> _Result:
        self._claim_folder()
        try:
            return self._on_files(action)
        except _FAILURES as error:
            if not database.is_damage(error):
                raise
        self._saved = _Saved()
        kept = database.repair(self.folder)
        self._repair_notices += (
            "The file of saved cases was damaged or missing, and has been rebuilt from what was sound in it "
            f"and in its second copy. The files as they were found are in {kept}.",
        )
        return self._on_files(action)

    def _claim_folder(self) -> None:
        if self._closed:
            raise CaseError("The saved cases have been closed.")
        self.folder.mkdir(parents=True, exist_ok=True)
        paths = (self.folder, *database.paths(self.folder))
        if not all(os.access(path, os.W_OK) for path in paths if path.exists()):
            raise PermissionError(errno.EACCES, "read-only")
        self._lock.take()

    def _on_files(self, action: Callable[[sqlite3.Connection], _Result]) -> _Result:
        with database.open_pair(self.folder, may_be_new=self._may_be_new) as connection:
            self._may_be_new = False
            if database.format_of(connection) < codec.FORMAT:
                self._migrate(connection)
            result = action(connection)
        self._drop_fallback()
        return result

    def _migrate(self, connection: sqlite3.Connection) -> None:
        database.back_up(self.folder, f"format-{database.format_of(connection)}")
        with database.transaction(connection):
            for json in reversed(database.summaries(connection)):
                summary = msgspec.json.decode(json, type=CaseSummary)
                # One case that cannot be opened stays as it is, and must not lock away the others.
                with contextlib.suppress(CaseError):
                    case = self._case(connection, database.read_parts(connection, summary.id))
                    current = case_parts.split(case)
                    _write_case(connection, case, current, current, summary.saved_at)
            for copy in database.FILES:
                connection.execute(f"PRAGMA {copy}.user_version = {codec.FORMAT}")

    def _drop_fallback(self) -> None:
        if self._fallback:
            self._fallback.copy.close()
        self._fallback = None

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
) -> bytes:
    """Returns the summary as it was stored."""
    now = saved_at or datetime.datetime.now(datetime.UTC).isoformat()
    in_brief = [entry.cut.body for entry in case.brief if entry.cut]
    only_in_speeches = {entry.cut.body for entry in case.entries if entry.cut}.difference(in_brief)
    cards = len(in_brief) + len(only_in_speeches)
    summary = CaseSummary(case.id, case.title, case.motion, now, len(case.documents), cards)
    encoded = {name: codec.encode(part) for name, part in {**changed, case_parts.SUMMARY: summary}.items()}
    database.write_parts(connection, case.id, encoded, keep=current)
    return encoded[case_parts.SUMMARY]
