"""What the user can do to a premise, and to the main claim that it leads to."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from cded_desktop.cases import opponents
from cded_desktop.domain.case import OpponentClaim
from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Explanation, KeptPremise
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.opponent.opponent_rows import ListedPremise
from cded_desktop.ui.widgets.controls import action, menu_text
from cded_desktop.ui.widgets.dialogs import FormDialog, SentenceBox, ask_text
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.terms import SIDE_NAMES

_SIDES = {Stance.PRO: "They Are &For the Motion", Stance.CON: "They Are &Against the Motion"}


class PremiseActions:
    """The one-key shortcuts work while the Opponent tab's list has the focus."""

    def __init__(self, workspace: Workspace, premises: RowList) -> None:
        self._workspace = workspace
        self._list = premises
        local = partial(action, premises, local=True)
        self.keep = local("&Keep", self._keep, "A", tip="Offer this premise first, in this and later cases")
        self.edit = local("&Edit…", self._edit, "F2")
        self.reject = local("Re&ject", self._reject, "Del", "Backspace")
        self.add = local("&Add…", self._add, "N", tip="Add a premise of your own")
        self.restore = local("&Restore Rejected Premises", self._restore)
        self.entries: list[QAction | None] = [*(self.keep, self.edit, self.reject, self.add, self.restore)]
        self.main_claims = QMenu(premises)

    def follow(self) -> None:
        said, listed = self._workspace.opponent, self._listed()
        for entry in (self.keep, self.edit, self.reject):
            entry.setEnabled(listed is not None)
        self.keep.setText("&Unkeep" if self._is_kept() else "&Keep")
        self.add.setEnabled(bool(said and said.answer))
        self.restore.setEnabled(bool(said and said.rejected))

    def offer_main_claims(self, explanation: Explanation) -> None:
        menu, said = self.main_claims, self._workspace.opponent
        menu.clear()
        motion = self._workspace.case.motion
        # The two sides are always offered below, so a match that only names one is left out.
        for match in (each for each in explanation.matches if not (motion and motion in each.text)):
            text = f"{menu_text(match.text, 80)}\t{SIDE_NAMES[match.stance]}"
            entry = menu.addAction(text, partial(self._conclude, explanation, match.text))
            entry.setCheckable(True)
            entry.setChecked(match.text == explanation.conclusion)
        menu.addSeparator()
        for side, name in _SIDES.items() if motion else ():
            entry = menu.addAction(name, partial(self._set_side, side))
            entry.setCheckable(True)
            entry.setChecked(side is explanation.stance)
        menu.addAction("&Type Another Main Claim…", partial(self._type_main_claim, explanation))
        if said and said.conclusion:
            menu.addAction("&Match It Again", partial(self._conclude, explanation, ""))
        menu.popup(
            self._list.viewport().mapToGlobal(self._list.visualRect(self._list.currentIndex()).bottomLeft())
        )

    def _listed(self) -> ListedPremise | None:
        value = self._list.current.value if self._list.current else None
        return value if isinstance(value, ListedPremise) else None

    def _is_kept(self) -> bool:
        said, listed = self._workspace.opponent, self._listed()
        return bool(said and listed and any(kept.text == listed.premise.text for kept in said.kept))

    def _set_side(self, side: Stance) -> None:
        if said := self._workspace.opponent:
            self._workspace.apply(opponents.set_side(said.id, side))

    def _type_main_claim(self, explanation: Explanation) -> None:
        prompt = "What are they trying to prove? The premises will lead from their words to this."
        if text := ask_text(self._list, "Their main claim", prompt, explanation.conclusion, "Use it"):
            self._conclude(explanation, text)

    def _conclude(self, explanation: Explanation, conclusion: str) -> None:
        said = self._workspace.opponent
        if said and said.answer and len(said.answer.explanations) > 1:
            # A conclusion would rule the whole speech, so this claim is taken out to stand by itself.
            alone = OpponentClaim(explanation.claim, conclusion)
            self._workspace.apply(opponents.add_opponent_claim(alone))
            self._workspace.open_opponent(alone.id)
        elif said:
            self._workspace.apply(opponents.set_conclusion(said.id, conclusion))

    def _store(
        self, explanation: Explanation, text: str, question: str, instead_of: str | None = None
    ) -> None:
        if said := self._workspace.opponent:
            main_claim = explanation.conclusion or explanation.claim
            kept = KeptPremise(text, main_claim, question, self._workspace.case.motion, explanation.stance)
            self._workspace.apply(opponents.keep_premise(said.id, kept, instead_of))

    def _keep(self) -> None:
        said, listed = self._workspace.opponent, self._listed()
        if said and listed and self._is_kept():
            self._workspace.apply(opponents.unkeep_premise(said.id, listed.premise.text))
        elif listed:
            self._store(listed.explanation, listed.premise.text, listed.premise.question)

    def _edit(self) -> None:
        if listed := self._listed():
            old = listed.premise
            if written := self._write("Edit the premise", old.text, old.question):
                self._store(listed.explanation, *written, instead_of=old.text)

    def _add(self) -> None:
        said, above = self._workspace.opponent, self._list.rows[: self._list.currentIndex().row() + 1]
        if said and said.answer and (written := self._write("Add a premise")):
            explained = (item.value for item in reversed(above) if isinstance(item.value, Explanation))
            self._store(next(explained, said.answer.explanations[0]), *written)

    def _write(self, title: str, text: str = "", question: str = "") -> tuple[str, str] | None:
        boxes = {"&Premise": SentenceBox(text), "&Question to ask": SentenceBox(question)}
        explanation = "It is kept, and offered first under this main claim in later cases too."
        accepted = FormDialog(self._list, title, explanation, boxes, "Keep").ask()
        text, question = (" ".join(box.toPlainText().split()) for box in boxes.values())
        return (text, question) if accepted and text else None

    def _reject(self) -> None:
        said, listed, following = self._workspace.opponent, self._listed(), self._list.neighbour()
        if said and listed:
            self._list.select(following.key if following else None)
            self._workspace.apply(opponents.reject_premise(said.id, listed.premise.text))

    def _restore(self) -> None:
        if said := self._workspace.opponent:
            self._workspace.apply(opponents.restore_premises(said.id))
