import datetime
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cded_desktop.briefs.audited_cards import file_cards
from cded_desktop.domain import spans
from cded_desktop.domain.card_flags import CardText, Fault
from cded_desktop.domain.document import Span
from cded_desktop.nlp.audit.auditor import audit
from cded_desktop.readers.reader import read_document

YEAR = datetime.date.today().year
TAG = "Free buses reduce traffic"
FOR = "Making buses free reduced car traffic in the town."
GRID = "A long blackout would cripple the army's bases, which depend on the civilian power grid."


def card_of(tag, marked, **details):
    """The words in square brackets are read."""
    text, read = "", []
    for number, piece in enumerate(re.split(r"[\[\]]", marked)):
        read += [Span(len(text), len(text) + len(piece))] * (number % 2)
        text += piece
    return CardText(tag, text, tuple(read), **details)


def marked(fault, tag, body, **details):
    """The words that flags of that kind mark: in the tag if it is unsupported, else in the body."""
    card = card_of(tag, body, **details)
    flags = [flag for flag in audit(card).flags if flag.fault is fault]
    if fault is Fault.UNSUPPORTED:
        return [span.of(tag) for flag in flags for span in flag.tag_spans]
    return [span.of(card.text) for flag in flags for span in flag.spans]


@pytest.mark.parametrize(
    ("tag", "body"),
    [
        (TAG, f"[{FOR}] The museum opens its new pottery wing in June."),
        (TAG, FOR),
        ("Buses cut traffic", "[Buses] not only [cut traffic] but also [clean the air]."),
        ("Free buses cut traffic by 40%", "[Making buses free reduced car traffic by 39 percent.]"),
        ("AT: Free buses cause congestion", f"[{FOR}]"),
        ("More evidence", f"[{FOR}]"),
        ("Extinction.", "[A nuclear winter would end all human life.]"),
        (
            "Higher minimum wages do not kill jobs",
            "Critics claim that raising the minimum wage destroys jobs. But the evidence shows otherwise. "
            "[Employment held steady in every state that raised the minimum wage].",
        ),
    ],
)
def test_a_fair_card_has_no_flag(tag, body):
    assert audit(card_of(tag, body, cite=f"Lee {YEAR} (Ann Lee, economist)")).flags == ()


@pytest.mark.parametrize(
    ("tag", "body", "words"),
    [
        (TAG, "The museum opens its new pottery wing in June.", "traffic"),
        (TAG, "The town has free buses. [Free buses do not reduce traffic at all.]", TAG),
        ("Free buses cut traffic by 40%", "[Making buses free reduced car traffic by 4 percent.]", "40%"),
        ("Blackouts cripple the army, causing extinction", GRID, "extinction"),
    ],
)
def test_an_unsupported_tag_has_its_words_marked(tag, body, words):
    assert words in marked(Fault.UNSUPPORTED, tag, body)


def test_a_compound_is_named_whole_and_only_if_the_card_lacks_it():
    tag, body = "Post-war famine", "The museum opens its new wing of {} pottery in June."
    assert marked(Fault.UNSUPPORTED, tag, body.format("blue")) == ["Post-war", "famine"]
    assert marked(Fault.UNSUPPORTED, tag, body.format("postwar")) == ["famine"]


def test_a_fragment_is_read_with_the_tags_above_it():
    above = "Grid DA. Blackouts cripple the army's bases."
    body = f"{GRID} Commanders would be helpless within days, and recovery would take months."
    assert marked(Fault.UNSUPPORTED, "And it lasts for months", body, context=above) == []
    assert marked(Fault.UNSUPPORTED, "Extinction.", body, context=above) == ["Extinction"]
    assert marked(Fault.UNSUPPORTED, "Genocide.", body, context=above) == ["Genocide"]


@pytest.mark.parametrize(
    ("body", "skipped"),
    [
        ("[The bases are] almost [entirely dependent on the grid].", ["almost"]),
        ("[Warming] may [cause famine] in some regions.", ["may"]),
        ("[Free buses] do not [reduce traffic] at all.", ["not"]),
        ("[The grid is]n't [safe].", ["isn't"]),
        ("There is little [evidence that the policy works].", ["little"]),
        ("It is unlikely that [the dispute will lead to war].", ["unlikely"]),
        ("It is unlikely that\n[America will go to war].", ["unlikely"]),
        ("[Warming] may\n[cause famine] in some regions.", ["may"]),
        ("[The ban] failed to [cut crime].", ["failed"]),
        ("[Prices will rise] only if the harvest fails.", ["only if"]),
        ("[Prices will rise by] up to [40 percent].", ["up to"]),
        ("[The trial took] nearly [a year].", []),
        ("[Warming causes famine], and some may doubt it.", []),
        ("[Warming may] possibly [cause famine].", []),
        ("[It is hard], if not [impossible].", []),
        ("[The plan is] a not-so-subtle [tax].", []),
        ("There is no doubt that [the policy works].", []),
    ],
)
def test_a_qualifier_is_flagged_only_if_skipping_it_changes_what_is_read(body, skipped):
    assert marked(Fault.HEDGE_SKIPPED, "More evidence", body) == skipped


@pytest.mark.parametrize(
    ("read", "unread"),
    [
        (f"[{FOR}] ", "Free buses do not reduce traffic at all."),
        ("[Free buses reduce traffic] in theory, ", "but in practice they have not reduced traffic at all."),
    ],
)
def test_unread_words_that_say_otherwise_are_marked(read, unread):
    assert marked(Fault.CONTRADICTED, TAG, read + unread) == [unread]


@pytest.mark.parametrize(
    ("tag", "body", "rejection"),
    [
        ("Vaccines cause autism", "The myth that [vaccines cause autism] has done harm.", "The myth that"),
        (
            "Minimum wage hikes kill jobs",
            "Critics claim that [raising the minimum wage destroys jobs]. But the evidence shows otherwise. "
            "Employment held steady in every state that raised it.",
            "But the evidence shows otherwise.",
        ),
    ],
)
def test_a_view_that_the_author_rejects_is_a_straw_argument(tag, body, rejection):
    (words,) = marked(Fault.STRAW, tag, body)
    assert words.startswith(rejection)


@pytest.mark.parametrize(
    ("tag", "cite", "faults"),
    [
        (TAG, "Lee 96 (Ann Lee, Professor of Economics, 1996)", {Fault.OLD: "1996"}),
        (TAG, f"Lee {YEAR - 4} (Ann Lee, economist)", {}),
        (f"{TAG} now", f"Lee {YEAR - 4} (Ann Lee, economist)", {Fault.OLD: str(YEAR - 4)}),
        (TAG, "Lee ND (Ann Lee, economist)", {Fault.OLD: "ND"}),
        (TAG, f"Lee 8-4 (Ann Lee, economist, “The Strike of 1926”, {YEAR})", {}),
        (
            TAG,
            f"Lee {YEAR} (Ann Lee, “A Professor Writes”, https://example.org/a)",
            {Fault.UNQUALIFIED: "Lee"},
        ),
        (TAG, f"World Bank {YEAR} (“Buses”)", {}),
        (TAG, f"OECD {YEAR} (“Buses”)", {}),
        (TAG, "", {}),
    ],
)
def test_a_cite_shows_age_and_qualifications(tag, cite, faults):
    flags = [flag for flag in audit(card_of(tag, FOR, cite=cite)).flags if flag.fault.is_of_cite]
    assert {flag.fault: flag.cite_spans[0].of(cite) for flag in flags} == faults


@settings(max_examples=30)
@given(
    st.lists(
        st.sampled_from([*FOR.split(), "not", "may", "n't", "up to 4", "unless", "1.2.3%", "😀", "\n", " "])
    ),
    st.text(max_size=12) | st.just("1.2.3% of buses"),
    st.lists(st.tuples(st.integers(0, 60), st.integers(0, 60))),
)
def test_any_card_gets_flags_within_its_own_words(words, tag, pairs):
    whole = Span(0, len(text := " ".join(words)))
    for flag in audit(CardText(tag, text, spans.within((Span(*pair) for pair in pairs), whole), tag)).flags:
        assert all(map(whole.contains, flag.spans))
        assert all(span.of(tag) for span in flag.tag_spans)
        assert flag.question.endswith("?")


def test_the_real_card_that_never_says_extinction_is_the_most_open_in_its_file(samples):
    cards = [
        each.text for each in file_cards(read_document(samples / "verbatim-small.docx")) if each.text.text
    ]
    worst = max(cards, key=lambda card: audit(card).openness)
    assert worst.tag == "Extinction."
    assert "Screws the grid" in worst.context
    assert "almost" in [span.of(worst.text) for flag in audit(worst).flags for span in flag.spans]
