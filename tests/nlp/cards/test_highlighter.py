from itertools import pairwise

import numpy as np
import pytest

from cded_desktop.domain.card_flags import CardText
from cded_desktop.domain.document import Span
from cded_desktop.nlp.audit.card_reading import CardReading
from cded_desktop.nlp.audit.skipping import skipped_qualifiers
from cded_desktop.nlp.cards import highlighter
from cded_desktop.nlp.cards.highlighter import lengths_of, suggest_highlight
from cded_desktop.nlp.cutting.asides import asides_of
from cded_desktop.nlp.cutting.sentences import as_spoken, sentences_of
from cded_desktop.nlp.cutting.underlining import word_chances
from cded_desktop.paths import resources_dir

TAG = "Free buses create jobs"


def readings(text, tag=TAG):
    lengths = lengths_of(text, Span(0, len(text)), tag)
    return [lengths.read(text, steps + 1) for steps in range(len(lengths.steps))]


def heard(text):
    return [as_spoken(text, read) for read in readings(text)]


@pytest.mark.parametrize(
    ("sentence", "shortest"),
    [
        ("Free buses create jobs (Lee, 2020) in small towns.", "Free buses create jobs in small towns."),
        ("The scheme, which the mayor painted yellow, gave riders jobs.", "The scheme gave riders jobs."),
        ("However, free buses also create jobs.", "Free buses create jobs."),
        ("The Transit Board (TB) hired more drivers.", "The Transit Board hired more drivers."),
        ("Free buses (like trams) create jobs.", "Free buses create jobs."),
        ("Free buses create jobs, including work for drivers.", "Free buses create jobs."),
    ],
)
def test_asides_are_skipped_with_their_commas(sentence, shortest):
    assert heard(sentence)[0] == shortest


@pytest.mark.parametrize(
    "sentence",
    [
        "The scheme, which may not last, gave riders jobs.",
        "Ann Lee, a botanist, says buses create jobs.",
        "Buses create jobs (but not since 2008).",
        "Buses create 9 jobs (down from 90 in 2010).",
        "Buses create jobs, critics claim.",
        "Buses, according to their makers, create jobs.",
        "In small towns, buses create jobs.",
        "Buses create jobs, because workers can reach them.",
        "Buses create jobs, unless fares rise.",
        "Buses are not very useful.",
        "Buses create jobs, at least in theory.",
        "Riders—on average—earn more than drivers.",
        "The drug shrinks tumours (in mice).",
        "Economists studied nine towns and found that free buses create jobs.",
        'The mayor said "buses create jobs, including work for drivers".',
    ],
)
def test_no_negation_hedge_figure_warrant_or_speaker_is_an_aside(sentence):
    sentences = sentences_of(sentence)
    assert asides_of(sentences[0].words, word_chances(sentences, TAG)[0]) == []


@pytest.mark.parametrize(
    ("text", "needed"),
    [
        ("Free buses create jobs. But the posts vanish within a year.", "But the posts vanish"),
        ("Free buses create jobs. That is a myth.", "a myth"),
        ("Critics wrote a long report. They say free buses create jobs.", "Critics wrote"),
        ("Supporters claim that the plan pays. Free buses create jobs.", "Supporters claim"),
        ('"The town is changing," said the mayor. "Free buses create jobs."', "said the mayor"),
        ("Will free buses create jobs? The records give little hope.", "little hope"),
    ],
)
def test_a_view_is_never_read_without_its_speaker_or_its_rebuttal(text, needed):
    with_view = [each for each in heard(text) if "buses create jobs" in each]
    assert with_view
    assert all(needed in each for each in with_view)


def test_a_quotation_is_not_given_to_the_speaker_of_the_next_paragraph():
    text = (
        "The town is changing, said Mayor Lee.\n"
        '"We have waited for years. Free buses create jobs."\n'
        "Councillor Diaz said that the fares were too low."
    )
    first = next(each for each in heard(text) if "buses create jobs" in each)
    assert ("Mayor Lee" in first, "Diaz" in first) == (True, False)


@pytest.mark.parametrize("wrap", ["\n", "\r\n", " \n"])
def test_a_wrapped_line_is_not_read_as_a_sentence(wrap):
    text = f"No study shows that{wrap}American buses create{wrap}jobs."
    assert heard(text) == ["No study shows that American buses create jobs."]


def test_a_short_card_reads_the_sentence_that_bears_out_its_tag():
    text = (
        "The United States has imposed sweeping economic sanctions on more than twenty countries since the "
        "end of the Cold War. In only one case in five did the target government change its behaviour at all."
    )
    assert "one case in five" in as_spoken(
        text, suggest_highlight(text, Span(0, len(text)), "Sanctions fail")
    )


def test_support_that_is_read_from_outside_the_passage_is_enough(monkeypatch):
    outside, tied, other = "Free buses create jobs.", "They carry many workers to town.", "Trams are old."
    text = f"{outside} {tied} {other}"
    chances = {outside: 0.9, tied: 0.9, other: 0.1}
    monkeypatch.setattr(highlighter, "_FEWEST_USUAL_WORDS", 10)
    monkeypatch.setattr(highlighter, "_backing", lambda *_: {0: 1.0, 2: 0.6})
    monkeypatch.setattr(
        highlighter,
        "word_chances",
        lambda sentences, _: [np.full(len(each.words), chances[each.words.text]) for each in sentences],
    )
    lengths = lengths_of(text, Span(0, len(text)), TAG, [Span(text.index(tied), len(text))])
    assert as_spoken(text, lengths.read(text, 1)) == f"{outside} {tied}"


def test_the_tag_decides_what_is_read_first():
    text = "Free buses helped many workers to find jobs. Diesel engines fill the streets with harmful soot."
    assert "jobs" in as_spoken(text, readings(text)[0])
    assert "soot" in as_spoken(text, readings(text, "Diesel pollutes the air")[0])


def test_spans_count_code_points_and_stay_within_the_passage():
    text = "🚌 Towns differ. Free  buses\ncreate jobs.[3] Fares fell."
    read = suggest_highlight(text, Span(16, text.index("[")), TAG)
    assert [span.of(text) for span in read] == ["Free  buses", "create jobs."]


@pytest.mark.parametrize("text", ["", " \n", "… — ?!", "(Lee, 2020)"])
def test_a_text_with_no_words_has_nothing_to_read(text):
    assert suggest_highlight(text, Span(0, len(text)), TAG) == ()


def test_each_length_holds_the_last_and_the_audit_finds_no_skipped_hedge():
    text = (resources_dir() / "example" / "op-ed.md").read_text(encoding="utf-8")
    every = readings(text, "Phone bans fail")
    assert len(every) > 20
    for shorter, longer in pairwise(every):
        assert all(any(span.contains(part) for span in longer) for part in shorter)
        assert not list(skipped_qualifiers(CardReading(CardText("Phone bans fail", text, longer))))
    usual = as_spoken(text, suggest_highlight(text, Span(0, len(text)), "Phone bans fail"))
    assert 0.1 < len(usual.split()) / len(text.split()) < 0.3
