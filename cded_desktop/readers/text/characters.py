"""Mends what saving or printing did to the characters, and leaves the author's own alone."""

import re
import unicodedata

LOST = "\ufffd"
"""Stands where the file has no record of a letter. Nothing is guessed."""

BULLETS = "•◦▪▫■□●○‣⁃∙·➢►▶❖✓"

_SPACES = "\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
# Windows-1252 punctuation that was once read as Latin-1. U+0085 is left to be a line ending.
_MISREAD = {chr(code): bytes([code]).decode("cp1252") for code in (0x80, *range(0x91, 0x98), 0x99)}
_PLAIN = str.maketrans(
    dict.fromkeys(_SPACES + "\n\r\x0b\x0c\x85\u2028\u2029", " ")
    | dict.fromkeys("\u00ad\u200b\u2060\ufeff\ufffc", "")
    | _LIGATURES
    | _MISREAD
)
_UNPRINTABLE = "\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff"
_LETTER = r"[^\W\d_]"
_LOST_LETTERS = re.compile(
    # 0x1A ends old DOS files. A private character within a word is a font's own ligature.
    rf"(?<={_LETTER})(?!\x1a)[{_UNPRINTABLE}]|[{_UNPRINTABLE}](?={_LETTER})"
    rf"|(?<=[a-z])[\ue000-\uf8ff↵](?=[a-z-])"
)
_STRAY = re.compile(f"[{_UNPRINTABLE}]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_LOOSE_ACCENT = re.compile("[A-Za-z][\u0300-\u036f]+")
_LINE_END = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_SUPERSCRIPTS = str.maketrans("0123456789-−–+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻⁺")
_SUBSCRIPTS = str.maketrans("0123456789-−–+", "₀₁₂₃₄₅₆₇₈₉₋₋₋₊")
_NUMBER = re.compile(r"[\d\s,./+−–-]*")
_ORDINAL = re.compile(r"(?:st|nd|rd|th|d|e|er|re|ème|[oa]|TM)\b|[^\w(+−–-]", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.?!…:。][\"'”’»)\]]*(?: ?\[\w{1,4}\]|[⁰¹²³⁴-⁹])*$")


def mend(text: str) -> str:
    """The text on one line, with ligatures, odd spaces and control codes mended. Idempotent."""
    if text.isascii() and text.isprintable():
        return text
    text = _STRAY.sub("", _LOST_LETTERS.sub(LOST, _TERMINAL_COLOUR.sub("", text).translate(_PLAIN)))
    return _LOOSE_ACCENT.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)


def tidy(text: str) -> str:
    """The text mended and single-spaced, for a short detail such as a title."""
    return " ".join(mend(text).split())


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text)


def superscript(raised: str, before: str = "") -> str:
    """Raised text in superscript digits or after a caret, so that ten to the sixth does not read as 106."""
    if _NUMBER.fullmatch(raised):
        return raised.translate(_SUPERSCRIPTS)
    return "^" + raised if before[-1:].isdecimal() and not _ORDINAL.match(raised) else raised


def subscript(lowered: str) -> str:
    """A lowered number in subscript digits, so that the logarithm of 8 to base 2 does not read as log28."""
    return lowered.translate(_SUBSCRIPTS) if _NUMBER.fullmatch(lowered) else lowered


def ends_sentence(text: str) -> bool:
    ending = text.rstrip()[-40:]
    return not ending[-1:].isalpha() and bool(_SENTENCE_END.search(ending))


def letters_of(text: str) -> str:
    """The text's letters and digits in lower case, for comparing two wordings."""
    return re.sub(r"[\W_]+", "", text).casefold()
