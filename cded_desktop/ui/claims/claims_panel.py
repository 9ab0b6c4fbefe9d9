"""The sidebar of claims, by side and contention."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QLineEdit, QWidget

from cded_desktop.cases.history import Touched
from cded_desktop.cases.review import ListedClaim
from cded_desktop.domain.case import Case
from cded_desktop.ui.claims.claim_actions import ClaimActions
from cded_desktop.ui.claims.claim_rows import ClaimRows
from cded_desktop.ui.claims.contention_actions import ContentionActions
from cded_desktop.ui.controllers.analyser import Analyser
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import action, button, caption, column, fill_menu, framed, row
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Row, Shape, remark
from cded_desktop.ui.widgets.theme import icon

_FOUND = frozenset({"findings", "outlines"})
_SHOWN = frozenset({"brief", "documents", "findings", "kept_claims", "kept_contentions", "motion", "side"})


class ClaimsPanel(QWidget):
    def __init__(self, workspace: Workspace, analyser: Analyser) -> None:
        super().__init__()
        self._workspace = workspace
        self._analyser = analyser
        self._tree = ClaimRows(workspace)
        self._case_on_show: Case | None = None
        self.list = RowList("Claims")
        self.commands = ClaimActions(workspace, self.list)
        self.contention_commands = ContentionActions(workspace, self.list)
        self.open_all = action(
            self.list, "&Open All Contentions", lambda: self._set_all_open(True), "Shift+Right", local=True
        )
        self.fold_all = action(
            self.list, "Fo&ld All Contentions", lambda: self._set_all_open(False), "Shift+Left", local=True
        )
        self.entries = [
            *self.commands.entries,
            None,
            *self.contention_commands.entries,
            self.open_all,
            self.fold_all,
        ]
        self.filter = QLineEdit(placeholderText="Filter", clearButtonEnabled=True)
        self.filter.setAccessibleName("Filter the claims")
        self.filter.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.held_back = button("Show the new claims", self._show, "link")
        self._add = button("Add your own claim", self.commands.add.trigger, "link")
        self._add.setIcon(icon("add", "accent"))
        head = row(caption("Claims"), self.filter, margins=(14, 6, 8, 4), gap=14)
        foot = framed(row(self._add, None, self.held_back, margins=(8, 1, 8, 1)), "footer")
        self.setLayout(column(head, self.list, foot, gap=0))
        fill_menu(self.list.menu, self.entries)
        self.list.has_menu = lambda item: item.value is not None or isinstance(item.key, tuple)
        self.list.viewport().installEventFilter(self)
        self.list.chosen.connect(self._chosen)
        self.list.pressed_row.connect(self._pressed)
        self.filter.textChanged.connect(self._show)
        workspace.changed.connect(self._case_changed)
        workspace.selected.connect(self._follow_selection)
        analyser.busy_changed.connect(self._follow_analysis)
        analyser.in_view = lambda: [item.value for item in self.list.rows_in_view() if item.value]
        self.list.verticalScrollBar().valueChanged.connect(lambda: analyser.hurry())
        self._show()

    def step(self, by: int) -> None:
        """Selects the next claim, or the one before, wherever the focus is."""
        ids = [item.value.id for item in self._tree.rows(self._wanted(), unfolded=True) if item.value]
        if ids:
            at = ids.index(self._workspace.claim_id) + by if self._workspace.claim_id in ids else 0
            self._workspace.select_claim(ids[at % len(ids)])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and not self.held_back.isHidden():
            self._show()
        return False

    def _case_changed(self, touched: Touched) -> None:
        if "id" in touched:
            self._tree = ClaimRows(self._workspace)
            self.filter.clear()
            self._show()
        # An edit that changes the findings is told after them, and a long list is slow to make twice.
        elif touched & _SHOWN and self._workspace.case is not self._case_on_show:
            self._show(gently=touched <= _FOUND and bool(self._workspace.claims))

    def _follow_analysis(self) -> None:
        """Only an empty list says how the analysis stands."""
        if any(item.shape is Shape.REMARK for item in self.list.rows[:1]):
            self._show()

    def _set_all_open(self, is_open: bool) -> None:
        self._tree.set_all_open(is_open)
        self._show()

    def _show(self, *_: object, gently: bool = False) -> None:
        """Refreshes the list. With `gently`, it waits if that would move the row under the pointer."""
        self._tree.reveal_selected()
        rows = list(self._rows())
        wait = (
            gently and any(item.value for item in self.list.rows) and self.list.would_move_under_pointer(rows)
        )
        self.held_back.setVisible(wait)
        self._add.setVisible(not wait)
        if not wait:
            self._case_on_show = self._workspace.case
            self.list.set_rows(rows)
            if not self.list.current:
                self.list.select(self._workspace.claim_id, reveal=False)

    def _follow_selection(self) -> None:
        if self._tree.reveal_selected():
            self._show()
        current = self.list.current
        if (current.key if current else None) != self._workspace.claim_id:
            self.list.select(self._workspace.claim_id)

    def _chosen(self, chosen: Row) -> None:
        if chosen.value:
            self._workspace.select_claim(chosen.value.id)

    def _pressed(self, pressed: Row) -> None:
        if pressed.shape is Shape.HEADING:
            self._tree.toggle(pressed)
            self._show()
            self._analyser.hurry()
        else:
            self._chosen(pressed)

    def _wanted(self) -> list[ListedClaim]:
        words = self.filter.text().casefold().split()
        ours = (claim for claim in self._workspace.claims if not claim.theirs)
        return [claim for claim in ours if all(word in claim.text.casefold() for word in words)]

    def _rows(self) -> Iterator[Row]:
        claims = self._wanted()
        if not claims:
            yield remark(self._why_empty(filtered=not all(claim.theirs for claim in self._workspace.claims)))
        yield from self._tree.rows(claims, unfolded=bool(self.filter.text().strip()))

    def _why_empty(self, *, filtered: bool) -> str:
        if filtered:
            return "No claim has those words."
        if self._analyser.progress:
            return "Looking for claims. You can read in the meantime."
        if self._analyser.stopped:
            return "The search for claims was stopped."
        if not self._workspace.case.documents:
            return "Open a document and its claims are listed here."
        if any(claim.shown for claim in self._workspace.claims):
            return "Only the opponent’s claims were found. They are listed in the Opponent tab."
        return "No claims found in your documents. You can add your own, or select text and press M."
