"""Puts on their letters the accents that a file draws as glyphs of their own, as TeX does."""

import ctypes
import re
import unicodedata
from itertools import islice
from typing import Any

import pypdfium2.raw as raw

_COMBINING = dict(
    zip(
        "´`¨ˆ^˜~ˇ¸˛˚˘¯ˉ˙˝",
        "\u0301\u0300\u0308\u0302\u0302\u0303\u0303\u030c\u0327\u0328\u030a\u0306\u0304\u0304\u0307\u030b",
        strict=True,
    )
)
_ACCENT = re.compile(f"[{re.escape(''.join(_COMBINING))}\u0300-\u0328]")
_LETTER = re.compile(r"[A-Za-zıȷ]")
_DOTTED = str.maketrans("ıȷ", "ij")
_MOST_ACCENTS = 500
_SEAM = "\r"
"""Parts two words, and leaves it to the gap between them whether a space is printed."""


def with_accents(text_page: Any, text: str) -> tuple[str, dict[int, str]]:
    """The text with each loose accent replaced by a seam, and the accented letters by index."""
    accents = [match.start() for match in islice(_ACCENT.finditer(text), _MOST_ACCENTS)]
    if not accents:
        return text, {}
    # The accent may be drawn before its letter, after it, or after the whole line.
    letters = [(match.start(), *_box(text_page, match.start())) for match in _LETTER.finditer(text)]
    characters, accented = list(text), dict[int, str]()
    for index in accents:
        left, right, bottom, top = _ink(text_page, index)
        x, y = (left + right) / 2, (bottom + top) / 2
        under = [
            (abs(y - (low + high) / 2), at)
            for at, start, end, low, high in letters
            if start < x < end and low - 0.1 * (high - low) < y < high + 0.3 * (high - low)
        ]
        if not under:
            continue
        # Lines lie close together, so a letter drawn next to the accent comes before a nearer one.
        at = min(under, key=lambda each: (abs(each[1] - index) > 3, each))[1]
        letter = accented.get(at, text[at].translate(_DOTTED))
        accented[at] = unicodedata.normalize("NFC", letter + _COMBINING.get(text[index], text[index]))
        characters[index] = _SEAM
        for beside in (index - 1, index + 1):
            if raw.FPDFText_IsGenerated(text_page, beside) == 1:
                characters[beside] = _SEAM
    return "".join(characters), accented


def _box(text_page: Any, index: int) -> tuple[float, float, float, float]:
    box = raw.FS_RECTF()
    raw.FPDFText_GetLooseCharBox(text_page, index, box)
    return box.left, box.right, box.bottom, box.top


def _ink(text_page: Any, index: int) -> list[float]:
    """The box around a glyph's ink: left, right, bottom and top."""
    edges = [ctypes.c_double() for _ in range(4)]
    raw.FPDFText_GetCharBox(text_page, index, *edges)
    return [edge.value for edge in edges]
