"""Reads files in other processes, so that a slow one holds up nothing, and ends when it is cancelled."""

import atexit
import time
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any

from cded_desktop.domain.document import Document
from cded_desktop.domain.findings import Progress
from cded_desktop.engine import engine_main, jobs, wire
from cded_desktop.engine.connection import Connection
from cded_desktop.engine.errors import EngineStoppedError
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.ui.controllers.worker import Pause

# Files come in order, unless one takes longer than this.
_PATIENCE_SECONDS = 2.0
_MOST_AT_ONCE = 3
_spare: list[Connection] = []


@dataclass(frozen=True, slots=True)
class Refusal:
    path: Path
    error: Exception


class Lull(Enum):
    """Only slow files are being read, so nothing should be kept back for those to come."""

    BEGUN = auto()


Step = Progress | Document | Refusal | Lull


def read_files(files: Sequence[Path], password: str | None) -> Iterator[Step | Pause]:
    waiting = deque(files)
    readers: list[_Reader] = []
    shown = None
    try:
        while waiting or readers:
            if all(reader.is_slow for reader in readers):
                if readers:
                    yield Lull.BEGUN
                if waiting and len(readers) < _MOST_AT_ONCE:
                    readers.append(_Reader(waiting.popleft(), password))
            done = len(files) - len(waiting) - len(readers)
            if (progress := readers[0].progress(done, len(files))) != shown:
                yield (shown := progress)
            yield Pause([reader.answer for reader in readers])
            for reader in [reader for reader in readers if reader.answer.done()]:
                if outcome := reader.advance():
                    readers.remove(reader)
                    reader.release()
                    yield outcome
    finally:
        for reader in readers:
            reader.connection.close()


@atexit.register
def stop() -> None:
    while _spare:
        _spare.pop().close()


class _Reader:
    """One file, in a process of its own."""

    def __init__(self, path: Path, password: str | None) -> None:
        self._path = path
        self._scanned: tuple[int, int] | None = None
        self._began = time.monotonic()
        self.connection = _spare.pop() if _spare and _spare[-1].is_open else Connection(gives_way=False)
        self._number = next(self.connection.numbers)
        self.answer: Future[Any] = self.connection.submit(
            engine_main.begin, self._number, jobs.read_file, (path.absolute(), password)
        )

    @property
    def is_slow(self) -> bool:
        return bool(self._scanned) or time.monotonic() - self._began > _PATIENCE_SECONDS

    def progress(self, done: int, files: int) -> Progress:
        step = f"Reading {self._path.name}" + (f", {done + 1} of {files}" if files > 1 else "")
        if not self._scanned:
            return Progress(step, done / files)
        page, pages = self._scanned
        return Progress(f"{step}: scanned page {page + 1} of {pages}", (done + page / pages) / files)

    def advance(self) -> Document | Refusal | None:
        """Takes the answer that has come. None means that there is more to read."""
        try:
            (step,) = self.answer.result()
            if isinstance(step, bytes):
                return wire.unpacked(step)
            self._scanned = step
            self.answer = self.connection.submit(engine_main.advance, self._number)
        except EngineStoppedError:
            cause = "its reader stopped, perhaps for want of memory. Split it into smaller files."
            return Refusal(self._path, UnreadableError(f"{self._path.name}: {cause}"))
        except Exception as error:
            return Refusal(self._path, error)
        return None

    def release(self) -> None:
        """One process is kept for the next file, which then need not wait for one to start."""
        self.connection.released.append(self._number)
        stop()
        _spare.append(self.connection)
