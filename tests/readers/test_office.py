from cded_desktop.domain.document import Style
from tests.readers.makers import MORE_PROSE, PROSE, docx, epub, marked, odt, para, paragraphs, prose, run


def row(*cells):
    return "<w:tr>" + "".join(f"<w:tc>{para(cell)}</w:tc>" for cell in cells) + "</w:tr>"


def test_word_keeps_insertions_and_links_and_drops_deletions(read):
    body = para(
        run("The ban did ")
        + f"<w:ins>{run('not ')}</w:ins><w:del><w:r><w:delText>really </w:delText></w:r></w:del>"
        + f"<w:moveFrom>{run('once ')}</w:moveFrom><w:hyperlink>{run('work')}</w:hyperlink>"
        + "<w:r><w:instrText>PAGEREF x</w:instrText></w:r>"
        + run("secret", "<w:vanish/>")
        + run(".")
    )
    document = read("a.docx", docx(body))
    assert document.text == "The ban did not work."
    assert "tracked changes" in document.warnings[0]


def test_a_deleted_paragraph_mark_joins_two_paragraphs(read):
    first = para("The ban ", properties="<w:rPr><w:del/></w:rPr>")
    assert prose(read("a.docx", docx(first, para("failed.")))) == ["The ban failed."]


def test_word_structure_becomes_roles(read):
    body = (
        para("Parking", "Titel1"),
        para(run(PROSE) + '<w:r><w:footnoteReference w:id="2"/></w:r>'),
        para("Prices rose.", properties='<w:numPr><w:numId w:val="1"/></w:numPr>'),
        f"<w:tbl>{row('Year', 'Cars')}{row('Summary', MORE_PROSE)}</w:tbl>",
        f"<w:sdt><w:sdtContent>{para('Cars by year', 'Caption')}</w:sdtContent></w:sdt>",
    )
    styles = '<w:style w:styleId="Titel1"><w:name w:val="heading 1"/></w:style>'
    notes = "".join(
        f'<w:footnote w:id="{n}">{para(t)}</w:footnote>' for n, t in ((1, "Unused."), (2, "At noon."))
    )
    document = read("a.docx", docx(*body, styles=styles, footnotes=notes))
    assert [pair for pair in paragraphs(document) if pair[1] != "Summary"] == [
        ("heading", "Parking"),
        ("body", PROSE),
        ("list-item", "Prices rose."),
        ("table", "Year\tCars"),
        ("body", MORE_PROSE),
        ("caption", "Cars by year"),
        ("footnote", "At noon."),
    ]


def test_a_text_box_is_read_once_and_after_its_paragraph(read):
    box = f"<w:txbxContent>{para('In a box.')}</w:txbxContent>"
    drawing = f"<w:r><w:Choice>{box}</w:Choice><w:Fallback>{box}</w:Fallback></w:r>"
    assert prose(read("a.docx", docx(para(run("Fees ") + drawing + run("work."))))) == [
        "Fees work.",
        "In a box.",
    ]


def test_switched_off_formats_and_pale_shading_are_not_marks(read):
    body = para(
        run("plain ", '<w:rStyle w:val="Loud"/><w:u w:val="none"/><w:b w:val="0"/><w:shd w:fill="F2F2F2"/>')
        + run("loud", '<w:rStyle w:val="Loud"/><w:highlight w:val="cyan"/>')
        + run(" white ", '<w:shd w:fill="FFFFFF"/>')
        + run("shaded", '<w:shd w:fill="FFFF00"/>')
    )
    styles = (
        '<w:style w:styleId="Loud"><w:basedOn w:val="Lined"/><w:rPr><w:b/></w:rPr></w:style>'
        '<w:style w:styleId="Lined"><w:basedOn w:val="Loud"/><w:rPr><w:u w:val="single"/></w:rPr></w:style>'
    )
    document = read("a.docx", docx(body, styles=styles))
    assert marked(document, Style.BOLD) == marked(document, Style.UNDERLINE) == ["loud"]
    assert marked(document, Style.HIGHLIGHT) == ["loud", "shaded"]


def test_a_raised_number_does_not_run_into_its_neighbour(read):
    body = para(run("It costs 10") + run("6", '<w:vertAlign w:val="superscript"/>') + run(" pounds."))
    assert read("a.docx", docx(body)).text == "It costs 10⁶ pounds."


def test_the_files_author_counts_only_if_the_page_names_them(read):
    body = para("Parking", "Title"), para("Ann Lee"), para(PROSE)
    assert read("a.docx", docx(*body, author="Ann Lee")).source.authors == ("Ann Lee",)
    assert read("b.docx", docx(*body, author="Bo Diaz")).source.authors == ()


def test_opendocument(read):
    body = (
        "<text:tracked-changes><text:p>Deleted.</text:p></text:tracked-changes>"
        '<text:h text:outline-level="2">Parking</text:h>'
        '<text:p>All<text:s/>cafés <text:span text:style-name="U">gained</text:span><text:note>'
        "<text:note-citation>1</text:note-citation><text:note-body><text:p>At noon.</text:p></text:note-body>"
        "</text:note><office:annotation><text:p>Check.</text:p></office:annotation>.</text:p>"
        "<text:list><text:list-item><text:p>One.</text:p></text:list-item></text:list>"
    )
    lined = '<style:text-properties style:text-underline-style="solid"/>'
    styles = f'<style:style style:name="U">{lined}</style:style>'
    document = read("a.odt", odt(body, styles))
    assert paragraphs(document) == [
        ("heading", "Parking"),
        ("body", "All cafés gained."),
        ("list-item", "One."),
        ("footnote", "At noon."),
    ]
    assert marked(document, Style.UNDERLINE) == ["gained"]


def test_rich_text(read):
    document = read(
        "a.rtf",
        r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Times;}{\f1\fcharset204 Times;}}"
        r"{\colortbl;\red255\green255\blue0;\red255\green255\blue255;}{\stylesheet{\s1 heading 1;}}"
        r"{\header Page one\par}{\*\generator x}\pard\s1 Parking\par\pard "
        r"Caf\'e9s\~{\ul and} {\highlight1 ni\u241?os}{\highlight2  gain}"
        "\r\n"
        r"ed{\deleted  little}{\footnote At noon.} \u-10179?\u-8704? {\f1\'e4\'e0} \{\ldblquote"
        r" x\rdblquote\}.\par "
        r"\trowd\pard\intbl Year\cell Cars\cell\row\pard {\field{\*\fldinst LINK}{\fldrslt The end.}}}",
    )
    assert paragraphs(document) == [
        ("heading", "Parking"),
        ("body", "Cafés and niños gained 😀 да {“x”}."),
        ("table", "Year\tCars"),
        ("body", "The end."),
        ("footnote", "At noon."),
    ]
    assert (marked(document, Style.UNDERLINE), marked(document, Style.HIGHLIGHT)) == (["and"], ["niños"])
    assert document.warnings == ()


def test_rich_text_that_was_cut_short_says_so(read):
    assert "ends abruptly" in read("a.rtf", r"{\rtf1 The fees did not").warnings[0]


def test_an_ebook_follows_its_spine_and_owns_up_to_gaps(read):
    metadata = "<dc:creator>Lee, Ann</dc:creator><dc:title>Parking</dc:title><dc:date>2021</dc:date>"
    book = epub({"a": f"<p>{MORE_PROSE}</p>", "z": f"<p>{PROSE}</p>"}, ["z", "gone", "a"], metadata)
    document = read("a.epub", book)
    assert prose(document) == [PROSE, MORE_PROSE]
    assert (document.source.authors, document.source.title, document.source.date) == (
        ("Ann Lee",),
        "Parking",
        "2021",
    )
    assert "1 of its 3 parts" in document.warnings[0]


def test_the_numbers_of_an_equation_do_not_run_together(read):
    def part(name, *content):
        inner = "".join(each if "<" in each else f"<m:r><m:t>{each}</m:t></m:r>" for each in content)
        return f'<m:{name} xmlns:m="math">{inner}</m:{name}>'

    equations = (
        part("sSup", part("e", "10"), part("sup", "6")),
        part("oMath", "3", part("f", part("num", "1"), part("den", "2"))),
        part("f", part("num", "1+2"), part("den", "4")),
        part("oMath", "2", part("d", part("e", "3+4"))),
        part("rad", part("e", "9")),
    )
    document = read("a.docx", docx(para("".join(run(" or ") + each for each in equations))))
    assert document.text == "or 10⁶ or 3 1/2 or (1+2)/4 or 2(3+4) or √(9)"
