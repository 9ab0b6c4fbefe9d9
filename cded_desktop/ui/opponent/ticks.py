"""Which answers and premises the user has chosen for a block, and the list in which they are ticked."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from cded_desktop.cases.history import Touched
from cded_desktop.domain.premise import Origin, Premise
from cded_desktop.domain.replies import Target
from cded_desktop.ui.opponent.reply_search import Offer, Sources, key_of
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Row, Shape

TICK_ICONS = {True: "ticked", False: "unticked"}
_BOX_ENDS = 38
"""Pixels from a row's left edge."""


@dataclass(frozen=True, slots=True)
class Point:
    """One thing of theirs that a block can answer."""

    target: Target
    premises: tuple[Premise, ...] = ()
    hat: str = ""


class Ticks(QObject):
    """Until the user chooses, the best answer is ticked unless weak, as are the premises to attack."""

    changed = Signal()

    def __init__(self, sources: Sources, parent: QObject) -> None:
        super().__init__(parent)
        self._sources = sources
        self._offers: dict[Hashable, list[Offer]] = {}
        self._premises: dict[tuple[Hashable, str], bool] = {}
        sources.workspace.changed.connect(self._case_changed)

    def listed(
        self, point: Point, found: Sequence[Offer], most: int | None = None
    ) -> list[tuple[Offer, bool]]:
        """The best answers, and any other that is ticked, even if a later search has passed it over."""
        chosen = self._offers.get(key_of(point.target))
        if chosen is None:
            chosen = [offer for offer in found if not offer.is_weak][:1]
        marked = [(offer, any(map(offer.is_same, chosen))) for offer in found]
        passed_over = (each for each in chosen if not any(map(each.is_same, found)))
        return [
            *marked[:most],
            *(pair for pair in marked[len(marked[:most]) :] if pair[1]),
            *((offer, True) for offer in passed_over if self._sources.holds(offer)),
        ]

    def offers(self, point: Point, found: Sequence[Offer]) -> list[Offer]:
        return [offer for offer, is_ticked in self.listed(point, found) if is_ticked]

    def hold(self, point: Point, offers: Sequence[Offer]) -> None:
        """Keeps the ticks where they are, however a later search ranks the answers."""
        self._offers[key_of(point.target)] = list(offers)

    def toggle_offer(self, point: Point, found: Sequence[Offer], offer: Offer) -> None:
        chosen = self.offers(point, found)
        self.hold(point, [each for each in chosen if each != offer] if offer in chosen else [*chosen, offer])
        self.changed.emit()

    def has_premise(self, point: Point, premise: Premise) -> bool:
        usual = (premise.most_open and not premise.place) or premise.origin is Origin.USER
        return self._premises.get((key_of(point.target), premise.text), usual)

    def toggle_premise(self, point: Point, premise: Premise) -> None:
        self._premises[key_of(point.target), premise.text] = not self.has_premise(point, premise)
        self.changed.emit()

    def _case_changed(self, touched: Touched) -> None:
        if "id" in touched:
            self._offers.clear()
            self._premises.clear()


class TickList(RowList):
    box_clicked = Signal(object)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt's Home and End do nothing when the row at that end cannot be selected.
        if event.key() not in (Qt.Key.Key_Home, Qt.Key.Key_End):
            super().keyPressEvent(event)
        elif rows := [row for row in self.rows if row.shape is not Shape.REMARK]:
            self.setCurrentIndex(self.index_of(rows[0 if event.key() == Qt.Key.Key_Home else -1].key))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if row := self._box_at(event):
            self.box_clicked.emit(row)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if row := self._box_at(event):
            self.box_clicked.emit(row)
        else:
            super().mouseDoubleClickEvent(event)

    def _box_at(self, event: QMouseEvent) -> Row | None:
        index = self.indexAt(event.position().toPoint())
        if not index.isValid() or event.button() != Qt.MouseButton.LeftButton:
            return None
        row = self.rows[index.row()]
        is_on_box = row.icon in TICK_ICONS.values() and event.position().x() < row.indent + _BOX_ENDS
        return row if is_on_box else None
