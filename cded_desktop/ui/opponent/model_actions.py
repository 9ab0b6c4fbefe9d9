"""Adds the language model from a folder, for an installation that came without it."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from cded_desktop.engine import calls, jobs
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import action


class ModelActions(QObject):
    added = Signal()

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._parent = workspace, parent
        self.add = action(parent, "Add the &Language Model…", self._choose)

    def _choose(self) -> None:
        title = "Choose the folder that holds model.safetensors and tokenizer.json"
        if folder := QFileDialog.getExistingDirectory(self._parent, title):
            self._workspace.announce("Checking the language model’s files…")
            self._workspace.run(
                calls.steps(jobs.add_writer, Path(folder)),
                lambda share: self._workspace.announce(f"Converting the language model: {share:.0%}"),
                on_done=self._done,
                lane="language model",
                outlives_case=True,
            )

    def _done(self) -> None:
        self._workspace.announce("The language model is ready.")
        self.added.emit()
