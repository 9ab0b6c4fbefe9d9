"""The Coverage page: what each claim still lacks."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidget, QTableWidgetItem

from cded_desktop.briefs.coverage import Coverage, coverage
from cded_desktop.domain.findings import TYPES_AND_NONE, EvidenceType, Stance, type_name
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.study.page import Destination, StudyPage, bar
from cded_desktop.ui.widgets.controls import STRETCH, action, column, counted, label, tooltip
from cded_desktop.ui.widgets.terms import SIDE_INKS, SIDE_NAMES, TYPE_MEANINGS, TYPE_NOUNS, as_sentence
from cded_desktop.ui.widgets.theme import colour, interface_font

_COLUMNS = {
    "Claim": "Click a claim, or press Enter, to go to its evidence.",
    "Side": "The claim’s side of the motion.",
    **{type_name(kind).title(): TYPE_MEANINGS[kind] for kind in TYPES_AND_NONE},
    "Sources": "A claim that rests on one source falls if that source is discredited.",
    "Contested by": "Passages in your own documents that go against the claim.",
    "Cards": "Cards that you have cut for the claim.",
}
_WIDTHS = (104, 84, 84, 90, 90, 190, 108, 64)


def _lacks(kind: EvidenceType) -> Callable[[Coverage], bool]:
    return lambda each: kind in each.lacking


_FILTERS: dict[str, Callable[[Coverage], bool]] = {
    "All claims": lambda _: True,
    "With no evidence": lambda each: each.is_bare,
    **{f"With no {TYPE_NOUNS[kind]}": _lacks(kind) for kind in EvidenceType},
    "On a single source": lambda each: each.single_source,
    "With no card": lambda each: not each.cards,
}


class CoveragePage(StudyPage):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.rows: list[Coverage] = []
        self.summary = label()
        self.filter = QComboBox()
        self.filter.setAccessibleName("Claims to show")
        self.filter.addItems(list(_FILTERS))
        self.table = _table()
        meanings = label("\n".join(TYPE_MEANINGS.values()), "muted", wrap=True)
        meanings.setFont(interface_font(0.9))
        self.setLayout(
            column(bar(self.summary, STRETCH, self.filter), self.table, bar(meanings, look="footer"), gap=0)
        )
        self.setFocusProxy(self.table)
        self.filter.currentIndexChanged.connect(self.refresh)
        self.table.cellClicked.connect(self._go)
        action(
            self.table,
            "Go to the Claim",
            lambda: self._go(self.table.currentRow()),
            "Return",
            "Enter",
            local=True,
        )

    def refresh(self) -> None:
        case, at = self.workspace.case, self.table.currentRow()
        selected = self.rows[at].claim.id if 0 <= at < len(self.rows) else None
        order = sorted(Stance, key=lambda side: side is Stance.UNCLEAR or side is not case.side)
        every = sorted(coverage(case), key=lambda each: order.index(each.claim.stance))
        self.rows = list(filter(_FILTERS[self.filter.currentText()], every))
        self.summary.setText(_summary(every))
        self.table.setRowCount(len(self.rows))
        for number, each in enumerate(self.rows):
            for place, cell in enumerate(_cells(each)):
                self.table.setItem(number, place, cell)
        self.table.setCurrentCell(
            next((n for n, each in enumerate(self.rows) if each.claim.id == selected), 0), 0
        )

    def _go(self, number: int) -> None:
        if 0 <= number < len(self.rows):
            self.left_for.emit(Destination(claim_id=self.rows[number].claim.id))


def _table() -> QTableWidget:
    table = QTableWidget(0, len(_COLUMNS))
    table.setShowGrid(False)
    table.setTabKeyNavigation(False)
    table.setAccessibleName("Coverage of each claim")
    table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
    table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
    table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
    table.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(2 * table.fontMetrics().lineSpacing() + 14)
    header = table.horizontalHeader()
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    header.setSectionsClickable(False)
    for place, (name, meaning) in enumerate(_COLUMNS.items()):
        table.setHorizontalHeaderItem(place, _cell(name, "muted", meaning))
    for place, width in enumerate(_WIDTHS, 1):
        table.setColumnWidth(place, width)
    return table


def _summary(every: Sequence[Coverage]) -> str:
    if not every:
        return "There are no claims yet. Open a document, or add a claim of your own."
    bare, single = sum(each.is_bare for each in every), sum(each.single_source for each in every)
    whole = sum(not each.lacking for each in every)
    return (
        f"{counted(len(every), 'claim')}: {bare} with no evidence, {single} on a single source, "
        f"{whole} with all three types"
    )


def _cells(each: Coverage) -> list[QTableWidgetItem]:
    names = "\n".join(each.sources)
    if each.claim.waiting and not each.sources:
        sources = _cell("Not searched yet", "muted")
    elif each.single_source:
        sources = _cell(f"Only {each.sources[0]}", "warning", names)
    else:
        sources = _cell(counted(len(each.sources), "source"), "text" if each.sources else "warning", names)
    return [
        _cell(as_sentence(each.claim.text), tip=each.claim.text),
        _cell(SIDE_NAMES[each.claim.stance], SIDE_INKS[each.claim.stance]),
        *(_count(each.counts[kind], kind) for kind in TYPES_AND_NONE),
        sources,
        _cell(str(each.contesting or "–"), "text" if each.contesting else "muted"),
        _cell(str(each.cards or "–"), "text" if each.cards else "muted"),
    ]


def _count(count: int, kind: EvidenceType | None) -> QTableWidgetItem:
    cell = _cell(f"● {count}" if count else "○ none", type_name(kind) if count else "muted")
    cell.setFont(interface_font(bold=bool(count)))
    cell.setData(Qt.ItemDataRole.AccessibleTextRole, f"{count or 'no'} {TYPE_NOUNS[kind]}")
    return cell


def _cell(text: str, ink: str = "text", tip: str = "") -> QTableWidgetItem:
    cell = QTableWidgetItem(" ".join(text.split()))
    cell.setForeground(colour(ink))
    cell.setToolTip(tooltip(tip))
    return cell
