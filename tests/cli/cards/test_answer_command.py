import json

import docx
import pytest

from cded_desktop.cli.commands import run

CLAIM = "Food shortages cause conflict"
MINE = "There is no evidence that scarce food leads to war. Failed harvests did not make states fight."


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


def test_a_speech_with_no_tags_is_refused(capsys, notes):
    assert run(["answer", notes, "--speech", notes]) == 1
    assert "has no tags" in capsys.readouterr().err


@pytest.mark.parametrize(
    "said", [[], ["--claim", " "], ["--claim", "a " * 5001], ["--claim", "a", "--claims", "b"]]
)
def test_a_wrong_call_exits_with_2(notes, said):
    with pytest.raises(SystemExit) as stopped:
        run(["answer", notes, *said])
    assert stopped.value.code == 2
