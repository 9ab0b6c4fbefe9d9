"""The list of a brief or a speech, in which an entry can be dragged to a new place."""

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication

from cded_desktop.domain.case import Entry
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.theme import colour

_EDGE = 24


class EntryList(RowList):
    dropped = Signal(int)
    """The selected entry was let go before the entry with this position."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._grabbed_at: QPoint | None = None
        self._gap: int | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        on_entry = self.indexAt(event.position().toPoint()).isValid() and self.current
        if event.button() == Qt.MouseButton.LeftButton and on_entry and isinstance(on_entry.value, Entry):
            self._grabbed_at = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._grabbed_at is None or not event.buttons() & Qt.MouseButton.LeftButton:
            super().mouseMoveEvent(event)
        elif (
            self._gap is not None
            or (point - self._grabbed_at).manhattanLength() >= QApplication.startDragDistance()
        ):
            past_edge = min(point.y() - _EDGE, 0) + max(point.y() + _EDGE - self.viewport().height(), 0)
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + past_edge // 2)
            self._gap = sum(rect.center().y() < point.y() for rect in self._entry_rects())
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gap, self._gap, self._grabbed_at = self._gap, None, None
        if gap is None:
            super().mouseReleaseEvent(event)
        else:
            self.viewport().update()
            self.dropped.emit(gap)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._gap is not None and (rects := self._entry_rects()):
            level = rects[self._gap].top() if self._gap < len(rects) else rects[-1].bottom()
            with QPainter(self.viewport()) as painter:
                painter.fillRect(QRectF(8, level - 1, self.viewport().width() - 16, 2), colour("accent"))

    def _entry_rects(self) -> list[QRectF]:
        entries = (at for at, row in enumerate(self.rows) if isinstance(row.value, Entry))
        return [QRectF(self.visualRect(self.model().index(at, 0))) for at in entries]
