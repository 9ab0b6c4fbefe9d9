import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QToolTip

from cded_desktop.cases import edits
from cded_desktop.domain import doubts
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import Place
from cded_desktop.readers.reader import read_document, read_pasted
from cded_desktop.ui.documents.original_viewer import OriginalDialog, see_original
from tests.readers.makers import MORE_PROSE, PROSE, lines_at, pdf, text_at, wrapped
from tests.ui.driving import answering, press, settle, wait_until

LINES = wrapped(f"{PROSE} {MORE_PROSE}")


@pytest.fixture
def window(window):
    """Checking a quotation must work in a round, where no model runs."""
    window.workspace.set_round_mode(True)
    return window


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "a.pdf"
    path.write_bytes(pdf("", lines_at(72, 700, LINES[:2]), lines_at(72, 100, LINES[2:])))
    return path


def opened(window, document, words, start=0):
    start = document.text.index(words, start)
    window.workspace.apply(edits.add_documents([document]))
    see_original(window.workspace, window, Place(document.key, Span(start, start + len(words))))
    settle(window)
    return window.findChild(OriginalDialog)


def outlines(dialog, height=792):
    """In points: the left and right of each, and its middle from the top."""
    scale = height / dialog.page.height()
    return [(b.left() * scale, b.right() * scale, b.center().y() * scale) for b in dialog.page.outlines]


def test_a_passage_is_outlined_on_each_of_its_pages(window, path):
    tail, head = LINES[1].split()[-1], " ".join(LINES[2].split()[:3])
    dialog = opened(window, read_document(path), f"{tail} {head}")
    end = 72 + 6 * len(LINES[1])
    assert outlines(dialog) == [pytest.approx((end - 6 * len(tail), end, 709), abs=3)]
    assert dialog.status.text().startswith("Page 2 of the file")
    assert not dialog.page.visibleRegion().intersected(dialog.page.outlines[0].toRect()).isEmpty()
    dialog.onward.trigger()
    settle(window)
    assert outlines(dialog) == [pytest.approx((72, 72 + 6 * len(head), 97), abs=3)]


def test_a_repeated_passage_is_told_by_what_is_around_it_even_on_a_turned_page(window, path):
    lines = text_at(72, 300, "Lee says that fees work.") + text_at(72, 400, "Diaz denies that fees work.")
    path.write_bytes(pdf(f"q 0 1 -1 0 612 0 cm 1 0 0 1 0 -180 cm {lines} Q", page_extras="/Rotate 90"))
    dialog = opened(window, read_document(path), "fees work", 25)
    assert outlines(dialog, 612) == [pytest.approx((174, 234, 397), abs=3)]


def test_a_file_that_has_changed_or_moved_says_so(window, path):
    document = read_document(path)
    for change, message in [
        (
            lambda: path.write_bytes(pdf(lines_at(72, 99, [LINES[0][:-12] + " not"]))),
            "Only the outlined words",
        ),
        (lambda: path.write_bytes(pdf(text_at(72, 99, "Other words."))), "not found in the file"),
        (path.unlink, "moved or renamed"),
    ]:
        change()
        dialog = opened(window, document, LINES[0])
        assert message in dialog.status.text()
        dialog.reject()
        dialog.setParent(None)


def test_a_locked_file_asks_for_its_password(window, samples):
    document = read_document(samples / "password-protected.pdf", password="openpassword")
    dialog = opened(window, document, document.text[:40])
    assert "password" in dialog.status.text()

    def give(box):
        box.findChild(QLineEdit).setText("openpassword")
        box.accept()

    with answering(dialog, give):
        dialog.unlock.click()
    settle(window)
    assert dialog.page.outlines


def test_pasted_text_has_no_page(window):
    assert opened(window, read_pasted(PROSE), PROSE) is None
    assert "Only a PDF" in window.status.text.text()


def test_one_key_shows_selected_words_and_then_the_card_cut_from_them(window, path):
    window.files.open_paths([path])
    settle(window)
    window.reader.view.reveal(Span(4, 11), select=True)
    press(window, "Ctrl+3")
    for keys, quoted in [(["F4"], "“council”"), (["Ctrl+K", "Ctrl+6", "F4"], f"“{LINES[0]}")]:
        press(window, *keys)
        settle(window)
        dialog = QApplication.activeModalWidget()
        assert dialog.quotation.text().startswith(quoted)
        assert dialog.page.outlines
        dialog.reject()
        window.activateWindow()
        wait_until(window.isActiveWindow)


def test_a_doubt_is_marked_in_the_reader_and_gives_its_reason(window, path):
    path.write_bytes(pdf(text_at(72, 100, "E = mc", font="Math") + lines_at(72, 200, LINES)))
    window.files.open_paths([path])
    settle(window)
    assert "1 place marked CHECK" in window.reader.warnings.text()
    view = window.reader.view
    point = next(view.typeset.lines(Span(0, 6))).center().toPoint()
    QApplication.sendEvent(view.viewport(), QHelpEvent(QEvent.Type.ToolTip, point, point))
    assert doubts.FORMULA in QToolTip.text()
    QToolTip.hideText()


def test_what_a_cite_lacks_is_shown_and_one_edit_beside_the_byline_settles_it(window):
    window.importer.add_pasted(f"The Price of Parking\n\nBy Exley University\n\n{PROSE}", None, "a")
    settle(window)
    assert window.reader.cite_gaps.text() == "The cite lacks: date, publication."

    def fill(dialog):
        assert "By Exley University" in dialog.byline.toPlainText()
        assert dialog.focusWidget() is dialog.fields["date"]
        dialog.fields["date"].setText("2020")
        dialog.fields["publication"].setText("Exley Review")
        dialog.accept()

    with answering(window, fill):
        window.reader.complete_cite.click()
    assert not window.reader.cite_gaps.isVisible()
