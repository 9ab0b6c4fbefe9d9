"""The heights of a list's rows. Setting text is slow, so rows far from view only have an estimate."""

from collections.abc import Sequence

from PySide6.QtCore import QSize

from cded_desktop.ui.widgets.rows import Row, row_height

_FIRST_GUESS = 50
_REACH = 12
"""Rows on either side that are measured too, so that scrolling seldom moves any."""


class RowHeights:
    def __init__(self) -> None:
        self._rows: Sequence[Row] = ()
        self._heights: list[int] = []
        self._exact: set[int] = set()
        self._width, self._usual, self._sampled = 1, _FIRST_GUESS, 0

    def set_rows(self, rows: Sequence[Row]) -> None:
        earlier = dict(zip((row.key for row in self._rows), self._heights, strict=True))
        self._rows, self._heights = rows, [earlier.get(row.key, 0) for row in rows]
        self._exact.clear()

    def size(self, at: int) -> QSize:
        return QSize(self._width, self._heights[at] or self._usual)

    def last_within(self, first: int, pixels: int) -> int:
        """The last row that could be in view below `first`."""
        last = first
        while pixels > 0 and last + 1 < len(self._rows):
            last += 1
            pixels -= self._heights[last] or self._usual
        return last

    def are_exact(self, first: int, last: int, width: int) -> bool:
        return width == self._width and self._exact.issuperset(self._around(first, last, _REACH // 4))

    def measure(self, first: int, last: int, width: int) -> None:
        if width != self._width:
            self._width, self._sampled = width, 0
            self._exact.clear()
        near = self._around(first, last, _REACH)
        for at in near:
            self._heights[at] = row_height(self._rows[at], width)
        self._exact.update(near)
        # A new estimate moves every unmeasured row, so it is settled by the first fair sample.
        if near and self._sampled <= _REACH:
            self._usual, self._sampled = sum(self._heights[at] for at in near) // len(near), len(near)

    def _around(self, first: int, last: int, reach: int) -> range:
        return range(max(first - reach, 0), min(last + reach + 1, len(self._rows)))
