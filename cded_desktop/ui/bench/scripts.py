"""What a debater does in the window, timed. Each script reports its figures in seconds."""

import time
from collections.abc import Callable, Generator, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from cded_desktop.cases import corrections, edits
from cded_desktop.engine import calls
from cded_desktop.ui.bench.driver import Driver, Script, ScriptError, report

_IDLE_SECONDS = 5.0
_CLAIMS_SELECTED = 20
_WORDS_SEARCHED = 3


def launch(driver: Driver) -> Script:
    yield from driver.seconds_until(driver.window.windowHandle().isExposed)
    report(usable_at=time.time())
    yield driver.is_at_rest
    report(loaded_at=time.time(), stall=driver.longest_stall())
    yield 1.0
    before = _cpu_seconds()
    yield _IDLE_SECONDS
    report(idle_share=(_cpu_seconds() - before) / _IDLE_SECONDS)


def debate_file(driver: Driver, path: str, motion: str) -> Script:
    """Opens the file at once, with the models still loading, and scrolls all through its analysis."""
    window, workspace = driver.window, driver.window.workspace
    _open(driver, path, motion)
    seconds = yield from driver.seconds_until(
        lambda: window.reader.view and window.reader.view.typeset.reaches(4000)
    )
    report(readable=seconds)
    seconds += yield from driver.seconds_until(lambda: any(row.value for row in window.claims.list.rows))
    report(first_claims=seconds)
    seconds += yield from driver.seconds_until(
        lambda: _scrolled(driver) and any(claim.evidence for claim in workspace.claims)
    )
    report(first_evidence=seconds)
    yield lambda: _scrolled(driver) and driver.is_at_rest()
    report(stall=driver.longest_stall())


def article(driver: Driver, path: str, motion: str) -> Script:
    yield driver.is_at_rest
    _open(driver, path, motion)
    window, workspace = driver.window, driver.window.workspace
    claims = yield from driver.seconds_until(lambda: any(row.value for row in window.claims.list.rows))
    # The last in turn, so that the figure owes nothing to the order in which evidence is sought.
    workspace.select_claim([claim for claim in workspace.claims if claim.shown][-1].id)
    evidence = yield from driver.seconds_until(lambda: workspace.claim and not workspace.claim.waiting)
    report(claims=claims, evidence=evidence)
    report(analysed=claims + evidence + (yield from _until_analysed(driver)))


def first_article(driver: Driver, path: str, motion: str) -> Script:
    """Opens the file at once, as a double click on it would, with no model loaded."""
    _open(driver, path, motion)
    yield from driver.seconds_until(lambda: any(claim.support for claim in driver.window.workspace.claims))
    report(evidence_at=time.time())


def changes(driver: Driver, path: str, *motions: str) -> Script:
    """Gives the stored case new motions, then one more document, while a claim is selected."""
    window, workspace = driver.window, driver.window.workspace
    yield lambda: workspace.claims and driver.is_at_rest()
    driver.longest_stall()
    window.claims.step(1)
    # Nobody selects a claim and changes the motion within one turn of the event loop.
    yield 0.5
    before = workspace.case
    for number, motion in enumerate(motions):
        workspace.apply(edits.set_motion(motion))
        seconds = yield from driver.seconds_until(lambda: window.analyser.has_settled_the_view)
        report(**{f"motion_{number}": seconds, "analysed": seconds + (yield from _until_analysed(driver))})
    window.files.open_paths([Path(path)])
    document = yield from driver.seconds_until(
        lambda: len(workspace.case.documents) > len(before.documents) and window.analyser.has_settled_the_view
    )
    report(document=document, stall=driver.longest_stall())


def premises(driver: Driver, motion: str, *claims: str) -> Script:
    workspace = driver.window.workspace
    workspace.apply(edits.set_motion(motion))
    yield driver.is_at_rest

    def has_written(claim: str) -> bool:
        said = workspace.opponent
        if not (said and said.text == claim and said.answer):
            return False
        if any(premise.generated for premise in said.answer.explanations[0].premises):
            return True
        if not said.answer.unfinished:
            raise ScriptError(" ".join(("No premise was written.", *said.answer.notes)))
        return False

    for number, claim in enumerate(claims):
        driver.window.opponent.ask(claim)
        first = yield from driver.seconds_until(partial(has_written, claim))
        rest = yield from driver.seconds_until(driver.is_at_rest)
        report(**{f"first_{number}": first, f"all_{number}": first + rest})


def long_document(driver: Driver, path: str, motion: str) -> Script:
    yield driver.is_at_rest
    driver.longest_stall()
    _open(driver, path, motion)
    yield lambda: _scrolled(driver) and driver.is_at_rest()
    report(stall=driver.longest_stall())
    window, times = driver.window, []
    backed = [claim for claim in window.workspace.claims if any(passage.shown for passage in claim.evidence)]
    for claim in backed[:_CLAIMS_SELECTED]:
        yield 0.1
        window.workspace.select_claim(claim.id)
        times.append((yield from driver.seconds_until(lambda: _is_marked(driver))))
    report(select=median(times), slowest_select=max(times))


def interruptions(driver: Driver, path: str, motion: str, *claims: str) -> Script:
    analyser = driver.window.analyser

    def is_under_way() -> bool:
        return bool(analyser.progress and analyser.progress.fraction > 0)

    yield driver.is_at_rest
    _open(driver, path, motion)
    yield is_under_way
    report(pasted=max((yield from _pasting(driver, claims))))
    if not is_under_way():
        raise ScriptError("The analysis ended before it could be interrupted.")
    driver.window.status.cancel.trigger()
    # The engine takes a new job only when it has left the cancelled one.
    free: list[float] = []
    driver.window.workspace.run(calls.result(time.time), free.append)
    report(cancel=(yield from driver.seconds_until(lambda: free)))
    analyser.resume()
    yield is_under_way
    report(quit_at=time.time())


def whole_folder(driver: Driver, path: str, motion: str, *claims: str) -> Script:
    """Times the analysis of a folder, then pasted claims. The case stays stored for `season`."""
    yield driver.is_at_rest
    driver.longest_stall()
    driver.window.files.new_case.trigger()
    _open(driver, path, motion)
    report(analysed=(yield from _until_analysed(driver)), stall=driver.longest_stall())
    times = yield from _pasting(driver, claims)
    report(pasted=median(times), slowest_pasted=max(times))


def season(driver: Driver, *claims: str) -> Script:
    window, workspace = driver.window, driver.window.workspace
    yield from driver.seconds_until(lambda: window.reader.view and workspace.claims)
    report(reopened_at=time.time())
    yield driver.is_at_rest
    report(loaded_at=time.time())
    times = []
    for text in claims:
        workspace.apply(corrections.add_claim(text))
        times.append((yield from driver.seconds_until(_has_evidence(driver, text))))
        yield driver.is_at_rest
    report(first_evidence=times[0], evidence=max(times[1:]), stall=driver.longest_stall())
    window.study.search.trigger()
    page = window.study.window.search
    for name, way in (("words", page.by_words), ("meaning", page.by_meaning)):
        page.query.clear()
        way.setChecked(True)
        times = []
        for text in claims:
            yield 0.1
            page.query.setText(" ".join(text.split()[:_WORDS_SEARCHED]))
            page.refresh()
            times.append((yield from driver.seconds_until(lambda: not workspace.worker.busy_in("search"))))
            if not any(row.value for row in page.list.rows):
                raise ScriptError(f"The search for {page.query.text()} found nothing.")
        report(**{f"first_by_{name}": times[0], f"by_{name}": max(times[1:])})
    window.study.window.close()


def _cpu_seconds() -> float:
    return time.process_time() + calls.begin(time.process_time).result()


def _open(driver: Driver, path: str, motion: str) -> None:
    driver.window.workspace.apply(edits.set_motion(motion))
    driver.window.files.open_paths([Path(path)])


def _until_analysed(driver: Driver) -> Generator[Callable[[], object], None, float]:
    workspace = driver.window.workspace
    return driver.seconds_until(lambda: workspace.case.findings.basis and workspace.worker.idle)


def _pasting(driver: Driver, claims: Sequence[str]) -> Generator[Callable[[], object], None, list[float]]:
    times = []
    driver.window.focus_on(driver.window.opponent)
    for text in claims:
        yield lambda: True
        driver.window.opponent.ask(text)
        times.append((yield from driver.seconds_until(_is_answered(driver, text))))
    return times


def _is_answered(driver: Driver, text: str) -> Callable[[], bool]:
    return lambda: bool((said := driver.window.workspace.opponent) and said.text == text and said.answer)


def _has_evidence(driver: Driver, text: str) -> Callable[[], bool]:
    return lambda: any(claim.text == text and not claim.waiting for claim in driver.window.workspace.claims)


def _is_marked(driver: Driver) -> bool:
    view, passage = driver.window.reader.view, driver.window.workspace.passage
    span = passage.place.span if passage else None
    return bool(
        view and span and view.visible_span().overlaps(span) and span in (m.span for m in view.markings)
    )


def _scrolled(driver: Driver) -> bool:
    """Scrolls one step, back to the top after the end, and returns True for use in a condition."""
    if view := driver.window.reader.view:
        bar = view.verticalScrollBar()
        bar.setValue((bar.value() + bar.singleStep()) % (bar.maximum() + 1))
    return True
