from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSpinBox

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.cards import read_aloud
from cded_desktop.cases import edits
from cded_desktop.domain.case import Case
from cded_desktop.domain.findings import EvidenceType, Stance
from tests.cases.making import AUDIT, CLAIM, COST, EXPERT, OTHER_CLAIM, REPORT, SOURCE, STORY, place_of
from tests.ui.driving import answering, press, said_in, settle, type_text, writing


def brief(window):
    return window.workspace.case.brief


def texts(window):
    return [entry.text for entry in brief(window)]


def aloud(window, at):
    return read_aloud(window.workspace.case, brief(window)[at].cut)


def open_entry(window, at):
    window.brief.show_entry(brief(window)[at].id)


def select_expert(window):
    workspace = window.workspace
    workspace.select_claim(next(claim.id for claim in workspace.claims if claim.text == CLAIM))
    workspace.select_passage((place_of(REPORT, EXPERT), EvidenceType.ANECDOTAL))


def test_a_passage_is_on_a_card_only_once_its_own_words_are_underlined(briefed):
    select_expert(briefed)
    body = next(entry.cut.body for entry in brief(briefed) if entry.cut)
    assert body.span.contains(briefed.workspace.passage.place.span)
    assert "on a card" not in briefed.evidence.list.current.spoken
    briefed.brief.cut_card.trigger()
    assert "on a card" in briefed.evidence.list.current.spoken


def test_a_cut_card_is_saved_before_the_worker_suggests_its_highlight(briefed):
    select_expert(briefed)
    briefed.brief.cut_card.trigger()
    case = briefed.workspace.case
    card = briefed.library.store.peek(case.id).brief[-1]
    assert (card.text, card.side, card.cut.highlighted) == (CLAIM, Stance.PRO, ())
    assert card.cut.underlined == (place_of(REPORT, EXPERT).span,)
    assert case.text_at(card.cut.body) == REPORT.text.splitlines()[1]
    settle(briefed)
    assert "Fares are a tax" in " ".join(aloud(briefed, -1))
    press(briefed, "Ctrl+Z")
    assert len(brief(briefed)) == 5


def test_a_late_suggestion_leaves_the_users_own_marks_alone(briefed):
    select_expert(briefed)
    briefed.brief.cut_card.trigger()
    briefed.workspace.apply(
        brief_edits.set_highlight(brief(briefed)[-1].id, place_of(REPORT, "Towns").span, True)
    )
    settle(briefed)
    assert aloud(briefed, -1) == ["Towns"]


def test_a_claim_with_no_passage_is_cut_with_its_whole_sentence(briefed):
    select_expert(briefed)
    briefed.workspace.select_passage(None)
    press(briefed, "Ctrl+K")
    assert brief(briefed)[-1].cut.underlined == (place_of(REPORT, f"{CLAIM}.").span,)


def test_cutting_the_same_passage_again_adds_nothing(briefed):
    select_expert(briefed)
    press(briefed, "Ctrl+K", "Ctrl+K")
    assert len(brief(briefed)) == 6
    assert "already" in briefed.status.text.text()


def test_round_mode_cuts_a_selection_with_no_suggestion_and_asks_for_its_tag(briefed):
    press(briefed, "Ctrl+R")
    briefed.reader.view.reveal(place_of(REPORT, STORY).span, select=True)
    press(briefed, "Ctrl+K")
    type_text(briefed, "Night buses matter")
    press(briefed, "Return", "S")
    settle(briefed)
    assert texts(briefed)[-1] == "Night buses matter"
    assert aloud(briefed, -1) == []
    assert not briefed.brief.draft.isEnabled()


def test_no_key_changes_a_body(briefed):
    open_entry(briefed, 1)
    body, before = briefed.brief.editor.body, brief(briefed)
    shown = body.toPlainText()
    assert shown == REPORT.text.splitlines()[1]
    press(briefed, "Right", "X", "Del", "Backspace", "Ctrl+X", "Space")
    assert briefed.focusWidget() is body
    assert (body.toPlainText(), brief(briefed)) == (shown, before)


def test_words_are_marked_by_keyboard_after_an_emoji(briefed):
    open_entry(briefed, 4)
    press(briefed, "Right", "Right", "H")
    assert aloud(briefed, 4) == ["audit", "the town lost 3 million"]
    press(briefed, "H", "H")
    assert aloud(briefed, 4) == ["audit showed that the town lost 3 million"]
    press(briefed, "Left", "Shift+Left", "H")
    assert aloud(briefed, 4) == ["audit", "the town lost 3 million"]
    press(briefed, "Right", "Shift+Right", "U")
    assert [span.of(AUDIT.text) for span in brief(briefed)[4].cut.underlined] == COST.split(" the town ")
    assert aloud(briefed, 4) == ["audit", "lost 3 million"]


def test_a_tag_is_saved_as_it_is_typed_and_undoes_in_one_step(briefed):
    briefed.brief.list.select(brief(briefed)[1].id)
    briefed.brief.commands.follow()
    press(briefed, "F2")
    type_text(briefed, "Jobs <b>rose</b> fast")
    assert briefed.library.store.peek(briefed.workspace.case.id).brief[1].text == "Jobs <b>rose</b> fast"
    press(briefed, "Esc", "Ctrl+Z")
    assert texts(briefed)[1] == briefed.brief.editor.words.toPlainText() == CLAIM


def test_a_tag_rubbed_out_comes_back_whole(briefed):
    open_entry(briefed, 0)
    press(briefed, "End", *["Backspace"] * 4, "Esc")
    assert texts(briefed)[0] == "Jobs"


def test_the_short_cite_can_be_written_and_given_back_to_the_source(briefed):
    open_entry(briefed, 1)
    field = briefed.brief.editor.short_cite
    assert "economist at Harbour College" in briefed.brief.editor.details.accessibleName()
    field.setFocus()
    type_text(briefed, ", PhD")
    assert brief(briefed)[1].cut.short_cite == field.text() != "Lee 20"
    press(briefed, "Ctrl+A", "Del", "Return")
    assert (brief(briefed)[1].cut.short_cite, field.text()) == (None, "Lee 20")


def test_the_list_follows_a_change_of_source_details(briefed):
    briefed.workspace.apply(edits.set_source(AUDIT.key, replace(SOURCE, authors=("Bo Diaz",))))
    assert "Diaz 20" in said_in(briefed.brief.list)
    assert "lacks" not in said_in(briefed.brief.list)


def test_entries_are_added_moved_and_removed_by_keyboard(briefed):
    press(briefed, "End")
    with answering(briefed, writing("Fairness")):
        briefed.brief.add_heading.trigger()
    press(briefed, "Alt+Up", "Alt+Shift+Up", "Alt+Left")
    assert texts(briefed)[3:] == ["Fairness", OTHER_CLAIM, "Cost"]
    assert brief(briefed)[3].level == 2
    press(briefed, "Down", "F")
    assert brief(briefed)[4].side is Stance.PRO
    press(briefed, "Del")
    assert texts(briefed)[3:] == ["Fairness", "Cost"]
    assert briefed.brief.commands.entry.text == "Cost"


def test_a_dragged_heading_takes_its_cards(briefed):
    rows = briefed.brief.list
    first, heading = (rows.visualRect(rows.index_of(brief(briefed)[at].id)) for at in (0, 3))
    QTest.mousePress(rows.viewport(), Qt.MouseButton.LeftButton, pos=heading.center())
    QTest.mouseMove(rows.viewport(), first.topLeft() + QPoint(40, 2))
    QTest.mouseRelease(rows.viewport(), Qt.MouseButton.LeftButton, pos=first.topLeft() + QPoint(40, 2))
    assert texts(briefed)[:3] == ["Cost", OTHER_CLAIM, "Jobs"]


def test_reading_time_follows_the_rate(briefed):
    def slowly(dialog):
        dialog.findChild(QSpinBox).setValue(100)
        dialog.accept()

    # Two tags and an analytic have 20 words, and 10 more are highlighted.
    assert briefed.brief.totals.text() == "2 cards · 1 analytic · 0:07"
    with answering(briefed, slowly):
        briefed.brief.set_rate.trigger()
    assert briefed.brief.totals.text() == "2 cards · 1 analytic · 0:18"
    assert "Cost. Block · 1 card · 0:06" in said_in(briefed.brief.list)


@pytest.mark.parametrize("stored", ["0", "fast", "-5"])
def test_a_damaged_rate_gives_way_to_the_usual_one(briefed, stored):
    briefed.workspace.settings.setValue("words-a-minute", stored)
    assert briefed.workspace.rate == 250


def test_notes_are_saved_and_belong_to_their_case(briefed):
    briefed.brief.show_notes()
    press(briefed, "End")
    type_text(briefed, " again")
    first = briefed.workspace.case.id
    briefed.library.start(Case(motion="Another"))
    assert briefed.brief.opened.notes.toPlainText() == ""
    assert briefed.library.store.peek(first).notes == "Ask about the night routes again"


def test_undoing_the_open_card_goes_back_to_the_list(briefed):
    select_expert(briefed)
    press(briefed, "Ctrl+K")
    open_entry(briefed, -1)
    briefed.workspace.undo()
    assert briefed.focusWidget() is briefed.brief.list


def test_a_draft_adds_each_card_once(example):
    counts = []
    for _ in range(2):
        example.brief.draft.trigger()
        settle(example)
        counts.append([entry.cut for entry in brief(example) if entry.cut])
    assert counts[0]
    assert len(set(counts[1])) == len(counts[1])
