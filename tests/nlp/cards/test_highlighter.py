from itertools import pairwise

import pytest

from cded_desktop.domain.card_flags import CardText
from cded_desktop.domain.document import Span
from cded_desktop.nlp.audit.card_reading import CardReading
from cded_desktop.nlp.audit.skipping import skipped_qualifiers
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
