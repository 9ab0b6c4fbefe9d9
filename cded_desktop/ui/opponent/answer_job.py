"""Keeps the open claim's answer up to date, and shows the language model's premises as they come."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from cded_desktop.cases import opponents
from cded_desktop.domain.case import Case, OpponentClaim
from cded_desktop.domain.premise import Answer, Question
from cded_desktop.engine import calls, jobs
from cded_desktop.ui.controllers.worker import Urgency
from cded_desktop.ui.controllers.workspace import Workspace

_LANE = "open claim"


class AnswerJob(QObject):
    changed = Signal()
    """It has started or ended."""
    failed = Signal(object)

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._inputs: Hashable = None
        self._aim: tuple[str, Hashable] = ("", None)
        self._stopped: str | None = None
        self._is_paused = False

    @property
    def is_running(self) -> bool:
        return self._workspace.worker.busy_in(_LANE)

    def follow(self) -> None:
        """Starts again if the open claim, or anything that its answer depends on, has changed."""
        workspace, said = self._workspace, self._workspace.opponent
        if workspace.round_mode:
            workspace.worker.cancel_lane(_LANE)
            self._inputs = None
        elif said and not self._is_paused and self._inputs != _inputs(workspace.case, said):
            self._ask(bank_only=self._stopped == said.id and not self._is_redirected(said))

    def set_paused(self, is_paused: bool) -> None:
        """Writing that is cut short begins again afterwards."""
        self._is_paused = is_paused
        if is_paused and self.is_running:
            self._workspace.worker.cancel_lane(_LANE)
            self._inputs = None
        self.follow()

    def start(self) -> None:
        self._ask(bank_only=False)

    def _ask(self, *, bank_only: bool) -> None:
        workspace, said = self._workspace, self._workspace.opponent
        if said is None:
            return
        self._stopped = said.id if bank_only else None
        earlier = None if self._is_redirected(said) else said.answer
        self._inputs, self._aim = _inputs(workspace.case, said), (said.id, _aim(workspace.case, said))
        workspace.run(
            calls.steps(jobs.answers, replace(ready_question(workspace.case, said), bank_only=bank_only)),
            partial(self._record, said.id, earlier),
            on_done=self.changed.emit,
            on_error=self.failed.emit,
            # The next claim that is pasted must not wait for this one's writing.
            urgency=Urgency.READING,
            lane=_LANE,
        )
        self.changed.emit()

    def stop(self) -> None:
        """Nothing more is written for this claim until the user asks for it."""
        self._stopped = self._workspace.opponent_id
        self._workspace.worker.cancel_lane(_LANE)
        self.changed.emit()

    def forget(self) -> None:
        self._inputs, self._aim = None, ("", None)

    def _is_redirected(self, said: OpponentClaim) -> bool:
        return self._aim[0] == said.id and self._aim[1] != _aim(self._workspace.case, said)

    def _record(self, claim_id: str, earlier: Answer | None, answer: Answer) -> None:
        answer = replace(answer, unfinished=answer.unfinished or self._stopped == claim_id)
        answer = opponents.with_earlier_writing(answer, earlier)
        self._workspace.record(opponents.with_answer(self._workspace.case, claim_id, answer))


def ready_question(case: Case, said: OpponentClaim) -> Question:
    """The question without the documents that the analysis has not reached, which would delay the answer."""
    question, ready = opponents.question_for(case, said), {outline.document for outline in case.outlines}
    return replace(question, documents=tuple(each for each in question.documents if each.key in ready))


def _aim(case: Case, said: OpponentClaim) -> Hashable:
    """What was written no longer holds when any of these changes."""
    return said.side, said.conclusion, case.motion, case.side, case.main_claims


def _inputs(case: Case, said: OpponentClaim) -> Hashable:
    return (
        replace(said, answer=None),
        _aim(case, said),
        case.open_keys,
        case.findings.basis,
        case.findings.given if case.findings.basis else (),
    )
