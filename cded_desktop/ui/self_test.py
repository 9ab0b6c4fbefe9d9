"""`cded self-test`: drives the real window from the example to an exported speech, in a home of its own."""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QFont, QFontDatabase, QImage, QPainter, QPdfWriter

from cded_desktop.briefs.speeches.script import read_spans, spoken_text
from cded_desktop.domain.card_flags import Fault
from cded_desktop.domain.case import EntryKind
from cded_desktop.domain.document import Document, Span
from cded_desktop.domain.findings import Place
from cded_desktop.paths import resources_dir
from cded_desktop.ui.app import application, has_screen, leave, new_window
from cded_desktop.ui.audit.their_file import Spot
from cded_desktop.ui.controllers.reader_pool import Step, read_files
from cded_desktop.ui.opponent.opponent_rows import ListedPremise
from cded_desktop.ui.opponent.reply_rows import ListedOffer
from cded_desktop.ui.shell.main_window import MainWindow

_PATIENCE_SECONDS = 300
_SCANNED = "Pupils read twice as many library books in the year after the school locked their phones away."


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
    for step in (_open, _find_evidence, _cut):
        yield step(window)
    yield _open_scan(window, home / "scan.pdf")
    for step in (_audit, _answer, _make_block, _send, _answer_their_speech, _read):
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


def _open_scan(window: MainWindow, path: Path) -> str:
    workspace = window.workspace
    _write_scan(path)
    _do(window, lambda: window.files.open_paths([path]))
    scan = workspace.case.documents[-1].document
    _require(scan.text.split() == _SCANNED.split(), f"the scan was read as “{scan.text[:200]}”")
    _require(scan.doubts, "the scan's text is not marked as doubted")
    workspace.select_words(Place(scan.key, Span(0, len(scan.text))))
    _do(window, window.brief.cut_card.trigger)
    _do(window, lambda: window.focus_on(window.brief))
    _do(window, window.send.trigger)
    quoted = (entry.cut.body.document for entry in window.speech.entries if entry.cut)
    _require(scan.key in quoted, "the scan's card did not reach a speech")
    return "a scanned PDF is read by OCR, and a card from it starts a speech"


def _write_scan(path: Path) -> None:
    """A PDF that holds only a picture of text. The font is ours, since a bare system may have none."""
    font_id = QFontDatabase.addApplicationFont(str(resources_dir() / "fonts" / "DejaVuSansCondensed.ttf"))
    font = QFont(QFontDatabase.applicationFontFamilies(font_id))
    font.setPixelSize(34)
    page = QImage(1240, 1754, QImage.Format.Format_RGB32)
    page.fill(Qt.GlobalColor.white)
    with QPainter(page) as painter:
        painter.setFont(font)
        painter.setPen(Qt.GlobalColor.black)
        painter.drawText(page.rect().adjusted(120, 300, -120, 0), Qt.TextFlag.TextWordWrap, _SCANNED)
    QFontDatabase.removeApplicationFont(font_id)
    writer = QPdfWriter(str(path))
    with QPainter(writer) as painter:
        painter.drawImage(painter.viewport(), page)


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
    _require(_adds_a_card(window, window.send.trigger), "the block did not reach the speech")
    return "the block is in the speech"


def _answer_their_speech(window: MainWindow) -> str:
    theirs = window.opponent.speech
    _do(window, lambda: window.opponent.show_view(theirs))
    _require(_adds_a_card(window, theirs.all_to_speech.trigger), "no answer to their file reached the speech")
    return f"their file is answered in the speech: {window.speech.length.text()}"


def _adds_a_card(window: MainWindow, deed: Callable[[], object]) -> bool:
    before = len(window.speech.entries)
    _do(window, deed)
    return any(entry.cut for entry in window.speech.entries[before:])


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
