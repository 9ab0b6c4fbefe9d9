"""Small files of each kind, spelled out so that a test shows exactly what the reader was given."""

import io
import textwrap
import zipfile

import pypdfium2

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'

PROSE = (
    "The council raised the price of parking in the old town, and the number of cars fell by a third within "
    "the year. Shopkeepers had feared for their trade, but their takings rose."
)
MORE_PROSE = (
    "A survey of residents found that most of them now walk to the market, and that they go there more often "
    "than before. Few of them would return to the old ways."
)


def paragraphs(document):
    return [(paragraph.role.value, paragraph.span.of(document.text)) for paragraph in document.paragraphs]


def prose(document):
    return [paragraph.span.of(document.text) for paragraph in document.paragraphs if paragraph.is_prose]


def marked(document, style):
    return [mark.span.of(document.text) for mark in document.marks if mark.style == style]


def cards(document):
    text = document.text
    return [(c.tag.of(text), c.cite and c.cite.of(text), c.body.of(text)) for c in document.cards]


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def para(content, style=None, properties=""):
    styled = f'<w:pStyle w:val="{style}"/>' if style else ""
    return f"<w:p><w:pPr>{styled}{properties}</w:pPr>{content if '<w:' in content else run(content)}</w:p>"


def docx(*body, styles="", footnotes="", author="", prolog="", parts=None):
    return zipped(
        {
            "word/document.xml": f"{prolog}<w:document {W}><w:body>{''.join(body)}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {W}>{styles}</w:styles>",
            "word/footnotes.xml": f"<w:footnotes {W}>{footnotes}</w:footnotes>",
            "docProps/core.xml": f'<p xmlns:dc="dc"><dc:creator>{author}</dc:creator></p>',
            **(parts or {}),
        }
    )


def odt(body, styles=""):
    spaces = " ".join(f'xmlns:{name}="{name}"' for name in ("office", "text", "table", "style", "fo"))
    content = (
        f"<office:document {spaces}>{styles}<office:body><office:text>{body}</office:text></office:body>"
    )
    return zipped({"content.xml": content + "</office:document>"})


def epub(chapters, spine, metadata=""):
    items = "".join(f'<item id="{name}" href="{name}.xhtml"/>' for name in spine)
    references = "".join(f'<itemref idref="{name}"/>' for name in spine)
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="book/content.opf"/></container>',
            "book/content.opf": f'<package xmlns:dc="dc">{metadata}{items}{references}</package>',
            **{
                f"book/{name}.xhtml": f"<html><head><title/></head><body>{body}</body></html>"
                for name, body in chapters.items()
            },
        }
    )


def web_page(body, head=""):
    return f"<!doctype html><html><head>{head}</head><body>{body}</body></html>"


def text_at(x, y, text, size=10, font="F1", mode=0):
    """Measured from the top of the page, in Courier, whose letters are 0.6 of the size wide."""
    escaped = text.replace("(", r"\(").replace(")", r"\)")
    return f"BT /{font} {size} Tf {mode} Tr {x} {792 - y} Td ({escaped}) Tj ET\n"


def lines_at(x, y, lines, size=10, **options):
    return "".join(text_at(x, y + 1.2 * size * row, line, size, **options) for row, line in enumerate(lines))


def wrapped(text, width=70):
    return textwrap.wrap(text, width)


PICTURE = "q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"


def drawn(content):
    """A picture of the top of the page, which is all that OCR need be given."""
    page = pypdfium2.PdfDocument(pdf(content))[0]
    return page.render(scale=2, crop=(40, 600, 100, 40)).to_pil().convert("RGB")


def saved(picture, kind, **options):
    picture.save(stored := io.BytesIO(), kind, **options)
    return stored.getvalue()


def pdf(*pages, info="", page_extras=""):
    fonts = "".join(
        f"/{key} << /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
        for key, name in (("F1", "Courier"), ("F2", "Courier-Bold"), ("Math", "CMMI10"))
    )
    fonts += "/Symbol << /Type /Font /Subtype /Type1 /BaseFont /Symbol >>"
    glyph = "<< /Length 32 >>\nstream\n6 0 0 0 6 7 d1 0 0 6 7 re f     \nendstream"
    fonts += (
        "/Unnamed << /Type /Font /Subtype /Type3 /FontMatrix [.1 0 0 .1 0 0] /FontBBox [0 0 6 7] "
        f"/CharProcs << /g7 {4 + 2 * len(pages)} 0 R >> /Encoding << /Differences [65 /g7] >> "
        "/FirstChar 65 /LastChar 65 /Widths [6] >>"
    )
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>"]
    objects.append(f"<< {info} >>")
    for content in pages:
        objects.append(
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << {fonts} >> >> "
            f"{page_extras} /Contents {len(objects) + 2} 0 R >>"
        )
        objects.append(f"<< /Length {len(content)} >>\nstream\n{content}\nendstream")
    out, offsets = "%PDF-1.4\n", []
    for number, body in enumerate([*objects, glyph], start=1):
        offsets.append(len(out))
        out += f"{number} 0 obj\n{body}\nendobj\n"
    table = "".join(f"{offset:010} 00000 n \n" for offset in offsets)
    size = len(offsets) + 1
    trailer = f"trailer\n<< /Size {size} /Root 1 0 R /Info 3 0 R >>\nstartxref\n{len(out)}\n%%EOF\n"
    return f"{out}xref\n0 {size}\n0000000000 65535 f \n{table}{trailer}".encode("cp1252")
