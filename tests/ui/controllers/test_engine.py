import os
import subprocess
import sys

import psutil

from cded_desktop.cases import edits
from cded_desktop.engine import calls, jobs
from tests.engine import work
from tests.ui.driving import messages, said_in, settle, wait_until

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
        window.files.example.trigger()
        wait_until(lambda: len(workspace.case.documents) == 3 and not window.importer.progress)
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


def test_their_cards_are_checked_again_after_the_engine_dies(window, monkeypatch):
    read = '<span style="background:cyan"><u>{}</u></span>'.format
    html = (
        "<h4>The ban works</h4><p><b>Lee 20</b> (Ann Lee, economist, 2020)</p>"
        f"<p>{read('The ban did')} not {read('work in the towns that tried it')}, the council found.</p>"
    )
    with monkeypatch.context() as patched:
        patched.setattr("cded_desktop.engine.jobs.audit.check_cards", work.die)
        window.importer.add_pasted("The ban works", html, "Their file", theirs=True)
        settle(window)
    assert "skips a negation" not in said_in(window.opponent.list)
    window.workspace.apply(edits.set_motion("We should lift the ban"))
    settle(window)
    assert "skips a negation" in said_in(window.opponent.list)
