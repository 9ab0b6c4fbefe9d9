"""What a PDF draws in pieces must read as it looks, or be doubted."""

import pytest

from cded_desktop.domain import doubts
from cded_desktop.readers.pdf.extraction.page_words import UNSURE_GLYPH
from tests.readers.makers import MORE_PROSE, PROSE, lines_at, pdf, prose, text_at, wrapped

TEXT = lines_at(72, 300, wrapped(PROSE)) + lines_at(72, 360, wrapped(MORE_PROSE))
TITLE = text_at(72, 80, "The Price of Parking", 18, "F2")


def line(operators):
    return pdf(f"BT /F1 10 Tf 72 600 Td {operators} ET\n" + TEXT)


def small(text, rise=4):
    return f"/F1 6.5 Tf {rise} Ts ({text}) Tj /F1 10 Tf 0 Ts"


def doubted(document):
    return [(doubt.span.of(document.text), doubt.reason) for doubt in document.doubts]


@pytest.mark.parametrize(
    ("operators", "expected"),
    [
        ("(It loses 10) Tj 4 Ts (6) Tj 0 Ts ( litres.) Tj", "It loses 10⁶ litres."),
        ("(It loses 10) Tj 66 3 Td (-12) Tj 18 -3 Td (, we hear.) Tj", "It loses 10⁻¹², we hear."),
        ("(It covers 40km) Tj 3 Ts (2) Tj 0 Ts (.) Tj", "It covers 40km²."),
        (f"(It grows as 10) Tj {small('n')} ( does.) Tj", "It grows as 10^n does."),
        (f"(It has 16) Tj {small('3')} ( cells.) Tj", "It has 16³ cells."),
        (f"(It is rich in ) Tj {small('235')} (U now.) Tj", "It is rich in ²³⁵U now."),
        (f"(Carbon \\() Tj {small('14')} (C\\) decays.) Tj", "Carbon (¹⁴C) decays."),
        (f"(It emits CO) Tj {small('2', -2)} ( daily.) Tj", "It emits CO₂ daily."),
        (f"(It fell in 2019) Tj {small('3')} ( and rose.) Tj", "It fell in 2019 and rose."),
        (f"(It fell.) Tj {small('3')} ( It rose.) Tj", "It fell. It rose."),
        ("(A dose of 50) Tj /Symbol 10 Tf (m) Tj /F1 10 Tf (g is safe.) Tj", "A dose of 50µg is safe."),
    ],
)
def test_raised_lowered_and_symbol_text(read, operators, expected):
    document = read("a.pdf", line(operators))
    assert prose(document)[0].replace("μ", "µ") == expected
    assert doubted(document) == []


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (0, 2, 1, 3), (0, 2, 3, 1), (1, 0, 2, 3)])
@pytest.mark.parametrize(("letter", "rise", "expected"), [("O", 2.5, "Özal"), ("o", 0, "özal")])
def test_an_accent_joins_its_letter_whenever_it_is_drawn(read, order, letter, rise, expected):
    pieces = [(72, 200, "We met "), (114, 200 - rise, "¨"), (114, 200, letter), (120, 200, "zal there.")]
    content = "".join(text_at(*pieces[index]) for index in order)
    assert prose(read("a.pdf", pdf(content + TEXT)))[0] == f"We met {expected} there."


def test_a_sign_that_stands_over_no_letter_is_no_accent(read):
    words = "It costs ~5 at x^2, or `more'."
    assert prose(read("a.pdf", pdf(text_at(72, 200, words) + TEXT)))[0] == words


@pytest.mark.parametrize(("size", "depth"), [(17, 1), (20, 2), (28, 2), (44, 3)])
@pytest.mark.parametrize("drawn_last", [False, True])
def test_a_drop_capital_begins_its_word(read, size, depth, drawn_last):
    rows = wrapped(PROSE[1:], 40)
    capital = text_at(72, 200 + 12 * (depth - 1), PROSE[0], size, "F2")
    rest = "".join(
        text_at(72 + (0.6 * size + 2) * (index < depth), 200 + 12 * index, row)
        for index, row in enumerate(rows)
    )
    assert prose(read("a.pdf", pdf((rest + capital if drawn_last else capital + rest) + TEXT)))[0] == PROSE


def test_a_glyph_that_the_font_does_not_name_is_doubted(read):
    document = read("a.pdf", line("(It rose by ) Tj /Unnamed 10 Tf (A) Tj /F1 10 Tf ( percent.) Tj"))
    assert doubted(document) == [("A", UNSURE_GLYPH)]


def test_a_formula_is_doubted_and_keeps_its_power(read):
    document = read("a.pdf", line(f"(So ) Tj /Math 10 Tf (E = mc) Tj {small('2')} ( holds.) Tj"))
    assert doubted(document) == [("So E = mc² holds.", doubts.FORMULA)]


def test_a_stacked_fraction_is_doubted_and_keeps_its_numerator(read):
    stack = text_at(132, 196, "1", 6) + text_at(132, 203, "2", 6)
    document = read(
        "a.pdf", pdf(text_at(72, 200, "It rose by") + stack + text_at(140, 200, "a point.") + TEXT)
    )
    assert doubted(document) == [("It rose by¹₂ a point.", doubts.FORMULA)]


@pytest.mark.parametrize(
    ("under_title", "authors"),
    [
        ("Leopold Farthingale", ("Leopold Farthingale",)),
        ("ANN LEE", ("Ann Lee",)),
        ("John Smith and Mary J. Baker", ("John Smith", "Mary J. Baker")),
        ("Policy Brief", ()),
        ("Executive Summary", ()),
        ("Lessons Learned", ()),
    ],
)
def test_a_name_alone_under_the_title_is_the_author(read, under_title, authors):
    assert read("a.pdf", pdf(TITLE + text_at(72, 110, under_title, 12) + TEXT)).source.authors == authors


def test_the_name_of_the_subject_is_not_the_author(read):
    about = text_at(72, 260, "Farthingale was born in the old town, and never left it.")
    assert (
        read("a.pdf", pdf(TITLE + text_at(72, 110, "Leopold Farthingale", 12) + about + TEXT)).source.authors
        == ()
    )


def test_a_repositorys_cover_sheet_gives_no_details(read):
    terms = ["Downloaded from the Exley repository on 9 May 2024.", "Take down policy: write to us."]
    cover = (
        text_at(72, 80, "Exley Open Papers", 24) + lines_at(72, 200, terms) + text_at(72, 300, "2 May 2023")
    )
    head = TITLE + text_at(72, 110, "Ann Lee", 12) + text_at(72, 140, "12 April 2018")
    document = read("a.pdf", pdf(cover, head + TEXT))
    source = document.source
    assert (source.authors, source.title, source.date) == (("Ann Lee",), "The Price of Parking", "2018-04-12")
    assert prose(document) == [PROSE, MORE_PROSE]


@pytest.mark.parametrize(
    ("places", "date"),
    [
        ([(72, 130), (72, 142), (72, 165), (72, 177)], "2020-03-06"),
        ([(72, 130), (72, 142), (300, 130), (300, 142)], "2020-03-06"),
        ([(72, 130), (200, 130), (72, 142), (200, 142)], "2020-03-06"),
        ([(72, 130), (72, 152)], None),
    ],
)
def test_a_date_is_known_by_its_label(read, places, date):
    history = zip(places, ["Revised", "14 November 2019", "Published", "6 March 2020"], strict=False)
    content = "".join(text_at(x, y, text) for (x, y), text in history)
    assert read("a.pdf", pdf(TITLE + content + TEXT)).source.date == date


def test_a_debate_file_keeps_its_tags_and_cites_apart_whatever_is_shrunk(read):
    def card(y, tag, cite, body):
        first, *rest = wrapped(body, 70)
        details = text_at(72, y + 32, "(Professor, https://example.org/fees, 2020)", 8)
        head = text_at(72, y, tag, 13, "F2") + text_at(72, y + 15, cite, 13, "F2") + details
        return head + text_at(72, y + 54, first) + lines_at(72, y + 64, rest, 8)

    cards = [("Fees cut traffic", "Lee 20", PROSE), ("Shops gain", "Diaz, PhD, 19", MORE_PROSE)]
    document = read("a.pdf", pdf(card(100, *cards[0]) + card(220, *cards[1])))
    text = document.text
    assert [
        (c.tag.of(text), c.cite.of(text).split("\n")[0], c.body.of(text)) for c in document.cards
    ] == cards
