"""The Opponent tab: what they said, what they are arguing, and what they must assume."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QWidget

from cded_desktop.cases import opponents
from cded_desktop.cases.history import Touched
from cded_desktop.cases.review import ListedClaim
from cded_desktop.domain.case import Case, OpponentClaim
from cded_desktop.domain.findings import Place
from cded_desktop.domain.premise import Answer, Explanation, UnusableTextError
from cded_desktop.engine import calls, jobs
from cded_desktop.ui.controllers.card_checker import CardFlags
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.opponent.opponent_rows import ListedPremise, answer_rows, their_claims
from cded_desktop.ui.opponent.premise_actions import PremiseActions
from cded_desktop.ui.widgets.controls import (
    action,
    button,
    button_for,
    caption,
    column,
    fill_menu,
    framed,
    icon_button,
    is_enter,
    label,
    row,
)
from cded_desktop.ui.widgets.dialogs import SentenceBox
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Row

_SHOWN = frozenset(
    {"opponent_claims", "documents", "findings", "kept_claims", "motion", "side", "main_claims"}
)


class OpponentPanel(QWidget):
    def __init__(self, workspace: Workspace, answer_sheet: QAction) -> None:
        super().__init__()
        self._workspace = workspace
        self._open: str | None = None
        self._asked: Hashable = None
        self._waiting: dict[str, OpponentClaim] = {}
        """Entered and not yet answered, by their text."""
        self._flags = CardFlags(workspace)
        self.box = SentenceBox(lines=2)
        self.box.setPlaceholderText("Paste their claim or speech, then press Enter")
        self.box.setAccessibleName("What the opponent said")
        self.status = label("", "muted", wrap=True)
        self.list = RowList("The opponent’s claims and premises")
        self.commands = PremiseActions(workspace, self.list)
        self.back = action(
            self, "‹ All Their Claims", lambda: workspace.open_opponent(None), "Esc", local=True
        )
        self.remove = action(self, "Remo&ve This Claim of Theirs", self._remove)
        self.entries = [*self.commands.entries, None, answer_sheet, self.remove]
        fill_menu(self.list.menu, self.entries)
        self._lay_out()
        self.box.textChanged.connect(self._follow)
        self.list.chosen.connect(self._chosen)
        self.list.pressed_row.connect(self._pressed)
        self.list.entered_row.connect(self._entered)
        self._flags.changed.connect(self._show)
        workspace.changed.connect(self._case_changed)
        workspace.opponent_opened.connect(self._show)
        workspace.round_mode_changed.connect(self._show)
        workspace.leaving.connect(self._keep_unanswered)
        self._show()

    def ask(self, text: str) -> None:
        """The words join the case once they have an answer, so that a slip of the keys is not kept."""
        self.box.document().setModified(False)
        if said := self._in_case(text.strip()):
            self._workspace.open_opponent(said.id)
            return
        new, in_box = OpponentClaim(text.strip()), self.box.toPlainText()
        self._waiting[new.text] = new

        def refused(error: Exception) -> None:
            if self._waiting.pop(new.text, None) and not isinstance(error, UnusableTextError):
                self._workspace.apply(opponents.add_opponent_claim(new))
            self._failed(error)

        def answered(answer: Answer) -> None:
            self._say("")
            if not self._waiting.pop(new.text, None):
                return
            self._workspace.apply(opponents.add_opponent_claim(replace(new, answer=answer)))
            if self.box.toPlainText() in (in_box, ""):
                self._asked = _inputs(self._workspace.case, new)
                self._workspace.open_opponent(new.id)
            else:
                # Opening it would write over the next claim, which the user has begun to take down.
                self._workspace.announce("An earlier claim’s premises are ready, under All their claims.")

        self._explain(new, answered, refused, lane=f"new claim: {new.text}")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.box.hasFocus():
            self.ask(self.box.toPlainText())
        else:
            super().keyPressEvent(event)

    def _in_case(self, text: str) -> OpponentClaim | None:
        return next((said for said in self._workspace.case.opponent_claims if said.text == text), None)

    def _keep_unanswered(self) -> None:
        """What was taken down in a round cannot be had again. It gets its answer when it is next opened."""
        typed = self.box.toPlainText().strip() if self.box.document().isModified() else ""
        for text in (*self._waiting, typed):
            if text and not self._in_case(text):
                self._workspace.apply(opponents.add_opponent_claim(OpponentClaim(text)))
        self._waiting.clear()

    def _lay_out(self) -> None:
        self._back = button("‹ All their claims", self.back.trigger, "link")
        self._submit = button("Find their premises", lambda: self.ask(self.box.toPlainText()), "primary")
        title = caption("They said")
        title.setMinimumHeight(self._back.sizeHint().height())
        head = column(row(title, None, self._back), self.box, self._submit, self.status, gap=4)
        head.setContentsMargins(12, 4, 10, 4)
        commands = self.commands
        buttons = map(button_for, (commands.keep, commands.edit, commands.reject, commands.add))
        more = icon_button("more", "More things to do with this claim", self.list.menu)
        self._foot = framed(row(*buttons, None, more, margins=(10, 7, 8, 7), gap=4), "footer")
        self.setLayout(column(head, self.list, self._foot, gap=0))
        self.setFocusProxy(self.box)
        self.status.hide()

    def _case_changed(self, touched: Touched) -> None:
        if "id" in touched:
            self.box.clear()
            self._waiting.clear()
            self._asked = None
            self._say("")
        if touched & _SHOWN:
            self._show()

    def _show(self) -> None:
        workspace, said = self._workspace, self._workspace.opponent
        if (said and said.id) != self._open:
            self._open = said.id if said else None
            self.box.setPlainText(said.text if said else "")
            self.box.selectAll()
            self.box.verticalScrollBar().setValue(0)
            self.list.set_rows([])
        case = workspace.case
        self.list.set_rows(
            list(
                answer_rows(case, said) if said else their_claims(case, workspace.claims, self._flags.by_tag)
            )
        )
        self._back.setVisible(said is not None)
        self._foot.setVisible(said is not None)
        self._follow()
        if said and not workspace.round_mode and self._asked != _inputs(case, said):
            self._asked = _inputs(case, said)
            self._explain(said, partial(self._refresh, said.id), self._failed, lane="open claim")

    def _explain(
        self,
        said: OpponentClaim,
        then: Callable[[Answer], None],
        failed: Callable[[Exception], None],
        lane: str,
    ) -> None:
        case = self._workspace.case
        question = opponents.question_for(case, said)
        # A document that the analysis has not reached would have to be read first, and the answer would wait.
        ready = {outline.document for outline in case.outlines}
        question = replace(question, documents=tuple(d for d in question.documents if d.key in ready))
        if said.answer is None:
            self._say("Working out what they assume…")
        self._workspace.run(calls.result(jobs.explain, question), then, on_error=failed, lane=lane)

    def _refresh(self, claim_id: str, answer: Answer) -> None:
        self._say("")
        self._workspace.record(opponents.with_answer(self._workspace.case, claim_id, answer))

    def _failed(self, error: Exception) -> None:
        self._say(str(error) if isinstance(error, UnusableTextError) else "")
        if not isinstance(error, UnusableTextError):
            self._workspace.report_failure(error)

    def _say(self, text: str) -> None:
        self.status.setText(text)
        self.status.setVisible(bool(text))

    def _target(self) -> OpponentClaim | None:
        value = self.list.current.value if self.list.current else None
        return value if isinstance(value, OpponentClaim) else self._workspace.opponent

    def _follow(self) -> None:
        self.commands.follow()
        said = self._workspace.opponent
        self._submit.setVisible(said is None or self.box.toPlainText().split() != said.text.split())
        self.remove.setEnabled(self._target() is not None)

    def _remove(self) -> None:
        if said := self._target():
            self._workspace.apply(opponents.remove_opponent_claim(said.id))

    def _chosen(self, chosen: Row) -> None:
        self._follow()
        value = chosen.value.premise.place if isinstance(chosen.value, ListedPremise) else chosen.value
        if isinstance(value, ListedClaim):
            self._workspace.select_claim(value.id)
        elif isinstance(value, Place):
            self._workspace.go_to(value)

    def _pressed(self, pressed: Row) -> None:
        if isinstance(pressed.value, OpponentClaim):
            self._workspace.open_opponent(pressed.value.id)
        elif isinstance(pressed.value, Explanation):
            self.commands.offer_main_claims(pressed.value)
        else:
            self._chosen(pressed)

    def _entered(self, entered: Row) -> None:
        if isinstance(entered.value, ListedClaim):
            self.ask(entered.value.text)


def _inputs(case: Case, said: OpponentClaim) -> Hashable:
    """An answer is worked out again when any of these changes."""
    return (
        replace(said, answer=None),
        case.motion,
        case.side,
        case.main_claims,
        case.open_keys,
        case.findings.basis,
        case.findings.given if case.findings.basis else (),
    )
