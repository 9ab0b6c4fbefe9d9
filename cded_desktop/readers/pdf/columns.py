"""Puts a page's fragments into columns of lines, in reading order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from cded_desktop.readers.pdf.extraction.fragments import INITIAL_RATIO, is_initial
from cded_desktop.readers.pdf.extraction.page_data import Fragment
from cded_desktop.readers.pdf.typography import rows_of
from cded_desktop.readers.text.hyphens import is_word

_MOST_GUTTERS = 8
_DEEPEST = 12
# More than this on a page is a map or a sheet of figures, and not worth the time to cut finely.
_MOST_FRAGMENTS = 1000
_SHORTEST_TEXT_LINE = 18

Band = list[Fragment]


@dataclass(frozen=True, slots=True)
class Column:
    page: int
    left: float
    right: float
    number: int


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    """With tabs between the cells, if it is a table's row."""
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    column: Column
    tallest: float
    bold_runs: tuple[str, ...]
    doubts: tuple[tuple[str, str], ...]


def lines_of(fragments: Sequence[Fragment], page: int) -> list[Line]:
    lines: list[Line] = []
    for number, band in enumerate(_in_reading_order(_with_drop_capitals(fragments))):
        rows = rows_of(band)
        lefts, rights = sorted(row[0].left for row in rows), sorted(row[-1].right for row in rows)
        column = Column(page, lefts[len(rows) // 8], rights[-1 - len(rows) // 8], number)
        flush = [abs(row[-1].right - column.right) < 0.3 * row[-1].size for row in rows]
        is_justified = 3 * sum(full and len(row) == 1 for row, full in zip(rows, flush, strict=True)) > len(
            rows
        )
        lines += (_line(row, column, is_justified and full) for row, full in zip(rows, flush, strict=True))
    return lines


def _with_drop_capitals(fragments: Sequence[Fragment]) -> Band:
    result = list(fragments)
    for capital in sorted((f for f in fragments if is_initial(f.text)), key=lambda f: -f.size)[:20]:
        beside = [
            f
            for f in result
            if INITIAL_RATIO * f.size < capital.size
            and -f.size < f.left - capital.right < 2 * f.size
            and f.left > (capital.left + capital.right) / 2
            and -1.5 * f.size < capital.baseline - f.baseline < max(0.8 * capital.size, 1.5 * f.size)
        ]
        if beside and capital in result:
            first = min(beside, key=lambda f: f.baseline)
            for fragment in beside:
                text = _with_initial(capital.text, first.text) if fragment is first else fragment.text
                result[result.index(fragment)] = fragment._replace(text=text, left=capital.left)
            result.remove(capital)
    return result


def _with_initial(capital: str, line: str) -> str:
    word, letter = line.partition(" ")[0].rstrip(",."), capital[-1].lower()
    is_own_word = letter in "aio" and is_word(word.lower()) and not is_word(letter + word.lower())
    return capital + " " * (is_own_word or (word.istitle() and len(word) > 1)) + line


def _in_reading_order(fragments: Band, depth: int = 0) -> Iterator[Band]:
    """Yields the columns in reading order, cutting first at the gutter that parts the most text."""
    edges = Counter(round(fragment.left) for fragment in fragments)
    leftmost = min(edges, default=0)
    long_lines = {round(f.left) for f in fragments if len(f.text) > _SHORTEST_TEXT_LINE}
    gutters = [
        x - 2 for x, count in edges.most_common() if x > leftmost + 30 and (count > 2 or x in long_lines)
    ]
    deepest = _DEEPEST if len(fragments) < _MOST_FRAGMENTS else 2
    rows = rows_of(fragments)
    cuts = [_cut(rows, gutter) for gutter in gutters[:_MOST_GUTTERS]] if depth < deepest else []
    parted, parts = max(cuts, key=lambda cut: cut[0], default=(0, []))
    if parted:
        for part in parts:
            yield from _in_reading_order(part, depth + 1)
    elif fragments:
        yield fragments


def _cut(rows: Sequence[Band], gutter: float) -> tuple[int, list[Band]]:
    """How much text the gutter parts, and the page's parts in order if it is cut there."""
    parted = 0
    parts: list[Band] = [[]]
    for band in _bands(rows, gutter):
        left = [f for f in band if f.right <= gutter]
        right = [f for f in band if f.left >= gutter]
        if len(left) + len(right) == len(band) and _are_columns(left, right):
            parted += sum(len(f.text) for f in band)
            parts += [left, right, []]
        else:
            parts[-1] += band
    return parted, [part for part in parts if part]


def _bands(rows: Sequence[Band], gutter: float) -> Iterator[Band]:
    """Each row that crosses the gutter, and each stretch of rows between those."""
    band: Band = []
    for row in rows:
        if any(f.left < gutter < f.right for f in row):
            yield from _split_at_white_space(band)
            yield row
            band = []
        else:
            band += row
    yield from _split_at_white_space(band)


def _split_at_white_space(band: Band) -> Iterator[Band]:
    """Splits a band at tall gaps, but only where the file draws the two parts separately."""
    start = 0
    for index, (above, below) in enumerate(pairwise(band[:_MOST_FRAGMENTS]), start=1):
        if below.baseline - above.baseline > 2.6 * min(above.size, below.size) and _drawn_apart(
            band[start:index], band[index:]
        ):
            yield band[start:index]
            start = index
    yield band[start:]


def _drawn_apart(one: Band, other: Band) -> bool:
    first, second = ([f.order for f in band] for band in (one, other))
    return max(first) < min(second) or max(second) < min(first)


def _are_columns(left: Band, right: Band) -> bool:
    """Whether two sides are columns of text, and not table cells, a numbered list or one wide line."""
    heights = [len(rows_of(side)) for side in (left, right)] if left and right else [0]
    if max(heights) < 2:
        return False
    if _drawn_apart(left, right):
        last, first = max(left, key=lambda f: f.order), min(right, key=lambda f: f.order)
        return first.order != last.order + 1 or abs(first.baseline - last.baseline) > 0.45 * first.size
    if min(heights) < 3:
        return False
    is_level = sum(heights) - len(rows_of(left + right)) > min(heights) / 2
    lengths = (median(len(f.text) for f in side) for side in (left, right))
    return not is_level or min(lengths) >= _SHORTEST_TEXT_LINE


def _line(row: Band, column: Column, justified: bool) -> Line:
    main = max(row, key=lambda fragment: len(fragment.text))
    gaps = [(after.left - before.right) / main.size for before, after in pairwise(row)]
    is_table = _is_table_row(row, gaps, justified)
    text = row[0].text
    for gap, fragment in zip(gaps, row[1:], strict=True):
        text += ("\t" if is_table and gap > 0.8 else " " if abs(gap) > 0.12 else "") + fragment.text
    return Line(
        *(text, row[0].left, max(f.right for f in row), main.baseline, main.size, main.bold, column),
        tallest=max(main.size, *(fragment.tallest for fragment in row)),
        bold_runs=tuple(run for fragment in row for run in fragment.bold_runs),
        doubts=tuple(doubt for fragment in row for doubt in fragment.doubts),
    )


def _is_table_row(row: Band, gaps: Sequence[float], justified: bool) -> bool:
    is_list_item = len(row) == 2 and len(row[0].text) <= 4 and gaps[0] < 5
    if not gaps or is_list_item:
        return False
    # Justifying a narrow column can pull words far apart, but all by the same amount.
    if justified and max(gaps) < 1.3 * min(gaps) and not any(" " in fragment.text for fragment in row):
        return False
    figures = sum(not any(map(str.isalpha, fragment.text)) for fragment in row)
    return max(gaps) > 2.5 or (len(row) > 2 and 2 * figures >= len(row))
