"""What the user can do to a claim."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from cded_desktop.cases import corrections
from cded_desktop.cases.history import Edit
from cded_desktop.domain.case import Verdict, opposite
from cded_desktop.domain.findings import Stance
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import action, fill_menu
from cded_desktop.ui.widgets.dialogs import ask_text
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.terms import SIDE_NAMES


class ClaimActions:
    """The commands for claims. Their one-key shortcuts work while the list of claims has the focus."""

    def __init__(self, workspace: Workspace, claims: RowList) -> None:
        self._workspace = workspace
        self._list = claims
        local = partial(action, claims, local=True)
        self.add = action(claims, "&Add Your Own Claim…", self._add, "Ctrl+Shift+L")
        self.accept = local("A&ccept Claim", lambda: self._edit(corrections.accept_claim), "A")
        self.reject = local("Re&ject Claim", self._reject, "Del", "Backspace")
        self.reword = local("Re&word Claim…", self._reword, "F2")
        self.flip = local("&Flip Side", self._flip, "F")
        self.clear = local("Select &No Claim", lambda: workspace.select_claim(None), "Esc")
        sides = fill_menu(
            QMenu("&Side", claims),
            (local(name, partial(self._set_side, side)) for side, name in SIDE_NAMES.items()),
        )
        self.entries: list[QAction | None] = [
            *(self.accept, self.reject, self.reword, self.flip, sides.menuAction(), None, self.clear)
        ]
        workspace.selected.connect(self._follow)
        workspace.changed.connect(self._follow)
        workspace.round_mode_changed.connect(self._follow)
        claims.selectionModel().selectionChanged.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        # On a contention's row, the keys must not reach a claim that may be folded out of sight.
        current = self._list.current
        claim = None if current and isinstance(current.key, tuple) else self._workspace.claim
        for entry in filter(None, self.entries):
            entry.setEnabled(claim is not None)
        self.clear.setEnabled(self._workspace.claim is not None)
        self.add.setEnabled(not self._workspace.round_mode)
        if claim:
            self.accept.setEnabled(claim.verdict is not Verdict.ACCEPTED)
            self.reject.setEnabled(claim.verdict is not Verdict.REJECTED)

    def _edit(self, change: Callable[[str], Edit]) -> None:
        if self._workspace.claim_id:
            self._workspace.apply(change(self._workspace.claim_id))

    def _add(self) -> None:
        text = ask_text(self._list, "Add a claim", "Every open document is searched for it.", confirm="Add")
        if text and self._workspace.apply(corrections.add_claim(text)):
            self._workspace.select_claim(self._workspace.case.kept_claims[-1].id)

    def _reject(self) -> None:
        following = self._list.neighbour()
        self._edit(corrections.reject_claim)
        self._workspace.select_claim(following.value.id if following and following.value else None)

    def _reword(self) -> None:
        explanation = "The source's text stays as it is. Evidence is found again for your wording."
        if (claim := self._workspace.claim) and (
            text := ask_text(self._list, "Reword the claim", explanation, claim.text, "Reword")
        ):
            self._workspace.apply(corrections.reword_claim(claim.id, text))

    def _flip(self) -> None:
        if claim := self._workspace.claim:
            self._set_side(Stance.PRO if claim.stance is Stance.UNCLEAR else opposite(claim.stance))

    def _set_side(self, side: Stance) -> None:
        self._edit(lambda claim_id: corrections.set_claim_side(claim_id, side))
        self._list.scrollTo(self._list.currentIndex())
