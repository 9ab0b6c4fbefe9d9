"""The judge and the stream of answers, over a writer whose drafts are given."""

from dataclasses import replace

import pytest

from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import KeptPremise, Link, Origin, Question
from cded_desktop.nlp.models.llm.prompts import Frame
from cded_desktop.nlp.models.llm.writing import Draft, Writing
from cded_desktop.nlp.premises import generation
from cded_desktop.nlp.premises.explanation import answers, explain
from cded_desktop.nlp.premises.judge import is_grounded

PETS = Question("Fireworks terrify pets", "This house would ban fireworks")
GOOD = "Owners cannot shield their animals from the noise"
DRAFTS = [
    Draft(Frame.REMEDY, GOOD, -1.5, -0.7, -1.6, 4.0),
    Draft(Frame.FACT, "Owners cannot shield their animals from the loud noise", -1.5, -0.8, -1.8, 3.0),
    Draft(
        Frame.OUTWEIGHS, "The welfare of animals matters more than a few nights of fun", -1.5, -0.7, -1.6, 4.0
    ),
    Draft(Frame.CAUSE, "Fireworks terrify pets", -1.5, -0.3, -0.9, 4.0),
    Draft(Frame.TYPICAL, "Some 900 dogs run away in Denver each year", -1.5, -0.7, -1.6, 4.0),
    Draft(Frame.WORKS, "Fireworks do no harm at all to animals", -3.0, -1.3, -2.5, -4.0),
]


@pytest.fixture
def prompts(monkeypatch):
    """What each run of the writer was given."""
    given = []

    class Scripted:
        def __init__(self, _, motion, claim, side, conclusion):
            given.append((motion, claim))
            self.is_against = side is Stance.CON

        def write(self):
            point = "Fireworks are harmless fun" if self.is_against else "Fireworks make animals suffer"
            return Writing(point, (3.0, 3.0), tuple(DRAFTS))

        def questions(self, drafts):
            return ["Why not keep them indoors?", *["What did Dr Quill find?"] * (len(drafts) - 1)][
                : len(drafts)
            ]

    monkeypatch.setattr(generation, "Argument", Scripted)
    monkeypatch.setattr(generation, "writer", lambda: None)
    monkeypatch.setattr(generation, "_filled", generation.OrderedDict())
    return given


def test_the_judge_drops_repeats_inventions_and_reversals(prompts):
    (found,) = explain(PETS).explanations
    kept = {premise.text for premise in found.premises}
    assert kept in ({GOOD, DRAFTS[2].text}, {DRAFTS[1].text, DRAFTS[2].text})
    assert {(premise.origin, premise.generated) for premise in found.premises} == {(Origin.SCHEME, True)}
    assert not any("Quill" in premise.question for premise in found.premises)
    assert (found.link, found.stance, found.generated) == (Link.GAP, Stance.PRO, True)
    assert found.conclusion == found.matches[0].text == "Fireworks make animals suffer"


def test_two_premises_do_not_share_a_written_question(prompts, monkeypatch):
    monkeypatch.setattr(generation.Argument, "questions", lambda _, drafts: ["Why not?"] * len(drafts))
    (found,) = explain(PETS).explanations
    assert [premise.question == "Why not?" for premise in found.premises] == [True, False]


def test_the_banks_premises_come_before_the_model_is_asked(prompts):
    stream = answers(Question("Teenagers already pay taxes", "The voting age should be 16"))
    first = next(stream)
    assert (first.unfinished, prompts) == (True, [])
    assert {premise.origin for premise in first.explanations[0].premises} == {Origin.BANK}
    assert [answer.unfinished for answer in stream][-2:] == [True, False]


@pytest.mark.parametrize(
    "motion",
    ["Nobody should own a firework", "Resolved: Fireworks benefit small towns", "Noise rises with fireworks"],
)
def test_the_motion_and_the_claim_reach_the_model_as_typed(prompts, motion):
    claim = "Don't take away the fireworks that kids love"
    explain(Question(claim, motion))
    assert prompts == [(motion, claim)]


def test_the_users_side_is_obeyed(prompts):
    (found,) = explain(replace(PETS, side=Stance.CON)).explanations
    assert (found.stance, found.conclusion) == (Stance.CON, "Fireworks are harmless fun")


def test_keeping_or_rejecting_a_premise_writes_nothing_again(prompts):
    explain(PETS)
    kept = KeptPremise("Pets cannot be trained to bear it", "A conclusion as it was once worded")
    (found,) = explain(replace(PETS, rejected=frozenset({GOOD, DRAFTS[1].text}), kept=(kept,))).explanations
    assert [premise.text for premise in found.premises] == [kept.text, DRAFTS[2].text]
    assert len(prompts) == 1


def test_a_short_tag_is_read_with_what_stands_above_it(prompts):
    (found,) = explain(replace(PETS, text="Extinction.", context="Fireworks poison rare birds.")).explanations
    assert (found.claim, prompts[0][1]) == ("Extinction.", "Fireworks poison rare birds. Extinction.")


def test_without_the_model_the_answer_says_how_to_add_it():
    answer = explain(PETS)
    assert "cded add-writer" in answer.notes[0]
    assert answer.explanations[0].conclusion == f"For the motion: {PETS.motion}"
    assert explain(replace(PETS, bank_only=True)).notes == ()


@pytest.mark.parametrize(
    ("text", "is_sound"),
    [
        ("Most Chinese firms pay 15%", True),
        ("Most firms pay 5%", False),
        ("Firms in Peru pay it", False),
        ("Sweden showed that it works", False),
    ],
)
def test_a_name_or_number_must_come_from_the_argument(text, is_sound):
    assert is_grounded(text, "china taxes them at 15%") is is_sound
