import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from cded_desktop.domain.document import Source
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.pdf.extraction import process
from tests.readers.makers import (
    MORE_PROSE,
    PICTURE,
    PROSE,
    lines_at,
    paragraphs,
    pdf,
    prose,
    text_at,
    wrapped,
)

LONG = f"{PROSE} {MORE_PROSE}"
TEXT = lines_at(72, 200, wrapped(PROSE))


@pytest.mark.parametrize("drawn", ["by column", "right column first", "by row"])
def test_columns_are_read_in_order_however_they_are_drawn(read, drawn):
    lines = wrapped(LONG, 36)
    left = [text_at(72, 200 + 12 * row, line) for row, line in enumerate(lines[:5])]
    right = [text_at(320, 200 + 12 * row, line) for row, line in enumerate(lines[5:])]
    rows = [*(piece for pair in zip(left, right, strict=False) for piece in pair), *right[5:]]
    content = {"by column": left + right, "right column first": right + left, "by row": rows}[drawn]
    title = text_at(150, 150, "The Price of Parking in Towns", 18, "F2")
    assert paragraphs(read("a.pdf", pdf(title + "".join(content)))) == [
        ("heading", "The Price of Parking in Towns"),
        ("body", LONG),
    ]


def test_a_sentence_is_whole_across_pages_with_no_furniture_or_note_inside(read):
    lines = wrapped(LONG)

    def furniture(number):
        return text_at(72, 40, "Exley Review, Vol. 3", 8) + text_at(300, 760, str(number), 12, "F2")

    marker = text_at(72 + 6 * len(lines[0]), 646, "1", 6)
    note = text_at(72, 717, "1", 5) + text_at(76, 720, "Counted at noon.", 8)
    first = furniture(41) + lines_at(72, 650, lines[:3]) + marker + note
    document = read("a.pdf", pdf(first, furniture(42) + lines_at(72, 100, lines[3:])))
    assert paragraphs(document) == [("body", LONG), ("footnote", "¹ Counted at noon.")]
    assert [(page.label, page.start) for page in document.pages] == [("41", 0), ("42", LONG.index(lines[3]))]
    assert (document.source.pages, document.source.publication) == ("41–42", "Exley Review")


def test_a_figure_does_not_break_the_sentence_around_it(read):
    lines = wrapped(PROSE, 50)
    caption = text_at(100, 300, "Figure 1: Cars in the old town.", 9)
    document = read("a.pdf", pdf(lines_at(72, 200, lines[:2]) + caption + lines_at(72, 340, lines[2:])))
    assert paragraphs(document) == [("body", PROSE), ("caption", "Figure 1: Cars in the old town.")]


def test_paragraphs_are_told_by_indent_or_by_space(read):
    def indented(y, text):
        first, *rest = wrapped("xxx" + text)
        return text_at(90, y, first[3:]) + lines_at(72, y + 12, rest)

    assert prose(read("a.pdf", pdf(indented(200, PROSE) + indented(236, MORE_PROSE)))) == [PROSE, MORE_PROSE]
    assert prose(read("b.pdf", pdf(TEXT + lines_at(72, 248, wrapped(MORE_PROSE))))) == [PROSE, MORE_PROSE]


def test_text_that_repeats_on_every_page_is_not_a_running_head(read):
    assert prose(read("a.pdf", pdf(*[lines_at(72, 60, wrapped(PROSE))] * 3))) == [PROSE] * 3


def test_line_end_hyphens_are_mended(read):
    lines = ["The council said that the govern-", "ment had no plan for the long-", "term care of its roads."]
    assert prose(read("a.pdf", pdf(lines_at(72, 200, lines)))) == [
        "The council said that the government had no plan for the long-term care of its roads."
    ]


def test_a_power_is_not_a_footnote_marker(read):
    content = (
        text_at(72, 200, "It costs 10") + text_at(138, 196, "6", 6) + text_at(148, 200, "pounds a year.")
    )
    assert prose(read("a.pdf", pdf(content))) == ["It costs 10⁶ pounds a year."]


def test_a_power_before_a_full_stop_stays_raised(read):
    content = (
        text_at(72, 200, "It costs 10") + text_at(138, 196, "6", 6) + text_at(141.6, 200, ". That is dear.")
    )
    assert prose(read("a.pdf", pdf(content))) == ["It costs 10⁶. That is dear."]


def test_a_fractions_numerator_is_not_a_footnote_marker(read):
    content = text_at(72, 200, "It rose by 12") + text_at(150, 196, "1", 6) + text_at(154, 200, "/2 percent.")
    assert prose(read("a.pdf", pdf(content))) == ["It rose by 12¹/2 percent."]


def test_a_loosely_justified_line_is_not_a_table(read):
    lines = ["The council raised a fee", "on parking, and so found", "", "changes in the old town."]
    loose = text_at(72, 224, "remarkable") + text_at(168, 224, "seasonal")
    content = lines_at(72, 200, lines[:2]) + loose + text_at(72, 236, lines[3])
    assert prose(read("a.pdf", pdf(content))) == [" ".join(line or "remarkable seasonal" for line in lines)]


def test_a_table_is_read_by_rows_and_is_not_prose(read):
    rows = [("Year", "Cars"), ("2019", "900"), ("2020", "600")]
    table = "".join(
        text_at(72, 300 + 12 * i, a) + text_at(200, 300 + 12 * i, b) for i, (a, b) in enumerate(rows)
    )
    assert paragraphs(read("a.pdf", pdf(TEXT + table)))[1:] == [("table", "\t".join(row)) for row in rows]


def test_the_line_numbers_of_a_bill_are_left_out(read):
    lines = wrapped(LONG, 36)
    content = "".join(
        text_at(40, 200 + 12 * i, str(i + 1)) + text_at(72, 200 + 12 * i, t) for i, t in enumerate(lines)
    )
    assert prose(read("a.pdf", pdf(content))) == [LONG]


def test_a_page_on_its_side_is_read_and_a_stamp_is_not(read):
    turned = f"q 0 1 -1 0 792 0 cm {lines_at(72, 300, wrapped(PROSE))} Q " + text_at(72, 400, "DRAFT")
    assert prose(read("a.pdf", pdf(turned, page_extras="/Rotate 90"))) == [PROSE]


def test_a_printed_page_is_cited_by_its_byline_and_not_its_properties(read):
    margins = text_at(20, 20, "5/8/24, 8:16 AM", 8) + text_at(20, 775, "https://example.org/parking", 8)
    head = text_at(72, 120, "The Price of Parking", 18, "F2") + text_at(
        72, 150, "By Ann Lee | June 6, 2011", 8
    )
    document = read("a.pdf", pdf(margins + head + TEXT, info="/Author (Bo Diaz) /CreationDate (D:20240508)"))
    assert prose(document) == [PROSE]
    assert document.source == Source(
        ("Ann Lee",), title="The Price of Parking", date="2011-06-06", url="https://example.org/parking"
    )


def test_a_papers_authors_stand_between_its_title_and_their_university(read):
    head = text_at(72, 80, "Parking Prices", 18) + text_at(72, 110, "Ann Lee and Bo Diaz", 12)
    source = read("a.pdf", pdf(head + text_at(72, 140, "Exley University", 9) + TEXT)).source
    assert (source.authors, source.qualifications, source.date) == (
        ("Ann Lee", "Bo Diaz"),
        "Exley University",
        None,
    )


def test_text_from_ocr_comes_with_a_warning(read):
    document = read("a.pdf", pdf(PICTURE + lines_at(72, 200, wrapped(LONG), mode=3)))
    assert "OCR" in document.warnings[0]
    assert [doubt.span.of(document.text) for doubt in document.doubts] == [LONG]
    assert read("b.pdf", pdf(TEXT)).warnings == ()


@pytest.mark.parametrize("fault", ["import os; os._exit(139)", "import time; time.sleep(60)"])
def test_a_child_that_dies_or_hangs_costs_only_a_message(read, monkeypatch, fault):
    monkeypatch.setattr(process, "command_for", lambda *_: [sys.executable, "-c", fault])
    monkeypatch.setattr(process, "_SECONDS_A_FILE", 0.5)
    with pytest.raises(UnreadableError, match=r"a\.pdf: this PDF is damaged"):
        read("a.pdf", pdf(TEXT))


def test_it_can_be_read_from_a_worker_thread(read):
    with ThreadPoolExecutor(1) as worker:
        assert prose(worker.submit(read, "é a.pdf", pdf(TEXT)).result()) == [PROSE]


def test_an_archives_cover_sheet_gives_the_details(read):
    cover = [
        "Parking Prices",
        "Author(s): Ann Lee and Bo Diaz",
        "Source: Exley Review, Vol. 3 (Mar., 1999), pp. 4-20",
        "Stable URL: https://example.org/41",
    ]
    source = read("a.pdf", pdf(lines_at(72, 200, cover), TEXT)).source
    assert source == Source(
        ("Ann Lee", "Bo Diaz"), None, cover[0], "1999-03", "Exley Review", "https://example.org/41", "4-20"
    )


def test_a_reports_author_is_known_by_the_job_title_under_the_name(read):
    head = (
        text_at(72, 80, "Parking Prices", 18)
        + text_at(72, 110, "Ann Lee")
        + text_at(72, 130, "Senior Analyst")
    )
    source = read("a.pdf", pdf(head + TEXT)).source
    assert (source.authors, source.qualifications) == (("Ann Lee",), "Senior Analyst")


def test_a_journals_running_head_gives_its_name_and_year(read):
    head = text_at(72, 40, "Exley Review 45 (2019) 123-134", 8)
    source = read("a.pdf", pdf(head + TEXT, head + lines_at(72, 200, wrapped(MORE_PROSE)))).source
    assert (source.publication, source.date) == ("Exley Review", "2019")


def test_pages_of_one_short_line_are_not_taken_for_blank(read):
    assert prose(read("a.pdf", pdf(*[text_at(72, 60, "Fees work.")] * 2))) == ["Fees work."] * 2
