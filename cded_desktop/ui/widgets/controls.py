"""Short ways to make the usual controls. Every one of them shows its text as plain text."""

import html
from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from cded_desktop.ui.widgets.theme import icon, interface_font

Margins = tuple[int, int, int, int]
Keys = str | QKeySequence.StandardKey
STRETCH = None


def tooltip(text: str) -> str:
    """The text escaped as rich text for a tooltip, where Qt would otherwise guess at markup."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def menu_text(text: str, longest: int = 70) -> str:
    """The user's words as a menu entry, where an ampersand would otherwise mark a shortcut."""
    words = " ".join(text.split())
    return (words if len(words) <= longest else words[: longest - 1] + "…").replace("&", "&&")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def label(text: str = "", look: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("look", look)
    made.setWordWrap(wrap)
    return made


def caption(text: str) -> QLabel:
    made = label(text.upper(), "muted")
    made.setFont(interface_font(0.85, bold=True))
    return made


class ElidedLabel(QLabel):
    """One line that shortens to fit, so that a long title never widens the window."""

    def __init__(self, look: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("look", look)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, shown)


def action(
    owner: QWidget, text: str, run: Callable[[], Any], *keys: Keys, local: bool = False, tip: str = ""
) -> QAction:
    """Adds an action to `owner`. The keys of a `local` one work only while `owner` has the focus."""
    made = QAction(text, owner)
    sequences = [
        sequence
        for key in keys
        for sequence in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
    ]
    made.setShortcuts(list(dict.fromkeys(sequences)))
    made.setShortcutVisibleInContextMenu(True)
    if local:
        made.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut = made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    made.setToolTip(tooltip((tip or made.iconText()) + (f" ({shortcut})" if shortcut else "")))
    made.triggered.connect(lambda: run())
    owner.addAction(made)
    return made


def fill_menu(menu: QMenu, entries: Iterable[QAction | QMenu | None]) -> QMenu:
    """Adds the entries to `menu`, and returns it. None stands for a separator."""
    for entry in entries:
        if entry is None:
            menu.addSeparator()
        else:
            menu.addAction(entry.menuAction() if isinstance(entry, QMenu) else entry)
    return menu


def button(text: str, run: Callable[[], Any], look: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setProperty("look", look)
    made.clicked.connect(lambda: run())
    return made


def button_for(command: QAction, look: str = "") -> QPushButton:
    """A button that follows an action's name and state."""
    made = button("", command.trigger, look)

    def follow() -> None:
        made.setText(command.iconText())
        made.setToolTip(command.toolTip())
        made.setEnabled(command.isEnabled())

    command.changed.connect(follow)
    follow()
    return made


def icon_button(drawing: str, name: str, run: Callable[[], Any] | QMenu) -> QToolButton:
    made = QToolButton()
    made.setIcon(icon(drawing))
    made.setIconSize(QSize(18, 18))
    made.setAccessibleName(name)
    made.setToolTip(tooltip(name))
    if isinstance(run, QMenu):
        made.setMenu(run)
        made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    else:
        made.clicked.connect(lambda: run())
    return made


def row(*parts: QWidget | QLayout | None, margins: Margins = (0, 0, 0, 0), gap: int = 6) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, margins, gap)


def column(*parts: QWidget | QLayout | None, margins: Margins = (0, 0, 0, 0), gap: int = 6) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, margins, gap)


def framed(layout: QLayout, look: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("look", look)
    frame.setLayout(layout)
    return frame


def _box(
    direction: QBoxLayout.Direction, parts: Iterable[QWidget | QLayout | None], margins: Margins, gap: int
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(*margins)
    box.setSpacing(gap)
    for part in parts:
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box
