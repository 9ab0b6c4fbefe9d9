"""`cded self-test`: drives the real window through the main job, in a home folder of its own."""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEventLoop, QTimer

from cded_desktop.ui.app import application, has_screen, leave, new_window
from cded_desktop.ui.opponent.opponent_rows import ListedPremise
from cded_desktop.ui.shell.main_window import MainWindow

_PATIENCE_SECONDS = 300


class _StepFailedError(Exception):
    pass


def run() -> int:
    if not has_screen():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    status = 0
    with _scratch_home():
        window = new_window()
        with _faults_shown_in(window):
            window.start([])
            window.show()
            try:
                for passed in _steps(window):
                    print(f"ok: {passed}", flush=True)
            except _StepFailedError as failure:
                print(f"self-test failed: {failure}", file=sys.stderr)
                status = 1
        # The case is scratch, so a failure to save it must not stop to ask what to do.
        window.library.close()
        window.close()
    return leave(window, status)


def _steps(window: MainWindow) -> Iterator[str]:
    workspace = window.workspace
    window.files.example.trigger()
    _settle(window, "the example has no claims", lambda: any(row.value for row in window.claims.list.rows))
    yield f"{len(workspace.claims)} claims in the example's {len(workspace.case.documents)} documents"

    backed = [claim for claim in workspace.claims if claim.shown and any(p.shown for p in claim.evidence)]
    workspace.select_claim(backed[0].id if backed else None)
    view, passage = window.reader.view, workspace.passage
    marked = bool(view and passage and any(mark.span == passage.place.span for mark in view.markings))
    _settle(window, "selecting a claim marked no evidence", lambda: marked)
    _settle(
        window,
        "a passage differs from its source",
        lambda: all(
            passage.text == workspace.case.text_at(passage.place)
            for claim in backed
            for passage in claim.evidence
        ),
    )
    yield "a selected claim's evidence is marked in the text, word for word"

    window.focus_on(window.opponent)
    window.opponent.ask(window.opponent.box.toPlainText())
    premises = window.opponent.list
    _settle(
        window,
        "a pasted claim got no premises",
        lambda: any(isinstance(row.value, ListedPremise) for row in premises.rows),
    )
    yield "a pasted claim has premises"

    store = window.library.store
    _settle(
        window,
        "the case was not saved",
        lambda: bool(store and store.peek(workspace.case.id) == workspace.case),
    )
    yield "the case is saved"


def _settle(window: MainWindow, failure: str, holds: Callable[[], bool]) -> None:
    deadline, loop = time.monotonic() + _PATIENCE_SECONDS, QEventLoop()
    while True:
        QTimer.singleShot(50, loop.quit)
        loop.exec()
        if errors := [notice.message for notice in window.notices.notices if notice.is_error]:
            raise _StepFailedError(errors[0])
        if window.workspace.worker.idle:
            break
        if time.monotonic() > deadline:
            raise _StepFailedError(f"the work was not done after {_PATIENCE_SECONDS} seconds")
    if not holds():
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
def _scratch_home() -> Iterator[None]:
    usual = os.environ.get("CDED_HOME", "")
    with tempfile.TemporaryDirectory(prefix="cded-self-test-", ignore_cleanup_errors=True) as folder:
        os.environ["CDED_HOME"] = folder
        try:
            yield
        finally:
            os.environ["CDED_HOME"] = usual
