import textwrap

import pytest

from cded_desktop.domain.document import Source
from cded_desktop.readers.reader import read_pasted
from tests.readers.makers import MORE_PROSE, PROSE, paragraphs, prose

CLEAN = f"“Café owners don’t agree,” she said [12]. {PROSE}\n\n{MORE_PROSE}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_every_encoding_and_line_ending_gives_the_same_text(read, encoding, ending):
    assert read("Résumé of notes.TXT", CLEAN.replace("\n", ending).encode(encoding)).text == CLEAN


def test_a_windows_byte_does_not_spoil_the_utf8_around_it(read):
    assert read("a.txt", "“Café” and ".encode() + "paté.".encode("cp1252")).text == "“Café” and paté."


def test_a_text_that_needs_no_mending_keeps_every_offset(read):
    text = f". \n\n{PROSE} [REF]. \n{MORE_PROSE}  \n\n\n  It was said that\n[REF] nobody minded.\n"
    document = read("a.txt", text)
    assert document.text == text
    assert prose(document) == [f"{PROSE} [REF].", MORE_PROSE, "It was said that", "[REF] nobody minded."]


@pytest.mark.parametrize("width", [40, 72, 100])
def test_hard_wrapped_lines_become_paragraphs(read, width):
    text = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in CLEAN.split("\n\n")) + "\n"
    assert read("a.txt", text).text == CLEAN


def test_text_from_a_pdf_viewer_has_no_blank_lines_between_paragraphs():
    pasted = "\n".join(textwrap.fill(paragraph, 70) for paragraph in (PROSE, MORE_PROSE))
    assert prose(read_pasted(pasted)) == [PROSE, MORE_PROSE]


def test_a_page_number_is_moved_out_of_a_pasted_sentence():
    lines = textwrap.wrap(PROSE, 50)
    document = read_pasted("\n".join([*lines[:2], "", "17", "\f" + lines[2], *lines[3:]]))
    assert paragraphs(document) == [("body", PROSE), ("furniture", "17")]


def test_a_list_without_bullets_is_not_taken_for_wrapped_lines(read):
    items = ["greater inequality in wages", "changes in the tax on land and houses", "new machines", "trade"]
    assert prose(read("a.txt", "\n".join([PROSE, "The causes are:", *items, MORE_PROSE])))[2:6] == items


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("govern-\nment", "government"),
        ("long-\nterm", "long-term"),
        ("Anglo-\nSaxon", "Anglo-Saxon"),
        ("pre-\nand post-war", "pre- and post-war"),
        ("1990-\n1995", "1990-1995"),
        ("govern\u00ad\nment", "government"),
        ("govern\ufffement", "government"),
        ("well\x02known", "well-known"),
    ],
)
def test_only_a_hyphen_that_ended_the_line_is_dropped(broken, whole):
    sentence = "The people of the town were told about the {} and they had no reason to doubt it."
    assert read_pasted(sentence.format(broken)).text == sentence.format(whole)


def test_the_documents_own_spelling_settles_a_hyphen():
    text = "The people of the town agreed to the co-\noperation of the govern-\nment. Co-operation paid."
    assert "the co-operation of the government" in read_pasted(text).text


def test_ligatures_and_odd_spaces_are_made_plain():
    document = read_pasted("The e\ufb00ect is\u00a0signi\ufb01cant in the cafe\u0301\u200b.")
    assert (document.text, document.warnings) == ("The effect is significant in the café.", ())


def test_lost_letters_are_flagged_and_not_guessed(read):
    document = read("a.txt", "The of\x00ce was closed.")
    assert document.text == "The of\ufffdce was closed."
    assert "of\ufffdce" in document.warnings[0]


def test_what_is_evidently_not_prose_says_so(read):
    lines = [
        ("heading", "The Price of Parking"),
        ("furniture", "By Ann Lee, Professor of Economics, Exley University"),
        ("furniture", "4 March 2021"),
        ("body", PROSE),
        ("caption", "Figure 1: Cars in the old town."),
        ("body", "Figure 1 shows the fall."),
        ("table", "Year\tCars\tShops"),
        ("list-item", "- Prices rose."),
        ("heading", "References"),
        ("reference", "Diaz, B. (2019). Parking is never free. Exley Press."),
    ]
    document = read("a.txt", "\n".join(text for _, text in lines))
    assert paragraphs(document) == lines
    assert document.source == Source(
        ("Ann Lee",), "Professor of Economics, Exley University", "The Price of Parking", "2021-03-04"
    )


def test_prose_under_the_heading_sources_stays_prose(read):
    assert prose(read("a.txt", f"{PROSE}\nSources\n{MORE_PROSE}")) == [PROSE, MORE_PROSE]


@pytest.mark.parametrize(
    "text",
    [
        "El ayuntamiento subió el precio del aparcamiento en el casco antiguo, y los coches bajaron mucho.",
        "Городской совет поднял цену на парковку в старом городе, и машин стало заметно меньше за один год.",
    ],
)
def test_another_language_gets_a_warning(text):
    assert "English" in read_pasted(text).warnings[0]
    assert read_pasted(PROSE).warnings == ()


def test_markdown_is_read_as_it_is_shown(read):
    document = read(
        "a.md",
        "---\ntitle: Parking\nauthor: [Ann Lee, Bo Diaz]\ndate: 2021-03-04\n---\n"
        "## __Why?__\n\nIt [fell](https://example.org/a_(b)) by **a third**[^1], if x <y and\n"
        "<name> is 2 * 3.___ ___Then _it rose. _\n\n- One.\n\n| a | b |\n|---|---|\n| 1 | 2"
        " |\n\n[^1]: A note.",
    )
    assert paragraphs(document) == [
        ("heading", "Why?"),
        ("body", "It fell by a third, if x <y and <name> is 2 * 3. Then it rose."),
        ("list-item", "One."),
        ("table", "a\tb"),
        ("table", "1\t2"),
        ("footnote", "A note."),
    ]
    assert document.source == Source(("Ann Lee", "Bo Diaz"), title="Parking", date="2021-03-04")
