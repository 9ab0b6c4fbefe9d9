"""Backing up every case to a folder, and restoring from one."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from cded_desktop.storage import backup
from cded_desktop.storage.backup import AlreadyStored, BackedUp, Failure, Restored
from cded_desktop.storage.store import Store
from cded_desktop.ui.controllers.case_library import Library
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import action, counted
from cded_desktop.ui.widgets.dialogs import documents_folder

_Outcome = BackedUp | Restored | AlreadyStored | Failure
_LAST_FOLDER = "backup-folder"
_MOST_FAILURES = 3


class BackupActions:
    def __init__(self, workspace: Workspace, library: Library, window: QWidget) -> None:
        self._workspace, self._library, self._window = workspace, library, window
        self.back_up = action(window, "&Back Up All Cases…", self._back_up)
        self.restore = action(window, "Restore Cases from a Bac&kup…", self._restore)

    def _back_up(self) -> None:
        if not (store := self._saved_store()):
            return
        unsaved = self._workspace.case if self._library.failure else None
        if not (unsaved or self._library.cases()):
            self._workspace.announce("There are no cases to back up yet.")
        elif folder := self._choose_folder("Back up all cases in a folder"):
            steps = backup.back_up(store, folder, unsaved)
            self._run(steps, "Backing up", partial(self._backed_up, folder))

    def _restore(self) -> None:
        if (store := self._saved_store()) and (folder := self._choose_folder("Restore cases from a folder")):
            self._run(backup.restore(store, folder), "Restoring", self._restored)

    def _saved_store(self) -> Store | None:
        """The store, once it has been offered what is still being typed."""
        self._workspace.leaving.emit()
        self._library.save()
        if self._library.store is None:
            self._workspace.report("The stored cases could not be opened, so nothing was done.")
        return self._library.store

    def _choose_folder(self, title: str) -> Path | None:
        settings = self._workspace.settings
        last = str(settings.value(_LAST_FOLDER, documents_folder()))
        if name := QFileDialog.getExistingDirectory(self._window, title, last):
            settings.setValue(_LAST_FOLDER, name)
        return Path(name) if name else None

    def _run(self, steps: Iterator[_Outcome], doing: str, then: Callable[[Sequence[_Outcome]], None]) -> None:
        outcomes: list[_Outcome] = []

        def take(outcome: _Outcome) -> None:
            outcomes.append(outcome)
            self._workspace.announce(f"{doing}: {counted(len(outcomes), 'case')} so far…")

        def finish() -> None:
            self._workspace.announce(f"{doing}: done.")
            failures = [each.message for each in outcomes if isinstance(each, Failure)]
            if (more := len(failures) - _MOST_FAILURES) > 0:
                failures[_MOST_FAILURES:] = [f"{more:,} more failed too."]
            for message in failures:
                self._workspace.report(message)
            then(outcomes)

        self._workspace.run(steps, take, on_done=finish, outlives_case=True)

    def _backed_up(self, folder: Path, outcomes: Sequence[_Outcome]) -> None:
        written, cases = sum(isinstance(each, BackedUp) for each in outcomes), counted(len(outcomes), "case")
        share = cases if written == len(outcomes) else f"{written:,} of {cases}"
        self._workspace.report(f"Backed up {share} in {folder}.", is_error=written < len(outcomes))

    def _restored(self, outcomes: Sequence[_Outcome]) -> None:
        added = [each for each in outcomes if isinstance(each, Restored)]
        said = [f"Restored {counted(len(added), 'case')}."]
        if known := sum(isinstance(each, AlreadyStored) for each in outcomes):
            said.append(f"You had {known:,} already.")
        if copies := sum(each.is_copy for each in added):
            said.append(
                f"{copies:,} differed from yours, so you now have both: look for “backup of” in the name."
            )
        if added:
            said.append("File › Your Cases lists them.")
        self._workspace.report(" ".join(said), is_error=False)
        if added and not self._workspace.has_work:
            self._library.restore()
