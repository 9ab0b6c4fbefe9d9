"""Two SQLite files with the same rows, written in one transaction. Either can restore the other.

A backup would lack every edit made since it was taken, and copying the whole store at each edit is too slow.
"""

import contextlib
import datetime
import shutil
import sqlite3
import zlib
from collections.abc import Container, Iterator, Mapping
from pathlib import Path

from cded_desktop.domain.case_errors import NewerFormatError
from cded_desktop.storage import codec
from cded_desktop.storage.atomic_files import force_to_disk
from cded_desktop.storage.case_parts import SUMMARY

FILES = {"main": "cases.sqlite3", "mirror": "cases-mirror.sqlite3"}
_TABLE = """CREATE TABLE {}.parts (
    case_id TEXT NOT NULL, name TEXT NOT NULL, revision INTEGER NOT NULL, checksum INTEGER NOT NULL,
    json BLOB NOT NULL, PRIMARY KEY (case_id, name))"""
_COLUMNS = "case_id, name, revision, checksum, json"
_OUT_OF_REACH = ("SQLITE_CANTOPEN", "SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_PERM", "SQLITE_READONLY_ROLLBACK")
_Row = tuple[str, str, int, int, bytes]


class DamageError(Exception):
    """The rows that came back are not the rows that were written."""


def is_damage(error: Exception) -> bool:
    """Tells a damaged file from a full disk or a locked one, which no repair would help."""
    if isinstance(error, DamageError | UnicodeError):
        return True
    signs = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "SQLITE_CONSTRAINT")
    return getattr(error, "sqlite_errorname", "").startswith(signs)


def paths(folder: Path) -> list[Path]:
    return [folder / name for name in FILES.values()]


@contextlib.contextmanager
def open_pair(folder: Path, *, may_be_new: bool) -> Iterator[sqlite3.Connection]:
    """Raises `NewerFormatError` before anything is written, and `DamageError` if the files disagree."""
    version = _stored_format(folder)
    with _attached(folder) as connection:
        if may_be_new and not any(_has_table(connection, copy) for copy in FILES):
            with transaction(connection):
                for copy in FILES:
                    _create(connection, copy, version)
        _check_agreement(connection, version)
        yield connection


@contextlib.contextmanager
def open_to_read(folder: Path) -> Iterator[sqlite3.Connection]:
    """`open_pair` for a process without the store's lock. No save can land until the block ends."""
    version = _stored_format(folder)
    if not all(path.is_file() for path in paths(folder)):
        raise DamageError
    with _attached(folder) as connection:
        connection.execute("BEGIN")
        _check_agreement(connection, version)
        yield connection


def format_of(connection: sqlite3.Connection, copy: str = "main") -> int:
    return int(connection.execute(f"PRAGMA {copy}.user_version").fetchone()[0])


@contextlib.contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    try:
        yield
        connection.execute("COMMIT")
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")


def summaries(connection: sqlite3.Connection, copy: str = "main") -> list[bytes]:
    """The case that was saved last comes first."""
    rows = connection.execute(
        f"SELECT {_COLUMNS} FROM {copy}.parts WHERE name = ? ORDER BY revision DESC", (SUMMARY,)
    )
    return [row[-1] for row in _checked(rows.fetchall())]


def read_parts(connection: sqlite3.Connection, case_id: str) -> dict[str, bytes]:
    """Reads the mirror too, so that damage to it is mended before the day on which it is needed."""
    copies = [name for _, name, _ in connection.execute("PRAGMA database_list") if name in FILES]
    found = []
    for copy in copies:
        rows = connection.execute(f"SELECT {_COLUMNS} FROM {copy}.parts WHERE case_id = ?", (case_id,))
        found.append({row[1]: row[-1] for row in _checked(rows.fetchall())})
    if found[0] != found[-1]:
        raise DamageError
    return found[0]


def write_parts(
    connection: sqlite3.Connection, case_id: str, parts: Mapping[str, bytes], keep: Container[str]
) -> None:
    """Within a transaction, writes `parts` and removes the case's other parts unless `keep` names them."""
    last = connection.execute("SELECT max(revision) FROM main.parts WHERE name = ?", (SUMMARY,)).fetchone()[0]
    revision = (last or 0) + 1
    rows = [
        (case_id, name, revision, _checksum(case_id, name, revision, json), json)
        for name, json in parts.items()
    ]
    stored = connection.execute("SELECT name FROM main.parts WHERE case_id = ?", (case_id,))
    gone = [(case_id, name) for (name,) in stored if name not in keep]
    for copy in FILES:
        connection.executemany(f"DELETE FROM {copy}.parts WHERE case_id = ? AND name = ?", gone)
        connection.executemany(f"INSERT OR REPLACE INTO {copy}.parts VALUES (?, ?, ?, ?, ?)", rows)


def salvage(folder: Path, *, must_open: bool = False) -> sqlite3.Connection:
    """A database in memory with the latest sound row of each part, from whichever file still has it.

    With `must_open`, a file that is locked or out of reach is an error, and not a file with nothing in it.
    """
    upsert = (
        "INSERT INTO parts VALUES (?, ?, ?, ?, ?) ON CONFLICT (case_id, name) DO UPDATE SET "
        "revision = excluded.revision, checksum = excluded.checksum, json = excluded.json "
        "WHERE excluded.revision > revision"
    )
    version, connection = _stored_format(folder), _connect(":memory:")
    _create(connection, "main", version)
    try:
        for path in paths(folder):
            connection.executemany(upsert, _sound_rows(path, must_open))
    except BaseException:
        connection.close()
        raise
    return connection


def repair(folder: Path) -> Path:
    """Rebuilds both files, and gives the folder in which they are kept as they were found."""
    drafts = {name: folder / f"{name}.draft" for name in FILES.values()}
    try:
        with contextlib.closing(salvage(folder, must_open=True)) as sound:
            for draft in drafts.values():
                _remove(draft)
                with contextlib.closing(_connect(draft)) as target:
                    sound.backup(target)
        kept = back_up(folder, "damaged")
        for name, draft in drafts.items():
            # A journal left from the old file would be played into the new one.
            (folder / f"{name}-journal").unlink(missing_ok=True)
            draft.replace(folder / name)
    finally:
        for draft in drafts.values():
            _remove(draft)
    return kept


def back_up(folder: Path, reason: str) -> Path:
    target = folder / "backups" / f"{datetime.datetime.now():%Y-%m-%d-%H%M%S-%f}-{reason}"
    # It gets its name last, so that a kill never leaves half a backup that looks whole.
    draft = target.with_name("unfinished")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    try:
        for path in filter(Path.is_file, paths(folder)):
            with shutil.copyfile(path, draft / path.name).open("rb+") as copy:
                force_to_disk(copy)
        return draft.rename(target)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


@contextlib.contextmanager
def _attached(folder: Path) -> Iterator[sqlite3.Connection]:
    # Rollback journals, unlike WAL, let one transaction cover both files, so they never drift apart.
    if not all(map(_is_in_rollback_mode, paths(folder))):
        raise DamageError
    with contextlib.closing(_connect(folder / FILES["main"])) as connection:
        connection.execute("ATTACH ? AS mirror", (str(folder / FILES["mirror"]),))
        yield connection


def _check_agreement(connection: sqlite3.Connection, version: int) -> None:
    if any(format_of(connection, copy) != version for copy in FILES):
        raise DamageError
    if summaries(connection, "main") != summaries(connection, "mirror"):
        raise DamageError


def _connect(target: Path | str) -> sqlite3.Connection:
    # By its path and never by a URI, in which a Windows share's server would be refused as a host.
    connection = sqlite3.connect(target, isolation_level=None, check_same_thread=False, timeout=2)
    # On macOS, a commit otherwise stays in the drive's cache, and a power cut can lose it.
    connection.execute("PRAGMA fullfsync = ON")
    # A damaged name is then a failed checksum, not an exception of its own.
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


def _stored_format(folder: Path) -> int:
    versions = []
    for name in FILES.values():
        with contextlib.suppress(sqlite3.Error, OSError), _existing(folder / name) as connection:
            versions.append(format_of(connection))
    if max(versions, default=0) > codec.FORMAT:
        raise NewerFormatError(folder / FILES["main"])
    return max((version for version in versions if version > 0), default=codec.FORMAT)


def _create(connection: sqlite3.Connection, copy: str, version: int) -> None:
    connection.execute(_TABLE.format(copy))
    connection.execute(f"CREATE INDEX {copy}.parts_by_name ON parts (name, revision)")
    connection.execute(f"PRAGMA {copy}.user_version = {version}")


def _is_in_rollback_mode(path: Path) -> bool:
    """With other values in these two bytes of the header, SQLite uses WAL or takes the file for read-only."""
    if not path.exists():
        return True
    with path.open("rb") as stream:
        return stream.read(20)[18:] in (b"", b"\1\1")


def _has_table(connection: sqlite3.Connection, copy: str) -> bool:
    return connection.execute(f"SELECT 1 FROM {copy}.sqlite_master").fetchone() is not None


def _existing(path: Path) -> contextlib.closing[sqlite3.Connection]:
    """A missing file reads as an empty database, and is not created."""
    return contextlib.closing(_connect(path if path.is_file() else ":memory:"))


def _remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    path.with_name(f"{path.name}-journal").unlink(missing_ok=True)


@contextlib.contextmanager
def _passing_over_damage(must_open: bool) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, UnicodeError, DamageError) as error:
        if must_open and (
            isinstance(error, OSError) or getattr(error, "sqlite_errorname", "").startswith(_OUT_OF_REACH)
        ):
            raise


def _sound_rows(path: Path, must_open: bool) -> Iterator[_Row]:
    """Goes row by row, so that one bad page costs only the rows on it."""
    with _passing_over_damage(must_open), _existing(path) as connection:
        # Without this, SQLite refuses the whole of a file that has lost its end.
        connection.execute("PRAGMA writable_schema = ON")
        numbers: set[int] = set()
        for way in ("INDEXED BY parts_by_name", "NOT INDEXED"):
            with _passing_over_damage(must_open):
                numbers.update(number for (number,) in connection.execute(f"SELECT rowid FROM parts {way}"))
        for number in numbers:
            with _passing_over_damage(must_open):
                query = f"SELECT {_COLUMNS} FROM parts WHERE rowid = ?"
                yield from _checked(connection.execute(query, (number,)).fetchall())


def _checked(rows: list[_Row]) -> list[_Row]:
    for case_id, name, revision, checksum, json in rows:
        if not isinstance(json, bytes) or checksum != _checksum(case_id, name, revision, json):
            raise DamageError
    return rows


def _checksum(case_id: str, name: str, revision: int, json: bytes) -> int:
    return zlib.crc32(json, zlib.crc32(f"{case_id}/{name}/{revision}".encode()))
