"""A page's sentences come out as a browser shows them, or with a doubt."""

import io
import zipfile

import pytest

from cded_desktop.domain import doubts
from cded_desktop.readers.web.markup import STRUCK
from tests.readers.makers import MORE_PROSE, PROSE, prose, web_page

HEADLINE = "<h1>The Price of Parking</h1>"
STORY = f"<p>{PROSE}</p><p>{MORE_PROSE}</p>"
TEASER = "The harbour board has voted to dredge the channel again, at a cost that nobody will name."
MATH = "<math><semantics><mi>r</mi><mo>=</mo><mn>4</mn><annotation>r=4</annotation></semantics></math>"
TEX = '<script type="math/tex">r=4</script>'


@pytest.fixture
def sentence(read):
    def read_sentence(markup, sheet=""):
        body = f"{HEADLINE}{STORY}<div>It is {markup} by then.</div>"
        document = read("a.html", web_page(body, f"<style>{sheet}</style>"))
        words = prose(document)[-1].removeprefix("It is ").removesuffix(" by then.")
        return words, [doubt.reason for doubt in document.doubts]

    return read_sentence


def book(body, sheet="", creator=""):
    files = {
        "META-INF/container.xml": '<container><rootfile full-path="B/p.opf"/></container>',
        "B/p.opf": f'<package>{creator}<item id="c" href="Text/c.xhtml"/><itemref idref="c"/></package>',
        "B/Text/c.xhtml": web_page(body, '<link rel="stylesheet" href="../Styles/a%20b.css"/>'),
        "B/Styles/a b.css": '@import url("more.css");',
        "B/Styles/more.css": sheet,
    }
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("markup", "sheet", "words"),
    [
        ("<q>a <q>fair</q> <b>price</b></q>", "", "“a ‘fair’ price”"),
        ("“<q>fair</q>”", "", "“fair”"),
        ('50 <font face="Symbol">m</font>g', "", "50 µg"),
        ("<span style='font-family:\"Symbol\",serif'><i>³</i></span> 3", "", "≥ 3"),
        ('50 <span class="g">m</span>g', "div .g { font: 12pt Symbol }", "50 µg"),
        ('10<span class="c">7</span>', "div > span.c { vertical-align: super }", "10⁷"),
        ('10<span class="c">7</span>', ".c { vertical-align: 0.4em; font-size: 70% }", "10⁷"),
        ('10<i id="c">7</i>', "#c { position: relative; top: -4px; font-size: 70% }", "10⁷"),
        ("10<sup>7</sup>", "sup { vertical-align: baseline }", "10⁷"),
        ('10<span class="superscript">7</span>', "", "10⁷"),
        ("log<sub>2</sub>8", "", "log₂8"),
        ('a fee<span role="tooltip">A charge</span>', "", "a fee"),
        ('<span class="tooltip">a fee<span class="tooltip-content">A charge</span></span>', "", "a fee"),
        ('a <span class="pagenum"><a id="p4"></a>[Pg 4]</span>fee', "", "a fee"),
        ('a <div role="doc-pagebreak">iv</div> fee', "", "a fee"),
        ('a <span class="c">high</span> fee', "@media print { .c { display: none } }", "a high fee"),
        (f'<span class="katex"><span>{MATH}</span><span aria-hidden="true">r=4</span></span>', "", "r=4"),
        (f'<span class="mwe-math-element"><span hidden>{MATH}</span><img alt="r=4"></span>', "", "r=4"),
        (f"<mjx-container><mjx-math>r=4</mjx-math><mjx-assistive-mml>{MATH}</mjx-container>", "", "r=4"),
        (f'<span class="MathJax_Preview">r=4</span><span class="MathJax">r=4{MATH}</span>{TEX}', "", "r=4"),
    ],
)
def test_what_is_shown_is_read_once(sentence, markup, sheet, words):
    assert sentence(markup, sheet) == (words, [])


@pytest.mark.parametrize(
    ("markup", "words", "reason"),
    [
        (
            "<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mn>2</mn></mfrac></math>",
            "(a+1)/2",
            doubts.FORMULA,
        ),
        ("<math><mn>2</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", "2 1/2", doubts.FORMULA),
        ("<m:math><m:msqrt><m:mn>9</m:mn></m:msqrt></m:math>", "√(9)", doubts.FORMULA),
        (TEX, "r=4", doubts.FORMULA),
        ('<img class="latex" alt="k=3" src="f.png">', "k=3", doubts.FORMULA),
        ('under <img src="f.png"> a day', "under a day", doubts.EMBEDDED),
        ('<font face="Webdings">a</font>', "\ufffd", doubts.SYMBOL),
        ("<s>five</s> six", "five six", STRUCK),
        ('<span class="t">a fee<span>A charge</span></span>', "a fee", doubts.HIDDEN_TEXT),
        ('<span style="display:none">not </span>so', "so", doubts.HIDDEN_TEXT),
    ],
)
def test_what_cannot_be_shown_faithfully_is_doubted(sentence, markup, words, reason):
    sheet = ".t span { visibility: hidden } .t:hover span { visibility: visible }"
    assert sentence(markup, sheet) == (words, [reason])


def test_an_article_that_a_script_would_reveal_is_read(read):
    page = web_page(
        f"<app-root>{HEADLINE}{STORY}</app-root>", "<style>app-root { visibility: hidden }</style>"
    )
    assert prose(read("a.html", page)) == [PROSE, MORE_PROSE]


def test_a_books_style_sheets_and_page_numbers(read):
    body = (
        '<p>Some 10<span class="x">7</span> snails fed <span epub:type="pagebreak">47</span> 300 birds.</p>'
    )
    assert (
        read("a.epub", book(body, "p .x { vertical-align: super }")).text == "Some 10⁷ snails fed 300 birds."
    )


def test_a_books_catalogue_knows_the_surname(read):
    creator = '<creator file-as="Ruiz Soto, Ana">Ana Ruiz Soto</creator>'
    assert read("a.epub", book(STORY, creator=creator)).source.authors == ("Ruiz Soto, Ana",)


def test_a_web_archives_style_sheets(read):
    page = web_page('<p>Some 10<span class="x">7</span> snails.</p>', '<link rel="stylesheet" href="cid:a">')
    archive = (
        'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="B"\n\n'
        f"--B\nContent-Type: text/html\n\n{page}\n"
        "--B\nContent-Type: text/css\nContent-Location: cid:a\n\n.x { vertical-align: super }\n--B--\n"
    )
    assert read("a.mhtml", archive).text == "Some 10⁷ snails."


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("1987. That was the year.", ["1987. That was the year."]),
        ("1987. It shut.\n\n1990. It opened.", ["1987. It shut.", "1990. It opened."]),
        ("1. It shut.\n2. It opened.\n\n40. So many left.", ["It shut.", "It opened.", "40. So many left."]),
        ("1. It shut.\n1. It opened.", ["It shut.", "It opened."]),
        ("It is 2*3*4 in all.", ["It is 2*3*4 in all."]),
    ],
)
def test_markdown_keeps_the_authors_numbers(read, written, shown):
    assert prose(read("a.md", f"{PROSE}\n\n{written}\n"))[1:] == shown


@pytest.mark.parametrize("line", ["“Not this year”", "It failed.", "Nothing changed"])
@pytest.mark.parametrize("tag", ["p", "blockquote"])
def test_a_short_last_paragraph_is_kept(read, line, tag):
    page = web_page(f"<article>{HEADLINE}<div>{STORY}<{tag}>{line}</{tag}></div></article>")
    assert prose(read("a.html", page))[-1] == line


def test_a_short_opening_beside_the_headline_is_kept(read):
    page = web_page(f"<header>{HEADLINE}<div>It did not work.</div></header><article>{STORY}</article>")
    assert prose(read("a.html", page)) == ["It did not work.", PROSE, MORE_PROSE]


@pytest.mark.parametrize("glue", ["<p>", "<br><br>"])
def test_a_page_laid_out_in_a_table_is_prose(read, glue):
    lines = [f"In year {year} the fees cut the traffic in the old town by a third." for year in range(5)]
    menu = '<a href="/">Home</a><br><a href="/news">News</a>'
    page = web_page(f"<table><tr><td>{menu}</td><td>{HEADLINE}{glue.join(lines)}</td></tr></table>")
    assert prose(read("a.html", page)) == lines


@pytest.mark.parametrize(
    "after",
    [
        f'<div class="c"><a href="/a">Dredging is back</a><p>{TEASER}</p></div>' * 2,
        f'<a href="/a"><div><b>Dredging is back</b><p>{TEASER}</p></div></a>' * 2,
        f'<h2>More from Exley News</h2><p><a href="/a">Dredging is back</a> {TEASER}</p>',
        f'<section><h2>You may also like</h2><div><img src="a.png"><p>{TEASER}</p></div></section>',
        f'<div class="photo-gallery"><div><img src="a.png"><p>{TEASER}</p></div></div>',
        f'<figure><img src="a.png"><p>{TEASER}</p></figure>',
    ],
)
def test_teasers_and_galleries_are_not_prose(read, after):
    page = web_page(f"<article>{HEADLINE}{STORY}{STORY}{after}</article>")
    assert prose(read("a.html", page)) == [PROSE, MORE_PROSE] * 2


def test_the_article_goes_on_after_a_box_of_links(read):
    box = '<h3>Related stories</h3><ul><li><a href="/a">Dredging is back</a></li></ul>'
    assert prose(read("a.html", web_page(f"{HEADLINE}<p>{PROSE}</p>{box}<p>{MORE_PROSE}</p>"))) == [
        PROSE,
        MORE_PROSE,
    ]
