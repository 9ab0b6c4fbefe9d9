"""What the child process finds on a page, and sends back as JSON."""

from typing import NamedTuple

RAISE, LOWER = "\x01", "\x03"
"""Around raised text, such as a footnote's marker."""

# A scan may bear real text in its margins, and a line or two elsewhere, such as a library's stamp.
_MOST_STAMPS = 2
_MOST_IN_A_NOTE = 200
_MARGIN = 0.12


class Word(NamedTuple):
    """A word on a page. Distances are in points from the top left, with the page turned for reading."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool = False
    spaced: bool = True
    """A space stands before it."""
    is_math: bool = False
    doubt: str | None = None


class Fragment(NamedTuple):
    """Words in a row with no wide gap between them."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    order: int
    """Its place in the order in which the file draws the page."""
    tallest: float = 0
    """The size of its largest type, which sets the distance to the lines beside it."""
    bold_runs: tuple[str, ...] = ()
    doubts: tuple[tuple[str, str], ...] = ()
    """Words of the text, each with the reason to doubt it."""


class PrintedSheet(NamedTuple):
    height: float
    label: str
    fragments: list[Fragment]
    sideways: list[str]
    """Text at an angle to the rest: stamps and watermarks."""
    is_picture: bool
    """An image covers much of the page."""
    is_ocr: bool

    @property
    def is_bare_picture(self) -> bool:
        inner = [f for f in self.fragments if _MARGIN < f.baseline / max(self.height, 1) < 1 - _MARGIN]
        return self.is_picture and (len(inner) <= _MOST_STAMPS or _is_a_note(inner))


def _is_a_note(fragments: list[Fragment]) -> bool:
    """Whether the fragments are a few lines of small type, and not the large ones of a slide."""
    return sum(len(f.text) for f in fragments) < _MOST_IN_A_NOTE and all(f.size < 13 for f in fragments)


def unraised(text: str) -> str:
    return text.replace(RAISE, "").replace(LOWER, "")
