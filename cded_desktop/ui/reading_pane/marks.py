"""Tints, underlines and margin labels. They are painted behind the text, on screen and on paper alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPainterPath, QPen

from cded_desktop.domain import doubts
from cded_desktop.domain.document import Span
from cded_desktop.ui.reading_pane.text_layout import Typeset
from cded_desktop.ui.widgets.theme import colour, interface_font

LABEL_MARGIN = 104
PAGE_MARGIN = 52
CLAIM_INK = "accent"
_LABEL_HEIGHT = 14


@dataclass(frozen=True, slots=True)
class Marking:
    span: Span
    ink: str
    """The name of an evidence type, which is tinted, or `CLAIM_INK`, which is underlined."""
    labels: tuple[str, ...] = ()
    strong: bool = False


def margin_font(*, bold: bool = False) -> QFont:
    """The font of margin labels, sized in pixels because a printer would scale points a second time."""
    font = interface_font(bold=bold)
    font.setPixelSize(11)
    return font


def paint_markings(painter: QPainter, typeset: Typeset, markings: Sequence[Marking], visible: Span) -> None:
    """Paints `markings`, given in text order, with the painter in the document's coordinates."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(margin_font(bold=True))
    frame = typeset.target.rootFrame().frameFormat()
    free_from = float("-inf")
    tinted: list[Span] = []
    chosen = [each.span for each in markings if each.strong and each.ink != CLAIM_INK]
    for marking in markings:
        lines = list(typeset.lines(marking.span)) if marking.span.overlaps(visible) else []
        if not lines:
            continue
        if marking.ink == CLAIM_INK:
            _underline(painter, typeset, marking, lines)
        else:
            lane = min(sum(span.overlaps(marking.span) for span in tinted), 2)
            if marking.strong or marking.span not in tinted:
                _tint(painter, typeset, marking, [] if marking.strong else chosen)
            _bar(painter, typeset, marking, lines, frame.leftMargin() - 16 + 4 * lane)
            tinted.append(marking.span)
        painter.setPen(colour(marking.ink, among=typeset.inks))
        for text in marking.labels:
            top = max(lines[0].center().y() - _LABEL_HEIGHT / 2, free_from)
            box = QRectF(0, top, frame.leftMargin() - 22, _LABEL_HEIGHT)
            painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text)
            free_from = box.bottom()
    right_margin = typeset.target.textWidth() - frame.rightMargin() + 8
    _doubts(painter, typeset, visible, right_margin, _page_numbers(painter, typeset, visible, right_margin))


def _doubts(painter: QPainter, typeset: Typeset, visible: Span, left: float, taken: list[float]) -> None:
    """Paints a bar and a label in the right margin for each doubt, at no height that is `taken`."""
    painter.setFont(margin_font(bold=True))
    painter.setPen(QPen(colour("warning", among=typeset.inks), 1.2, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for doubt in (each for each in typeset.document.doubts if each.span.overlaps(visible)):
        seen = Span(max(doubt.span.start, visible.start), min(doubt.span.end, visible.end))
        if not (lines := list(typeset.lines(seen))):
            continue
        is_scan = doubt.reason == doubts.OCR
        painter.drawLine(QLineF(left - 4, lines[0].top(), left - 4, lines[-1].bottom()))
        if not is_scan:
            painter.drawRects(lines)
        line = next((line for line in lines if line.top() not in taken), None)
        if line and seen.start == doubt.span.start:
            taken.append(line.top())
            box = QRectF(left, line.top(), PAGE_MARGIN, line.height())
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, "OCR" if is_scan else "CHECK")


def _underline(painter: QPainter, typeset: Typeset, marking: Marking, lines: list[QRectF]) -> None:
    style = Qt.PenStyle.SolidLine if marking.strong else Qt.PenStyle.DotLine
    painter.setPen(QPen(colour(CLAIM_INK, among=typeset.inks), 2 if marking.strong else 1.4, style))
    for line in lines:
        level = round(line.bottom()) - 1
        painter.drawLine(QLineF(line.left(), level, line.right(), level))


def _tint(painter: QPainter, typeset: Typeset, marking: Marking, spared: list[Span]) -> None:
    """Tints a marking, except over the `spared` spans, so that the selected passage keeps its colour."""
    shape = _shape(typeset, marking.span)
    for span in filter(marking.span.overlaps, spared):
        shape -= _shape(typeset, span)
    painter.fillPath(shape, colour(marking.ink, 0.19 if marking.strong else 0.09, typeset.inks))


def _shape(typeset: Typeset, span: Span) -> QPainterPath:
    """The span's lines as one unbroken shape, since stripes would look like read-aloud highlighting."""
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.WindingFill)
    for line in typeset.lines(span):
        half_gap = line.height() * (typeset.pitch - 1) / 2
        shape.addRect(line.adjusted(-2, -half_gap, 2, half_gap))
    return shape


def _bar(painter: QPainter, typeset: Typeset, marking: Marking, lines: list[QRectF], left: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(marking.ink, among=typeset.inks))
    painter.drawRoundedRect(QRectF(left, lines[0].top(), 3, lines[-1].bottom() - lines[0].top()), 1.5, 1.5)


def _page_numbers(painter: QPainter, typeset: Typeset, visible: Span, left: float) -> list[float]:
    """Paints the page numbers in the margin, and returns the top of each line that got one."""
    tops = []
    painter.setFont(margin_font())
    painter.setPen(colour("muted", among=typeset.inks))
    # A blank page starts where the next one does.
    for page in {page.start: page for page in typeset.document.pages}.values():
        if visible.start <= page.start < visible.end:
            for line in typeset.lines(Span(page.start, page.start + 1)):
                box = QRectF(left, line.top(), PAGE_MARGIN, line.height())
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, f"p. {page.label}"[:8])
                tops.append(line.top())
    return tops
