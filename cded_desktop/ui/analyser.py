"""Keeps the case's findings up to date: starts an analysis when one is due, and files what it yields."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from cded_desktop import jobs
from cded_desktop.cases.history import Touched
from cded_desktop.cases.model import Case, Findings
from cded_desktop.cases.review import (
    needs_analysis,
    request_for,
    rest_of,
    with_findings,
    with_given,
    with_outline,
)
from cded_desktop.engine import calls
from cded_desktop.engine.errors import EngineStoppedError
from cded_desktop.findings import Claim, ClaimFound, Event, Outline, Place, Progress, Request
from cded_desktop.ui.worker import Urgency
from cded_desktop.ui.workspace import Workspace

_LANE, _SELECTED_LANE = "analysis", "selected tag"
_GATHER_MS = 200
_INPUTS = frozenset({"documents", "motion", "strictness", "detect_claims", "kept_claims"})


class Analyser(QObject):
    moved = Signal()
    """`progress` changed."""
    busy_changed = Signal()
    """An analysis began, ended or was stopped."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.progress: Progress | None = None
        self.stopped = False
        """Cancelled or failed, and waiting to be resumed or for the case to change."""
        self._workspace = workspace
        self._request: Request | None = None
        self._only_given = False
        self._claims: list[Claim] = []
        self._outlines: list[Outline] = []
        self._on_show: dict[tuple[str, Place | None], Claim] = {}
        self._hurried: Claim | None = None
        self._gather = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gather.timeout.connect(self._file_results)
        workspace.changed.connect(self._case_changed)
        workspace.round_mode_changed.connect(self.resume)
        workspace.selected.connect(self._hurry_selected)

    def warm_up(self) -> None:
        """Loads the models behind the window, so that the first answer does not wait for them."""
        # The engine imports while the worker loads a case. If it cannot start, the next job says so.
        with suppress(EngineStoppedError):
            calls.begin(jobs.import_libraries)
        loading = calls.steps(jobs.load_models)
        self._workspace.run(loading, lambda _: None, urgency=Urgency.WHEN_IDLE, outlives_case=True)

    def cancel(self) -> None:
        if self.progress:
            self._file_results()
            self._end(stopped=True)

    def resume(self) -> None:
        self._request = None
        self._consider()

    def _case_changed(self, touched: Touched) -> None:
        if "id" in touched:
            self.resume()
            self._prepare()
        elif touched & _INPUTS:
            self._consider(outdated="motion" in touched)

    def _prepare(self) -> None:
        """A stored case needs no analysis, but its first new claim should not wait for its tables."""
        case = self._workspace.case
        if case.documents and not (self.progress or self._workspace.round_mode):
            preparing = calls.steps(jobs.prepare, request_for(case))
            self._workspace.run(preparing, lambda _: None, urgency=Urgency.WHEN_IDLE)

    def _consider(self, *, outdated: bool = False) -> None:
        case = self._workspace.case
        if outdated:
            # Sides and ranks were judged against the old motion, so they must not stay on show.
            self._workspace.record(case := replace(case, findings=Findings()))
        if self._workspace.round_mode or not needs_analysis(case):
            self._end()
        elif not ((self.progress or self.stopped) and self._covers(request_for(case))):
            self._start(request_for(case))

    def _covers(self, request: Request) -> bool:
        """Accepting a claim in the middle of an analysis is no reason to start again."""
        if self._request is None:
            return False
        known = {*self._request.given_claims, *(claim.text for claim in self._claims)}
        same_basis = replace(request, given_claims=self._request.given_claims) == self._request
        return same_basis and known.issuperset(request.given_claims)

    def _start(self, request: Request) -> None:
        self._request, self._claims, self._outlines = request, [], []
        self.progress, self.stopped = Progress("Getting ready", 0.0), False
        self._drop_jobs()
        case = self._workspace.case
        # A new claim changes nothing about the others, and a season's files have thousands of tags.
        rest = rest_of(request, case.findings)
        self._only_given = rest is not None
        job = jobs.analyse_given if self._only_given else jobs.analyse
        self._workspace.run(
            calls.steps(job, rest or request, {outline.document for outline in case.outlines}),
            self._take,
            on_done=self._finish,
            on_error=self._fail,
            urgency=Urgency.BACKGROUND,
            lane=_LANE,
        )
        if not self._only_given:
            self._workspace.record(case := _with_tags(case))
            self._on_show = {(each.text, each.place): each for each in case.findings.detected}
        self.busy_changed.emit()
        self.moved.emit()

    def _take(self, event: Event) -> None:
        if isinstance(event, Progress):
            self.progress = event
            self.moved.emit()
            return
        if isinstance(event, ClaimFound):
            # The same object, where nothing has changed, spares the lists from being made again.
            earlier = self._on_show.pop((event.claim.text, event.claim.place), None)
            self._claims.append(earlier if earlier and earlier == event.claim else event.claim)
            if len(self._claims) == 1:
                self._hurry_selected()
        else:
            self._outlines.append(event)
        if not self._gather.isActive():
            self._gather.start()

    def _hurry_selected(self) -> None:
        """A debate file has hundreds of tags. Once the documents are read, the selected one goes first."""
        claim = self._workspace.claim if self.progress and self._claims else None
        tag = self._on_show.get((claim.text, claim.place)) if claim else None
        if tag and not tag.evidence and tag is not self._hurried and self._request:
            self._hurried = tag
            examining = calls.steps(jobs.examine, self._request, tag)
            self._workspace.run(examining, self._take_hurried, lane=_SELECTED_LANE)

    def _take_hurried(self, event: Event) -> None:
        if isinstance(event, ClaimFound):
            case = self._workspace.case
            self._workspace.record(_over(case.findings, replace(case, findings=Findings((), (event.claim,)))))

    def _file_results(self, *, complete: bool = False) -> None:
        assert self._request
        case = before = self._workspace.case
        while self._outlines:
            case = with_outline(case, self._outlines.pop(0))
        if self._only_given:
            self._workspace.record(with_given(case, self._request, self._claims))
        else:
            case = with_findings(case, self._request, self._claims, complete=complete)
            self._workspace.record(case if complete else _over(before.findings, case))

    def _finish(self) -> None:
        self._file_results(complete=True)
        self._end()
        if request_for(self._workspace.case) != self._request:
            self._consider()

    def _fail(self, error: Exception) -> None:
        self.cancel()
        self._workspace.report_failure(error)

    def _drop_jobs(self) -> None:
        for lane in (_LANE, _SELECTED_LANE):
            self._workspace.worker.cancel_lane(lane)
        self._gather.stop()
        self._on_show, self._hurried = {}, None

    def _end(self, *, stopped: bool = False) -> None:
        self._drop_jobs()
        if self.progress or stopped != self.stopped:
            self.progress, self.stopped = None, stopped
            self.busy_changed.emit()
            self.moved.emit()


def _with_tags(case: Case) -> Case:
    """Tags need no model, so they are listed at once. Their sides and evidence follow."""
    listed = {place for claim in case.findings.detected for place in (claim.place, *claim.also_at)}
    places = (Place(item.key, card.tag) for item in case.documents for card in item.document.cards)
    tags = [
        Claim(case.text_at(place), place, 1.0)
        for place in places
        if place not in listed and case.text_at(place)
    ]
    if not (tags and case.detect_claims):
        return case
    return replace(case, findings=Findings(case.findings.given, (*case.findings.detected, *tags)))


def _over(earlier: Findings, case: Case) -> Case:
    """Until an analysis ends, what was on show stays where it is and is updated in place."""

    def merged(old: Sequence[Claim], new: Sequence[Claim]) -> tuple[Claim, ...]:
        return tuple({(claim.text, claim.place): claim for claim in (*old, *new)}.values())

    now = case.findings
    return replace(
        case, findings=Findings(merged(earlier.given, now.given), merged(earlier.detected, now.detected))
    )
