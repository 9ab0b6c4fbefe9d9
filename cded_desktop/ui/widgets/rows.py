"""A list row described as plain data, and how it is measured and painted."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen, QTextCharFormat, QTextLayout, QTextOption

from cded_desktop.domain.document import Span
from cded_desktop.ui.widgets.theme import colour, interface_font, paint_icon, quotation_font
from cded_desktop.ui.widgets.utf16 import to_units

_GAP = 4
_CHIP_PADDING = 5


class Voice(Enum):
    PLAIN = auto()
    STRONG = auto()
    SMALL = auto()
    QUOTATION = auto()


@dataclass(frozen=True, slots=True)
class Words:
    text: str
    voice: Voice = Voice.PLAIN
    ink: str = "text"
    most_lines: int = 12
    lead: str = ""
    """Set in bold before the text."""
    bold: tuple[Span, ...] = ()
    """Parts of `text`, whose white space must then be single already."""


@dataclass(frozen=True, slots=True)
class Chip:
    text: str
    ink: str = "muted"
    filled: bool = True
    spoken: str = ""
    """What a screen reader says where `text` is an abbreviation."""


class Shape(Enum):
    ITEM = auto()
    CARD = auto()
    HEADING = auto()
    REMARK = auto()
    """Only there to be read: the selection passes over it."""


@dataclass(frozen=True, slots=True)
class Row:
    key: Hashable
    """Keeps the selection on this row while the list changes around it."""
    parts: tuple[Words | tuple[Chip, ...], ...]
    shape: Shape = Shape.ITEM
    icon: str = ""
    indent: int = 0
    tip: str = ""
    value: Any = field(default=None, compare=False)

    @property
    def spoken(self) -> str:
        return ". ".join(
            f"{part.lead} {part.text}".strip()
            if isinstance(part, Words)
            else ", ".join(chip.spoken or chip.text for chip in part)
            for part in self.parts
            if part
        )


def heading(text: str, ink: str = "muted") -> Row:
    return Row(text, (Words("", Voice.SMALL, ink, lead=text.upper()),), Shape.REMARK)


def remark(text: str, ink: str = "muted") -> Row:
    return Row(text, (Words(text, ink=ink),), Shape.REMARK)


def link(key: Hashable, text: str) -> Row:
    return Row(key, (Words(text, ink="accent"),))


def row_height(row: Row, width: int) -> int:
    # A row's value can be a whole document, which the cache must not keep alive.
    return _height(Row(None, row.parts, row.shape, row.icon, row.indent), width)


@lru_cache(maxsize=8192)
def _height(row: Row, width: int) -> int:
    inner = _inner(row, QRectF(0, 0, width, 0))
    return round(_set(row, inner, None) + 2 * inner.top())


def paint_row(painter: QPainter, row: Row, rect: QRectF, fill: str, *, focused: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    is_card = row.shape is Shape.CARD
    edge = "accent" if focused else "border" if is_card else ""
    fill = fill or ("raised" if is_card else "")
    painter.setPen(QPen(colour(edge)) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(colour(fill) if fill else Qt.BrushStyle.NoBrush)
    inset = 3.5 if is_card else 0.5
    painter.drawRoundedRect(rect.adjusted(8.5 + row.indent, inset, -8.5, -inset), 7, 7)
    inner = _inner(row, rect)
    if row.icon:
        paint_icon(painter, row.icon, "muted", QRect(int(inner.left()) - 20, int(inner.top()) + 1, 16, 16))
    _set(row, inner, painter)


def _inner(row: Row, rect: QRectF) -> QRectF:
    side, top = {Shape.CARD: (19, 12), Shape.ITEM: (16, 6)}.get(row.shape, (14, 6))
    return rect.adjusted(side + row.indent + (18 if row.icon else 0), top, -side, 0)


def _set(row: Row, inner: QRectF, painter: QPainter | None) -> float:
    """Lays out a row, paints it if given a painter, and returns its height, so the two always agree."""
    top = inner.top()
    for part in filter(None, row.parts):
        corner = QPointF(inner.left(), top)
        if isinstance(part, Words):
            top += _set_words(part, corner, inner.width(), painter) + _GAP
        else:
            top += _set_chips(part, corner, inner.width(), painter) + _GAP
    return top - inner.top() - _GAP


def _font(voice: Voice) -> QFont:
    if voice is Voice.QUOTATION:
        return quotation_font(interface_font().pointSizeF())
    return interface_font(0.9 if voice is Voice.SMALL else 1.0, bold=voice is Voice.STRONG)


def _set_words(words: Words, corner: QPointF, width: float, painter: QPainter | None) -> float:
    text = " ".join(f"{words.lead} {words.text}".split())
    layout = QTextLayout(text, _font(words.voice))
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    after_lead = len(words.lead) + bool(words.lead)
    bold = [(0, after_lead), *((after_lead + span.start, after_lead + span.end) for span in words.bold)]
    layout.setFormats([_bold(text, start, end) for start, end in bold if start < end])
    height = 0.0
    layout.beginLayout()
    for number in range(1, words.most_lines + 1):
        line = layout.createLine()
        line.setLineWidth(width - (12 if number == words.most_lines else 0))
        line.setPosition(QPointF(0, height))
        height += line.height()
        if not (cut_short := line.textStart() + line.textLength() < to_units(text)):
            break
    layout.endLayout()
    if painter:
        painter.setPen(colour(words.ink))
        layout.draw(painter, corner)
        if cut_short:
            painter.setFont(layout.font())
            painter.drawText(corner + QPointF(line.naturalTextWidth() + 1, line.y() + line.ascent()), "…")
    return height


def _bold(text: str, start: int, end: int) -> QTextLayout.FormatRange:
    part, look = QTextLayout.FormatRange(), QTextCharFormat()
    look.setFontWeight(QFont.Weight.DemiBold)
    part.start, part.length, part.format = to_units(text[:start]), to_units(text[start:end]), look
    return part


def _set_chips(chips: tuple[Chip, ...], corner: QPointF, width: float, painter: QPainter | None) -> float:
    fonts = {True: interface_font(0.82, bold=True), False: interface_font(0.88)}
    height = QFontMetricsF(fonts[False]).height() + 1
    left = top = 0.0
    for chip in chips:
        metrics = QFontMetricsF(fonts[chip.filled])
        text = metrics.elidedText(chip.text, Qt.TextElideMode.ElideRight, width - 2 * _CHIP_PADDING)
        extent = metrics.horizontalAdvance(text) + (2 * _CHIP_PADDING if chip.filled else 2)
        if left and left + extent > width:
            left, top = 0, top + height + 3
        if painter:
            box = QRectF(corner.x() + left, corner.y() + top, extent, height)
            if chip.filled:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour(chip.ink, 0.14))
                painter.drawRoundedRect(box, 4, 4)
            painter.setPen(colour(chip.ink))
            painter.setFont(fonts[chip.filled])
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        left += extent + _GAP
    return top + height
