"""Brings the search index up to date while nothing else is to be done, so that a search need not."""

from PySide6.QtCore import QObject

from cded_desktop.cases.history import Touched
from cded_desktop.search.hits import search
from cded_desktop.ui.controllers.analyser import Analyser
from cded_desktop.ui.controllers.case_library import Library
from cded_desktop.ui.controllers.worker import Urgency
from cded_desktop.ui.controllers.workspace import Workspace

_LANE = "search index"


class SearchIndexer(QObject):
    def __init__(self, workspace: Workspace, library: Library, analyser: Analyser) -> None:
        super().__init__(workspace)
        self._workspace, self._library, self._analyser = workspace, library, analyser
        analyser.busy_changed.connect(self._catch_up)
        workspace.round_mode_changed.connect(self._catch_up)
        workspace.changed.connect(self._case_changed)

    def _case_changed(self, touched: Touched) -> None:
        if "id" in touched:
            self._catch_up()

    def _catch_up(self) -> None:
        workspace, analyser = self._workspace, self._analyser
        workspace.worker.cancel_lane(_LANE)
        # After Cancel, indexing by meaning would carry on the very reading that was stopped.
        if workspace.case.documents and not (analyser.progress or analyser.stopped or workspace.round_mode):
            steps = search(self._library.store, workspace.case, "", by_meaning=True)
            # Whatever fails here is tried again, and reported, by the next search.
            workspace.run(
                steps, lambda _: None, on_error=lambda _: None, urgency=Urgency.WHEN_IDLE, lane=_LANE
            )
