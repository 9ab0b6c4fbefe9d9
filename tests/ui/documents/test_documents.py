"""Getting documents in, and what is shown of them."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QLineEdit

from cded_desktop.cases import edits
from cded_desktop.cases.review import ListedClaim
from cded_desktop.domain.findings import Stance
from cded_desktop.readers.reader import read_pasted
from tests.cases.making import FILE
from tests.ui.driving import (
    answering,
    choosing,
    click_row,
    messages,
    press,
    row_saying,
    said_in,
    settle,
    values,
    wait_until,
)

ARTICLE = "Homework harms young children.\r\n\r\nA study of 900 pupils found that homework raised stress.\r\n"


def names(window):
    return [item.document.name for item in window.workspace.case.documents]


def drop(window, *urls):
    data = QMimeData()
    data.setUrls(urls)
    both = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    event = QDropEvent(
        QPointF(5, 5), both, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    )
    window.dropEvent(event)
    settle(window)
    return event.dropAction()


def test_bad_files_get_messages_that_stay_and_the_good_one_opens(launch, tmp_path):
    (tmp_path / "empty.txt").touch()
    (tmp_path / "good.txt").write_bytes(ARTICLE.encode())
    window = launch(tmp_path / "empty.txt", tmp_path / "missing.pdf", tmp_path / "good.txt")
    assert names(window) == ["good.txt"]
    assert len(messages(window)) == 2
    assert "empty.txt" in messages(window)[0]
    assert "missing.pdf" in messages(window)[1]
    press(window, "Shift+Esc")
    assert messages(window) == []


def test_a_dropped_folder_is_copied_in_and_undoes_as_one(window, tmp_path):
    folder = tmp_path / "files"
    folder.mkdir()
    for name in ("a.txt", "b.md", "~$a.docx"):
        (folder / name).write_text(ARTICLE + name)
    assert drop(window, QUrl.fromLocalFile(folder)) == Qt.DropAction.CopyAction
    assert names(window) == ["a.txt", "b.md"]
    press(window, "Ctrl+Z")
    assert window.welcome.isVisible()


def test_a_dropped_link_is_not_fetched(window):
    drop(window, QUrl("https://example.invalid/article"))
    assert names(window) == []
    assert "Save the page" in messages(window)[0]


def test_a_file_opened_twice_is_listed_once_and_is_a_recent_file(window, tmp_path):
    (tmp_path / "r&d.txt").write_text(ARTICLE)
    with answering(window, choosing(tmp_path / "r&d.txt")):
        press(window, "Ctrl+O")
    settle(window)
    window.files.recent.aboutToShow.emit()
    recent = window.files.recent.actions()[0]
    assert recent.text() == "r&&d.txt"
    recent.trigger()
    settle(window)
    assert names(window) == ["r&d.txt"]
    assert "already in this case" in window.status.text.text()


def test_a_pasted_card_keeps_its_tag_and_underlining(window, qapp):
    data = QMimeData()
    data.setText(
        "Homework harms children\nLee 20 (Ann Lee, teacher, 2020)\nHomework raised stress in every class."
    )
    data.setHtml(
        "<h4>Homework harms children</h4><p><b>Lee 20</b> (Ann Lee, teacher, 2020)</p>"
        "<p><u>Homework raised stress</u> in every class.</p>"
    )
    qapp.clipboard().setMimeData(data)
    with answering(window, lambda dialog: dialog.accept()):
        press(window, "Ctrl+V")
    qapp.clipboard().clear()
    settle(window)
    assert window.reader.view.document().find("raised").charFormat().fontUnderline()
    assert values(window.claims.list, ListedClaim)[0].text == "Homework harms children"


def test_unknown_source_details_are_marked_until_the_user_fills_them(window):
    window.importer.add_pasted(ARTICLE, None, "<i>Notes</i>")
    settle(window)
    assert "[author unknown]" in window.reader.byline.text()

    def fill(dialog):
        dialog.fields["authors"].setText("Ann Lee; Bo Diaz")
        dialog.fields["date"].setText("2020-02-30")
        dialog.accept()
        assert dialog.complaint.isVisible()
        dialog.fields["date"].setText("2020-02")
        dialog.accept()

    with answering(window, fill):
        press(window, "Ctrl+I")
    assert window.workspace.case.documents[0].source.authors == ("Ann Lee", "Bo Diaz")
    assert "2020-02" in window.reader.byline.text()


def test_the_outline_goes_to_a_heading(example):
    example.workspace.show_document(example.workspace.case.documents[2].key)
    settle(example)
    press(example, "Ctrl+7")
    last = example.documents.outline.rows[-1]
    assert not example.reader.view.visible_span().overlaps(last.key.span)
    click_row(example.documents.outline, last)
    assert example.reader.view.visible_span().contains(last.key.span)


def test_a_locked_file_asks_until_the_password_is_right(window, samples):
    def giving(password):
        def reply(dialog):
            dialog.findChild(QLineEdit).setText(password)
            dialog.accept()

        return reply

    with answering(window, giving("wrong"), giving("openpassword")):
        window.files.open_paths([samples / "password-protected.pdf"])
    settle(window)
    assert names(window) == ["password-protected.pdf"]


def test_a_web_page_switches_to_the_whole_page_and_back(launch, samples):
    window = launch(samples / "bbc-1.html")
    article = window.reader.view.typeset.document.text
    window.documents.whole_page.trigger()
    settle(window)
    assert len(window.reader.view.typeset.document.text) > len(article)
    window.documents.whole_page.trigger()
    settle(window)
    assert [item.document.text for item in window.workspace.case.documents] == [article]


def test_a_card_with_no_tag_is_no_claim(window):
    cite = "{} 20 (Professor of Economics at Exley University, “Levies,” 2020, https://example.org/levy)"
    body = "A survey of 40 farms found that the levy raised the price of grain. Dearer bread hurts the poor."
    file = read_pasted("\n\n".join((cite.format("Lee"), body, cite.format("Okoro"), body)))
    assert [card.tag.of(file.text) for card in file.cards] == ["", ""]
    window.workspace.apply(edits.add_documents([file]))
    settle(window)
    assert all(claim.text for claim in window.workspace.case.findings.detected)


def test_a_debate_file_s_tags_are_claims_tied_to_their_cards(window, samples):
    window.files.open_paths([samples / "verbatim-small.docx"])
    wait_until(lambda: window.reader.view)
    assert len(values(window.claims.list, ListedClaim)) == 30
    wait_until(lambda: any(claim.evidence for claim in window.workspace.claims[3:]))
    window.status.cancel.trigger()
    document = window.reader.view.typeset.document
    card = next(card for card in document.cards if card.cite)
    window.claims.open_all.trigger()
    click_row(window.claims.list, row_saying(window.claims.list, "cessation of use"))
    assert card.body.contains(window.workspace.passage.place.span)
    assert "Matanich 96" in window.evidence.list.current.spoken


def test_an_open_file_opened_as_the_opponent_s_becomes_theirs_and_is_counted_apart(example):
    item = example.workspace.case.documents[0]
    example.files.open_paths([Path(item.document.path)], theirs=True)
    settle(example)
    assert example.workspace.case.theirs == {item.key}
    example.claims.open_all.trigger()
    sided = [claim.stance for claim in values(example.claims.list, ListedClaim)]
    assert f": {sided.count(Stance.PRO)} for," in example.status.summary()


def test_with_only_an_opponent_s_file_the_sidebar_and_the_status_bar_agree(window):
    window.workspace.apply(edits.add_documents([FILE], theirs=True))
    settle(window)
    assert window.status.summary() == "3 claims in 1 document: 3 the opponent’s"
    assert said_in(window.claims.list).startswith("Only the opponent’s claims were found.")


def test_a_selected_tag_gets_its_evidence_out_of_turn_and_the_same_as_in_turn(window):
    cards = "".join(
        f"<h4>Homework harms children in class {number}</h4><p><b>Lee 20</b> (Ann Lee, teacher, 2020)</p>"
        f"<p>A study found that <u>homework raised stress</u> in class {number}.</p>"
        for number in range(40)
    )
    workspace, seen = window.workspace, []
    workspace.changed.connect(lambda: seen.append([bool(claim.evidence) for claim in workspace.claims]))
    window.importer.add_pasted("Homework", cards, "Cards")
    wait_until(lambda: workspace.claims)
    workspace.select_claim(workspace.claims[39].id)
    wait_until(lambda: workspace.claim.evidence)
    early = workspace.claim
    settle(window)
    assert any(done[39:40] == [True] and not done[38] for done in seen)
    assert workspace.claim == early
