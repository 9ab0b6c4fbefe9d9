"""A brief as .docx, with the style ids and aliases of Verbatim's template."""

import datetime
import io
from collections.abc import Iterator, Sequence
from dataclasses import replace

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_COLOR_INDEX, WD_UNDERLINE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Inches, Pt, RGBColor
from docx.styles.style import CharacterStyle, ParagraphStyle

from cded_desktop.briefs.cards import CardView, Run, card_view, tag_runs
from cded_desktop.briefs.exports.sheet import Sheet
from cded_desktop.domain.case import EntryKind
from cded_desktop.domain.document import Span

_FONT = "Calibri"
_TAG_LEVEL = 4
_HEADINGS = {1: ("Pocket", 26), 2: ("Hat", 22), 3: ("Block", 16), _TAG_LEVEL: ("Tag", 13)}
_CITE, _UNDERLINE, _EMPHASIS = "Style 13 pt Bold", "Style Underline", "Emphasis"
_UNREAD = Pt(8)
_RED = RGBColor(0xC0, 0, 0)


def render(sheet: Sheet) -> bytes:
    document = _styled_document()
    document.core_properties.title = sheet.writable(sheet.title)[:255]
    document.add_paragraph(sheet.writable(sheet.title), "Title")
    for entry in sheet.entries:
        level = entry.level if entry.kind is EntryKind.HEADING else _TAG_LEVEL
        tag = document.add_paragraph(style=f"Heading {level}")
        for words, underlined in tag_runs(sheet.case, entry):
            tag.add_run(sheet.writable(words)).underline = underlined or None
        if entry.cut:
            _add_card(document, sheet, card_view(sheet.case, entry), sheet.red_from.get(entry.id))
        elif entry.id in sheet.red_from:
            for run in tag.runs:
                run.font.color.rgb = _RED
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def _add_card(document: Document, sheet: Sheet, view: CardView, red_from: int | None) -> None:
    cite = document.add_paragraph()
    cite.paragraph_format.keep_with_next = True
    for words, style in zip(view.cite_line, (None, _CITE, None), strict=True):
        if words:
            cite.add_run(sheet.writable(words), style)
    # Looking a style up by its name for each run would take most of the time.
    underline, emphasis = (document.styles[name].style_id for name in (_UNDERLINE, _EMPHASIS))
    for runs in view.paragraphs:
        paragraph = document.add_paragraph()
        for run in _split(runs, red_from):
            added = paragraph.add_run(sheet.writable(run.text))
            if run.underlined:
                added.element.style = emphasis if run.emphasised else underline
            elif view.is_marked and not run.highlighted:
                added.font.size = _UNREAD
            if red_from is not None and run.span.start >= red_from:
                added.font.color.rgb = _RED
            elif run.highlighted:
                added.font.highlight_color = WD_COLOR_INDEX.TURQUOISE


def _split(runs: Sequence[Run], offset: int | None) -> Iterator[Run]:
    for run in runs:
        if offset is not None and run.span.start < offset < run.span.end:
            at = offset - run.span.start
            yield replace(run, text=run.text[:at], span=Span(run.span.start, offset))
            yield replace(run, text=run.text[at:], span=Span(offset, run.span.end))
        else:
            yield run


def _styled_document() -> Document:
    document = docx.Document()
    properties = document.core_properties
    properties.author = properties.comments = properties.last_modified_by = ""
    properties.created = properties.modified = datetime.datetime.now(datetime.UTC)
    for section in document.sections:
        section.left_margin = section.right_margin = Inches(1)
    normal = _restyled(document, "Normal", 11).paragraph_format
    normal.space_after, normal.line_spacing = Pt(8), 1.08
    _restyled(document, "Title", 18).font.bold = True
    for level, (alias, size) in _HEADINGS.items():
        _style_heading(_restyled(document, f"Heading {level}", size), level, alias)
    cite = _character_style(document, _CITE, "Cite")
    cite.font.size, cite.font.bold, cite.font.underline = Pt(13), True, False
    underline = _character_style(document, _UNDERLINE, "Underline")
    underline.font.size, underline.font.underline = Pt(11), True
    emphasis = document.styles[_EMPHASIS].font
    emphasis.size, emphasis.bold, emphasis.underline, emphasis.italic = Pt(11), True, True, False
    return document


def _restyled(document: Document, name: str, size: int) -> ParagraphStyle:
    """The named style in our font and size, without the blue theme look of python-docx's template."""
    style: ParagraphStyle = document.styles[name]
    for element in style.element.xpath("w:rPr | w:pPr/w:pBdr"):
        element.getparent().remove(element)
    style.font.name, style.font.size = _FONT, Pt(size)
    return style


def _style_heading(style: ParagraphStyle, level: int, alias: str) -> None:
    _add_alias(style, alias)
    style.font.bold = True
    style.font.underline = {2: WD_UNDERLINE.DOUBLE, 3: WD_UNDERLINE.SINGLE}.get(level)
    layout = style.paragraph_format
    layout.space_before, layout.space_after = Pt(12), Pt(0 if level == _TAG_LEVEL else 6)
    if level != _TAG_LEVEL:
        layout.alignment = WD_ALIGN_PARAGRAPH.CENTER
    if level == 1:
        box = OxmlElement("w:pBdr")
        for edge in ("top", "left", "bottom", "right"):
            line = {qn("w:val"): "single", qn("w:sz"): "24", qn("w:space"): "4", qn("w:color"): "auto"}
            box.append(OxmlElement(f"w:{edge}", line))
        # The schema fixes the order of a paragraph's properties, and Word holds files to it.
        style.element.pPr.find(qn("w:spacing")).addprevious(box)


def _character_style(document: Document, name: str, alias: str) -> CharacterStyle:
    style: CharacterStyle = document.styles.add_style(name, WD_STYLE_TYPE.CHARACTER)
    style.quick_style = True
    _add_alias(style, alias)
    return style


def _add_alias(style: CharacterStyle, alias: str) -> None:
    style.element.find(qn("w:name")).addnext(OxmlElement("w:aliases", {qn("w:val"): alias}))
