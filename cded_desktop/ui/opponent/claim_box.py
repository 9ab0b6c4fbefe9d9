"""The box in which the user takes down what the opponent said."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QDragEnterEvent, QKeyEvent

from cded_desktop.cases import opponents
from cded_desktop.cases.history import Touched
from cded_desktop.domain.case import OpponentClaim
from cded_desktop.domain.premise import Answer, UnusableTextError
from cded_desktop.engine import calls, jobs
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.opponent.answer_job import ready_question
from cded_desktop.ui.widgets.controls import is_enter
from cded_desktop.ui.widgets.dialogs import SentenceBox


class ClaimBox(SentenceBox):
    noted = Signal(str)
    """Carries what to say under the box, which may be nothing."""
    failed = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(lines=2)
        self._workspace = workspace
        self._waiting: dict[str, OpponentClaim] = {}
        """Entered and not yet answered, by their text."""
        self.setPlaceholderText("Paste or type their claim, then press Enter")
        self.setAccessibleName("What the opponent said")
        workspace.changed.connect(self._case_changed)
        workspace.leaving.connect(self._keep_unanswered)

    def submit(self) -> None:
        self.ask(self.toPlainText())

    def ask(self, text: str, context: str = "") -> None:
        """The words join the case once they have an answer, so that a slip of the keys is not kept."""
        self.document().setModified(False)
        if said := self._in_case(text.strip(), context):
            self._workspace.open_opponent(said.id)
            return
        new, in_box = OpponentClaim(text.strip(), context=context), self.toPlainText()
        self._waiting[new.text] = new

        def refused(error: Exception) -> None:
            if self._waiting.pop(new.text, None) and not isinstance(error, UnusableTextError):
                self._workspace.apply(opponents.add_opponent_claim(new))
            self.failed.emit(error)

        def answered(answer: Answer) -> None:
            self.noted.emit("")
            if not self._waiting.pop(new.text, None):
                return
            self._workspace.apply(opponents.add_opponent_claim(replace(new, answer=answer)))
            if self.toPlainText() in (in_box, ""):
                self._workspace.open_opponent(new.id)
            else:
                # Opening it would write over the next claim, which the user has begun to take down.
                self._workspace.announce("An earlier claim is ready, under All their claims.")

        self.noted.emit("Reading their claim…")
        first_answer = calls.result(jobs.first_answer, ready_question(self._workspace.case, new))
        self._workspace.run(first_answer, answered, on_error=refused, lane=f"new claim: {new.text}")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """A file is left for the window to open, so that its address is not typed here."""
        if event.mimeData().hasUrls():
            event.ignore()
        else:
            super().dragEnterEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if is_enter(event) and not event.isAccepted():
            event.accept()
            self.submit()

    def _in_case(self, text: str, context: str = "") -> OpponentClaim | None:
        claims = self._workspace.case.opponent_claims
        return next((said for said in claims if said.text == text and context in ("", said.context)), None)

    def _keep_unanswered(self) -> None:
        """What was taken down in a round cannot be had again. It gets its answer when it is next opened."""
        typed = self.toPlainText().strip() if self.document().isModified() else ""
        for text in (*self._waiting, typed):
            if text and not self._in_case(text):
                self._workspace.apply(opponents.add_opponent_claim(OpponentClaim(text)))
        self._waiting.clear()

    def _case_changed(self, touched: Touched) -> None:
        if "id" in touched:
            self.clear()
            self._waiting.clear()
            self.noted.emit("")
