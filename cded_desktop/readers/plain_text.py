"""Reads plain text, keeping the file's own lines and offsets wherever nothing needs mending."""

import re

from cded_desktop.readers.blocks import Block, Draft
from cded_desktop.readers.text.characters import mend, split_lines
from cded_desktop.readers.text.hyphens import LineJoiner
from cded_desktop.readers.text.line_breaks import unwrap

# PDF viewers built on PDFium copy a hyphen that ended a line as one of these, with or without the line's end.
_VIEWER_HYPHEN = re.compile(r"(?<=\w)[\x02\ufffe](?:\r?\n)?(?=\w)")
_SOFT_HYPHEN = re.compile(r"[\xad\u2010][ \t]*(?:\r\n?|\n)(?=\w)")


def read_text(text: str) -> Draft:
    lines = split_lines(_VIEWER_HYPHEN.sub("\x02", _SOFT_HYPHEN.sub("-\n", text)))
    pieces = [[mend(piece) for piece in _split_at_viewer_hyphens(line)] for line in lines]
    joiner = LineJoiner([piece for line in pieces for piece in line])
    blocks = [joiner.join(list(map(Block, line))) if len(line) > 1 else Block(line[0]) for line in pieces]
    return Draft(unwrap(blocks))


def _split_at_viewer_hyphens(line: str) -> list[str]:
    return _VIEWER_HYPHEN.sub("-\n", line).split("\n")
