"""Reads the store from outside the window, which may be open and saving."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from cded_desktop.domain.case import Case
from cded_desktop.domain.case_errors import CaseError, cause_of
from cded_desktop.paths import data_dir
from cded_desktop.storage import case_parts, database
from cded_desktop.storage.case_parts import CaseSummary

_Result = TypeVar("_Result")
_TRIES = 3


class StoreReader:
    """Takes no lock, and never creates, migrates or repairs. Each call sees the store between two saves."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or data_dir()).absolute()
        self._salvaged: sqlite3.Connection | None = None

    @property
    def is_damaged(self) -> bool:
        """Whether cases have had to be pieced together from what is sound in the two files."""
        return self._salvaged is not None

    def close(self) -> None:
        if self._salvaged:
            self._salvaged.close()

    def cases(self) -> list[CaseSummary]:
        """The case that was saved last comes first."""
        stored = self._read(database.summaries) if self._attempt(self._exists) else []
        return [msgspec.json.decode(json, type=CaseSummary) for json in stored]

    def peek(self, case_id: str) -> Case:
        # Decoding comes after the files are closed, because the window cannot save while they are being read.
        parts, version = self._read(
            lambda connection: (database.read_parts(connection, case_id), database.format_of(connection))
        )
        if not parts:
            raise CaseError("That case is no longer stored.")
        try:
            return case_parts.joined(parts, version)
        except (KeyError, msgspec.DecodeError) as error:
            raise CaseError(
                "The case cannot be opened, because both stored copies are damaged "
                f"(earlier ones may be in {self.folder / 'backups'})."
            ) from error

    def _exists(self) -> bool:
        return any(path.is_file() and path.stat().st_size for path in database.paths(self.folder))

    def _read(self, action: Callable[[sqlite3.Connection], _Result]) -> _Result:
        return self._attempt(lambda: self._from_what_is_sound(action))

    def _from_what_is_sound(self, action: Callable[[sqlite3.Connection], _Result]) -> _Result:
        # A migration or a repair by the window looks like damage for a moment.
        for _ in range(0 if self._salvaged else _TRIES):
            try:
                with database.open_to_read(self.folder) as connection:
                    return action(connection)
            except (sqlite3.Error, database.DamageError, UnicodeError) as error:
                if not database.is_damage(error):
                    raise
        self._salvaged = self._salvaged or database.salvage(self.folder, must_open=True)
        return action(self._salvaged)

    def _attempt(self, deed: Callable[[], _Result]) -> _Result:
        try:
            return deed()
        except (OSError, sqlite3.Error) as error:
            raise CaseError(
                f"The cases in {self.folder} cannot be read, because {cause_of(error)}."
            ) from error
