"""The File menu: getting documents and cases in, and cases out."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from cded_desktop.cases import edits
from cded_desktop.domain.case import Case
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.storage.case_file import is_case_file, read_case, write_case
from cded_desktop.ui.controllers.case_library import Library
from cded_desktop.ui.controllers.importer import Importer
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.documents.paste_dialog import PasteDialog
from cded_desktop.ui.shell.backup_actions import BackupActions
from cded_desktop.ui.widgets.controls import action, counted, fill_menu, menu_text
from cded_desktop.ui.widgets.dialogs import ask_text, choose, choose_file_to_save, confirm, documents_folder

_RECENT = 10
_CASE_FILES = {".cded": "CDED case"}
_JOIN, _NEW_CASE = "Add to this case", "Start a new case"
_Key = QKeySequence.StandardKey


def may_abandon(workspace: Workspace, window: QWidget, reason: str) -> bool:
    """Asks what to do with a case that the store would not take."""
    share, leave = "Save a copy elsewhere…", "Lose the latest changes"
    choice = choose(
        window, f"This case has changes that are not saved.\n\n{reason}", [share, leave], "Keep working"
    )
    if choice != share:
        return choice == leave
    path = choose_file_to_save(window, "Save a copy", workspace.case.title, _CASE_FILES)
    try:
        if path:
            write_case(workspace.case, path)
    except CaseError as error:
        workspace.report_failure(error)
        return False
    return path is not None


class FileActions:
    def __init__(self, workspace: Workspace, library: Library, importer: Importer, window: QWidget) -> None:
        self._workspace, self._library, self._importer, self._window = workspace, library, importer, window
        add = partial(action, window)
        self.open = add("&Open Documents or a Case…", self._choose_files, _Key.Open)
        self.open_theirs = add("Open the Opponent’s &Documents…", partial(self._choose_files, theirs=True))
        self.open_folder = add("Open a &Folder…", self._choose_folder, "Ctrl+Shift+O")
        self.paste = add("Paste &Text as a Document…", self._paste, "Ctrl+Shift+V", _Key.Paste)
        self.new_case = add("&New Case", lambda: library.start(Case()), _Key.New)
        self.rename = add("Rena&me Case…", self._rename)
        self.share = add("&Share Case as a File…", self._share, "Ctrl+Shift+S")
        self.delete = add("De&lete Case…", self._delete)
        self._backups = BackupActions(workspace, library, window)
        self.back_up, self.restore = self._backups.back_up, self._backups.restore
        add("Save", self._reassure, _Key.Save)
        self.recent = QMenu("&Recent Files", window)
        self.recent.aboutToShow.connect(self._list_recent)
        self.cases = QMenu("Your &Cases", window)
        self.cases.aboutToShow.connect(self._list_cases)

    def open_paths(self, paths: Sequence[Path], *, theirs: bool = False) -> None:
        """A case file opens as a case of its own, and documents that come with it are added to it."""
        self._remember(paths)
        case_files = [path for path in paths if is_case_file(path)]
        self._open_in_turn(case_files, [path for path in paths if path not in case_files], theirs)

    def open_from_outside(self, paths: Sequence[Path]) -> None:
        """A file that was double-clicked may have nothing to do with the open case, so the user is asked."""
        if self._workspace.has_work and not any(map(is_case_file, paths)):
            what = f"“{paths[0].name}”" if len(paths) == 1 else f"these {len(paths):,} files"
            question = f"Add {what} to the open case, “{self._workspace.case.title}”?"
            choice = choose(self._window, question, [_JOIN, _NEW_CASE])
            if choice is None or (choice == _NEW_CASE and not self._library.start(Case())):
                return
        self.open_paths(paths)

    def _open_in_turn(self, case_files: list[Path], documents: list[Path], theirs: bool) -> None:
        def go_on(result: Case | Exception) -> None:
            if isinstance(result, Exception):
                self._workspace.report_failure(result)
            elif not self._library.start(result):
                return
            self._open_in_turn(case_files[1:], documents, theirs)

        if case_files:
            self._workspace.call(partial(read_case, case_files[0]), go_on, on_error=go_on)
        elif documents:
            self._importer.add_files(documents, theirs=theirs)

    def _recent_paths(self) -> list[str]:
        stored = self._workspace.settings.value("recent", [], list)
        return [str(path) for path in stored] if isinstance(stored, list) else []

    def _remember(self, paths: Sequence[Path]) -> None:
        newest_first = [*(str(path.absolute()) for path in paths), *self._recent_paths()]
        self._workspace.settings.setValue("recent", list(dict.fromkeys(newest_first))[:_RECENT])

    def _folder(self) -> str:
        return next((str(Path(path).parent) for path in self._recent_paths()), documents_folder())

    def _choose_files(self, *, theirs: bool = False) -> None:
        from cded_desktop.readers.reader import ENDINGS

        patterns = " ".join(f"*{ending}" for ending in (*ENDINGS, *_CASE_FILES))
        kinds = f"Documents and cases ({patterns});;All files (*)"
        title = "Open the opponent’s documents" if theirs else "Open"
        names, _ = QFileDialog.getOpenFileNames(self._window, title, self._folder(), kinds)
        self.open_paths([Path(name) for name in names], theirs=theirs)

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self._window, "Open a folder", self._folder()):
            self.open_paths([Path(name)])

    def _paste(self) -> None:
        dialog = PasteDialog(self._window)
        if dialog.ask():
            name = edits.one_line(dialog.name.text()) or "Pasted text"
            self._importer.add_pasted(*dialog.box.contents, name, theirs=dialog.theirs.isChecked())

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in map(Path, self._recent_paths()):
            self.recent.addAction(menu_text(path.name), partial(self.open_paths, [path]))
        self.recent.addSeparator()
        clear = self.recent.addAction("Clear This List", lambda: self._workspace.settings.remove("recent"))
        clear.setEnabled(bool(self._recent_paths()))

    def _list_cases(self) -> None:
        self.cases.clear()
        for summary in self._library.cases():
            size = f"{counted(summary.documents, 'document')}, {counted(summary.cards, 'card')}"
            entry = self.cases.addAction(
                f"{menu_text(summary.title)}\t{size}", partial(self._library.open_case, summary.id)
            )
            entry.setCheckable(True)
            entry.setChecked(summary.id == self._workspace.case.id)
        fill_menu(self.cases, [None, self.new_case, self.rename, self.share, self.delete])

    def _rename(self) -> None:
        explanation = "A case with no name goes by its motion."
        if name := ask_text(
            self._window, "Rename the case", explanation, self._workspace.case.title, "Rename"
        ):
            self._workspace.apply(edits.rename(name))

    def _share(self) -> None:
        if path := choose_file_to_save(
            self._window, "Share the case", self._workspace.case.title, _CASE_FILES
        ):
            done = f"Wrote {path.name}. It holds the whole case, the documents’ text and your notes included."
            write = partial(write_case, self._workspace.case, path)
            self._workspace.call(write, lambda _: self._workspace.announce(done), outlives_case=True)

    def _delete(self) -> None:
        warning = (
            f"Delete “{self._workspace.case.title}”, with its cards, speeches and notes? "
            "This cannot be undone. The files that its documents came from are untouched."
        )
        if confirm(self._window, warning, "Delete the case"):
            self._library.delete_open_case()

    def _reassure(self) -> None:
        self._library.save()
        if not self._library.failure:
            self._workspace.announce("Every change is saved as you make it.")
