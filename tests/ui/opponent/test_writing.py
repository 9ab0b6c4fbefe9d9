"""The window while the language model writes. A job that the test lets on stands in for the engine's."""

import threading
from dataclasses import replace

import pytest

from cded_desktop.cases import edits, opponents
from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Answer, Explanation, Link, Origin, Premise
from cded_desktop.domain.typology import classify
from cded_desktop.engine import calls, jobs
from cded_desktop.ui.controllers.worker import Pause
from tests.ui.driving import click_row, press, row_saying, said_in, settle, values, wait_until
from tests.ui.opponent.test_opponent import premises, say

REAL_STEPS = calls.steps
CLAIM = "Fireworks terrify pets"
FIRST, SECOND = "Owners cannot calm them", "Quiet fireworks would not do"


@pytest.fixture
def go_on(window, monkeypatch):
    """The second premise is written once this is set."""
    go_on, steps = threading.Event(), calls.steps

    def scripted(question):
        side = Stance.PRO if question.side is Stance.UNCLEAR else question.side
        bare = Explanation(question.text, Link.GAP, (), f"A {side} claim", (), 0.0, side, generated=True)
        first, second = (
            Premise(t, Origin.SCHEME, classify(t), 0.8, "Why?", generated=True) for t in (FIRST, SECOND)
        )
        yield Answer((bare,), unfinished=not question.bank_only)
        if question.bank_only:
            return
        yield Answer((replace(bare, premises=(first,)),), unfinished=True)
        while not go_on.is_set():
            yield Pause(())
        yield Answer((replace(bare, premises=(first, second)),))

    monkeypatch.setattr(
        calls, "steps", lambda job, *rest: scripted(*rest) if job is jobs.answers else steps(job, *rest)
    )
    window.workspace.apply(edits.set_motion("This house would ban fireworks"))
    say(window, CLAIM)
    wait_until(lambda: premises(window) == [FIRST])
    return go_on


def test_written_premises_come_one_after_another_and_say_who_wrote_them(window, go_on):
    assert window.opponent.said.stop.isEnabled()
    go_on.set()
    settle(window)
    assert premises(window) == [FIRST, SECOND]
    assert said_in(window.opponent.list).count("Suggested by a language model") == 2
    assert not window.opponent.said.stop.isEnabled()


def test_stop_keeps_what_was_written(window, go_on):
    window.opponent.said.stop.trigger()
    go_on.set()
    settle(window)
    assert premises(window) == [FIRST]
    window.workspace.apply(opponents.reject_premise(window.workspace.opponent_id, "Another premise"))
    settle(window)
    assert premises(window) == [FIRST]


def test_round_mode_ends_the_writing(window, go_on):
    window.workspace.set_round_mode(True)
    go_on.set()
    settle(window)
    assert [each.text for each in window.workspace.opponent.answer.explanations[0].premises] == [FIRST]


def test_written_premises_outlive_the_loss_of_the_model(window, go_on, monkeypatch):
    go_on.set()
    settle(window)
    monkeypatch.setattr(calls, "steps", REAL_STEPS)
    window.workspace.apply(opponents.reject_premise(window.workspace.opponent_id, "Another premise"))
    settle(window)
    assert "not installed" in said_in(window.opponent.list)
    assert premises(window) == [FIRST, SECOND]


def test_switching_the_side_asks_again_and_can_be_undone(window, go_on):
    go_on.set()
    settle(window)
    window.opponent.said.switch_side.trigger()
    settle(window)
    assert values(window.opponent.list, Explanation)[0].conclusion == "A con claim"
    window.workspace.undo()
    settle(window)
    assert values(window.opponent.list, Explanation)[0].conclusion == "A pro claim"


def test_written_premises_stay_in_view_while_the_question_is_put_again(window, go_on):
    go_on.set()
    settle(window)
    go_on.clear()
    seen = []
    window.workspace.changed.connect(lambda _: seen.append(premises(window)))
    window.importer.add_pasted("The ferry leaves at noon each day.", None, "notes")
    wait_until(lambda: window.workspace.opponent.answer.unfinished)
    go_on.set()
    settle(window)
    assert all(FIRST in each for each in seen)


def test_a_short_tag_of_theirs_is_read_with_its_heading_and_the_tag_above(window):
    card = "<p><b>{} 20</b> (Ann {}, biologist, 2020)</p><p>{}</p>".format
    html = (
        "<h3>Fisheries DA</h3><h4>The plan wrecks the fisheries</h4>"
        + card("Lee", "Lee", "Dredging the bay would destroy the beds in which the fish spawn.")
        + "<h4>Extinction.</h4>"
        + card("Ray", "Ray", "The loss of the fisheries would end the food chain on which all life rests.")
    )
    window.importer.add_pasted("Fisheries", html, "Their file", theirs=True)
    settle(window)
    press(window, "Ctrl+5")
    rows = window.opponent.speech.list
    click_row(rows, row_saying(rows, "2. Extinction"))
    press(window, "Return")
    settle(window)
    assert window.workspace.opponent.context == "Fisheries DA. The plan wrecks the fisheries."
    assert window.workspace.opponent.answer.explanations[0].claim.startswith("Extinction")


def test_the_writing_waits_while_another_view_is_shown(window, go_on):
    press(window, "Ctrl+9")
    settle(window)
    assert window.workspace.opponent.answer.unfinished
    go_on.set()
    press(window, "Ctrl+J")
    settle(window)
    assert premises(window) == [FIRST, SECOND]


def test_answers_do_not_wait_for_the_writing_and_are_sought_again_with_its_premises(asked, window, go_on):
    wait_until(lambda: asked)
    assert [target.premises for target in asked] == [()]
    go_on.set()
    settle(window)
    assert asked[-1].premises == (FIRST, SECOND)


def test_a_written_premise_enters_a_block_as_the_model_s_suggestion(window, go_on):
    click_row(window.opponent.list, row_saying(window.opponent.list, FIRST))
    press(window, "Space", "Ctrl+B")
    assert [(entry.kind, entry.text) for entry in window.workspace.case.brief] == [
        ("heading", f"AT: {CLAIM}"),
        ("analytic", f"They must assume: {FIRST} [suggested by a language model]"),
        ("analytic", "Ask: Why?"),
    ]
