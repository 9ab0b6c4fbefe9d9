"""The sidebar of claims, by side."""

from collections import Counter
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QLineEdit, QWidget

from cded_desktop.cases.history import Touched
from cded_desktop.cases.model import Verdict
from cded_desktop.cases.review import ListedClaim
from cded_desktop.findings import TYPES_AND_NONE, Stance, type_name
from cded_desktop.ui.analyser import Analyser
from cded_desktop.ui.panels.claim_actions import ClaimActions
from cded_desktop.ui.theme import icon
from cded_desktop.ui.widgets.controls import button, caption, column, counted, fill_menu, framed, row
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Chip, Row, Shape, Voice, Words, remark
from cded_desktop.ui.wording import SIDE_INKS, SIDE_NAMES, STRAW_CHIP, TYPE_NOUNS, WAITING_CHIP, as_sentence
from cded_desktop.ui.workspace import Workspace

_REJECTED = "Rejected"
_FOUND = frozenset({"findings", "outlines"})
_SHOWN = frozenset({"documents", "findings", "kept_claims", "motion", "side"})


class ClaimsPanel(QWidget):
    def __init__(self, workspace: Workspace, analyser: Analyser) -> None:
        super().__init__()
        self._workspace = workspace
        self._analyser = analyser
        self._folded = {_REJECTED}
        self._made: dict[str, Row] = {}
        self.list = RowList("Claims")
        self.commands = ClaimActions(workspace, self.list)
        self.filter = QLineEdit(placeholderText="Filter", clearButtonEnabled=True)
        self.filter.setAccessibleName("Filter the claims")
        self.filter.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.held_back = button("Show the new claims", self._show, "link")
        self._add = button("Add your own claim", self.commands.add.trigger, "link")
        self._add.setIcon(icon("add", "accent"))
        head = row(caption("Claims"), self.filter, margins=(14, 6, 8, 4), gap=14)
        foot = framed(row(self._add, None, self.held_back, margins=(8, 1, 8, 1)), "footer")
        self.setLayout(column(head, self.list, foot, gap=0))
        fill_menu(self.list.menu, self.commands.entries)
        self.list.viewport().installEventFilter(self)
        self.list.chosen.connect(self._chosen)
        self.list.pressed_row.connect(self._pressed)
        self.filter.textChanged.connect(self._show)
        workspace.changed.connect(self._case_changed)
        workspace.selected.connect(self._follow_selection)
        analyser.busy_changed.connect(lambda: self._show(gently=True))
        self._show()

    def step(self, by: int) -> None:
        """Selects the next claim, or the one before, wherever the focus is."""
        ids = [item.value.id for item in self.list.rows if item.value]
        if ids:
            at = ids.index(self._workspace.claim_id) + by if self._workspace.claim_id in ids else 0
            self._workspace.select_claim(ids[at % len(ids)])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and not self.held_back.isHidden():
            self._show()
        return False

    def _case_changed(self, touched: Touched) -> None:
        if "id" in touched:
            self.filter.clear()
        if touched & _SHOWN:
            kept = (self._made.get(claim.id) for claim in self._workspace.claims)
            self._made = {made.value.id: made for made in kept if made}
            self._show(gently=touched <= _FOUND and bool(self._workspace.claims))

    def _show(self, *_: object, gently: bool = False) -> None:
        """What arrives by itself waits while it would move the row under the pointer."""
        rows = list(self._rows())
        wait = (
            gently and any(item.value for item in self.list.rows) and self.list.would_move_under_pointer(rows)
        )
        self.held_back.setVisible(wait)
        self._add.setVisible(not wait)
        if not wait:
            self.list.set_rows(rows)
            if not self.list.current:
                self.list.select(self._workspace.claim_id, reveal=False)

    def _follow_selection(self) -> None:
        current = self.list.current
        if (current.key if current else None) != self._workspace.claim_id:
            self.list.select(self._workspace.claim_id)

    def _chosen(self, chosen: Row) -> None:
        if chosen.value:
            self._workspace.select_claim(chosen.value.id)

    def _pressed(self, pressed: Row) -> None:
        if pressed.shape is Shape.HEADING:
            self._folded ^= {str(pressed.key)}
            self._show()
        else:
            self._chosen(pressed)

    def _rows(self) -> Iterator[Row]:
        case, wanted = self._workspace.case, self.filter.text().casefold().split()
        ours = [claim for claim in self._workspace.claims if not claim.theirs]
        claims = [claim for claim in ours if all(word in claim.text.casefold() for word in wanted)]
        if not claims:
            yield remark(self._why_empty(filtered=bool(ours)), "muted")
        for side in sorted(Stance, key=lambda side: side is Stance.UNCLEAR or side is not case.side):
            name = SIDE_NAMES[side] if case.motion or side is not Stance.UNCLEAR else "No motion yet"
            yield from self._group(name, SIDE_INKS[side], [c for c in claims if c.shown and c.stance is side])
        yield from self._group(_REJECTED, "muted", [c for c in claims if c.verdict is Verdict.REJECTED])

    def _why_empty(self, *, filtered: bool) -> str:
        if filtered:
            return "No claim has those words."
        if self._analyser.progress:
            return "Looking for claims. You can read in the meantime."
        if self._analyser.stopped:
            return "The search for claims was stopped."
        if not self._workspace.case.documents:
            return "Open a document and its claims are listed here."
        return "No claims found in your documents. You can add your own, or select text and press M."

    def _group(self, name: str, ink: str, claims: Sequence[ListedClaim]) -> Iterator[Row]:
        if claims:
            folded = name in self._folded
            title = Words(f"{len(claims)}", Voice.PLAIN, ink, lead=name)
            yield Row(name, (title,), Shape.HEADING, icon="right" if folded else "down")
            if not folded:
                yield from (self._row(claim) for claim in claims)

    def _row(self, claim: ListedClaim) -> Row:
        made = self._made.get(claim.id)
        if not (made and made.value is claim):
            text = Words(as_sentence(claim.text), ink="text" if claim.shown else "muted", most_lines=4)
            tip = claim.text * (len(claim.text) > 120)
            made = self._made[claim.id] = Row(
                claim.id, (text, tuple(self._chips(claim))), value=claim, tip=tip
            )
        return made

    def _chips(self, claim: ListedClaim) -> Iterator[Chip]:
        backing = Counter(passage.type for passage in claim.support)
        for kind in TYPES_AND_NONE:
            if count := backing[kind]:
                name = type_name(kind)
                yield Chip(f"{name[0].upper()}{count}", name, spoken=f"{count} {TYPE_NOUNS[kind]}")
        if not backing and claim.shown:
            yield WAITING_CHIP if claim.waiting else Chip("no evidence yet", filled=False)
        if claim.contesting:
            yield Chip(f"{claim.contesting} against", "con", filled=False)
        if claim.also_at:
            yield Chip(counted(len(claim.also_at) + 1, "place"), filled=False)
        if claim.disputed_by_author:
            yield STRAW_CHIP
        if claim.verdict is Verdict.ACCEPTED:
            yield Chip("✓", "pro", filled=False, spoken="accepted")
