import pytest

from cded_desktop.cases.answer_headings import answered_by, answered_under


@pytest.mark.parametrize(
    "heading",
    [
        "AT: Food wars",
        "A2 Food wars",
        "a/2: Food wars",
        "Answers to “Food wars”",
        "2AC---AT: Food wars",
        "AT Food wars",
    ],
)
def test_the_claim_is_read_from_each_form(heading):
    assert answered_by(heading) == "Food wars"


@pytest.mark.parametrize(
    "heading", ["At the border", "AT THE BORDER", "Threat: Food wars", "A20 road", "AT:", ""]
)
def test_other_headings_answer_nothing(heading):
    assert answered_by(heading) == ""


def test_a_heading_rules_until_one_of_its_level_or_higher():
    outline = [
        (2, "AT: Econ"),
        (3, "No link"),
        (0, "card"),
        (3, "A2 Trade"),
        (0, "card"),
        (2, "Case"),
        (0, "card"),
    ]
    assert list(answered_under(outline)) == ["Econ", "Econ", "Econ", "Trade", "Trade", "", ""]
