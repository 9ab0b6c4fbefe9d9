"""Prints a document with its marks."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QGuiApplication,
    QPagedPaintDevice,
    QPainter,
    QPalette,
    QTextDocument,
)

from cded_desktop.domain.document import Document, Span
from cded_desktop.ui.reading_pane.marks import LABEL_MARGIN, PAGE_MARGIN, Marking, margin_font, paint_markings
from cded_desktop.ui.reading_pane.text_layout import Typeset
from cded_desktop.ui.widgets.theme import LIGHT, colour, quotation_font


def print_document(
    device: QPagedPaintDevice, document: Document, markings: Iterable[Marking], cite: str
) -> bool:
    """Prints the document with its markings. Returns False if the printer or file cannot be opened."""
    scale = device.logicalDpiY() / QGuiApplication.primaryScreen().logicalDotsPerInchY()
    page = QSizeF(device.width() / scale, device.height() / scale)
    typeset = _paginate(document, page)
    in_order = sorted(markings, key=lambda marking: marking.span.start)
    layout, pages = typeset.target.documentLayout(), typeset.target.pageCount()
    context = QAbstractTextDocumentLayout.PaintContext()
    context.palette.setColor(QPalette.ColorRole.Text, Qt.GlobalColor.black)
    painter = QPainter()
    if not painter.begin(device):
        return False
    for number in range(pages):
        if number:
            device.newPage()
        context.clip = sheet = QRectF(QPointF(0, number * page.height()), page)
        painter.resetTransform()
        painter.scale(scale, scale)
        painter.translate(0, -sheet.top())
        painter.setClipRect(sheet)
        corners = (sheet.topLeft(), sheet.bottomRight())
        start, end = (typeset.offset(layout.hitTest(at, Qt.HitTestAccuracy.FuzzyHit)) for at in corners)
        paint_markings(painter, typeset, in_order, Span(start - 400, end + 400))
        layout.draw(painter, context)
        _foot(painter, sheet, f"{number + 1} / {pages}    {cite}")
    return painter.end()


def _paginate(document: Document, page: QSizeF) -> Typeset:
    target = QTextDocument()
    target.setDefaultFont(quotation_font(10.5))
    typeset = Typeset(document, target, LIGHT)
    typeset.set_more(float("inf"))
    frame = target.rootFrame().frameFormat()
    frame.setMargin(48)
    frame.setLeftMargin(LABEL_MARGIN)
    frame.setRightMargin(PAGE_MARGIN + 8)
    target.rootFrame().setFrameFormat(frame)
    target.setPageSize(page)
    return typeset


def _foot(painter: QPainter, sheet: QRectF, text: str) -> None:
    box = sheet.adjusted(LABEL_MARGIN, sheet.height() - 36, -PAGE_MARGIN, 0)
    painter.setFont(margin_font())
    painter.setPen(colour("muted", among=LIGHT))
    painter.drawText(box, Qt.TextFlag.TextWordWrap, text)
