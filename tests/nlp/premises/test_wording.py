"""Reading conclusions and messy claims, and the grammar that schemes are filled with."""

import pytest

from cded_desktop.domain.premise import MAX_WORDS, UnusableTextError
from cded_desktop.domain.typology import classify, parse_kind
from cded_desktop.nlp.premises.speech import MOST_CLAIMS, claims_in
from cded_desktop.nlp.premises.templates.goals import Move, opposite, read_goal
from cded_desktop.nlp.premises.templates.grammar import gerund, is_plural, third_person
from cded_desktop.nlp.premises.templates.valence import valence

MOTION = "We should ban fireworks"


@pytest.mark.parametrize(
    ("conclusion", "move", "topic", "favours", "policy"),
    [
        ("We should ban fireworks", Move.BAN, "fireworks", False, "banning fireworks"),
        ("Fireworks shouldn't be banned.", Move.BAN, "fireworks", True, "banning fireworks"),
        ("We should impose a ban on kites", Move.BAN, "kites", False, "banning kites"),
        ("Do not close the ferry", Move.CURB, "the ferry", True, "closing the ferry"),
        ("Busking should be legal", Move.ALLOW, "busking", True, "making busking legal"),
        ("The state must not subsidise opera", Move.FUND, "opera", False, "subsidising opera"),
        ("Helmets should be compulsory", Move.MANDATE, "making helmets compulsory", True, None),
        ("We should widen the bridge", Move.CHANGE, "widening the bridge", True, None),
        (
            "It should be illegal to sell kites",
            Move.BAN,
            "selling kites",
            False,
            "making selling kites illegal",
        ),
        ("It is wrong to feed pigeons", Move.JUDGE, "feeding pigeons", False, ""),
        ("Kites Should Be Banned", Move.BAN, "kites", False, "banning kites"),
        ("Pupils should be encouraged to cycle", Move.CHANGE, "encouraging pupils to cycle", True, None),
        ("Tipping does more harm than good", Move.JUDGE, "tipping", False, ""),
        ("We don't need lighthouses", Move.JUDGE, "lighthouses", False, ""),
    ],
)
def test_a_conclusion_is_read(conclusion, move, topic, favours, policy):
    goal = read_goal(conclusion)
    assert (goal.move, goal.topic, goal.favours) == (move, topic, favours)
    assert goal.policy == (topic if policy is None else policy)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("We should ban kites", "We should not ban kites"),
        ("Tipping does more harm than good", "Tipping does more good than harm"),
        ("Trains are better than planes", "Trains are not better than planes"),
    ],
)
def test_the_other_side_of_a_motion(one, other):
    assert (opposite(one), opposite(other)) == (other, one)


def test_verb_forms_and_number():
    verbs = ("ban", "limit", "permit", "give", "die", "see", "be")
    assert " ".join(map(gerund, verbs)) == "banning limiting permitting giving dying seeing being"
    assert " ".join(map(third_person, ("teach", "deny", "pay", "have"))) == "teaches denies pays has"
    assert all(map(is_plural, ("phones in class", "children", "salt and pepper")))
    assert not any(map(is_plural, ("banning phones", "the sale of kites", "politics")))


def test_valence_composes():
    phrases = ("reduces crime", "causes crime", "destroys jobs", "does not destroy jobs", "is blue")
    assert [valence(phrase) for phrase in phrases] == [1, -1, -1, 1, 0]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Rockets often misfire", "fact atomic claim-specific"),
        ("Whoever pays deserves a say", "value implication claim-specific"),
        ("Sales should stop, and stocks be destroyed", "policy complex claim-specific"),
        ("Everyone deserves a quiet night", "value atomic universal"),
    ],
)
def test_typology(text, kind):
    assert classify(text) == parse_kind(kind)


@pytest.mark.parametrize(
    ("pasted", "reason", "conclusion"),
    [
        ("honestly fierworks are dangerus!!", "Fireworks are dangerous", ""),
        ("Everyone does it anyway", "Everyone does it anyway", ""),
        ("Aren't fireworks dangerous?", "Fireworks are dangerous", ""),
        ("Why should adults be punished?", "Adults should not be punished", ""),
        ("Why pay more for the same seat?", "We should not pay more for the same seat", ""),
        ("I don't believe that fines work", "Fines do not work", ""),
        ("We should ban fireworks because they scare dogs.", "They scare dogs", MOTION),
        ("They scare dogs, so we should ban fireworks", "They scare dogs", MOTION),
        ("Rockets scare dogs. Therefore we should ban fireworks.", "Rockets scare dogs", MOTION),
        ("Dogs hide because rockets are loud", "Dogs hide because rockets are loud", ""),
    ],
)
def test_messy_words_become_a_reason_and_a_conclusion(pasted, reason, conclusion):
    (said,), _ = claims_in(pasted, MOTION)
    assert (said.words, said.reason, said.conclusion) == (pasted, reason, conclusion)


def test_a_speech_is_split_into_its_claims_without_the_courtesies():
    speech = (
        "Good evening. Rockets scare dogs. They hide for hours.\nSmoke harms people with asthma. Thank you."
    )
    claims, _ = claims_in(speech, MOTION)
    assert [claim.words for claim in claims] == [
        "Rockets scare dogs. They hide for hours.",
        "Smoke harms people with asthma.",
    ]


def test_a_long_speech_says_how_many_claims_are_left_out():
    claims, left_out = claims_in(" ".join(f"Rockets burnt {count} barns." for count in range(20)), MOTION)
    assert (len(claims), left_out) == (MOST_CLAIMS, 20 - MOST_CLAIMS)


@pytest.mark.parametrize(
    "text", ["", " \n", "?!", "12 34", "asdf qwer zxcv", "the of and", "🎆🎆", "dogs dogs dogs"]
)
def test_empty_or_meaningless_text_is_refused(text):
    with pytest.raises(UnusableTextError):
        claims_in(text, MOTION)


def test_too_long_a_text_is_refused():
    with pytest.raises(UnusableTextError, match="5,000 words"):
        claims_in("dogs bark " * (MAX_WORDS // 2 + 1), MOTION)
