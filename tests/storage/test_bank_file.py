"""The shipped bank's form, balance and repeats."""

import re
from collections import Counter

import pytest

from cded_desktop.domain.findings import Stance
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.paths import resources_dir
from cded_desktop.storage.bank_file import load_yaml, shipped_bank

BANK = shipped_bank()
CLAIMS = [claim for motion in BANK.motions for claim in motion.claims]
PREMISES = [each for claim in CLAIMS for each in claim.premises] + [each.premise for each in BANK.principles]


def repeats(texts):
    counts = Counter(tuple(re.findall(r"\w+", text.lower())) for text in texts)
    return [" ".join(words) for words, count in counts.items() if count > 1]


@pytest.mark.parametrize(
    "path", sorted((resources_dir() / "bank").glob("*/*.yaml")), ids=lambda path: path.stem
)
def test_each_file_states_its_provenance_and_leaves_no_field_to_a_default(path):
    data = load_yaml(path)
    assert data["provenance"] == "model-written"
    claims = [claim for motion in data.get("motions", []) for claim in motion["pro"] + motion["con"]]
    assert all(each.keys() == {"text", "ask", "kind"} for claim in claims for each in claim["premises"])
    fields = {"text", "theme", "used_for", "ask", "reply", "kind"}
    assert all(each.keys() == fields for each in data.get("principles", []))


def test_there_are_enough_motions_and_the_papers_topics_are_among_them():
    assert len(BANK.motions) >= 100
    motions = " ".join(motion.wordings[0] for motion in BANK.motions)
    assert all(topic in motions for topic in ("Marijuana", "Same-sex marriage", "Abortion", "Obama"))


def test_each_motion_has_eight_claims_or_more_split_evenly():
    for motion in BANK.motions:
        sides = Counter(claim.stance for claim in motion.claims)
        assert sides[Stance.PRO] == sides[Stance.CON] >= 4, motion.wordings[0]


def test_each_claim_has_three_to_five_premises_that_add_to_it():
    for claim in CLAIMS:
        assert 3 <= len(claim.premises) <= 5, claim.text
        assert all(set(stems(each.text)) - set(stems(claim.text)) for each in claim.premises), claim.text


def test_each_claim_is_heard_in_several_everyday_wordings():
    assert [claim.text for claim in CLAIMS if len(set(claim.heard)) < 5] == []


def test_every_principle_has_uses_and_a_reply():
    assert len(BANK.principles) >= 200
    assert all(len(each.used_for) >= 2 and each.premise.reply for each in BANK.principles)


def test_premises_are_statements_with_a_question_and_no_statistics():
    assert [each.text for each in PREMISES if "?" in each.text or not each.question.endswith("?")] == []
    assert [
        each.text for each in PREMISES if re.search(r"%|per ?cent\b|\d{3}|according to [A-Z]", each.text)
    ] == []


def test_nothing_is_repeated():
    assert repeats(wording for motion in BANK.motions for wording in motion.wordings) == []
    assert repeats(claim.text for claim in CLAIMS) == []
    assert repeats(each.text for each in PREMISES) == []
