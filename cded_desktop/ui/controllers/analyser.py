"""Keeps the case's findings up to date: starts an analysis when one is due, and files what it yields."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from cded_desktop.cases.history import Touched
from cded_desktop.cases.review import (
    lacks_only_given,
    needs_analysis,
    request_for,
    with_findings,
    with_given,
    with_outline,
)
from cded_desktop.domain.case import Case, Findings
from cded_desktop.domain.findings import (
    Claim,
    ClaimFound,
    ClaimsListed,
    Contention,
    ContentionsFound,
    Event,
    Outline,
    Place,
    Progress,
    Request,
    tag_claims,
)
from cded_desktop.engine import calls, jobs
from cded_desktop.ui.controllers.worker import Urgency
from cded_desktop.ui.controllers.workspace import Workspace

_LANE, _HURRIED_LANE = "analysis", "claims in view"
_GATHER_MS = 200
_INPUTS = frozenset({"documents", "motion", "strictness", "detect_claims", "kept_claims"})
_Key = tuple[str, Place | None]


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
        self.in_view: Callable[[], Sequence[Claim]] = tuple
        """Set by the list of claims."""
        self._workspace = workspace
        self._request: Request | None = None
        self._only_given = False
        self._claims: list[Claim] = []
        self._outlines: list[Outline] = []
        self._contentions: tuple[Contention, ...] | None = None
        self._on_show: dict[_Key, Claim] = {}
        self._listed = Findings()
        self._unsought: dict[_Key, Claim] = {}
        """Claims whose evidence this analysis has still to find. Empty until the documents are read."""
        self._hurried: _Key | None = None
        self._answered_early: set[_Key] = set()
        self._gather = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gather.timeout.connect(self._file_results)
        self._gather.timeout.connect(self.hurry)
        workspace.changed.connect(self._case_changed)
        workspace.round_mode_changed.connect(self.resume)
        workspace.selected.connect(self.hurry)

    def warm_up(self) -> None:
        """Loads the models behind the window, so that the first answer does not wait for them."""
        loading = calls.steps(jobs.load_models)
        self._workspace.run(loading, lambda _: None, urgency=Urgency.WHEN_IDLE, outlives_case=True)

    def cancel(self) -> None:
        if self.progress:
            self._file_results()
            self._end(stopped=True)

    def hurry(self) -> None:
        """Once the documents are read, evidence is found for the claims in view before the others."""
        claim = next(iter(self._awaited()), None)
        if claim and self._request and self._hurried != _key(claim):
            self._hurried = _key(claim)
            examining = calls.steps(jobs.examine, self._request, claim)
            self._workspace.run(examining, self._take_hurried, on_done=self.hurry, lane=_HURRIED_LANE)

    @property
    def has_settled_the_view(self) -> bool:
        return self.progress is None or (self._contentions is not None and not self._awaited())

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
            case = replace(case, findings=Findings())
            self._workspace.record(case := case if self._workspace.round_mode else _with_tags(case))
        if self._workspace.round_mode or not needs_analysis(case):
            self._end()
        elif not ((self.progress or self.stopped) and self._covers(request_for(case))):
            self._start(request_for(case))

    def _covers(self, request: Request) -> bool:
        """Accepting a claim in the middle of an analysis is no reason to start again."""
        if self._request is None:
            return False
        known = {*self._request.given_claims, *(claim.text for claim in self._listed.detected)}
        same_basis = replace(request, given_claims=self._request.given_claims) == self._request
        return same_basis and known.issuperset(request.given_claims)

    def _start(self, request: Request) -> None:
        self._request, self._claims, self._outlines = request, [], []
        self._listed, self._contentions = Findings(), None
        self.progress, self.stopped = Progress("Getting ready", 0.0), False
        self._drop_jobs()
        case = self._workspace.case
        # A new claim changes nothing about the others, and a season's files have thousands of tags.
        self._only_given = lacks_only_given(request, case.findings)
        outlined = {outline.document for outline in case.outlines}
        answered = [replace(claim, evidence=()) for claim in case.findings.given]
        self._workspace.run(
            calls.steps(jobs.analyse_given, request, outlined, answered, case.findings.contentions)
            if self._only_given
            else calls.steps(jobs.analyse, request, outlined),
            self._take,
            on_done=self._finish,
            on_error=self._fail,
            urgency=Urgency.BACKGROUND,
            lane=_LANE,
        )
        if not self._only_given:
            self._workspace.record(case := _with_tags(case))
            self._on_show = {_key(each): each for each in case.findings.detected}
        self.busy_changed.emit()
        self.moved.emit()

    def _take(self, event: Event) -> None:
        if isinstance(event, Progress):
            self.progress = event
            self.moved.emit()
            return
        if isinstance(event, ClaimsListed):
            self._take_listed(event)
            return
        if isinstance(event, ContentionsFound):
            self._contentions = event.contentions
            self._file_results()
            self.hurry()
            return
        if isinstance(event, ClaimFound):
            # The same object, where nothing has changed, spares the lists from being made again.
            earlier = self._on_show.pop(_key(event.claim), None)
            self._claims.append(earlier if earlier and earlier == event.claim else event.claim)
            self._unsought.pop(_key(event.claim), None)
        else:
            self._outlines.append(event)
        if not self._gather.isActive():
            self._gather.start()

    def _take_listed(self, event: ClaimsListed) -> None:
        if not self._unsought:
            self._unsought = {_key(tag): tag for tag in _tags(self._workspace.case)}
        self._unsought |= {_key(claim): claim for claim in (*event.given, *event.detected)}
        self._listed = Findings(
            (*self._listed.given, *event.given), (*self._listed.detected, *event.detected)
        )
        # Tags come in many batches, and each filing makes the lists again.
        if not self._gather.isActive():
            self._file_results()
            self.hurry()
            self._gather.start()

    def _awaited(self) -> list[Claim]:
        """The claims whose evidence is still to be found, of those in view. The selected one is first."""
        if not self._unsought:
            return []
        given = {claim.text: _key(claim) for claim in reversed(self._listed.given)}
        # Until the claims are grouped they will move, so only the top one is worth the delay.
        in_view = self.in_view()[: int(not self._hurried) if self._contentions is None else None]
        watched = [claim for claim in (self._workspace.claim, *in_view) if claim]
        keys = (key for claim in watched for key in (_key(claim), given.get(claim.text)))
        return [
            self._unsought[key] for key in keys if key in self._unsought and key not in self._answered_early
        ]

    def _take_hurried(self, event: Event) -> None:
        if isinstance(event, ClaimFound):
            case, key = self._workspace.case, _key(event.claim)
            self._answered_early.add(key)
            given, detected = (
                tuple(event.claim if _key(claim) == key else claim for claim in claims)
                for claims in (case.findings.given, case.findings.detected)
            )
            findings = replace(case.findings, given=given, detected=detected)
            self._workspace.record(replace(case, findings=findings))

    def _file_results(self, *, complete: bool = False) -> None:
        assert self._request
        case, before = self._workspace.case, self._workspace.case.findings
        while self._outlines:
            case = with_outline(case, self._outlines.pop(0))
        contentions = before.contentions if self._contentions is None else self._contentions
        if self._only_given:
            self._workspace.record(with_given(case, self._request, self._claims, contentions))
            return
        case = with_findings(case, self._request, self._claims, contentions, complete=complete)
        if not complete:
            is_all = self._contentions is not None
            given = _merged(before.given, self._listed.given, case.findings.given, is_all)
            detected = _merged(before.detected, self._listed.detected, case.findings.detected, is_all)
            case = replace(case, findings=replace(case.findings, given=given, detected=detected))
        self._workspace.record(case)

    def _finish(self) -> None:
        self._file_results(complete=True)
        self._end()
        if request_for(self._workspace.case) != self._request:
            self._consider()

    def _fail(self, error: Exception) -> None:
        self.cancel()
        self._workspace.report_failure(error)

    def _drop_jobs(self) -> None:
        for lane in (_LANE, _HURRIED_LANE):
            self._workspace.worker.cancel_lane(lane)
        self._gather.stop()
        self._on_show, self._unsought, self._hurried, self._answered_early = {}, {}, None, set()

    def _end(self, *, stopped: bool = False) -> None:
        self._drop_jobs()
        if self.progress or stopped != self.stopped:
            self.progress, self.stopped = None, stopped
            self.busy_changed.emit()
            self.moved.emit()


def _key(claim: Claim) -> _Key:
    return claim.text, claim.place


def _tags(case: Case) -> list[Claim]:
    return [tag for item in case.documents for tag in tag_claims(item.document)] if case.detect_claims else []


def _with_tags(case: Case) -> Case:
    """Tags need no model, so they are listed at once. Their sides and evidence follow."""
    if (tags := _tags(case)) == list(case.findings.detected):
        return case
    listed = {place for claim in case.findings.detected for place in (claim.place, *claim.also_at)}
    tags = [tag for tag in tags if tag.place not in listed]
    if not tags:
        return case
    return replace(case, findings=replace(case.findings, detected=(*case.findings.detected, *tags), basis=""))


def _merged(
    on_show: Sequence[Claim], listed: Sequence[Claim], found: Sequence[Claim], is_all: bool
) -> tuple[Claim, ...]:
    """Until an analysis ends, a claim keeps its place in the list, and its evidence until new is found.

    Once `listed` `is_all` that there will be, the other claims leave.
    """
    claims = {_key(claim): claim for claim in on_show}
    new = {_key(claim): claim for claim in listed}
    claims |= {key: claim for key, claim in new.items() if key not in claims or claims[key].waiting}
    claims |= {_key(claim): claim for claim in found}
    return tuple(claim for key, claim in claims.items() if key in new or not is_all)
