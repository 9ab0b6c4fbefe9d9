from dataclasses import replace

import pytest
from PySide6.QtWidgets import QPushButton

from cded_desktop.briefs.brief_edits import analytic
from cded_desktop.domain.case import Case, Stop
from cded_desktop.ui.speeches.script_view import STOP_MARK
from tests.briefs.speeches.making import AIR, JOBS, SECRET, SHOPS, TOWN, UNREAD, spoken, with_speech
from tests.cases.making import place_of
from tests.ui.driving import answering, press, pressing, wait_until


@pytest.fixture
def clock(window):
    seconds = [0.0]
    window.timers.speech.now = window.timers.prep.now = lambda: seconds[0]
    return seconds


def shown(window):
    return window.read_view.script.document().toRawText()


def test_it_fills_the_window_with_only_what_is_read(speaking):
    press(speaking, "F5")
    assert speaking.read_view.script.width() == speaking.width()
    assert f"Lee 20  {JOBS} {SHOPS} {AIR}" in shown(speaking)
    assert SECRET in shown(speaking)
    assert UNREAD not in shown(speaking)
    assert "Town Review" not in shown(speaking)
    press(speaking, "Esc")
    assert speaking.speech.list.hasFocus()


def test_a_mark_goes_before_the_word_at_the_cursor_and_undoes(speaking):
    press(speaking, "F5", *["N"] * 4, *["Right"] * 3, "M")
    card = speaking.speech.entries[4]
    assert speaking.workspace.speech.stops == (Stop(card.id, place_of(TOWN, "found").span.start),)
    assert f"The audit  {STOP_MARK}  found" in shown(speaking)
    assert speaking.read_view.script.here == speaking.workspace.speech.stops[0]
    press(speaking, "Ctrl+Z")
    assert STOP_MARK not in shown(speaking)


def test_turning_pages_skips_nothing_and_reaches_the_end(begin):
    entries = tuple(analytic(f"<b>Point</b> {number}") for number in range(40))
    window = begin(with_speech(spoken(), entries=entries))
    script, ids = window.read_view.script, [entry.id for entry in entries]
    press(window, "F5")
    assert "<b>Point</b> 0" in shown(window)
    for _ in range(12):
        last_on_show = script.cursorForPosition(script.viewport().rect().bottomLeft()).blockNumber()
        press(window, "Space")
        assert last_on_show - 1 <= ids.index(script.here.entry_id) <= last_on_show
    assert script.here.entry_id == ids[-1]
    press(window, "PgUp", "Home", "Down")
    assert script.here.entry_id == ids[1]


def test_one_timer_runs_at_a_time_and_prep_carries_over_to_the_next_speech(speaking, clock):
    timers = speaking.timers
    press(speaking, "F9")
    clock[0] += 50
    press(speaking, "F5", "T")
    clock[0] += 245
    assert (timers.prep.reading, timers.speech.reading) == ("Prep 2:10 paused", "Speech 0:05 over")
    speaking.speech.whole.duplicate.trigger()
    assert (timers.prep.reading, timers.speech.reading) == ("Prep 2:10 paused", "Speech 4:00")
    press(speaking, "Shift+F9")
    assert timers.prep.reading == "Prep 3:00"


def test_round_mode_opens_it_and_stays_on_when_it_is_left(speaking):
    press(speaking, "Ctrl+R")
    assert speaking.read_view.script.hasFocus()
    press(speaking, "Esc")
    assert speaking.workspace.round_mode
    assert not any(part.isVisible() for part in (speaking.claims, speaking.evidence, speaking.read_view))


@pytest.mark.parametrize(("keys", "rate"), [(["Return"], 212), (["N", "N", "M"], 100)])
def test_a_timed_reading_sets_the_rate(speaking, clock, keys, rate):
    speaking.speech.time_reading.trigger()
    press(speaking, "T")
    clock[0] += 15
    with answering(speaking, pressing(f"&Use {rate}")):
        press(speaking, *keys)
    assert speaking.speech.length.text().endswith(f"at {rate} words a minute")
    assert speaking.workspace.speech.stops == ()


def test_a_reading_that_is_too_short_or_too_slow_sets_nothing(speaking, clock):
    def refused(box):
        assert "from 80 to 600" in box.text()

    speaking.speech.time_reading.trigger()
    press(speaking, "T", "Return")
    clock[0] += 600
    with answering(speaking, refused):
        press(speaking, "Return")
    assert speaking.workspace.rate == 250


def test_it_closes_when_its_speech_is_gone(speaking):
    press(speaking, "F5")
    speaking.workspace.record(replace(speaking.workspace.case, speeches=()))
    assert speaking.motion_bar.isVisible()
    assert not speaking.read_view.isVisible()


def test_a_running_speech_timer_shows_in_the_window_and_outlasts_a_look_at_another_case(speaking, clock):
    def on_show():
        return [each.text() for each in speaking.motion_bar.findChildren(QPushButton) if each.isVisible()]

    assert on_show() == []
    press(speaking, "F6")
    clock[0] += 60
    speaking.library.start(Case())
    assert (speaking.timers.speech.reading, len(on_show())) == ("Speech 3:00", 1)
    press(speaking, "Shift+F6")
    assert on_show() == []


def test_the_original_is_that_of_the_card_at_the_cursor(speaking, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "cded_desktop.ui.shell.main_window.see_original", lambda *given: asked.append(given[-1])
    )
    press(speaking, "F5", *["N"] * 4, "F4")
    assert asked == [speaking.speech.entries[4].cut.body]


def test_a_long_speech_is_set_by_degrees_and_a_mark_changes_nothing_else(begin):
    texts = [f"Point {number}" for number in range(400)]
    window = begin(with_speech(spoken(), entries=tuple(map(analytic, texts))))
    script = window.read_view.script
    window.speech.read.trigger()
    assert texts[-1] not in shown(window)
    press(window, "End")
    assert script.here.entry_id == window.speech.entries[-1].id
    before = script.toHtml()
    press(window, "Home", "N", "N", "M")
    wait_until(lambda: texts[-1] in shown(window), 10)
    assert shown(window).split("\u2029") == [*texts[:2], f"{STOP_MARK}  Point 2", *texts[3:]]
    press(window, "M")
    wait_until(lambda: texts[-1] in shown(window), 10)
    assert script.toHtml() == before
