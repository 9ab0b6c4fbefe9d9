from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cded_desktop.nlp.models.parser import split_sentences
from cded_desktop.nlp.text.model_text import blanked, plain


def sentences(text):
    return [span.of(text) for span in split_sentences(text)]


@pytest.mark.parametrize(
    "expected",
    [
        ["The U.S. Senate met on Monday.", "It did not vote."],
        ["Prices rose in the U.S.", "They fell in Peru."],
        ["Dr. Ann B. Lee cited Quill v. Harbour.", "Nobody objected."],
        ["“It works,” she said.", "“Why stop?”", "The council agreed."],
        ["Sales rose 3.5 percent.", "Émile was not surprised."],
        ["Some fruits, e.g. Seville oranges, are bitter."],
        ["🙂 Smiles help.", "So does sleep."],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(expected):
    assert sentences(" ".join(expected)) == expected


def test_note_marks_and_no_break_spaces_do_not_hide_a_boundary():
    assert sentences("Bans work.[12] Fines fail.\u00a0Taxes help.") == [
        "Bans work.",
        "Fines fail.",
        "Taxes help.",
    ]


def test_a_notes_number_after_a_full_stop_is_no_part_of_the_sentence():
    assert sentences("Bans work.¹² Fines fail.40 Taxes help.") == ["Bans work.", "Fines fail.", "Taxes help."]


def test_text_with_no_full_stops_is_cut_between_words():
    pieces = sentences("word " * 2000)
    assert max(map(len, pieces)) <= 1500
    assert " ".join(pieces).split() == ["word"] * 2000


@given(st.text(alphabet='aB .!?"”[]1\n\u00a0🙂', max_size=80))
def test_sentences_are_in_order_and_lose_no_letter(text):
    spans = split_sentences(text)
    assert all(one.end <= other.start for one, other in pairwise(spans))
    assert sum(span.of(text).count("a") for span in spans) == text.count("a")


@given(st.text(max_size=60))
def test_the_models_view_keeps_every_offset(text):
    assert len(blanked(text)) == len(text)


def test_models_see_the_same_text_however_it_was_typed():
    assert plain("It’s “safe”[3], they\u00a0say [4].") == plain('It\'s "safe", they say.')
