"""Sets a document as a QTextDocument, one block for each paragraph.

Offsets become UTF-16 positions here and nowhere else. Text is never read back from Qt.
"""

import re
import time
from bisect import bisect_right
from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import (
    QFont,
    QFontMetricsF,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from cded_desktop.domain.document import Document, Mark, Paragraph, Role, Span, Style
from cded_desktop.ui.widgets.theme import Colours, colour, interface_font
from cded_desktop.ui.widgets.utf16 import to_code_points, to_units

# Qt would start a new block or frame at these, or draw an object. A stand-in keeps every offset.
_STRUCTURAL = re.compile("[\x00\r\n\u2029\ufdd0\ufdd1\ufffc]")
_ASIDES = (Role.TABLE, Role.CAPTION, Role.FOOTNOTE, Role.REFERENCE, Role.FURNITURE, Role.CITE)
_LEADING = 1.5


class Typeset:
    def __init__(self, document: Document, target: QTextDocument, inks: Colours) -> None:
        self.document = document
        self.target = target
        self.inks = inks
        self._starts = [paragraph.span.start for paragraph in document.paragraphs]
        self._marks = sorted(document.marks, key=lambda mark: mark.span.start, reverse=True)
        self._open_marks: list[Mark] = []
        self._set = 0
        target.setUndoRedoEnabled(False)
        font = target.defaultFont()
        font.setPixelSize(100)
        self.pitch = max(1.0, 100 * _LEADING / QFontMetricsF(font).height())
        """From one line of prose to the next, in heights of a line."""

    @property
    def complete(self) -> bool:
        return self._set == len(self._starts)

    def reaches(self, offset: int) -> bool:
        return self.complete or offset < self._starts[self._set]

    def set_more(self, seconds: float) -> None:
        """Adds paragraphs for about this long, so that a long document never holds up the window."""
        deadline = time.perf_counter() + seconds
        cursor = QTextCursor(self.target)
        while not self.complete and time.perf_counter() < deadline:
            paragraph = self.document.paragraphs[self._set]
            cursor.beginEditBlock()
            cursor.movePosition(QTextCursor.MoveOperation.End)
            if self._set:
                cursor.insertBlock()
            cursor.setBlockFormat(self._block_format(paragraph))
            start, text = cursor.position(), _STRUCTURAL.sub("\ufffd", paragraph.span.of(self.document.text))
            cursor.insertText(text, _role_format(paragraph))
            self._apply_marks(cursor, paragraph.span, start, text)
            cursor.endEditBlock()
            self._set += 1

    def position(self, offset: int) -> int:
        if not self._set:
            return 0
        number = min(self.paragraph_at(offset), self._set - 1)
        span = self.document.paragraphs[number].span
        before = self.document.text[span.start : min(offset, span.end)]
        return self.target.findBlockByNumber(number).position() + to_units(before)

    def offset(self, position: int) -> int:
        if not self._set:
            return 0
        block = self.target.findBlock(position)
        span = self.document.paragraphs[block.blockNumber()].span
        return span.start + to_code_points(span.of(self.document.text), position - block.position())

    def lines(self, span: Span) -> Iterator[QRectF]:
        """The box around each line's share of `span`, in the document's coordinates."""
        start, end = self.position(span.start), self.position(span.end)
        block = self.target.findBlock(start)
        while block.isValid() and block.position() < end:
            self.target.documentLayout().blockBoundingRect(
                block
            )  # Lays the block out if it is still waiting.
            layout = block.layout()
            first, last = max(start - block.position(), 0), min(end - block.position(), block.length() - 1)
            for number in range(layout.lineForTextPosition(first).lineNumber(), layout.lineCount()):
                line = layout.lineAt(number)
                if line.textStart() >= last:
                    break
                left, right = sorted(line.cursorToX(at)[0] for at in (first, last))  # type: ignore[index]
                right = min(right, line.naturalTextRect().right())
                yield QRectF(left, line.y(), right - left, line.height()).translated(layout.position())
            block = block.next()

    def paragraph_at(self, offset: int) -> int:
        return max(bisect_right(self._starts, offset) - 1, 0)

    def _block_format(self, paragraph: Paragraph) -> QTextBlockFormat:
        shape = QTextBlockFormat()
        is_title = paragraph.role in (Role.HEADING, Role.TAG)
        proportional = QTextBlockFormat.LineHeightTypes.ProportionalHeight.value
        shape.setLineHeight(100 * self.pitch if paragraph.is_prose else 100, proportional)
        shape.setTopMargin(22 if is_title and self._set else 0)
        shape.setBottomMargin(13 if paragraph.role is Role.BODY else 7)
        shape.setLeftMargin(22 if paragraph.role is Role.LIST_ITEM else 0)
        return shape

    def _apply_marks(self, cursor: QTextCursor, span: Span, position: int, text: str) -> None:
        while self._marks and self._marks[-1].span.start < span.end:
            self._open_marks.append(self._marks.pop())
        narrow = to_units(text) == len(text)
        for mark in self._open_marks:
            ends = [max(end - span.start, 0) for end in (mark.span.start, min(mark.span.end, span.end))]
            first, last = ends if narrow else (to_units(text[:end]) for end in ends)
            cursor.setPosition(position + first)
            cursor.setPosition(position + last, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(_mark_format(mark.style, self.inks))
        self._open_marks = [mark for mark in self._open_marks if mark.span.end > span.end]


def _role_format(paragraph: Paragraph) -> QTextCharFormat:
    """The text format for a paragraph's role. Sizes are relative, so zooming needs no new formats."""
    look = QTextCharFormat()
    if paragraph.is_prose:
        return look
    look.setFontFamilies([interface_font().family()])
    if paragraph.role in _ASIDES:
        step = -1
    else:
        look.setFontWeight(QFont.Weight.Bold)
        step = 0 if paragraph.role is Role.TAG else {1: 2, 2: 1}.get(paragraph.level, 0)
    look.setProperty(QTextFormat.Property.FontSizeAdjustment, step)
    return look


def _mark_format(style: Style, inks: Colours) -> QTextCharFormat:
    look = QTextCharFormat()
    match style:
        case Style.BOLD:
            look.setFontWeight(QFont.Weight.Bold)
        case Style.ITALIC:
            look.setFontItalic(True)
        case Style.UNDERLINE:
            look.setFontUnderline(True)
        case Style.HIGHLIGHT:
            look.setBackground(colour("marker", among=inks))
    return look
