"""What a user does to the window, for the tests to do."""

import time
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cded_desktop.domain.findings import Passage
from cded_desktop.ui.widgets.dialogs import SentenceBox


def wait_until(holds, seconds=120):
    # QTest.qWait keeps the GIL, which would starve the worker.
    deadline, loop = time.monotonic() + seconds, QEventLoop()
    while True:
        QTimer.singleShot(5, loop.quit)
        loop.exec()
        if holds():
            return
        assert time.monotonic() < deadline, "the window never got there"


def settle(window):
    def at_rest():
        view = window.reader.view
        return window.workspace.worker.idle and (view is None or view.typeset.complete)

    wait_until(at_rest)


def close(window):
    window.library.close()
    window.close()
    assert window.workspace.worker.stop(60)
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def press(window, *keys):
    """Goes through the window, so that shortcuts and the focus decide what a key does."""
    for key in keys:
        QTest.keySequence(window.windowHandle(), QKeySequence(key))
        QApplication.processEvents()


def type_text(window, text):
    QTest.keyClicks(window.focusWidget(), text)


def click_row(rows, row):
    index = rows.index_of(row.key)
    rows.scrollTo(index)
    QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=rows.visualRect(index).center())


def row_saying(rows, words):
    return next(row for row in rows.rows if words in row.spoken)


def said_in(rows):
    return "\n".join(row.spoken for row in rows.rows)


def values(rows, kind):
    return [row.value for row in rows.rows if isinstance(row.value, kind)]


def messages(window):
    return [notice.message for notice in window.notices.notices]


def select_backed_claim(window):
    """Clicks the first claim with evidence on show, and gives the passage that this selects."""
    rows = window.claims.list
    click_row(rows, next(row for row in rows.rows if row.value and any(p.shown for p in row.value.evidence)))
    settle(window)
    assert isinstance(window.workspace.passage, Passage)
    return window.workspace.passage


@contextmanager
def answering(window, *replies):
    """Each reply is called with the next dialog to open. It is an error for one to go unused."""
    waiting, timer = list(replies), QTimer()

    def answer():
        if waiting and (dialog := QApplication.activeModalWidget()):
            try:
                waiting.pop(0)(dialog)
            finally:
                if dialog.isVisible():
                    dialog.reject()

    timer.timeout.connect(answer)
    timer.start(5)
    try:
        yield
        wait_until(lambda: not waiting, 30)
    finally:
        timer.stop()
    window.activateWindow()
    wait_until(window.isActiveWindow)


def writing(*texts):
    def reply(dialog):
        for box, text in zip(dialog.findChildren(SentenceBox), texts, strict=False):
            box.setPlainText(text)
        QTest.keyClick(dialog.findChild(SentenceBox), Qt.Key.Key_Return)

    return reply


def pressing(name):
    return lambda box: next(button for button in box.buttons() if button.text() == name).click()


def choosing(path):
    def reply(dialog):
        dialog.focusWidget().setText(str(path))
        dialog.accept()

    return reply
