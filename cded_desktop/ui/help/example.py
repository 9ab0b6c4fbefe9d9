"""The example case: the user's articles, the opponent's file, a line of theirs and a letter against it."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cded_desktop.cases import edits
from cded_desktop.cases.history import Touched, together
from cded_desktop.domain.case import Case
from cded_desktop.domain.document import Document
from cded_desktop.domain.findings import Stance
from cded_desktop.paths import resources_dir
from cded_desktop.ui.controllers.case_library import Library
from cded_desktop.ui.controllers.reader_pool import Refusal, Step, read_files
from cded_desktop.ui.controllers.worker import Urgency
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import action
from cded_desktop.ui.widgets.notices import Notice

_LETTER, _THEIR_FILE = "parents-letter.html", "their-case.html"
_FICTION = "This example is fiction. Its studies and people are invented, so do not cite it."


def example_line(name: str) -> str:
    return (resources_dir() / "example" / f"{name}.txt").read_text(encoding="utf-8").strip()


def example_articles() -> list[Path]:
    return sorted((resources_dir() / "example").glob("*.md"))


class Example(QObject):
    opened = Signal()
    """Its documents have joined the case."""
    steps_wanted = Signal()

    def __init__(self, workspace: Workspace, library: Library, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._library = workspace, library
        self.open = action(window, "Try the &Example", self._open)
        self._notice = Notice(_FICTION, False, "Show me the steps", self.steps_wanted.emit)
        workspace.changed.connect(self._case_changed)

    def _open(self) -> None:
        workspace = self._workspace
        documents: list[Document] = []

        def take(step: Step) -> None:
            if isinstance(step, Document):
                documents.append(step)
            elif isinstance(step, Refusal):
                workspace.report_failure(step.error)

        case = Case(name="Example: phones in schools", motion=example_line("motion"), side=Stance.PRO)
        if self._library.start(case):
            # Round mode outlasts a restart, and would hide all that the example is there to show.
            if workspace.round_mode:
                workspace.set_round_mode(False)
            workspace.reported.emit(self._notice)
            files = [
                *example_articles(),
                *(resources_dir() / "example" / name for name in (_LETTER, _THEIR_FILE)),
            ]
            steps = read_files(files, None)
            workspace.run(steps, take, on_done=lambda: self._add(documents), urgency=Urgency.READING)

    def _add(self, documents: list[Document]) -> None:
        """In one step and by name, so that the example always opens on the same page."""
        theirs = [each for each in documents if each.name == _THEIR_FILE]
        ours = sorted((each for each in documents if each.name != _THEIR_FILE), key=lambda each: each.name)
        steps = edits.add_documents(ours), edits.add_documents(theirs, theirs=True)
        self._workspace.apply(together("add documents", *steps))
        self.opened.emit()

    def _case_changed(self, touched: Touched) -> None:
        if "id" in touched:
            self._workspace.withdrawn.emit(self._notice)
