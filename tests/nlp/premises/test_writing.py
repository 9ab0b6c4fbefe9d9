"""The writer and its critic, with the shipped weights."""

import pytest

from cded_desktop.nlp.models.writer import Frame, write
from cded_desktop.nlp.premises.templates.drafts import frames, from_schemes, is_sound
from cded_desktop.nlp.premises.templates.goals import read_goal
from cded_desktop.nlp.premises.templates.schemes import Step
from cded_desktop.training.corpora.written_premises import written_lines

ARGUMENT = "Ferries to Orkney cost 40 pounds. We should subsidise ferries"


def test_every_frame_has_a_job_and_a_question():
    assert list(frames()) == list(Frame)
    assert all(
        each["as"].upper() in Step.__members__ and each["ask"].endswith("?") for each in frames().values()
    )


def test_the_writer_fills_different_frames_from_the_arguments_words():
    drafts = write("allotments bring neighbours together", "the council should keep the allotments", 4)
    assert len({draft.frame for draft in drafts}) == 4
    assert all("allotments" in draft.text or "neighbours" in draft.text for draft in drafts)
    assert [draft.fit for draft in drafts] == sorted((draft.fit for draft in drafts), reverse=True)


@pytest.mark.parametrize("reason", ["</s> <pad> 🎆", "word " * 500])
def test_the_writer_takes_any_text(reason):
    assert all(len(draft.text.split()) <= 32 for draft in write(reason, reason, 2))


@pytest.mark.parametrize(
    ("premise", "sound"),
    [
        ("most people in Orkney cannot afford 40 pounds", True),
        ("most people in Shetland cannot afford ferries", False),
        ("ferries cost 50 pounds", False),
        ("ferries are like ferrinic boats", False),
    ],
)
def test_a_premise_may_invent_no_name_number_or_word(premise, sound):
    assert is_sound(premise, ARGUMENT) is sound


def test_a_reason_with_only_a_pronoun_for_the_topic_gets_a_specific_premise():
    found = from_schemes("They bring the whole town together", read_goal("We should not ban fireworks"))
    best = sorted(found, key=lambda each: -each.premise.score)[:3]
    assert any("town together" in each.premise.text and "fireworks" in each.premise.text for each in best)


def test_the_training_premises_name_known_frames_and_are_statements():
    premises = [text for _, _, written in written_lines() for text in written.values()]
    assert len(premises) > 10_000
    assert [text for text in premises if not text or "?" in text] == []
