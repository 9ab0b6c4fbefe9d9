"""Finds a passage on a page of its file, and draws that page. Runs only in the child process."""

import base64
import io
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any, NamedTuple

from cded_desktop.readers.pdf.columns import Line, lines_of
from cded_desktop.readers.pdf.extraction.page_data import PrintedSheet, Word
from cded_desktop.readers.pdf.extraction.page_files import Pdf, Picture
from cded_desktop.readers.text.characters import letters_of, mend

# A paragraph that runs overleaf is read before the notes under its start.
_NEAR = (0, -1, 1, -2)
_SHORTEST_MATCH = 10
_ENOUGH = 0.5


class _Found(NamedTuple):
    boxes: list[tuple[float, float, float, float]]
    """Left, top, right and bottom, with the page's height as 1."""
    share: float
    """Of the passage's letters."""


def locate(
    original: Pdf | Picture, page: int, before: str, passage: str, after: str
) -> Iterator[dict[str, Any]]:
    """Yields answers, the last with the passage's page and boxes. Its context rules out repeats."""
    near = [page + step for step in _NEAR if 0 <= page + step < original.page_count]
    for index in (*near, *(each for each in range(original.page_count) if each not in near)):
        yield {}
        if not (lifted := original.lift(index)):
            continue
        sheet, words, picture = lifted.sheet, lifted.words, None
        if index not in near and letters_of(passage)[:30] not in letters_of("".join(w.text for w in words)):
            continue
        found = _find(sheet, words, before, passage, after)
        if found.share < _ENOUGH and index in near and original.needs_ocr(index, sheet):
            from cded_desktop.readers.scans.recognition import recognise, words_of

            yield {"scans": [index]}
            sheet, picture = recognise(original.picture(index))
            found = _find(sheet, words_of(sheet), before, passage, after)
        if found.share >= _ENOUGH:
            stored = io.BytesIO()
            (picture or original.picture(index, lifted.turns)).save(stored, "PNG", compress_level=1)
            yield {"page": index, "picture": base64.b64encode(stored.getvalue()).decode(), **found._asdict()}
            return


def _find(sheet: PrintedSheet, words: Sequence[Word], before: str, passage: str, after: str) -> _Found:
    placed = [(line, word) for line in lines_of(sheet.fragments, 0) for word in _words_in(line, words)]
    spelt = [_letters(word.text) for _, word in placed]
    owners = [index for index, letters in enumerate(spelt) for _ in letters]
    head, middle, tail = map(_letters, (before, passage, after))
    matcher = SequenceMatcher(None, head + middle + tail, "".join(spelt), autojunk=False)
    shortest = min(_SHORTEST_MATCH, len(head + middle + tail))
    hits = [
        owners[there + step]
        for here, there, size in matcher.get_matching_blocks()
        if size >= shortest
        for step in range(max(0, len(head) - here), min(size, len(head + middle) - here))
    ]
    boxes = []
    # Words of the page that the passage lacks are left outside the outline.
    chosen = {*hits, *(i for i in range(min(hits, default=0), max(hits, default=0)) if not spelt[i])}
    for (line, is_chosen), run in groupby(enumerate(placed), lambda each: (each[1][0], each[0] in chosen)):
        if is_chosen:
            own = [word for _, (_, word) in run]
            size = max(line.size, *(word.size for word in own))
            edges = own[0].left, line.baseline - 0.85 * size, own[-1].right, line.baseline + 0.25 * size
            left, top, right, bottom = (edge / sheet.height for edge in edges)
            boxes.append((left, top, right, bottom))
    return _Found(boxes, len(hits) / max(1, len(middle)))


def _letters(text: str) -> str:
    return letters_of(mend(text).translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉", "0123456789" * 2)))


def _words_in(line: Line, words: Sequence[Word]) -> list[Word]:
    inside = [
        word
        for word in words
        if -0.6 * line.size < word.baseline - line.baseline < 0.4 * line.size
        and line.left <= (word.left + word.right) / 2 <= line.right
    ]
    return sorted(inside, key=lambda word: word.left)
