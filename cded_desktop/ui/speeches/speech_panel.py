"""The Speech tab: the current speech as a list, or one entry of it opened."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QComboBox,
    QMenu,
    QPushButton,
    QSizePolicy,
    QStackedLayout,
    QWidget,
)

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.speeches import speech_edits
from cded_desktop.briefs.speeches.script import against_limit, is_analytic, seconds_of
from cded_desktop.cases.history import Edit, Touched
from cded_desktop.domain.case import Entry
from cded_desktop.domain.findings import Place
from cded_desktop.ui.brief.brief_panel import BriefPanel
from cded_desktop.ui.brief.editor import EntryEditor
from cded_desktop.ui.brief.entry_actions import EntryActions
from cded_desktop.ui.brief.entry_list import EntryList
from cded_desktop.ui.brief.entry_rows import EntryRows
from cded_desktop.ui.brief.open_entry import OpenEntry
from cded_desktop.ui.brief.sections import place_after, position_of
from cded_desktop.ui.controllers.sending import SEND_KEY, send
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.speeches.shared_keys import SharedKeys
from cded_desktop.ui.speeches.speech_actions import SpeechActions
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
from cded_desktop.ui.widgets.dialogs import ask_text
from cded_desktop.ui.widgets.rows import Chip, Row, remark

_BEHIND_CITES = frozenset({"documents", "closed_documents"})
_HOW_TO_FILL = f"Choose a card, block, passage or answer anywhere, and press {SEND_KEY} to send it here."


class _SpeechEntryActions(EntryActions):
    def __init__(self, workspace: Workspace, entries: EntryList, editor: EntryEditor) -> None:
        super().__init__(workspace, entries, editor)
        self.disclose = action(
            entries, "&Plan Text: Keep in the Copy to Send", self._disclose, "P", local=True
        )
        self.disclose.setCheckable(True)
        self.entries.insert(self.entries.index(self.remove), self.disclose)

    def follow(self) -> None:
        super().follow()
        entry = self.entry
        self.disclose.setEnabled(entry is not None and is_analytic(self._workspace.case, entry))
        self.disclose.setChecked(entry is not None and entry.disclosed)

    def _disclose(self) -> None:
        if entry := self.entry:
            disclosed = {each.id for each in self._listed if each.disclosed} ^ {entry.id}
            self._workspace.apply(speech_edits.set_disclosed(self._speech_id, disclosed))

    def _removal(self, entry_id: str) -> Edit:
        return speech_edits.remove_entries(self._speech_id, [entry_id])

    def _reordering(self, entry_ids: Sequence[str]) -> Edit:
        return speech_edits.reorder(self._speech_id, entry_ids)

    @property
    def _speech_id(self) -> str:
        return speech.id if (speech := self._workspace.speech) else ""


class SpeechPanel(QWidget):
    wanted = Signal()
    """Asks the window to bring this tab forward."""
    reading_wanted = Signal(bool)
    """Asks for the Read view. True when the reading is to be timed."""

    def __init__(self, workspace: Workspace, brief: BriefPanel, read_view: QWidget) -> None:
        super().__init__()
        self._workspace = workspace
        self._entry_rows = EntryRows(workspace.case, workspace.rate, seconds_of)
        self.choice = QComboBox(placeholderText="No speech yet")
        self.choice.setAccessibleName("Current speech")
        self.choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.length = ElidedLabel("muted")
        self.list = EntryList("Speech")
        self._catch_up = QTimer(self, singleShot=True)
        self._catch_up.timeout.connect(self._list_entries)
        self.opened = OpenEntry(workspace, "speech")
        self.commands = _SpeechEntryActions(workspace, self.list, self.opened.editor)
        self.whole = SpeechActions(workspace, self)
        self.read = action(self, "&Read", partial(self.reading_wanted.emit, False), "F5")
        self.time_reading = action(self, "T&ime My Reading", partial(self.reading_wanted.emit, True))
        self.add_heading = action(self, "Add Headin&g…", self._add_heading)
        self.add_analytic = action(self, "Add &Analytic…", self._add_analytic)
        lenders = {
            self.add_heading: brief.add_heading,
            self.add_analytic: brief.add_analytic,
            self.commands.copy: brief.commands.copy,
            self.whole.export: brief.export,
        }
        self._keys = SharedKeys((self, read_view), lenders)
        self._lay_out(brief.set_rate)
        self._connect()
        self._show()

    @property
    def entries(self) -> tuple[Entry, ...]:
        return speech.entries if (speech := self._workspace.speech) else ()

    def show_entry(self, entry_id: str) -> None:
        self.list.select(entry_id)
        if self.list.current:
            self._open()

    def send_to_speech(self) -> None:
        self._workspace.announce("That is in the speech already.")

    def _lay_out(self, set_rate: QAction) -> None:
        whole = self.whole
        whole.fit.setIconText("Fit to Time")
        fill_menu(self.list.menu, self.commands.entries)
        adding = fill_menu(QMenu(self), (self.add_analytic, self.add_heading, None, whole.new))
        more = (whole.details, whole.duplicate, whole.delete, None, self.time_reading, set_rate)
        head = row(
            self.choice,
            icon_button("add", "Add an analytic, a heading or a speech", adding),
            icon_button("more", "More for this speech", fill_menu(QMenu(self), more)),
            margins=(9, 8, 8, 0),
            gap=2,
        )
        head.setStretchFactor(self.choice, 1)
        export = QPushButton("Export")
        export.setMenu(fill_menu(QMenu(self), (whole.export, whole.export_to_send)))
        whole.export.enabledChanged.connect(export.setEnabled)
        foot = row(
            button_for(self.read, "primary"), button_for(whole.fit), STRETCH, export, margins=(9, 7, 8, 6)
        )
        parts = (head, row(self.length, margins=(14, 2, 9, 2)), self.list, framed(foot, "footer"))
        self._overview = framed(column(*parts, gap=2))
        self._overview.setFocusProxy(self.list)
        self._pages = QStackedLayout(self)
        for page in (self._overview, self.opened):
            self._pages.addWidget(page)
        self.setFocusProxy(self._overview)

    def _connect(self) -> None:
        workspace = self._workspace
        self.choice.activated.connect(lambda: workspace.choose_speech(self.choice.currentData()))
        self.list.chosen.connect(self._chosen)
        self.list.entered_row.connect(self._open)
        self.opened.editor.wanted.connect(self._open)
        self.opened.closed.connect(self._close)
        self.opened.stepped.connect(self._step)
        self.whole.added.connect(self._close)
        self.whole.entry_wanted.connect(self.show_entry)
        workspace.changed.connect(self._case_changed)
        workspace.rate_changed.connect(partial(self._case_changed, _BEHIND_CITES))
        for signal in (workspace.speech_chosen, workspace.round_mode_changed):
            signal.connect(self._show)

    def _turn_to(self, page: QWidget, *, focus: bool = True) -> None:
        self._pages.setCurrentWidget(page)
        self.setFocusProxy(page)
        if focus:
            self.wanted.emit()
            page.setFocus()

    def _open(self) -> None:
        if entry := self.commands.entry:
            self.opened.show_entry(entry)
            self._turn_to(self.opened)

    def _close(self) -> None:
        self._turn_to(self._overview)
        self.list.scrollTo(self.list.currentIndex())

    def _step(self, by: int) -> None:
        entry = self.commands.entry
        at = position_of(self.entries, entry.id if entry else None)
        if at is not None and 0 <= at + by < len(self.entries):
            self.show_entry(self.entries[at + by].id)

    def _case_changed(self, touched: Touched) -> None:
        if touched & _BEHIND_CITES:
            self._entry_rows = EntryRows(self._workspace.case, self._workspace.rate, seconds_of)
        if touched & {"speeches", *_BEHIND_CITES}:
            self._show()

    def _show(self) -> None:
        workspace, speech = self._workspace, self._workspace.speech
        self.choice.clear()
        for each in workspace.case.speeches:
            self.choice.addItem(each.name, each.id)
        self.choice.setCurrentIndex(self.choice.findData(speech.id) if speech else -1)
        self.choice.setEnabled(speech is not None)
        self._list_entries()
        seconds = self._entry_rows.seconds(self.entries)
        length = (
            f"{against_limit(seconds, speech.seconds)}, at {workspace.rate} words a minute" if speech else ""
        )
        self.length.setText(length)
        self.length.setToolTip(tooltip("Tags, analytics and the words read from each card"))
        self.length.setProperty("look", "warning" if speech and round(seconds) > speech.seconds else "muted")
        self.length.style().polish(self.length)
        for command in (self.read, self.time_reading):
            command.setEnabled(bool(self.entries))
        self.whole.follow()
        self._show_selected()

    def _list_entries(self) -> None:
        self.list.set_rows(list(self._rows()))
        if self._entry_rows.is_behind:
            self._catch_up.start()

    def _rows(self) -> Iterator[Row]:
        speech = self._workspace.speech
        if not self.entries:
            yield remark(_HOW_TO_FILL)
        if speech is None:
            yield remark("Ctrl+Shift+N starts a speech with the time limit of your kind of debate.")
            return
        stopped = {stop.entry_id for stop in speech.stops}
        for each in self._entry_rows.listed(speech.entries):
            marks = [Chip("in the copy to send", "accent")] * each.value.disclosed
            marks += [Chip("stopped here", "error")] * (each.key in stopped)
            yield replace(each, parts=(*each.parts, tuple(marks))) if marks else each

    def _show_selected(self) -> None:
        if entry := self.commands.entry:
            self.opened.show_entry(entry)
        else:
            self.opened.editor.clear()
            self._turn_to(self._overview, focus=self.opened.isAncestorOf(self.window().focusWidget() or self))
        self.commands.follow()

    def _chosen(self, chosen: Row) -> None:
        self._show_selected()
        if cut := chosen.value.cut:
            self._workspace.go_to(Place(cut.body.document, cut.underlined[0]) if cut.underlined else cut.body)

    def _add_heading(self) -> None:
        if text := ask_text(self, "Add a heading", "It goes after the selected entry.", confirm="Add"):
            self._add(brief_edits.heading(text))

    def _add_analytic(self) -> None:
        explanation = (
            "It is read aloud, and left out of the copy to send. For a plan text, press P afterwards."
        )
        if text := ask_text(self, "Add an analytic", explanation, confirm="Add"):
            self._add(brief_edits.analytic(text, self._workspace.case.side))

    def _add(self, entry: Entry) -> None:
        if speech := self._workspace.speech:
            selected = self.commands.entry
            at = place_after(speech.entries, selected.id if selected else None)
            self._workspace.apply(speech_edits.add_entries(speech.id, [entry], at))
        else:
            (entry,) = send(self._workspace, [entry])
        self.list.select(entry.id)
        self._show_selected()
        self._close()
