"""Bytes to text. No encoding is guessed, since a wrong guess would alter a quotation."""

import codecs
import json
import re

from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.text.characters import LOST

_SAMPLE = 4096
_BINARY = re.compile(f"[\x00-\x08\x0e-\x19\x1c-\x1f{LOST}]")
_WINDOWS_LATIN = ("cp1252", "cp1250", "cp1254", "cp1257")
_UNKNOWN = "\udcff"


def _certain_sign(error: UnicodeError) -> tuple[str, int]:
    """A codec error handler that decodes a stray byte only if Windows' Latin code pages agree on it."""
    assert isinstance(error, UnicodeDecodeError)
    data, at = error.object, error.start
    if error.encoding != "utf-8":
        return _UNKNOWN, error.end
    western, *others = (data[at : at + 1].decode(page, "ignore") for page in _WINDOWS_LATIN)
    is_price = western in "£¥" and data[at + 1 : at + 2].isdigit()
    return western if western and (is_price or set(others) == {western}) else _UNKNOWN, at + 1


codecs.register_error("certain_sign", _certain_sign)


def exact_text(data: bytes) -> str:
    """The text of a file, or a refusal where any letter could be read in two ways."""
    text = _decoded(data)
    if _UNKNOWN in text:
        line = text.count("\n", 0, text.index(_UNKNOWN)) + 1
        raise UnreadableError(
            f"it is not in UTF-8, and a letter on line {line} could be read in more than one way. "
            "Save it as UTF-8, and open that."
        )
    return text


def decode(data: bytes) -> str:
    """Like `exact_text`, but marks unclear letters as lost, since a file's head may end within one."""
    return _decoded(data).replace(_UNKNOWN, LOST)


def unicode_form(data: bytes) -> str | None:
    """The form of Unicode that the first bytes show, unless it is UTF-8."""
    form = json.detect_encoding(data)
    is_chance = form.endswith(("-le", "-be")) and 4 * data.count(0) < len(data)
    return None if form.startswith("utf-8") or is_chance else form


def is_binary(head: bytes) -> bool:
    text = head[:_SAMPLE].decode(unicode_form(head) or "latin-1", "replace")
    return len(_BINARY.findall(text)) > max(3, len(text) / 25)


def _decoded(data: bytes) -> str:
    return data.removeprefix(codecs.BOM_UTF8).decode(unicode_form(data) or "utf-8", "certain_sign")
