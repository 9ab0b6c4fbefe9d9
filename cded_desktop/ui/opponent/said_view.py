"""“They said”: a claim of theirs, what they are arguing, and what they must assume."""

from dataclasses import replace

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cded_desktop.cases import opponents
from cded_desktop.cases.history import Touched
from cded_desktop.cases.review import ListedClaim
from cded_desktop.domain.case import OpponentClaim
from cded_desktop.domain.findings import Place, Stance
from cded_desktop.domain.premise import Answer, Explanation, UnusableTextError
from cded_desktop.engine import calls, jobs
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.opponent.answer_job import AnswerJob, ready_question
from cded_desktop.ui.opponent.model_actions import ModelActions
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


class SaidView(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._open: str | None = None
        self._job = AnswerJob(workspace, self)
        self._waiting: dict[str, OpponentClaim] = {}
        """Entered and not yet answered, by their text."""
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
        self.switch_side = action(self.list, "S&witch Their Side", self._switch_side, "S", local=True)
        self.stop = action(self, "Sto&p Writing Premises", self._job.stop)
        self.model = ModelActions(workspace, self)
        self.entries = [*self.commands.entries, None, self.switch_side, self.stop, self.remove]
        fill_menu(self.list.menu, self.entries)
        self._lay_out()
        self.box.textChanged.connect(self._follow)
        self.list.chosen.connect(self._chosen)
        self.list.pressed_row.connect(self._pressed)
        self.list.entered_row.connect(self._entered)
        self._job.changed.connect(self._follow)
        self._job.failed.connect(self._failed)
        self.model.added.connect(self._job.start)
        workspace.changed.connect(self._case_changed)
        workspace.opponent_opened.connect(self._show)
        workspace.round_mode_changed.connect(self._show)
        workspace.leaving.connect(self._keep_unanswered)
        self._show()

    def ask(self, text: str, context: str = "") -> None:
        """The words join the case once they have an answer, so that a slip of the keys is not kept."""
        self.box.document().setModified(False)
        if said := self._in_case(text.strip(), context):
            self._workspace.open_opponent(said.id)
            return
        new, in_box = OpponentClaim(text.strip(), context=context), self.box.toPlainText()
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
                self._workspace.open_opponent(new.id)
            else:
                # Opening it would write over the next claim, which the user has begun to take down.
                self._workspace.announce("An earlier claim is ready, under All their claims.")

        self._say("Working out what they assume…")
        first_answer = calls.result(jobs.first_answer, ready_question(self._workspace.case, new))
        self._workspace.run(first_answer, answered, on_error=refused, lane=f"new claim: {new.text}")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.box.hasFocus():
            self.ask(self.box.toPlainText())
        else:
            super().keyPressEvent(event)

    def _in_case(self, text: str, context: str = "") -> OpponentClaim | None:
        claims = self._workspace.case.opponent_claims
        return next((said for said in claims if said.text == text and context in ("", said.context)), None)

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
        self._writing = label("Writing premises…", "muted")
        self._stop = button("Stop", self.stop.trigger, "link")
        self._resume = button("Write the rest", self._job.start, "link")
        self._switch = button("Switch their side", self.switch_side.trigger, "link")
        progress = row(self._writing, self._stop, self._resume, None, self._switch)
        head = column(row(title, None, self._back), self.box, self._submit, self.status, progress, gap=4)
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
            self._job.forget()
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
        self.list.set_rows(list(answer_rows(case, said) if said else their_claims(case, workspace.claims)))
        self._back.setVisible(said is not None)
        self._foot.setVisible(said is not None)
        self._follow()
        self._job.follow()

    def _switch_side(self) -> None:
        if said := self._workspace.opponent:
            now = said.answer.explanations[0].stance if said.answer else said.side
            self._workspace.apply(
                opponents.set_side(said.id, Stance.CON if now is Stance.PRO else Stance.PRO)
            )

    def _failed(self, error: Exception) -> None:
        self._follow()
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
        is_unfinished = bool(said and (said.answer is None or said.answer.unfinished))
        is_writing = is_unfinished and self._job.is_running
        self.stop.setEnabled(is_writing)
        self.switch_side.setEnabled(bool(said and self._workspace.case.motion))
        self._writing.setVisible(is_writing)
        self._stop.setVisible(is_writing)
        self._resume.setVisible(is_unfinished and not is_writing)
        self._resume.setText("Try again" if said and said.answer and said.answer.notes else "Write the rest")
        self._switch.setVisible(self.switch_side.isEnabled())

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
            claim, case = entered.value, self._workspace.case
            self.ask(claim.text, opponents.context_of(case, claim.place) if claim.place else "")
