import json
import quopri
import socket

import pytest

from cded_desktop.domain.document import Source
from tests.readers.makers import MORE_PROSE, PROSE, paragraphs, prose, web_page

HEADLINE = "<h1>The Price of Parking</h1>"
STORY = f"<p>{PROSE}</p><p>{MORE_PROSE}</p>"
OPENING = "Nobody in the town expected very much from the new fees when they were first announced."
OTHERS = "I have lived in this town for forty years and I think that the whole scheme is a disgrace."


def linked_data(**fields):
    return f'<script type="application/ld+json">{json.dumps({"@type": "NewsArticle", **fields})}</script>'


def test_the_article_is_read_without_the_furniture(read):
    page = web_page(
        f'<nav><a href="/">Home</a></nav><div class="has-sidebar layout-ads"><article>{HEADLINE}'
        f"<p>{PROSE}</p>"
        f'<aside>{OTHERS}</aside><p>Read more: <a href="/x">Buses are back</a></p>'
        f"<figure><figcaption>The old town.</figcaption></figure><p>{MORE_PROSE}</p>"
        f'<div><h3><a href="/y">Another story</a></h3><p>{OTHERS}</p></div></article>'
        f'<div id="comments">{f"<p>{OTHERS}</p>" * 9}</div></div><footer>All our own.</footer>'
    )
    document = read("a.html", page)
    assert paragraphs(document) == [
        ("heading", "The Price of Parking"),
        ("body", PROSE),
        ("caption", "The old town."),
        ("body", MORE_PROSE),
    ]
    whole = read("a.html", page, whole_page=True)
    assert (document.has_more, whole.has_more) == (True, False)
    assert ("furniture", OTHERS) in paragraphs(whole)
    assert (prose(whole), whole.source) == (prose(document), document.source)


def test_opening_paragraphs_in_their_own_section_are_kept(read):
    rest = "".join(f"<p>In year {year} it was the same. {PROSE}</p>" for year in range(8))
    page = (
        f'<nav>Home</nav>{HEADLINE}<section><p>{OPENING}</p></section><div class="article-body">{rest}</div>'
    )
    document = read("a.html", web_page(page))
    assert (prose(document)[0], len(prose(document)), document.has_more) == (OPENING, 9, True)


def test_inline_markup_changes_no_word(read):
    body = (
        '<p>The <a href="/">U.S.</a> <em>did</em>n&#8217;t pay&nbsp;10<sup>6</sup><!-- x --> dollars'
        '<sup><a href="#fn1">1</a></sup><span hidden>!</span><script>x()</script>, or\n even<br>five.[12]</p>'
    )
    assert read("a.html", web_page(body)).text == "The U.S. didn’t pay 10⁶ dollars, or even five.[12]"


@pytest.mark.parametrize(
    ("declared", "actual"), [("windows-1252", "cp1252"), ("iso-8859-1", "utf-8"), ("utf-8", "utf-16")]
)
def test_a_wrongly_declared_encoding_does_no_harm(read, declared, actual):
    page = web_page("<p>The café isn’t open.</p>", f'<meta charset="{declared}">')
    assert read("a.html", page.encode(actual)).text == "The café isn’t open."


def test_a_sidebars_byline_and_a_later_update_are_not_the_articles(read):
    sidebar = (
        '<aside><p class="byline">By Bo Diaz</p><time datetime="2023-01-02">2 January 2023</time></aside>'
    )
    head = (
        '<p class="byline">By <a rel="author" href="/a">Ann Lee</a>, Senior Economist, Exley Institute</p>'
        "<p>Updated May 9, 2022</p><p>Published March 4, 2021</p>"
    )
    page = web_page(
        f"{sidebar}<article>{HEADLINE}{head}{STORY}</article>",
        '<title>The Price of Parking | Exley News</title><meta name="author" content="Bo Diaz">'
        '<meta name="date" content="2023-01-02"><link rel="canonical" href="https://example.org/p">',
    )
    assert read("a.html", page).source == Source(
        ("Ann Lee",),
        "Senior Economist, Exley Institute",
        "The Price of Parking",
        "2021-03-04",
        "Exley News",
        "https://example.org/p",
    )


def test_a_printed_date_that_is_the_last_change_gives_way(read):
    head = linked_data(datePublished="2021-03-04T10:00:00Z", dateModified="2022-05-09")
    assert read("a.html", web_page(f"{HEADLINE}<p>May 9, 2022</p>{STORY}", head)).source.date == "2021-03-04"


@pytest.mark.parametrize(
    ("head", "authors"),
    [
        (
            '<meta name="author" content="Ann Lee"><meta name="author" content="Bo Diaz">',
            ("Ann Lee", "Bo Diaz"),
        ),
        ('<meta name="citation_author" content="Lee, Ann">', ("Ann Lee",)),
        (
            linked_data(author=[{"name": "Ann Lee"}]) + '<meta name="author" content="Exley News">',
            ("Ann Lee",),
        ),
        ('<meta name="author" content="Exley News">', ("Exley News",)),
        ('<meta property="article:author" content="https://example.org/annlee">', ()),
        ('<meta name="author" content="9737">', ()),
        ('<meta name="author" content="admin">', ()),
    ],
)
def test_declared_authors(read, head, authors):
    assert read("a.html", web_page(HEADLINE + STORY, head)).source.authors == authors


def test_an_interviewee_is_not_the_author_and_nothing_is_guessed(read):
    page = web_page(f"{HEADLINE}<p>An interview with Bo Diaz, author of “Kerbs”</p>{STORY}<p>© 2024</p>")
    assert read("a.html", page).source == Source(title="The Price of Parking")


def test_a_closing_note_gives_the_authors_post(read):
    page = web_page(
        f"{HEADLINE}<p>By Ann Lee</p>{STORY}<p>Ann Lee is a professor of law at Exley. She sails.</p>"
    )
    assert read("a.html", page).source.qualifications == "professor of law at Exley"


def test_a_single_file_web_archive(read):
    page = quopri.encodestring(web_page(f"{HEADLINE}<p>The café gained. {PROSE}</p>").encode()).decode()
    archive = (
        'From: <Saved by Blink>\nMIME-Version: 1.0\nContent-Type: multipart/related;\n\tboundary="--B"\n\n'
        "----B\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n"
        f"Content-Location: https://example.org/p\n\n{page}\n"
        f"----B\nContent-Type: text/html\n\n<p>{OTHERS}</p>\n----B--\n"
    )
    document = read("a.mhtml", archive.replace("\n", "\r\n"))
    assert (prose(document), document.source.url) == ([f"The café gained. {PROSE}"], "https://example.org/p")


def test_nothing_in_a_page_is_fetched(read):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        url = f"http://127.0.0.1:{server.getsockname()[1]}/x"
        links = f'<link rel="stylesheet" href="{url}"><script src="{url}"></script>'
        page = web_page(f'<img src="{url}"><iframe src="{url}"></iframe>{STORY}', links)
        assert prose(read("a.html", page.replace("doctype html", f'doctype html SYSTEM "{url}"')))[0] == PROSE
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_job_title_may_stand_under_the_name(read):
    page = web_page(f"{HEADLINE}<div>By Ann Lee</div><div>Transport correspondent</div>{STORY}")
    assert read("a.html", page).source.qualifications == "Transport correspondent"


def test_an_article_cut_into_boxes_with_misleading_names_is_whole(read):
    boxes = "".join(
        f'<div class="ad-wrapper">In year {year} it was the same. {PROSE}</div>' for year in range(9)
    )
    page = f'<div class="captions-on">{HEADLINE}<p>{OPENING}</p>{boxes}</div><p class="ad-wrapper">Buy.</p>'
    assert len(prose(read("a.html", web_page(page)))) == 10


def test_the_day_that_a_page_was_saved_is_not_its_date(read):
    page = web_page(
        f"<div>Friday, May 10, 2024</div>{HEADLINE}{STORY}", linked_data(datePublished="2021-03-04")
    )
    assert read("a.html", page).source.date == "2021-03-04"


@pytest.mark.parametrize(
    ("markup", "words"),
    [
        ("10<sup>2.5</sup>", "10².⁵"),
        ("<math><msup><mn>10</mn><mn>6</mn></msup></math>", "10⁶"),
        ("<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", "1/2"),
        ('<button class="glossary">net zero</button>', "net zero"),
        ("six<button>12</button>", "six"),
        ('six<button class="footnote">Note 1</button>', "six"),
    ],
)
def test_figures_and_terms_within_a_sentence_keep_their_sense(read, markup, words):
    page = web_page(f"{HEADLINE}{STORY}<p>The target is {markup} by then. <button>Share</button></p>")
    assert prose(read("a.html", page))[-1] == f"The target is {words} by then."
