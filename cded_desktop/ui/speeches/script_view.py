"""The words of a speech in large type, with a cursor that goes from word to word."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFont,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QTextEdit

from cded_desktop.briefs.cites import cite_at
from cded_desktop.briefs.speeches.script import read_spans, spoken_pieces
from cded_desktop.domain.case import Case, Entry, EntryKind, Speech, Stop
from cded_desktop.ui.widgets.theme import colour, interface_font, quotation_font

STOP_MARK = "■\N{NO-BREAK SPACE}Stopped\N{NO-BREAK SPACE}here"
_MARGIN = 44
_AT_ONCE = 60
"""Entries set in one go: more than a page, and too few to freeze the window."""
_Move = QTextCursor.MoveOperation


class _Step(NamedTuple):
    """A place for the cursor: a word of a card, or the whole of a tag, an analytic or a heading."""

    start: int
    end: int
    stop: Stop


class ScriptView(QTextEdit):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self._steps: list[_Step] = []
        self._position = 0
        self._speech_id = ""
        self._case, self._points, self._ink = Case(), 0, colour("text")
        self._entries: list[tuple[Entry, Stop | None]] = []
        self._ends: list[int] = []
        """Where each entry ends, of those that have been set."""
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(lambda: self._set_until(len(self._ends) + _AT_ONCE))
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setProperty("look", "page")
        self.setAccessibleName("The speech, as it is read")

    @property
    def here(self) -> Stop | None:
        """The place just before the cursor."""
        return self._steps[self._at].stop if self._steps else None

    def show_speech(self, case: Case, speech: Speech, points: int) -> None:
        """The cursor keeps its word, and its height on the screen, while the speech is the same one."""
        here = self.here if speech.id == self._speech_id else None
        height = self.cursorRect(self._cursor(self._position)).top()
        stops = {stop.entry_id: stop for stop in speech.stops}
        entries = [(entry, stops.get(entry.id)) for entry in speech.entries]
        looks_alike = (case.held, points, colour("text")) == (self._case.held, self._points, self._ink)
        same_so_far = takewhile(lambda pair: pair[0] == pair[1], zip(entries, self._entries, strict=False))
        self._keep_only(len(list(same_so_far)) if looks_alike else 0)
        self._speech_id, self._entries = speech.id, entries
        self._case, self._points, self._ink = case, points, colour("text")
        at = next((at for at, entry in enumerate(speech.entries) if here and entry.id == here.entry_id), 0)
        self._set_until(at + _AT_ONCE)
        beside = [step for step in self._steps if here and step.stop.entry_id == here.entry_id]
        same = next((step for step in beside if step.stop == here), beside[0] if beside else None)
        self._go(same.start if same else 0, height if same else _MARGIN)

    def go_to_top(self) -> None:
        self._go(0, _MARGIN)

    def step_entry(self, by: int) -> None:
        """Brings the next or the last entry to the top."""
        starts = [step.start for step in self._steps if step.stop.offset is None]
        beyond = [start for start in starts[::by] if (start - self._position) * by > 0]
        if beyond:
            self._go(beyond[0], _MARGIN)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, keys = event.key(), Qt.Key
        if not self._steps or event.modifiers() & Qt.KeyboardModifier.AltModifier:
            event.ignore()
        elif key in (keys.Key_Left, keys.Key_Right):
            at = self._at + (1 if key == keys.Key_Right else -1)
            self._go(self._steps[min(max(at, 0), len(self._steps) - 1)].start)
        elif key in (keys.Key_Up, keys.Key_Down):
            cursor = self._cursor(self._position)
            cursor.movePosition(_Move.Down if key == keys.Key_Down else _Move.Up)
            cursor.movePosition(_Move.StartOfLine)
            self._go(cursor.position())
        elif key in (keys.Key_Space, keys.Key_PageDown, keys.Key_PageUp):
            is_back = key == keys.Key_PageUp or event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._turn_page(-1 if is_back else 1)
        elif key == keys.Key_Home:
            self._go(0)
        elif key == keys.Key_End:
            self._set_until(len(self._entries))
            self._go(self._steps[-1].start)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cursor = self.cursorForPosition(event.position().toPoint())
        self._go(cursor.position(), self.cursorRect(cursor).top())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._leave_room_below()

    @property
    def _at(self) -> int:
        return max(bisect_right(self._steps, self._position, key=lambda step: step.start) - 1, 0)

    def _cursor(self, position: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(min(position, self.document().characterCount() - 1))
        return cursor

    def _keep_only(self, count: int) -> None:
        """Removes all that is set after the first `count` entries."""
        del self._ends[count:]
        if self._ends:
            cursor = self._cursor(self._ends[-1])
            self._steps = [step for step in self._steps if step.start < cursor.position()]
            cursor.movePosition(_Move.End, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
        else:
            self._steps = []
            self.clear()
            self.document().setDocumentMargin(_MARGIN)
            self._leave_room_below()

    def _set_until(self, count: int) -> None:
        """Sets the first `count` entries now, and the rest between events."""
        cursor = QTextCursor(self.document())
        cursor.movePosition(_Move.End)
        cursor.beginEditBlock()
        for entry, stop in self._entries[len(self._ends) : count]:
            self._steps += _typeset(cursor, self._case, entry, stop, self._points)
            self._ends.append(cursor.position())
        cursor.endEditBlock()
        if len(self._ends) < len(self._entries):
            self._rest.start()

    def _leave_room_below(self) -> None:
        """So that the last page, too, can start at the top, where the eye expects it."""
        frame = self.document().rootFrame()
        look = frame.frameFormat()
        look.setBottomMargin(max(self.viewport().height() - 2 * _MARGIN, _MARGIN))
        frame.setFrameFormat(look)

    def _turn_page(self, by: int) -> None:
        """The last line on show becomes the first, so that none is skipped."""
        level = self.viewport().height() - _MARGIN
        cursor = self.cursorForPosition(QPoint(0, level if by > 0 else 2 * _MARGIN - level))
        cursor.movePosition(_Move.StartOfLine)
        self._go(cursor.position(), _MARGIN)

    def _go(self, position: int, height: int | None = None) -> None:
        """Scrolls the cursor to `height`, or else just enough to keep it in the upper half."""
        cursor, bar = self._cursor(position), self.verticalScrollBar()
        self._position = cursor.position()
        # The scroll bar's range lags until the text has been laid out.
        self.document().documentLayout().documentSize()
        top = self.cursorRect(cursor).top()
        wanted = min(max(top, _MARGIN), self.viewport().height() // 2) if height is None else height
        bar.setValue(bar.value() + top - wanted)
        line, word = QTextEdit.ExtraSelection(), QTextEdit.ExtraSelection()
        line.cursor = cursor
        line.format.setBackground(colour("hover", 0.6))
        line.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        if self._steps and (step := self._steps[self._at]).stop.offset is not None:
            word.cursor = self._cursor(step.start)
            word.cursor.setPosition(step.end, QTextCursor.MoveMode.KeepAnchor)
            word.format.setBackground(colour("accent", 0.25))
        self.setExtraSelections([line, word])
        self.moved.emit()


def _look(font: QFont, ink: str) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setFont(font)
    look.setForeground(colour(ink))
    return look


def _typeset(
    cursor: QTextCursor, case: Case, entry: Entry, stop: Stop | None, points: int
) -> Iterator[_Step]:
    def write(text: str, font: QFont, ink: str) -> None:
        cursor.insertText(text, _look(font, ink))

    def start_paragraph(above: float) -> int:
        block = QTextBlockFormat()
        block.setLineHeight(115, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        if cursor.position():
            block.setTopMargin(above * points)
            cursor.insertBlock(block)
        else:
            cursor.setBlockFormat(block)
        return cursor.position()

    scale = points / interface_font().pointSizeF()
    bold, small = interface_font(scale, bold=True), interface_font(scale * 0.7, bold=True)
    is_heading, stopped = entry.kind is EntryKind.HEADING, stop is not None and stop.offset is None
    start = start_paragraph(1.4 if is_heading else 0.9)
    if stopped:
        write(f"{STOP_MARK}  ", small, "error")
    write(entry.text or " ", small if is_heading else bold, "muted" if stopped or is_heading else "text")
    yield _Step(start, cursor.position(), Stop(entry.id))
    if (cut := entry.cut) is None:
        return
    start_paragraph(0.25)
    write(f"{cut.short_cite or cite_at(case, cut.body).short}  ", bold, "muted" if stopped else "accent")
    if not cut.highlighted:
        write("(underlined words)  " if cut.underlined else "(nothing is highlighted)", small, "warning")
    read, unread = (_look(quotation_font(points), ink) for ink in ("text", "muted"))
    for offset, word in spoken_pieces(case, cut, read_spans(cut)):
        start = cursor.position()
        if stop and stop.offset is not None and offset >= stop.offset and not stopped:
            stopped = True
            write(f" {STOP_MARK}  ", small, "error")
        cursor.insertText(f"{word} ", unread if stopped else read)
        yield _Step(start, cursor.position() - 1, Stop(entry.id, offset))
    if stop and not stopped:
        write(STOP_MARK, small, "error")
