import json

import docx
import pytest

from cded_desktop.cli.commands import run
from cded_desktop.domain.premise import Origin, Premise
from cded_desktop.domain.typology import classify
from cded_desktop.nlp.premises import explanation
from cded_desktop.nlp.premises.generation import Filling
from cded_desktop.storage.store import Store
from tests.cases.making import case_of, debate_file

CLAIM = "Food shortages cause conflict"
MINE = "There is no evidence that scarce food leads to war. Failed harvests did not make states fight."
GAP_CALL = ["answer", "--topic", "Ban biofuels", "--speaker", "pro", "--claim", "Ethanol uses up cropland"]


@pytest.fixture
def notes(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text(f"🌾 The museum opens at nine on weekdays.\n\n{MINE}", encoding="utf-8")
    return str(path)


def test_json_keeps_the_order_of_the_claims_and_quotes_exactly(capsys, tmp_path, notes):
    claims = tmp_path / "claims.txt"
    claims.write_text(f"Tablets distract pupils\n{CLAIM}\n")
    assert run(["answer", notes, str(tmp_path / "gone.txt"), "--claims", str(claims), "--json"]) == 1
    output = capsys.readouterr()
    assert "gone.txt" in output.err
    report = json.loads(output.out)
    unanswered, answered = report["claims"]
    assert (unanswered["text"], unanswered["answers"]) == ("Tablets distract pupils", [])
    assert unanswered["look_for"]
    (answer,) = answered["answers"]
    assert report["documents"][answer["document"]]["text"][answer["start"] : answer["end"]] == answer["text"]
    assert answer["text"] in MINE
    assert (answer["against"], answer["kind"], answer["tag"]) == (CLAIM, "passage", None)


def test_each_tag_of_their_speech_is_answered_but_not_from_the_speech(capsys, tmp_path, notes):
    speech = docx.Document()
    for tag, body in (
        (CLAIM, "Hungry crowds topple governments."),
        ("Tablets help", "Hunger starts no wars."),
    ):
        speech.add_heading(tag, 4)
        speech.add_paragraph(
            "Okafor 19 (Ada Okafor, Professor at Leeds, “Bread”, 2019, https://example.org/a)"
        )
        speech.add_paragraph(body)
    speech.save(path := str(tmp_path / "speech.docx"))
    assert run(["answer", notes, path, "--speech", path]) == 0
    first, second = capsys.readouterr().out.split("  2. ")
    assert "in notes" in first
    assert "Hunger starts no wars" not in first
    assert "You have no answer" in second


def test_a_speech_in_prose_is_answered_point_by_point(capsys, tmp_path, notes):
    (speech := tmp_path / "speech.txt").write_text(f"{CLAIM}.\n\nTablets distract pupils.")
    assert run(["answer", notes, "--speech", str(speech), "--json"]) == 0
    claims = json.loads(capsys.readouterr().out)["claims"]
    assert [(each["text"], len(each["answers"])) for each in claims] == [
        (f"{CLAIM}.", 1),
        ("Tablets distract pupils.", 0),
    ]


def test_a_speech_that_makes_no_point_is_refused(capsys, tmp_path, notes):
    (speech := tmp_path / "speech.txt").write_text("Thanks.")
    assert run(["answer", notes, "--speech", str(speech)]) == 1
    assert "has no tags" in capsys.readouterr().err


@pytest.mark.parametrize(
    "said", [[], ["--claim", " "], ["--claim", "a " * 5001], ["--claim", "a", "--claims", "b"]]
)
def test_a_wrong_call_exits_with_2(notes, said):
    with pytest.raises(SystemExit) as stopped:
        run(["answer", notes, *said])
    assert stopped.value.code == 2


def test_stored_cases_answer_on_request_under_their_own_cites(capsys, tmp_path):
    (empty := tmp_path / "hours.txt").write_text("The museum opens at nine on weekdays.")
    file = debate_file(("No food wars", "Vestby 18 (Jo Vestby, researcher, 2018)", MINE, []))
    call = ["answer", str(empty), "--claim", CLAIM]
    with Store() as store:
        store.save(case_of(file, name="Farms"))
        assert run(call) == 0
        assert "You have no answer" in capsys.readouterr().out
        assert run([*call, "--all-cases"]) == 0
    printed = capsys.readouterr().out
    assert "Vestby 18" in printed
    assert "From your case: Farms" in printed
    assert run([*call, "--all-cases", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    (answer,) = report["claims"][0]["answers"]
    assert report["documents"][answer["document"]]["text"][answer["start"] : answer["end"]] == answer["text"]


def test_written_premises_are_searched_only_on_request(capsys, monkeypatch, notes):
    def fill(gap):
        premise = Premise(CLAIM, Origin.SCHEME, classify(CLAIM), 0.9, "Do they?", generated=True)
        yield Filling(gap.side, 1.0, "", (premise,))

    def answered(*flags):
        assert run([*GAP_CALL, notes, "--json", *flags]) == 0
        return [each["against"] for each in json.loads(capsys.readouterr().out)["claims"][0]["answers"]]

    monkeypatch.setattr(explanation, "fill", fill)
    assert answered() == []
    assert answered("--write-premises") == [CLAIM]


def test_a_missing_language_model_is_named_and_the_claim_is_still_searched(capsys, notes):
    assert run([*GAP_CALL, notes, "--write-premises"]) == 0
    output = capsys.readouterr()
    assert output.err.count("cded add-writer") == 1
    assert "You have no answer" in output.out
