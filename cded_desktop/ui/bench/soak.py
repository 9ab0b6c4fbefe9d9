"""The soak test: uses the window at random, checking for stale results."""

import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from cded_desktop.cases import corrections, edits
from cded_desktop.cases.review import listed_claims, request_for, with_findings
from cded_desktop.domain.findings import ClaimFound, ContentionsFound, Event
from cded_desktop.engine import calls, jobs
from cded_desktop.ui.bench.driver import Driver, Script, ScriptError, report
from cded_desktop.ui.shell.main_window import MainWindow

_ACTIONS_A_CHECK = 15
_MOST_DOCUMENTS = 4
# The short pauses land in the middle of the work, and the long ones let it end.
_PAUSES = (0.0, 0.05, 0.2, 1.0, 3.0, 4.0)


def soak(driver: Driver, folder: str, minutes: str, seed: str, *motions: str) -> Script:
    chance, window = random.Random(int(seed)), driver.window
    choices = _actions(window, chance, sorted(Path(folder).iterdir()), motions)
    actions = checks = 0
    end = time.monotonic() + 60 * float(minutes)
    while time.monotonic() < end:
        # The window is disabled while a case opens.
        yield lambda: not window.library.opening
        chance.choices(list(choices), list(choices.values()))[0]()
        actions += 1
        _check_quotations(window)
        yield chance.choice(_PAUSES)
        if actions % _ACTIONS_A_CHECK == 0 or time.monotonic() >= end:
            yield driver.is_at_rest
            if window.analyser.stopped:
                window.analyser.resume()
                yield driver.is_at_rest
            checks += bool(window.workspace.case.documents)
            yield from _check_findings(driver)
    report(actions=actions, checks=checks)


def _actions(
    window: MainWindow, chance: random.Random, paths: Sequence[Path], motions: Sequence[str]
) -> dict[Callable[[], object], int]:
    """The actions to choose from at random, each with its weight."""
    workspace = window.workspace

    def open_document() -> None:
        if len(workspace.case.documents) >= _MOST_DOCUMENTS:
            close_document()
        window.files.open_paths([chance.choice(paths)])

    def close_document() -> None:
        if documents := workspace.case.documents:
            workspace.apply(edits.remove_document(chance.choice(documents).key))

    def send_to_speech() -> None:
        window.focus_on(window.evidence)
        window.send.trigger()

    def read_speech() -> None:
        window.speech.read.trigger()
        window.focus_on(window.reader)

    def paste_claim() -> None:
        window.focus_on(window.opponent)
        window.opponent.ask(chance.choice([claim.text for claim in workspace.claims] or motions))

    def open_stored_case() -> None:
        if cases := window.library.cases():
            window.library.open_case(chance.choice(cases).id)

    return {
        open_document: 6,
        close_document: 2,
        window.status.cancel.trigger: 3,
        lambda: workspace.apply(edits.set_motion(chance.choice(motions))): 4,
        lambda: workspace.apply(corrections.add_claim(chance.choice(motions))): 1,
        lambda: window.claims.step(chance.randrange(1, 5)): 2,
        workspace.undo: 1,
        window.files.new_case.trigger: 1,
        open_stored_case: 1,
        paste_claim: 2,
        send_to_speech: 2,
        read_speech: 1,
    }


def _check_quotations(window: MainWindow) -> None:
    case = window.workspace.case
    for claim in window.workspace.claims:
        if any(passage.text != case.text_at(passage.place) for passage in claim.evidence):
            raise ScriptError("A passage on show differs from its source.")


def _check_findings(driver: Driver) -> Script:
    workspace, events = driver.window.workspace, list[Event]()
    case = workspace.case
    if case.documents:
        request = request_for(case)
        workspace.run(calls.steps(jobs.analyse, request, set()), events.append)
        yield driver.is_at_rest
        claims = [event.claim for event in events if isinstance(event, ClaimFound)]
        grouped = next(event for event in events if isinstance(event, ContentionsFound))
        fresh = with_findings(case, request, claims, grouped.contentions)
        if (case.findings.basis, listed_claims(case)) != (fresh.findings.basis, listed_claims(fresh)):
            raise ScriptError("The findings on show are not those of the case as it now stands.")
    elif any(claim.place or claim.evidence for claim in workspace.claims):
        raise ScriptError("Findings are on show with no document open.")
