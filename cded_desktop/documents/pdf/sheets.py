"""What the child process finds on a page, and sends back as JSON."""

from typing import NamedTuple

RAISE, LOWER = "\x01", "\x03"
"""Around raised text, such as a footnote's marker."""


class Fragment(NamedTuple):
    """Words in a row with no wide gap between them. Distances are in points from the top left."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    order: int
    """Its place in the order in which the file draws the page."""


class Sheet(NamedTuple):
    height: float
    label: str
    fragments: list[Fragment]
    sideways: list[str]
    """Text at an angle to the rest: stamps and watermarks."""
    is_picture: bool
    """An image covers most of the page."""
    is_ocr: bool


def unraised(text: str) -> str:
    return text.replace(RAISE, "").replace(LOWER, "")
