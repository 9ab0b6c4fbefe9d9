"""What the user can do to a contention: the selected one, or that of the selected claim."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QComboBox

from cded_desktop.cases import contentions
from cded_desktop.cases.contentions import ListedContention
from cded_desktop.cases.edits import one_line
from cded_desktop.cases.history import Edit
from cded_desktop.domain.findings import Stance
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import action
from cded_desktop.ui.widgets.dialogs import FormDialog, ask_text
from cded_desktop.ui.widgets.row_list import RowList

_LETTERS_SHOWN = 36


class ContentionActions:
    """The commands for contentions. Their one-key shortcuts work while the claims list has the focus."""

    def __init__(self, workspace: Workspace, claims: RowList) -> None:
        self._workspace = workspace
        self._list = claims
        local = partial(action, claims, local=True)
        self.move = local("Mo&ve Claim to a Contention…", self._move, "V")
        self.rename = local("&Rename Contention…", self._rename, "R")
        self.merge = local("Mer&ge Contention…", self._merge, "G")
        self.entries: list[QAction | None] = [self.move, self.rename, self.merge]
        for signal in (workspace.selected, workspace.changed, claims.selectionModel().selectionChanged):
            signal.connect(self._follow)
        self._follow()

    @property
    def _on_row(self) -> ListedContention | None:
        current = self._list.current
        return next(
            (each for each in self._workspace.contentions if current and each.key == current.key), None
        )

    @property
    def _contention(self) -> ListedContention | None:
        return self._on_row or self._workspace.contention

    def _follow(self) -> None:
        claim, contention, on_row = self._workspace.claim, self._contention, self._on_row
        self.move.setEnabled(bool(claim and claim.shown and not claim.theirs and not on_row))
        self.rename.setEnabled(contention is not None)
        self.rename.setShortcuts([QKeySequence(key) for key in (("R", "F2") if on_row else ("R",))])
        self.merge.setEnabled(bool(contention and self._others(contention.stance, contention)))

    def _others(self, side: Stance, besides: ListedContention | None) -> list[str]:
        return [
            each.title for each in self._workspace.contentions if each.stance is side and each is not besides
        ]

    def _rename(self) -> None:
        explanation = "The name stays with these claims when the documents are analysed again."
        if (contention := self._contention) and (
            title := ask_text(self._list, "Rename the contention", explanation, contention.title, "Rename")
        ):
            self._apply(contentions.rename_contention(contention.key, title), contention.stance, title)

    def _merge(self) -> None:
        if contention := self._contention:
            choice = _choice(self._others(contention.stance, contention))
            explanation = f"The claims of “{contention.title}” join the one that you choose."
            if FormDialog(self._list, "Merge the contention", explanation, {"&Into": choice}, "Merge").ask():
                into = choice.currentText()
                self._apply(contentions.merge_contentions(contention.key, into), contention.stance, into)

    def _move(self) -> None:
        if claim := self._workspace.claim:
            choice = _choice(self._others(claim.stance, self._workspace.contention))
            choice.setEditable(True)
            explanation = "Choose a contention of its side, or type a name to start a new one."
            if FormDialog(self._list, "Move the claim", explanation, {"&To": choice}, "Move").ask():
                self._workspace.apply(contentions.move_claim(claim.id, choice.currentText()))
                self._list.scrollTo(self._list.currentIndex())

    def _apply(self, change: Edit, side: Stance, title: str) -> None:
        was_on_row = self._on_row is not None
        if self._workspace.apply(change) and was_on_row:
            self._list.select((side, one_line(title)))


def _choice(titles: Iterable[str]) -> QComboBox:
    choice = QComboBox()
    choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    choice.setMinimumContentsLength(_LETTERS_SHOWN)
    choice.addItems(list(titles))
    return choice
