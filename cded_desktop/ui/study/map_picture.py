"""The map as a picture: the motion on top, a wing for each side, and evidence on the outer edges."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen
from PySide6.QtSvg import QSvgGenerator

from cded_desktop.briefs.exports.sheet import UNWRITABLE
from cded_desktop.domain.case import Case
from cded_desktop.domain.findings import Polarity, Stance, type_name
from cded_desktop.ui.study.map_tree import Node, NodeKind, bands, by_contention
from cded_desktop.ui.widgets.controls import counted
from cded_desktop.ui.widgets.rows import Chip, Row, Voice, Words, paint_row, row_height
from cded_desktop.ui.widgets.terms import (
    REWORDED_CHIP,
    SIDE_INKS,
    SIDE_NAMES,
    STRAW_CHIP,
    WAITING_CHIP,
    type_chip,
    whereabouts,
)
from cded_desktop.ui.widgets.theme import colour, interface_font, quotation_font

PICTURE_KINDS = {".svg": "SVG drawing", ".png": "PNG image"}
_MARGIN, _GAP, _LINK, _PADDING = 18, 8, 30, 3
_CLAIM_SHARE = 0.42
_CLASH_WIDTH = 44
_LONGEST_PNG_SIDE = 30_000
_KEY = (
    "Solid box: stated by someone. Serif type is a source’s own words.",
    "Dashed box: an unstated premise. It is a suggestion, and nobody said it.",
)


@dataclass(frozen=True, slots=True)
class Box:
    rect: QRectF
    row: Row
    ink: str = ""
    """Of the outline. Without one the box is a bare caption."""
    node: Node | None = None
    joins: QPointF | None = None
    """Where its line comes from."""
    is_heading: bool = False


@dataclass
class Drawing:
    width: int
    height: int = 0
    boxes: list[Box] = field(default_factory=list)
    spine: tuple[float, float] = (0, 0)


def draw(case: Case, nodes: Sequence[Node], width: int, *, whole: bool = False) -> Drawing:
    """Lays out the map's boxes. `whole` cuts no text short, for an exported picture."""
    drawing, middle = Drawing(width), width / 2
    motion = Row(
        "motion", ((Chip("MOTION", "accent"),), Words(_safe(case.motion or case.title), Voice.STRONG))
    )
    drawing.boxes.append(Box(_rect(motion, width * 0.3, _MARGIN, width * 0.4), motion, "accent"))
    for text, left in zip(_KEY, (_MARGIN, width * 0.76 - _MARGIN), strict=True):
        key = Row(text, (Words(text, Voice.SMALL, "muted"),))
        drawing.boxes.append(Box(_rect(key, left, _MARGIN, width * 0.24), key))
    top = max(box.rect.bottom() for box in drawing.boxes) + _GAP
    sided = {side: [node for node in nodes if node.side is side] for side in Stance}
    bottoms = {-1: top, 1: top}

    def add_title(side: Stance, wing: int) -> None:
        title = Row(side, (Words(str(len(sided[side])), ink=SIDE_INKS[side], lead=SIDE_NAMES[side]),))
        left, extent = _columns(width, wing)[0]
        drawing.boxes.append(Box(_rect(title, left, bottoms[wing], extent), title))
        bottoms[wing] = drawing.boxes[-1].rect.bottom()

    def add_claims(claims: Sequence[Node], wing: int) -> None:
        if claims and claims[0].contention:
            drawing.boxes.append(_contention(claims[0], width, wing, bottoms[wing] + _GAP))
            bottoms[wing] = drawing.boxes[-1].rect.bottom() + _GAP
        for node in claims:
            boxes = list(_branch(case, node, width, wing, bottoms[wing], whole))
            drawing.boxes += boxes
            bottoms[wing] = max(box.rect.bottom() for box in boxes) + 2 * _GAP

    if sided[Stance.PRO] or sided[Stance.CON]:
        add_title(Stance.PRO, -1)
        add_title(Stance.CON, 1)
        for pro, con in bands(nodes):
            if pro and con and pro[0].clashes_with == con[0].contention:
                drawing.boxes.append(_clash(pro[0], width, bottoms[1] + _GAP))
            add_claims(pro, -1)
            add_claims(con, 1)
            bottoms[-1] = bottoms[1] = max(bottoms.values())
    unclear = by_contention(nodes, Stance.UNCLEAR)
    groups = [*([node] for node in unclear.pop("", [])), *unclear.values()]
    for wing in (-1, 1)[: len(groups)]:
        add_title(Stance.UNCLEAR, wing)
    for group in groups:
        add_claims(group, min(bottoms, key=bottoms.__getitem__))
    start = drawing.boxes[0].rect.bottom()
    ends = (box.joins.y() for box in drawing.boxes if box.joins and box.joins.x() == middle)
    drawing.spine = (start, max(ends, default=start))
    drawing.height = round(max(bottoms.values())) + _MARGIN
    return drawing


def paint(
    painter: QPainter, drawing: Drawing, area: QRectF, current: Box | None = None, hovered: Box | None = None
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(area, colour("page"))
    painter.setPen(QPen(colour("accent"), 2))
    painter.drawLine(
        QPointF(drawing.width / 2, drawing.spine[0]), QPointF(drawing.width / 2, drawing.spine[1])
    )
    for box in drawing.boxes:
        if box.joins:
            painter.strokePath(_line_to(box, box.joins), _pen(box, 1.4))
    for box in drawing.boxes:
        if box.rect.adjusted(-2, -2, 2, 2).intersects(area):
            if box.ink:
                painter.setPen(_pen(box, 2.5 if box is current else 1.2))
                fill = "selected" if box is current else "hover" if box is hovered else ""
                painter.setBrush(colour(fill or ("page" if _is_unstated(box) else "raised")))
                if box.is_heading:
                    painter.setBrush(colour(box.ink, 0.12))
                painter.drawRoundedRect(box.rect, 7, 7)
            paint_row(painter, box.row, _text_rect(box.rect), "", focused=False)


def picture(drawing: Drawing, path: Path) -> bytes:
    """The drawing as SVG or PNG, whichever `path` ends in."""
    written, area = QBuffer(), QRectF(0, 0, drawing.width, drawing.height)
    written.open(QBuffer.OpenModeFlag.WriteOnly)
    if path.suffix.lower() == ".svg":
        generator = QSvgGenerator()
        generator.setOutputDevice(written)
        generator.setResolution(QImage(1, 1, QImage.Format.Format_RGB32).logicalDpiY())
        generator.setSize(QSize(drawing.width, drawing.height))
        generator.setViewBox(area)
        generator.setTitle("Argument map")
        generator.setDescription("The motion, the claims on each side, and their evidence and premises")
        with QPainter(generator) as painter:
            paint(painter, drawing, area)
        return _with_fallback_fonts(bytes(written.data().data()))
    scale = min(2.0, _LONGEST_PNG_SIDE / drawing.height)
    image = QImage(int(drawing.width * scale), int(drawing.height * scale), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        paint(painter, drawing, area)
    image.save(written, "PNG")  # type: ignore[call-overload]
    return bytes(written.data().data())


def _with_fallback_fonts(svg: bytes) -> bytes:
    """The SVG with generic font families added, so that any viewer still sets quotations in serif."""
    for font, generic in ((quotation_font(1), "serif"), (interface_font(), "sans-serif")):
        named = f'font-family="{",".join(font.families())}'
        svg = svg.replace(f'{named}"'.encode(), f'{named}, {generic}"'.encode())
    return svg


def _columns(width: int, wing: int) -> list[tuple[float, float]]:
    """The left edge and width of the claims in a wing, and then of what stands under them."""
    room = width / 2 - _MARGIN - 1.6 * _LINK
    claims = room * _CLAIM_SHARE
    outward = [(0.6 * _LINK, claims), (1.6 * _LINK + claims, room - claims)]
    return [(width / 2 + (start if wing > 0 else -start - extent), extent) for start, extent in outward]


def _contention(claim: Node, width: int, wing: int, top: float) -> Box:
    """The heading over `claim` and its fellows, across the whole wing."""
    inner = _CLASH_WIDTH / 2 + _GAP
    title = Words(_safe(claim.contention), Voice.STRONG, SIDE_INKS[claim.side])
    row = Row((claim.side, claim.contention), (title,))
    rect = _rect(row, width / 2 + inner if wing > 0 else _MARGIN, top, width / 2 - _MARGIN - inner)
    return Box(rect, row, SIDE_INKS[claim.side], is_heading=True)


def _clash(claim: Node, width: int, top: float) -> Box:
    row = Row(("clash", claim.contention), (Words("vs", Voice.STRONG, "accent"),))
    return Box(_rect(row, (width - _CLASH_WIDTH) / 2, top, _CLASH_WIDTH), row, "accent")


def _branch(case: Case, claim: Node, width: int, wing: int, top: float, whole: bool) -> Iterator[Box]:
    (left, extent), (outer_left, outer_extent) = _columns(width, wing)
    row = _row(case, claim, whole)
    rect = _rect(row, left, top, extent)
    yield Box(rect, row, SIDE_INKS[claim.side], claim, QPointF(width / 2, rect.center().y()))
    edge = QPointF(rect.right() if wing > 0 else rect.left(), rect.center().y())
    for child in claim.children:
        row = _row(case, child, whole)
        rect = _rect(row, outer_left, top, outer_extent)
        yield Box(rect, row, type_name(child.passage.type) if child.passage else "muted", child, edge)
        top = rect.bottom() + _GAP


def _row(case: Case, node: Node, whole: bool) -> Row:
    chips = [type_chip(node.passage.type)] if node.passage else [Chip(node.kind.upper())]
    if node.kind is NodeKind.CLAIM:
        chips = []
    if node.passage and node.passage.polarity is Polarity.CONTESTS:
        chips.append(Chip("contests", "con"))
    # The source is named under the words, so the box must say when they are not that source's view.
    if node.disputed_by_author:
        chips.append(STRAW_CHIP)
    if node.place and not node.quoted:
        chips.append(REWORDED_CHIP)
    if node.others:
        chips.append(Chip(f"+{node.others} more", filled=False))
    if node.cards:
        chips.append(Chip(counted(node.cards, "card"), "accent"))
    elif node.kind is NodeKind.CLAIM and not node.children:
        chips.append(WAITING_CHIP if node.waiting else Chip("no evidence yet", "warning", filled=False))
    lines = 1000 if whole else 3 if node.passage else 6
    words = Words(_safe(node.text), Voice.QUOTATION if node.quoted else Voice.PLAIN, most_lines=lines)
    source = _safe(whereabouts(case, node.place)) if node.place and node.place.document in case.held else ""
    cited = Words(source, Voice.SMALL, "muted", 3 if whole else 1) if source else ()
    return Row(node.key, (tuple(chips), words, cited), tip=node.text)


def _safe(text: str) -> str:
    return UNWRITABLE.sub("\ufffd", " ".join(text.split()))


def _rect(row: Row, left: float, top: float, width: float) -> QRectF:
    rect = QRectF(round(left), top, round(width), 0)
    rect.setHeight(row_height(row, round(_text_rect(rect).width())) + 2 * _PADDING)
    return rect


def _text_rect(rect: QRectF) -> QRectF:
    """The area for a box's text, widened because a row leaves larger side margins than a box needs."""
    return rect.adjusted(-5, _PADDING, 5, -_PADDING)


def _is_unstated(box: Box) -> bool:
    return box.node is not None and box.node.kind is NodeKind.UNSTATED


def _pen(box: Box, width: float) -> QPen:
    return QPen(colour(box.ink), width, Qt.PenStyle.DashLine if _is_unstated(box) else Qt.PenStyle.SolidLine)


def _line_to(box: Box, start: QPointF) -> QPainterPath:
    end = QPointF(box.rect.left() if start.x() < box.rect.left() else box.rect.right(), box.rect.center().y())
    path, halfway = QPainterPath(start), (start.x() + end.x()) / 2
    path.cubicTo(QPointF(halfway, start.y()), QPointF(halfway, end.y()), end)
    return path
