import json

import pytest

from cded_desktop.cli.commands import run

TAXES = ["premises", "Teenagers already pay taxes", "--topic", "The voting age should be 16"]
DISPUTE = "Most sixteen-year-olds do not pay any meaningful amount of tax."


def test_json_has_the_documented_fields(capsys, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text(DISPUTE)
    assert run([*TAXES, "--documents", str(notes), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["format"], answer["claim"], answer["link"]) == (1, TAXES[1], "gap")
    assert answer["documents"] == [str(notes)]
    assert answer["matches"][0].keys() == {"text", "score", "stance"}
    fields = {"text", "origin", "type", "complexity", "acceptance", "score", "question"}
    assert all(premise.keys() >= fields for premise in answer["premises"])
    disputes = [each for premise in answer["premises"] for each in premise["disputed_by"]]
    assert {"text": DISPUTE, "document": 0, "start": 0, "end": len(DISPUTE)} in disputes


def test_an_unreadable_document_is_named_and_the_claim_still_answered(capsys, tmp_path):
    assert run([*TAXES, "--documents", str(tmp_path / "gone.txt")]) == 1
    output = capsys.readouterr()
    assert "gone.txt" in output.err
    assert "They must also assume" in output.out
    assert "Ask: " in output.out


def test_a_batch_answers_each_line_even_a_bad_one(capsys, tmp_path):
    lines = [
        json.dumps({"claim": "They scare dogs", "conclusion": "We should ban fireworks"}),
        "{",
        json.dumps({"claim": 7}),
        json.dumps({"claim": "zxcv qwer"}),
        json.dumps({"claim": "Rockets scare dogs", "main_claims": ["Fireworks harm animals"]}),
    ]
    (tmp_path / "batch.jsonl").write_text("\r\n".join(lines), encoding="utf-16")
    assert run(["premises", "--batch", str(tmp_path / "batch.jsonl"), "--json"]) == 1
    output = capsys.readouterr()
    answers = [json.loads(line) for line in output.out.splitlines()]
    assert ["error" in answer for answer in answers] == [False, True, True, True, False]
    assert [each["matches"][0]["text"] for each in answers[::4]] == [
        "We should ban fireworks",
        "Fireworks harm animals",
    ]
    assert "item 2" in output.err


def test_a_missing_batch_file_is_named(capsys, tmp_path):
    assert run(["premises", "--batch", str(tmp_path / "gone.jsonl"), "--json"]) == 1
    assert "gone.jsonl" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [[], ["A claim", "--batch", "lines.jsonl"]])
def test_it_needs_a_claim_or_a_batch(arguments):
    with pytest.raises(SystemExit, match="2"):
        run(["premises", *arguments])
