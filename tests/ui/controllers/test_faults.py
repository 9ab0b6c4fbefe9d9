import logging
import threading

import pytest
from PySide6.QtGui import QGuiApplication

from cded_desktop.paths import log_dir
from cded_desktop.ui.controllers import fault_log as faults_module
from cded_desktop.ui.controllers.fault_log import Faults
from cded_desktop.ui.widgets.controls import action
from tests.ui.driving import settle, wait_until

pytestmark = pytest.mark.qt_no_exception_capture
PRIVATE = "the squad's secret argument"


def fail():
    try:
        {}[PRIVATE]
    except KeyError as error:
        raise ValueError(PRIVATE) from error


def logged():
    return (log_dir() / "cded.log").read_text(encoding="utf-8")


def in_a_thread():
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()


@pytest.mark.parametrize("where", ["slot", "worker", "thread"])
def test_a_fault_is_shown_and_logged_without_its_text_and_work_goes_on(window, where):
    ways = {
        "slot": action(window, "Fail", fail).trigger,
        "worker": lambda: window.workspace.call(fail, print),
        "thread": in_a_thread,
    }
    with Faults() as faults:
        faults.window = window
        ways[where]()
        wait_until(lambda: faults.dialog, 10)
    assert faults.dialog.isVisible()
    faults.dialog.copy.click()
    for details in (QGuiApplication.clipboard().text(), logged()):
        assert all(part in details for part in ("CDED Desktop", "ValueError", "KeyError", "in fail"))
        assert "secret" not in details
    results = []
    window.workspace.call(lambda: "done", results.append)
    settle(window)
    assert results == ["done"]


def test_a_fault_that_recurs_does_not_reopen_the_dialog(window):
    failing = action(window, "Fail", fail)
    with Faults() as faults:
        faults.window = window
        failing.trigger()
        wait_until(lambda: faults.dialog, 10)
        faults.dialog.close()
        failing.trigger()
        settle(window)
    assert not faults.dialog.isVisible()


def test_what_a_library_logs_loses_its_words_and_the_log_rotates(qapp, monkeypatch):
    monkeypatch.setattr(faults_module, "_LOG_BYTES", 1000)
    with Faults() as faults:
        for _ in range(40):
            logging.getLogger("a_library").error("cannot read %s", PRIVATE)
        qapp.processEvents()
    assert faults.dialog is None
    assert "a_library" in logged()
    assert "secret" not in logged()
    assert sorted(path.name for path in log_dir().iterdir()) == ["cded.log", "cded.log.1"]
