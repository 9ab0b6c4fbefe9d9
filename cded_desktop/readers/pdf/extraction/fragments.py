"""Gathers a page's words into fragments of lines, and marks those that are raised."""

import re
from itertools import groupby, pairwise

from cded_desktop.domain import doubts
from cded_desktop.readers.pdf.extraction.page_data import LOWER, RAISE, Fragment, Word
from cded_desktop.readers.text.characters import subscript, superscript

INITIAL_RATIO = 1.55
"""A paragraph's ornamental first letter is at least this much larger than its text."""

WIDE_GAP = 0.9
"""In ems: more than a space between words, and no more than the gutter between columns."""

_MARKER = re.compile(r"[\W\d]{1,8}|[a-z]{1,2}")
_MOST_MARKERS = 200
_INITIAL = re.compile(r"[“‘\"']?[^\W\d_a-z][’']?")
_OPERATOR = re.compile("[∑∫∏√∂]")
_RELATION = re.compile("[=≤≥≈]")


def gather(words: list[Word]) -> list[Fragment]:
    rows: list[list[Word]] = []
    for word in words:
        if rows and _follows(rows[-1], word):
            rows[-1].append(word)
        else:
            rows.append([word])
    _adopt_markers(rows)
    return [_fragment(row, order) for order, row in enumerate(rows) if row]


def is_initial(text: str) -> bool:
    return bool(_INITIAL.fullmatch(text))


def _follows(row: list[Word], word: Word) -> bool:
    before = row[-1]
    if before.size > INITIAL_RATIO * word.size and word.text[0].isalpha() and len(row) < 3:
        # A drop capital stands on a later line than the one that it begins.
        return not is_initial("".join(each.text for each in row)) and _is_next(before, word)
    # The second of two stacked figures goes on from the word before both.
    return _is_next(before, word) or (len(row) > 1 and before.size < row[-2].size and _is_next(row[-2], word))


def _is_next(before: Word, word: Word) -> bool:
    size = max(before.size, word.size)
    level = abs(word.baseline - before.baseline) < min(0.6 * size, min(before.size, word.size))
    return level and -0.5 * size < word.left - before.right < WIDE_GAP * size


def _is_raised(word: Word, main: Word) -> bool:
    rise = (main.baseline - word.baseline) / main.size
    if word.size < 0.88 * main.size:
        return 0.15 < rise < 0.75
    return 0.2 < rise < 0.75 and word.size <= main.size and _is_script(word)


def _is_lowered(word: Word, main: Word) -> bool:
    drop = (word.baseline - main.baseline) / main.size
    return drop > (0.07 if word.size < 0.88 * main.size else 0.15) and _is_script(word)


def _is_script(word: Word) -> bool:
    """Whether a word could be a superscript or subscript, and not just askew in a crooked scan."""
    return bool(_MARKER.fullmatch(word.text)) and not (word.spaced and word.text.isalpha())


def _main_word(row: list[Word]) -> Word:
    """A word set in the row's main size and on its baseline."""
    by_size = sorted(row, key=lambda word: word.size)
    if by_size[0].size == by_size[-1].size:
        on_line = sorted([w for w in row if not _is_script(w)] or row[:1], key=lambda w: w.baseline)
        return on_line[len(on_line) // 2]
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
    """Moves each stray footnote marker into its row, since some programs draw it after the line."""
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
    shifts = _shifts(row, main)
    is_formula = _is_formula(row, shifts)
    parts = [
        subscript(word.text) if shift < 0 else f"{RAISE}{word.text}{LOWER}" if shift else word.text
        for word, shift in zip(row, shifts, strict=True)
    ]
    for index, (before, word) in enumerate(pairwise(row), start=1):
        if word.spaced or word.left - before.right > 0.15 * main.size:
            parts[index] = " " + parts[index]
    text = "".join(parts).replace(LOWER + RAISE, "").replace(f"{LOWER} {RAISE}", " ")
    if is_formula:
        # Nothing raised in a formula is a footnote's marker.
        text = re.sub(f"{RAISE}([^{LOWER}]*){LOWER}", lambda raised: superscript(raised[1], "0"), text)
    bold = all(word.bold or not word.text[0].isalpha() for word in row) and any(word.bold for word in row)
    runs = groupby(zip(row, parts, strict=True), key=lambda pair: pair[0].bold)
    unsure = [(word.text, word.doubt) for word in row if word.doubt]
    left, right, baseline = (round(value, 1) for value in (row[0].left, row[-1].right, main.baseline))
    return Fragment(
        *(text, left, right, baseline, main.size, bold, order),
        tallest=max(word.size for word in row),
        bold_runs=tuple("".join(part for _, part in run).strip() for is_bold, run in runs if is_bold),
        doubts=tuple([*unsure, (text, doubts.FORMULA)] if is_formula else unsure),
    )


def _shifts(row: list[Word], main: Word) -> list[int]:
    """For each word, 1 if it is raised, -1 if it is lowered, and otherwise 0."""
    shifts = [_is_raised(word, main) - _is_lowered(word, main) for word in row]
    for index, word in enumerate(row):
        if shifts[index] and word.size >= 0.88 * main.size:
            # A tilted line drifts from its middle, but has no step in it.
            beside = [w for w in row[max(0, index - 3) : index + 4] if not _is_script(w)]
            if any(abs(w.baseline - word.baseline) < 0.12 * main.size for w in beside):
                shifts[index] = 0
    return shifts


def _is_formula(row: list[Word], shifts: list[int]) -> bool:
    """Whether the row is mathematics that one line of text may garble. A lone variable is not."""
    text = "".join(word.text for word in row)
    math = [word for word in row if word.is_math and any(map(str.isalnum, word.text))]
    is_stacked = any(
        one * other < 0 and after.left < before.right - 0.2 * before.size
        for (before, one), (after, other) in pairwise(zip(row, shifts, strict=True))
    )
    has_scripts = any(
        shift and before.is_math and before.text[-1].isalnum()
        for before, shift in zip(row, shifts[1:], strict=False)
    )
    is_mostly_math = 2 * sum(len(word.text) for word in math) > len(text)
    is_equation = _RELATION.search(text) and (math or any(shifts)) and "://" not in text
    return bool(is_stacked or has_scripts or is_mostly_math or is_equation or _OPERATOR.search(text))
