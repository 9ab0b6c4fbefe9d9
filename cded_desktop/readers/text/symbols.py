"""Fonts that draw signs in place of letters: in Symbol, "m" is µ."""

import re
from functools import cache

from cded_desktop.domain import doubts
from cded_desktop.readers.text.characters import LOST

_SYMBOL_FONT = re.compile(
    r"(?P<symbol>symbol|standardsym(?:bols)?|euclidsymbol)(?:mt|ps|psmt|std|l|neu)?(?:regular|medium|bold|italic)*"
    r"|(?P<zapfdingbats>(?:itc)?zapfdingbats|dingbats|monotypesorts)(?:itc|std)?"
    r"|(?P<wingdings>wingdings)(?:regular)?"
    r"|(?P<unknown>w(?:ing|eb)dings|marlett|mtextra|bookshelfsymbol|wpmath|wpgreek|wptypographic|mathematicalpi).*"
)
# Only what word processors insert unasked: bullets, and AutoCorrect's arrows and faces.
_WINGDINGS = {
    0x4A: "☺", 0x4C: "☹", 0x6C: "●", 0x6E: "■", 0x76: "❖", 0xA7: "▪", 0xA8: "□", 0xD8: "➢", 0xDF: "←",
    0xE0: "→", 0xE1: "↑", 0xE2: "↓", 0xE7: "←", 0xE8: "→", 0xF3: "⇔", 0xFB: "✗", 0xFC: "✓",
}  # fmt: skip
# Adobe's table gives these as private characters, or as signs that only look like Greek letters.
_SYMBOL = {
    0x44: "Δ", 0x57: "Ω", 0x6D: "µ", 0xD2: "®", 0xD3: "©", 0xD4: "™", 0xE2: "®", 0xE3: "©", 0xE4: "™",
}  # fmt: skip
# A symbol font's own codes are stored as Windows-1252 text, or moved up to U+F000.
_CODES = {
    stored: code
    for code in range(0x20, 0x100)
    for stored in (bytes([code]).decode("cp1252", "ignore"), chr(code), chr(0xF000 + code))
    if stored.strip()
}


def is_symbol_font(font: str | None) -> bool:
    return _family(font or "") is not None


def in_font(text: str, font: str | None) -> tuple[str, str | None]:
    """The text as that font draws it, and the reason to doubt it, if any. Ordinary fonts change nothing."""
    family = _family(font or "")
    if family is None:
        return text, None
    signs = _signs(family)
    drawn = "".join(signs.get(_CODES[each], LOST) if each in _CODES else each for each in text)
    return drawn, doubts.SYMBOL if LOST in drawn else None


@cache
def _family(font: str) -> str | None:
    """The symbol family of a font name, such as `"Symbol", serif` or `ABCDEF+SymbolMT`, or None."""
    name = re.split("[,;]", font)[0].rpartition("+")[2]
    match = _SYMBOL_FONT.fullmatch(re.sub(r"[\W_]", "", name).lower())
    return match.lastgroup if match else None


@cache
def _signs(family: str) -> dict[int, str]:
    if family in ("wingdings", "unknown"):
        return {0x20: " "} | (_WINGDINGS if family == "wingdings" else {})
    from reportlab.pdfbase.rl_codecs import RL_Codecs

    RL_Codecs.register()
    decoded = {code: bytes([code]).decode(family, "ignore") for code in range(0x20, 0x100)}
    signs = {code: sign for code, sign in decoded.items() if sign and sign.isprintable()}
    return signs | (_SYMBOL if family == "symbol" else {})
