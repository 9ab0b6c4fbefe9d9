"""Draws the page of a PDF or a picture on which a passage stands."""

import base64
from bisect import bisect_right
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from cded_desktop.domain.document import Document, Span
from cded_desktop.readers import formats
from cded_desktop.readers.errors import UnreadableError

_CONTEXT = 80
# A footnote's marker, or a word broken overleaf, costs a few letters.
_WHOLE = 0.97


@dataclass(frozen=True)
class SoughtPassage:
    """The part of a passage that stands on one page, with what is needed to find it there."""

    path: str
    page: int
    """Its likely place in the file, from 0."""
    label: str
    before: str
    passage: str
    after: str


@dataclass(frozen=True)
class PagePicture:
    png: bytes
    boxes: tuple[tuple[float, float, float, float], ...]
    """Left, top, right and bottom of the passage in each line, with the page's height as 1."""
    page: int
    is_whole: bool


def has_original(document: Document) -> bool:
    """Whether the document has original pages to show, as only a PDF or a picture does."""
    return bool(document.path and document.pages)


def parts_by_page(document: Document, span: Span) -> list[SoughtPassage]:
    starts = [page.start for page in document.pages]
    cuts = sorted({span.start, span.end, *(start for start in starts if span.start < start < span.end)})
    text = document.text
    parts = []
    for start, end in pairwise(cuts):
        page = max(0, bisect_right(starts, start) - 1)
        around = text[max(0, start - _CONTEXT) : start], text[start:end], text[end : end + _CONTEXT]
        if any(map(str.isalnum, around[1])):
            parts.append(SoughtPassage(document.path or "", page, document.pages[page].label, *around))
    return parts


def show(sought: SoughtPassage, password: str | None = None) -> PagePicture:
    """The passage's page and boxes. Raises `UnreadableError` if the file is gone, locked or changed."""
    from cded_desktop.readers.pdf.extraction.process import answers_about
    from cded_desktop.readers.reader import naming, opened

    path = Path(sought.path)
    with naming(path.name), opened(path) as stream:
        is_picture = formats.is_picture(stream.read(formats.HEAD))
        place = {key: getattr(sought, key) for key in ("page", "before", "passage", "after")}
        answers = answers_about(path, is_picture, password, task="locate", **place)
        for answer in [each for each in answers if "picture" in each]:
            boxes = tuple(map(tuple, answer["boxes"]))
            return PagePicture(
                base64.b64decode(answer["picture"]), boxes, answer["page"], answer["share"] > _WHOLE
            )
        raise UnreadableError(
            "this passage was not found in the file, which may have changed since it was read. "
            "Open the file again to compare."
        )
