"""Groups lines into paragraphs, and keeps a sentence whole across columns, pages and figures."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cded_desktop.domain.document import Role
from cded_desktop.readers.pdf.columns import Line
from cded_desktop.readers.pdf.footnotes import opens_note, without_markers
from cded_desktop.readers.pdf.typography import Typography, same_size
from cded_desktop.readers.roles import CAPTION, LIST_MARKER
from cded_desktop.readers.text.characters import BULLETS, ends_sentence

_LONGEST_HEADING = 200
_TABLE_ROW = re.compile(r"\t|(?:\. ?){6}")
_LABEL = re.compile(r"[A-Z][\w()]+(?: \w+)?: ")
_MOST_INTERRUPTIONS = 150


@dataclass
class PdfParagraph:
    """The lines of one paragraph, and its role."""

    lines: list[Line]
    role: Role

    @property
    def size(self) -> float:
        return self.lines[0].size


def paragraphs_of(lines: Sequence[Line], notes: set[Line], typography: Typography) -> list[PdfParagraph]:
    groups: list[list[Line]] = []
    for line in lines:
        if (
            groups
            and (groups[-1][-1] in notes) == (line in notes)
            and _same_paragraph(groups[-1], line, typography, line in notes)
        ):
            groups[-1].append(line)
        else:
            groups.append([line])
    paragraphs = [
        PdfParagraph(group, Role.FOOTNOTE if group[0] in notes else _role(group, typography))
        for group in groups
    ]
    return _rejoined(paragraphs)


def _is_finished(line: Line) -> bool:
    return ends_sentence(without_markers(line.text))


def _starts_item(line: Line) -> bool:
    return bool(LIST_MARKER.match(line.text))


def _leaves_room(line: Line, following: Line, right: float) -> bool:
    """Whether the next word would have fitted on the line, so that something other than width ended it."""
    word = following.text.partition(" ")[0]
    width = (following.right - following.left) * (len(word) + 1) / len(following.text)
    return right - line.right > 1.15 * width + 0.5 * line.size


def _same_paragraph(lines: Sequence[Line], line: Line, typography: Typography, in_notes: bool) -> bool:
    last = lines[-1]
    step = line.baseline - last.baseline
    if (
        line.column != last.column
        or not same_size(last.size, line.size)
        or _TABLE_ROW.search(last.text + line.text)
    ):
        return False
    leading = typography.leading(line.size)
    if line.text[0].islower() and not _is_finished(last):
        leading = max(leading, typography.leading(typography.body_size))
    if step > 1.2 * leading + 1 or line.text[0] in BULLETS:
        return False
    if in_notes:
        return not (opens_note(line) and (_is_finished(last) or not line.text[0].isdigit()))
    if typography.is_large(line.size) and last.bold == line.bold and len(lines) < 4:
        return not _is_finished(last) or line.text[0].islower() or not _ends_early(lines, line)
    if _opens_entry(lines, line):
        return False
    if line.text[0].islower() and not _starts_item(line):
        return True
    if last.bold != line.bold and (_is_finished(last) or all(each.bold for each in lines)):
        return False
    return not _ends_early(lines, line) and not (_is_finished(last) and _indent_changes(lines, line))


def _opens_entry(lines: Sequence[Line], line: Line) -> bool:
    """Whether the line opens an entry of a list or form, and is not a "(2)" in mid-sentence."""
    if not _starts_item(line):
        return bool(_LABEL.match(line.text) and _LABEL.match(lines[0].text))
    in_list = _starts_item(lines[0]) and abs(lines[0].left - line.left) < 1
    return in_list or _is_finished(lines[-1]) or lines[-1].text.endswith((";", "; and", "; or"))


def _ends_early(lines: Sequence[Line], line: Line) -> bool:
    last = lines[-1]
    # An indented quotation, or text beside a picture, has a right margin of its own.
    rights = sorted(each.right for each in (*lines[-6:], line))
    has_own_margin = rights[-1] - rights[-2] < 1 or len(lines) > (2 if _is_finished(last) else 1)
    right = rights[-1] if has_own_margin else last.column.right
    return _leaves_room(last, line, right) and not last.text.endswith(("-", ",", "/"))


def _indent_changes(lines: Sequence[Line], line: Line) -> bool:
    shift = (line.left - lines[-1].left) / line.size
    if len(lines) == 1:
        return shift > 0.6 and not _starts_item(lines[0])
    return abs(shift) > 0.6


def _role(lines: Sequence[Line], typography: Typography) -> Role:
    text = " ".join(without_markers(line.text) for line in lines)
    size = lines[0].size
    if _TABLE_ROW.search(text):
        return Role.TABLE
    if CAPTION.match(text):
        return Role.CAPTION
    stands_out = typography.is_large(size) or all(line.bold for line in lines)
    is_sentence = text.rstrip('”"’').endswith((".", ",", ";")) and len(text) > 40
    if stands_out and len(text) < _LONGEST_HEADING and not is_sentence and not text[0].islower():
        return Role.HEADING if size > 0.85 * typography.body_size else Role.CAPTION
    is_slight = size < 0.85 * typography.body_size or not re.search(r"[^\W\d_]{3}", text)
    if is_slight and len(text) < 60 and not ends_sentence(text):
        return Role.CAPTION  # The lettering of a figure, or part of a formula.
    return Role.BODY


def _rejoined(paragraphs: Sequence[PdfParagraph]) -> list[PdfParagraph]:
    """The paragraphs with their broken parts joined. Whatever interrupted one comes after it."""
    result: list[PdfParagraph] = []
    for paragraph in paragraphs:
        earlier = _continued(result, paragraph)
        if earlier:
            earlier.lines += paragraph.lines
        else:
            result.append(paragraph)
    return result


def _continued(before: Sequence[PdfParagraph], paragraph: PdfParagraph) -> PdfParagraph | None:
    first = paragraph.lines[0]
    if paragraph.role not in (Role.BODY, Role.FOOTNOTE) or (
        paragraph.role is Role.FOOTNOTE and opens_note(first)
    ):
        return None
    is_mid_sentence = first.text[0].islower() and not _starts_item(first)
    past_heading = False
    skipped = 0
    for earlier in before[:-_MOST_INTERRUPTIONS:-1]:
        last = earlier.lines[-1]
        if first.column.page - last.column.page > 2:
            return None
        if earlier.role is Role.HEADING and not is_mid_sentence:
            if last.column == first.column:
                return None
            past_heading = True  # Perhaps only the title of a table in between.
        if earlier.role is not paragraph.role or not same_size(earlier.size, paragraph.size):
            continue
        if _runs_into(earlier, paragraph, is_mid_sentence) and not (past_heading and _is_finished(last)):
            return earlier
        skipped += 1
        # Reaching past text of the same kind would splice together words that the author kept apart.
        if not is_mid_sentence or skipped > 2 or len(earlier.lines) > 2 or last.column == first.column:
            return None
    return None


def _runs_into(earlier: PdfParagraph, paragraph: PdfParagraph, is_mid_sentence: bool) -> bool:
    last, first = earlier.lines[-1], paragraph.lines[0]
    right = max(line.right for line in earlier.lines[-6:] if line.column == last.column)
    is_full = not _leaves_room(last, first, right if len(earlier.lines) > 2 else last.column.right)
    is_full = is_full and len(last.text) > 15
    if is_mid_sentence:
        return not _is_finished(last) and (is_full or (last.column != first.column and len(last.text) > 25))
    if last.column == first.column or not is_full or first.text[0] in BULLETS or last.bold != first.bold:
        return False
    if not _is_finished(last):
        return not (_starts_item(first) and _starts_item(earlier.lines[0]))
    # After a full stop, only a page that indents its paragraphs shows that this one goes on.
    indents = (
        len(earlier.lines) > 1 and earlier.lines[0].left > earlier.lines[0].column.left + 0.6 * last.size
    )
    is_abbreviation = last.text.endswith(("U.S.", "Dr.", "Mr.", "Ms.", "Mrs.", " v.", "No.", "e.g.", "i.e."))
    is_flush = first.left < first.column.left + 0.3 * first.size and not _starts_item(first)
    return is_abbreviation or (indents and is_flush and len(paragraph.lines) > 1)
