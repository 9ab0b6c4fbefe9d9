from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cded_desktop.briefs.cards import card_view
from cded_desktop.cases import edits
from cded_desktop.cases.validation import first_flaw
from cded_desktop.domain.case import Case
from cded_desktop.domain.document import Source
from cded_desktop.domain.premise import Explanation
from cded_desktop.engine import calls
from cded_desktop.engine.errors import EngineStoppedError
from cded_desktop.engine.jobs import answering
from cded_desktop.ui.opponent.reply_rows import ListedOffer
from tests.cases.making import REPORT, STUDY, case_of
from tests.ui.driving import (
    click_row,
    messages,
    press,
    row_saying,
    said_in,
    settle,
    type_text,
    values,
    wait_until,
)
from tests.ui.opponent.conftest import FOOD, LOOK_FOR, MINE, NO_WARS
from tests.ui.opponent.test_opponent import say


def answer(window, text):
    say(window, text)
    settle(window)
    return window.opponent.list


def tags(entries):
    return [entry.text for entry in entries if entry.kind != "analytic"]


def test_the_real_search_answers_a_claim_with_the_card_that_denies_it(window):
    window.library.start(case_of(MINE))
    settle(window)
    rows = answer(window, FOOD)
    assert values(rows, ListedOffer)[0].offer.reply.card.text == "No food wars"
    assert "No food wars" not in [match.text for match in values(rows, Explanation)[0].matches]


def test_answers_stand_first_and_say_what_they_answer(prepared):
    rows = answer(prepared, FOOD)
    assert rows.rows[0].spoken == "YOUR ANSWERS"
    for words in ("No food wars", NO_WARS, "Vestby 18", "ticked", "Answers their claim itself"):
        assert words in rows.rows[1].spoken
    assert "ticked" not in rows.rows[2].spoken
    click_row(rows, rows.rows[1])
    assert prepared.workspace.document_key == MINE.key


def test_with_no_answer_it_says_what_to_look_for(prepared):
    shown = said_in(answer(prepared, "The grid will collapse"))
    assert "No answer in this case" in shown
    assert LOOK_FOR in shown


def test_one_key_makes_a_block_of_what_is_ticked_and_it_undoes(prepared):
    rows, workspace = answer(prepared, FOOD), prepared.workspace
    press(prepared, "Ctrl+B", "Ctrl+B")
    assert tags(workspace.case.brief) == [f"AT: {FOOD}", "No food wars"]
    assert workspace.case.brief[0].level == 3
    box = rows.visualRect(rows.index_of(row_saying(rows, "Trade checks").key)).topLeft() + QPoint(26, 20)
    QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=box)
    press(prepared, "Ctrl+B")
    assert tags(workspace.case.brief) == [f"AT: {FOOD}", "No food wars", "Trade checks famine"]
    press(prepared, "Ctrl+Z", "Ctrl+Z")
    assert workspace.case.brief == ()


def test_an_uncut_answer_becomes_a_highlighted_card_of_its_own_words(prepared):
    answer(prepared, "Free buses destroy jobs")
    press(prepared, "Ctrl+B")
    settle(prepared)
    case = prepared.workspace.case
    (card,) = (entry for entry in case.brief if entry.cut)
    assert (card_view(case, card).passage, card_view(case, card).short_cite) == (STUDY, "Lee 20")
    assert card.cut.highlighted
    assert card.text.lower() in STUDY.lower()


def test_an_answer_that_turns_out_to_be_theirs_while_it_is_cut_stays_out(prepared):
    answer(prepared, "Free buses destroy jobs")
    prepared.opponent.block.trigger()
    prepared.workspace.apply(edits.set_theirs(REPORT.key, True))
    settle(prepared)
    assert not any(entry.cut for entry in prepared.workspace.case.brief)


def test_weak_matches_alone_are_called_a_gap(prepared):
    assert "No answer but weak matches" in said_in(answer(prepared, "Famine will perhaps follow"))


def test_one_key_sends_the_block_and_an_unticked_answer_goes_alone(prepared):
    rows = answer(prepared, FOOD)
    click_row(rows, row_saying(rows, "Trade checks"))
    press(prepared, "Ctrl+T")
    assert [entry.text for entry in prepared.workspace.speech.entries] == [
        f"AT: {FOOD}",
        "Trade checks famine",
    ]
    press(prepared, "Up", "Ctrl+T", "Ctrl+T")
    assert tags(prepared.workspace.speech.entries) == [f"AT: {FOOD}", "Trade checks famine", "No food wars"]


def test_a_ticked_answer_goes_when_its_file_turns_out_to_be_theirs(prepared):
    rows = answer(prepared, FOOD)
    click_row(rows, row_saying(rows, "Trade checks"))
    press(prepared, "Space")
    prepared.workspace.apply(edits.set_theirs(MINE.key, True))
    press(prepared, "Ctrl+J", "Ctrl+B")
    assert values(rows, ListedOffer) == []
    assert not any(entry.cut for entry in prepared.workspace.case.brief)


def test_on_request_other_cases_answer_and_their_documents_come_with_the_card(prepared):
    prepared.library.start(Case(name="Water"))
    rows = answer(prepared, FOOD)
    assert values(rows, ListedOffer) == []
    press(prepared, "Ctrl+Shift+A")
    settle(prepared)
    assert "From your case: Farms" in row_saying(rows, "No food wars").spoken
    press(prepared, "Ctrl+B")
    case = prepared.workspace.case
    assert card_view(case, case.brief[1]).short_cite == "Vestby 18"
    assert (case.documents, first_flaw(case)) == ((), None)
    assert prepared.library.store.peek(case.id).brief == case.brief


def test_an_answer_from_another_case_brings_the_source_that_was_corrected_there(prepared):
    uncorrected, corrected = prepared.workspace.case.held[MINE.key], Source(("Jo Vestby",))
    prepared.workspace.apply(edits.set_source(MINE.key, corrected))
    prepared.library.start(Case(name="Water", closed_documents=(uncorrected,)))
    answer(prepared, FOOD)
    press(prepared, "Ctrl+Shift+A")
    settle(prepared)
    press(prepared, "Ctrl+B")
    assert prepared.workspace.case.held[MINE.key].source == corrected


def test_a_block_is_reused_in_another_case(prepared):
    for claim in (FOOD, "Famine is coming"):
        answer(prepared, claim)
        press(prepared, "Ctrl+B")
    prepared.library.start(Case(name="Water"))
    press(prepared, "Ctrl+Shift+B")
    settle(prepared)
    picker = QApplication.activeModalWidget()
    wait_until(picker.isActiveWindow)
    type_text(picker, "coming")
    assert len(picker.list.rows) == 1
    press(picker, "Return")
    case = prepared.workspace.case
    assert tags(case.brief) == ["AT: Famine is coming", "Trade checks famine"]
    assert card_view(case, case.brief[1]).short_cite == "Ng 22"


def test_a_failed_search_is_not_called_a_gap_and_can_be_tried_again(prepared, monkeypatch):
    steps = calls.steps

    def failing(job, *rest):
        if job is answering.find_replies:
            raise EngineStoppedError("The engine stopped.")
        return steps(job, *rest)

    monkeypatch.setattr(calls, "steps", failing)
    rows = answer(prepared, FOOD)
    assert messages(prepared) == ["The engine stopped."]
    assert "No answer" not in said_in(rows)
    monkeypatch.setattr(calls, "steps", steps)
    click_row(rows, row_saying(rows, "The search failed"))
    settle(prepared)
    assert "No food wars" in said_in(rows)


def test_round_mode_searches_for_nothing_and_makes_no_block(prepared, asked):
    answer(prepared, FOOD)
    asked.clear()
    press(prepared, "Ctrl+R", "Ctrl+B")
    prepared.workspace.apply(edits.set_motion("Farms should be subsidised"))
    settle(prepared)
    assert (asked, prepared.workspace.case.brief) == ([], ())
