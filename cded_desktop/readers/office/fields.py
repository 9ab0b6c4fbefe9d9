"""Fields that Word draws from their instruction alone, storing no result."""

import re
import sys

from cded_desktop.domain import doubts
from cded_desktop.readers.office.runs import FONT, Format, Runs

_SYMBOL = re.compile(r"\s*SYMBOL\s+(?:0x(?P<hex>[\da-f]{1,6})|(?P<decimal>\d{1,7}))", re.IGNORECASE)
_FONT = re.compile(r'\\f\s*(?:"([^"]*)"|(\S+))', re.IGNORECASE)
_DRAWN = {"EQ": doubts.FORMULA} | dict.fromkeys(
    ("AUTONUM", "AUTONUMLGL", "AUTONUMOUT", "LISTNUM"), doubts.NUMBERING
)


def is_link(instruction: str) -> bool:
    return _kind(instruction) == "HYPERLINK"


def draw_field(instruction: str, look: Format, runs: Runs) -> None:
    """Adds what a field with an empty result shows, if anything."""
    if symbol := _SYMBOL.match(instruction):
        code = min(int(symbol["hex"], 16) if symbol["hex"] else int(symbol["decimal"]), sys.maxunicode)
        font = _FONT.search(instruction)
        is_ansi = code < 0x100 and "\\u" not in instruction.lower()
        text = bytes([code]).decode("cp1252", "replace") if is_ansi else chr(code)
        runs.add(text, {**look, FONT: font[1] or font[2]} if font else look)
    elif reason := _DRAWN.get(_kind(instruction)):
        runs.add_unreadable(look, reason)


def _kind(instruction: str) -> str:
    return re.split(r"[\s\\]", instruction.strip(), maxsplit=1)[0].upper()
