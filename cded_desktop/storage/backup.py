"""Every case as a `.cded` file in a folder, and back again. Neither way replaces other or newer work."""

import contextlib
import datetime
import gzip
import hashlib
import itertools
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Protocol

from cded_desktop.domain.case import Case, Work
from cded_desktop.domain.case_errors import CaseError, cause_of
from cded_desktop.domain.premise import BankError
from cded_desktop.storage import codec, user_banks
from cded_desktop.storage.case_file import ENDING, is_case_file, read_case, write_case
from cded_desktop.storage.case_parts import CaseSummary
from cded_desktop.storage.file_names import file_stem
from cded_desktop.storage.store import Store

_COPY = re.compile(r" \(backup of \d{4}-\d\d-\d\d\)$")
_HEAD_BYTES = 300


class Shelf(Protocol):
    def cases(self) -> list[CaseSummary]: ...

    def peek(self, case_id: str) -> Case: ...


@dataclass(frozen=True, slots=True)
class BackedUp:
    case_id: str
    path: Path


@dataclass(frozen=True, slots=True)
class Restored:
    title: str
    is_copy: bool
    """A case that was stored before has its title and other contents, so this one was renamed."""


@dataclass(frozen=True, slots=True)
class AlreadyStored:
    title: str


@dataclass(frozen=True, slots=True)
class Failure:
    message: str


def back_up(shelf: Shelf, folder: Path, unsaved: Case | None = None) -> Iterator[BackedUp | Failure]:
    """Yields once for each case. `unsaved` is the open case, where the store has not been able to take it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "a file has that name" if isinstance(error, FileExistsError) else cause_of(error)
        raise CaseError(f"The folder {folder} cannot be made, because {cause}.") from error
    listed = {each.id: (each.title, datetime.datetime.fromisoformat(each.saved_at)) for each in shelf.cases()}
    if unsaved:
        listed[unsaved.id] = (unsaved.title, datetime.datetime.now(datetime.UTC))
    # Oldest first, so that the files' dates keep the order of the cases.
    for case_id, (title, saved_at) in sorted(listed.items(), key=lambda item: item[1][1]):
        try:
            case = unsaved if unsaved and unsaved.id == case_id else shelf.peek(case_id)
            yield BackedUp(case_id, _write(case, saved_at.timestamp(), folder))
        except CaseError as error:
            yield Failure(f"“{title}” was not backed up. {error}")
        except OSError as error:
            yield Failure(f"“{title}” was not backed up in {folder}, because {cause_of(error)}.")


def restore(store: Store, folder: Path) -> Iterator[Restored | AlreadyStored | Failure]:
    """Adds each case file's work unless the store has the same already. No stored case is changed."""
    # Two cases of one backup can share a title, as do the two sides of a motion, and neither is a copy.
    taken = {summary.title for summary in store.cases()}
    for path, written in _case_files(folder):
        try:
            case = read_case(path)
            yield _add(store, case, datetime.date.fromtimestamp(written), taken)
            user_banks.add_missing(premise for said in case.opponent_claims for premise in said.kept)
        except (CaseError, BankError) as error:
            yield Failure(str(error))


def _write(case: Case, saved_at: float, folder: Path) -> Path:
    """Brings the case's own file up to date. The mark tells it from those of cases with the same title."""
    mark, stem = hashlib.sha256(codec.encode(case.id)).hexdigest()[:8], file_stem(case.title)
    own = [path for path in folder.glob(f"* {mark}*{ENDING}") if _holds(path, case.id)]
    latest = max(own, key=lambda path: (path.stat().st_mtime_ns, len(path.name)), default=None)
    numbers = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    names = (folder / f"{stem} {mark}{number}{ENDING}" for number in numbers)
    free = next(path for path in names if not (path.exists() or path.is_symlink()))
    if latest and latest.stat().st_mtime <= saved_at:
        write_case(case, latest)
        return latest if latest.name.startswith(f"{stem} {mark}") else latest.rename(free)
    # A file written since the case last changed is the same, or else comes from a copy that went further.
    with contextlib.suppress(CaseError):
        if latest and _work_of(stored := read_case(latest)) == _work_of(case) and stored.name == case.name:
            return latest
    write_case(case, free)
    return free


def _holds(path: Path, case_id: str) -> bool:
    """A case's id is its first field, so the start of the file tells whose it is."""
    try:
        with gzip.open(path) as stream:
            return b'"case":{"id":' + codec.encode(case_id) in stream.read(_HEAD_BYTES).replace(b" ", b"")
    except (OSError, EOFError, zlib.error):
        return False


def _case_files(folder: Path) -> list[tuple[Path, float]]:
    """With the time at which each was written, oldest first. One case file stands for itself."""
    try:
        # On a USB stick, macOS puts a hidden file of its own, with the same ending, beside each file.
        given = [folder] if folder.is_file() else folder.iterdir()
        shown = (path for path in given if not path.name.startswith("._"))
        found = [(path, path.lstat().st_mtime) for path in shown if is_case_file(path)]
    except OSError as error:
        raise CaseError(f"The folder {folder} cannot be read, because {cause_of(error)}.") from error
    if not found and folder.is_file():
        raise CaseError(f"{folder} is not a folder or a {ENDING} file. If it is an archive, unpack it first.")
    if not found:
        raise CaseError(f"{folder} holds no {ENDING} files. Choose the folder that the backup was made in.")
    return sorted(found, key=lambda pair: (pair[1], pair[0]))


def _add(store: Store, case: Case, written: datetime.date, taken: set[str]) -> Restored | AlreadyStored:
    work, title = _work_of(case), _COPY.sub("", case.title)
    namesakes = [summary for summary in store.cases() if _COPY.sub("", summary.title) == title]
    for summary in namesakes:
        # A stored case that is damaged is the very one that needs restoring.
        with contextlib.suppress(CaseError):
            if _work_of(store.peek(summary.id)) == work:
                return AlreadyStored(summary.title)
    is_copy = case.title in taken
    if is_copy:
        case = replace(case, name=f"{title} (backup of {written})")
    store.add(case)
    return Restored(case.title, is_copy)


def _work_of(case: Case) -> bytes:
    """What the user made, less what differs between a case and its restored copy: id, name and paths."""
    work = {item.name: getattr(case, item.name) for item in fields(Work) if item.name not in ("id", "name")}
    for name in ("documents", "closed_documents"):
        work[name] = [(item.key, item.source, item.theirs) for item in work[name]]
    work["opponent_claims"] = [replace(said, answer=None) for said in case.opponent_claims]
    return codec.encode(work)
