"""Finds words in the document that is being read."""

import re
from bisect import bisect_left

from PySide6.QtWidgets import QFrame, QLineEdit

from cded_desktop.domain.document import Span
from cded_desktop.ui.reading_pane.view import TextView
from cded_desktop.ui.widgets.controls import action, icon_button, label, row

_ALIKE = {"'": "['‘’]", '"': '["“”]', "-": "[-‐‑–—]", " ": r"\s+"}


def occurrences(words: str, text: str) -> list[Span]:
    """The spans of `text` that match `words`, ignoring case and the style of quotes and hyphens."""
    pattern = "".join(_ALIKE.get(letter) or re.escape(letter) for letter in " ".join(words.split()))
    return [Span(*match.span()) for match in re.finditer(pattern, text, re.IGNORECASE)] if pattern else []


class FindBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.view: TextView | None = None
        self.field = QLineEdit(placeholderText="Find in this document")
        self.field.setAccessibleName("Find in this document")
        self.count = label("", "muted")
        self.setProperty("look", "bar")
        buttons = (
            icon_button("up", "Find the one before", lambda: self.step(-1)),
            icon_button("down", "Find the next", lambda: self.step(1)),
            icon_button("close", "Close the find bar", self._close),
        )
        self.last_control = buttons[-1]
        self.setLayout(row(self.field, self.count, *buttons, margins=(12, 5, 8, 5)))
        action(self, "Close", self._close, "Esc", local=True)
        action(self, "Find the one before", lambda: self.step(-1), "Shift+Return", local=True)
        self.field.textChanged.connect(lambda: self.step(0))
        self.field.returnPressed.connect(lambda: self.step(1))
        self.hide()

    def open(self) -> None:
        self.show()
        self.field.setFocus()
        self.field.selectAll()

    def step(self, by: int) -> None:
        """Selects the next or previous match. 0 stays on one at the caret, as while the user types."""
        if self.view is None:
            return
        found = occurrences(self.field.text(), self.view.typeset.document.text)
        if not found:
            self.count.setText("Not found" if self.field.text().strip() else "")
            if by == 0:
                # The match for the letters typed so far would stay selected, and Ctrl+K would cut it.
                self.view.reveal(Span(self.view.caret(), self.view.caret()))
            return
        caret = self.view.caret()
        at = bisect_left(found, caret, key=lambda span: span.start)
        on_a_match = at < len(found) and found[at] == self.view.selection()
        at = (at + (by if on_a_match else min(by, 0))) % len(found)
        self.view.reveal(found[at], select=True)
        self.count.setText(f"{at + 1:,} of {len(found):,}")

    def _close(self) -> None:
        if self.view:
            self.view.setFocus()
        self.hide()
