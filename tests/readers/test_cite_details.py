"""Authors, dates, titles and institutions, in the many ways that pages and texts give them."""

import json

import pytest

from cded_desktop.readers.sources.names import surname
from cded_desktop.readers.sources.title_block import byline_area
from tests.readers.makers import MORE_PROSE, PROSE, web_page

TITLE = "The Price of Parking"
HEADLINE = f"<h1>{TITLE}</h1>"
STORY = f"<div><p>{PROSE}</p><p>{MORE_PROSE}</p></div>"
SITE = '<meta property="og:site_name" content="Exley Packet">'
ANN, BO = '<a rel="author" href="/a">Ann Lee</a>', '<a rel="author" href="/b">Bo Diaz</a>'


@pytest.fixture
def page(read):
    def source_of(lines="", head="", above="", below=""):
        body = f"{above}<article>{HEADLINE}{lines}{STORY}</article>{below}"
        return read("a.html", web_page(body, head)).source

    return source_of


@pytest.fixture
def text(read):
    return lambda opening, closing="": (
        read("a.md", f"{opening}\n\n{PROSE}\n\n{MORE_PROSE}\n\n{closing}").source
    )


def surnames(source):
    return [surname(author) for author in source.authors]


def meta(name, *values):
    return "".join(f'<meta name="{name}" content="{value}">' for value in values)


def linked_data(**fields):
    return f'<script type="application/ld+json">{json.dumps({"@type": "Article", **fields})}</script>'


@pytest.mark.parametrize(
    ("lines", "authors"),
    [
        ("<p>By Ann Lee, Political Commentator</p>", ["Lee"]),
        ("<p>By Ann Lee | Restaurant Critic</p>", ["Lee"]),
        ("<p>By Ann Lee, Dunmere Gazette</p>", ["Lee"]),
        ("<p>By Ann Lee, Exley Packet</p>", ["Lee"]),
        ("<p>By Ann Lee for Exley Packet</p>", ["Lee"]),
        (f"<p>By {ANN}, Rural Desk Lead</p>", ["Lee"]),
        (f'<p>By {ANN}, <span class="job">Gardening Guru</span></p>', ["Lee"]),
        ("<p>By Ann Lee, Bo Diaz</p>", ["Lee", "Diaz"]),
        ("<p>By Ann Lee, Science Editor, and Bo Diaz, Reporter</p>", ["Lee", "Diaz"]),
        ("<p>By Ann St. Clair and Bo van der Berg Jr.</p>", ["St. Clair", "van der Berg"]),
        (f"<div><div>By {ANN}</div><div>and {BO}</div></div>", ["Lee", "Diaz"]),
        ("<div>By Ann Lee</div><div>Staff writer</div><div>By Bo Diaz</div>", ["Lee", "Diaz"]),
        ('<ul class="authors"><li>Ann Lee</li><li>Bo Diaz</li></ul>', ["Lee", "Diaz"]),
        ("<div>By</div><div>Ann Lee</div><div>&amp;</div><div>Bo Diaz</div>", ["Lee", "Diaz"]),
        (f"<p>By {ANN}</p><p>Reviewed by {BO}</p>", ["Lee"]),
        (f"<p>By {ANN}</p><p>Edited by</p><p>{BO}</p>", ["Lee"]),
        (f'<div class="byline"><p>Tech Industry</p><p>{ANN}</p></div>', ["Lee"]),
        ('<div class="byline"><a href="/topic/x">Deep Dives</a> <span>Ann Lee</span></div>', ["Lee"]),
        ('<div class="byline"><p><a href="/topic/x">Deep Dives</a></p></div>', []),
        ('<div class="byline"><p>Tech Industry</p></div>', []),
        ('<div><h3>Columnists</h3><p><a href="/g">In praise of geese</a></p><p>By Bo Diaz</p></div>', []),
        (
            '<div><h3><a href="/g">In praise of geese</a></h3><p>By Bo Diaz</p></div><p>By Ann Lee</p>',
            ["Lee"],
        ),
    ],
)
def test_printed_bylines(page, lines, authors):
    assert surnames(page(lines, SITE)) == authors


def test_the_tags_outweigh_a_byline_under_a_link_to_another_story(page):
    box = '<div><p><a href="/g">In praise of geese</a></p><p>By Bo Diaz</p></div>'
    assert page(box, meta("author", "Ann Lee")).authors == ("Ann Lee",)


@pytest.mark.parametrize(
    ("head", "authors"),
    [
        (meta("citation_author", "Lee, Ann, Jr.", "Diaz Jr., Bo", "Fox, III, Cy"), ["Lee", "Diaz", "Fox"]),
        (meta("author", "Lee, Ann, Jr."), ["Lee"]),
        (
            meta("citation_author", "Lee AB", "van der Berg JD", "Ruiz Soto L.G."),
            ["Lee", "van der Berg", "Ruiz Soto"],
        ),
        (meta("citation_authors", "Lee AB;Diaz MD;Fox C"), ["Lee", "Diaz", "Fox"]),
        (meta("author", "Lee AB, Diaz C"), ["Lee", "Diaz"]),
        (meta("author", "Lee, Ann; Diaz, Bo"), ["Lee", "Diaz"]),
        (meta("author", "Lee, A. B., Diaz, C., & Fox, D."), ["Lee", "Diaz", "Fox"]),
        (meta("author", "Ann Lee, Bo Diaz"), ["Lee", "Diaz"]),
        (meta("author", "Ann Lee, PhD"), ["Lee"]),
        (meta("author", "Ann Lee MD"), ["Lee"]),
        (meta("author", "Greenpeace UK"), ["Greenpeace UK"]),
        (meta("citation_author", "Ruiz Soto, Ana María"), ["Ruiz Soto"]),
        (meta("DC.creator", "Lloyd Webb, Ann"), ["Lloyd Webb"]),
        (linked_data(author={"givenName": "Ana", "familyName": "Ruiz Soto"}), ["Ruiz Soto"]),
        (linked_data(author=[{"givenName": ["Ann", "B."], "familyName": "Lee"}, "Bo Diaz"]), ["Lee", "Diaz"]),
    ],
)
def test_names_in_tags(page, head, authors):
    assert surnames(page(head=head)) == authors


def test_the_tags_show_where_a_printed_surname_begins(page):
    assert surnames(page("<p>By Ana Ruiz Soto</p>", meta("citation_author", "Ruiz Soto, Ana"))) == [
        "Ruiz Soto"
    ]


@pytest.mark.parametrize(
    ("tab", "title", "site"),
    [
        ("Fees cut the traffic – but not smog", "Fees cut the traffic – but not smog", None),
        ("Fees Cut the Traffic - And Trade", "Fees Cut the Traffic - And Trade", None),
        ("Fees cut the traffic – but not smog | Exley", "Fees cut the traffic – but not smog", "Exley"),
        ("Fees cut the traffic – at last – Exley News", "Fees cut the traffic – at last", "Exley News"),
    ],
)
def test_a_dash_may_be_the_headlines_own(read, tab, title, site):
    source = read("a.html", web_page(STORY, f"<title>{tab}</title>")).source
    assert (source.title, source.publication) == (title, site)


@pytest.mark.parametrize("path", ["2019/06/03/fees/", "2019/jun/03/fees", "2019-06-03-fees"])
def test_the_date_in_a_masthead_is_the_day_of_saving(page, read, path):
    head, today = f'<link rel="canonical" href="https://example.org/{path}">', "<div>May 10, 2024</div>"
    assert page(head=head, above=today).date == "2019-06-03"
    assert read("a.html", web_page(today + HEADLINE + STORY, head)).source.date == "2019-06-03"
    assert page(above=today).date is None


@pytest.mark.parametrize(
    "facts",
    [
        '<table class="infobox"><tr><th>Date</th><td>3 March 1856</td></tr></table>',
        '<table class="infobox"><tr><td>3 March 2004</td></tr></table>',
        "<table><tr><th>Date</th><td>3 March 1856</td></tr></table>",
        "<dl><dt>Founded</dt><dd>3 March 2004</dd></dl>",
        '<p>It began in <time datetime="1856">1856</time>.</p>',
    ],
)
def test_the_date_of_an_encyclopedias_subject_is_not_the_pages(page, facts):
    assert page(facts).date is None
    assert page(facts, linked_data(datePublished="2012-05-06")).date == "2012-05-06"


@pytest.mark.parametrize(
    ("opening", "authors", "date"),
    [
        ("**MARCH 3, 2021 • COMMENTARY**\n\nBy Ann Lee", ("Ann Lee",), "2021-03-03"),
        ("Opinion | By Ann Lee | 3 March 2021 | 5 min read", ("Ann Lee",), "2021-03-03"),
        ("By Ann Lee\n\nand Bo Diaz", ("Ann Lee", "Bo Diaz"), None),
        ("HARBOUR POST, EDITORIAL BOARD", ("Harbour Post Editorial Board",), None),
        ("The Editorial Board | Harbour Post", ("Harbour Post Editorial Board",), None),
        ("By the Court:", (), None),
        ("BY THE COURT", (), None),
        ("By the Numbers: Parking in Exley", (), None),
        ("Tech Industry\n\nSenior writer", (), None),
        ("Founded\n\n3 March 1856", (), None),
        ("From Wikipedia, the free encyclopedia\n\n3 March 1856", (), None),
        ("3 March 1856 – 5 May 1860", (), None),
        ("Revised\n\n5 May 2021\n\nPublished\n\n3 March 2020", (), "2020-03-03"),
        ("March 3, 2021 — Analysis", (), "2021-03-03"),
        ("D-Day – 6 June 1944", (), None),
        ("19 November 1863", (), "1863-11-19"),
    ],
)
def test_the_head_of_a_text(text, opening, authors, date):
    source = text(f"# {TITLE}\n\n{opening}")
    assert (source.authors, source.date, source.title) == (authors, date, TITLE)


@pytest.mark.parametrize(
    ("opening", "closing", "institution"),
    [
        (f"TESSEL INSTITUTE\n\n{TITLE}", "", "Tessel Institute"),
        (f"# {TITLE}\n\nOffice of the Mayor of Exley", "", "Office of the Mayor of Exley"),
        (f"# {TITLE}", "© 2021 The Tessel Institute. All rights reserved.", "Tessel Institute"),
        (
            f"# {TITLE}\n\nhttps://www.tessel.org/a",
            "Ask the Tessel Center for Roads.",
            "Tessel Center for Roads",
        ),
        (f"# {TITLE}\n\nhttps://tcr.org/a", "Ask the Tessel Center for Roads.", "Tessel Center for Roads"),
        (f"# {TITLE}\n\nhttps://www.lee.senate.gov/a", "So said Sen. Ann Lee.", "Office of Senator Ann Lee"),
        (f"# {TITLE}\n\nhttps://example.org/a", "Ask the Tessel Center for Roads.", None),
        (f"# {TITLE}\n\n## Tessel Institute", "", None),
        ("Abolish the Senate\n\n3 March 2021", "", None),
        ("Exley Bank\n\nHistory\n\nThe Exley Bank is a bank.", "", None),
    ],
)
def test_an_institution_is_offered_where_no_writer_is_named(text, opening, closing, institution):
    source = text(opening, closing)
    assert (source.authors, source.publication) == ((), institution)


def test_a_pages_banner_or_small_print_names_its_institution(page):
    assert page(above="<header>Office of the Mayor</header>").publication == "Office of the Mayor"
    assert page(below="<footer>Copyright © 2024 Tessel Institute</footer>").publication == "Tessel Institute"


def test_the_byline_area_is_the_lines_above_the_text_and_any_signature(read):
    lines = [TITLE, "Ann Lee, Exley", "4 March 2021", "The writer is a professor of law."]
    document = read("a.txt", "\n".join([*lines[:3], PROSE, MORE_PROSE, PROSE, lines[3]]))
    assert byline_area(document) == lines
    page = web_page(f"<header>{HEADLINE}<p>By Ann Lee</p></header>{STORY}")
    assert byline_area(read("a.html", page)) == [TITLE, "By Ann Lee"]
