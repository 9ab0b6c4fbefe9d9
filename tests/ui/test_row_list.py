import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Row, Words, heading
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
