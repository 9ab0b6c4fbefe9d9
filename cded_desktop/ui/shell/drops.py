"""Files and text that are dropped on the window."""

from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDropEvent

from cded_desktop.ui.controllers.importer import Importer
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.shell.file_actions import FileActions
from cded_desktop.ui.widgets.clipboard import html_of

_NO_FETCHING = "CDED fetches nothing from the web. Save the page in your browser, then open the file."


def is_wanted(event: QDropEvent) -> bool:
    return event.source() is None and (event.mimeData().hasUrls() or event.mimeData().hasText())


def accept_as_copy(event: QDropEvent) -> None:
    """Accepting a move would let a file manager delete the original."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()


def take(
    dropped: QMimeData, workspace: Workspace, files: FileActions, importer: Importer, *, theirs: bool
) -> None:
    if paths := [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]:
        files.open_paths(paths, theirs=theirs)
    elif dropped.hasUrls():
        workspace.report(_NO_FETCHING)
    else:
        importer.add_pasted(dropped.text(), html_of(dropped), "Dropped text", theirs=theirs)
