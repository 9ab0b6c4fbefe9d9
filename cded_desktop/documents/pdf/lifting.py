"""Lifts the words off one page, with their places and sizes. Runs only in the child process.

A call into PDFium costs microseconds, so it is asked about the two ends of a word and not every letter.
"""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

import pypdfium2.raw as raw

from cded_desktop.documents.pdf.fragments import Word, gather
from cded_desktop.documents.pdf.sheets import Sheet

_WORD = re.compile(r"[^ \r\n\t\xa0\x02]+\x02?|\x02")
_PRINTED = str.maketrans(
    # PDFium gives a hyphen at the end of a line as 2. Other low codes are glyphs with no known letter.
    dict.fromkeys(map(chr, range(32)), "\x00") | dict.fromkeys("\x02\ufffe", "-")
)
_ACCENTS = dict(
    zip(
        "´`¨ˆ˜ˇ¸˚˘¯˙˝",
        "\u0301\u0300\u0308\u0302\u0303\u030c\u0327\u030a\u0306\u0304\u0307\u030b",
        strict=True,
    )
)
_ACCENT = re.compile(f"[{''.join(_ACCENTS)}]")
_BOLD_FONT = re.compile(rb"bold|black|heavy|demi|medi(?!um)|cmbx|sfbx|[-.]bd?$", re.IGNORECASE)
_UPRIGHT, _SLANTED = 0, -1


class _Type(NamedTuple):
    size: float
    bold: bool
    turns: int
    """Quarter turns from upright."""
    invisible: bool


def lift(pdf: Any, index: int) -> Sheet:
    page = pdf[index]
    text_page = page.get_textpage()
    words = list(_Lifter(text_page.raw).words())
    amounts: Counter[int] = Counter()
    for word, kind in words:
        amounts[kind.turns] += len(word.text) * (kind.turns != _SLANTED)
    turns = max(amounts, key=lambda each: amounts[each], default=_UPRIGHT)
    left, bottom, right, top = page.get_bbox()
    across, down = zip(_turned(left, top, turns), _turned(right, bottom, turns), strict=True)
    left, top = min(across), min(down)
    width, height = max(across) - left, max(down) - top
    fragments = (
        each._replace(left=each.left - left, right=each.right - left, baseline=each.baseline - top)
        for each in gather([word for word, kind in words if kind.turns == turns])
    )
    runs = groupby(words, key=lambda pair: pair[1].turns != turns)
    return Sheet(
        height=height,
        label=_label(pdf, index),
        # A cropped page keeps the text that was cut off.
        fragments=[
            f for f in fragments if -f.size < f.baseline < height + f.size and f.right > 0 and f.left < width
        ],
        sideways=[" ".join(word.text for word, _ in run) for sideways, run in runs if sideways],
        is_picture=_is_picture(page, width * height),
        is_ocr=2 * sum(kind.invisible for _, kind in words) > len(words),
    )


def _characters(text_page: Any) -> str:
    """One for each of PDFium's indexes. Its own string is quicker to get, but leaves some characters out."""

    def at(index: int) -> str:
        code = raw.FPDFText_GetUnicode(text_page, index)
        return chr(code) if code < 0x110000 else "\x00"

    count = max(0, raw.FPDFText_CountChars(text_page))
    buffer = (ctypes.c_ushort * (2 * count + 1))()
    written = raw.FPDFText_GetText(text_page, 0, count, buffer)
    text = bytes(buffer)[: 2 * count].decode("utf-16-le", "replace")
    if written == count + 1 and len(text) == count:
        return re.sub("\ufffe", lambda unknown: at(unknown.start()), text)
    return "".join(map(at, range(count)))


def _label(pdf: Any, index: int) -> str:
    try:
        return str(pdf.get_page_label(index))
    except UnicodeDecodeError:
        return ""


def _is_picture(page: Any, area: float) -> bool:
    bounds = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=3))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    return bool(covered > 0.3 * area)


def _turned(x: float, y: float, turns: int) -> tuple[float, float]:
    """Across and down, for one who turns the page to read this text."""
    return ((x, -y), (y, x), (-x, y), (-y, -x))[turns]


class _Lifter:
    def __init__(self, text_page: Any) -> None:
        self._page = text_page
        self._types: dict[bytes, _Type] = {}
        self._box = raw.FS_RECTF()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._text = _characters(text_page)

    def words(self) -> Iterator[tuple[Word, _Type]]:
        for match in _WORD.finditer(self._text):
            start, end = match.span()
            kind = self._type_at(start)
            # Markers, powers and drop capitals are seldom lower-case letters.
            is_plain = end - start == 1 or (match[0].isalpha() and match[0].islower())
            # A power may stand within the word, as it does before a full stop: ten to the sixth is not 106.
            suspects = (i for i in range(start + 1, end) if i == end - 1 or self._text[i].isdecimal())
            if is_plain or all(self._type_at(i).size == kind.size for i in suspects):
                yield self._word(start, end, kind), kind
                continue
            for _, run in groupby(range(start, end), key=lambda i: self._type_at(i).size):
                indexes = list(run)
                kind = self._type_at(indexes[0])
                yield self._word(indexes[0], indexes[-1] + 1, kind), kind

    def _word(self, start: int, end: int, kind: _Type) -> Word:
        raw.FPDFText_GetCharOrigin(self._page, start, self._x, self._y)
        left, baseline = _turned(self._x.value, self._y.value, kind.turns)
        raw.FPDFText_GetLooseCharBox(self._page, end - 1, self._box)
        box = self._box
        right = (box.right, box.top, -box.left, -box.bottom)[kind.turns]
        text = self._text[start:end]
        if not text.isascii():
            text = (
                self._with_accents(start, end).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            )
        spaced = self._text[start - 1 : start] in (" ", "\t", "\xa0")
        return Word(text.translate(_PRINTED), left, max(left, right), baseline, kind.size, kind.bold, spaced)

    def _with_accents(self, start: int, end: int) -> str:
        """TeX draws an accent as a character of its own, over the letter beside it."""
        letters = list(self._text[start:end])
        for accent in _ACCENT.finditer(self._text, start, end):
            middle = sum(self._extent(accent.start())) / 2
            for index in (accent.start() + 1, accent.start() - 1):
                if start <= index < end and self._text[index].isalpha():
                    left, right = self._extent(index)
                    if left < middle < right:
                        letter = letters[index - start].replace("ı", "i")
                        letters[index - start] = unicodedata.normalize("NFC", letter + _ACCENTS[accent[0]])
                        letters[accent.start() - start] = ""
                        break
        return "".join(letters)

    def _extent(self, index: int) -> tuple[float, float]:
        raw.FPDFText_GetLooseCharBox(self._page, index, self._box)
        return self._box.left, self._box.right

    def _type_at(self, index: int) -> _Type:
        text_object = raw.FPDFText_GetTextObject(self._page, index)
        key = bytes(text_object)
        if key not in self._types:
            self._types[key] = self._read_type(index, text_object)
        return self._types[key]

    def _read_type(self, index: int, text_object: Any) -> _Type:
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._page, index, matrix)
        stated = raw.FPDFText_GetFontSize(self._page, index)
        size = abs(stated * (matrix.a * matrix.d - matrix.b * matrix.c)) / (
            math.hypot(matrix.a, matrix.b) or 1
        )
        quarters = math.atan2(matrix.b, matrix.a) / (math.pi / 2) + 2 * (stated < 0)
        if not math.isfinite(size + quarters):
            return _Type(1, False, _SLANTED, False)
        name = ctypes.create_string_buffer(128)
        raw.FPDFText_GetFontInfo(self._page, index, name, len(name), None)
        return _Type(
            size=max(round(size, 1), 0.1),
            bold=bool(_BOLD_FONT.search(name.value)),
            turns=round(quarters) % 4 if abs(quarters - round(quarters)) < 0.1 else _SLANTED,
            invisible=raw.FPDFTextObj_GetTextRenderMode(text_object) == raw.FPDF_TEXTRENDERMODE_INVISIBLE,
        )
