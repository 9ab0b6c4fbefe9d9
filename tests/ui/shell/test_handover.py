import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QDialog

from cded_desktop.ui.shell.handover import Inbox, hand_over
from tests.ui.driving import settle, wait_until


@pytest.fixture
def essay(tmp_path):
    path = tmp_path / "débat notes.txt"
    path.write_text("Later school starts would let teenagers sleep.", encoding="utf-8")
    return path


def opened(window):
    return [item.document.name for item in window.workspace.case.documents]


def test_a_second_start_hands_its_file_to_the_open_window(window, essay):
    Inbox(window)
    start = "import sys; from cded_desktop.cli import main; sys.exit(main())"
    with subprocess.Popen([sys.executable, "-c", start, essay.name], cwd=essay.parent) as second:
        try:
            wait_until(lambda: opened(window) and second.poll() is not None, 60)
        finally:
            second.kill()
    assert second.returncode == 0
    assert opened(window) == [essay.name]


def test_a_file_waits_while_a_question_is_open(window, essay, qtbot):
    Inbox(window)
    question = QDialog(window, modal=True)
    question.show()
    with ThreadPoolExecutor() as pool:
        taken = pool.submit(hand_over, [essay])
        wait_until(taken.done)
    assert taken.result()
    qtbot.wait(500)
    settle(window)
    assert opened(window) == []
    question.close()
    wait_until(lambda: opened(window))


def test_a_note_that_nobody_takes_is_withdrawn(home, essay):
    home.mkdir()
    assert not hand_over([essay], patience=0.1)
    assert list((home / "handover").iterdir()) == []


def test_a_damaged_note_is_thrown_away(window, home):
    (home / "handover").mkdir()
    for name, content in (("a.json", b"\xff["), ("b.json", b"7"), ("c.json", b"[7]")):
        (home / "handover" / name).write_bytes(content)
    Inbox(window)
    assert list((home / "handover").iterdir()) == []


def test_a_file_that_macos_sends_is_opened(window, essay):
    window.installEventFilter(Inbox(window))
    QCoreApplication.sendEvent(window, QFileOpenEvent(str(essay)))
    wait_until(lambda: opened(window) == [essay.name], 30)
