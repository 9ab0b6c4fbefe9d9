"""The Evidence tab: passages from every document, ranked for the selected claim."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSlider, QWidget

from cded_desktop.cases import edits
from cded_desktop.cases.history import Touched
from cded_desktop.domain.findings import Passage, Place
from cded_desktop.ui.controllers.analyser import Analyser
from cded_desktop.ui.controllers.workspace import PassageKey, Workspace, passage_key
from cded_desktop.ui.evidence.evidence_filter import FilterButton
from cded_desktop.ui.evidence.evidence_rows import (
    ClaimLink,
    Toggle,
    claim_rows,
    other_claims_served,
    overview_rows,
)
from cded_desktop.ui.evidence.passage_actions import PassageActions
from cded_desktop.ui.widgets.controls import (
    button_for,
    column,
    fill_menu,
    framed,
    icon_button,
    label,
    menu_text,
    row,
    tooltip,
)
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Row, heading, link, remark

_NOTCHES = 10
_OVERVIEW_PAGE = 30
_SHOWN = frozenset({"documents", "findings", "kept_claims", "outlines", "motion", "brief"})


class EvidencePanel(QWidget):
    def __init__(self, workspace: Workspace, analyser: Analyser, reader: QWidget, cut_card: QAction) -> None:
        super().__init__()
        self._workspace = workspace
        self._analyser = analyser
        self._subject: str | None = None
        self._opened: set[Toggle] = set()
        self._most = _OVERVIEW_PAGE
        self.filter = FilterButton(workspace)
        self.strictness = QSlider(Qt.Orientation.Horizontal)
        self.strictness.setMaximum(_NOTCHES)
        self.strictness.setPageStep(1)
        self.strictness.setTracking(False)
        self.strictness.setAccessibleName("Strictness: from more evidence to only the surest")
        self.strictness.setToolTip(
            tooltip("Left shows more evidence, with more mistakes. Right shows only the surest.")
        )
        self.list = RowList("Evidence")
        self.commands = PassageActions(workspace, self.list, reader)
        self._other_claims = QMenu("&Other Claims It Bears On", self)
        fill_menu(self.list.menu, [cut_card, *self.commands.entries, None, self._other_claims])
        self._lay_out(cut_card)
        self.list.menu.aboutToShow.connect(self._list_other_claims)
        self.list.chosen.connect(self._chosen)
        self.list.pressed_row.connect(self._pressed)
        self.strictness.valueChanged.connect(
            lambda notch: workspace.apply(edits.set_strictness(notch / _NOTCHES))
        )
        self.filter.changed.connect(self._show)
        workspace.changed.connect(self._case_changed)
        workspace.selected.connect(self._show)
        analyser.busy_changed.connect(self._show)
        self._case_changed(_SHOWN)

    def step(self, by: int) -> None:
        """Selects the next passage, or the one before, wherever the focus is."""
        keys = [passage_key(item.value) for item in self.list.rows if isinstance(item.value, Passage)]
        if keys:
            key = self._selected_key()
            at = keys.index(key) + by if key in keys else 0
            self._workspace.select_passage(keys[at % len(keys)])

    def _lay_out(self, cut_card: QAction) -> None:
        head = row(
            label("More", "muted"),
            self.strictness,
            label("Surer", "muted"),
            margins=(14, 6, 8, 2),
        )
        head.addSpacing(10)
        head.addWidget(self.filter)
        self._no_claim = icon_button("close", "Select no claim", lambda: self._workspace.select_claim(None))
        head.addWidget(self._no_claim)
        foot = row(
            button_for(cut_card, "primary"),
            button_for(self.commands.accept),
            button_for(self.commands.reject),
            None,
            icon_button("more", "More ways to correct this passage", self.list.menu),
            margins=(10, 7, 8, 7),
        )
        self.setLayout(column(head, self.list, framed(foot, "footer"), gap=0))
        self.setFocusProxy(self.list)

    def _case_changed(self, touched: Touched) -> None:
        if not self.strictness.isSliderDown():
            self.strictness.blockSignals(True)
            self.strictness.setValue(round(self._workspace.case.strictness * _NOTCHES))
            self.strictness.blockSignals(False)
        if touched & _SHOWN:
            self._show()

    def _show(self) -> None:
        workspace = self._workspace
        self._no_claim.setEnabled(workspace.claim is not None)
        subject = workspace.claim_id if workspace.claim else workspace.document_key
        if subject != self._subject:
            self._subject, self._opened, self._most = subject, set(), _OVERVIEW_PAGE
            self.list.set_rows([])
        self.list.set_rows(list(self._rows()))
        current, passage = self.list.current, workspace.passage
        if passage and (not current or current.key != self._selected_key()):
            self.list.select(self._selected_key())
        elif not passage and current and isinstance(current.value, Passage):
            self.list.select(None)

    def _selected_key(self) -> PassageKey | None:
        """The key of the selected passage's row. A passage of two types has just one row."""
        passage = self._workspace.passage
        if passage is None:
            return None
        keys = [passage_key(item.value) for item in self.list.rows if isinstance(item.value, Passage)]
        same_place = (key for key in keys if key[0] == passage.place)
        return passage_key(passage) if passage_key(passage) in keys else next(same_place, None)

    def _rows(self) -> Iterator[Row]:
        workspace, searching = self._workspace, bool(self._analyser.progress)
        if claim := workspace.claim:
            yield from claim_rows(
                workspace.case, claim, self.filter.apply(claim.evidence), self._opened, searching
            )
            return
        yield remark("Select a claim to rank the evidence for it from all your documents.")
        passages = self.filter.apply([passage for passage in workspace.passages if passage.shown])
        if workspace.document_key in workspace.case.theirs:
            yield remark("This is an opponent’s document, so it is never offered as your evidence.")
        elif passages:
            yield heading("What looks like evidence in this document")
        elif workspace.passages:
            yield remark("Your filter hides every passage in this document.", "warning")
        elif workspace.case.outline_of(workspace.document_key or ""):
            yield remark("Nothing in this document looks like a study, an expert or an anecdote.")
        chosen = workspace.passage
        # A passage clicked in the reading pane is listed however far down it ranks.
        listed = [item for at, item in enumerate(passages) if at < self._most or item is chosen]
        yield from overview_rows(workspace.case, listed, workspace.claims)
        if len(passages) > len(listed):
            yield link(Toggle.MORE, f"Show more of the {len(passages):,}")

    def _chosen(self, chosen: Row) -> None:
        if isinstance(chosen.value, Passage):
            self._workspace.select_passage(passage_key(chosen.value))
            return
        self._workspace.select_passage(None)
        if isinstance(chosen.key, Place):
            self._workspace.go_to(chosen.key)

    def _pressed(self, pressed: Row) -> None:
        if isinstance(pressed.value, ClaimLink):
            self._follow(pressed.value)
        elif isinstance(pressed.key, Toggle):
            self._opened ^= {pressed.key}
            self._most += _OVERVIEW_PAGE
            self._show()
        else:
            self._chosen(pressed)

    def _follow(self, claim: ClaimLink) -> None:
        self._workspace.select_claim(claim.claim_id, go=False)
        self._workspace.select_passage(passage_key(claim.under))

    def _list_other_claims(self) -> None:
        workspace = self._workspace
        self._other_claims.clear()
        if workspace.passage:
            for item in other_claims_served(workspace.passage, workspace.claims, workspace.claim_id or ""):
                self._other_claims.addAction(menu_text(item.spoken), partial(self._follow, item.value))
        self._other_claims.setEnabled(not self._other_claims.isEmpty())
