"""The Map page, which shows the argument map and exports it as a picture."""

from PySide6.QtWidgets import QComboBox

from cded_desktop.domain.case_errors import CaseError
from cded_desktop.storage.atomic_files import refuse_original, write_beside_and_swap
from cded_desktop.ui.controllers.workspace import Workspace, passage_key
from cded_desktop.ui.study.map_canvas import MapCanvas
from cded_desktop.ui.study.map_picture import PICTURE_KINDS, draw, picture
from cded_desktop.ui.study.map_tree import Node, claim_nodes
from cded_desktop.ui.study.page import Destination, StudyPage, bar
from cded_desktop.ui.widgets.controls import STRETCH, action, button_for, column, label
from cded_desktop.ui.widgets.dialogs import choose_file_to_save

_PICTURE_WIDTH = 1600


class MapPage(StudyPage):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.canvas = MapCanvas()
        self.hint = label("", "muted")
        self.detail = QComboBox()
        self.detail.setAccessibleName("Evidence to draw")
        self.detail.addItems(["Best passage of each type", "Every passage"])
        self.export = action(self, "Export Picture…", self._export, "Ctrl+E", local=True)
        self.setLayout(
            column(bar(self.hint, STRETCH, self.detail, button_for(self.export)), self.canvas, gap=0)
        )
        self.setFocusProxy(self.canvas)
        self.detail.currentIndexChanged.connect(self.refresh)
        self.canvas.pressed.connect(self._pressed)

    def refresh(self) -> None:
        nodes = self._nodes()
        self.canvas.show_nodes(self.workspace.case, nodes)
        self.export.setEnabled(bool(nodes))
        self.hint.setText(
            "Click a box to go to its text, or use the arrow keys and Enter."
            if nodes
            else "There are no claims to draw yet. Open a document, or add a claim of your own."
        )

    def _nodes(self) -> list[Node]:
        return claim_nodes(
            self.workspace.case, self.workspace.claims, every_passage=self.detail.currentIndex() == 1
        )

    def _pressed(self, node: Node) -> None:
        passage = passage_key(node.passage) if node.passage else None
        self.left_for.emit(Destination(node.place, node.claim_id, passage, node.opponent_id))

    def _export(self) -> None:
        case = self.workspace.case
        if path := choose_file_to_save(self, "Export the map", f"{case.title[:70]} map", PICTURE_KINDS):
            try:
                refuse_original(case, path)
                write_beside_and_swap(
                    path, picture(draw(case, self._nodes(), _PICTURE_WIDTH, whole=True), path)
                )
            except CaseError as error:
                self.workspace.report_failure(error)
            else:
                self.workspace.announce(f"Exported the map to {path}")
