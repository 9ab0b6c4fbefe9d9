import pytest
from PySide6.QtGui import QGuiApplication

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.exports.exporter import FORMATS
from cded_desktop.domain.findings import Stance
from cded_desktop.readers.reader import read_document
from tests.cases.making import CLAIM, COST, OTHER_CLAIM, REPORT, STORY, STUDY, card_of
from tests.ui.driving import (
    answering,
    choosing,
    click_row,
    messages,
    press,
    row_saying,
    said_in,
    settle,
)


def exporting(ending, side="Both sides"):
    def reply(dialog):
        dialog.format.setCurrentIndex(dialog.format.findData(ending))
        dialog.sides.setCurrentText(side)
        dialog.accept()

    return reply


def export(window, path, side="Both sides"):
    with answering(window, exporting(path.suffix, side), choosing(path)):
        window.brief.export.trigger()
    settle(window)


@pytest.fixture
def clipboard():
    yield QGuiApplication.clipboard()
    QGuiApplication.clipboard().clear()


def test_one_key_copies_a_heading_with_its_cards_and_their_styles(briefed, clipboard):
    click_row(briefed.brief.list, row_saying(briefed.brief.list, "Jobs. Block"))
    press(briefed, "Ctrl+3", "Ctrl+Shift+C")
    html, text = clipboard.mimeData().html(), clipboard.text()
    assert f"{CLAIM}</h4>" in html
    assert "text-decoration:underline" in html
    assert STUDY in text
    assert COST not in text


@pytest.mark.parametrize("ending", FORMATS)
def test_one_side_exports_in_each_format(briefed, tmp_path, ending):
    path = tmp_path / f"brief{ending}"
    export(briefed, path, "Against the motion")
    text = read_document(path).text if ending in (".docx", ".pdf") else path.read_text(encoding="utf-8")
    assert OTHER_CLAIM in text
    assert CLAIM not in text


def test_warnings_come_first_and_lead_to_their_card(briefed):
    straw = card_of(REPORT, STORY, "Buses are late", disputed_by_author=True)
    briefed.workspace.apply(brief_edits.add_entries([straw]))
    seen = []

    def follow_the_warning(dialog):
        seen.append(said_in(dialog.warnings))
        click_row(dialog.warnings, row_saying(dialog.warnings, "straw argument"))

    with answering(briefed, follow_the_warning):
        briefed.brief.export.trigger()
    assert "audit.txt: The cite lacks" in seen[0]
    assert briefed.brief.editor.isVisible()
    assert briefed.brief.editor.entry == straw


def test_an_empty_side_is_refused(briefed):
    briefed.workspace.apply(brief_edits.set_entry_side(briefed.workspace.case.brief[4].id, Stance.PRO))
    complaints = []

    def reply(dialog):
        exporting(".md", "Against the motion")(dialog)
        complaints.append((dialog.isVisible(), dialog.complaint.text()))

    with answering(briefed, reply):
        briefed.brief.export.trigger()
    assert complaints == [(True, "The brief has nothing on that side yet.")]


def test_a_file_that_cannot_be_written_is_reported(briefed, tmp_path, monkeypatch):
    path = tmp_path / "gone" / "brief.md"
    monkeypatch.setattr("cded_desktop.ui.brief.export_actions.choose_file_to_save", lambda *_: path)
    with answering(briefed, exporting(".md")):
        briefed.brief.export.trigger()
    settle(briefed)
    assert messages(briefed) == [f"{path} was not written, because the folder does not exist."]
