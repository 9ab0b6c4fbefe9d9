from dataclasses import replace

import pytest

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.cards import card_view, entries_under, export_warnings, reading_seconds, spoken_words
from cded_desktop.briefs.cites import cite_at, missing_details, short_cite
from cded_desktop.briefs.file_cards import whole_file
from cded_desktop.cases import edits
from cded_desktop.domain.document import Page, Source
from cded_desktop.domain.findings import Stance
from cded_desktop.domain.qualifiers import skipped_negations
from tests.cases.making import (
    AUDIT,
    FILE,
    OTHER_CLAIM,
    REPORT,
    SOURCE,
    STUDY,
    card_of,
    case_of,
    document_of,
    place_of,
    worked,
)


@pytest.mark.parametrize(
    ("authors", "date", "expected"),
    [
        (["Ann Lee"], "2020-01-10", "Lee 20"),
        (["Ann Lee", "Bo Diaz"], "2001", "Lee and Diaz 01"),
        (["Ann Lee", "Bo Diaz", "Cy Ng"], "2018-04", "Lee et al. 18"),
        (["A. B. Lee"], "1913", "Lee 1913"),
        (["Jan van der Berg"], "2020", "van der Berg 20"),
        (["Bo Diaz Jr."], "2020", "Diaz 20"),
        (["Harbour News"], "2015", "Harbour News 15"),
        (["Chamber of Commerce"], None, "Chamber of Commerce no date"),
        ([], None, "No Author no date"),
    ],
)
def test_short_cites(authors, date, expected):
    assert short_cite(Source(tuple(authors), date=date)) == expected


def test_a_piece_with_no_author_goes_by_its_publication_and_is_marked_incomplete():
    source = replace(SOURCE, authors=(), qualifications=None)
    assert (short_cite(source), missing_details(source)) == ("Town Review 20", ("author",))


def test_a_full_cite_has_every_known_detail_and_the_pages_of_the_passage():
    pages = (Page(0, "7"), Page(60, "8"), Page(204, "9"))
    case = case_of(replace(REPORT, pages=pages, source=replace(SOURCE, url="https://example.org/buses")))
    case = replace(case, documents=(replace(case.documents[0], accessed="2024-03-05"),))
    assert cite_at(case, place_of(REPORT, STUDY)).full == (
        "Ann Lee, economist at Harbour College, 10 January 2020, “Buses and jobs”, Town Review, pp. 7–8, "
        "https://example.org/buses, accessed 5 March 2024"
    )


def test_edited_source_details_reach_cards_that_are_already_cut():
    case = worked()
    assert card_view(case, case.brief[4]).full_cite == "[no author], [no date], [no title; from audit.txt]"
    case = edits.set_source(AUDIT.key, Source(("Bo Diaz",), date="2022")).apply(case)
    assert card_view(case, case.brief[4]).short_cite == "Diaz 22"
    case = brief_edits.set_short_cite(case.brief[4].id, "Auditor Diaz 22").apply(case)
    assert card_view(case, case.brief[4]).cite_line[1] == "Auditor Diaz 22"


def test_a_debate_files_cards_keep_their_own_cites_and_marks():
    case = case_of(FILE)
    block, card, analytic, _ = whole_file(FILE, {FILE.cards[0].tag: Stance.PRO})
    view = card_view(case, card)
    assert [block.kind, card.kind, card.side, analytic.kind] == ["heading", "card", "pro", "analytic"]
    assert view.cite_line == ("", "Diaz 19", " (Bo Diaz, planner, 2019)")
    assert [run.text for run in view.paragraphs[0] if run.highlighted] == ["employment did", "fall"]
    assert cite_at(case, card.cut.body).year == 2019


def test_reading_time_counts_tags_analytics_and_highlighted_words():
    case = worked()
    jobs = entries_under(case.brief, 0)
    assert spoken_words(case, [case.brief[0], *jobs]) == 6 + 5 + 9
    assert reading_seconds(case, jobs, words_a_minute=100) == 12
    pieces = card_of(REPORT, STUDY, "Tag", read=("empl", "ment"))
    assert spoken_words(case, [pieces]) == 2


def test_warnings_name_gaps_once_for_each_source_and_straw_arguments_for_each_card():
    straw = card_of(AUDIT, OTHER_CLAIM, "Too dear", Stance.CON, disputed_by_author=True)
    case = brief_edits.add_entries([straw, brief_edits.analytic("Unsorted")]).apply(worked())
    gap, raised = export_warnings(case)
    assert "audit.txt: The cite lacks: author, date, title, publication" in gap
    assert "Too dear" in raised
    assert "straw argument" in raised
    (left_out,) = export_warnings(case, Stance.PRO)
    assert "no side yet: 1 of 5" in left_out


@pytest.mark.parametrize(
    ("text", "read", "skipped"),
    [
        ("The ban did not work.", ["ban did", "work"], ["not"]),
        ("The ban isn't working.", ["ban is", "working"], ["isn't"]),
        ("The ban in most of the towns did not work.", ["ban", "work"], ["not"]),
        ("No study shows harm.", ["study shows harm"], ["No"]),
        ("The ban did not work.", ["ban", "no", "work"], []),
        ("It helps not only riders but shops.", ["helps", "riders"], []),
        ("It helps riders, not drivers, a lot.", ["helps riders", "a lot"], []),
    ],
)
def test_a_skipped_negation_is_noticed(text, read, skipped):
    spans = [place_of(document_of("a", text), words).span for words in read]
    assert [span.of(text) for span in skipped_negations(text, spans)] == skipped
