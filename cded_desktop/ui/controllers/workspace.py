"""What every part of the window shares: the open case, what is selected in it, and the worker."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import fields
from typing import TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from cded_desktop.briefs.cards import WORDS_A_MINUTE
from cded_desktop.cases.contentions import ListedContention, listed_contentions
from cded_desktop.cases.history import Edit, History, Touched
from cded_desktop.cases.review import ListedClaim, listed_claims, overlap
from cded_desktop.domain.case import Case, OpponentClaim, Speech
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.findings import EvidenceType, Passage, Place, Polarity
from cded_desktop.domain.premise import BankError, UnusableTextError, WriterError
from cded_desktop.engine.calls import Waiting
from cded_desktop.engine.errors import EngineStoppedError
from cded_desktop.paths import data_dir, log_dir
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.ui.controllers.worker import Pause, Ticket, Urgency, Worker
from cded_desktop.ui.widgets.notices import Notice

_Item = TypeVar("_Item")
_BEHIND_CLAIMS = frozenset({"documents", "kept_claims", "kept_contentions", "findings"})
_WORDED_FOR_USERS = (
    BankError,
    CaseError,
    EngineStoppedError,
    UnreadableError,
    UnusableTextError,
    WriterError,
)

RATES = range(80, 601)
PassageKey = tuple[Place, EvidenceType | None]


def passage_key(passage: Passage) -> PassageKey:
    return passage.place, passage.type


def describe_failure(error: Exception) -> str:
    """Also logs a failure that was not foreseen."""
    if isinstance(error, _WORDED_FOR_USERS):
        return str(error)
    logging.getLogger(__name__).error("Unforeseen failure", exc_info=error)
    return (
        f"CDED ran into a fault of its own ({type(error).__name__}: {error}). "
        f"Your case is unchanged. The details are in {log_dir()}."
    )


class Workspace(QObject):
    """Parts of the window never call each other: they change this, and listen to it."""

    changed = Signal(object)
    """Carries the names of the case's fields that changed. All of them, "id" too, when another case opens."""
    selected = Signal()
    """Another claim, passage or document is selected."""
    words_selected = Signal()
    opponent_opened = Signal()
    went_to = Signal(object)
    """Carries the `Place` that the reading pane should show."""
    round_mode_changed = Signal(bool)
    speech_chosen = Signal()
    rate_changed = Signal()
    leaving = Signal()
    """The case is about to be closed: the last chance to apply what is still being typed."""
    reported = Signal(object)
    withdrawn = Signal(object)
    """Carries a `Notice` that is no longer true."""
    announced = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.settings = QSettings(str(data_dir() / "settings.ini"), QSettings.Format.IniFormat, self)
        self.history = History(Case())
        self.round_mode = bool(self.settings.value("round-mode", False, bool))
        self.claim_id: str | None = None
        self.selection: Place | None = None
        """The words selected in the reading pane."""
        self.opponent_id: str | None = None
        """The opponent's claim that is open in the Opponent tab."""
        self._document_key: str | None = None
        self._passage_key: PassageKey | None = None
        self._awaiting_evidence = False
        self._claims: tuple[ListedClaim, ...] | None = None
        self._contentions: list[ListedContention] | None = None
        self._jobs_of_case: list[Ticket] = []
        self._file_jobs: list[Ticket] = []

    @property
    def case(self) -> Case:
        return self.history.case

    @property
    def has_work(self) -> bool:
        return self.case != Case(id=self.case.id)

    def apply(self, edit: Edit) -> bool:
        """Makes an edit that is saved and can be undone. False means that it changed nothing."""
        return self._tell(self.history.do(edit))

    def record(self, case: Case) -> None:
        """For results, which the user did not make and cannot undo."""
        self._tell(self.history.record(case))

    def undo(self) -> None:
        if name := self.history.undo_name:
            self._travel(self.history.undo)
            self.announce(f"Undid: {name}")

    def redo(self) -> None:
        if name := self.history.redo_name:
            self._travel(self.history.redo)
            self.announce(f"Redid: {name}")

    def switch_to(self, case: Case) -> None:
        while self._jobs_of_case:
            self.worker.cancel(self._jobs_of_case.pop())
        self.history = History(case)
        self.claim_id = self.opponent_id = self.selection = self._document_key = self._passage_key = None
        self._tell(frozenset(item.name for item in fields(Case)))
        self.selected.emit()

    def set_round_mode(self, on: bool) -> None:
        self.round_mode = on
        self.settings.setValue("round-mode", on)
        self.select_claim(None)
        self.round_mode_changed.emit(on)

    @property
    def rate(self) -> int:
        """The user's reading rate, in words a minute."""
        stored = str(self.settings.value("words-a-minute", ""))
        return int(stored) if stored.isdecimal() and int(stored) in RATES else WORDS_A_MINUTE

    def set_rate(self, rate: int) -> None:
        self.settings.setValue("words-a-minute", rate)
        self.rate_changed.emit()

    @property
    def speech(self) -> Speech | None:
        """The current speech, to which entries are sent: the one last chosen, or else the newest."""
        chosen, speeches = self.settings.value(f"speeches/{self.case.id}"), self.case.speeches
        return next((each for each in speeches if each.id == chosen), speeches[-1] if speeches else None)

    def choose_speech(self, speech_id: str) -> None:
        self.settings.setValue(f"speeches/{self.case.id}", speech_id)
        self.speech_chosen.emit()

    @property
    def claims(self) -> tuple[ListedClaim, ...]:
        if self._claims is None:
            self._claims = listed_claims(self.case)
        return self._claims

    @property
    def claim(self) -> ListedClaim | None:
        return (
            next((each for each in self.claims if each.id == self.claim_id), None) if self.claim_id else None
        )

    @property
    def contentions(self) -> list[ListedContention]:
        """Of our own claims, best first."""
        if self._contentions is None:
            self._contentions = listed_contentions(
                self.case, (each for each in self.claims if not each.theirs)
            )
        return self._contentions

    @property
    def contention(self) -> ListedContention | None:
        """That of the selected claim."""
        holding = (
            each for each in self.contentions if any(claim.id == self.claim_id for claim in each.claims)
        )
        return next(holding, None) if self.claim_id else None

    @property
    def document_key(self) -> str | None:
        """The document in the reading pane."""
        if self._document_key in self.case.held:
            return self._document_key
        return self.case.documents[0].key if self.case.documents else None

    @property
    def passages(self) -> tuple[Passage, ...]:
        """The selected claim's evidence; with no claim, what looks like evidence in the open document."""
        if self.round_mode:
            return ()
        if claim := self.claim:
            return claim.evidence
        outline = self.case.outline_of(self.document_key or "")
        return outline.passages if outline and outline.document not in self.case.theirs else ()

    @property
    def passage(self) -> Passage | None:
        key = self._passage_key
        return next((item for item in self.passages if passage_key(item) == key), None) if key else None

    def select_claim(self, claim_id: str | None, *, go: bool = True) -> None:
        """Goes to the claim's best passage, or to the claim itself where it has none."""
        self.claim_id, self._passage_key = None if self.round_mode else claim_id, None
        claim = self.claim if go else None
        self._awaiting_evidence = False
        found = [passage for passage in claim.evidence if passage.shown] if claim and not claim.theirs else []
        if found:
            self.select_passage(
                passage_key(min(found, key=lambda passage: passage.polarity is Polarity.CONTESTS))
            )
        elif claim and claim.place:
            self.go_to(claim.place)
        else:
            self.selected.emit()
        self._awaiting_evidence = bool(claim and claim.waiting and not found)

    def select_passage(self, key: PassageKey | None, *, go: bool = True) -> None:
        self._passage_key = key
        if key and go:
            self.go_to(key[0])
        else:
            self.selected.emit()

    @property
    def opponent(self) -> OpponentClaim | None:
        return next((said for said in self.case.opponent_claims if said.id == self.opponent_id), None)

    def open_opponent(self, opponent_id: str | None) -> None:
        self.opponent_id = opponent_id
        self.opponent_opened.emit()
        self.selected.emit()

    def select_words(self, place: Place | None) -> None:
        self.selection = place
        self._awaiting_evidence &= place is None
        self.words_selected.emit()

    def show_document(self, key: str | None) -> None:
        self._document_key, self._awaiting_evidence = key, False
        self.selected.emit()

    def go_to(self, place: Place) -> None:
        if place.document in self.case.held:
            self.show_document(place.document)
            self.went_to.emit(place)

    def run(
        self,
        steps: Iterator[_Item | Waiting | Pause],
        on_item: Callable[[_Item], object],
        *,
        on_done: Callable[[], object] = lambda: None,
        on_error: Callable[[Exception], object] | None = None,
        urgency: Urgency = Urgency.WAITED_FOR,
        lane: str | None = None,
        outlives_case: bool = False,
    ) -> Ticket:
        """Runs a generator on the worker. A failure is shown unless `on_error` takes it.

        The job is dropped when a newer one enters its lane and, unless it `outlives_case`, when another
        case opens.
        """
        ticket = Ticket(steps, on_item, on_done, on_error or self.report_failure, urgency, lane)
        self._jobs_of_case = [job for job in self._jobs_of_case if self.worker.holds(job)]
        if not outlives_case:
            self._jobs_of_case.append(ticket)
        elif urgency is Urgency.WAITED_FOR:
            self._file_jobs = [*filter(self.worker.holds, self._file_jobs), ticket]
        self.worker.submit(ticket)
        return ticket

    def call(
        self,
        work: Callable[[], _Item],
        on_result: Callable[[_Item], object],
        *,
        on_error: Callable[[Exception], object] | None = None,
        lane: str | None = None,
        outlives_case: bool = False,
    ) -> Ticket:
        """`run`, for work that is one step."""

        def steps() -> Iterator[_Item]:
            yield work()

        return self.run(steps(), on_result, on_error=on_error, lane=lane, outlives_case=outlives_case)

    @property
    def is_writing_a_file(self) -> bool:
        """An export, a shared case or an imported bank is not on disk yet."""
        return any(map(self.worker.holds, self._file_jobs))

    def report(self, message: str, *, is_error: bool = True) -> None:
        """Stays above the work until it is dismissed."""
        self.reported.emit(Notice(message, is_error))

    def report_failure(self, error: Exception) -> None:
        self.report(describe_failure(error))

    def announce(self, message: str) -> None:
        """Shows for a moment in the status bar."""
        self.announced.emit(message)

    def _travel(self, step: Callable[[], Touched]) -> None:
        """A passage whose size or type is changed back stays selected."""
        before = self.passage
        self._tell(step())
        if before and not self.passage:
            heirs = (item for item in self.passages if item.shown and overlap(item.place, before.place))
            self.select_passage(next(map(passage_key, heirs), None), go=False)

    def _tell(self, touched: Touched) -> bool:
        if touched & _BEHIND_CLAIMS:
            self._claims = self._contentions = None
        if touched:
            self.changed.emit(touched)
        if self._awaiting_evidence and self.claim and not self.claim.waiting:
            self.select_claim(self.claim_id)
        return bool(touched)
