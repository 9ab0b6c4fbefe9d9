"""Extracts the words of one page, with their places and sizes. Runs only in the child process.

A call into PDFium costs microseconds, so it is asked about the two ends of a word and not every letter.
"""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

import pypdfium2.raw as raw

from cded_desktop.domain import doubts
from cded_desktop.readers.pdf.extraction.accents import with_accents
from cded_desktop.readers.pdf.extraction.fragments import gather
from cded_desktop.readers.pdf.extraction.page_data import PrintedSheet, Word
from cded_desktop.readers.text.characters import LOST
from cded_desktop.readers.text.symbols import in_font, is_symbol_font

UNSURE_GLYPH = "The file does not say which character it draws here. Check it against the original."

_WORD = re.compile(r"[^ \r\n\t\xa0\x02]+\x02?|\x02")
_PRINTED = str.maketrans(
    # PDFium gives a hyphen at the end of a line as 2. Other low codes are glyphs with no known letter.
    dict.fromkeys(map(chr, range(32)), LOST) | dict.fromkeys("\x02\ufffe", "-")
)
_UNKNOWN = re.compile(f"[\ue000-\uf8ff{LOST}]")
# In a symbol font, these are the font's own codes. Anything else PDFium has already turned into its sign.
_FONT_CODES = re.compile("[A-Za-z\uf020-\uf0ff]+")
_BOLD_FONT = re.compile(r"bold|black|heavy|demi|medi(?!um)|cmbx|sfbx|[-.]bd?$", re.IGNORECASE)
_MATH_FONT = re.compile(r"math|cm(?:mi|sy|ex)|ms[ab]m|mt(?:mi|sy|ex)|[tp]x(?:mi|sy|ex)", re.IGNORECASE)
_UPRIGHT, _SLANTED = 0, -1


class _Type(NamedTuple):
    """The font, size and direction of one of the page's text objects."""

    size: float
    baseline: float = 0
    turns: int = _SLANTED
    """Quarter turns from upright."""
    font: str = ""
    bold: bool = False
    is_math: bool = False
    invisible: bool = False


class LiftedPage(NamedTuple):
    sheet: PrintedSheet
    words: list[Word]
    turns: int
    """Clockwise quarter turns that bring the text upright."""


def lift(pdf: Any, index: int) -> LiftedPage:
    page = pdf[index]
    text_page = page.get_textpage()
    words = list(_Lifter(text_page.raw).words())
    amounts: Counter[int] = Counter()
    for word, kind in words:
        amounts[kind.turns] += len(word.text) * (kind.turns != _SLANTED)
    turns = max((each for each in amounts if amounts[each]), key=amounts.__getitem__, default=_UPRIGHT)
    left, bottom, right, top = page.get_bbox()
    across, down = zip(_turned(left, top, turns), _turned(right, bottom, turns), strict=True)
    left, top = min(across), min(down)
    width, height = max(across) - left, max(down) - top
    upright = [
        Word(word.text, word.left - left, word.right - left, word.baseline - top, *word[4:])
        for word, kind in words
        if kind.turns == turns
    ]
    runs = groupby(words, key=lambda pair: pair[1].turns != turns)
    sheet = PrintedSheet(
        height=height,
        label=_label(pdf, index),
        # A cropped page keeps the text that was cut off.
        fragments=[
            f
            for f in gather(upright)
            if -f.size < f.baseline < height + f.size and f.right > 0 and f.left < width
        ],
        sideways=[" ".join(word.text for word, _ in run) for sideways, run in runs if sideways],
        is_picture=_is_picture(page, width * height),
        is_ocr=2 * sum(kind.invisible for _, kind in words) > len(words),
    )
    return LiftedPage(sheet, upright, turns)


def _characters(text_page: Any) -> str:
    """The page's text, one character for each PDFium index. PDFium's own string leaves some out."""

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
    """A point's coordinates, across and down, once the page is turned for reading."""
    return ((x, -y), (y, x), (-x, y), (-y, -x))[turns]


class _Lifter:
    def __init__(self, text_page: Any) -> None:
        self._page = text_page
        self._types: dict[bytes, _Type] = {}
        self._box = raw.FS_RECTF()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._text, self._accented = with_accents(text_page, _characters(text_page))
        self._is_unmapped = partial(raw.FPDFText_HasUnicodeMapError, text_page)

    def words(self) -> Iterator[tuple[Word, _Type]]:
        """Yields each word with its type, split where that changes: ten to the sixth is not 106."""
        for match in _WORD.finditer(self._text):
            start, end = match.span()
            kind = self._type_at(start)
            if self._type_at(end - 1) is kind:
                yield self._word(start, end, kind), kind
                continue
            for kind, run in groupby(range(start, end), key=self._type_at):
                indexes = list(run)
                yield self._word(indexes[0], indexes[-1] + 1, kind), kind

    def _word(self, start: int, end: int, kind: _Type) -> Word:
        left, baseline = self._origin(start, kind.turns)
        raw.FPDFText_GetLooseCharBox(self._page, end - 1, self._box)
        box = self._box
        right = max(left, (box.right, box.top, -box.left, -box.bottom)[kind.turns])
        text, doubt = self._reading(start, end, kind)
        spaced = self._text[start - 1 : start] in (" ", "\t", "\xa0")
        return Word(text, left, right, baseline, kind.size, kind.bold, spaced, kind.is_math, doubt)

    def _reading(self, start: int, end: int, kind: _Type) -> tuple[str, str | None]:
        """The characters, and the reason to doubt them, if any."""
        text = self._text[start:end]
        if self._accented:
            text = "".join(self._accented.get(index, self._text[index]) for index in range(start, end))
        if not (text.isascii() and text.isprintable()):
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").translate(_PRINTED)
        is_unmapped = 1 in map(self._is_unmapped, range(start, end))
        if is_symbol_font(kind.font):
            if is_unmapped:
                return in_font(text, kind.font)[0], doubts.SYMBOL
            text = _FONT_CODES.sub(lambda codes: in_font(codes[0], kind.font)[0], text)
            return text, doubts.SYMBOL if _UNKNOWN.search(text) else None
        return text, UNSURE_GLYPH if is_unmapped or _UNKNOWN.search(text) else None

    def _origin(self, index: int, turns: int) -> tuple[float, float]:
        raw.FPDFText_GetCharOrigin(self._page, index, self._x, self._y)
        return _turned(self._x.value, self._y.value, turns)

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
            return _Type(1)
        turns = round(quarters) % 4 if abs(quarters - round(quarters)) < 0.1 else _SLANTED
        name = ctypes.create_string_buffer(128)
        raw.FPDFText_GetFontInfo(self._page, index, name, len(name), None)
        font = name.value.decode("latin-1").rpartition("+")[2]
        mode = raw.FPDFTextObj_GetTextRenderMode(text_object)
        return _Type(
            size=max(round(size, 1), 0.1),
            baseline=round(self._origin(index, turns)[1], 1),
            turns=turns,
            font=font,
            # A font with no bold of its own is made bold by stroking its outline.
            bold=bool(_BOLD_FONT.search(font)) or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE,
            is_math=bool(_MATH_FONT.search(font)),
            invisible=mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE,
        )
