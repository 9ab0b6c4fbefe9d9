"""The selected entry: its words, its side, its cites and, for a card, its body."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QWidget

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.cards import card_view
from cded_desktop.briefs.cites import card_at
from cded_desktop.cases.edits import one_line
from cded_desktop.cases.history import Edit
from cded_desktop.domain.case import Entry, EntryKind
from cded_desktop.domain.findings import Stance
from cded_desktop.ui.brief.card_body import CardBody
from cded_desktop.ui.brief.cutting.length_control import LengthControl
from cded_desktop.ui.brief.cutting.tag_offers import TagOffers
from cded_desktop.ui.brief.entry_rows import LEVEL_NAMES
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.documents.source_dialog import edit_source
from cded_desktop.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    fill_menu,
    framed,
    icon_button,
    row,
    tooltip,
)
from cded_desktop.ui.widgets.dialogs import SentenceBox
from cded_desktop.ui.widgets.rows import Row, Voice, Words, paint_row, row_height
from cded_desktop.ui.widgets.terms import SIDE_NAMES
from cded_desktop.ui.widgets.theme import interface_font

_NAMES = {EntryKind.CARD: "Tag", EntryKind.HEADING: "Heading", EntryKind.ANALYTIC: "Analytic"}
_ANALYTIC = "An analytic is your own reasoning. It is never given a cite."


class EntryEditor(QWidget):
    """The fields of one entry. Every keystroke is saved, and a run in one field undoes as one."""

    wanted = Signal()
    finished = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.entry: Entry | None = None
        self._workspace = workspace
        self._filling = self._typing = False
        self._before_typing: Entry | None = None
        self.words = SentenceBox(lines=1)
        self.words.setFont(interface_font(bold=True))
        self.short_cite = QLineEdit(placeholderText="Short cite")
        self.short_cite.setAccessibleName("Short cite")
        self.short_cite.setToolTip(tooltip("The short cite. Empty it to go back to the source’s own."))
        self.side, self.level = QComboBox(), QComboBox()
        self.side.setAccessibleName("Side")
        self.side.addItems([SIDE_NAMES[side] for side in Stance])
        self.level.setAccessibleName("Level of the heading")
        self.level.addItems([f"{name} (level {level})" for level, name in LEVEL_NAMES.items()])
        self.source = icon_button("edit", "Edit the source details behind the full cite", self.edit_source)
        self.details = _Details()
        self.body = CardBody(workspace)
        self.tags = TagOffers(workspace, self, self.body)
        self.length = LengthControl(workspace, self.body)
        self.menu = self._menu()
        self._lay_out()
        self._follow()
        workspace.round_mode_changed.connect(self._follow)
        for field in (self.words, self.short_cite):
            field.installEventFilter(self)
        self.words.textChanged.connect(lambda: self._type(brief_edits.reword_entry, self.words.toPlainText()))
        self.short_cite.textEdited.connect(lambda text: self._type(brief_edits.set_short_cite, text))
        self.side.activated.connect(self._side_chosen)
        self.level.activated.connect(self._level_chosen)

    def show_entry(self, entry: Entry) -> None:
        if self.entry is None or self.entry.id != entry.id:
            self._before_typing = None
        self.entry, self._filling = entry, True
        view = card_view(self._workspace.case, entry) if entry.cut else None
        if not self._typing:
            if one_line(self.words.toPlainText()) != entry.text:
                # A suggested tag must not come between the user and typing over the old one.
                is_ready = self.words.textCursor().hasSelection() or not self.words.toPlainText()
                self.words.setPlainText(entry.text)
                if is_ready and self.words.hasFocus():
                    self.words.selectAll()
            self.short_cite.setText(view.short_cite if view else "")
            self.short_cite.setCursorPosition(0)
        self._filling = False
        self.words.setAccessibleName(_NAMES[entry.kind])
        self.side.setCurrentIndex(list(Stance).index(entry.side))
        self.level.setCurrentIndex(entry.level - 1)
        self.level.setVisible(entry.kind is EntryKind.HEADING)
        self.side.setVisible(entry.kind is not EntryKind.HEADING)
        for part in (self.short_cite, self._marking):
            part.setVisible(view is not None)
        self.source.setVisible(self.has_source)
        self.setFocusProxy(self.body if view else self.words)
        self.details.setVisible(entry.kind is not EntryKind.HEADING)
        if view and entry.cut:
            self.details.show_lines(view.full_cite, view.warnings)
            self.body.show_card(entry.id, entry.cut)
        else:
            self.details.show_lines(_ANALYTIC, ())
        self._follow()

    def clear(self) -> None:
        self.entry = None
        self._follow()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    @property
    def has_source(self) -> bool:
        """Whether the entry has source details to edit. A debate file's card has only its cite line."""
        cut = self.entry.cut if self.entry else None
        held = self._workspace.case.held.get(cut.body.document) if cut else None
        return bool(cut and held and not card_at(held.document, cut.body.span))

    def edit_source(self) -> None:
        if self.entry and self.entry.cut:
            edit_source(self._workspace, self, self.entry.cut.body.document)

    def edit_words(self) -> None:
        self.wanted.emit()
        self.words.setFocus()
        self.words.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.body.isVisible() and not self.body.hasFocus():
            self.body.setFocus()
        else:
            self.finished.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and self._before_typing and self.entry:
            if not self.words.toPlainText().strip():
                restored = brief_edits.reword_entry(self.entry.id, self._before_typing.text)
                self._workspace.apply(replace(restored, merges=True))
            self._before_typing = None
            self.show_entry(self.entry)
        return False

    def _follow(self) -> None:
        """The engine is asked about a card only while it is in view, and not at each keystroke."""
        card = self.entry if self.entry and self.entry.cut else None
        is_open = self.isVisible() and not self._typing
        self.length.show_card(card, is_open=is_open)
        self.tags.show_card(card, is_open=is_open)
        for command in (self.body.highlight, self.body.underline):
            command.setEnabled(card is not None and self.isVisible())
        self.body.suggest.setEnabled(card is not None and not self._workspace.round_mode)

    def _menu(self) -> QMenu:
        body, length, tags = self.body, self.length, self.tags
        commands = (
            *(body.highlight, body.underline, body.suggest, None),
            *(length.longer, length.shorter, length.before, length.after, None),
            *(tags.suggest, *tags.takes),
        )
        return fill_menu(QMenu("&Highlighting and Tag", self), commands)

    def _lay_out(self) -> None:
        commands = (self.body.highlight, self.body.underline, self.body.suggest, self.tags.suggest)
        marks = [
            button(f"{each.iconText()} ({each.shortcut().toString()})", each.trigger, "link")
            for each in commands
        ]
        for mark, command in zip(marks, commands, strict=True):
            mark.setToolTip(command.toolTip())
            command.enabledChanged.connect(mark.setEnabled)
            mark.setEnabled(command.isEnabled())
            mark.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._marking = framed(column(self.body, self.length, row(*marks, STRETCH, gap=0), gap=2))
        cites = row(self.short_cite, self.side, self.level, self.source, gap=4)
        parts = column(self.words, self.tags, cites, self.details, self._marking, margins=(9, 2, 9, 4), gap=4)
        parts.setStretchFactor(self._marking, 1)
        parts.addStretch()
        self.setLayout(parts)

    def _type(self, change: Callable[[str, str], Edit], text: str) -> None:
        if self.entry and not self._filling:
            before, self._typing = self.entry, True
            edit = replace(change(before.id, text), merges=self._before_typing is not None)
            if self._workspace.apply(edit):
                self._before_typing = self._before_typing or before
            self._typing = False

    def _side_chosen(self, at: int) -> None:
        if self.entry:
            self._workspace.apply(brief_edits.set_entry_side(self.entry.id, list(Stance)[at]))

    def _level_chosen(self, at: int) -> None:
        if self.entry:
            self._workspace.apply(brief_edits.set_level(self.entry.id, at + 1))


class _Details(QWidget):
    """The full cite and the warnings. A cite can run to many lines, so the tooltip has the whole of it."""

    _OVERHANG = 14

    def __init__(self) -> None:
        super().__init__()
        self.row = Row("details", ())

    def show_lines(self, cite: str, warnings: tuple[str, ...]) -> None:
        warned = Words(" ".join(warnings), Voice.SMALL, "warning", 4, "Check.") if warnings else ()
        self.row = Row("details", (Words(cite, Voice.SMALL, "muted", 5) if cite else (), warned))
        self.setToolTip(tooltip("\n".join((cite, *warnings))))
        self.setAccessibleName(self.row.spoken)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_row(
                painter,
                self.row,
                QRectF(self.rect()).adjusted(-self._OVERHANG, -5, self._OVERHANG, 0),
                "",
                focused=False,
            )

    def _fit(self) -> None:
        self.setFixedHeight(max(row_height(self.row, self.width() + 2 * self._OVERHANG) - 10, 0))
        self.update()
