"""The numbers that a word processor puts before the paragraphs of a list, and does not store."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from cded_desktop.domain import doubts
from cded_desktop.readers.office.runs import DOUBT, Format

Label = tuple[str, Format]

_ROMAN = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"), (40, "xl"),
    (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip
_KNOWN = ("1", "01", "1st", "a", "A", "i", "I", "")
_LARGEST_IN_LETTERS = 3999


@dataclass(frozen=True)
class Level:
    pattern: str = ""
    """As in "%1.%2)", where each number names a level. Empty for a bullet."""
    form: str = "1"
    """How the level writes the number one."""
    start: int = 1
    restarts_after: int = 9
    """It starts again after an item of any of this many outermost levels."""
    in_figures: bool = False
    """The outer levels' numbers are shown in figures, whatever their own form."""


class Counter:
    """Numbers the items of one list. Depths count from 0."""

    def __init__(self) -> None:
        self._numbers: dict[int, int] = {}

    def next_label(self, levels: Mapping[int, Level], depth: int, number: int | None = None) -> Label | None:
        def level(at: int) -> Level:
            return levels.get(at, Level())

        own = level(depth)
        self._numbers = {
            at: last for at, last in self._numbers.items() if at <= depth or depth >= level(at).restarts_after
        }
        self._numbers[depth] = self._numbers.get(depth, own.start - 1) + 1 if number is None else number
        for at in range(depth):
            self._numbers.setdefault(at, level(at).start)

        def written(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            return _written(self._numbers.get(at, level(at).start), "1" if own.in_figures else level(at).form)

        text = re.sub(r"%(10|[1-9])", written, own.pattern).strip()
        return (text, {} if own.form in _KNOWN else {DOUBT: doubts.NUMBERING}) if text else None


def whole_number(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"-?\d{1,9}", text) else default


def _written(number: int, form: str) -> str:
    if form in ("a", "A", "i", "I") and 0 < number <= _LARGEST_IN_LETTERS:
        repeats, letter = divmod(number - 1, 26)
        text = chr(ord("a") + letter) * (repeats + 1) if form in "aA" else _roman(number)
        return text.upper() if form.isupper() else text
    if form == "1st":
        last = 0 if number // 10 % 10 == 1 else number % 10
        return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")
    return f"{number:02}" if form == "01" else str(number) if form else ""


def _roman(number: int) -> str:
    text = ""
    for value, letters in _ROMAN:
        times, number = divmod(number, value)
        text += letters * times
    return text
