"""One document's text at a comfortable width, with marks beside the scroll bar."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QTextEdit, QToolTip

from cded_desktop.domain.document import Document, Span
from cded_desktop.ui.reading_pane.marks import LABEL_MARGIN, PAGE_MARGIN, Marking, paint_markings
from cded_desktop.ui.reading_pane.strip import STRIP_WIDTH, MarkStrip
from cded_desktop.ui.reading_pane.text_layout import Typeset
from cded_desktop.ui.widgets.controls import is_enter, tooltip
from cded_desktop.ui.widgets.theme import colours, quotation_font

_SLICE_SECONDS = 0.01
_COLUMN_IN_POINTS = 50


class TextView(QTextEdit):
    pointed_at = Signal(int)
    """An offset that was clicked, or that held the caret when Enter was pressed."""
    zoomed = Signal(int)

    def __init__(self, document: Document, points: int) -> None:
        super().__init__()
        self.markings: list[Marking] = []
        self._wanted: tuple[Span, bool] | None = None
        self.setReadOnly(True)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.setTabChangesFocus(True)
        flag = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flag.TextSelectableByMouse | flag.TextSelectableByKeyboard)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportMargins(0, 0, STRIP_WIDTH, 0)
        self.setProperty("look", "page")
        self.setAccessibleName(f"Text of {document.name}")
        self.setFont(quotation_font(points))
        self.ensurePolished()
        self.typeset = Typeset(document, self.document(), colours())
        self._strip = MarkStrip(self, self.typeset)
        self._strip.chosen.connect(self.reveal)
        self._setting = QTimer(self)
        self._setting.timeout.connect(self._set_more)
        self._setting.start(0)

    def set_points(self, points: int) -> None:
        top = self.offset_at(QPoint(0, 0))
        self.setFont(quotation_font(points))
        self._fit_column(top)

    def set_markings(self, markings: Iterable[Marking]) -> None:
        self.markings = sorted(markings, key=lambda marking: marking.span.start)
        self.viewport().update()
        self._strip.set_markings(self.markings)

    def selection(self) -> Span | None:
        cursor = self.textCursor()
        span = Span(self.typeset.offset(cursor.selectionStart()), self.typeset.offset(cursor.selectionEnd()))
        return span if span.of(self.typeset.document.text).strip() else None

    def caret(self) -> int:
        return self.typeset.offset(self.textCursor().selectionStart())

    def offset_at(self, point: QPoint) -> int:
        return self.typeset.offset(self.cursorForPosition(point).position())

    def visible_span(self) -> Span:
        return Span(self.offset_at(QPoint(0, 0)), self.offset_at(self.viewport().rect().bottomRight()) + 1)

    def reveal(self, span: Span, *, select: bool = False) -> None:
        """Moves the caret to `span` and scrolls it into view, waiting if it is not yet laid out."""
        self._wanted = None
        if not self.typeset.reaches(span.end + 4000):
            self._wanted = (span, select)
            return
        bar, height = self.verticalScrollBar(), self.viewport().height()
        scrolled = bar.value()
        cursor = self.textCursor()
        cursor.setPosition(self.typeset.position(span.start))
        if select:
            cursor.setPosition(self.typeset.position(span.end), QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)
        if lines := list(self.typeset.lines(span)):
            top, bottom = lines[0].top(), lines[-1].bottom()
            in_view = scrolled + 10 <= top and bottom <= scrolled + height - 10
            bar.setValue(scrolled if in_view else int(top - max((height - bottom + top) / 3, 20)))

    def createMimeDataFromSelection(self) -> QMimeData:
        copied, span = QMimeData(), self.selection()
        copied.setText(span.of(self.typeset.document.text) if span else "")
        return copied

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            offset = self.offset_at(event.pos())
            near = Span(offset - 1, offset + 1)
            reasons = (doubt.reason for doubt in self.typeset.document.doubts if doubt.span.overlaps(near))
            QToolTip.showText(event.globalPos(), tooltip("\n".join(dict.fromkeys(reasons))), self)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.translate(0, -self.verticalScrollBar().value())
            visible = self.visible_span()
            # Labels stack, so those of a passage just above the top edge still decide where others go.
            paint_markings(painter, self.typeset, self.markings, Span(visible.start - 400, visible.end + 200))
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        top = self.offset_at(QPoint(0, 0))
        super().resizeEvent(event)
        view = self.viewport().geometry()
        self._strip.setGeometry(view.right() + 1, view.top(), STRIP_WIDTH, view.height())
        if event.size().width() != event.oldSize().width():
            self._fit_column(top)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self.pointed_at.emit(self.caret())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.pointed_at.emit(self.caret())
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
        elif turn := event.angleDelta().y():
            self.zoomed.emit(1 if turn > 0 else -1)

    def _set_more(self) -> None:
        untouched = self.textCursor().position() == 0
        self.typeset.set_more(_SLICE_SECONDS)
        if untouched and self.textCursor().position():
            # The first paragraph is inserted at the caret, which it would otherwise carry to the end.
            self.setTextCursor(QTextCursor(self.document()))
        if self._wanted:
            self.reveal(self._wanted[0], select=self._wanted[1])
        if self.typeset.complete:
            self._setting.stop()
            self._strip.update()

    def _fit_column(self, top: int) -> None:
        spare = self.viewport().width() - _COLUMN_IN_POINTS * self.font().pointSizeF()
        left = max(LABEL_MARGIN, spare / 2)
        frame = self.document().rootFrame().frameFormat()
        frame.setLeftMargin(left)
        has_notes = self.typeset.document.pages or self.typeset.document.doubts
        frame.setRightMargin(max(PAGE_MARGIN if has_notes else 20, spare - left))
        frame.setTopMargin(26)
        frame.setBottomMargin(60)
        self.document().rootFrame().setFrameFormat(frame)
        if top and (line := next(self.typeset.lines(Span(top, top + 1)), None)):
            self.verticalScrollBar().setValue(int(line.top()))
