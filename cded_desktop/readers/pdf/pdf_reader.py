"""Reads a PDF or a picture as paragraphs in reading order, with its printed page numbers."""

import re
from collections.abc import Generator, Sequence
from dataclasses import replace
from pathlib import Path

from cded_desktop.domain import doubts
from cded_desktop.domain.document import Doubt, Mark, Page, Role, Source, Span, Style
from cded_desktop.readers import limits
from cded_desktop.readers.blocks import Block, Draft
from cded_desktop.readers.errors import UnreadableError, damaged
from cded_desktop.readers.formats import ScanProgress
from cded_desktop.readers.pdf import pdf_source
from cded_desktop.readers.pdf.columns import Line, lines_of
from cded_desktop.readers.pdf.covers import has_cover_sheet
from cded_desktop.readers.pdf.debate_files import debate_paragraphs
from cded_desktop.readers.pdf.extraction.page_data import PrintedSheet, unraised
from cded_desktop.readers.pdf.extraction.process import LiftedFile, lift_sheets
from cded_desktop.readers.pdf.footnotes import footnote_lines, without_markers
from cded_desktop.readers.pdf.margins import strip_margins
from cded_desktop.readers.pdf.paper_dates import labelled_dates
from cded_desktop.readers.pdf.paragraphs import PdfParagraph, paragraphs_of
from cded_desktop.readers.pdf.typography import Typography, with_even_sizes
from cded_desktop.readers.sources.title_block import merged, read_opening
from cded_desktop.readers.text.characters import mend
from cded_desktop.readers.text.hyphens import LineJoiner

_OCR_PROGRAM = re.compile(r"\bocr|tesseract|abbyy|finereader|paper capture|clearscan|omnipage", re.IGNORECASE)
# A symbol font's bullet has whatever code the font gave it.
_SYMBOL_BULLET = re.compile("^[\ue000-\uf8ff!\ufffd]\\s+(?=\\S)")
_BLANK = PrintedSheet(0, "", [], [], is_picture=False, is_ocr=False)
_DEEPEST_HEADING = 3


def read_sheets(path: Path, is_picture: bool, password: str | None) -> Generator[ScanProgress, None, Draft]:
    lifted = yield from lift_sheets(path, is_picture, password)
    if not any(lifted.sheets):
        raise damaged("PDF")
    unread = _unread_scans(lifted)
    sheets = with_even_sizes([sheet or _BLANK for sheet in lifted.sheets])
    if _OCR_PROGRAM.search(lifted.properties["Creator"] + lifted.properties["Producer"]):
        sheets = [sheet._replace(is_ocr=True) for sheet in sheets]
    warnings = _warnings(lifted, unread, [s.is_ocr and bool(s.fragments) for s in sheets])
    return replace(_draft(sheets, lifted.properties), warnings=warnings)


def _unread_scans(lifted: LiftedFile) -> list[bool]:
    """For each page, whether OCR found nothing on it or was not run. A file with no other text is refused."""
    scans = set(lifted.scans)
    sheets = [sheet or _BLANK for sheet in lifted.sheets]
    unread = [index in scans and not sheet.is_ocr for index, sheet in enumerate(sheets)]
    if any(sheet.fragments and not is_unread for sheet, is_unread in zip(sheets, unread, strict=True)):
        return unread
    if len(scans) > limits.MAX_SCANNED_PAGES:
        raise UnreadableError(
            f"it is a scan of {len(scans):,} pages, and the limit is {limits.MAX_SCANNED_PAGES}. "
            "Print the pages that you need to a new PDF, and open that."
        )
    if any(sheet.is_picture for sheet in sheets):
        raise UnreadableError("it is a picture or a scan in which OCR found no text. Try a sharper copy.")
    raise UnreadableError("it is blank, with no text that can be read. Check that it is the right one.")


def _draft(whole: Sequence[PrintedSheet], properties: dict[str, str]) -> Draft:
    typography = Typography(whole)
    sheets, margins = strip_margins(whole, typography)
    if not any(sheet.fragments for sheet in sheets):
        # What looked like running heads is all the text there is.
        sheets = [bare._replace(fragments=full.fragments) for bare, full in zip(sheets, whole, strict=True)]
    pages = [_lines_on(sheet, index) for index, sheet in enumerate(sheets)]
    first = int(has_cover_sheet(whole, typography))
    notes = footnote_lines(pages, typography)
    cover_lines, lines = ([line for page in part for line in page] for part in (pages[:first], pages[first:]))
    cover = paragraphs_of(cover_lines, notes, typography)
    if cards := debate_paragraphs([*cover_lines, *lines]):
        return Draft(_blocks(cards, sheets))
    paragraphs = paragraphs_of(lines, notes, typography)
    blocks = _blocks([*(PdfParagraph(each.lines, Role.FURNITURE) for each in cover), *paragraphs], sheets)
    published, other_dates = labelled_dates(whole[first].fragments)
    own, byline = pdf_source.read_authors(pdf_source.without_dates(blocks[len(cover) :], other_dates))
    margins = [unraised(text) for text in margins]
    labels = [mend(sheet.label) for sheet in sheets[first:]]
    embedded = pdf_source.embedded_source(properties)
    source = merged(
        pdf_source.printed_source(byline, labels, margins, properties["Title"]), Source(date=published)
    )
    if cover:
        own, source = read_opening(own, embedded, source)
    first_page = list(map(_text_of, pages[first]))
    return Draft(
        [*blocks[: len(cover)], *own],
        embedded=embedded,
        source=source,
        fallback_date=pdf_source.imprint_date(margins, first_page, is_paper=bool(byline.qualifications)),
    )


def _lines_on(sheet: PrintedSheet, index: int) -> list[Line]:
    lines = (line for line in lines_of(sheet.fragments, index) if _text_of(line))
    return [replace(line, text=_SYMBOL_BULLET.sub("• ", line.text)) for line in lines]


def _text_of(line: Line) -> str:
    return _printed(line.text)


def _printed(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    text = re.sub("[\xad\u2010]$", "-", unraised(without_markers(text)))
    # What is left of the private range, outside a word, is a web font's icons.
    return re.sub(r" {2,}", " ", re.sub(r"(?<!\S)[\ue000-\uf8ff]+(?!\S)", "", mend(text))).strip()


def _blocks(paragraphs: Sequence[PdfParagraph], sheets: Sequence[PrintedSheet]) -> list[Block]:
    """A block for each paragraph. Blank pages are marked too, so that page indices match the file's."""
    texts = [[_text_of(line) for line in paragraph.lines] for paragraph in paragraphs]
    joiner = LineJoiner([text for paragraph in texts for text in paragraph])
    sizes = sorted({round(each.size) for each in paragraphs if each.role is Role.HEADING}, reverse=True)
    blocks = []
    reached = 0
    for paragraph, own_texts in zip(paragraphs, texts, strict=True):
        lines = []
        for line, text in zip(paragraph.lines, own_texts, strict=True):
            page = line.column.page
            begun = tuple(Page(0, mend(sheet.label)) for sheet in sheets[reached : page + 1])
            block = Block(text, marks=_bold_marks(line, text), pages=begun, doubts=_doubts(line, text))
            lines.append(block.doubted(doubts.OCR) if sheets[page].is_ocr else block)
            reached = max(reached, page + 1)
        level = (
            min(sizes.index(round(paragraph.size)) + 1, _DEEPEST_HEADING)
            if paragraph.role is Role.HEADING
            else 0
        )
        blocks.append(replace(joiner.join(lines), role=paragraph.role, level=level))
    return blocks


def _bold_marks(line: Line, text: str) -> tuple[Mark, ...]:
    return tuple(Mark(span, Style.BOLD) for span in _spans_of(line.bold_runs, text) if span)


def _doubts(line: Line, text: str) -> tuple[Doubt, ...]:
    """The line's doubts as spans of `text`. Those on bullets or icons that it leaves out are dropped."""
    spans = _spans_of([words for words, _ in line.doubts], text)
    return tuple(Doubt(span, reason) for span, (_, reason) in zip(spans, line.doubts, strict=True) if span)


def _spans_of(pieces: Sequence[str], text: str) -> list[Span | None]:
    """Where each piece of a line stands in its text, taking them in order where they are."""
    spans: list[Span | None] = []
    end = 0
    for piece in map(_printed, pieces):
        start = text.find(piece, end) if piece in text[end:] else text.find(piece)
        end = start + len(piece) if start >= 0 else end
        spans.append(Span(start, end) if piece and start >= 0 else None)
    return spans


def _warnings(lifted: LiftedFile, unread: Sequence[bool], by_ocr: Sequence[bool]) -> tuple[str, ...]:
    warnings = []
    if any(unread):
        cause = (
            f"OCR was not run, as it has a limit of {limits.MAX_SCANNED_PAGES} pages"
            if len(lifted.scans) > limits.MAX_SCANNED_PAGES
            else "OCR found no more"
        )
        warnings.append(f"There is a scan or picture with little or no text on {_pages(unread)}. {cause}.")
    if any(broken := [sheet is None for sheet in lifted.sheets]):
        warnings.append(f"Damage to the file hides {_pages(broken)}. Download it again.")
    if any(by_ocr):
        subject = "Its text" if all(by_ocr) else f"The text on {_pages(by_ocr)} of the file"
        warnings.append(
            f"{subject} came from OCR, which misreads words. Check every quotation against the page."
        )
    return tuple(warnings)


def _pages(chosen: Sequence[bool]) -> str:
    runs = re.finditer("1+", "".join(str(int(each)) for each in chosen))
    ranges = (f"{run.start() + 1}–{run.end()}" if len(run[0]) > 1 else str(run.end()) for run in runs)
    return f"{'page' if sum(chosen) == 1 else 'pages'} {', '.join(ranges)}"
