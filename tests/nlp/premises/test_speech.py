import pytest
from hypothesis import given
from hypothesis import strategies as st

from cded_desktop.domain.premise import UnusableTextError
from cded_desktop.nlp.premises.speech import MOST_CLAIMS, claims_in

MOTION = "The town should close its zoo"


def links(text, motion=MOTION):
    return [(said.reason.rstrip("."), said.conclusion.rstrip(".")) for said in claims_in(text, motion)[0]]


@pytest.mark.parametrize(
    "text",
    [
        "Fares rise, so people drive, so roads clog.",
        "Fares rise. So people drive. Therefore roads clog.",
        "Fares rise, which means people drive; as a result, roads clog.",
        "Fares rise -> people drive -> roads clog",
        "Fares rise so people drive and so roads clog",
    ],
)
def test_a_chain_is_split_into_its_links(text):
    assert links(text) == [("Fares rise", "people drive"), ("people drive", "roads clog")]


@pytest.mark.parametrize(
    "text",
    [
        "Thanks to zoos, the condor survived",
        "Hi-tech firms would leave the country",
        "Don't take away the only green space that these children have",
        "Were it banned, people would buy it on the street",
        "Tickets are so dear families stay at home",
        "Cages are built so that keepers can clean them",
        "Visitors come because the tickets are cheap",
        "Prices would therefore rise",
        "The ban has thus far failed",
        "The cages are, therefore, too small",
        "We should close the zoo not because it is cruel but because it is dear",
        "Extinction",
    ],
)
def test_one_reason_reaches_the_models_as_typed(text):
    assert links(text) == [(text, "")]


def test_a_stated_conclusion_is_parted_from_its_reason():
    assert links("We should close the zoo because the cages are tiny") == [
        ("the cages are tiny", "We should close the zoo")
    ]
    assert links("We should close the zoo. The cages are tiny.", "") == [
        ("The cages are tiny", "We should close the zoo")
    ]


def test_a_speech_gives_its_claims_in_order_without_its_courtesies():
    speech = "Thank you. The cages are tiny. They drive bears mad.\nTickets cost too much. Vote pro."
    assert links(speech) == [("The cages are tiny. They drive bears mad", ""), ("Tickets cost too much", "")]


def test_a_long_speech_says_how_many_claims_are_left_out():
    claims, left_out = claims_in(" ".join(f"Cage {number} is tiny." for number in range(20)), MOTION)
    assert (len(claims), left_out) == (MOST_CLAIMS, 20 - MOST_CLAIMS)


@pytest.mark.parametrize("text", ["", "???", "zxcv qwer", "word " * 5001])
def test_what_is_no_claim_is_refused(text):
    with pytest.raises(UnusableTextError):
        claims_in(text, MOTION)


@given(
    st.lists(
        st.sampled_from(
            ["so", "So", "because", ",", ".", "->", "zoos", "fail", "we", "should", "not", "don't"]
        ),
        max_size=12,
    )
)
def test_no_word_is_ever_changed(words):
    text = " ".join(["Bears", *words])
    for said in claims_in(text, "")[0]:
        assert said.reason and all(part in text for part in (said.words, said.reason, said.conclusion))
