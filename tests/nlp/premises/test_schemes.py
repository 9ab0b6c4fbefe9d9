import pytest

from cded_desktop.nlp.premises.templates.goals import read_goal
from cded_desktop.nlp.premises.templates.schemes import scheme_premises, schemes

BAN, ALLOW = "We should ban fireworks", "We should not ban fireworks"


def filled(reason, conclusion):
    return {premise.text: premise for premise, _ in scheme_premises(reason, read_goal(conclusion))}


@pytest.mark.parametrize(
    ("scheme", "reason", "conclusion", "premise"),
    [
        (
            "bad consequences",
            "Fireworks terrify pets",
            BAN,
            "No rule short of a ban could stop fireworks from terrifying pets",
        ),
        (
            "cause",
            "Fireworks cause injuries",
            BAN,
            "It is fireworks, and not something that merely goes with them, that lead to injuries",
        ),
        (
            "means to an end",
            "A ban would protect wildlife",
            BAN,
            "There is no other way to protect wildlife that works as well as a ban",
        ),
        (
            "expert opinion",
            "Doctors say they are dangerous",
            BAN,
            "The doctors cited speak for most of their field and have no stake in the answer",
        ),
        (
            "example",
            "In Chile the ban reduced burns",
            BAN,
            "Chile is enough like here for the same results to follow",
        ),
        (
            "analogy",
            "Fireworks are just like grenades",
            BAN,
            "Fireworks and grenades are alike in the ways that matter here",
        ),
        (
            "sign",
            "The ferry carries thousands of tourists",
            "The ferry is a success",
            "Carrying thousands of tourists is the main test of whether the ferry is a success",
        ),
        (
            "popularity",
            "Most people want a ban",
            BAN,
            "Most people know enough about fireworks for their opinion to be a good guide",
        ),
        (
            "rights",
            "We have a right to celebrate",
            ALLOW,
            "The right to celebrate holds even when others bear some of the cost",
        ),
        (
            "fairness",
            "Tolls are unfair",
            "We should abolish tolls",
            "The unfairness is built into tolls and would survive any reform",
        ),
        (
            "slippery slope",
            "It is a slippery slope",
            ALLOW,
            "Once banning fireworks is accepted, no clear line could be held against the next step",
        ),
        (
            "alternatives",
            "Drones provide a fine show",
            BAN,
            "Drones can provide a fine show well enough without fireworks",
        ),
        (
            "need",
            "Sailors need a warning",
            "We need lighthouses",
            "Sailors cannot get a warning without lighthouses",
        ),
    ],
)
def test_a_scheme_is_recognised_and_filled(scheme, reason, conclusion, premise):
    assert filled(reason, conclusion)[premise].basis == f"Argument from {scheme}"


def test_a_pronoun_stands_for_the_topic():
    assert filled("They terrify pets", BAN).keys() == filled("Fireworks terrify pets", BAN).keys()


def test_a_conceded_harm_is_never_turned_into_a_benefit():
    assert not [text for text in filled("Fireworks cause injuries", ALLOW) if "to cause injuries" in text]


def test_a_doubtful_parse_fills_nothing_from_the_clause():
    assert not [text for text in filled("Of dogs the barking which loudly", BAN) if "bark" in text]


def test_the_name_of_the_topic_is_not_a_cue():
    found = filled("Heritage railways are slow", "We should keep heritage railways")
    assert "Argument from tradition" not in {premise.basis for premise in found.values()}


def test_every_template_has_a_question_and_a_weight():
    templates = [template for scheme in schemes() for template in scheme.templates]
    assert all(each.question.endswith("?") and 0 < each.weight < 1 for each in templates)
