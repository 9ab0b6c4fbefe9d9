"""Contentions as the user sees and corrects them, and the brief that is drafted under them."""

from dataclasses import replace

import pytest

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.drafts import draft_brief
from cded_desktop.briefs.exports.sheet import brief_sheet
from cded_desktop.briefs.placement import add_draft
from cded_desktop.cases import corrections, review
from cded_desktop.cases.contentions import (
    listed_contentions,
    merge_contentions,
    move_claim,
    rename_contention,
)
from cded_desktop.cases.history import History
from cded_desktop.domain.findings import Contention, Stance
from cded_desktop.nlp.cards.highlighter import suggest_highlight
from tests.cases.making import FILE, card_of, case_of, detected, document_of

PRO, CON = Stance.PRO, Stance.CON
WORK, SHIFTS, HIRING, AIR, COST, TAX = CLAIMS = (
    "Free buses bring work",
    "Night shifts get filled",
    "Firms hire more",
    "The air clears",
    "It costs millions",
    "Taxes will rise",
)
TEXT = document_of("text.txt", *CLAIMS)


def analyse(history, *groups):
    """Each group is a title, a side, the title that it clashes with, and claims."""
    claims = {words: detected(TEXT, words, stance=side) for _, side, _, *texts in groups for words in texts}
    found = [
        Contention(title, side, tuple(claims[words].place for words in texts), rival)
        for title, side, rival, *texts in groups
    ]
    case = history.case
    history.record(review.with_findings(case, review.request_for(case), list(claims.values()), found))


@pytest.fixture
def history():
    history = History(case_of(TEXT, motion="Buses should be free"))
    analyse(
        history,
        ("Work", PRO, "Cost", WORK, SHIFTS),
        ("Cost", CON, "Work", COST, TAX),
        ("Air", PRO, None, AIR),
    )
    return history


def listed(history):
    return listed_contentions(history.case, review.listed_claims(history.case))


def tree(history):
    return {each.key: [claim.text for claim in each.claims] for each in listed(history)}


def id_of(history, text):
    return next(claim.id for claim in review.listed_claims(history.case) if claim.text == text)


def test_a_name_outlives_an_analysis_that_trims_the_claims_otherwise_and_finds_more(history):
    history.do(rename_contention((PRO, "Work"), " Jobs\n"))
    assert [each.clashes_with for each in listed(history)] == ["Cost", "Jobs", None]
    assert not review.needs_analysis(history.case)
    analyse(history, ("Hiring", PRO, None, "buses bring work", SHIFTS, HIRING), ("Air", PRO, None, AIR))
    assert tree(history) == {(PRO, "Jobs"): ["buses bring work", SHIFTS, HIRING], (PRO, "Air"): [AIR]}
    history.undo()
    assert list(tree(history)) == [(PRO, "Hiring"), (PRO, "Air")]


def test_merged_contentions_stay_merged_and_keep_their_clash(history):
    history.do(merge_contentions((PRO, "Work"), "Air"))
    assert [(each.title, each.clashes_with) for each in listed(history)] == [("Air", "Cost"), ("Cost", "Air")]
    analyse(history, ("A", PRO, None, WORK), ("B", PRO, None, SHIFTS), ("C", PRO, None, AIR))
    assert tree(history) == {(PRO, "Air"): [WORK, SHIFTS, AIR]}


def test_a_moved_claim_takes_no_other_with_it(history):
    history.do(move_claim(id_of(history, SHIFTS), "Air"))
    history.do(move_claim(id_of(history, TAX), "Taxes"))
    assert tree(history) == {
        (PRO, "Work"): [WORK],
        (PRO, "Air"): [SHIFTS, AIR],
        (CON, "Cost"): [COST],
        (CON, "Taxes"): [TAX],
    }
    history.do(rename_contention((PRO, "Air"), "Health"))
    analyse(history, ("Shifts", PRO, None, WORK, SHIFTS), ("Smog", PRO, None, AIR))
    assert tree(history) == {(PRO, "Shifts"): [WORK], (PRO, "Health"): [SHIFTS, AIR]}


def test_a_reworded_claim_stays_a_flipped_one_crosses_and_a_rejected_one_leaves(history):
    history.do(corrections.reword_claim(id_of(history, WORK), "Jobs"))
    history.do(corrections.set_claim_side(id_of(history, AIR), CON))
    history.do(corrections.reject_claim(id_of(history, TAX)))
    assert tree(history) == {(PRO, "Work"): ["Jobs", SHIFTS], (CON, "Cost"): [COST], (CON, "Air"): [AIR]}


def test_an_edit_with_no_name_or_no_subject_changes_nothing(history):
    for step in (
        rename_contention((PRO, "Work"), " "),
        rename_contention((CON, "Gone"), "New"),
        move_claim("gone", "Air"),
        move_claim(id_of(history, AIR), "Air"),
    ):
        assert not history.do(step)


def draft(history, *texts):
    sides = {claim.text: claim.stance for claim in review.listed_claims(history.case)}
    cards = [replace(card_of(TEXT, text, text, sides[text]), claim_id=id_of(history, text)) for text in texts]
    history.do(add_draft(cards))
    return [entry.text for entry in history.case.brief]


def test_drafted_cards_go_under_their_own_side_and_contention_not_the_last_heading(history):
    history.do(brief_edits.add_entries([brief_edits.heading("My last point", 1)]))
    draft(history, COST, WORK)
    for_it = ["Pro: for the motion", "Work", WORK, SHIFTS, "Air", AIR]
    against = ["Con: against the motion", "Cost", COST, TAX]
    assert draft(history, TAX, AIR, SHIFTS) == ["My last point", *for_it, *against]
    assert [entry.text for entry in brief_sheet(history.case, None).entries] == [*for_it, *against]


def test_the_sides_share_no_heading_and_one_with_no_cards_is_not_exported(history):
    history.do(rename_contention((CON, "Cost"), "Work"))
    draft(history, WORK)
    assert [each.text for each in brief_sheet(history.case, None).entries] == [
        "Pro: for the motion",
        "Work",
        WORK,
    ]
    assert draft(history, COST)[3:] == ["Con: against the motion", "Work", COST]


def test_a_debate_file_s_cards_do_not_fall_under_a_contention():
    case = case_of(FILE, brief=(brief_edits.heading("Mine", 2),))
    brief = add_draft(draft_brief(case, suggest_highlight)).apply(case).brief
    assert [(entry.text, entry.level) for entry in brief[:3]] == [
        ("Mine", 2),
        ("From debate files", 1),
        ("Jobs", 3),
    ]
