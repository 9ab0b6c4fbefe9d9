"""Limits on the size of a file. One past a limit is refused before it fills the memory."""

import codecs
import re
from typing import IO

from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.text.encodings import unicode_form

MAX_BYTES = 200_000_000
MAX_WORDS = 2_000_000
MAX_SCANNED_PAGES = 300
MAX_PIXELS = 120_000_000

_CHUNK = 1 << 20
_LONGEST_WORD = 25
_TAG = re.compile(r"<(script|style)\b.*?(?:</\1|(\Z))|<[^<>]*>?", re.DOTALL | re.IGNORECASE)
_PARAGRAPH_END = re.compile(r"</(?:\w+:)?p>|<(?:\w+:)?p/>")
_BASE64_LINE = re.compile(r"\n[A-Za-z0-9+/]{64,}")


def check_bytes(size: int, *, unpacked: bool = False) -> None:
    if size > MAX_BYTES:
        verb = "unpacks to" if unpacked else "is too large, at"
        raise UnreadableError(
            f"it {verb} more than the limit of {MAX_BYTES // 1_000_000} MB. Split it into smaller files."
        )


def check_words(count: int) -> None:
    if count > MAX_WORDS:
        raise UnreadableError(
            f"it is too long, at more than the limit of {MAX_WORDS:,} words. Split it into smaller files."
        )


def check_pixels(count: int) -> None:
    if count > MAX_PIXELS:
        raise UnreadableError(
            f"it is too large, at more than the limit of {MAX_PIXELS // 1_000_000} megapixels. Shrink it."
        )


def count_words(text: str) -> int:
    """The text's size in words. Blank lines and unspaced text count too, as they cost as much to read."""
    return max(len(text.split()), len(text) // _LONGEST_WORD, text.count("\n") // 2, text.count("\r") // 2)


def check_stream(stream: IO[bytes], *, markup: bool = False, so_far: int = 0) -> int:
    """Counts words a piece at a time, stopping at the limit. The count errs on the low side."""
    chunk = stream.read(_CHUNK)
    decoder = codecs.getincrementaldecoder(unicode_form(chunk) or "utf-8")("replace")
    open_script = ""
    while chunk:
        text = decoder.decode(chunk)
        if markup:
            text, paragraphs = _PARAGRAPH_END.subn(" ", text)
            text, open_script = _without_tags(open_script + text)
            so_far += max(len(_BASE64_LINE.sub("", text).split()), paragraphs) - 1
        else:
            so_far += count_words(text) - 1
        check_words(so_far)
        chunk = stream.read(_CHUNK)
    return so_far


def _without_tags(markup: str) -> tuple[str, str]:
    """The text between the tags, and the start tag of a script that runs on into the next piece."""
    parts = _TAG.split(markup)
    unclosed = f"<{parts[-3]}>" if len(parts) > 1 and parts[-2] is not None else ""
    return "".join(parts[::3]), unclosed
