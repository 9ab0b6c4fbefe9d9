import os
import subprocess
import sys

import psutil

from cded_desktop.engine import calls, jobs
from tests.engine import work
from tests.ui.driving import messages, settle, wait_until

SELF_TEST = """
import sys
from cded_desktop.ui import self_test
leave = self_test.leave
def report(window, status):
    print("loaded:", *sorted({"spacy", "onnxruntime", "scipy"} & sys.modules.keys()), flush=True)
    return leave(window, status)
self_test.leave = report
sys.exit(self_test.run())
"""


def test_the_windows_own_process_loads_no_model():
    assert subprocess.check_output([sys.executable, "-c", SELF_TEST], text=True).endswith("loaded:\n")


def test_files_open_while_the_engine_is_busy_and_its_death_costs_only_the_analysis(window):
    engine, workspace = calls.begin(os.getpid).result(), window.workspace
    calls.begin(work.hang)
    try:
        window.example.open.trigger()
        wait_until(lambda: workspace.case.documents)
    finally:
        psutil.Process(engine).kill()
    settle(window)
    assert any("Your case is unchanged" in message for message in messages(window))
    assert window.analyser.stopped
    window.status.resume_button.click()
    settle(window)
    assert workspace.claims
    assert window.library.store.peek(workspace.case.id) == workspace.case


def test_a_claim_of_theirs_is_kept_if_the_engine_dies_over_it(window, monkeypatch):
    monkeypatch.setattr(jobs, "first_answer", work.die)
    window.opponent.ask("Teenagers already pay taxes")
    window.opponent.box.setPlainText("And the next, half typ")
    settle(window)
    (kept,) = window.workspace.case.opponent_claims
    assert (kept.text, kept.answer) == ("Teenagers already pay taxes", None)
    assert window.opponent.box.toPlainText() == "And the next, half typ"
