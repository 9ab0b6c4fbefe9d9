"""Keys that act on the speech while the focus is in its tab or the Read view, and on the brief otherwise."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget


class SharedKeys(QObject):
    """Only one command of each pair has the key at a time, so Qt and macOS never have to choose."""

    def __init__(self, homes: Sequence[QWidget], lenders: Mapping[QAction, QAction]) -> None:
        """`lenders` gives, for each of the speech's commands, the one whose key it borrows."""
        super().__init__(homes[0])
        self._homes = homes
        self._pairs = [(own, lender, lender.shortcuts()) for own, lender in lenders.items()]
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        focus = self._homes[0].window().focusWidget()
        is_here = focus is not None and any(home.isAncestorOf(focus) for home in self._homes)
        for own, lender, keys in self._pairs:
            own.setShortcuts(keys if is_here else [])
            lender.setShortcuts([] if is_here else keys)
