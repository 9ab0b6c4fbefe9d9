"""File names that Windows, macOS and Linux all accept."""

import re
import unicodedata

_MOST_BYTES = 80
_WINDOWS_DEVICE = re.compile(r"CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]", re.IGNORECASE)


def file_stem(title: str) -> str:
    """The title's words as a name with no ending. It is short, since Windows limits the whole path."""
    kept = (c if unicodedata.category(c)[0] in "LMN" or c in "-'’" else " " for c in title)
    words = " ".join("".join(kept).split()).lstrip("- ")
    stem = words.encode()[:_MOST_BYTES].decode(errors="ignore").strip() or "Untitled"
    return f"{stem} case" if _WINDOWS_DEVICE.fullmatch(stem) else stem
