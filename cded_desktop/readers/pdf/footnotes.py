"""Finds the footnotes at the bottom of each column, and takes their markers out of the prose."""

import re
from collections.abc import Sequence

from cded_desktop.readers.pdf.columns import Line
from cded_desktop.readers.pdf.extraction.page_data import LOWER, RAISE
from cded_desktop.readers.pdf.typography import Typography
from cded_desktop.readers.text.characters import ends_sentence, superscript

_SIGNS = "*∗†‡§¶"
_RAISED = re.compile(f"( ?){RAISE}([^{LOWER}]*){LOWER}")
_MARKER = re.compile(rf"(?:\d{{1,3}}|[{_SIGNS}]+)(?:[,–-] ?(?:\d{{1,3}}|[{_SIGNS}]+))*,?|[a-z]")
_OPENS_NOTE = re.compile(rf"{RAISE}|[{_SIGNS}¹²³⁴-⁹]|\d{{1,3}}\.?\s+(?:[^\da-z]|http|www)|\d{{1,3}}[A-Z]")
_NUMBERED_NOTE = re.compile(rf"{RAISE}([^{LOWER}]*){LOWER}|(\d{{1,3}})[A-Z]")
_OVER_A_NUMBER = re.compile(r" ?⁄|/\d")
# A unit, a variable, a sum in brackets, or any number but a year.
_TAKES_A_POWER = re.compile(
    r"(?:(?<![^\W\d])(?<![’'.])(?:[kcmdµμn]?m|ft|yd|mi|[^\W\dIa])|[+−×] ?\w{1,4}\)"
    r"|\d(?<!\b(?:1[5-9]|20)\d\d))$"
)
_ELEMENT = re.compile(r"(?!A |I |I[nft]|A[nst] |He |Be |No |So |We |To |On |By )[A-Z][a-z]?(?![a-z])")


def opens_note(line: Line) -> bool:
    return bool(_OPENS_NOTE.match(line.text))


def footnote_lines(pages: Sequence[Sequence[Line]], typography: Typography) -> set[Line]:
    notes: set[Line] = set()
    runs_over = False
    for lines in pages:
        called = {match[2] for line in lines for match in _RAISED.finditer(line.text, 1)}
        found: list[Line] = []
        for foot in _feet(lines, typography, called):
            first = next((index for index, line in enumerate(foot) if opens_note(line)), len(foot))
            # Small type with no marker may be a quotation, unless it finishes a note from the column before.
            continued = runs_over or (
                bool(notes or found) and first < len(foot) and _is_one_block(foot[: first + 1])
            )
            found += foot if continued else foot[first:]
            runs_over = bool(found) and not ends_sentence(found[-1].text)
        runs_over = runs_over and bool(found)
        notes.update(found)
    return notes


def _is_one_block(lines: Sequence[Line]) -> bool:
    return all(line.size == lines[-1].size for line in lines)


def _feet(lines: Sequence[Line], typography: Typography, called: set[str]) -> list[list[Line]]:
    """For each column, the lines at its end that lie under the body's text and over none of it."""

    bottom = max((line.baseline for line in lines), default=0)

    def is_called(line: Line) -> bool:
        marker = _NUMBERED_NOTE.match(line.text)
        # Authors' affiliations have markers too, but stand high on the first page.
        is_low = line.baseline > (0.4 if line.column.page else 0.7) * bottom
        return marker is not None and (marker[1] or marker[2]) in called and is_low

    columns: dict[int, list[Line]] = {}
    for line in lines:
        columns.setdefault(line.column.number, []).append(line)
    feet = []
    for column in columns.values():
        start = len(column)
        while start and typography.is_small(column[start - 1].size):
            start -= 1
        # Notes in the body's own size are known by a marker that the page has called.
        feet.append(column[next((i for i in range(1, start) if is_called(column[i])), start) :])
    in_feet = {line for foot in feet for line in foot}
    body = [line for line in lines if line not in in_feet and not typography.is_small(line.size)]
    return [foot for foot in feet if foot and _is_below(foot[0], body)]


def _is_below(line: Line, body: Sequence[Line]) -> bool:
    column = line.column
    over = [each.baseline for each in body if each.left < column.right and column.left < each.right]
    return bool(over) and max(over) < line.baseline


def without_markers(text: str) -> str:
    """The text without footnote markers. Powers, isotopes and a note's own number stay as superscripts."""

    def settle(match: re.Match[str]) -> str:
        space, raised = match.groups()
        before = text[max(0, match.start() - 8) : match.start()]
        is_numerator = _OVER_A_NUMBER.match(text, match.end())
        follows = text[match.end() : match.end() + 1]
        # A marker clings to the word before it, and an isotope's number to the word after.
        leads_word = follows.isalnum() and (space or before.endswith(tuple("([/-–—“‘")))
        is_isotope = raised.isdecimal() and _ELEMENT.match(text, match.end())
        is_power = not space and _TAKES_A_POWER.search(before)
        if is_numerator or leads_word or is_isotope or is_power or not _MARKER.fullmatch(raised):
            return space + superscript(raised, "" if space else before)
        if not match.start():
            return superscript(raised)
        return " " if follows.isalnum() else ""

    return _RAISED.sub(settle, text) if RAISE in text else text
