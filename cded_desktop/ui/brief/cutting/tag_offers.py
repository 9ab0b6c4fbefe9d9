"""Suggested tags, under the tag of an open card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.cutter import Tag
from cded_desktop.domain.case import Entry
from cded_desktop.ui.brief.cutting.tag_suggester import TagSuggester
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import action, column, label, tooltip

_ORDINALS = ("&First", "Se&cond", "Thir&d")


class TagOffers(QWidget):
    def __init__(self, workspace: Workspace, editor: QWidget, body: QWidget) -> None:
        """The keys that take a tag work in all of `editor`. T asks for tags only in `body`."""
        super().__init__()
        self._workspace = workspace
        self._suggester = TagSuggester.of(workspace)
        self._card: Entry | None = None
        self.offered: list[Tag] = []
        self.suggest = action(
            body,
            "Suggest &Tags",
            self._suggest,
            "T",
            local=True,
            tip="Suggest tags for the highlighted words",
        )
        self.suggest.setIconText("Tags")
        self.takes = [
            action(editor, f"Take the {name} Tag", partial(self._take, at), f"Alt+{at + 1}", local=True)
            for at, name in enumerate(_ORDINALS)
        ]
        self._lines = [_Offer(take.trigger) for take in self.takes]
        self._heading = label("", "muted", wrap=True)
        self.setLayout(column(self._heading, *self._lines, margins=(4, 0, 0, 2), gap=3))
        self._suggester.changed.connect(self._show)
        workspace.round_mode_changed.connect(self._show)
        self._show()

    def show_card(self, card: Entry | None, *, is_open: bool) -> None:
        self._card = card
        if card and is_open and card.cut and card.cut.highlighted:
            self._suggester.suggest_if_needed(card)
        self._show()

    def _show(self) -> None:
        card = None if self._workspace.round_mode else self._card
        tags = [tag for tag in self._suggester.tags_for(card.id) if tag.text != card.text] if card else []
        self.offered = tags
        is_working = card is not None and self._suggester.is_working_on(card.id)
        self._heading.setText(
            "Suggesting tags…" if is_working else "Suggested tags. Check them against the card."
        )
        self.suggest.setEnabled(card is not None)
        for at, (line, take) in enumerate(zip(self._lines, self.takes, strict=True)):
            take.setEnabled(at < len(self.offered))
            line.setVisible(take.isEnabled())
            if take.isEnabled():
                line.offer(self.offered[at], take.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
        self.setVisible(is_working or bool(self.offered))

    def _suggest(self) -> None:
        if self._card:
            self._suggester.suggest(self._card)

    def _take(self, at: int) -> None:
        if self._card:
            entry_id, tag = self._card.id, self.offered[at]
            self._suggester.dismiss(entry_id)
            self._workspace.apply(brief_edits.reword_entry(entry_id, tag.text))


class _Offer(QLabel):
    """A label, since a button's text cannot wrap."""

    def __init__(self, take: Callable[[], None]) -> None:
        super().__init__()
        self._take = take
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("look", "link")
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def offer(self, tag: Tag, key: str) -> None:
        self.setText(f"{tag.text} ({key})")
        origin = "Written by the language model" if tag.is_written else "The source’s own words"
        self.setToolTip(tooltip(f"{origin}. Click to make this the tag."))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self._take()
