"""The Help menu. Its windows are made when they are first asked for."""

from functools import cache, partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu

from cded_desktop.ui.help.example import Example
from cded_desktop.ui.widgets.controls import action

if TYPE_CHECKING:
    from cded_desktop.ui.help.browser import Browser


def help_entries(window: QMainWindow, example: Example) -> list[QAction | QMenu | None]:
    @cache
    def browser(about: bool) -> "Browser":
        from cded_desktop.ui.help import browser, pages

        if about:
            return browser.Browser(window, "About CDED Desktop", pages.about_pages())
        return browser.Browser(window, "CDED Desktop Help", pages.help_pages(window.menuBar()))

    def show(title: str) -> None:
        browser(title == "About").open_at(title)

    first_case = action(window, "Your &First Case", partial(show, "Your first case"))
    example.steps_wanted.connect(first_case.trigger)
    return [
        first_case,
        action(window, "What the &Labels Mean", partial(show, "Labels and trust"), "F1"),
        action(window, "&Shortcuts", partial(show, "Shortcuts"), "Ctrl+/"),
        action(window, "User &Guide", partial(show, "Using the window")),
        *(None, example.open, None),
        action(window, "&About CDED Desktop", partial(show, "About")),
    ]
