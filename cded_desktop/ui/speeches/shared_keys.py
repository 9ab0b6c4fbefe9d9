"""Keys that act on the speech while the focus is in its tab, and on the brief otherwise."""

from collections.abc import Mapping

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget


class SharedKeys(QObject):
    """Only one command of each pair has the key at a time, so Qt and macOS never have to choose."""

    def __init__(self, panel: QWidget, lenders: Mapping[QAction, QAction]) -> None:
        """`lenders` gives, for each of the panel's commands, the one whose key it borrows."""
        super().__init__(panel)
        self._panel = panel
        self._pairs = [(own, lender, lender.shortcuts()) for own, lender in lenders.items()]
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        window = self._panel.window()
        is_here = self._panel.isAncestorOf(window.focusWidget() or window) and window is not self._panel
        for own, lender, keys in self._pairs:
            own.setShortcuts(keys if is_here else [])
            lender.setShortcuts([] if is_here else keys)
