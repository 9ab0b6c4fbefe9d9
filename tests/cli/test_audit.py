import json
from pathlib import Path

import pytest

from cded_desktop.cli.commands import run

TEXT = "😀 The ban did not work in the towns that tried it."
READ = [[2, 13], [18, 22]]
FILE = (
    "<h3>Bans</h3><h4>The ban works</h4><p><b>Lee 96</b> (Ann Lee, economist, 1996)</p>"
    "<p><mark>The ban did</mark> not <mark>work in the towns that tried it</mark>, the council found.</p>"
)


def batch(tmp_path, capsys, *lines):
    path = tmp_path / "cards.jsonl"
    path.write_text("\n".join(each if isinstance(each, str) else json.dumps(each) for each in lines))
    code = run(["audit", "--batch", str(path), "--json"])
    return code, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "theirs.html"
    path.write_text(f"<html><body>{FILE}</body></html>")
    return str(path)


def test_a_batch_marks_the_very_words_in_code_points(tmp_path, capsys):
    code, (answer,) = batch(
        tmp_path, capsys, {"text": TEXT, "tag": "The ban works", "highlighted": READ[::-1]}
    )
    (flag,) = [each for each in answer["flags"] if each["kind"] == "hedge-skipped"]
    assert (code, [TEXT[start:end] for start, end in flag["spans"]]) == (0, ["not"])
    assert "“not”" in flag["reason"]
    assert "“not”" in flag["question"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "empty"),
        ("{", "not valid JSON"),
        ([{"text": TEXT, "tag": "A tag"}], "one whole object"),
        ({"text": TEXT}, "`tag`"),
        ({"text": " ", "tag": "A tag"}, "`text` has no words"),
        ({"text": "word " * 100_001, "tag": "A tag"}, "limit of 500,000"),
        ({"text": TEXT, "tag": "A tag", "highlighted": [[5, 2]]}, "[5, 2]"),
        ({"text": TEXT, "tag": "A tag", "highlighted": [[0, 999]]}, "[0, 999]"),
        ({"text": TEXT, "tag": "A tag", "highlighted": [3]}, "highlighted"),
    ],
    ids=range(9),
)
def test_a_bad_line_gets_its_error_and_the_next_goes_on(tmp_path, capsys, line, cause):
    code, (bad, good) = batch(tmp_path, capsys, line, {"text": TEXT, "tag": "The ban works"})
    assert (code, bad["flags"]) == (1, [])
    assert cause in bad["error"]
    assert good["flags"]


def test_a_files_offsets_count_in_its_text_and_a_missing_file_stops_no_other(file, capsys):
    assert run(["audit", "gone.docx", file, "--json"]) == 1
    printed = capsys.readouterr()
    answer = json.loads(printed.out)
    (card,), text = answer["cards"], answer["documents"][0]["text"]
    words = {flag["kind"]: [text[start:end] for start, end in flag["spans"]] for flag in card["flags"]}
    assert (words["hedge-skipped"], words["old"]) == (["not"], [])
    assert "gone.docx" in printed.err


def test_people_get_the_sentence_and_a_question(file, capsys):
    assert run(["audit", file]) == 0
    report = capsys.readouterr().out
    for words in ("1 of 1 cards flagged\n", "The ban works (Lee 96)", "> The ban did not work", "Ask: "):
        assert words in report
    assert "- Negation skipped: " in report


def test_the_report_tells_a_doubtful_cite_from_doubtful_words(file, capsys):
    Path(file).write_text(Path(file).read_text().replace("</mark> not <mark>", " "))
    assert run(["audit", file]) == 0
    assert "1 of 1 cards flagged, 1 only for the cite" in capsys.readouterr().out


def test_a_file_with_no_cards_says_so(tmp_path, capsys):
    (tmp_path / "essay.txt").write_text("Free buses are a fine thing for a town to have.")
    assert run(["audit", str(tmp_path / "essay.txt")]) == 0
    assert "essay.txt has no cards" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [[], ["a.docx", "--batch", "b.jsonl"]])
def test_it_takes_files_or_a_batch(arguments):
    with pytest.raises(SystemExit, match="2"):
        run(["audit", *arguments])
