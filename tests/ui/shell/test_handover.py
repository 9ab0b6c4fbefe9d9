import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QDialog

from cded_desktop.domain.case import Case
from cded_desktop.storage.case_file import write_case
from cded_desktop.ui.shell.handover import Inbox, hand_over
from tests.ui.driving import answering, pressing, settle, wait_until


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


@pytest.mark.parametrize(
    ("choice", "cases"),
    [
        ("Add to this case", {"Zoos": 1}),
        ("Start a new case", {"Zoos": 0, "débat notes.txt": 1}),
        ("Cancel", {"Zoos": 0}),
    ],
)
def test_a_double_clicked_file_joins_the_open_case_only_if_the_user_says_so(window, essay, choice, cases):
    window.workspace.set_round_mode(True)
    window.library.start(Case(name="Zoos"))
    window.installEventFilter(Inbox(window))
    with answering(window, pressing(choice)):
        QCoreApplication.sendEvent(window, QFileOpenEvent(str(essay)))
    settle(window)
    assert {summary.title: summary.documents for summary in window.library.cases()} == cases


def test_a_double_clicked_case_opens_as_its_own_with_no_question(window, tmp_path):
    write_case(Case(name="Trams"), tmp_path / "trams.cded")
    window.library.start(Case(name="Zoos"))
    window.files.open_from_outside([tmp_path / "trams.cded"])
    settle(window)
    assert [summary.title for summary in window.library.cases()] == ["Trams", "Zoos"]
