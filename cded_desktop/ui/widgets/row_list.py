"""A list of `Row`s that keeps its selection and its scroll position as the rows change."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import (
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
    SignalInstance,
)
from PySide6.QtGui import QContextMenuEvent, QCursor, QKeyEvent, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListView, QMenu, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cded_desktop.ui.widgets.controls import is_enter, tooltip
from cded_desktop.ui.widgets.row_heights import RowHeights
from cded_desktop.ui.widgets.rows import Row, Shape, paint_row

Index = QModelIndex | QPersistentModelIndex


class RowList(QListView):
    chosen = Signal(object)
    """The user moved to a row or clicked it again. `set_rows` and `select` never send this."""
    pressed_row = Signal(object)
    """A row was clicked, or Enter was pressed on it."""
    entered_row = Signal(object)
    """A row was double-clicked, or Enter was pressed on it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self.heights = RowHeights()
        self.menu = QMenu(self)
        self.has_menu: Callable[[Row], bool] = lambda row: row.value is not None
        self._quiet = self._laying_out = False
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(name)
        self.setProperty("look", "rows")
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(20)
        self.selectionModel().selectionChanged.connect(self._selection_moved)
        self.clicked.connect(lambda index: self._tell(self.pressed_row, index))
        self.doubleClicked.connect(lambda index: self._tell(self.entered_row, index))

    @property
    def current(self) -> Row | None:
        selected = self.selectionModel().selectedIndexes()
        return self.rows[selected[0].row()] if selected else None

    def set_rows(self, rows: Sequence[Row]) -> None:
        if list(rows) == list(self.rows):
            self.rows = rows
            return
        selected = self.current
        with self._holding_place():
            self.rows = rows
            self.heights.set_rows(rows)
            self._model.setStringList([""] * len(rows))
        if selected:
            self.select(selected.key, reveal=False)

    def rows_in_view(self) -> Sequence[Row]:
        first = max(self.indexAt(QPoint(1, 1)).row(), 0)
        return self.rows[first : self.heights.last_within(first, self.viewport().height()) + 1]

    def would_move_under_pointer(self, rows: Sequence[Row]) -> bool:
        pointed = self.indexAt(self.viewport().mapFromGlobal(QCursor.pos()))
        if not (self.underMouse() and pointed.isValid()):
            return False
        reach = pointed.row() + 1
        return [row.key for row in rows[:reach]] != [row.key for row in self.rows[:reach]]

    def index_of(self, key: Hashable) -> QModelIndex:
        return self._model.index(next((at for at, row in enumerate(self.rows) if row.key == key), -1))

    def select(self, key: Hashable, *, reveal: bool = True) -> None:
        self._quiet = True
        self.setAutoScroll(reveal)
        self.selectionModel().setCurrentIndex(
            self.index_of(key), QItemSelectionModel.SelectionFlag.ClearAndSelect
        )
        self.setAutoScroll(True)
        self._quiet = False

    def neighbour(self) -> Row | None:
        """The row like the current one that should take its place if it goes."""
        if (current := self.current) is None:
            return None
        at = self.index_of(current.key).row()
        others = (*self.rows[at + 1 :], *reversed(self.rows[:at]))
        return next((row for row in others if type(row.value) is type(current.value)), None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.currentIndex().isValid() and not self.current:
            # Qt puts the focus on the first row without selecting it, and Down would pass it by.
            self.setCurrentIndex(self.currentIndex())
        elif not is_enter(event):
            super().keyPressEvent(event)
        elif self.currentIndex().isValid():
            pressed = self.rows[self.currentIndex().row()]
            self.setCurrentIndex(self.currentIndex())
            self.pressed_row.emit(pressed)
            self.entered_row.emit(pressed)

    def scrollTo(self, index: Index, hint: QListView.ScrollHint = QListView.ScrollHint.EnsureVisible) -> None:
        self._measure(index.row(), index.row())
        super().scrollTo(index, hint)
        # The rows that came into view have now been measured, which may have pushed this one out.
        super().scrollTo(index, hint)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        bar = self.verticalScrollBar()
        reached_end = dy < 0 and bar.value() == bar.maximum() and not self._laying_out
        self._measure_in_view()
        if reached_end:
            bar.setValue(bar.maximum())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._measure_in_view()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._measure_in_view()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.current and self.has_menu(self.current) and not self.menu.isEmpty():
            self.menu.popup(event.globalPos())

    @contextmanager
    def _holding_place(self) -> Iterator[None]:
        """Lays the rows out again afterwards, with the top one where it was."""
        bar, anchor = self.verticalScrollBar(), self.indexAt(QPoint(1, 1))
        scrolled = anchor.isValid() and bar.value() > 0
        key, top = (self.rows[anchor.row()].key, self.visualRect(anchor).top()) if scrolled else (None, 0)
        rows, was_laying_out, self._laying_out = self.rows, self._laying_out, True
        try:
            yield
            if self.rows is not rows or not scrolled:
                anchor = self.index_of(key)
            if self.isVisible():
                self.heights.measure(anchor.row(), anchor.row(), self.viewport().width())
            self.doItemsLayout()
            bar.setValue(bar.value() + self.visualRect(anchor).top() - top if anchor.isValid() else 0)
        finally:
            self._laying_out = was_laying_out
        self._measure_in_view()

    def _measure_in_view(self) -> None:
        if self.isVisible() and not self._laying_out:
            first = max(self.indexAt(QPoint(1, 1)).row(), 0)
            self._measure(first, self.heights.last_within(first, self.viewport().height()))

    def _measure(self, first: int, last: int) -> None:
        if not self.heights.are_exact(first, last, width := self.viewport().width()):
            with self._holding_place():
                self.heights.measure(first, last, width)

    def _tell(self, signal: SignalInstance, index: QModelIndex) -> None:
        if 0 <= index.row() < len(self.rows) and self.rows[index.row()].shape is not Shape.REMARK:
            signal.emit(self.rows[index.row()])

    def _selection_moved(self) -> None:
        if not self._quiet and (current := self.current):
            self.chosen.emit(current)


class _Model(QStringListModel):
    """A model of blank strings, so that Qt can count the rows, as it often does, without the GIL."""

    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or self._view.rows[index.row()].shape is Shape.REMARK:
            return Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self._view.rows[index.row()].spoken
        return tooltip(self._view.rows[index.row()].tip) if role == Qt.ItemDataRole.ToolTipRole else None


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.heights.size(index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, state = self._view.rows[index.row()], option.state
        fill = ""
        if state & QStyle.StateFlag.State_Selected:
            fill = "selected"
        elif state & QStyle.StateFlag.State_MouseOver and row.shape is not Shape.REMARK:
            fill = "hover"
        painter.save()
        paint_row(
            painter, row, QRectF(option.rect), fill, focused=bool(state & QStyle.StateFlag.State_HasFocus)
        )
        painter.restore()
