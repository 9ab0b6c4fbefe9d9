"""Gathers a page's words into fragments of lines, and marks those that are raised."""

import re
from itertools import pairwise
from typing import NamedTuple

from cded_desktop.documents.pdf.sheets import LOWER, RAISE, Fragment

WIDE_GAP = 0.9
"""In ems: more than a space between words, and no more than the gutter between columns."""

_MARKER = re.compile(r"[\W\d]{1,8}|[a-z]{1,2}")
_MOST_MARKERS = 200


class Word(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    spaced: bool
    """A space stands before it."""


def gather(words: list[Word]) -> list[Fragment]:
    rows: list[list[Word]] = []
    for word in words:
        if rows and _follows(rows[-1][-1], word):
            rows[-1].append(word)
        else:
            rows.append([word])
    _adopt_markers(rows)
    return [_fragment(row, order) for order, row in enumerate(rows) if row]


def _follows(before: Word, word: Word) -> bool:
    size = max(before.size, word.size)
    level = abs(word.baseline - before.baseline) < min(0.6 * size, min(before.size, word.size))
    return level and -0.5 * size < word.left - before.right < WIDE_GAP * size


def _is_raised(word: Word, main: Word) -> bool:
    return (
        word.size < 0.88 * main.size and 0.15 * main.size < main.baseline - word.baseline < 0.75 * main.size
    )


def _main_word(row: list[Word]) -> Word:
    """One in the type of most of the row."""
    by_size = sorted(row, key=lambda word: word.size)
    if by_size[0].size == by_size[-1].size:
        return row[len(row) // 2]
    # Small capitals are not small type.
    sized = [word for word in by_size if not word.text.isupper()] or by_size[-1:]
    if not any(word.text[0].isalpha() for word in sized):
        sized = by_size[-1:]
    rest = sum(len(word.text) for word in sized) / 2
    for word in sized:
        rest -= len(word.text)
        if rest < 0:
            break
    return by_size[-1] if _is_raised(word, by_size[-1]) else word


def _adopt_markers(rows: list[list[Word]]) -> None:
    """Some programs draw a footnote's marker after the line that it belongs in."""
    hosts = [(row, _main_word(row)) for row in rows]
    largest = max((main.size for _, main in hosts), default=0)
    strays = [
        row for row in rows if len(row) == 1 and _MARKER.fullmatch(row[0].text) and row[0].size < largest
    ]
    for stray in strays[:_MOST_MARKERS]:
        marker = stray[0]
        for row, main in hosts:
            if row and len(stray) == 1 and _is_raised(marker, main):
                near = (
                    row[0].left - 1.2 * main.size < marker.right
                    and marker.left < row[-1].right + 0.6 * main.size
                )
                if near:
                    row.insert(
                        sum(word.left < marker.left for word in row), stray.pop()._replace(spaced=False)
                    )


def _fragment(row: list[Word], order: int) -> Fragment:
    main = _main_word(row)
    parts = [f"{RAISE}{word.text}{LOWER}" if _is_raised(word, main) else word.text for word in row]
    for index, (before, word) in enumerate(pairwise(row), start=1):
        if word.spaced or word.left - before.right > 0.15 * main.size:
            parts[index] = " " + parts[index]
    text = "".join(parts).replace(LOWER + RAISE, "").replace(f"{LOWER} {RAISE}", " ")
    bold = all(word.bold or not word.text[0].isalpha() for word in row) and any(word.bold for word in row)
    left, right, baseline = (round(value, 1) for value in (row[0].left, row[-1].right, main.baseline))
    return Fragment(text, left, right, baseline, main.size, bold, order)
