import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import BankError, KeptPremise, PremiseType
from cded_desktop.storage import user_banks
from cded_desktop.storage.bank_file import read_bank

BELLS = KeptPremise(
    "Sleep matters more than custom", "Bells wake people", "Whose sleep?", "Ban bells", Stance.PRO
)
ROPES = KeptPremise("No", "Ropes fray", "Why?")
PRINCIPLE = "principles:\n  - text: Promises should be kept\n"


def test_kept_premises_are_stored_once_and_can_be_forgotten():
    for premise in (BELLS, ROPES, BELLS):
        user_banks.keep(premise)
    assert sorted(user_banks.kept_premises(), key=str) == [ROPES, BELLS]
    user_banks.forget(BELLS)
    user_banks.forget(ROPES)
    assert user_banks.kept_premises() == ()


def test_an_exported_bank_can_be_imported_and_removed(tmp_path):
    user_banks.export_bank(tmp_path / "squad.yaml", [BELLS, ROPES])
    assert user_banks.import_bank(tmp_path / "squad.yaml") == user_banks.ImportedBank("squad", 2, 0)
    assert user_banks.read_library()[0].motions[0].claims[0].premises[0].question == "Whose sleep?"
    user_banks.remove_bank("squad")
    assert user_banks.imported_banks() == ()
    with pytest.raises(BankError, match="No bank named"):
        user_banks.remove_bank("../kept-premises")


def test_importing_never_overwrites_a_different_bank(tmp_path):
    path = tmp_path / "squad.yaml"
    path.write_text(PRINCIPLE)
    user_banks.import_bank(path)
    user_banks.import_bank(path)
    path.write_text(PRINCIPLE.replace("Promises", "Secrets"))
    user_banks.import_bank(path)
    assert user_banks.imported_banks() == ("squad", "squad 2")


def test_missing_labels_and_questions_are_supplied(tmp_path):
    (tmp_path / "short.yaml").write_text(PRINCIPLE)
    premise = read_bank(tmp_path / "short.yaml").principles[0].premise
    assert premise.kind.type is PremiseType.POLICY
    assert premise.question.endswith("?")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "neither"),
        (b"\xff\xfe\x00", "UTF-8"),
        (b"motions: [\n", "valid YAML"),
        (b"motions: many", "must be a list"),
        (b"motions:\n  - motion: Ban bells", "no claims"),
        (b"principles:\n  - ask: Why?", "'text'"),
        (b"principles:\n  - {text: Be kind, kind: nice}", "three labels"),
        (b"format: 2\nmotions: []", "newer version"),
        (b"principles: [&a {text: Be kind}, *a]", "aliases"),
        (b"motions: " + b"[" * 500 + b"]" * 500, "too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_bank_is_refused_with_its_name_and_the_cause(tmp_path, content, cause):
    (tmp_path / "bad.yaml").write_bytes(content)
    with pytest.raises(BankError, match=f"bad.yaml.*{cause}"):
        user_banks.import_bank(tmp_path / "bad.yaml")
    assert user_banks.imported_banks() == ()


def test_a_damaged_file_of_kept_premises_is_reported_and_never_overwritten(home):
    user_banks.keep(BELLS)
    (home / "kept-premises.yaml").write_text("motions: [")
    with pytest.raises(BankError):
        user_banks.keep(ROPES)
    assert (home / "kept-premises.yaml").read_text() == "motions: ["
    assert "kept-premises.yaml" in user_banks.read_library()[2][0]


def test_a_premise_that_could_not_be_read_back_leaves_the_others_safe():
    user_banks.keep(BELLS)
    with pytest.raises(BankError, match="was not changed"):
        user_banks.keep(KeptPremise(" ", "Ropes fray"))
    assert user_banks.kept_premises() == (BELLS,)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(min_size=1).filter(str.split))
def test_any_text_survives_export(tmp_path, text):
    user_banks.export_bank(tmp_path / "any.yaml", [KeptPremise(text, text)])
    assert read_bank(tmp_path / "any.yaml").motions[0].claims[0].premises[0].text.split() == text.split()
