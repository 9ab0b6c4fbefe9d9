import pytest

from cded_desktop.domain.findings import Stance
from cded_desktop.nlp.claims.sides import side_of
from cded_desktop.nlp.text.motions import as_statement


@pytest.mark.parametrize(
    ("motion", "statement"),
    [
        ("This house would ban fireworks", "We should ban fireworks"),
        ("THW ban fireworks.", "We should ban fireworks"),
        ("THBT fireworks are cruel", "Fireworks are cruel"),
        ("This House, as a city council, would ban fireworks", "We should ban fireworks"),
        ("This house regrets the rise of fireworks", "We should oppose the rise of fireworks"),
        ("Resolved: The city should ban fireworks.", "The city should ban fireworks"),
        ("Resolved, that fireworks are cruel", "Fireworks are cruel"),
        ("Should fireworks be banned?", "Fireworks should be banned"),
        ("Should the city ban fireworks?", "The city should ban fireworks"),
        ("Is homework harmful?", "Homework is harmful"),
        ("Ban fireworks", "We should ban fireworks"),
        ("nuclear power", "We should support nuclear power"),
        ("  ", ""),
    ],
)
def test_every_form_of_motion_becomes_a_statement(motion, statement):
    assert as_statement(motion) == statement


@pytest.mark.parametrize(
    ("motion", "side"),
    [
        ("This house would ban fireworks", Stance.PRO),
        ("Should fireworks be banned?", Stance.PRO),
        ("Resolved: Fireworks should be legal", Stance.CON),
        ("fireworks", Stance.CON),
        ("", Stance.UNCLEAR),
    ],
)
def test_a_claims_side_follows_the_motions_wording(motion, side):
    assert side_of("Fireworks injure thousands of children", as_statement(motion)) is side


@pytest.mark.xfail(reason="a known limit: the scorer for relatedness lets some stray remarks through")
def test_a_remark_on_something_else_has_no_side():
    assert side_of("Bananas are yellow", "Congress should ban stock trading by its members") is Stance.UNCLEAR
