"""A card's body. Its words cannot be changed: only which are underlined, and which are read aloud."""

import math
from bisect import bisect_right

from PySide6.QtCore import QEvent, QMimeData, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from cded_desktop.briefs import brief_edits
from cded_desktop.domain.case import Cut
from cded_desktop.domain.document import Span, Style
from cded_desktop.ui.brief.body_words import body_document, toggled, words_in
from cded_desktop.ui.brief.suggestions import suggest_again
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.reading_pane.text_layout import Typeset
from cded_desktop.ui.widgets.controls import action
from cded_desktop.ui.widgets.theme import colour, colours, interface_font, quotation_font

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_LINE_HEIGHT = 112


class CardBody(QTextEdit):
    """A read-only view of a card's body. Left and Right go from word to word, and Shift extends."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._card: tuple[str, Cut] | None = None
        self._typeset: Typeset | None = None
        self._words: list[Span] = []
        self.setReadOnly(True)
        self.setAcceptDrops(False)
        self.setTabChangesFocus(True)
        flag = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flag.TextSelectableByMouse | flag.TextSelectableByKeyboard)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setProperty("look", "field")
        self.setAccessibleName("Body of the card")
        self.setAccessibleDescription("Arrows choose words. H marks them to be read aloud, and U underlines.")
        self.setFont(quotation_font(interface_font().pointSizeF()))
        self.highlight = action(
            self,
            "&Read Aloud",
            lambda: self._toggle(Style.HIGHLIGHT),
            "H",
            local=True,
            tip="Highlight the chosen words, or take their highlight off",
        )
        self.underline = action(
            self,
            "&Underline",
            lambda: self._toggle(Style.UNDERLINE),
            "U",
            local=True,
            tip="Underline the chosen words, or take their underline off",
        )
        self.suggest = action(
            self,
            "&Suggest Highlighting",
            self._suggest,
            "S",
            local=True,
            tip="Suggest words to read aloud, starting with what is underlined",
        )
        self.suggest.setIconText("Suggest")

    def _suggest(self) -> None:
        if self._card:
            suggest_again(self._workspace, self._card[0])

    def show_card(self, entry_id: str, cut: Cut) -> None:
        if self._card == (entry_id, cut):
            return
        is_same = self._card is not None and self._card[0] == entry_id
        chosen, scrolled = self.chosen(), self.verticalScrollBar().value()
        has_grown = self._card is not None and self._card[1].body != cut.body
        self._card = (entry_id, cut)
        self._words = words_in(self._text, cut.body.span)
        self._set_text()
        if is_same and not has_grown:
            self.choose(chosen)
            self.verticalScrollBar().setValue(scrolled)
        else:
            start = cut.underlined[0].start if cut.underlined else cut.body.span.start
            self.choose(Span(start, start))
            # The box may not have its size until the editor around it has been laid out.
            QTimer.singleShot(0, self, self._scroll_to_caret)

    def chosen(self) -> Span:
        cursor = self.textCursor()
        return Span(self._offset(cursor.selectionStart()), self._offset(cursor.selectionEnd()))

    def choose(self, span: Span) -> None:
        self._select(span.start, span.end)

    def createMimeDataFromSelection(self) -> QMimeData:
        copied = QMimeData()
        copied.setText(self.chosen().of(self._text))
        return copied

    def keyPressEvent(self, event: QKeyEvent) -> None:
        by = _STEPS.get(Qt.Key(event.key()))
        if by and self._words and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._extend(by)
        elif by and self._words:
            self._step(by)
        elif event.text().strip() and event.text().isprintable():
            self._workspace.announce("A card’s words cannot be changed. H highlights, and U underlines.")
        else:
            if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and not event.modifiers():
                self.choose(Span(self.chosen().start, self.chosen().start))
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Clears the selection on tabbing away, since it would hide the marks under it."""
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.choose(Span(self.chosen().start, self.chosen().start))
        super().focusOutEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if (
            event.type() == QEvent.Type.PaletteChange
            and self._typeset
            and self._typeset.inks is not colours()
        ):
            self._set_text()
        super().changeEvent(event)

    @property
    def _text(self) -> str:
        held = self._workspace.case.held.get(self._card[1].body.document) if self._card else None
        return held.document.text if held else ""

    @property
    def _start(self) -> int:
        return self._card[1].body.span.start if self._card else 0

    def _offset(self, position: int) -> int:
        return self._start + self._typeset.offset(position) if self._typeset else 0

    def _select(self, anchor: int, caret: int) -> None:
        if self._typeset:
            cursor = self.textCursor()
            cursor.setPosition(self._typeset.position(anchor - self._start))
            cursor.setPosition(self._typeset.position(caret - self._start), QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(cursor)

    def _set_text(self) -> None:
        assert self._card
        cut = self._card[1]
        self.clear()
        self.setCurrentCharFormat(QTextCharFormat())
        cursor, look = QTextCursor(self.document()), QTextCharFormat()
        # One edit block, so that a long card is laid out once and not after every mark.
        cursor.beginEditBlock()
        self._typeset = Typeset(body_document(self._text, cut), self.document(), colours())
        self._typeset.set_more(math.inf)
        close = QTextBlockFormat()
        close.setLineHeight(_LINE_HEIGHT, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        close.setBottomMargin(6)
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.mergeBlockFormat(close)
        for ink, parts in (("muted", (cut.body.span,)), ("text", cut.underlined)):
            look.setForeground(colour(ink))
            for span in parts:
                cursor.setPosition(self._typeset.position(span.start - self._start))
                cursor.setPosition(
                    self._typeset.position(span.end - self._start), QTextCursor.MoveMode.KeepAnchor
                )
                cursor.mergeCharFormat(look)
        cursor.endEditBlock()

    def _scroll_to_caret(self) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.cursorRect().top() - self.fontMetrics().lineSpacing())

    def _word_at(self, offset: int) -> int:
        """The word that holds `offset`, or else the next one, or else the last."""
        return min(bisect_right(self._words, offset, key=lambda word: word.end), len(self._words) - 1)

    def _word(self, number: int) -> Span:
        return self._words[min(max(number, 0), len(self._words) - 1)]

    def _step(self, by: int) -> None:
        chosen = self.chosen()
        at = self._word_at(chosen.end) if by > 0 else self._word_at(chosen.start) - 1
        self.choose(self._word(at))

    def _extend(self, by: int) -> None:
        cursor, chosen = self.textCursor(), self.chosen()
        if not cursor.hasSelection():
            self._step(by)
            return
        first, last = self._word_at(chosen.start), self._word_at(chosen.end - 1)
        fixed, moving = (first, last + by) if cursor.anchor() < cursor.position() else (last, first + by)
        if moving >= fixed:
            self._select(self._word(fixed).start, self._word(moving).end)
        else:
            self._select(self._word(fixed).end, self._word(moving).start)

    def _toggle(self, style: Style) -> None:
        """Toggles `style` on the chosen words, and moves the caret past them, ready for the next."""
        if not (self._card and self._words):
            return
        entry_id, cut = self._card
        chosen = self.chosen()
        if not chosen.of(self._text).strip():
            chosen = self._word(self._word_at(chosen.start))
        if style is Style.HIGHLIGHT:
            edit = brief_edits.set_highlight(entry_id, *toggled(self._text, cut.highlighted, chosen))
        else:
            edit = brief_edits.set_underline(entry_id, *toggled(self._text, cut.underlined, chosen))
        self._workspace.apply(edit)
        following = max(self._word(self._word_at(chosen.end)).start, chosen.end)
        self.choose(Span(following, following))
