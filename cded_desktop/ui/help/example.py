"""The example's documents: three of the user's, and the opponent's file."""

from pathlib import Path

from cded_desktop.cases import edits
from cded_desktop.cases.history import together
from cded_desktop.domain.document import Document
from cded_desktop.paths import resources_dir
from cded_desktop.ui.controllers.reader_pool import Refusal, Step, read_files
from cded_desktop.ui.controllers.worker import Urgency
from cded_desktop.ui.controllers.workspace import Workspace


def add_example_documents(workspace: Workspace) -> None:
    """They are added in one step, so that the example always opens on the same page."""
    folder = resources_dir() / "example"
    their_file = folder / "their-case.html"
    ours: list[Document] = []
    theirs: list[Document] = []

    def take(step: Step) -> None:
        if isinstance(step, Document):
            (theirs if Path(step.path or "").name == their_file.name else ours).append(step)
        elif isinstance(step, Refusal):
            workspace.report_failure(step.error)

    def add() -> None:
        ours.sort(key=lambda document: document.name)
        steps = edits.add_documents(ours), edits.add_documents(theirs, theirs=True)
        if workspace.apply(together("add documents", *steps)) and ours:
            workspace.show_document(ours[0].key)

    files = [*sorted(folder.glob("*.md")), their_file]
    workspace.run(read_files(files, None), take, on_done=add, urgency=Urgency.READING)
