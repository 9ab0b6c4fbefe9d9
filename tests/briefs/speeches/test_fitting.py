from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cded_desktop.briefs.speeches.fitting import propose, shorter_forms
from cded_desktop.briefs.speeches.script import spoken_text, words_of
from cded_desktop.cases.edits import set_theirs
from tests.briefs.speeches.making import AIR, JOBS, SECRET, SHOPS, spoken
from tests.cases.making import card_of, case_of, debate_file, document_of


def fitted(seconds, kept=()):
    """At 60 words a minute, a second is a word."""
    case = spoken(seconds)
    speech = case.speeches[0]
    return case, propose(case, speech, 60, {speech.entries[at].id for at in kept})


def said(case, entry):
    return spoken_text(case, entry.cut, entry.cut.highlighted)


def test_a_speech_that_fits_is_left_alone():
    case, proposal = fitted(53)
    assert (proposal.entries, proposal.changes, proposal.fits) == (case.speeches[0].entries, (), True)


def test_a_card_loses_its_last_sentence_before_anything_is_dropped():
    case, proposal = fitted(52)
    (change,) = proposal.changes
    assert (said(case, change.shortened), change.words_saved) == (f"{JOBS} {SHOPS}", 7)
    assert replace(change.shortened.cut, highlighted=change.entry.cut.highlighted) == change.entry.cut


def test_a_second_card_goes_before_an_analytic_and_then_nothing_needs_shortening():
    _, proposal = fitted(45)
    assert [(each.entry.text, each.shortened) for each in proposal.changes] == [("Drivers will pay", None)]


def test_each_block_keeps_its_first_answer_while_it_can_and_a_heading_goes_with_its_last():
    tags = [[entry.text for entry in fitted(seconds)[1].entries] for seconds in (29, 20)]
    assert tags[0] == ["Jobs", "Free buses raise employment", "AT: Cost", "It is cheap"]
    assert tags[1] == ["Jobs", "Free buses raise employment"]


def test_what_is_kept_is_spared_even_if_the_speech_then_runs_over():
    case, proposal = fitted(10, kept=(1, 2))
    assert [entry.text for entry in proposal.entries][2:] == [SECRET]
    assert said(case, proposal.entries[1]).endswith(AIR)
    assert not proposal.fits


@given(st.integers(1, 60))
def test_the_result_fits_and_reads_only_the_start_of_each_card(seconds):
    case, proposal = fitted(seconds)
    assert proposal.fits
    assert words_of(case, proposal.entries) <= seconds
    for entry in (each for each in proposal.entries if each.cut):
        assert said(case, case.entry(entry.id)).startswith(said(case, entry))
        assert said(case, entry).endswith(".")


START = "Many people say that the buses will ruin the town within ten years."


@pytest.mark.parametrize(
    ("text", "read", "tag", "can_shorten"),
    [
        (f"{START} Shops will close.", None, "Ruin", True),
        (f"{START} But shops thrive.", None, "Ruin", False),
        (f"{START} However, shops thrive.", (START, "shops thrive"), "Ruin", False),
        (f"{START} They will not.", None, "Ruin", False),
        (f"{START} That is a myth.", None, "Ruin", False),
        (f"{START} Shops will close.", None, "Shops close", False),
        ("Will the buses ruin the town within ten years? Experts differ.", None, "Ruin", False),
        ("Many people say that buses will ruin the U.S. Postal Service.", None, "Ruin", False),
        ("Many people say that buses will ruin Gov. Lee and his town.", None, "Ruin", False),
        (
            f"{START} Should fares go, all pay. Shops close.",
            (START, "Should fares go", "Shops"),
            "Ruin",
            True,
        ),
    ],
)
def test_a_card_is_not_stopped_where_its_sense_could_change(text, read, tag, can_shorten):
    document = document_of("a.txt", text)
    case, card = case_of(document), card_of(document, text, tag, read=read or (text,))
    assert [said(case, form) for form in shorter_forms(case, card)] == [START] * can_shorten


def test_a_possible_straw_argument_is_never_shortened():
    case = spoken()
    card = case.speeches[0].entries[1]
    assert list(shorter_forms(case, replace(card, cut=replace(card.cut, disputed_by_author=True)))) == []


@pytest.mark.parametrize(
    ("first", "second", "can_stop"),
    [
        ("Unrest at home is associated", "with war", False),
        ("Unrest at home is associated with trouble", "with war", True),
        ("Unrest at home is associated with trouble.", "with war", True),
        ("Unrest at home is associated with trouble.12", "with war", True),
        ("Unrest at home", "with war", False),
        ("at home is associated with", "war", False),
    ],
)
def test_a_card_is_not_stopped_within_a_sentence_that_the_highlighting_makes_of_two(first, second, can_stop):
    text = "Unrest at home is associated with trouble.12 It often ends with war."
    document = document_of("a.txt", text)
    case, card = case_of(document), card_of(document, text, "Ruin", read=(first, second))
    assert [said(case, form) for form in shorter_forms(case, card)] == [first] * can_stop


def test_a_card_can_stop_where_its_reading_starts_a_new_sentence():
    text, first = f"{START} Shops will close.", START.removesuffix(" within ten years.")
    document = document_of("a.txt", text)
    case, card = case_of(document), card_of(document, text, "Ruin", read=(first, "Shops will close"))
    assert [said(case, form) for form in shorter_forms(case, card)] == [first]


def test_a_rehighlighting_keeps_the_words_that_they_skipped():
    text = f"{START} Shops may thrive."
    file = debate_file(("Ruin", "Ng 22 (Cy Ng, auditor, 2022)", text, [START]))
    card, case = card_of(file, text, "Rehighlighted", read=(text,)), case_of(file)
    assert len(list(shorter_forms(case, card))) == 1
    assert list(shorter_forms(set_theirs(file.key, True).apply(case), card)) == []
