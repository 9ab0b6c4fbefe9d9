from dataclasses import replace

import pytest

from cded_desktop.briefs import brief_edits
from cded_desktop.cases import edits
from cded_desktop.cases.review import ListedClaim, listed_claims
from cded_desktop.domain.findings import Stance
from cded_desktop.ui.rehearsal.attacks import claims_against, own_tags
from cded_desktop.ui.rehearsal.rehearsal_page import Stage
from tests.cases.making import (
    CLAIM,
    OTHER_CLAIM,
    REPORT,
    STUDY,
    card_of,
    case_of,
    debate_file,
    place_of,
    worked,
)
from tests.ui.driving import press, said_in, settle
from tests.ui.opponent.conftest import FOOD, LOOK_FOR, MINE
from tests.ui.study.opening import open_page

GRID = "The grid is close to collapse"


@pytest.fixture
def page(asked, window):
    case = edits.add_documents([debate_file((FOOD,), (GRID,))], theirs=True).apply(case_of(MINE))
    window.library.start(case)
    settle(window)
    page = open_page(window, "rehearsal")
    press(page.window(), "Return")
    settle(window)
    return page


def test_the_other_side_is_the_one_that_the_user_does_not_argue():
    for side, mine, theirs in ((Stance.PRO, CLAIM, OTHER_CLAIM), (Stance.CON, OTHER_CLAIM, CLAIM)):
        case = replace(worked(), side=side)
        assert [attack.target.text for attack in claims_against(case, listed_claims(case))] == [theirs]
        assert [tag.text for tag in own_tags(case, listed_claims(case))] == [mine]


def test_their_cards_are_put_before_their_analytics():
    card = (GRID, "Ng 22 (Cy Ng, auditor, 2022)", STUDY, [])
    case = edits.add_documents([theirs := debate_file((FOOD,), card)], theirs=True).apply(case_of())
    claims = [ListedClaim(tag, place_of(theirs, tag), 1.0, theirs=True) for tag in (FOOD, GRID)]
    assert [attack.target.text for attack in claims_against(case, claims)] == [GRID, FOOD]


def test_the_cards_of_a_block_are_not_the_user_s_own_case():
    brief = (
        card_of(REPORT, STUDY, CLAIM),
        card_of(REPORT, STUDY, "[No tag]"),
        brief_edits.heading("AT: Cost", 2),
        brief_edits.heading("No link"),
        card_of(REPORT, STUDY, "It pays"),
    )
    assert [tag.text for tag in own_tags(case_of(REPORT, brief=brief), ())] == [CLAIM]


def test_answers_stay_hidden_until_the_time_is_up(page):
    assert (page.words.text(), said_in(page.list)) == (FOOD, "")
    assert page.timer.isActive()
    for _ in range(page.seconds.currentData()):
        page.timer.timeout.emit()
    assert "No food wars" in said_in(page.list)
    assert not page.timer.isActive()


def test_it_ends_with_the_attacks_that_have_no_answer(page, window):
    press(page.window(), "Return", "Return", "Return", "Return")
    assert page.words.text() == "1 of 2 attacks went unanswered."
    assert GRID in said_in(page.list)
    assert LOOK_FOR in said_in(page.list)
    page.keep.click()
    page.keep.click()
    assert window.workspace.case.notes == f"Attacks that I cannot answer:\n- {GRID}"


def test_the_user_can_own_up_to_one_that_their_files_answer(page):
    press(page.window(), "Return", "M")
    page.end.click()
    assert FOOD in said_in(page.list)


def test_the_clock_stops_while_the_page_is_away_and_round_mode_ends_the_run(page, window):
    press(page.window(), "Esc")
    assert not page.timer.isActive()
    window.workspace.set_round_mode(True)
    assert page.stage is Stage.READY
    assert not window.study.rehearsal.isEnabled()


def test_a_premise_of_the_user_s_own_tag_is_put_as_a_question(window):
    tag = "Teenagers already pay taxes"
    brief = (card_of(REPORT, STUDY, tag),)
    window.library.start(case_of(REPORT, motion="The voting age should be 16", side=Stance.PRO, brief=brief))
    window.workspace.apply(edits.set_detect_claims(False))
    settle(window)
    page = open_page(window, "rehearsal")
    press(page.window(), "Return")
    settle(window)
    assert page.words.text().endswith("?")
    assert f"Your tag: {tag}" in page.note.text()
    assert "Suggested by" in page.note.text()
    press(page.window(), "Return")
    assert "No answer in this case" in said_in(page.list)


def test_an_empty_case_says_what_is_needed(window):
    page = open_page(window, "rehearsal")
    press(page.window(), "Return")
    settle(window)
    assert "nothing to attack" in page.words.text()


def test_a_change_of_side_ends_the_run(page, window):
    window.workspace.apply(edits.set_side(Stance.CON))
    assert page.stage is Stage.READY


def test_their_tags_are_put_even_when_claims_are_not_being_found():
    file = debate_file(("Fares keep the buses running",), ("Extinction",))
    case = edits.set_theirs(file.key, True).apply(case_of(file, detect_claims=False))
    assert [attack.target.text for attack in claims_against(case, ())] == ["Fares keep the buses running"]
