"""A debate file goes out whole, and a card says what its reader doubted."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.cards import card_view, doubts_in, export_warnings, tag_runs
from cded_desktop.briefs.exports.clipboard import as_html, as_text
from cded_desktop.briefs.exports.exporter import export_brief
from cded_desktop.briefs.file_cards import whole_file
from cded_desktop.domain import doubts
from cded_desktop.domain.document import Doubt, Style
from cded_desktop.domain.findings import Stance
from cded_desktop.readers.reader import read_document, read_pasted
from tests.cases.making import AUDIT, COST, REPORT, STORY, STUDY, card_of, case_of, place_of
from tests.readers.makers import MORE_PROSE, PROSE, docx, marked, para, run

CITE = "Lee 20 (Ann Lee, economist, 2020)"


def words(text):
    return Counter(re.findall(r"\w+", text))


def whole(document):
    return case_of(document, brief=tuple(whole_file(document, {})))


def exported(case, path):
    export_brief(case, path)
    return read_document(path)


@pytest.fixture
def counterplan(tmp_path):
    body = (
        para("Notes for the round"),
        para("The town should:", "Heading4"),
        *(
            para(plank, properties='<w:numPr><w:numId w:val="1"/></w:numPr>')
            for plank in ("ban cars", "run buses")
        ),
        para(run("Fees are the ") + run("only", '<w:u w:val="single"/>') + run(" way"), "Heading4"),
        para("Read this last"),
        para(CITE),
        para(PROSE),
        para("https://example.org/walking"),
        para(MORE_PROSE),
        para("They agree", "Heading4"),
        para("Diaz 19 (Bo Diaz, planner, 2019)"),
    )
    (tmp_path / "plan.docx").write_bytes(docx(*body))
    return read_document(tmp_path / "plan.docx")


@pytest.mark.parametrize("ending", [".docx", ".md", ".pdf"])
def test_what_is_on_no_card_is_exported_too(counterplan, tmp_path, ending):
    assert not words(counterplan.text) - words(exported(whole(counterplan), tmp_path / f"out{ending}").text)


def test_planks_stay_under_their_tag_and_on_its_side(counterplan):
    entries = whole_file(counterplan, {counterplan.cards[0].tag: Stance.CON})
    assert [(entry.text, entry.side) for entry in entries[1:4]] == [
        (text, Stance.CON) for text in ("The town should:", "ban cars", "run buses")
    ]


@pytest.mark.parametrize("name", ["small", "bold-cites", "large"])
def test_no_word_of_a_real_file_is_lost(samples, name):
    styled = read_document(samples / f"verbatim-{name}.docx")
    for document in (styled, read_pasted(styled.text)):
        case = whole(document)
        assert not words(document.text) - words(as_text(case, case.brief))


@pytest.mark.parametrize("name", ["small", "bold-cites", "large"])
def test_a_real_file_saved_as_plain_text_keeps_each_card_under_its_own_cite(samples, name):
    styled = read_document(samples / f"verbatim-{name}.docx")
    plain = read_pasted(styled.text)
    bodies = {card.cite.start: card.body for card in plain.cards if card.cite}
    cited = [card for card in styled.cards if card.cite]
    assert list(bodies) == [card.cite.start for card in cited]
    assert all(bodies[card.cite.start].contains(card.body) for card in cited)


def test_a_tag_keeps_its_underlining_until_it_is_reworded(counterplan, tmp_path):
    case = whole(counterplan)
    card = next(entry for entry in case.brief if entry.cut)
    assert marked(exported(case, tmp_path / "out.docx"), Style.UNDERLINE) == ["only"]
    assert "the <u>only</u> way" in as_html(case, [card])
    case = brief_edits.reword_entry(card.id, "Fees work").apply(case)
    assert tag_runs(case, next(entry for entry in case.brief if entry.cut)) == [("Fees work", False)]


def test_text_after_a_doubtful_line_goes_out_with_no_cite_and_a_warning(counterplan):
    case = whole(counterplan)
    sure, unsure = (entry for entry in case.brief if entry.cut)
    assert (card_view(case, sure).warnings, card_view(case, unsure).short_cite) == ((), "[No cite]")
    assert [doubt.reason for doubt in doubts_in(case, unsure.cut)] == [doubts.MAYBE_CITE]
    assert export_warnings(case)[-1].endswith(f"At “https://example.org/walking”: {doubts.MAYBE_CITE}")


def test_only_a_card_that_covers_scanned_text_says_so_by_its_cite():
    scanned = replace(AUDIT, doubts=(Doubt(place_of(AUDIT, COST).span, doubts.OCR),))
    partly = replace(REPORT, doubts=(Doubt(place_of(REPORT, STORY).span, doubts.OCR),))
    cards = (card_of(scanned, COST, "Dear"), card_of(partly, STUDY, "Jobs"))
    case = case_of(scanned, partly, brief=cards)
    assert ["read by OCR" in as_text(case, [card]) for card in cards] == [True, False]
    assert [doubts.OCR in card_view(case, card).warnings for card in cards] == [True, False]
