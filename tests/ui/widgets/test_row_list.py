import weakref

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Row, Words, _height, heading, row_height
from tests.ui.driving import wait_until


def numbered(numbers):
    return [Row(number, (Words(f"Row {number} " + "with words to wrap " * 6),)) for number in numbers]


@pytest.fixture
def rows(qtbot):
    made = RowList("Rows")
    qtbot.addWidget(made)
    made.resize(200, 300)
    made.show()
    return made


def test_new_rows_above_move_neither_the_selection_nor_the_view(rows):
    rows.set_rows(numbered(range(10, 40)))
    rows.select(30)
    wait_until(lambda: True)
    place, heard = rows.visualRect(rows.index_of(30)), []
    rows.chosen.connect(heard.append)
    rows.set_rows(numbered(range(40)))
    assert rows.current.key == 30
    assert rows.visualRect(rows.index_of(30)) == place
    assert heard == []


def test_rows_are_measured_again_when_the_list_widens(rows):
    rows.set_rows(numbered(range(3)))
    narrow = rows.visualRect(rows.index_of(0)).height()
    rows.resize(600, 300)
    wait_until(lambda: rows.visualRect(rows.index_of(0)).height() < narrow, 10)


def test_the_first_down_selects_the_first_row_past_a_heading(rows, qtbot):
    rows.set_rows([heading("Top"), *numbered(range(3))])
    with qtbot.waitActive(rows):
        rows.activateWindow()
    rows.clearFocus()
    rows.setFocus(Qt.FocusReason.TabFocusReason)
    QTest.keyClick(rows, Qt.Key.Key_Down)
    assert rows.current.key == 0


def uneven(count):
    return [
        Row(number, (Words(f"Row {number} " + "words to wrap " * (number * 7 % 11)),))
        for number in range(count)
    ]


def assert_those_in_view_fit(rows):
    view = rows.viewport().rect()
    boxes = {row: rows.visualRect(rows.model().index(at)) for at, row in enumerate(rows.rows)}
    heights = {row: box.height() for row, box in boxes.items() if box.intersects(view)}
    assert len(heights) > 1
    assert heights == {row: row_height(row, view.width()) for row in heights}


def test_a_long_list_measures_only_the_rows_near_view(rows):
    _height.cache_clear()
    rows.set_rows(uneven(3000))
    wait_until(lambda: True)
    assert _height.cache_info().misses < 100
    assert_those_in_view_fit(rows)


def test_rows_fit_wherever_the_user_goes_in_a_long_list(rows):
    rows.set_rows(uneven(3000))
    bar = rows.verticalScrollBar()
    bar.setValue(bar.maximum() // 2)
    assert_those_in_view_fit(rows)
    rows.resize(330, 500)
    wait_until(lambda: rows.viewport().width() > 300, 10)
    assert_those_in_view_fit(rows)
    for key in (2999, 700, 0):
        rows.select(key)
        assert rows.viewport().rect().contains(rows.visualRect(rows.index_of(key)))
        assert_those_in_view_fit(rows)


def test_scrolling_up_into_unmeasured_rows_moves_the_view_by_just_that_much(rows):
    rows.set_rows(uneven(3000))
    rows.select(2000)
    for _ in range(100):
        watched = rows.indexAt(rows.viewport().rect().center())
        top = rows.visualRect(watched).top()
        rows.verticalScrollBar().setValue(rows.verticalScrollBar().value() - 60)
        assert rows.visualRect(watched).top() == top + 60


def test_rows_set_while_the_list_is_hidden_fit_once_it_is_shown(rows):
    rows.hide()
    rows.set_rows(uneven(300))
    rows.select(200)
    rows.show()
    assert rows.visualRect(rows.index_of(200)).intersects(rows.viewport().rect())
    assert_those_in_view_fit(rows)


def test_a_tall_list_of_short_rows_reaches_the_row_or_the_end_asked_for(rows):
    rows.resize(280, 1000)
    wait_until(lambda: rows.viewport().height() > 900, 10)
    rows.set_rows([Row(n, (Words("word " * (1 if n < 100 else 12)),)) for n in range(600)])
    rows.select(300)
    assert rows.viewport().rect().contains(rows.visualRect(rows.index_of(300)))
    bar = rows.verticalScrollBar()
    bar.setValue(bar.maximum())
    assert rows.viewport().rect().contains(rows.visualRect(rows.index_of(599)))


def test_dragging_down_a_long_list_never_goes_back_even_among_equal_keys(rows):
    rows.set_rows([Row(n % 5, (Words("word " * (1 + n // 40 % 2 * 30)),)) for n in range(2000)])
    bar, tops = rows.verticalScrollBar(), []
    for step in range(101):
        bar.setValue(bar.maximum() * step // 100)
        tops.append(rows.indexAt(rows.viewport().rect().topLeft()).row())
    assert tops == sorted(tops)
    assert tops[-1] > 1980


def test_measuring_a_row_does_not_keep_its_value_alive(qapp):
    value = {"a whole document"}
    watched = weakref.ref(value)
    assert row_height(Row("key", (Words("A document's title"),), value=value), 200) > 0
    del value
    assert watched() is None
