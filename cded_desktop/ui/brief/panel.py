"""The Case tab: the brief above, and the selected entry or the notes below."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QSpinBox, QSplitter, QStackedWidget, QWidget

from cded_desktop.cases import brief_edits, edits
from cded_desktop.cases.cards import WORDS_A_MINUTE, card_view
from cded_desktop.cases.history import Touched
from cded_desktop.cases.model import Entry
from cded_desktop.findings import Place
from cded_desktop.ui.brief.answer_sheet import AnswerSheet, make_sheet
from cded_desktop.ui.brief.cutter import cut_for_selection, draft, twin_of
from cded_desktop.ui.brief.editor import EntryEditor
from cded_desktop.ui.brief.entry_actions import EntryActions
from cded_desktop.ui.brief.entry_list import EntryList
from cded_desktop.ui.brief.entry_rows import entry_rows, totals
from cded_desktop.ui.brief.exporting import export
from cded_desktop.ui.brief.ordering import place_after, position_of
from cded_desktop.ui.widgets.controls import (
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
from cded_desktop.ui.workspace import Workspace

_NOTES = "notes"
_RATE_SETTING = "words-a-minute"
_RATES = range(80, 601)
_SHOWN = frozenset({"brief", "documents", "closed_documents", "notes"})
_SPLIT = [230, 370]


class BriefPanel(QWidget):
    wanted = Signal()
    """Asks the window to bring this tab forward."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.list = EntryList()
        self.editor = EntryEditor(workspace)
        self.commands = EntryActions(workspace, self.list, self.editor)
        self.totals = ElidedLabel("muted")
        self.notes = QPlainTextEdit(
            tabChangesFocus=True, placeholderText="Notes on this case. They are not exported."
        )
        self.notes.setAccessibleName("Notes")
        self._make_actions()
        self._lay_out()
        self.list.chosen.connect(self._chosen)
        self.list.entered_row.connect(self._entered)
        self.editor.finished.connect(self.list.setFocus)
        self.notes.textChanged.connect(self._notes_typed)
        workspace.changed.connect(self._case_changed)
        for signal in (workspace.selected, workspace.words_selected, workspace.round_mode_changed):
            signal.connect(self._follow)
        self._show()

    @property
    def rate(self) -> int:
        stored = str(self._workspace.settings.value(_RATE_SETTING, ""))
        return int(stored) if stored.isdecimal() and int(stored) in _RATES else WORDS_A_MINUTE

    def show_entry(self, entry_id: str) -> None:
        self.wanted.emit()
        self._select(entry_id)
        if current := self.list.current:
            self._chosen(current)

    def show_notes(self) -> None:
        self.show_entry(_NOTES)
        self.notes.setFocus()

    def _make_actions(self) -> None:
        self.cut_card = action(self, "Cu&t Card", self._cut, "Ctrl+K")
        self.answer_sheet = action(self, "Answer &Sheet…", self._make_answer_sheet, "Ctrl+Shift+A")
        self.add_heading = action(self, "Add &Heading…", self._add_heading, "Ctrl+Shift+H")
        self.add_analytic = action(self, "Add &Analytic…", self._add_analytic, "Ctrl+Shift+Y")
        self.draft = action(self, "Draft a &Brief from the Claims", self._draft)
        self.export = action(self, "&Export Brief…", self._export, "Ctrl+E")
        self.export.setIconText("Export")
        self.set_rate = action(self, "&Reading Rate…", self._set_rate)
        self.commands.copy.setShortcutContext(Qt.ShortcutContext.WindowShortcut)
        self.menu_entries: list[QAction | QMenu | None] = [
            *(self.cut_card, self.add_heading, self.add_analytic, self.draft, self.answer_sheet, None),
            *(*self.commands.entries, None),
            *(action(self, "N&otes", self.show_notes), self.set_rate, self.export),
        ]
        fill_menu(self.list.menu, self.commands.entries)

    def _lay_out(self) -> None:
        adding = fill_menu(QMenu(self), (self.add_heading, self.add_analytic, None, self.draft))
        more = fill_menu(QMenu(self), (*self.commands.entries, None, self.set_rate))
        buttons = (icon_button("add", "Add to the brief", adding), icon_button("more", "More", more))
        head = row(self.totals, *buttons, button_for(self.export), margins=(14, 6, 9, 2), gap=2)
        head.setStretchFactor(self.totals, 1)
        self._lower = QStackedWidget()
        self._lower.addWidget(framed(column(self.notes, margins=(9, 8, 9, 8))))
        self._lower.addWidget(self.editor)
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        splitter.addWidget(self.list)
        splitter.addWidget(self._lower)
        splitter.setSizes(_SPLIT)
        self.setLayout(column(head, splitter, gap=2))
        self.setFocusProxy(self.list)

    def _case_changed(self, touched: Touched) -> None:
        if touched & _SHOWN:
            self._show()
        else:
            self._follow()

    def _show(self) -> None:
        case = self._workspace.case
        self.list.set_rows(list(self._rows()))
        self.totals.setText(totals(case, case.brief, self.rate))
        self.totals.setToolTip(
            tooltip(f"Tags, analytics and highlighted words, at {self.rate} words a minute")
        )
        if self.notes.toPlainText() != case.notes:
            self.notes.blockSignals(True)
            self.notes.setPlainText(case.notes)
            self.notes.blockSignals(False)
        self._show_selected()

    def _rows(self) -> Iterator[Row]:
        case = self._workspace.case
        yield Row(_NOTES, (Words(case.notes[:200], ink="muted", most_lines=1, lead="Notes"),), icon="edit")
        if not case.brief:
            yield remark("No cards yet. Choose a passage, or select words in the text, and press Ctrl+K.")
        yield from entry_rows(case, case.brief, self.rate)

    def _show_selected(self) -> None:
        if entry := self.commands.entry:
            self.editor.show_entry(entry)
        else:
            self.editor.entry = None
        self._lower.setCurrentIndex(int(entry is not None))
        self._follow()

    def _follow(self) -> None:
        workspace = self._workspace
        suggesting = not workspace.round_mode
        self.commands.follow()
        self.cut_card.setEnabled(cut_for_selection(workspace) is not None)
        self.answer_sheet.setEnabled(suggesting and bool(workspace.opponent and workspace.opponent.answer))
        self.draft.setEnabled(suggesting and bool(workspace.case.documents))
        self.export.setEnabled(bool(workspace.case.brief))

    def _select(self, key: str) -> None:
        self.list.select(key)
        self._show_selected()

    def _chosen(self, chosen: Row) -> None:
        self._show_selected()
        if cut := chosen.value and chosen.value.cut:
            self._workspace.go_to(Place(cut.body.document, cut.underlined[0]) if cut.underlined else cut.body)

    def _entered(self, entered: Row) -> None:
        if entered.value is None:
            self.notes.setFocus()
        elif entered.value.cut:
            self.editor.body.setFocus()
        else:
            self.editor.edit_words()

    def _notes_typed(self) -> None:
        self._workspace.apply(edits.set_notes(self.notes.toPlainText()))

    def _add(self, entries: Sequence[Entry], *, at_end: bool = False) -> bool:
        brief, selected = self._workspace.case.brief, self.commands.entry
        at = place_after(brief, selected.id if selected and not at_end else None)
        added = self._workspace.apply(brief_edits.add_entries(entries, at))
        if added:
            self._select(entries[0].id)
        return added

    def _cut(self) -> None:
        if job := cut_for_selection(self._workspace):
            self._workspace.announce("Cutting the card…")
            self._workspace.call(job, self._take_card)

    def _take_card(self, card: Entry) -> None:
        workspace = self._workspace
        if twin := twin_of(workspace.case, card):
            self._select(twin.id)
            workspace.announce("That card is already in the brief.")
        elif self._add([card]):
            cite, count = card_view(workspace.case, card).short_cite, self.totals.text()
            workspace.announce(f"Cut {cite}. The brief has {count}.")
            if card.claim_id is None:
                self.wanted.emit()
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
        self.wanted.emit()

    def _draft(self) -> None:
        self._workspace.announce("Drafting…")
        self._workspace.call(partial(draft, self._workspace.case), self._take_all, lane="draft")

    def _take_all(self, entries: Sequence[Entry]) -> None:
        if entries and self._add(entries, at_end=True):
            self.wanted.emit()
            added = [
                entry for entry in entries if position_of(self._workspace.case.brief, entry.id) is not None
            ]
            count = totals(self._workspace.case, added, self.rate)
            self._workspace.announce(f"Added {count}. Read each card before you use it.")
        else:
            self._workspace.announce("There is nothing new to add to the brief.")

    def _make_answer_sheet(self) -> None:
        if claim := self._workspace.opponent:
            self._workspace.call(
                partial(make_sheet, self._workspace.case, claim), self._show_sheet, lane="sheet"
            )

    def _show_sheet(self, entries: Sequence[Entry]) -> None:
        sheet = AnswerSheet(self._workspace, self, entries, self.rate)
        sheet.accepted.connect(partial(self._take_all, entries))
        sheet.open()

    def _export(self) -> None:
        if to_mend := export(self._workspace, self):
            self.show_entry(to_mend.id)

    def _set_rate(self) -> None:
        rate = QSpinBox(minimum=_RATES[0], maximum=_RATES[-1], singleStep=10, value=self.rate)
        rate.selectAll()
        explanation = "Reading time counts tags, analytics and highlighted words."
        if FormDialog(self, "Reading rate", explanation, {"&Words a minute": rate}, "Set").ask():
            self._workspace.settings.setValue(_RATE_SETTING, rate.value())
            self._show()
