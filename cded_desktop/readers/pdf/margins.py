"""Takes running heads, footers, page numbers and line numbers off the pages, and reads the page numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from cded_desktop.readers.pdf.extraction.page_data import RAISE, Fragment, PrintedSheet
from cded_desktop.readers.pdf.typography import Typography, rows_of, same_size
from cded_desktop.readers.text.characters import ends_sentence

_MARGIN = 0.13
_OUTER_ROWS = 3
_PAGE_NUMBER = re.compile(r"(?:[Pp]age |PAGE |[-–—\[] ?)?(\d{1,6}|[ivx]{1,6})(?: ?(?:of|/) ?\d+| ?[-–—\]])?")
_SHORT_NOTE = re.compile(rf"{RAISE}|\d{{1,3}}\.? (?:Id|Ibid|See|Cf)\b")
_NUMBER_AT_AN_END = re.compile(r"^(\d{1,6})\b(?![/.:,]\d)|(?<![\d/.:,-])(\d{1,6})$")
_PRINTERS_NOTE = re.compile(
    r"https?://\S+$|\d+/\d+/\d+,? \d+:\d\d|(?:This content d|D)ownloaded (?:from|by)|VerDate"
)


def strip_margins(
    sheets: Sequence[PrintedSheet], typography: Typography
) -> tuple[list[PrintedSheet], list[str]]:
    """The sheets without their margins and labelled with their page numbers, and the margins' text."""
    page_rows = [rows_of(sheet.fragments) for sheet in sheets]
    # With double spacing a running head lies as close as the next line, but the next line does not repeat.
    outer, inner = (
        _repeated([rows[i : i + 1] + rows[::-1][i : i + 1] for rows in page_rows], typography) for i in (0, 1)
    )
    heads = {fragment for _, fragment in outer} if len(inner) < len(outer) / 2 else set()
    edges = [
        _edge_rows(sheet, rows, _running_text(sheet, typography) - heads)
        for sheet, rows in zip(sheets, page_rows, strict=True)
    ]
    numbers = _printed_numbers(edges)
    repeated = _repeated(edges, typography)
    stripped, margins = [], []
    for index, (sheet, rows, number) in enumerate(zip(sheets, edges, numbers, strict=True)):
        furniture = {fragment for row in rows for fragment in row if (index, fragment) in repeated}
        for row in rows:
            worded = [fragment for fragment in row if _has_letters(fragment)]
            if (worded and furniture.issuperset(worded)) or _is_furniture_row(row, sheet, number, typography):
                furniture.update(row)
        margins += [fragment.text for fragment in sorted(furniture, key=lambda f: (f.baseline, f.left))]
        margins += sheet.sideways
        furniture |= _line_numbers(sheet)
        label = str(number) if number else sheet.label or str(index + 1)
        stripped.append(
            sheet._replace(label=label, fragments=[f for f in sheet.fragments if f not in furniture])
        )
    return stripped, margins


def _edge_rows(
    sheet: PrintedSheet, rows: Sequence[list[Fragment]], running: set[Fragment]
) -> list[list[Fragment]]:
    """Rows near the top or bottom that are no part of a paragraph."""
    near_edge = (
        row
        for index, row in enumerate(rows)
        if min(index, len(rows) - 1 - index) < _OUTER_ROWS or _distance_to_edge(row, sheet) < _MARGIN
    )
    free = ([f for f in row if f not in running and not _SHORT_NOTE.match(f.text)] for row in near_edge)
    return [row for row in free if row]


def _distance_to_edge(row: Sequence[Fragment], sheet: PrintedSheet) -> float:
    return min(row[0].baseline, sheet.height - row[0].baseline) / max(sheet.height, 1)


def _running_text(sheet: PrintedSheet, typography: Typography) -> set[Fragment]:
    """Whole sentences in the body's type, and lines that lie close to a long line of it."""
    body = sorted((f for f in sheet.fragments if typography.is_body(f.size)), key=lambda f: f.baseline)
    running = {
        f for f in body if len(f.text) > 40 and ends_sentence(f.text) and not re.search("©|ownloaded", f.text)
    }
    reach = 1.2 * typography.leading(typography.body_size)
    for index, upper in enumerate(body):
        for lower in body[index + 1 : index + 12]:
            close = upper.size == lower.size and 0.5 * upper.size < lower.baseline - upper.baseline <= reach
            if close and lower.left < upper.right and upper.left < lower.right and len(upper.text) > 20:
                running.update(
                    f for f in (upper, lower) if len(lower.text) > 20 or not lower.text[:1].isdigit()
                )
    return running


def _repeated(
    edges: Sequence[Sequence[Sequence[Fragment]]], typography: Typography
) -> set[tuple[int, Fragment]]:
    """The fragments that repeat at the same height on other pages, whatever numbers they hold."""
    places: defaultdict[str, list[tuple[int, Fragment]]] = defaultdict(list)
    for index, rows in enumerate(edges):
        for fragment in (fragment for row in rows for fragment in row if _has_letters(fragment)):
            # "Chapter 1" and "Chapter 2" are headings.
            is_heading = fragment.size > 1.15 * typography.body_size or (
                fragment.bold and len(fragment.text) < 14
            )
            wording = fragment.text if is_heading else re.sub(r"\d+", "#", fragment.text)
            places[f"{wording.replace(' ', '')} {round(fragment.size)}"].append((index, fragment))
    needed = 2 if len(edges) <= 5 else 3
    repeated = set()
    for found in places.values():
        pages: defaultdict[int, set[int]] = defaultdict(set)
        for index, fragment in found:
            for height in (round(fragment.baseline / 3) + step for step in (-1, 0, 1)):
                pages[height].add(index)
        for index, fragment in found:
            level = pages[round(fragment.baseline / 3)]
            if len(level) >= needed and not level.isdisjoint((index - 2, index - 1, index + 1, index + 2)):
                repeated.add((index, fragment))
    return repeated


def _has_letters(fragment: Fragment) -> bool:
    """Whether the fragment has any letter. Figures alone repeat down any table, so prove nothing."""
    return any(map(str.isalpha, fragment.text))


def _numbers_in(fragment: Fragment) -> set[int]:
    whole = _PAGE_NUMBER.fullmatch(fragment.text)
    found = [whole[1]] if whole else [a or b for a, b in _NUMBER_AT_AN_END.findall(fragment.text)]
    return {int(number) for number in found if number.isdecimal()}


def _printed_numbers(edges: Sequence[Sequence[Sequence[Fragment]]]) -> list[int | None]:
    """Each page's printed number. Rising with the pages tells them from years and volumes."""
    outermost = [[fragment for row in (*rows[:2], *rows[-2:]) for fragment in row] for rows in edges]
    offsets = [
        {n - index for f in fragments for n in _numbers_in(f)} for index, fragments in enumerate(outermost)
    ]
    if len(edges) == 1:
        alone = [n for f in outermost[0] if _PAGE_NUMBER.fullmatch(f.text) for n in _numbers_in(f)]
        return [next((n for n in alone if not 1900 < n < 2100), None)]
    support = Counter(offset for page in offsets for offset in page)
    needed = 2 if len(edges) <= 5 else 3
    best = [max(page, key=lambda o: (support[o], o), default=None) for page in offsets]
    sure = [offset if offset is not None and support[offset] >= needed else None for offset in best]
    # A page that prints no number, such as the first of an article, is counted from its neighbours.
    current = next((offset for offset in sure if offset is not None), None)
    numbers: list[int | None] = []
    for index, offset in enumerate(sure):
        current = current if offset is None else offset
        numbers.append(index + current if current is not None and index + current > 0 else None)
    return numbers


def _is_furniture_row(
    row: Sequence[Fragment], sheet: PrintedSheet, number: int | None, typography: Typography
) -> bool:
    """Whether an edge row is furniture even if it never repeats: a page number or a printer's note."""
    above = sum(f.baseline < row[0].baseline - f.size for f in sheet.fragments)
    below = sum(f.baseline > row[0].baseline + f.size for f in sheet.fragments)
    is_outermost = not above or not below
    in_margin = _distance_to_edge(row, sheet) < _MARGIN
    if (
        in_margin
        and any(_PRINTERS_NOTE.match(f.text) for f in row)
        and (is_outermost or "://" not in row[0].text[:8])
    ):
        return True
    if not is_outermost and not (in_margin and len(row) == 1):
        return False
    if all(_PAGE_NUMBER.fullmatch(f.text) for f in row):
        return (in_margin and is_outermost) or any(number in _numbers_in(f) for f in row)
    is_large = all(f.size > 1.15 * typography.body_size for f in row)
    is_heading = (is_large or row[0].bold) and _is_numbered_title(row)
    is_note = above > 0 and ends_sentence(row[-1].text)
    return is_outermost and not is_heading and not is_note and any(number in _numbers_in(f) for f in row)


def _is_numbered_title(row: Sequence[Fragment]) -> bool:
    return all(after.left - before.right < 2 * after.size for before, after in pairwise(row))


def _line_numbers(sheet: PrintedSheet) -> set[Fragment]:
    """The line numbers down the left of a bill, a pleading or a manuscript."""
    numbers = [f for f in sheet.fragments if f.text.isdecimal() and len(f.text) < 5]
    text = [f for f in sheet.fragments if len(f.text) > 30]
    if len(numbers) < 8 or not text:
        return set()
    left = sorted(f.left for f in text)[len(text) // 10]
    column = sorted((f for f in numbers if f.right < left), key=lambda f: f.baseline)
    rising = sum(int(b.text) == int(a.text) + 1 and same_size(a.size, b.size) for a, b in pairwise(column))
    return set(column) if rising >= max(7, 0.6 * len(text)) else set()
