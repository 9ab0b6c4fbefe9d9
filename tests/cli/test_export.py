import csv

import pytest

from cded_desktop.briefs.exports.exporter import export_brief
from cded_desktop.cli.commands import run
from cded_desktop.paths import resources_dir
from cded_desktop.storage.case_file import write_case
from tests.cases.making import OTHER_CLAIM, STUDY, worked


def rows_of(tmp_path, *arguments, code=0):
    assert run(["export", *map(str, arguments), "-o", str(tmp_path / "brief.csv")]) == code
    with (tmp_path / "brief.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_a_saved_brief_goes_out_as_it_stands_with_its_warnings(tmp_path, capsys):
    write_case(worked(), tmp_path / "a.cded")
    assert [row["tag"] for row in rows_of(tmp_path, tmp_path / "a.cded", "--side", "con")] == [OTHER_CLAIM]
    out, errors = capsys.readouterr()
    assert "Wrote 1 card to" in out
    assert "audit.txt: The cite lacks" in errors


def test_cards_are_cut_from_plain_files_even_when_one_is_missing(tmp_path):
    path = resources_dir() / "example" / "research-briefing.md"
    rows = rows_of(tmp_path, path, tmp_path / "missing.txt", "--topic", "Ban phones in schools", code=1)
    assert len(rows) >= 2
    assert len({row["passage"] for row in rows}) == len(rows)
    source = " ".join(path.read_text(encoding="utf-8").split())
    assert all(row["passage"] in row["body"] and " ".join(row["body"].split()) in source for row in rows)


def test_a_debate_file_gives_its_own_cards(tmp_path):
    export_brief(worked(), tmp_path / "old.docx")
    rows = rows_of(tmp_path, tmp_path / "old.docx")
    assert [(row["kind"], row["read_aloud"]) for row in rows] == [
        ("card", "employment | rose by 12 percent"),
        ("analytic", ""),
        ("card", "the town lost 3 million"),
    ]


@pytest.mark.parametrize(
    "ending", [["-o", "notes.md"], ["-o", "brief.odt"], ["--side", "pro", "-o", "brief.md"]]
)
def test_a_wrong_call_writes_nothing(tmp_path, monkeypatch, ending):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.md").write_text(STUDY)
    with pytest.raises(SystemExit, match="2"):
        run(["export", "notes.md", *ending])
    assert [(path.name, path.read_text()) for path in tmp_path.glob("*.*")] == [("notes.md", STUDY)]


def test_an_output_that_cannot_be_written_is_one_line(tmp_path, capsys):
    write_case(worked(), tmp_path / "a.cded")
    assert run(["export", str(tmp_path / "a.cded"), "-o", str(tmp_path / "nowhere" / "a.md")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "folder does not exist" in line


@pytest.mark.parametrize(("name", "content"), [("b.md", STUDY), ("b.pdf", "%PDF-1.4 cut short")])
def test_a_folders_repeated_or_unreadable_file_is_not_written_over(tmp_path, name, content):
    (tmp_path / "a.md").write_text(STUDY)
    (tmp_path / name).write_text(content)
    with pytest.raises(SystemExit, match="2"):
        run(["export", str(tmp_path), "-o", str(tmp_path / name)])
    assert (tmp_path / name).read_text() == content
