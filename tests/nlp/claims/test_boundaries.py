import pytest

from cded_desktop.domain.document import Span
from cded_desktop.nlp.claims.boundaries import trim


def trimmed(marked):
    """Braces mark the encoder's guess."""
    sentence = marked.replace("{", "").replace("}", "")
    span = trim(sentence, Span(marked.index("{"), marked.index("}") - 1))
    return span and span.of(sentence)


@pytest.mark.parametrize(
    ("marked", "claim"),
    [
        ("Critics argue {that quotas harm small fleets}.", "quotas harm small fleets"),
        ("{However, quotas harm small fleets.}", "quotas harm small fleets"),
        ("Critics argue that quo{tas harm small fle}ets.[4]", "quotas harm small fleets"),
        (
            "Parliament {should give the regulator} more power.",
            "Parliament should give the regulator more power",
        ),
        ("{Quotas protect the river}, the minister said.", "Quotas protect the river"),
        ("Lee says that {quotas are “a cruel joke}”.", "quotas are “a cruel joke”"),
    ],
)
def test_a_claim_is_a_whole_clause(marked, claim):
    assert trimmed(marked) == claim


@pytest.mark.parametrize(
    ("marked", "claim"),
    [
        ("There is no evidence that {quotas harm fleets}.", "There is no evidence that quotas harm fleets"),
        ("The ministry denies that {quotas harm fleets}.", "The ministry denies that quotas harm fleets"),
        ("If the stock recovers, {quotas will be lifted}.", "If the stock recovers, quotas will be lifted"),
        ("{Quotas protect fish}, unless boats cheat.", "Quotas protect fish, unless boats cheat"),
    ],
)
def test_trimming_never_changes_what_the_author_asserts(marked, claim):
    assert trimmed(marked) == claim


@pytest.mark.parametrize(
    "marked",
    [
        "It is a stretch to conclude that {the ferry is widely used}.",
        "Only 22% of adults say that {the ferry is good value for money}.",
        "A third of islanders think {the ferry is good value for money}.",
        "Few engineers believe that {the ferry is safe}.",
        "The notion that {the ferry pays its way} belongs in a fairy tale.",
        "We have yet to learn whether {the ferry is safe}.",
        "You might think that {the ferry pays its way}.",
        "It is often said that {the ferry pays its way}.",
        "Suppose that {the ferry pays its way}.",
        "The council pretends that {the ferry pays its way}.",
        "{The ferry pays its way}, or so the council would have us believe.",
        "The survey hardly proves that {the ferry is popular}.",
        "It is tempting to say that {the ferry is a waste of money}.",
        "Even if {the ferry pays its way}, a bridge would be quicker.",
    ],
)
def test_a_clause_that_its_sentence_does_not_assert_is_never_listed_alone(marked):
    assert trimmed(marked) in (None, marked.replace("{", "").replace("}", "").rstrip("."))


@pytest.mark.parametrize(
    "lead_in", ["The truth is that", "It is clear that", "Two studies show that", "I believe that"]
)
def test_a_lead_in_that_asserts_its_clause_is_cut(lead_in):
    assert trimmed(lead_in + " {the ferry is widely used}.") == "the ferry is widely used"


@pytest.mark.parametrize(
    "marked",
    [
        "{This harms small fleets}.",
        "They say that {it harms small fleets}.",
        "{Small fleets suffer from such rules}.",
        "{Fishing was the area where he failed most}.",
        "{Do quotas harm small fleets}?",
        "{Stir the flour into the warm milk}.",
        "{A short history of fishing quotas}",
    ],
)
def test_what_cannot_stand_alone_is_no_claim(marked):
    assert trimmed(marked) is None
