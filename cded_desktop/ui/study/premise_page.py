"""Practice: write the premises that a claim leaves unsaid, then see the app's beside your own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QPlainTextEdit

from cded_desktop.cases.opponents import question_for
from cded_desktop.domain.case import Case, OpponentClaim
from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Answer, Explanation, Premise
from cded_desktop.engine import calls, jobs
from cded_desktop.ui.controllers.workspace import Workspace, describe_failure
from cded_desktop.ui.study.attempts import Attempts
from cded_desktop.ui.study.comparison import pair_premises
from cded_desktop.ui.study.page import StudyPage, bar, offer, wide_choice
from cded_desktop.ui.widgets.controls import action, button_for, caption, column, label, row
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Chip, Row, Shape, Voice, Words, heading, remark
from cded_desktop.ui.widgets.terms import PREMISE_MEANINGS, origin_of

_LANE = "practice"
_TASK = (
    "A premise is something that must also be true for the claim to lead to the conclusion. "
    "Write the ones that the speaker leaves unsaid, one on each line."
)


class PremisePage(StudyPage):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.explanation: Explanation | None = None
        self._exercise: tuple[str, str, str] | None = None
        self._attempts = Attempts(workspace.settings)
        self.claim = wide_choice("Claim to practise on")
        self.said, self.conclusion = label(wrap=True), label(wrap=True)
        self.written = QPlainTextEdit(tabChangesFocus=True, placeholderText="One premise on each line")
        self.written.setAccessibleName("Your premises")
        self.list = RowList("The app’s premises beside yours")
        self.compare = action(self, "Compare", self._compare, "Ctrl+Return", local=True)
        task = column(
            *(caption("The speaker says"), self.said, caption("To show that"), self.conclusion),
            *(caption("Your premises"), label(_TASK, "muted", wrap=True), self.written),
            margins=(16, 12, 8, 14),
            gap=8,
        )
        head, both = bar(self.claim, button_for(self.compare, "primary")), row(task, self.list)
        self.claim.setSizePolicy(
            self.written.sizePolicy().horizontalPolicy(), self.claim.sizePolicy().verticalPolicy()
        )
        both.setStretch(0, 2)
        both.setStretch(1, 3)
        self.setLayout(column(head, both, gap=0))
        self.setFocusProxy(self.written)
        self.claim.currentIndexChanged.connect(self.refresh)
        self.written.textChanged.connect(self._typed)

    def refresh(self) -> None:
        case = self.workspace.case
        found = (claim.text for claim in self.workspace.claims if claim.shown)
        offer(self.claim, ((text, text) for text in dict.fromkeys((*_answered(case), *found))))
        text = self.claim.currentData() or ""
        # Opening another case drops the job, so an exercise with neither job nor answer is set again.
        is_set = self.explanation or self.workspace.worker.busy_in(_LANE)
        if is_set and self._exercise == (case.id, case.motion, text):
            return
        self._exercise = (case.id, case.motion, text)
        self.explanation = None
        self.written.setPlainText(self._attempts.premises(text))
        self.written.setEnabled(bool(text))
        self._follow()
        self.said.setText(text)
        self.conclusion.setText("…" if text else "")
        self.list.set_rows([remark("Working it out…" if text else "There are no claims to practise on yet.")])
        if explanation := _answered(case).get(text):
            self.workspace.worker.cancel_lane(_LANE)
            self._set(explanation)
        elif text:
            # The claim may be of either side, and must not be matched with itself.
            question = replace(question_for(case, OpponentClaim(text)), case_claims=(), side=Stance.UNCLEAR)
            answers: list[Answer] = []
            self.workspace.run(
                calls.steps(jobs.answers, question),
                answers.append,
                on_done=lambda: self._set(answers[-1].explanations[0]),
                on_error=self._failed,
                lane=_LANE,
            )

    def _set(self, explanation: Explanation) -> None:
        self.explanation = explanation
        whose = " (a model’s wording)" if explanation.generated else ""
        self.conclusion.setText(explanation.conclusion + whose or "Not known. Give the case a motion.")
        self.list.set_rows([remark("The app’s premises stay hidden until you compare (Ctrl+Enter).")])
        self._follow()

    def _failed(self, error: Exception) -> None:
        self.list.set_rows([remark(describe_failure(error), "warning")])

    def _lines(self) -> list[str]:
        lines = (" ".join(line.split()) for line in self.written.toPlainText().splitlines())
        return list(dict.fromkeys(filter(None, lines)))

    def _typed(self) -> None:
        if text := self.claim.currentData():
            self._attempts.keep_premises(text, self.written.toPlainText())
        self._follow()

    def _follow(self) -> None:
        self.compare.setEnabled(self.explanation is not None)

    def _compare(self) -> None:
        if self.explanation:
            case, yours, apps = self.workspace.case, self._lines(), self.explanation.premises
            self.workspace.run(
                calls.result(jobs.cosines, [premise.text for premise in apps], yours),
                lambda likeness: self.list.set_rows(list(_rows(case, pair_premises(yours, apps, likeness)))),
                on_error=self._failed,
                lane=_LANE,
            )


def _answered(case: Case) -> dict[str, Explanation]:
    answers = (claim.answer for claim in case.opponent_claims if claim.answer)
    ready = (
        each for answer in answers for each in answer.explanations if each.premises or not answer.unfinished
    )
    return {explanation.claim: explanation for explanation in ready}


def _rows(case: Case, pairs: Sequence[tuple[str | None, Premise | None]]) -> Iterator[Row]:
    yield remark("People seldom fill a gap in the same way. A premise that the app lacks may well be better.")
    yield heading("The app’s premises")
    if not any(premise for _, premise in pairs):
        yield remark("The app found no premise for this claim.")
    for own, premise in pairs:
        if premise:
            kinds = (premise.kind.type, premise.kind.complexity, premise.kind.acceptance)
            parts = (
                Words(premise.text, Voice.QUOTATION if premise.place else Voice.STRONG),
                Words(own, ink="accent", lead="Nearest of yours:")
                if own
                else (Chip("none of yours is near"),),
                *(_meaning(PREMISE_MEANINGS[kind]) for kind in kinds),
                Words(origin_of(case, premise), Voice.SMALL, "muted", 2),
            )
            yield Row(premise, parts, Shape.CARD)
    if left_over := [own for own, premise in pairs if own and not premise]:
        yield heading("Only you wrote")
        yield from (Row(("own", own), (Words(own, ink="accent"),), Shape.CARD) for own in left_over)


def _meaning(explained: str) -> Words:
    name, _, meaning = explained.partition(": ")
    return Words(meaning, Voice.SMALL, "muted", lead=f"{name}:")
