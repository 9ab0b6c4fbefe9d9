import pytest

from cded_desktop.domain import doubts
from cded_desktop.domain.document import Style
from cded_desktop.readers.reader import read_pasted
from tests.readers.makers import MORE_PROSE, PROSE, cards, docx, marked, para, paragraphs, prose, run

BOLD = "<w:b/>"
TAG = para("Fees cut traffic", "Heading4")
DETAILS = " (Ann Lee, economist, 2020)"
CITE = para(run("Lee 20", '<w:rStyle w:val="Style13ptBold"/>') + run(DETAILS))
CARD = ("Fees cut traffic", "Lee 20" + DETAILS, PROSE)


def test_a_verbatim_file_has_an_outline_cards_and_analytics(read):
    body = para("AT: Shops", "Heading3"), TAG, CITE, para(PROSE), para(""), para("They agree", "Heading4")
    document = read("a.docx", docx(*body, author="Bo Diaz"))
    assert [role for role, _ in paragraphs(document)] == ["heading", "tag", "cite", "body", "tag"]
    assert cards(document) == [CARD, ("They agree", None, "")]
    assert (document.cards[0].short_cite, document.source.authors) == ("Lee 20", ())


def test_a_cite_may_take_two_paragraphs(read):
    document = read("a.docx", docx(TAG, para(run("Lee 20", BOLD)), para(DETAILS), para(PROSE)))
    assert cards(document) == [("Fees cut traffic", "Lee 20\n(Ann Lee, economist, 2020)", PROSE)]


def test_a_cite_may_follow_a_note(read):
    assert cards(read("a.docx", docx(TAG, para("Read this if there is time"), CITE, para(PROSE)))) == [CARD]


def test_a_heading_character_style_starts_no_card(read):
    body = para(run(PROSE[:30]) + run(PROSE[30:], '<w:rStyle w:val="Heading4Char"/>'))
    assert cards(read("a.docx", docx(TAG, CITE, body))) == [CARD]


def test_a_tag_formatted_by_hand_starts_a_card(read):
    by_hand = para(run("Fees cut traffic", BOLD))
    assert cards(read("a.docx", docx(TAG, CITE, para(PROSE), by_hand, CITE, para(PROSE)))) == [CARD, CARD]


def test_styles_are_matched_by_name_and_parent_but_not_by_polluted_aliases(read):
    styles = (
        '<w:style w:styleId="Heading4"><w:name w:val="heading 4"/><w:aliases w:val="heading'
        ' 2,body"/></w:style>'
        '<w:style w:styleId="Mine"><w:basedOn w:val="Heading4"/></w:style>'
        '<w:style w:styleId="Old"><w:name w:val="Tags"/></w:style>'
    )
    body = [
        part for style in ("Heading4", "Mine", "Old") for part in (para(CARD[0], style), CITE, para(PROSE))
    ]
    assert cards(read("a.docx", docx(*body, styles=styles))) == [CARD] * 3


def test_a_novices_file_has_cites_but_no_tags(read):
    document = read("a.docx", docx(para("Lee 20"), para(PROSE), para("Diaz 19"), para(MORE_PROSE)))
    assert cards(document) == [("", "Lee 20", PROSE), ("", "Diaz 19", MORE_PROSE)]


@pytest.mark.parametrize(
    "short",
    [
        "Lee 20",
        "Lee & Diaz ’18",
        "Lee, Poli Sci PhD, ’20",
        "Lee 1",
        "Lee 8-4",
        "Lee ‘ND",
        "Chamber of Commerce no date",
    ],
)
@pytest.mark.parametrize("look", [BOLD, ""])
def test_short_cites_as_debaters_write_them(read, short, look):
    cite = para(run(short.replace("&", "&amp;"), look) + run(" [“Parking”, https://example.org] //BD"))
    assert read("a.docx", docx(TAG, cite, para(PROSE))).cards[0].short_cite == short


@pytest.mark.parametrize(
    "lines",
    [
        ["Article 1", "Article 2", "Article 3"],
        ["Lesson 1", "Lesson 2"],
        ["Lee 2020, “Parking”, Exley Press, p. 4"],
        ["Ann Lee, 19, was born in Exley in 1991."],
        ["June 20, 2020, was the day of the vote."],
    ],
)
def test_an_ordinary_document_has_no_cards(read, lines):
    body = [part for line in lines for part in (para(line), para(PROSE))]
    document = read("a.docx", docx(TAG, para(MORE_PROSE), *body))
    assert (document.cards, paragraphs(document)[0][0]) == ((), "heading")


def test_a_card_pasted_as_plain_text_keeps_its_tag():
    assert cards(read_pasted("\n".join(CARD))) == [CARD]


def test_a_card_copied_out_and_pasted_back_keeps_its_tag_and_marks():
    body = PROSE.replace(
        "council", '<span style="text-decoration:underline;background:#00ffff">council</span>'
    )
    document = read_pasted("\n".join(CARD), f"<h4>{CARD[0]}</h4><p><b>Lee 20</b>{DETAILS}</p><p>{body}</p>")
    assert cards(document) == [CARD]
    assert marked(document, Style.UNDERLINE) == marked(document, Style.HIGHLIGHT) == ["council"]


def test_a_paste_from_google_docs_is_not_bold():
    html = '<b style="font-weight:normal"><p>Fees <span style="font-weight:700">work.</span></p></b>'
    assert marked(read_pasted("Fees work.", html), Style.BOLD) == ["work."]


def test_a_paste_from_word_takes_its_marks_from_the_stylesheet():
    html = (
        "Version:1.0\r\nStartHTML:0000000105\r\n<html><head><style><!-- /* Style Definitions */\n"
        "span.StyleUnderline {mso-style-name:x; text-decoration:underline;} --></style></head><body>"
        "<p class=MsoListParagraph><![if !supportLists]><span style='mso-list:Ignore'>·</span><![endif]>"
        "Fees\r\n<span class=StyleUnderline>work</span>.<a href='#_ftn1'>[1]</a><o:p></o:p></p></body></html>"
    )
    document = read_pasted("Fees work.", html)
    assert (paragraphs(document), marked(document, Style.UNDERLINE)) == (
        [("list-item", "Fees work.")],
        ["work"],
    )


def test_the_plain_text_wins_when_the_html_holds_less():
    assert prose(read_pasted(PROSE, "<img src='a.png'><p>Picture</p>")) == [PROSE]


def authors(document):
    return [
        (card.short_cite, card.body.of(document.text))
        for card in document.cards
        if card.body.of(document.text)
    ]


@pytest.mark.parametrize(
    "form",
    [
        "{name} 20: {body}",
        "{name} 2020: {body}",
        "{name} 20 (economist, “Parking”, 2020) {body}",
        "Fees cut traffic. {name} 20 (economist, “Parking”, 2020)\n{body}",
        "1. {name} 20\n{body}",
        "Fees cut traffic\n{name}, 2020\n{body}",
    ],
)
def test_a_cite_may_share_its_paragraph(read, form):
    text = "\n".join(
        form.format(name=name, body=body) for name, body in (("Lee", PROSE), ("Diaz", MORE_PROSE))
    )
    found = [(short.split()[0].rstrip(","), body) for short, body in authors(read("a.txt", text))]
    assert found == [("Lee", PROSE), ("Diaz", MORE_PROSE)]


@pytest.mark.parametrize(
    "line",
    [
        "https://example.org/walking",
        "Bo Diaz, Exley Herald, May 2019",
        "Diaz 19 explains why the people of the town now walk.",
        "According to Diaz 19, the people of the town now walk.",
        "Diaz, Bo. “Walking.” Exley Herald, 2019, p. 4.",
    ],
)
def test_a_body_ends_at_a_line_that_may_be_a_cite(read, line):
    document = read("a.docx", docx(TAG, CITE, para(PROSE), para(line), para(MORE_PROSE)))
    assert authors(document) == [("Lee 20", PROSE), (None, f"{line}\n{MORE_PROSE}")]
    assert [(doubt.span.of(document.text), doubt.reason) for doubt in document.doubts] == [
        (line, doubts.MAYBE_CITE)
    ]
    assert "may be a cite" in document.warnings[0]


def test_a_cite_below_its_quotation_is_not_given_to_the_next(read):
    lines = [
        "Contention 1: Fees",
        PROSE,
        CARD[1],
        MORE_PROSE,
        "Diaz 19 (Bo Diaz, planner, 2019)",
        PROSE,
        "Ng 18",
    ]
    assert not any(short for short, _ in authors(read("a.txt", "\n".join(lines))))


def test_plain_headings_and_analytics_are_no_part_of_the_card_above(read):
    own = ["Vote neg, since fees are not topical.", "They have no answer.", "Shops"]
    document = read("a.txt", "\n".join([*CARD, *own, *CARD, "Buses", *CARD]))
    assert cards(document) == [CARD] * 3


def test_an_analytic_formatted_by_hand_is_no_part_of_the_card_above(read):
    card = para(run(CARD[0], BOLD)), CITE, para(PROSE)
    document = read("a.docx", docx(*card, para(run("They agree.", BOLD)), para("So we win."), *card))
    assert cards(document) == [CARD, ("They agree.", None, ""), CARD]


def test_a_long_description_of_the_author_is_part_of_the_cite(read):
    about = "Ann Lee, professor of economics, " + "who has advised many towns, " * 30 + "“Parking”, 2020"
    document = read("a.docx", docx(TAG, para(run("Lee 20", BOLD)), para(about), para(PROSE)))
    assert cards(document) == [(CARD[0], f"Lee 20\n{about}", PROSE)]


def test_an_article_with_dated_subheadings_or_a_reading_list_has_no_cards(read):
    listed = ["Lee, Ann. “Parking.” Exley Press, 2020.", "Diaz, Bo. “Walking.” Exley Press, 2019."]
    for lines in (["Paris 2015", PROSE, "Glasgow 2021", PROSE], [*listed, PROSE]):
        assert read("a.txt", "\n".join(["Summits", MORE_PROSE, *lines])).cards == ()
