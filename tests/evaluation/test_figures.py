import json
import re
from pathlib import Path

from cded_desktop.evaluation.figures import report
from cded_desktop.evaluation.tables import Table, table

DOCS = Path(__file__).resolve().parents[2] / "docs"


def test_a_command_replaces_its_own_figures_and_keeps_the_rest(tmp_path, capsys):
    path = tmp_path / "figures.json"
    for command, value in (("cards", 0.1), ("sides", 0.2), ("cards", 0.3)):
        report(command, [table("Toy", ["", "share"], [["[a], b", value]])], path)
    stored = json.loads(path.read_bytes())
    assert {command: each["tables"][0]["rows"] for command, each in stored.items()} == {
        "cards": [["[a], b", ".30"]],
        "sides": [["[a], b", ".20"]],
    }
    assert "| [a], b | .30 |" in capsys.readouterr().out


def test_each_measured_table_stands_once_in_the_docs():
    pages = "\n".join(page.read_text(encoding="utf-8") for page in DOCS.rglob("*.md"))
    stored = json.loads((DOCS / "technical/figures.json").read_bytes())
    tables = [Table(**each) for command in stored.values() for each in command["tables"]]
    assert sorted(re.findall(r"^\*\*(.*)\*\*\n\n\|", pages, re.M)) == sorted(each.title for each in tables)
    assert [each.title for each in tables if str(each) not in pages] == []
