import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QPdfWriter, QTextCursor, QTextDocument
from PySide6.QtTest import QTest

from cded_desktop.domain.document import Document, Mark, Paragraph, Span, Style
from cded_desktop.ui.reading_pane.find_bar import occurrences
from cded_desktop.ui.reading_pane.marks import Marking
from cded_desktop.ui.reading_pane.printout import print_document
from cded_desktop.ui.reading_pane.text_layout import Typeset
from cded_desktop.ui.reading_pane.view import TextView
from cded_desktop.ui.widgets.theme import LIGHT
from tests.ui.driving import press, settle, type_text, wait_until


def document_of(*paragraphs, marks=()):
    text = "\n\n".join(paragraphs)
    starts = [sum(len(earlier) + 2 for earlier in paragraphs[:at]) for at in range(len(paragraphs))]
    spans = (Span(start, start + len(words)) for start, words in zip(starts, paragraphs, strict=True))
    return Document("made.txt", text, tuple(map(Paragraph, spans)), marks=marks)


def span_of(document, words):
    start = document.text.index(words)
    return Span(start, start + len(words))


def cursor_over(typeset, span):
    cursor = QTextCursor(typeset.target)
    cursor.setPosition(typeset.position(span.start))
    cursor.setPosition(typeset.position(span.end), QTextCursor.MoveMode.KeepAnchor)
    return cursor


def set_whole(document):
    typeset = Typeset(document, QTextDocument(), LIGHT)
    typeset.set_more(float("inf"))
    return typeset


@pytest.fixture
def show(qtbot):
    def shown(document):
        view = TextView(document, 12)
        qtbot.addWidget(view)
        view.resize(700, 400)
        view.show()
        return view

    return shown


@given(st.lists(st.text("ab é😀𝒜\u00a0\t", min_size=1, max_size=12), min_size=1, max_size=4))
def test_every_letter_is_where_its_offset_says(qapp, paragraphs):
    document = document_of(*paragraphs)
    typeset = set_whole(document)
    for paragraph in document.paragraphs:
        for offset in range(paragraph.span.start, paragraph.span.end):
            assert cursor_over(typeset, Span(offset, offset + 1)).selectedText() == document.text[offset]
            assert typeset.offset(typeset.position(offset)) == offset


def test_letters_that_qt_treats_as_structure_shift_nothing(qapp):
    document = document_of("a\ufdd0b\u2029c\rd", "last")
    assert cursor_over(set_whole(document), span_of(document, "last")).selectedText() == "last"


def test_a_tint_after_emoji_covers_its_own_words(show):
    document = document_of("😀😀😀😀😀😀 before iiiiWWWWiiii after")
    view = show(document)
    wait_until(lambda: view.typeset.complete)
    plain = view.viewport().grab().toImage()
    view.set_markings([Marking(span_of(document, "WWWW"), "study", strong=True)])
    marked = view.viewport().grab().toImage()

    found = view.document().find("WWWW")
    right = view.cursorRect(found).left()
    found.setPosition(found.selectionStart())
    left, level = view.cursorRect(found).left(), view.cursorRect(found).center().y()
    margin = int(view.document().rootFrame().frameFormat().leftMargin())
    tinted = [x for x in range(margin, plain.width()) if plain.pixel(x, level) != marked.pixel(x, level)]
    assert tinted[0] == pytest.approx(left, abs=4)
    assert tinted[-1] == pytest.approx(right, abs=4)


def test_the_selected_passage_keeps_its_own_tint_inside_another(show):
    document = document_of("before the chosen words and after them")
    view = show(document)
    wait_until(lambda: view.typeset.complete)
    chosen = Marking(span_of(document, "the chosen words"), "study", strong=True)
    around = Marking(Span(0, len(document.text)), "expert")

    def picture_of(words, *markings):
        view.set_markings(markings)
        line = next(view.typeset.lines(span_of(document, words)))
        return view.viewport().grab(line.toRect()).toImage()

    assert picture_of("chosen", chosen, around) == picture_of("chosen", chosen)
    assert picture_of("after", chosen, around) != picture_of("after", chosen)


def test_a_file_s_own_marks_are_kept_across_paragraphs(qapp):
    bare = document_of("😀 one two", "three four")
    marks = (
        Mark(span_of(bare, "two\n\nthree"), Style.UNDERLINE),
        Mark(span_of(bare, "two"), Style.HIGHLIGHT),
    )
    typeset = set_whole(document_of("😀 one two", "three four", marks=marks))
    looks = {
        word: cursor_over(typeset, span_of(bare, word)).charFormat()
        for word in ("one", "two", "three", "four")
    }
    assert [word for word, look in looks.items() if look.fontUnderline()] == ["two", "three"]
    assert [word for word, look in looks.items() if look.background().isOpaque()] == ["two"]


def test_copying_gives_the_source_s_own_characters(show, qapp):
    document = document_of("10\u00a0000 <b>pupils</b> 😀", "second")
    view = show(document)
    wait_until(lambda: view.typeset.complete)
    view.selectAll()
    view.copy()
    assert qapp.clipboard().text() == document.text
    qapp.clipboard().clear()


def test_a_place_far_down_is_shown_once_the_text_reaches_it(show):
    document = document_of(*(f"Paragraph {number} " + "of words " * 40 for number in range(600)))
    view, far = show(document), span_of(document, "Paragraph 590")
    view.reveal(far)
    assert not view.typeset.complete
    wait_until(lambda: view.typeset.complete)
    assert view.visible_span().contains(far)

    view.resize(520, 400)
    view.set_points(16)
    assert abs(view.visible_span().start - far.start) < 1000


def test_a_click_tells_the_offset_under_it(show, qtbot):
    document = document_of("😀😀 alpha beta")
    view = show(document)
    wait_until(lambda: view.typeset.complete)
    box = next(view.typeset.lines(span_of(document, "beta")))
    with qtbot.waitSignal(view.pointed_at) as told:
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=box.center().toPoint())
    assert told.args == [document.text.index("beta") + 2]


def test_find_ignores_case_and_the_shape_of_quotes():
    text = "Don’t stop. don't  STOP (now)."
    assert [span.of(text) for span in occurrences("don't stop", text)] == ["Don’t stop", "don't  STOP"]
    assert [span.of(text) for span in occurrences("(", text)] == ["("]
    assert occurrences(" ", text) == []


def test_find_goes_round_the_matches(example):
    press(example, "Ctrl+F")
    type_text(example, "pupils")
    total = example.reader.view.typeset.document.text.lower().count("pupils")
    assert example.reader.find_bar.count.text() == f"1 of {total}"
    press(example, "Return", "Shift+Return", "Shift+Return")
    assert example.reader.find_bar.count.text() == f"{total} of {total}"
    assert example.workspace.case.text_at(example.workspace.selection).lower() == "pupils"
    press(example, "Esc")
    assert example.focusWidget() is example.reader.view


def test_find_leaves_no_part_of_a_missing_word_selected(example):
    press(example, "Ctrl+F")
    type_text(example, "pupilz")
    assert example.reader.find_bar.count.text() == "Not found"
    assert example.workspace.selection is None


def test_zoom_and_theme_keep_the_text(example):
    press(example, "Ctrl+=", "Ctrl+=")
    assert example.reader.view.document().defaultFont().pointSize() == 14
    themes = {entry.text(): entry for entry in example.actions()}
    themes["&Dark"].trigger()
    wait_until(lambda: example.reader.view.typeset.inks is not LIGHT)
    settle(example)
    assert example.reader.view.markings
    assert example.grab().toImage().pixelColor(example.rect().center().x(), 2).lightness() < 80


def test_a_document_prints_with_its_labels_on_the_right_page(qapp, tmp_path):
    document = document_of(*(f"Paragraph {number} " + "of words " * 40 for number in range(30)))
    marking = Marking(span_of(document, "Paragraph 29"), "expert", ("EXPERT",))
    assert print_document(QPdfWriter(str(tmp_path / "out.pdf")), document, [marking], "Lee 20")
    with pypdfium2.PdfDocument(tmp_path / "out.pdf") as printed:
        pages = [" ".join(page.get_textpage().get_text_bounded().split()) for page in printed]
    assert len(pages) > 1
    assert ["EXPERT" in page for page in pages] == ["Paragraph 29" in page for page in pages]
    assert "EXPERT" in pages[-1]
    assert all("Lee 20" in page for page in pages)
