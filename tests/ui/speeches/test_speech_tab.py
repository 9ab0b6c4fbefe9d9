from dataclasses import replace

import docx
import pytest
from PySide6.QtGui import QGuiApplication

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.speeches import speech_edits
from cded_desktop.domain.case import Case, Speech
from cded_desktop.ui.controllers.sending import send
from tests.briefs.speeches.making import AIR, SECRET, spoken, with_speech
from tests.cases.making import CLAIM, FILE, REPORT, STUDY, card_of, case_of, debate_file, place_of, worked
from tests.ui.driving import (
    answering,
    choosing,
    messages,
    press,
    said_in,
    settle,
    type_text,
    wait_until,
    writing,
)


def tags(window):
    return [entry.text for entry in window.speech.entries]


def test_one_key_sends_a_block_of_the_brief_and_makes_the_first_speech(begin):
    window = begin(worked())
    press(window, "Ctrl+6", "Down", "Down", "Ctrl+T")
    assert tags(window) == [entry.text for entry in window.workspace.case.brief[:3]]
    assert window.speech.length.text() == "0:05 of 4:00, at 250 words a minute"
    press(window, "Ctrl+Z")
    assert window.workspace.case.speeches == ()


def test_the_same_key_sends_a_debate_files_card_from_the_text_and_its_block_from_the_outline(begin):
    window = begin(case_of(FILE))
    window.workspace.go_to(place_of(FILE, "audit showed"))
    press(window, "Ctrl+3", "Ctrl+T")
    assert tags(window) == ["Free buses cost the town money"]
    press(window, "Ctrl+7", "Down", "Ctrl+T")
    assert tags(window)[1:3] == ["Jobs", "Jobs were lost"]


def test_the_same_key_cuts_a_passage_and_its_highlight_follows(begin):
    window = begin(worked())
    workspace = window.workspace
    workspace.select_claim(workspace.claims[0].id)
    press(window, "Ctrl+L", "Ctrl+T")
    assert workspace.speech is None
    press(window, "Ctrl+4", "Ctrl+T")
    settle(window)
    (card,) = window.speech.entries
    assert (card.text, card.cut.body.document) == (CLAIM, REPORT.key)
    assert STUDY in workspace.case.text_at(card.cut.body)
    assert card.cut.highlighted


def test_entries_are_moved_reworded_typed_and_removed_with_the_brief_untouched(speaking):
    press(speaking, "Down", "Down", "Down", "Alt+Up")
    assert tags(speaking)[:3] == ["Jobs", SECRET, "Free buses raise employment"]
    press(speaking, "F2")
    type_text(speaking, "Ask them")
    press(speaking, "Esc")
    with answering(speaking, writing("They dropped it")):
        press(speaking, "Ctrl+Shift+Y")
    press(speaking, "Ctrl+Shift+C", "Down", "Del")
    assert QGuiApplication.clipboard().text() == "They dropped it"
    # With no screen, Qt crashes at exit if the clipboard still holds data made in Python.
    QGuiApplication.clipboard().clear()
    assert tags(speaking)[:4] == ["Jobs", "Ask them", "They dropped it", "AT: Cost"]
    assert speaking.workspace.case.brief == ()
    with answering(speaking, writing("For the brief")):
        press(speaking, "Ctrl+6", "Ctrl+Shift+Y")
    assert [entry.text for entry in speaking.workspace.case.brief] == ["For the brief"]


def test_a_new_speech_takes_its_events_times_and_refuses_a_time_that_is_none(speaking):
    def fill(dialog):
        dialog.events.setCurrentText("Lincoln-Douglas")
        dialog.presets.setCurrentIndex(1)
        dialog.prep.setText("soon")
        dialog.accept()
        assert "prep time in minutes" in dialog.complaint.text()
        dialog.prep.setText("4:30")
        dialog.accept()

    with answering(speaking, fill):
        press(speaking, "Ctrl+Shift+N")
    speech = speaking.workspace.speech
    assert speech == Speech("1NC", 420, 270, "Lincoln-Douglas", id=speech.id)
    speaking.speech.whole.next.trigger()
    assert speaking.speech.choice.currentText() == "Rebuttal"


def test_fit_to_time_proposes_again_when_an_entry_is_kept_and_undoes_as_one(begin):
    window = begin(spoken(seconds=12))
    before = window.workspace.case

    def spare(dialog):
        settle(window)
        assert f"Not read: {AIR}" in said_in(dialog.list)
        wait_until(dialog.isActiveWindow)
        press(dialog, "K")
        settle(window)
        for _ in range(2):
            dialog.keep.trigger()
        dialog.accept()
        assert dialog.isVisible(), "a proposal from before the last key must not be accepted"
        settle(window)
        assert "Drop, saves 0:02. Drivers will pay" in said_in(dialog.list)
        dialog.accept()

    assert "0:01 over" in window.speech.length.text()
    with answering(window, spare):
        press(window, "Ctrl+Shift+J")
    assert window.speech.entries == before.speeches[0].entries[:-1]
    press(window, "Ctrl+Z")
    assert window.workspace.case == before
    press(window, "Ctrl+R")
    assert not window.speech.whole.fit.isEnabled()


@pytest.mark.parametrize(("key", "has_analytic"), [("Ctrl+E", True), ("Ctrl+Shift+D", False)])
def test_both_exports(speaking, tmp_path, key, has_analytic):
    with answering(speaking, lambda review: review.accept(), choosing(tmp_path / "out.docx")):
        press(speaking, key)
    settle(speaking)
    lines = [paragraph.text for paragraph in docx.Document(tmp_path / "out.docx").paragraphs]
    assert (lines[0], SECRET in lines) == ("Rebuttal", has_analytic)


def test_speeches_and_the_choice_among_them_are_there_after_a_restart(speaking, launch):
    workspace = speaking.workspace
    workspace.choose_speech(workspace.speech.id)
    workspace.apply(speech_edits.add_speech(Speech("Summary", 180)))
    settle(speaking)
    speaking.close()
    again = launch().workspace
    assert (again.case.speeches, again.speech.name) == (workspace.case.speeches, "Rebuttal")


def test_undo_can_take_away_the_entry_that_is_open(begin):
    window = begin(worked())
    press(window, "Ctrl+6", "Down", "Down", "Down", "Ctrl+T", "Ctrl+8", "Down", "Return")
    assert window.speech.opened.isVisible()
    window.workspace.undo()
    assert window.speech.list.hasFocus()


def exported(window, path):
    settle(window)
    return [paragraph.text for paragraph in docx.Document(path).paragraphs]


@pytest.mark.parametrize("round_mode", [False, True])
def test_an_analytic_that_is_ticked_goes_in_the_copy_to_send(speaking, tmp_path, round_mode):
    def tick(dialog):
        wait_until(dialog.isActiveWindow)
        press(dialog, "Space", "Return")

    speaking.workspace.set_round_mode(round_mode)
    with answering(speaking, tick, choosing(tmp_path / "out.docx")):
        press(speaking, "Ctrl+Shift+D")
    assert SECRET in exported(speaking, tmp_path / "out.docx")
    stored = speaking.library.store.peek(speaking.workspace.case.id)
    assert [entry.text for entry in stored.entries if entry.disclosed] == [SECRET]


def test_fit_to_time_never_drops_a_plan_text(begin):
    window = begin(spoken(seconds=1))
    press(window, "Ctrl+8", "Down", "Down", "Down", "P")
    assert "in the copy to send" in window.speech.list.current.spoken
    for _ in range(2):  # The second time there is nothing to propose.
        with answering(window, lambda dialog: (settle(window), dialog.accept())):
            press(window, "Ctrl+Shift+J")
        assert tags(window) == ["Jobs", SECRET]


def test_a_change_that_arrives_behind_a_dialog_is_neither_undone_nor_left_out(begin, tmp_path):
    window = begin(spoken(seconds=12))

    def reword(words):
        def reply(dialog):
            window.workspace.apply(brief_edits.reword_entry(window.speech.entries[1].id, words))
            settle(window)
            dialog.accept()

        return reply

    with answering(window, reword("Arrived late")):
        press(window, "Ctrl+8", "Ctrl+Shift+J")
    assert "Arrived late" in tags(window)
    assert "changed in the meantime" in messages(window)[0]
    with answering(window, reword("Later still"), choosing(tmp_path / "out.docx")):
        press(window, "Ctrl+E")
    assert "Later still" in exported(window, tmp_path / "out.docx")


def test_the_export_key_takes_the_speech_in_the_read_view(begin, tmp_path):
    window = begin(replace(spoken(), brief=(brief_edits.analytic("Only in the brief"),)))
    with answering(window, lambda review: review.accept(), choosing(tmp_path / "out.docx")):
        press(window, "F5", "Ctrl+E")
    assert exported(window, tmp_path / "out.docx")[:2] == ["Rebuttal", "Jobs"]


def test_typing_an_analytic_makes_the_first_speech(begin):
    window = begin(Case())
    with answering(window, writing("Vote for us")):
        press(window, "Ctrl+8", "Ctrl+Shift+Y")
    assert window.speech.commands.entry.text == "Vote for us"


def test_a_heading_of_a_debate_file_is_sent_though_no_tag_is_under_it(begin):
    file = debate_file(("Abolish fares",), ("Fares are unfair",))
    later = replace(file.paragraphs[2], role=file.paragraphs[0].role, level=3)
    plank = replace(file.paragraphs[1], role=REPORT.paragraphs[0].role)
    file = replace(file, paragraphs=(file.paragraphs[0], plank, later), cards=file.cards[1:])
    window = begin(case_of(file))
    window.workspace.go_to(place_of(file, "Jobs"))
    press(window, "Ctrl+3", "Ctrl+T")
    assert tags(window) == ["Jobs", "Abolish fares"]


def test_each_case_remembers_its_current_speech(begin):
    cases = [spoken(), with_speech(spoken(), name="Other")]
    for case in cases:
        window = begin(replace(case, speeches=(*case.speeches, Speech("Summary", 180))))
        window.workspace.choose_speech(case.speeches[0].id)
    window.library.open_case(cases[0].id)
    wait_until(lambda: not window.library.opening)
    window.analyser.cancel()
    assert window.speech.choice.currentText() == "Rebuttal"


def test_hundreds_of_new_cards_are_listed_at_once_and_checked_by_degrees(begin):
    window = begin(case_of(REPORT))
    cards = [card_of(REPORT, STUDY, f"Point {number}") for number in range(200)]
    send(window.workspace, cards)
    window.workspace.record(replace(window.workspace.case, brief=tuple(cards)))
    lists = (window.speech.list, window.brief.list)
    assert [rows.rows[-1].spoken for rows in lists] == ["Point 199"] * 2
    wait_until(lambda: all(said_in(rows).count("Lee 20") == 200 for rows in lists), 10)
