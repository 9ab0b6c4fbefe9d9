import re

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit

from cded_desktop.cases import edits
from cded_desktop.cases.review import ListedClaim
from cded_desktop.cases.their_speech import TheirTag
from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Explanation
from cded_desktop.storage import user_banks
from cded_desktop.ui.opponent.opponent_rows import ListedPremise
from tests.ui.driving import (
    answering,
    choosing,
    click_row,
    messages,
    press,
    row_saying,
    said_in,
    settle,
    type_text,
    values,
    wait_until,
    writing,
)

CLAIM = "Parents need to be able to reach their children during the day"


def say(window, text):
    press(window, "Ctrl+5", "Ctrl+A")
    type_text(window, text)
    press(window, "Return")


def premises(window):
    return [listed.premise.text for listed in values(window.opponent.list, ListedPremise)]


@pytest.fixture
def answered(example):
    """The focus is on the first premise."""
    say(example, CLAIM)
    settle(example)
    rows = example.opponent.list
    click_row(rows, next(row for row in rows.rows if isinstance(row.value, ListedPremise)))
    return example


def test_a_pasted_claim_gets_a_main_claim_and_labelled_premises(answered):
    shown = said_in(answered.opponent.list)
    assert values(answered.opponent.list, Explanation)[0].conclusion in shown
    assert 2 <= len(premises(answered)) <= 5
    assert shown.count("most open to attack") == 1
    assert shown.count("Ask:") == len(premises(answered))
    assert shown.count("Suggested by") + shown.count("Quoted from") == len(premises(answered))


def test_with_no_motion_or_documents_nothing_speaks_of_a_side_or_of_a_search(window):
    say(window, "Zoos breed rare species that would otherwise die out")
    settle(window)
    assert values(window.opponent.list, Explanation)[0].conclusion
    assert not {"For", "Against"} & set(re.findall(r"\w+", row_saying(window.opponent.list, "Change").spoken))
    assert said_in(window.claims.list).startswith("Open a document")


def test_it_works_with_no_documents(window):
    window.workspace.apply(edits.set_motion("The voting age should be 16"))
    say(window, "Teenagers already pay taxes")
    settle(window)
    assert any("tax" in premise for premise in premises(window))


def test_meaningless_text_gets_a_plain_message_and_is_not_kept(example):
    say(example, "???")
    settle(example)
    assert example.opponent.said.status.isVisible()
    assert example.workspace.case.opponent_claims == ()
    assert messages(example) == []


def test_a_pasted_claim_goes_ahead_of_a_long_analysis(example):
    text = "\n".join(
        f"Survey {number} found that pupils in town {number} slept badly." for number in range(9000)
    )
    example.importer.add_pasted(text, None, "long")
    wait_until(lambda: example.analyser.progress and "long" in example.analyser.progress.step)
    say(example, CLAIM)
    wait_until(lambda: premises(example))
    assert "long" in example.analyser.progress.step


def test_another_main_claim_can_be_typed_and_undone(answered):
    rows = answered.opponent.list
    matched = values(rows, Explanation)[0]
    click_row(rows, next(row for row in rows.rows if row.value is matched))
    menu = answered.opponent.said.commands.main_claims
    assert any(entry.isChecked() for entry in menu.actions())
    menu.hide()
    with answering(answered, writing("Schools should open a hotline")):
        menu.actions()[-1].trigger()
    settle(answered)
    assert values(rows, Explanation)[0].conclusion == "Schools should open a hotline"
    answered.workspace.undo()
    settle(answered)
    assert values(rows, Explanation)[0].conclusion == matched.conclusion


def test_a_rejected_premise_goes_and_undo_brings_it_back(answered):
    first = premises(answered)[0]
    press(answered, "Del")
    assert first not in premises(answered)
    settle(answered)
    assert first not in premises(answered)
    press(answered, "Ctrl+Z")
    settle(answered)
    assert first in premises(answered)


def test_a_kept_premise_joins_the_user_s_bank_until_it_is_undone(answered):
    first = premises(answered)[0]
    press(answered, "A")
    assert [kept.text for kept in user_banks.kept_premises()] == [first]
    press(answered, "Ctrl+Z")
    assert user_banks.kept_premises() == ()


def test_an_edited_premise_takes_the_old_one_s_place(answered):
    first = premises(answered)[0]
    with answering(answered, writing("The school office cannot pass on a message", "Why not?")):
        press(answered, "F2")
    settle(answered)
    assert "The school office cannot pass on a message" in premises(answered)
    assert first not in premises(answered)
    assert "Your own premise" in said_in(answered.opponent.list)


def test_kept_premises_travel_as_a_bank(answered, tmp_path):
    press(answered, "A")
    with answering(answered, choosing(tmp_path / "squad")):
        answered.banks.export_bank.trigger()
    with answering(answered, choosing(tmp_path / "squad.yaml")):
        answered.banks.import_bank.trigger()
    settle(answered)
    assert user_banks.imported_banks() == ("squad",)


def test_the_user_s_own_list_limits_the_matches(answered):
    own = ["Families must stay in touch", "Phones are costly"]

    def write(dialog):
        dialog.findChild(QPlainTextEdit).setPlainText("\n".join(own))
        dialog.accept()

    with answering(answered, write):
        answered.banks.main_claims.trigger()
    settle(answered)
    assert {match.text for match in values(answered.opponent.list, Explanation)[0].matches} == set(own)


def test_a_speech_is_split_into_its_claims(example):
    say(example, f"{CLAIM}. Phones are valuable tools for learning. Bans are impossible to enforce.")
    settle(example)
    assert "THEIR CLAIM 2 OF 3" in said_in(example.opponent.list)


def test_their_document_s_claims_move_here_and_it_is_never_our_evidence(example):
    press(example, "Ctrl+2", "T")
    settle(example)
    (theirs,) = example.workspace.case.theirs
    ours = values(example.claims.list, ListedClaim)
    assert theirs not in {passage.place.document for claim in ours for passage in claim.evidence}

    press(example, "Ctrl+5")
    rows = example.opponent.speech.list
    listed = values(rows, TheirTag)
    assert {tag.place.document for tag in listed} == {theirs}
    click_row(rows, next(row for row in rows.rows if row.value is listed[0]))
    press(example, "Return")
    settle(example)
    assert example.workspace.opponent.text == listed[0].text
    press(example, "Esc")
    assert rows.hasFocus()


def test_the_menu_of_main_claims_sets_their_side(answered):
    rows, menu = answered.opponent.list, answered.opponent.said.commands.main_claims
    click_row(rows, next(row for row in rows.rows if isinstance(row.value, Explanation)))
    menu.hide()
    assert not any(answered.workspace.case.motion in entry.text() for entry in menu.actions())
    next(entry for entry in menu.actions() if "For the Motion" in entry.text()).trigger()
    settle(answered)
    said = answered.workspace.opponent
    assert (said.side, said.conclusion) == (Stance.PRO, "")
    assert values(rows, Explanation)[0].stance is Stance.PRO


def test_a_long_claim_grows_the_box_when_it_is_pasted_and_when_it_is_opened_again(example):
    box = example.opponent.box
    press(example, "Ctrl+5")
    short = box.height()
    QGuiApplication.clipboard().setText(", and ".join([CLAIM] * 4))
    press(example, "Ctrl+V", "Return")
    settle(example)
    tall, said = box.height(), example.workspace.opponent
    assert tall > short
    press(example, "Esc", "Ctrl+4")
    assert box.height() == short
    example.workspace.open_opponent(said.id)
    press(example, "Ctrl+5")
    settle(example)
    assert (box.height(), box.verticalScrollBar().maximum()) == (tall, 0)


def test_an_answer_that_comes_late_loses_neither_its_claim_nor_the_next(window):
    # Answers reach the window only as events, and none is handled between these lines.
    window.opponent.box.setPlainText("Teenagers already pay taxes")
    window.opponent.ask("Teenagers already pay taxes")
    window.opponent.box.setPlainText(CLAIM)
    window.opponent.ask(CLAIM)
    window.opponent.box.setPlainText("And a third, half typ")
    settle(window)
    said = [claim.text for claim in window.workspace.case.opponent_claims if claim.answer]
    assert said == ["Teenagers already pay taxes", CLAIM]
    assert window.opponent.box.toPlainText() == "And a third, half typ"


def test_quitting_keeps_what_was_taken_down_and_not_yet_answered(launch):
    window = launch()
    say(window, "asdf qwer zxcv")
    settle(window)
    window.opponent.box.clear()
    window.opponent.ask("Teenagers already pay taxes")
    window.opponent.box.insertPlainText(CLAIM)
    window.close()
    again = launch()
    kept = again.workspace.case.opponent_claims
    assert [said.text for said in kept] == ["Teenagers already pay taxes", CLAIM]
    again.workspace.open_opponent(kept[1].id)
    settle(again)
    assert again.workspace.opponent.answer.explanations[0].claim == CLAIM
