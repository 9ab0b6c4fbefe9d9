"""What a word processor shows and does not store as plain letters, in each of its formats."""

import pytest

from cded_desktop.domain import doubts
from cded_desktop.domain.document import Style
from tests.readers.makers import PROSE, W, cards, docx, marked, odt, para, prose, run

CITE = "Lee 20 (Ann Lee, economist, 2020)"
FONTS = r"{\fonttbl{\f0 Times;}{\f1\fcharset2{\*\panose 0505}Symbol;}{\f2\fcharset2 Quillsigns;}}"


def rtf(body):
    return rf"{{\rtf1\ansi\deff0{FONTS}{body}}}"


def style(name, properties, more=""):
    return f'<w:style w:styleId="{name}">{more}<w:rPr>{properties}</w:rPr></w:style>'


def open_style(properties, name="S"):
    return f'<style:style style:name="{name}"><style:text-properties {properties}/></style:style>'


def span(text):
    return f'<text:span text:style-name="S">{text}</text:span>'


def field(instruction, result=None):
    def sign(kind):
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    code = instruction if "<" in instruction else f"<w:r><w:instrText>{instruction}</w:instrText></w:r>"
    return sign("begin") + code + ("" if result is None else sign("separate") + run(result)) + sign("end")


def doubted(document):
    return [(doubt.span.of(document.text), doubt.reason) for doubt in document.doubts]


def hiding(*above):
    """A sentence with a hidden "do not", under those lines, in each format."""
    sentence = run("Fees ") + run("do not ", '<w:rStyle w:val="Unread"/>') + run("raise prices.")
    styles = style("Unread", "", '<w:basedOn w:val="Gone"/>') + style("Gone", "<w:vanish/>")
    lines = [*above, f"Fees {span('do not ')}raise prices."]
    return [
        docx(*map(para, above), para(sentence), styles=styles),
        rtf("".join(line + r"\par " for line in above) + r"Fees {\v do not }raise prices."),
        odt("".join(f"<text:p>{line}</text:p>" for line in lines), open_style('text:display="none"')),
    ]


@pytest.mark.parametrize("content", hiding("Fees are fair", CITE), ids=["docx", "rtf", "odt"])
def test_a_card_is_read_with_its_hidden_words(read, content):
    document = read("a", content)
    assert cards(document) == [("Fees are fair", CITE, "Fees do not raise prices.")]
    assert doubted(document) == [("do not", doubts.HIDDEN_TEXT)]


@pytest.mark.parametrize("content", hiding(), ids=["docx", "rtf", "odt"])
def test_elsewhere_hidden_words_are_left_out_and_their_place_is_doubted(read, content):
    document = read("a", content)
    assert (document.text, doubted(document)) == ("Fees raise prices.", [("r", doubts.HIDDEN_TEXT)])


SYMBOL = '<w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/>'
FACE = '<style:font-face style:name="Symbol1" fo:font-family="Symbol"/>'
SHOWN = {
    "50 µg": [
        docx(para(run("50 ") + run("m", SYMBOL) + run("g"))),
        docx(para(run("50 ") + run("\uf06d", '<w:rStyle w:val="G"/>') + run("g")), styles=style("G", SYMBOL)),
        docx(para(run("50 ") + '<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>' + run("g"))),
        docx(para(run("50 ") + field(r'SYMBOL 109 \f "Symbol"') + run("g"))),
        docx(para(run("50 ") + r'<w:fldSimple w:instr="symbol 0xB5 \u"/>' + run("g"))),
        docx(para(run("50 µg", '<w:rFonts w:eastAsia="Symbol" w:cs="Symbol"/>'))),
        rtf(r"50 {\f1 m}g"),
        rtf(r"50 \f1\u-3987\'6d\plain g"),
        rtf(r'50 {\field{\*\fldinst SYMBOL 109 \\f "Symbol" \\s 12}{\fldrslt\f1}}g'),
        rtf(r'50 {\field{\*\fldinst{SYMBOL 109 \\f "Symbol"}}{\fldrslt\f1 m}}g'),
        odt(f"<text:p>50 {span('m')}g</text:p>", FACE + open_style('style:font-name="Symbol1"')),
    ],
    "10⁶ cells": [
        docx(para(run("10") + run("6", '<w:position w:val="7"/>') + run(" cells"))),
        docx(
            para(run("10") + run("6", '<w:rStyle w:val="Up"/>') + run(" cells")),
            styles=style("Up", '<w:position w:val="3pt"/>'),
        ),
        rtf(r"10{\up8 6} cells"),
        rtf(r"10\up 6\up0  cells"),
        odt(f"<text:p>10{span('6')} cells</text:p>", open_style('style:text-position="33% 100%"')),
    ],
    "log₂8": [
        docx(para(run("log") + run("2", '<w:vertAlign w:val="subscript"/>') + run("8"))),
        rtf(r"log{\dn4 2}8"),
        odt(f"<text:p>log{span('2')}8</text:p>", open_style('style:text-position="sub 58%"')),
    ],
    "In 1987 it rose": [
        docx(para(run("In ") + run("1987", '<w:position w:val="1"/>') + run(" it rose"))),
        docx(
            para(
                "".join(
                    run(part, f'<w:position w:val="8"/>{more}')
                    for part, more in (("In ", ""), ("1987", "<w:b/>"), (" it rose", ""))
                )
            )
        ),
        docx(
            para(
                run("In ")
                + field("<w:r><w:instrText>IF </w:instrText></w:r>" + field("PAGE", "4"), "1987")
                + run(" it rose")
            )
        ),
    ],
    "1987 was wet": [
        docx(
            para(run("1", '<w:position w:val="-11"/>'), properties='<w:framePr w:dropCap="margin"/>'),
            para("987 was wet"),
        ),
        docx(
            para("1", "Cap"),
            para("987 was wet"),
            styles=style("Cap", "", '<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>'),
        ),
        rtf(r"\pard\dropcapli3\dropcapt1{\dn11 1\par}\pard 987 was wet\par"),
    ],
}


@pytest.mark.parametrize(
    ("text", "content"),
    [
        pytest.param(text, each, id=f"{text} {n}")
        for text, files in SHOWN.items()
        for n, each in enumerate(files)
    ],
)
def test_text_is_read_as_it_is_shown(read, text, content):
    document = read("a", content)
    assert (document.text, document.doubts) == (text, ())


FORMULA = '<frame><object xmlns:m="m"><m:math><m:annotation>a over b</m:annotation></m:math></object></frame>'
DOUBTED = [
    (docx(para(run("So ") + run("m", '<w:rFonts w:ascii="Webdings"/>'))), "\ufffd", doubts.SYMBOL),
    (docx(para("So \uf06d")), "\uf06d", doubts.SYMBOL),
    (rtf(r"So {\f2 m}"), "m", doubts.SYMBOL),
    (docx(para(run("So ") + f"<w:oMath>{run('x=1')}</w:oMath>")), "x=1", doubts.FORMULA),
    (docx(para(run("So ") + field(r"EQ \f(1,2)"))), "\ufffd", doubts.FORMULA),
    (rtf(r"So {\mmath{\*\moMath{\mr x}}{\mmathPict{\pict 00}}}"), "\ufffd", doubts.FORMULA),
    (odt(f"<text:p>So {FORMULA}</text:p>"), "a over b", doubts.FORMULA),
    (docx(para(run("So ") + "<w:r><w:object/></w:r>")), "\ufffd", doubts.EMBEDDED),
    (
        docx(para(run("So ") + "<w:r><w:drawing><w:inline/></w:drawing></w:r>" + run(" x"))),
        "x",
        doubts.EMBEDDED,
    ),
    (docx(para("So"), '<w:altChunk w:id="gone"/>'), "\ufffd", doubts.EMBEDDED),
    (rtf(r"So {\object\objemb{\*\objdata 00}}"), "\ufffd", doubts.EMBEDDED),
    (docx(para(run("So ") + run("not", "<w:strike/>"))), "not", doubts.STRUCK),
]


@pytest.mark.parametrize(("content", "words", "reason"), DOUBTED, ids=range(len(DOUBTED)))
def test_what_cannot_be_rendered_is_doubted(read, content, words, reason):
    assert doubted(read("a", content)) == [(words, reason)]


MAIL = "MIME-Version: 1.0\nContent-Type: text/html\n"
MAIL += "Content-Transfer-Encoding: quoted-printable\n\n<p>It s=\nank.</p>"
PARTS = {
    "a.htm": "<p>It sank.</p>",
    "a.mht": MAIL,
    "a.dat": rtf("It sank."),
    "a.txt": "It sank.",
    "a.docx": docx(para("It sank.")),
}


@pytest.mark.parametrize("name", PARTS)
def test_an_embedded_file_is_read_in_its_place(read, name):
    parts = {"word/_rels/document.xml.rels": f'<R><R Id="1" Target="/{name}"/></R>', name: PARTS[name]}
    content = docx(para("Before."), '<w:altChunk w:id="1"/>', para("After."), parts=parts)
    assert prose(read("a.docx", content)) == ["Before.", "It sank.", "After."]


NUMBERED = ["IV. One.", "IV(a) Two.", "IV(b) Three.", "Between.", "V. Four.", "V(a) Five.", "Dot.", "I. Six."]


def test_word_numbers_its_lists(read):
    def level(depth, form, text, start=1):
        values = f'<w:start w:val="{start}"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/>'
        return f'<w:lvl w:ilvl="{depth}">{values}</w:lvl>'

    def place(depth, number=1):
        return f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>'

    levels = level(0, "upperRoman", "%1.", 4) + level(1, "lowerLetter", "%1(%2)") + level(2, "bullet", "o")
    again = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    lists = "".join(
        f'<w:num w:numId="{n}"><w:abstractNumId w:val="7"/>{more}</w:num>'
        for n, more in ((1, ""), (2, again))
    )
    numbering = (
        f'<w:numbering {W}><w:abstractNum w:abstractNumId="7">{levels}</w:abstractNum>{lists}</w:numbering>'
    )
    places = [place(0), place(1), place(1), place(0, 0), "", place(1), place(2), place(0, 2)]
    body = [para(text.split()[-1], "Rule", own) for text, own in zip(NUMBERED, places, strict=True)]
    styles = style("Rule", "", f"<w:pPr>{place(0)}</w:pPr>")
    assert (
        prose(read("a.docx", docx(*body, styles=styles, parts={"word/numbering.xml": numbering}))) == NUMBERED
    )


def test_opendocument_numbers_its_lists(read):
    def items(*contents, attributes=""):
        listed = "".join(f"<text:list-item>{each}</text:list-item>" for each in contents)
        return f'<text:list text:style-name="L" {attributes}>{listed}</text:list>'

    one, two, three, four = (f"<text:p>{word}.</text:p>" for word in ("One", "Two", "Three", "Four"))
    styles = (
        '<text:list-style style:name="L">'
        '<text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/>'
        '<text:list-level-style-number text:level="2" style:num-format="a" text:display-levels="2"/>'
        "</text:list-style>"
    )
    body = items(one + items(two)) + items(three, attributes='text:continue-numbering="true"') + items(four)
    assert prose(read("a.odt", odt(body, styles))) == ["1. One.", "1.a Two.", "2. Three.", "1. Four."]


def test_rich_text_keeps_its_numbers_and_drops_its_bullets(read):
    body = r"{\listtext\pard\plain 2.\tab}\ls1 One.\par"
    body += r"{\listtext\f1 \'b7\tab}Two.\par{\pntext (c)\tab}Three.\par"
    assert prose(read("a.rtf", rtf(body))) == ["2. One.", "Two.", "(c) Three."]


LINED, BLUE = '<w:u w:val="single"/>', '<w:color w:val="0563C1"/>'
NOT_MARKS = [
    docx(
        para(run(PROSE, '<w:rStyle w:val="Lien"/>')),
        styles=style("Lien", LINED, '<w:name w:val="Hyperlink"/>'),
    ),
    docx(para(run(PROSE, '<w:rStyle w:val="Enlace"/>')), styles=style("Enlace", LINED + BLUE)),
    docx(para(f"<w:hyperlink>{run(PROSE, LINED + BLUE)}</w:hyperlink>")),
    docx(
        para(run(PROSE, '<w:highlight w:val="lightGray"/>') + run(PROSE, '<w:highlight w:val="darkGray"/>'))
    ),
    rtf(r"{\stylesheet{\*\cs15\ul Hyperlink;}}{\cs15\ul Words}"),
    rtf(r'{\colortbl;\red0\green0\blue255;}{\field{\*\fldinst HYPERLINK "x"}{\fldrslt\cf1\ul Words}}'),
    odt(
        f"<text:p><text:a>{span(PROSE)}</text:a></text:p>",
        open_style('style:text-underline-style="solid" fo:color="#1155cc"'),
    ),
]


@pytest.mark.parametrize("content", NOT_MARKS, ids=range(len(NOT_MARKS)))
def test_links_and_grey_are_not_a_debaters_marks(read, content):
    assert read("a", content).marks == ()


def test_a_debaters_underlining_of_a_link_is_a_mark(read):
    link = run("see", f'<w:rStyle w:val="Hyperlink"/>{LINED}')
    document = read(
        "a.docx", docx(para(f"<w:hyperlink>{link}</w:hyperlink>"), styles=style("Hyperlink", LINED + BLUE))
    )
    assert marked(document, Style.UNDERLINE) == ["see"]
