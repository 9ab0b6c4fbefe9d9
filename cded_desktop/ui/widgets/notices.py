"""Errors and warnings, which stay above the work until the user dismisses them."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QFrame, QWidget

from cded_desktop.ui.widgets.controls import button, column, framed, icon_button, label, row
from cded_desktop.ui.widgets.theme import icon

_AT_ONCE = 3


@dataclass(frozen=True)
class Notice:
    message: str
    is_error: bool = True
    remedy: str = ""
    """The name of a button that calls `run_remedy`."""
    run_remedy: Callable[[], None] | None = field(default=None, compare=False)


class NoticeStack(QWidget):
    """A stack of the newest few notices. The others wait, so that many errors cannot bury the window."""

    def __init__(self) -> None:
        super().__init__()
        self._bars: dict[Notice, QFrame] = {}
        self._more = button("", self.dismiss_all, "link")
        self._column = column(self._more, gap=0)
        self.setLayout(self._column)
        self._arrange()

    @property
    def notices(self) -> list[Notice]:
        return list(self._bars)

    def add(self, notice: Notice) -> None:
        if notice in self._bars:
            return
        sign, message = label(), label(notice.message, wrap=True)
        sign.setPixmap(icon("warning", "error" if notice.is_error else "warning").pixmap(18, 18))
        message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        line = row(sign, message, margins=(12, 5, 8, 5), gap=10)
        line.setStretchFactor(message, 1)
        if notice.run_remedy:
            line.addWidget(button(notice.remedy, lambda: self._remedy(notice)))
        line.addWidget(icon_button("close", "Dismiss this message", lambda: self.dismiss(notice)))
        self._bars[notice] = framed(line, "error" if notice.is_error else "notice")
        self._column.insertWidget(0, self._bars[notice])
        self._arrange()
        QAccessible.updateAccessibility(QAccessibleEvent(message, QAccessible.Event.Alert))

    def dismiss(self, notice: Notice) -> None:
        if bar := self._bars.pop(notice, None):
            bar.hide()
            bar.deleteLater()
        self._arrange()

    def dismiss_all(self) -> None:
        for notice in self.notices:
            self.dismiss(notice)

    def _remedy(self, notice: Notice) -> None:
        self.dismiss(notice)
        if notice.run_remedy:
            notice.run_remedy()

    def _arrange(self) -> None:
        for age, bar in enumerate(reversed(self._bars.values())):
            bar.setVisible(age < _AT_ONCE)
        waiting = len(self._bars) - _AT_ONCE
        self._more.setText(f"{waiting} more behind these. Dismiss all")
        self._more.setVisible(waiting > 0)
