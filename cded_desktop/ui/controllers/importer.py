"""Brings files, folders and pasted text into the open case. One bad file never stops the others."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cded_desktop.cases import edits
from cded_desktop.cases.history import together
from cded_desktop.domain.document import Document
from cded_desktop.domain.findings import Progress
from cded_desktop.readers.errors import PasswordNeededError, UnreadableError
from cded_desktop.ui.controllers.reader_pool import Lull, Refusal, Step, read_files
from cded_desktop.ui.controllers.worker import Pause, Ticket, Urgency
from cded_desktop.ui.controllers.workspace import Workspace, describe_failure
from cded_desktop.ui.widgets.dialogs import ask_password
from cded_desktop.ui.widgets.notices import Notice

_ADDED_SINGLY = 8


class Importer(QObject):
    moved = Signal()
    """`progress` changed."""

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._window = window
        self._tickets: list[Ticket] = []
        self._progress = Progress("Reading", 0.0)
        workspace.changed.connect(self._case_changed)

    @property
    def progress(self) -> Progress | None:
        return self._progress if any(map(self._workspace.worker.holds, self._tickets)) else None

    def add_files(self, paths: Sequence[Path], *, theirs: bool = False, password: str | None = None) -> None:
        self._run(_files(paths, password), theirs)

    def add_pasted(self, text: str, html: str | None, name: str, *, theirs: bool = False) -> None:
        self._run(_pasted(text, html, name), theirs)

    def toggle_whole_page(self, key: str) -> None:
        """Reads a web page again, and swaps in whichever of the article and the whole page it now is not."""
        item = self._workspace.case.held[key]

        def swap(document: Document) -> None:
            if document.key == key:
                self._workspace.announce("The page holds nothing besides the article.")
                return
            steps = (
                edits.remove_document(key),
                edits.add_documents([document], theirs=item.theirs),
                edits.set_source(document.key, item.source),
            )
            self._workspace.apply(together("change how much of the page is shown", *steps))
            self._workspace.show_document(document.key)

        self._workspace.call(partial(_other_view, item.document), swap, lane="whole page")

    def cancel(self) -> None:
        while self._tickets:
            self._workspace.worker.cancel(self._tickets.pop())
        self.moved.emit()

    def _case_changed(self, touched: frozenset[str]) -> None:
        if "id" in touched:
            self.cancel()

    def _run(self, steps: Iterator[Step | Pause], theirs: bool) -> None:
        added: list[Document] = []
        waiting: list[Document] = []
        locked: list[Refusal] = []

        def add_waiting() -> None:
            if waiting:
                self._add(waiting, theirs, first=not added)
                added.extend(waiting)
                waiting.clear()

        def take(step: Step) -> None:
            if isinstance(step, Progress):
                self._progress = step
                self.moved.emit()
            elif isinstance(step, Document):
                waiting.append(step)
                # Each addition redraws the whole list, so the longer that is, the more are added at once.
                if len(waiting) > len(added) // _ADDED_SINGLY:
                    add_waiting()
            elif isinstance(step, Lull):
                add_waiting()
            elif isinstance(step.error, PasswordNeededError):
                locked.append(step)
            else:
                self._workspace.report(_reason(step))

        def finish(error: Exception | None = None) -> None:
            add_waiting()
            self.moved.emit()
            if error:
                self._workspace.report_failure(error)
            for refusal in locked:
                # Only a file opened by itself interrupts: a folder's locked files wait to be asked for.
                self._unlock(refusal, theirs, ask_now=len(locked) == 1 and not added)

        self._progress = Progress("Reading", 0.0)
        self._tickets = [ticket for ticket in self._tickets if self._workspace.worker.holds(ticket)]
        self._tickets.append(
            self._workspace.run(steps, take, on_done=finish, on_error=finish, urgency=Urgency.READING)
        )
        self.moved.emit()

    def _add(self, documents: Sequence[Document], theirs: bool, *, first: bool) -> None:
        open_keys = self._workspace.case.open_keys
        for document in documents:
            if document.key in open_keys:
                moved = theirs and self._workspace.apply(edits.set_theirs(document.key, True))
                state = "is now marked as the opponent’s" if moved else "is already in this case"
                self._workspace.announce(f"{document.name} {state}.")
        if new := [document for document in documents if document.key not in open_keys]:
            self._workspace.apply(replace(edits.add_documents(new, theirs=theirs), merges=not first))
        if first:
            self._workspace.show_document(documents[0].key)

    def _unlock(self, refusal: Refusal, theirs: bool, *, ask_now: bool) -> None:
        def ask() -> None:
            password = ask_password(self._window, str(refusal.error))
            if password is None:
                self._workspace.reported.emit(notice)
            else:
                self.add_files([refusal.path], theirs=theirs, password=password)

        notice = Notice(str(refusal.error), remedy="Enter password…", run_remedy=ask)
        if ask_now:
            ask()
        else:
            self._workspace.reported.emit(notice)


def _reason(refusal: Refusal) -> str:
    named = isinstance(refusal.error, UnreadableError)
    return ("" if named else f"{refusal.path.name}: ") + describe_failure(refusal.error)


def _files(paths: Sequence[Path], password: str | None) -> Iterator[Step | Pause]:
    from cded_desktop.readers.reader import find_documents

    files: list[Path] = []
    for path in paths:
        try:
            found = find_documents(path)
            if not found:
                raise UnreadableError(f"{path.name}: the folder holds no documents. Choose another.")
            files += found
        except UnreadableError as error:
            yield Refusal(path, error)
    yield from read_files(files, password)


def _pasted(text: str, html: str | None, name: str) -> Iterator[Step]:
    from cded_desktop.readers.reader import read_pasted

    yield read_pasted(text, html, name)


def _other_view(document: Document) -> Document:
    from cded_desktop.readers.reader import read_document

    path = Path(document.path or "")
    whole = read_document(path, whole_page=True)
    return read_document(path) if whole.key == document.key else whole
