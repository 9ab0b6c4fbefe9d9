"""The Case tab: the brief as a list, or one entry of it opened."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSpinBox, QStackedLayout, QWidget

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.cards import card_view
from cded_desktop.briefs.placement import add_draft
from cded_desktop.cases.history import Touched
from cded_desktop.domain.case import Entry
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.findings import Place
from cded_desktop.engine import calls, jobs
from cded_desktop.ui.brief.cut_actions import cut_selected, is_repeat, place_to_cut, twin_of
from cded_desktop.ui.brief.entry_actions import EntryActions
from cded_desktop.ui.brief.entry_list import EntryList
from cded_desktop.ui.brief.entry_rows import EntryRows
from cded_desktop.ui.brief.export_actions import export
from cded_desktop.ui.brief.open_entry import OpenEntry
from cded_desktop.ui.brief.sections import place_after, position_of
from cded_desktop.ui.brief.suggestions import suggest_first
from cded_desktop.ui.controllers.sending import send
from cded_desktop.ui.controllers.workspace import RATES, Workspace
from cded_desktop.ui.widgets.controls import (
    STRETCH,
    ElidedLabel,
    action,
    button_for,
    column,
    fill_menu,
    framed,
    icon_button,
    row,
    tooltip,
)
from cded_desktop.ui.widgets.dialogs import FormDialog, ask_text
from cded_desktop.ui.widgets.rows import Row, Words, remark

_NOTES = "notes"
_BEHIND_CITES = frozenset({"documents", "closed_documents"})
_SHOWN = _BEHIND_CITES | {"brief", "notes"}


class BriefPanel(QWidget):
    wanted = Signal()
    """Asks the window to bring this tab forward."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._entry_rows = EntryRows(workspace.case, self._workspace.rate)
        self.list = EntryList("Brief")
        self._catch_up = QTimer(self, singleShot=True)
        self._catch_up.timeout.connect(self._list_entries)
        self.opened = OpenEntry(workspace)
        self.editor = self.opened.editor
        self.commands = EntryActions(workspace, self.list, self.editor)
        self.totals = ElidedLabel("muted")
        self._make_actions()
        self._lay_out()
        self.list.chosen.connect(self._chosen)
        self.list.entered_row.connect(self._open)
        self.editor.wanted.connect(self._open)
        self.opened.closed.connect(self._close)
        self.opened.stepped.connect(self._step)
        workspace.changed.connect(self._case_changed)
        workspace.rate_changed.connect(partial(self._case_changed, _BEHIND_CITES))
        for signal in (workspace.selected, workspace.words_selected, workspace.round_mode_changed):
            signal.connect(self._follow)
        self._show()

    def show_entry(self, entry_id: str) -> None:
        self.list.select(entry_id)
        if current := self.list.current:
            self._chosen(current)
            self._open()

    def show_notes(self) -> None:
        self.show_entry(_NOTES)

    def send_to_speech(self) -> None:
        send(self._workspace, self.commands.section)

    def _make_actions(self) -> None:
        self.cut_card = action(self, "Cu&t Card", self._cut, "Ctrl+K")
        self.add_heading = action(self, "Add Headin&g…", self._add_heading, "Ctrl+Shift+H")
        self.add_analytic = action(self, "Add &Analytic…", self._add_analytic, "Ctrl+Shift+Y")
        self.draft = action(self, "Draft a &Brief from the Claims", self._draft)
        self.export = action(self, "&Export Brief…", self._export, "Ctrl+E")
        self.export.setIconText("Export")
        self.commands.copy.setIconText("Copy")
        self.set_rate = action(self, "&Reading Rate…", self._set_rate)
        self.commands.copy.setShortcutContext(Qt.ShortcutContext.WindowShortcut)
        self.menu_entries: list[QAction | QMenu | None] = [
            *(self.cut_card, self.add_heading, self.add_analytic, self.draft, None),
            *(*self.commands.entries, self.editor.menu, None),
            *(action(self, "&Notes", self.show_notes), self.set_rate, self.export),
        ]
        fill_menu(self.list.menu, self.commands.entries)

    def _lay_out(self) -> None:
        adding = fill_menu(QMenu(self), (self.add_heading, self.add_analytic, None, self.draft))
        more = fill_menu(QMenu(self), (*self.commands.entries, None, self.set_rate))
        head = row(
            self.totals,
            icon_button("add", "Add to the brief", adding),
            button_for(self.export),
            margins=(14, 6, 9, 2),
        )
        head.setStretchFactor(self.totals, 1)
        commands = (
            button_for(self.commands.open, "primary"),
            button_for(self.commands.copy),
            button_for(self.commands.remove),
        )
        foot = row(*commands, STRETCH, icon_button("more", "More", more), margins=(9, 7, 8, 6))
        self._overview = framed(column(head, self.list, framed(foot, "footer"), gap=2))
        self._overview.setFocusProxy(self.list)
        self._pages = QStackedLayout(self)
        for page in (self._overview, self.opened):
            self._pages.addWidget(page)
        self.setFocusProxy(self._overview)

    def _turn_to(self, page: QWidget, *, focus: bool = True) -> None:
        self._pages.setCurrentWidget(page)
        self.setFocusProxy(page)
        if focus:
            self.wanted.emit()
            page.setFocus()

    def _open(self) -> None:
        self._show_selected()
        self._turn_to(self.opened)

    def _close(self) -> None:
        self._turn_to(self._overview)
        self.list.scrollTo(self.list.currentIndex())

    def _step(self, by: int) -> None:
        brief, entry = self._workspace.case.brief, self.commands.entry
        at = position_of(brief, entry.id if entry else None)
        if at is not None and 0 <= at + by < len(brief):
            self.show_entry(brief[at + by].id)

    def _case_changed(self, touched: Touched) -> None:
        if touched & _BEHIND_CITES:
            self._entry_rows = EntryRows(self._workspace.case, self._workspace.rate)
        if touched & _SHOWN:
            self._show()
        else:
            self._follow()

    def _show(self) -> None:
        case = self._workspace.case
        self._list_entries()
        self.totals.setText(self._entry_rows.totals(case.brief))
        self.totals.setToolTip(
            tooltip(f"Tags, analytics and highlighted words, at {self._workspace.rate} words a minute")
        )
        self._show_selected()

    def _list_entries(self) -> None:
        self.list.set_rows(list(self._rows()))
        if self._entry_rows.is_behind:
            self._catch_up.start()

    def _rows(self) -> Iterator[Row]:
        case = self._workspace.case
        yield Row(_NOTES, (Words(case.notes[:200], ink="muted", most_lines=1, lead="Notes"),), icon="edit")
        if not case.brief:
            yield remark("No cards yet. Choose a passage, or select words in the text, and press Ctrl+K.")
        yield from self._entry_rows.listed(case.brief)

    def _show_selected(self) -> None:
        if self.list.current is None:
            self._turn_to(self._overview, focus=self.opened.isAncestorOf(self.window().focusWidget() or self))
        self.opened.show_entry(self.commands.entry)
        self._follow()

    def _follow(self) -> None:
        workspace = self._workspace
        suggesting = not workspace.round_mode
        self.commands.follow()
        self.cut_card.setEnabled(bool(place_to_cut(workspace)))
        self.draft.setEnabled(suggesting and bool(workspace.case.documents))
        self.export.setEnabled(bool(workspace.case.brief))

    def _select(self, key: str) -> None:
        self.list.select(key)
        self._show_selected()

    def _chosen(self, chosen: Row) -> None:
        self._show_selected()
        if cut := chosen.value and chosen.value.cut:
            self._workspace.go_to(Place(cut.body.document, cut.underlined[0]) if cut.underlined else cut.body)

    def _add(self, entries: Sequence[Entry]) -> bool:
        brief, selected = self._workspace.case.brief, self.commands.entry
        at = place_after(brief, selected.id if selected else None)
        added = self._workspace.apply(brief_edits.add_entries(entries, at))
        if added:
            self._select(entries[0].id)
        return added

    def _cut(self) -> None:
        """Cuts a card from the selection and saves it at once. Its highlight follows from the worker."""
        workspace = self._workspace
        try:
            card = cut_selected(workspace)
        except CaseError as error:
            workspace.announce(str(error))
            return
        if twin := twin_of(workspace.case, card):
            self._select(twin.id)
            workspace.announce("That card is already in the brief.")
        elif self._add([card]):
            suggest_first(workspace, card)
            workspace.announce(
                f"Cut {card_view(workspace.case, card).short_cite} into the brief, on the Case tab."
            )
            if card.claim_id is None:
                self.editor.edit_words()

    def _add_heading(self) -> None:
        explanation = (
            "It goes after the selected entry, and rules what follows it. Alt+Up and Alt+Down move it."
        )
        if text := ask_text(self, "Add a heading", explanation, confirm="Add"):
            self._write(brief_edits.heading(text))

    def _add_analytic(self) -> None:
        if text := ask_text(
            self, "Add an analytic", "Your own reasoning, with no card under it.", confirm="Add"
        ):
            self._write(brief_edits.analytic(text, self._workspace.case.side))

    def _write(self, entry: Entry) -> None:
        self._add([entry])
        self._close()

    def _draft(self) -> None:
        def take_new(entries: Sequence[Entry]) -> None:
            self._take_draft([entry for entry in entries if not is_repeat(self._workspace.case, entry)])

        self._workspace.announce("Drafting…")
        self._workspace.run(calls.result(jobs.draft_brief, self._workspace.case), take_new, lane="draft")

    def _take_draft(self, entries: Sequence[Entry]) -> None:
        if self._workspace.apply(add_draft(entries)):
            self._select(entries[0].id)
            self._close()
            added = [
                entry for entry in entries if position_of(self._workspace.case.brief, entry.id) is not None
            ]
            count = self._entry_rows.totals(added)
            self._workspace.announce(f"Added {count}. Read each card before you use it.")
        else:
            self._workspace.announce("There is nothing new to add to the brief.")

    def _export(self) -> None:
        if to_mend := export(self._workspace, self):
            self.show_entry(to_mend.id)

    def _set_rate(self) -> None:
        rate = QSpinBox(minimum=RATES[0], maximum=RATES[-1], singleStep=10, value=self._workspace.rate)
        rate.selectAll()
        explanation = "Reading time counts tags, analytics and highlighted words."
        if FormDialog(self, "Reading rate", explanation, {"&Words a minute": rate}, "Set").ask():
            self._workspace.set_rate(rate.value())
