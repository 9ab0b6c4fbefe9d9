import json
import re
import shutil

import pytest

from cded_desktop.briefs.exports.exporter import export_brief
from cded_desktop.cases import corrections, edits, review
from cded_desktop.cli.commands import run
from cded_desktop.storage.case_file import read_case, write_case
from tests.cases.making import AUDIT, CLAIM, EXPERT, FILE, STORY, STUDY, case_of, worked

MOTION = "This house would make buses free"
ARTICLE = f"🚌 Free buses\r\n\r\nFree buses reduce unemployment. {STUDY}\r\n\r\n{EXPERT} {STORY}\r\n"


@pytest.fixture
def article(tmp_path):
    (tmp_path / "texts").mkdir()
    path = tmp_path / "texts" / "café notes.txt"
    path.write_bytes(ARTICLE.encode())
    return path


@pytest.fixture
def claims(tmp_path):
    path = tmp_path / "claims.txt"
    path.write_text(
        "Cats dislike rain\n\nFree buses reduce unemployment\nCats dislike rain\n", encoding="utf-16"
    )
    return path


@pytest.fixture
def analyze(capsys):
    def call(*arguments, code=0):
        assert run(["analyze", *map(str, arguments), "--json"]) == code
        out, call.errors = capsys.readouterr()
        return json.loads(out)

    return call


def passages(report):
    return [passage for claim in report["claims"] for passage in claim["evidence"]]


def test_every_documented_name_is_there_and_every_quotation_is_its_slice(analyze, article):
    report = analyze(article, "--topic", MOTION, "--all")
    (document,) = report["documents"]
    assert (report["format"], report["topic"], document["path"], document["cards"]) == (
        1,
        MOTION,
        str(article),
        [],
    )
    assert document["source"].keys() >= {"authors", "title", "date", "publication", "url"}
    where = {"text", "document", "start", "end", "score", "speaker", "shown"}
    assert report["claims"][0].keys() >= where | {"stance", "disputed_by_author", "also_at", "evidence"}
    assert passages(report)[0].keys() >= where | {"type", "polarity"}
    for found in (*report["claims"], *passages(report)):
        assert document["text"][found["start"] : found["end"]] == found["text"]


def test_what_is_hidden_appears_only_with_all(analyze, article, claims):
    assert not all(passage["shown"] for passage in passages(analyze(article, "--claims", claims, "--all")))
    report = analyze(article, "--claims", claims)
    assert all(found["shown"] for found in (*report["claims"], *passages(report)))


def test_given_claims_come_back_in_order_with_none_merged(analyze, article, claims):
    first, second, third = analyze(article, "--claims", claims)["claims"]
    assert first == third
    assert (first["text"], first["document"], first["start"], first["end"]) == (
        "Cats dislike rain",
        None,
        None,
        None,
    )
    assert (second["text"], second["document"]) == ("Free buses reduce unemployment", 0)


def test_each_bad_input_gets_one_line_and_the_rest_go_on(analyze, article, tmp_path):
    (tmp_path / "empty.txt").touch()
    (tmp_path / "broken.cded").write_text("no")
    (tmp_path / "hollow").mkdir()
    bad = ["missing.pdf", "empty.txt", "broken.cded", "hollow"]
    report = analyze(*(tmp_path / name for name in bad), article, "--all", code=1)
    assert [document["path"] for document in report["documents"]] == [str(article)]
    assert {claim["document"] for claim in report["claims"]} == {0}
    assert all(name in line for name, line in zip(bad, analyze.errors.splitlines(), strict=True))


def test_with_nothing_readable_the_json_is_empty_and_nothing_is_saved(analyze, tmp_path):
    report = analyze(tmp_path / "missing.txt", "--save", tmp_path / "a.cded", code=1)
    assert report == {"format": 1, "topic": None, "documents": [], "claims": [], "contentions": []}
    assert not (tmp_path / "a.cded").exists()


def test_missing_claims_are_not_replaced_by_detected_ones(analyze, article, tmp_path):
    report = analyze(article, "--claims", tmp_path / "missing.txt", "--all", code=1)
    assert (len(report["documents"]), report["claims"]) == (1, [])


def test_two_files_of_a_folder_with_one_text_are_both_listed(analyze, article, claims):
    shutil.copy(article, article.with_name("copy.txt"))
    report = analyze(article.parent, "--claims", claims)
    claim = report["claims"][1]
    assert len(report["documents"]) == 2
    assert (claim["document"], claim["also_at"]) == (
        0,
        [{"document": 1, "start": claim["start"], "end": claim["end"]}],
    )


def test_a_debate_files_cards_are_listed(analyze, tmp_path):
    export_brief(worked(), tmp_path / "brief.docx")
    (document,) = analyze(tmp_path / "brief.docx")["documents"]
    card, analytic, _ = document["cards"]
    assert (card["tag"], card["cite"][:6], analytic["cite"]) == (CLAIM, "Lee 20", None)
    assert document["text"][card["start"] : card["end"]] == f"Towns differ. {STUDY} {EXPERT}"


def test_a_saved_case_gives_the_same_report_without_its_originals(analyze, article, claims, tmp_path):
    report = analyze(article, "--topic", MOTION, "--claims", claims, "--save", tmp_path / "a.cded")
    article.unlink()
    assert analyze(tmp_path / "a.cded") == report


def test_a_case_stands_for_its_corrections_and_can_take_more_documents(analyze, article, tmp_path):
    case, path = worked(), tmp_path / "a.cded"
    write_case(corrections.reject_claim(review.listed_claims(case)[1].id).apply(case), path)
    (claim,) = analyze(path)["claims"]
    assert [passage["type"] for passage in claim["evidence"]] == ["study", "anecdotal"]
    report = analyze(path, article, "--save", path)
    assert (report["topic"], len(report["documents"])) == (case.motion, 3)
    assert (read_case(path).brief, len(read_case(path).documents)) == (case.brief, 3)


def test_two_cases_are_joined(analyze, tmp_path):
    write_case(worked(), tmp_path / "a.cded")
    write_case(edits.set_notes("More").apply(case_of(AUDIT, FILE)), tmp_path / "b.cded")
    analyze(tmp_path / "a.cded", tmp_path / "b.cded", "--save", tmp_path / "c.cded")
    joined = read_case(tmp_path / "c.cded")
    assert (len(joined.documents), len(joined.brief), joined.notes) == (
        3,
        5,
        "Ask about the night routes\n\nMore",
    )


def test_a_case_that_cannot_be_read_is_not_overwritten(analyze, article, tmp_path):
    (tmp_path / "a.cded").write_text("damaged")
    analyze(tmp_path / "a.cded", article, "--save", tmp_path / "a.cded", code=1)
    assert (tmp_path / "a.cded").read_text() == "damaged"


def test_a_damaged_case_that_is_not_an_input_is_not_overwritten(article, tmp_path, capsys):
    write_case(worked(), path := tmp_path / "a.cded")
    path.write_bytes(damaged := path.read_bytes()[:-40])
    with pytest.raises(SystemExit, match="2"):
        run(["analyze", str(article), "--save", str(path)])
    assert "a.cded cannot be read" in capsys.readouterr().err
    assert path.read_bytes() == damaged


def test_the_report_for_people_cannot_steer_the_terminal(capsys, tmp_path):
    case = worked()
    write_case(
        corrections.reword_claim(case.kept_claims[0].id, "\x1b[2JJobs").apply(case), tmp_path / "a.cded"
    )
    assert run(["analyze", str(tmp_path / "a.cded")]) == 0
    out = capsys.readouterr().out
    assert "  1. \ufffd[2JJobs" in out
    assert "Motion: Buses should be free" in out
    assert re.search(r"ANECDOTAL · \w+ match · in \[1\]", out)


def test_saving_replaces_an_earlier_run_but_never_the_users_work(analyze, article, claims, tmp_path):
    path = tmp_path / "a.cded"
    analyze(article, "--claims", claims, "--save", path)
    analyze(article, "--topic", MOTION, "--save", path)
    assert read_case(path).motion == MOTION
    write_case(worked(), path)
    before = path.read_bytes()
    with pytest.raises(SystemExit, match="2"):
        run(["analyze", str(article), "--save", str(path)])
    analyze(path, "--claims", tmp_path / "missing.txt", "--save", path, code=1)
    assert path.read_bytes() == before


def test_two_bad_files_of_one_name_are_told_apart(capsys, tmp_path):
    paths = [tmp_path / folder / "notes.txt" for folder in ("ours", "theirs")]
    assert run(["analyze", *map(str, paths)]) == 1
    assert [line.split(": ")[1] for line in capsys.readouterr().err.splitlines()] == list(map(str, paths))
