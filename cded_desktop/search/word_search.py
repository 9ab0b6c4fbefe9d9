"""Finds the paragraphs that hold all the words of a query, in any of their forms."""

import re
import sqlite3
from dataclasses import dataclass
from itertools import accumulate

from cded_desktop.domain.document import Span

_TERM = re.compile(r'["“”]([^"“”]+)["“”]|([^\s"“”]+)')
_BEFORE, _LENGTH = 80, 280


@dataclass(frozen=True, slots=True)
class Excerpt:
    key: str
    start: int
    text: str
    matches: tuple[Span, ...] = ()
    """Spans of `text`."""
    cut_before: bool = False
    cut_after: bool = False


def find(index: sqlite3.Connection, query: str, limit: int) -> list[Excerpt]:
    """Excerpts that hold all the query's words, best first. Quoted words must stand together."""
    terms = [phrase or word for phrase, word in _TERM.findall(query.replace("\0", " "))]
    # Unquoted, FTS5 would read "don't", "U.S." and "NOT" as its own syntax.
    expression = " ".join(f'"{term}"' for term in terms if re.search(r"[^\W_]", term))
    if not expression:
        return []
    # No line holds a line feed, so one can mark where matches start and end.
    rows = index.execute(
        """SELECT key, start, text, marked FROM lines JOIN (
            SELECT rowid AS id, rank, highlight(words, 0, char(10), char(10)) AS marked
            FROM words WHERE words MATCH ? ORDER BY rank LIMIT ?) USING (id) ORDER BY rank""",
        (expression, limit),
    )
    return [_excerpt(*row) for row in rows]


def _excerpt(key: str, offset: int, line: str, marked: str) -> Excerpt:
    edges = list(accumulate(len(piece) for piece in marked.split("\n")))
    matches = [Span(start, end) for start, end in zip(edges[::2], edges[1::2], strict=False)] or [Span(0, 0)]
    first = matches[0]
    start = (
        0 if first.start <= _BEFORE else line.find(" ", first.start - _BEFORE, first.start) + 1 or first.start
    )
    end = start + _LENGTH
    if end < len(line):
        end = max(line.rfind(" ", first.end, end), first.end)
    inside = tuple(Span(match.start - start, match.end - start) for match in matches if match.end <= end)
    return Excerpt(key, offset + start, line[start:end], inside, start > 0, end < len(line))
