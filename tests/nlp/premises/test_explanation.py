"""The whole path, with the shipped models and bank, and without the language model."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import CaseClaim, KeptPremise, Link, Origin, Question, UnusableTextError
from cded_desktop.nlp.premises.explanation import answers, explain
from cded_desktop.readers.reader import read_pasted
from cded_desktop.storage import user_banks

TAXES = Question("Teenagers already pay taxes", "The voting age should be 16")
FIREWORKS = "This house would ban fireworks"
PETS = Question("Fireworks terrify pets", FIREWORKS)
BRIDGE = "Loud fireworks cause lasting distress to pets and other animals, and only a ban will protect them."
DISPUTE = "Most sixteen-year-olds do not pay any meaningful amount of tax."
WORDS = "we should not ban be it they zoos harm animals because so why need to is ? . , {do} \\1 🎆"


def only(question):
    (explanation,) = explain(question).explanations
    return explanation


def texts(question):
    return [premise.text for premise in only(question).premises]


def test_a_claim_on_a_bank_motion_gets_its_main_claim_and_premises():
    found = only(TAXES)
    assert (found.link, found.stance) == (Link.GAP, Stance.PRO)
    assert "pay tax" in found.matches[0].text
    assert "Whoever pays tax deserves a say in how it is spent" in texts(TAXES)[:3]
    assert 2 <= len(found.premises) <= 5
    assert sum(premise.most_open for premise in found.premises) == 1
    assert 0 < found.gap_closed < 1


def test_a_motion_worded_the_other_way_round_swaps_the_sides():
    claim = "Zoos breed rare species that would otherwise die out"
    against, keep = (only(Question(claim, motion)) for motion in ("Ban zoos", "Zoos should not be banned"))
    assert against.matches[0].text == keep.matches[0].text
    assert (against.stance, keep.stance) == (Stance.CON, Stance.PRO)


def test_a_neighbouring_bank_motion_does_not_lend_its_sides():
    claim = "Paying people to stay home just makes them stop looking for work"
    assert (
        only(Question(claim, "The government should extend unemployment benefits")).stance is not Stance.PRO
    )


def test_a_motion_outside_the_bank_is_given_as_typed_with_the_speakers_side():
    assert only(PETS).conclusion == f"For the motion: {FIREWORKS}"
    assert only(Question("Fireworks bring families joy", FIREWORKS)).stance is Stance.CON


@pytest.mark.parametrize(
    ("claim", "motion"),
    [
        (
            "The law already makes insider trading illegal",
            "Members of Congress should be banned from trading shares",
        ),
        ("Hackers could change the result", "Voting should be online"),
        ("Tourists are pricing locals out of their homes", "Ban short-term holiday lets"),
        ("Zoo land would be worth more as housing", "Zoos should be banned"),
    ],
)
def test_the_bank_does_not_stand_in_for_a_different_argument(claim, motion):
    assert only(Question(claim, motion)).premises == ()


def test_the_side_that_the_user_gives_decides_an_ambiguous_claim():
    question = Question("Fireworks are very bright", FIREWORKS)
    assert [only(replace(question, side=side)).stance for side in (Stance.PRO, Stance.CON)] == [
        Stance.PRO,
        Stance.CON,
    ]


def test_a_speech_is_answered_claim_by_claim():
    speech = "Fireworks terrify pets. Fireworks also cause injuries."
    claims = [each.claim for each in explain(Question(speech, FIREWORKS)).explanations]
    assert claims == ["Fireworks terrify pets.", "Fireworks also cause injuries."]


@given(
    st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join),
    st.lists(st.sampled_from(WORDS.split()), max_size=5).map(" ".join),
)
def test_any_jumble_is_answered_or_plainly_refused(text, motion):
    with suppress(UnusableTextError):
        for question in (Question(text, motion), Question(text, conclusion=motion)):
            for found in explain(question).explanations:
                assert found.matches
                assert len(found.premises) <= 5
                assert 0 <= found.gap_closed <= 1


def test_a_paraphrase_is_directly_linked_and_needs_no_premise():
    found = only(Question("Fireworks frighten dogs", conclusion="Dogs are frightened by fireworks"))
    assert (found.link, found.premises, found.gap_closed) == (Link.DIRECT, (), 1.0)


def test_an_essay_in_place_of_the_motion_is_refused():
    with pytest.raises(UnusableTextError, match="motion or main claim"):
        explain(replace(PETS, motion=FIREWORKS * 100))


def test_a_contradiction_is_no_paraphrase():
    question = Question("Fireworks frighten dogs", conclusion="Fireworks do not frighten dogs")
    assert only(question).link is not Link.DIRECT


@pytest.mark.parametrize("motion", [FIREWORKS, TAXES.motion, ""])
def test_a_remark_off_the_topic_has_no_match_and_no_invented_premise(motion):
    found = only(Question("The kettle is in the kitchen", motion))
    assert (found.link, found.premises) == (Link.NONE, ())
    assert found.matches


@pytest.mark.parametrize(
    ("text", "motion", "stance"),
    [
        ("Tourists are pricing locals out of their homes", "Ban short-term holiday lets", Stance.PRO),
        ("nobody would bring the books back", "Libraries should scrap late fines", Stance.CON),
        ("who is going to pay for it?", "Cities should make bicycles free to hire", Stance.CON),
    ],
)
def test_a_reason_that_shares_no_word_with_an_unbanked_motion_goes_to_the_writer(text, motion, stance):
    first = next(answers(Question(text, motion)))
    assert first.unfinished
    assert first.explanations[0].stance in (stance, Stance.UNCLEAR)


def test_matching_is_limited_to_the_users_list():
    listed = (
        "Fireworks harm animals",
        "Fireworks are a cherished tradition",
        "Fireworks do not harm animals",
    )
    found = only(replace(PETS, main_claims=listed))
    assert found.matches[0].text == listed[0]
    assert {match.text for match in found.matches} <= set(listed)
    assert only(replace(PETS, main_claims=("Rent is too high",))).link is Link.NONE


def test_the_cases_claims_are_main_claims():
    question = replace(PETS, case_claims=(CaseClaim("Fireworks cause animals to suffer", Stance.PRO),))
    assert only(question).matches[0].text == "Fireworks cause animals to suffer"


def test_a_rejected_premise_is_never_offered_and_a_kept_one_always_is():
    first = texts(TAXES)[0]
    kept = KeptPremise("Nobody can speak for them", only(TAXES).conclusion)
    found = only(replace(TAXES, rejected=frozenset({first}), kept=(kept,)))
    assert first not in [premise.text for premise in found.premises]
    assert [premise.text for premise in found.premises if premise.origin is Origin.USER] == [kept.text]


def test_a_kept_premise_improves_later_matching():
    question = Question("My horse bolted through a fence", FIREWORKS, main_claims=("Fireworks do damage",))
    before = only(question).matches[0].score
    user_banks.keep(KeptPremise("Frightened horses bolt and break fences", "Fireworks do damage"))
    assert only(question).matches[0].score > before


def test_an_imported_bank_is_used_and_a_damaged_one_only_noted(tmp_path, home):
    premise = KeptPremise(
        "Fear is a real harm", "Fireworks cause animals to suffer", "", FIREWORKS, Stance.PRO
    )
    user_banks.export_bank(tmp_path / "squad.yaml", [premise])
    user_banks.import_bank(tmp_path / "squad.yaml")
    (home / "banks" / "torn.yaml").write_text("motions: [")
    assert premise.text in texts(PETS)
    assert "torn.yaml" in explain(PETS).notes[0]


def test_a_bridging_sentence_is_quoted_exactly_with_its_place():
    documents = (
        read_pasted("The ferry leaves at noon each day."),
        read_pasted(f"🎆 Night falls early.\n{BRIDGE}"),
    )
    (quoted,) = [each for each in only(replace(PETS, documents=documents)).premises if each.place]
    assert (quoted.origin, quoted.place.document) == (Origin.DOCUMENT, documents[1].key)
    assert quoted.text == quoted.place.span.of(documents[1].text) == BRIDGE


def test_a_premise_that_our_files_dispute_is_the_most_open():
    document = read_pasted(f"The ferry leaves at noon each day. {DISPUTE}")
    question = replace(TAXES, documents=(document,))
    (weakest,) = [premise for premise in only(question).premises if premise.most_open]
    assert [each.place.span.of(document.text) for each in weakest.disputed_by] == [DISPUTE]
    theirs = replace(question, theirs=frozenset({document.key}))
    assert not any(premise.disputed_by for premise in only(theirs).premises)


def test_a_premise_kept_under_a_side_in_format_1_is_still_offered_on_that_side():
    kept = KeptPremise("No quieter kind would do", "We should ban fireworks", "", FIREWORKS, Stance.PRO)
    user_banks.keep(kept)
    assert kept.text in texts(PETS)
    assert kept.text not in texts(replace(PETS, side=Stance.CON))


def test_a_chosen_side_keeps_out_the_other_side_s_premises():
    found = only(replace(TAXES, side=Stance.CON))
    assert found.stance is Stance.CON
    assert "Whoever pays tax deserves a say in how it is spent" not in [each.text for each in found.premises]


def test_the_links_of_a_chain_are_on_one_side():
    chain = "Fireworks bring crowds, so shops do well, so the town depends on them"
    first, second = explain(Question(chain, FIREWORKS)).explanations
    assert first.stance is second.stance is not Stance.UNCLEAR
