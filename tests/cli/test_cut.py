import json

from cded_desktop.cli.commands import run
from cded_desktop.nlp.cutting import underlining
from cded_desktop.paths import resources_dir

TEXT = "🚌 " + (resources_dir() / "example" / "news-report.md").read_text(encoding="utf-8")


def cut(tmp_path, *lines, flags=("--json",)):
    batch = tmp_path / "batch.jsonl"
    batch.write_text("\n".join(each if isinstance(each, str) else json.dumps(each) for each in lines))
    return run(["cut", "--batch", str(batch), *flags])


def test_the_highlighting_follows_the_seconds_and_lies_within_the_underlining(tmp_path, capsys):
    assert cut(tmp_path, *({"text": TEXT, "tag": "Bans help", "seconds": n} for n in (10, 30, 1e300))) == 0
    short, long, whole = map(json.loads, capsys.readouterr().out.splitlines())
    for card, seconds in ((short, 10), (long, 30)):
        words = sum(len(TEXT[start:end].split()) for start, end in card["highlighted"]) + 2
        assert abs(words * 60 / 250 - seconds) < 5
        assert abs(words * 60 / 250 - card["seconds"]) < 1
        assert all(
            any(a <= start < end <= b for a, b in card["underlined"]) for start, end in card["highlighted"]
        )
        assert 1 <= len(card["tags"]) <= 3
    assert len(whole["read"].split()) > 0.9 * len(TEXT.split())


def test_a_bad_line_is_named_and_the_others_go_on(tmp_path, capsys):
    good = {"text": "Free buses help people to find work."}
    bad = {
        "": "empty",
        "{": "not valid JSON",
        '{"tag": "x"}': "text",
        '{"text": " "}': "text is empty",
        '{"text": "?!"}': "no words",
        '{"text": "Buses help.", "seconds": 0}': "above 0",
        '{"text": "Buses help.", "seconds": "ten"}': "seconds",
        json.dumps({"text": "a " * 60_000}): "100,000",
    }
    assert cut(tmp_path, good, *bad, good) == 1
    first, *errors, last = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == last
    assert first["highlighted"] == [[0, len(good["text"])]]
    for cause, answer in zip(bad.values(), errors, strict=True):
        assert (cause in answer["error"], answer["highlighted"]) == (True, [])


def test_without_json_the_output_is_for_people(tmp_path, capsys):
    assert cut(tmp_path, {"text": "Free buses help people to find work."}, flags=["--no-tags"]) == 0
    assert capsys.readouterr().out == "Read: Free buses help people to find work. (1.7 s)\n\n"


def test_a_missing_model_is_named_without_a_traceback(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("CDED_MODELS", str(tmp_path))
    monkeypatch.setattr(underlining, "_networks", underlining._networks.__wrapped__)
    assert cut(tmp_path, {"text": "Free buses help people to find work."}) == 1
    assert "is missing" in capsys.readouterr().err
