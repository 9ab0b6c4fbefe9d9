"""The menu that sorts and filters evidence by date, type and source."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton

from cded_desktop.briefs.evidence_order import EvidenceFilter, Order, arranged, sources_of
from cded_desktop.cases.history import Touched
from cded_desktop.domain.findings import TYPES_AND_NONE, Passage, type_name
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import menu_text
from cded_desktop.ui.widgets.theme import icon

_Passage = TypeVar("_Passage", bound=Passage)
_ORDERS = {
    Order.BEST: "Best first",
    Order.NEWEST: "Newest first",
    Order.OLDEST: "Oldest first",
    Order.TYPE: "By type",
    Order.SOURCE: "By source",
}
_YEARS_BACK = (1, 3, 5, 10)


class FilterButton(QPushButton):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(icon("filter", "accent"), "")
        self._workspace = workspace
        self._order, self._only = Order.BEST, EvidenceFilter()
        self._submenus = {name: QMenu(name, self) for name in ("&Type", "&Date", "&Source")}
        self.choices = QMenu(self)
        self.choices.aboutToShow.connect(self._list_choices)
        self.setMenu(self.choices)
        self.setProperty("look", "link")
        self.setAccessibleName("Sort and filter the evidence")
        workspace.changed.connect(self._case_changed)
        self._set(self._order, self._only)

    def apply(self, passages: Iterable[_Passage]) -> list[_Passage]:
        if self._order is Order.BEST and self._only == EvidenceFilter():
            return list(passages)
        return arranged(self._workspace.case, passages, self._order, self._only)

    def _case_changed(self, touched: Touched) -> None:
        if "id" in touched and self._only != EvidenceFilter():
            self._set(self._order, EvidenceFilter())

    def _set(self, order: Order, only: EvidenceFilter) -> None:
        self._order, self._only = order, only
        self.setText(_ORDERS[order] + (", filtered" if only != EvidenceFilter() else ""))
        self.changed.emit()

    def _list_choices(self) -> None:
        self.choices.clear()
        for order, name in _ORDERS.items():
            _choice(self.choices, name, order is self._order, partial(self._set, order, self._only))
        self.choices.addSeparator()
        year = datetime.date.today().year
        sources = sources_of(self._workspace.case, self._workspace.passages)
        self._condition("&Type", "types", {(kind,): type_name(kind).title() for kind in TYPES_AND_NONE})
        self._condition("&Date", "since", {year - back: f"Since {year - back}" for back in _YEARS_BACK})
        self._condition("&Source", "sources", {(key,): menu_text(name) for key, name in sources.items()})
        self.choices.addSeparator()
        clear = self.choices.addAction("&Clear the Filter", partial(self._set, self._order, EvidenceFilter()))
        clear.setEnabled(self._only != EvidenceFilter())

    def _condition(self, title: str, field: str, names: dict[Any, str]) -> None:
        menu = self._submenus[title]
        menu.clear()
        for value, name in {getattr(EvidenceFilter(), field): "Any", **names}.items():
            only = replace(self._only, **{field: value})
            _choice(menu, name, only == self._only, partial(self._set, self._order, only))
        self.choices.addMenu(menu)


def _choice(menu: QMenu, name: str, chosen: bool, run: Callable[[], None]) -> None:
    entry = menu.addAction(name, run)
    entry.setCheckable(True)
    entry.setChecked(chosen)
