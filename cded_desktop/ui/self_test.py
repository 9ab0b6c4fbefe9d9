"""`cded self-test`: drives the real window from the example to an exported speech, in a home of its own."""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

from cded_desktop.briefs.speeches.script import read_spans, spoken_text
from cded_desktop.domain.card_flags import Fault
from cded_desktop.domain.case import EntryKind
from cded_desktop.domain.document import Document
from cded_desktop.ui.app import application, has_screen, leave, new_window
from cded_desktop.ui.audit.their_file import Spot
from cded_desktop.ui.controllers.reader_pool import Step, read_files
from cded_desktop.ui.opponent.opponent_rows import ListedPremise
from cded_desktop.ui.opponent.reply_rows import ListedOffer
from cded_desktop.ui.shell.main_window import MainWindow

_PATIENCE_SECONDS = 300


class _StepFailedError(Exception):
    pass


def run() -> int:
    if not has_screen():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    status = 0
    with _scratch_home() as home:
        window = new_window()
        with _faults_shown_in(window):
            window.start([])
            window.show()
            try:
                for passed in _steps(window, home):
                    print(f"ok: {passed}", flush=True)
            except _StepFailedError as failure:
                print(f"self-test failed: {failure}", file=sys.stderr)
                status = 1
        # The case is scratch, so a failure to save it must not stop to ask what to do.
        window.library.close()
        window.close()
    return leave(window, status)


def _steps(window: MainWindow, home: Path) -> Iterator[str]:
    for step in (_open, _find_evidence, _cut, _audit, _answer, _make_block, _send, _read):
        yield step(window)
    yield _export(window, home / "speech.docx")
    store, case = window.library.store, window.workspace.case
    _require(store and store.peek(case.id) == case, "the case was not saved")
    yield "the case is saved"


def _open(window: MainWindow) -> str:
    workspace = window.workspace
    _do(window, window.example.open.trigger)
    _require(any(row.value for row in window.claims.list.rows), "the example has no claims")
    shown = sum(claim.shown for claim in workspace.claims)
    return f"{shown} claims in the example's {len(workspace.case.documents)} documents"


def _find_evidence(window: MainWindow) -> str:
    workspace = window.workspace
    ours = [claim for claim in workspace.claims if claim.shown and not claim.theirs]
    backed = next((claim.id for claim in ours if claim.support), None)
    _do(window, lambda: workspace.select_claim(backed))
    view, chosen = window.reader.view, workspace.passage
    is_marked = view and chosen and any(mark.span == chosen.place.span for mark in view.markings)
    _require(is_marked, "selecting a claim marked no evidence")
    passages = (passage for claim in ours for passage in claim.evidence)
    is_exact = all(each.text == workspace.case.text_at(each.place) for each in passages)
    _require(is_exact, "a passage differs from its source")
    return "a selected claim's evidence is marked in the text, word for word"


def _cut(window: MainWindow) -> str:
    _do(window, window.brief.cut_card.trigger)
    cuts = [entry.cut for entry in window.workspace.case.brief if entry.cut]
    _require(cuts and cuts[0].highlighted, "cutting gave no highlighted card")
    return "a card is cut and highlighted"


def _audit(window: MainWindow) -> str:
    audit = window.opponent.audit
    window.opponent.show_view(audit)
    _do(window, lambda: window.focus_on(window.opponent))
    spots = (row.value for row in audit.list.rows if isinstance(row.value, Spot))
    is_caught = any(spot.flag and spot.flag.fault is Fault.HEDGE_SKIPPED for spot in spots)
    _require(is_caught, "the audit missed the word that their card skips")
    return "the audit finds the word that their card skips"


def _answer(window: MainWindow) -> str:
    opponent = window.opponent
    _do(window, lambda: opponent.ask(opponent.box.toPlainText()))
    listed = [row.value for row in opponent.list.rows]
    _require(any(isinstance(each, ListedPremise) for each in listed), "a pasted claim got no premises")
    _require(any(isinstance(each, ListedOffer) for each in listed), "a pasted claim got no answers")
    return "a pasted claim has answers and premises"


def _make_block(window: MainWindow) -> str:
    before = window.workspace.case.brief
    _do(window, window.opponent.block.trigger)
    added = [entry for entry in window.workspace.case.brief if entry not in before]
    is_headed = any(entry.kind is EntryKind.HEADING for entry in added)
    _require(is_headed and any(entry.cut for entry in added), "no block with a card was made")
    return "the answers make a block"


def _send(window: MainWindow) -> str:
    window.opponent.list.setFocus()
    _do(window, window.send.trigger)
    speech = window.workspace.speech
    _require(speech and any(entry.cut for entry in speech.entries), "the block did not reach a speech")
    return f"the block is in a speech: {window.speech.length.text()}"


def _read(window: MainWindow) -> str:
    case, view, timer = window.workspace.case, window.read_view, window.timers.speech
    window.speech.read.trigger()
    _do(window, window.timers.run_speech.trigger)
    cuts = (entry.cut for entry in window.speech.entries if entry.cut)
    script = view.script.toPlainText()
    is_shown = all(spoken_text(case, cut, read_spans(cut)) in script for cut in cuts)
    _require(view.isVisible() and is_shown, "the Read view does not show the speech")
    _require(timer.running and timer.limit, "the speech timer does not run")
    return "the Read view shows it, and its timer runs"


def _export(window: MainWindow, path: Path) -> str:
    """It passes by the dialog for the file's name, which belongs to the system and cannot be driven."""
    workspace = window.workspace
    read: list[Step] = []
    _do(window, lambda: window.speech.whole.write(path, analytics=True))
    _do(window, lambda: workspace.run(read_files([path], None), read.append))
    documents = (each for each in read if isinstance(each, Document))
    written = [card.body.of(each.text).split() for each in documents for card in each.cards if card.cite]
    cut = [workspace.case.text_at(entry.cut.body).split() for entry in window.speech.entries if entry.cut]
    _require(written == cut, "the Word file does not hold the speech's cards")
    return "it is exported to Word, and its cards read back word for word"


def _do(window: MainWindow, deed: Callable[[], object]) -> None:
    """Waits until all the work that the deed sets off is done."""
    deed()
    deadline, loop = time.monotonic() + _PATIENCE_SECONDS, QEventLoop()
    while True:
        QTimer.singleShot(50, loop.quit)
        loop.exec()
        if errors := [notice.message for notice in window.notices.notices if notice.is_error]:
            raise _StepFailedError(errors[0])
        if window.workspace.worker.idle:
            return
        _require(time.monotonic() < deadline, f"the work was not done after {_PATIENCE_SECONDS} seconds")


def _require(holds: object, failure: str) -> None:
    if not holds:
        raise _StepFailedError(failure)


@contextmanager
def _faults_shown_in(window: MainWindow) -> Iterator[None]:
    """Reports exceptions from slots as errors in the window. Qt would only print them and carry on."""
    usual = sys.excepthook
    sys.excepthook = lambda kind, error, trace: window.workspace.report(f"{kind.__name__}: {error}")
    try:
        yield
    finally:
        sys.excepthook = usual


@contextmanager
def _scratch_home() -> Iterator[Path]:
    """It has no language model, so the test is quick and the same on every installation."""
    with tempfile.TemporaryDirectory(prefix="cded-self-test-", ignore_cleanup_errors=True) as folder:
        scratch = {"CDED_HOME": folder, "CDED_WRITER": str(Path(folder, "writer"))}
        usual = {name: os.environ.get(name, "") for name in scratch}
        os.environ.update(scratch)
        try:
            yield Path(folder)
        finally:
            os.environ.update(usual)
