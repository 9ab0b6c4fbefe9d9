"""A PDF as paragraphs in reading order, with its printed page numbers."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cded_desktop.documents.blocks import Block, Draft
from cded_desktop.documents.characters import LOST, mend
from cded_desktop.documents.errors import UnreadableError, damaged
from cded_desktop.documents.hyphens import LineJoiner
from cded_desktop.documents.model import Page, Role
from cded_desktop.documents.pdf import details
from cded_desktop.documents.pdf.columns import Line, lines_of
from cded_desktop.documents.pdf.margins import strip_margins
from cded_desktop.documents.pdf.notes import footnote_lines, without_markers
from cded_desktop.documents.pdf.paragraphs import Passage, paragraphs_of
from cded_desktop.documents.pdf.process import lift_sheets
from cded_desktop.documents.pdf.sheets import Sheet, unraised
from cded_desktop.documents.pdf.typography import Typography, with_even_sizes

_OCR_ADVICE = "Look for a copy with text, or add text with an OCR program such as OCRmyPDF or Acrobat."
_OCR_PROGRAM = re.compile(r"\bocr|tesseract|abbyy|finereader|paper capture|clearscan|omnipage", re.IGNORECASE)
# A symbol font's bullet has whatever code the font gave it.
_SYMBOL_BULLET = re.compile("^[\ue000-\uf8ff!\x00]\\s+(?=\\S)")
_BLANK = Sheet(0, "", [], [], is_picture=False, is_ocr=False)
# A scan may bear a line or two of real text, such as a library's stamp.
_MOST_IN_A_STAMP = 200
_DEEPEST_HEADING = 3


def read_pdf(path: Path, password: str | None) -> Draft:
    properties, lifted = lift_sheets(path, password)
    if not any(lifted):
        raise damaged("PDF")
    sheets = [with_even_sizes(sheet or _BLANK) for sheet in lifted]
    typography = Typography(sheets)
    stripped, margins = strip_margins(sheets, typography)
    if not any(sheet.fragments or sheet.is_picture for sheet in stripped):
        # What looked like running heads is all the text there is.
        stripped = [
            bare._replace(fragments=full.fragments) for bare, full in zip(stripped, sheets, strict=True)
        ]
    sheets = stripped
    scans = [
        sheet.is_picture and sum(len(f.text) for f in sheet.fragments) < _MOST_IN_A_STAMP for sheet in sheets
    ]
    if all(scan or not sheet.fragments for scan, sheet in zip(scans, sheets, strict=True)):
        cause = (
            "it is a scan, with pictures of pages and no text"
            if any(scans)
            else "it is blank or a scan, with no text"
        )
        raise UnreadableError(f"{cause}. {_OCR_ADVICE}")
    _check_legible(sheets)
    pages = [_lines_on(sheet, index) for index, sheet in enumerate(sheets)]
    lines = [line for page in pages for line in page]
    labels = [mend(sheet.label) for sheet in sheets]
    blocks = _blocks(paragraphs_of(lines, footnote_lines(pages, typography), typography), labels)
    blocks, byline = details.read_scholars(blocks)
    margins = [unraised(text) for text in margins]
    is_ocr = any(sheet.is_ocr for sheet in sheets) or _OCR_PROGRAM.search(
        properties["Creator"] + properties["Producer"]
    )
    return Draft(
        blocks,
        embedded=details.embedded_source(properties),
        source=details.printed_source(byline, labels, margins, properties["Title"]),
        fallback_date=details.imprint_date(
            margins, list(map(_text_of, pages[0])), is_paper=bool(byline.authors)
        ),
        warnings=_warnings(scans, [sheet is None for sheet in lifted], bool(is_ocr)),
    )


def _lines_on(sheet: Sheet, index: int) -> list[Line]:
    lines = (line for line in lines_of(sheet.fragments, index) if _text_of(line))
    return [replace(line, text=_SYMBOL_BULLET.sub("• ", line.text)) for line in lines]


def _text_of(line: Line) -> str:
    if line.text.isascii() and line.text.isprintable():
        return line.text
    text = re.sub("[\xad\u2010]$", "-", unraised(without_markers(line.text)))
    # What is left of the private range, outside a word, is a web font's icons.
    return re.sub(r" {2,}", " ", re.sub(r"(?<!\S)[\ue000-\uf8ff]+(?!\S)", "", mend(text))).strip()


def _check_legible(sheets: Sequence[Sheet]) -> None:
    text = "".join(fragment.text for sheet in sheets[:50] for fragment in sheet.fragments)
    if 3 * len(re.findall(f"[\x00\ue000-\uf8ff{LOST}]", text)) > len(text) - text.count(" "):
        raise UnreadableError(
            f"its fonts do not say which letters they draw, so its text is gibberish. {_OCR_ADVICE}"
        )


def _blocks(passages: Sequence[Passage], labels: Sequence[str]) -> list[Block]:
    texts = [[_text_of(line) for line in passage.lines] for passage in passages]
    joiner = LineJoiner([text for passage in texts for text in passage])
    sizes = sorted({round(each.size) for each in passages if each.role is Role.HEADING}, reverse=True)
    blocks = []
    reached = -1
    for passage, own_texts in zip(passages, texts, strict=True):
        lines = []
        for line, text in zip(passage.lines, own_texts, strict=True):
            page = line.column.page
            lines.append(Block(text, pages=(Page(0, labels[page]),) if page > reached else ()))
            reached = max(reached, page)
        level = (
            min(sizes.index(round(passage.size)) + 1, _DEEPEST_HEADING) if passage.role is Role.HEADING else 0
        )
        blocks.append(replace(joiner.join(lines), role=passage.role, level=level))
    return blocks


def _warnings(scans: Sequence[bool], broken: Sequence[bool], is_ocr: bool) -> tuple[str, ...]:
    warnings = []
    if any(scans):
        warnings.append(
            f"There is a scan or picture with no text on {_pages(scans)} of the file. {_OCR_ADVICE}"
        )
    if any(broken):
        warnings.append(f"Damage to the file hides {_pages(broken)}. Download it again.")
    if is_ocr:
        warnings.append(
            "Its text came from OCR, which misreads words. Check every quotation against the page."
        )
    return tuple(warnings)


def _pages(chosen: Sequence[bool]) -> str:
    runs = re.finditer("1+", "".join(str(int(each)) for each in chosen))
    ranges = (f"{run.start() + 1}–{run.end()}" if len(run[0]) > 1 else str(run.end()) for run in runs)
    return f"{'page' if sum(chosen) == 1 else 'pages'} {', '.join(ranges)}"
