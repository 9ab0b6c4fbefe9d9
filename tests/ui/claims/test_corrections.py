"""The user has the last word, by keyboard, and everything undoes."""

import pytest

from cded_desktop.cases import edits
from cded_desktop.cases.review import ListedClaim
from cded_desktop.domain.case import Verdict, opposite
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import EvidenceType, Passage, Polarity
from tests.ui.driving import answering, press, said_in, select_backed_claim, settle, values, writing


@pytest.fixture
def passage(example):
    return select_backed_claim(example)


def select_words(window, words):
    view = window.reader.view
    start = view.typeset.document.text.index(words)
    press(window, "Ctrl+3")
    view.reveal(Span(start, start + len(words)), select=True)


@pytest.mark.parametrize(
    "keys",
    [
        ("Ctrl+1", "A"),
        ("Ctrl+1", "Del"),
        ("Ctrl+1", "F"),
        ("Ctrl+4", "A"),
        ("Ctrl+4", "Del"),
        ("Ctrl+4", "F"),
        ("Ctrl+4", "["),
        ("Ctrl+3", "]"),
        ("Ctrl+2", "T"),
        ("Ctrl+2", "Del"),
    ],
    ids=" ".join,
)
def test_one_key_corrects_and_undo_and_redo_go_both_ways(example, passage, keys):
    def work():
        return example.workspace.case.kept_claims, example.workspace.case.documents

    before = work()
    press(example, *keys)
    after = work()
    assert after != before
    press(example, "Ctrl+Z")
    assert work() == before
    press(example, "Ctrl+Y")
    assert work() == after


def test_a_rejected_claim_is_set_aside_and_the_next_one_selected(example, passage):
    rejected = example.workspace.claim_id
    press(example, "Ctrl+1", "Del")
    assert rejected not in [claim.id for claim in values(example.claims.list, ListedClaim)]
    assert example.claims.list.rows[-1].spoken == "Rejected 1"
    assert example.claims.list.current.key == example.workspace.claim_id != rejected


def test_a_flipped_claim_stays_selected(example, passage):
    claim = example.workspace.claim
    press(example, "Ctrl+1", "F")
    assert example.claims.list.current.value.id == claim.id
    assert example.claims.list.current.value.stance is opposite(claim.stance)


def test_a_passage_is_retyped_and_resized_and_stays_selected(example, passage):
    number, kind = next(pair for pair in enumerate(EvidenceType, 1) if pair[1] is not passage.type)
    press(example, "Ctrl+4", str(number), "[")
    grown = example.evidence.list.current.value
    assert grown.type is kind
    assert grown.text.endswith(passage.text)
    assert len(grown.text) > len(passage.text)
    press(example, "{")
    assert example.evidence.list.current.value.text == passage.text


def test_contesting_evidence_is_listed_apart(example, passage):
    press(example, "Ctrl+4", "F")
    _, against = said_in(example.evidence.list).split("EVIDENCE AGAINST IT")
    assert passage.text in against
    assert example.workspace.passage.polarity is Polarity.CONTESTS


def test_a_typed_claim_is_searched_for_and_shown_as_plain_text(example):
    typed = "<b>Exam results</b> improve when phones are locked away"
    with answering(example, writing(typed)):
        press(example, "Ctrl+Shift+L")
    settle(example)
    assert example.claims.list.current.value.text == typed
    assert any("exam" in passage.text.lower() for passage in values(example.evidence.list, Passage))
    assert example.workspace.passage is not None


def test_a_claim_with_nothing_behind_it_says_so(example):
    with answering(example, writing("Volcanoes cool the oceans of Jupiter")):
        press(example, "Ctrl+Shift+L")
    settle(example)
    assert "Nothing in your documents was found to support" in said_in(example.evidence.list)


def test_selected_words_become_a_claim_and_its_evidence(example):
    select_words(example, "The proposal has divided parents")
    press(example, "M")
    assert example.workspace.claim.text == "The proposal has divided parents"
    select_words(example, "more than 4,000 written responses")
    press(example, "3")
    marked = example.evidence.list.current.value
    assert (marked.text, marked.type) == ("more than 4,000 written responses", EvidenceType.ANECDOTAL)


def test_corrections_survive_a_new_motion(example, passage):
    press(example, "Ctrl+4", "A", "Ctrl+1")
    with answering(example, writing("My own wording")):
        press(example, "F2")
    example.workspace.apply(edits.set_motion("Pupils should keep their phones"))
    settle(example)
    claim = example.claims.list.current.value
    assert claim.text == "My own wording"
    assert [each.text for each in claim.evidence if each.verdict is Verdict.ACCEPTED] == [passage.text]


def test_a_passage_stays_selected_when_its_resizing_is_undone_and_redone(example, passage):
    press(example, "Ctrl+4", "]")
    grown = example.workspace.passage.place
    assert grown != passage.place
    press(example, "Ctrl+Z")
    assert example.workspace.passage.place == passage.place
    assert grown.span not in [marking.span for marking in example.reader.view.markings]
    press(example, "Ctrl+Y")
    assert example.workspace.passage.place == grown
