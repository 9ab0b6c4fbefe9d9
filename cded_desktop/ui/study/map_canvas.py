"""The map on screen: it fits the window's width, and every box can be reached with the arrow keys."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QToolTip

from cded_desktop.domain.case import Case
from cded_desktop.ui.study.map_picture import Box, Drawing, draw, paint
from cded_desktop.ui.study.map_tree import Node
from cded_desktop.ui.widgets.controls import tooltip

_NARROWEST = 860
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class MapCanvas(QAbstractScrollArea):
    pressed = Signal(object)
    """Carries the `Node` that was clicked, or on which Enter was pressed."""

    def __init__(self) -> None:
        super().__init__()
        self.drawing = Drawing(0)
        self.current: Box | None = None
        self._hovered: Box | None = None
        self._shown: tuple[Case, Sequence[Node]] = (Case(), ())
        self.setAccessibleName("Argument map")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setMinimumWidth(_NARROWEST)
        self.verticalScrollBar().setSingleStep(30)
        self.viewport().setMouseTracking(True)

    @property
    def node_boxes(self) -> list[Box]:
        return [box for box in self.drawing.boxes if box.node]

    def show_nodes(self, case: Case, nodes: Sequence[Node]) -> None:
        self._shown = (case, nodes)
        self.drawing = draw(case, nodes, max(self.viewport().width(), _NARROWEST - 20))
        key = self.current.row.key if self.current else None
        self.current = next((box for box in self.node_boxes if box.row.key == key), None)
        self._fit_scroll_bar()

    def paintEvent(self, event: QPaintEvent) -> None:
        scrolled = self.verticalScrollBar().value()
        with QPainter(self.viewport()) as painter:
            painter.translate(0, -scrolled)
            paint(
                painter,
                self.drawing,
                QRectF(event.rect()).translated(0, scrolled),
                self.current,
                self._hovered,
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.viewport().width() != self.drawing.width:
            self.show_nodes(*self._shown)
        self._fit_scroll_bar()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            box = self._box_at(event.pos())
            QToolTip.showText(event.globalPos(), tooltip(box.row.tip) if box else "", self)
            return True
        return super().viewportEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (box := self._box_at(event.position().toPoint())) is not self._hovered:
            self._hovered = box
            self.viewport().setCursor(
                Qt.CursorShape.PointingHandCursor if box else Qt.CursorShape.ArrowCursor
            )
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (box := self._box_at(event.position().toPoint())):
            self.current = box
            self.pressed.emit(box.node)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _ARROWS:
            self._move_to(self._towards(*_ARROWS[key]))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.current:
            self.pressed.emit(self.current.node)
        else:
            super().keyPressEvent(event)

    def _fit_scroll_bar(self) -> None:
        self.verticalScrollBar().setRange(0, self.drawing.height - self.viewport().height())
        self.verticalScrollBar().setPageStep(self.viewport().height())
        self.viewport().update()

    def _box_at(self, point: QPoint) -> Box | None:
        at = QPointF(point.x(), point.y() + self.verticalScrollBar().value())
        return next((box for box in self.node_boxes if box.rect.contains(at)), None)

    def _towards(self, across: int, down: int) -> Box | None:
        """The box that an arrow key leads to: in the same column, or the nearest in the next one."""
        scrolled = self.verticalScrollBar().value()
        in_view = [box for box in self.node_boxes if scrolled < box.rect.bottom()]
        in_view = [box for box in in_view if box.rect.top() < scrolled + self.viewport().height()]
        if self.current is None or self.current not in in_view:
            return min(in_view, key=lambda box: box.rect.top(), default=None)
        here = self.current.rect.topLeft()
        steps = [(box.rect.topLeft() - here, box) for box in self.node_boxes]
        ahead = [
            ((abs(step.x()), abs(step.y())), box)
            for step, box in steps
            if step.x() * across > 0 or (step.x() == 0 and step.y() * down > 0)
        ]
        return min(ahead, key=lambda pair: pair[0])[1] if ahead else None

    def _move_to(self, box: Box | None) -> None:
        if box:
            self.current, bar = box, self.verticalScrollBar()
            room = self.viewport().height()
            bar.setValue(int(min(max(bar.value(), box.rect.bottom() + 40 - room), box.rect.top() - room / 4)))
            self.viewport().update()
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, box.row.spoken))
