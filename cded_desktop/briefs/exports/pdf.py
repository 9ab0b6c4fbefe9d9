"""A brief as PDF, in an embedded font that covers the Latin, Greek and Cyrillic alphabets."""

import html
import io
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any

from reportlab.lib.enums import TA_CENTER
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, CondPageBreak, Flowable, Paragraph, SimpleDocTemplate

from cded_desktop.briefs.cards import CardView, Run, card_view, tag_runs
from cded_desktop.briefs.exports.sheet import Sheet
from cded_desktop.domain.case import Entry, EntryKind
from cded_desktop.paths import resources_dir

_REGULAR, _BOLD = "DejaVuSansCondensed", "DejaVuSansCondensed-Bold"
_MARGIN = 56
_MARKER = "#9ff3f8"
_BODY_SIZE, _UNREAD_SIZE = 10.5, 7.5
_ROOM_FOR_A_START = 90
"""A tag or heading moves to the next page unless there are this many points left under it."""


def _style(font: str, size: float, before: float, after: float, **more: Any) -> ParagraphStyle:
    layout = {"leading": size * 1.3, "spaceBefore": before, "spaceAfter": after, **more}
    return ParagraphStyle(f"{font} {size}", fontName=font, bulletFontName=font, fontSize=size, **layout)


_TITLE = _style(_BOLD, 16, 0, 14)
_HEADINGS = {
    1: _style(_BOLD, 19, 26, 16, alignment=TA_CENTER, borderWidth=1.5, borderColor="black", borderPadding=5),
    2: _style(_BOLD, 16, 16, 6, alignment=TA_CENTER),
    3: _style(_BOLD, 13.5, 14, 4, alignment=TA_CENTER),
}
_TAG = _style(_BOLD, 12, 12, 2)
_CITE = _style(_REGULAR, 9, 0, 4, leading=14)
_BODY = _style(_REGULAR, _BODY_SIZE, 0, 5)


def render(sheet: Sheet) -> bytes:
    stream = io.BytesIO()
    margins: dict[str, Any] = dict.fromkeys(
        ("leftMargin", "rightMargin", "topMargin", "bottomMargin"), _MARGIN
    )
    story = list(_story(sheet))
    template = SimpleDocTemplate(
        stream,
        pagesize=A4,
        title=sheet.writable(sheet.title),
        author="",
        subject="",
        creator="CDED Desktop",
        **margins,
    )
    template.build(story, onFirstPage=_number_page, onLaterPages=_number_page)
    return stream.getvalue()


def _story(sheet: Sheet) -> Iterator[Flowable]:
    _drawable()
    yield Paragraph(_escaped(sheet, sheet.title), _TITLE)
    after_heading = False
    for entry in sheet.entries:
        is_heading = entry.kind is EntryKind.HEADING
        if not after_heading:
            yield CondPageBreak(_ROOM_FOR_A_START * (2 if is_heading else 1))
        after_heading = is_heading
        yield Paragraph(_tag(sheet, entry), _HEADINGS[entry.level] if is_heading else _TAG)
        if entry.cut:
            yield from _card(sheet, card_view(sheet.case, entry))


def _card(sheet: Sheet, view: CardView) -> Iterator[Flowable]:
    before, short, after = (_escaped(sheet, part) for part in view.cite_line)
    yield Paragraph(f'{before}<font name="{_BOLD}" size="12">{short}</font>{after}', _CITE)
    for runs in view.paragraphs:
        yield Paragraph("".join(_marked(sheet, run, view.is_marked) for run in runs), _BODY)


def _marked(sheet: Sheet, run: Run, shrink: bool) -> str:
    text = _escaped(sheet, run.text)
    if not (run.underlined or run.highlighted):
        return f'<font size="{_UNREAD_SIZE}">{text}</font>' if shrink else text
    marker = f' backColor="{_MARKER}"' if run.highlighted else ""
    text = f'<font name="{_BOLD if run.emphasised else _REGULAR}"{marker}>{text}</font>'
    return f"<u>{text}</u>" if run.underlined else text


def _tag(sheet: Sheet, entry: Entry) -> str:
    runs = ((_escaped(sheet, words), underlined) for words, underlined in tag_runs(sheet.case, entry))
    return "".join(f"<u>{words}</u>" if underlined else words for words, underlined in runs)


def _escaped(sheet: Sheet, text: str) -> str:
    drawable = _drawable()
    shown = (c if c in drawable or c in "\t\n" else sheet.substitute(c) for c in text)
    return html.escape("".join(shown), quote=False)


@cache
def _drawable() -> frozenset[str]:
    """Registers the fonts, and returns the characters that both can draw and that can be copied out.

    ReportLab would set right-to-left scripts backwards, and labels glyphs beyond U+FFFF wrongly.
    """
    fonts = [TTFont(name, str(resources_dir() / "fonts" / f"{name}.ttf")) for name in (_REGULAR, _BOLD)]
    for font in fonts:
        pdfmetrics.registerFont(font)
    codes = set.intersection(
        *({code for code, glyph in font.face.charToGlyph.items() if glyph} for font in fonts)
    )
    characters = (chr(code) for code in codes if 0x20 <= code <= 0xFFFD)
    return frozenset(c for c in characters if unicodedata.bidirectional(c) not in ("R", "AL"))


def _number_page(canvas: Canvas, template: BaseDocTemplate) -> None:
    canvas.setFont(_REGULAR, 8)
    canvas.drawCentredString(A4[0] / 2, _MARGIN / 2, str(template.page))
