import json

from cded_desktop.cli.commands import run
from cded_desktop.domain import doubts
from tests.readers.makers import PROSE, lines_at, pdf, text_at, wrapped


def test_a_doubt_is_in_the_json_and_is_warned_of_at_export(tmp_path, capsys):
    head = text_at(72, 100, "Fees cut traffic", 13, "F2")
    cite = text_at(72, 115, "Lee 20 (Professor, https://example.org/fees, 2020)")
    body = lines_at(72, 140, wrapped(PROSE)) + text_at(72, 190, "E = mc", font="Math")
    (path := tmp_path / "a.pdf").write_bytes(pdf(head + cite + body))
    assert run(["analyze", str(path), "--json"]) == 0
    (document,) = json.loads(capsys.readouterr().out)["documents"]
    found = [(document["text"][each["start"] : each["end"]], each["reason"]) for each in document["doubts"]]
    assert found == [("E = mc", doubts.FORMULA)]
    assert run(["export", str(path), "-o", str(tmp_path / "a.docx")]) == 0
    assert doubts.FORMULA in capsys.readouterr().err
