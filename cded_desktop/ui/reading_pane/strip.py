"""The strip beside the scroll bar that shows where the marks are in the whole document."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cded_desktop.domain.document import Span
from cded_desktop.ui.reading_pane.marks import CLAIM_INK, Marking
from cded_desktop.ui.reading_pane.text_layout import Typeset
from cded_desktop.ui.widgets.theme import colour

STRIP_WIDTH = 14
_TALLEST = 7
# Each type has its own lane, so that it does not rest on colour alone: its left edge, width and height.
_LANES = {
    "study": (1, 3, _TALLEST),
    "expert": (4, 3, _TALLEST),
    "anecdotal": (7, 3, _TALLEST),
    "reasoning": (10, 3, _TALLEST),
    CLAIM_INK: (1, 12, 2),
}


class MarkStrip(QWidget):
    """A strip of clickable ticks, one for each mark. Places are cached, as it repaints at every scroll."""

    chosen = Signal(Span)

    def __init__(self, parent: QWidget, typeset: Typeset) -> None:
        super().__init__(parent)
        self._typeset = typeset
        self._markings: list[Marking] = []
        self._laid_out_for = (QSizeF(), 0)
        self._levels: dict[int, int] = {}
        self._boxes: dict[str, list[QRect]] = {}
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_markings(self, markings: Sequence[Marking]) -> None:
        self._markings = [marking for marking in markings if marking.labels]
        self._boxes.clear()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._typeset.complete:
            return
        sizes = (self._typeset.target.size(), self.height())
        if sizes != self._laid_out_for:
            self._laid_out_for, self._levels, self._boxes = sizes, {}, {}
        with QPainter(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            for ink, (left, width, height) in _LANES.items():
                if ink not in self._boxes:
                    levels = {self._level(marking) for marking in self._markings if marking.ink == ink}
                    self._boxes[ink] = [QRect(left, level, width, height) for level in levels]
                painter.setBrush(colour(ink))
                painter.drawRects(self._boxes[ink])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._markings and self._typeset.complete:
            nearest = min(self._markings, key=lambda each: abs(self._level(each) - event.position().y()))
            self.chosen.emit(nearest.span)

    def _level(self, marking: Marking) -> int:
        paragraph = self._typeset.paragraph_at(marking.span.start)
        if paragraph not in self._levels:
            page, height = self._laid_out_for
            top = self._typeset.target.findBlockByNumber(paragraph).layout().position().y()
            self._levels[paragraph] = int(top * (height - _TALLEST) / max(page.height(), height, 1))
        return self._levels[paragraph]
