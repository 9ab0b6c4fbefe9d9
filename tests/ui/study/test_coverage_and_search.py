from dataclasses import replace

from cded_desktop.cases import corrections, edits
from cded_desktop.domain.case import Case
from cded_desktop.domain.findings import Claim
from tests.cases.making import AUDIT, CLAIM, COST, OTHER_CLAIM
from tests.ui.driving import click_row, press, row_saying, said_in, settle
from tests.ui.study.opening import open_page


def table_of(page):
    table = page.table
    return [
        [table.item(at, column).text() for column in range(table.columnCount())]
        for at in range(table.rowCount())
    ]


def search_for(window, query):
    page = open_page(window, "search")
    page.query.setText(query)
    press(window.study.window, "Return")
    settle(window)
    return page


def test_coverage_shows_what_is_lacking_and_leads_to_the_claim(briefed):
    briefed.workspace.apply(corrections.add_claim("Buses are clean"))
    briefed.analyser.cancel()
    page = open_page(briefed, "coverage")
    assert table_of(page)[0][:7] == [CLAIM, "For", "● 1", "○ none", "● 1", "○ none", "Only Lee 20"]
    assert table_of(page)[-1][6] == "Not searched yet"
    case = briefed.workspace.case
    searched = [Claim(kept.text, None, 1.0) for kept in case.kept_claims if kept.place is None]
    briefed.workspace.record(replace(case, findings=replace(case.findings, given=tuple(searched))))
    page.refresh()
    assert page.summary.text().startswith("3 claims: 1 with no evidence, 2 on a single source")
    page.filter.setCurrentText("With no anecdote")
    assert [line[0] for line in table_of(page)] == [OTHER_CLAIM, "Buses are clean"]
    press(briefed.study.window, "Return")
    assert briefed.workspace.claim.text == OTHER_CLAIM


def test_a_hit_in_another_case_opens_it_at_the_words(briefed):
    first = briefed.workspace.case.id
    briefed.library.start(Case(motion="Trams should be free"))
    page = search_for(briefed, "audits")
    words = row_saying(page.list, COST).parts[1]
    assert [span.of(words.text) for span in words.bold] == ["audit"]
    press(briefed.study.window, "Down", "Return")
    settle(briefed)
    assert (briefed.workspace.case.id, briefed.workspace.document_key) == (first, AUDIT.key)


def test_an_excerpt_shows_where_its_paragraph_was_cut(briefed):
    briefed.workspace.apply(edits.set_notes(f"{'early words ' * 20}zeppelin{' later words' * 40}"))
    words = row_saying(search_for(briefed, "zeppelin").list, "NOTE").parts[1]
    assert (words.text[0], words.text[-1]) == ("…", "…")
    assert [span.of(words.text) for span in words.bold] == ["zeppelin"]


def test_meaning_finds_what_words_do_not(briefed):
    page = search_for(briefed, "lost ticket revenue")
    assert said_in(page.list).startswith("Nothing found")
    page.by_meaning.click()
    settle(briefed)
    assert COST in said_in(page.list)


def test_hits_in_the_brief_and_the_notes_open_there(briefed):
    page = search_for(briefed, "cannot reach")
    click_row(page.list, row_saying(page.list, "ANALYTIC"))
    assert briefed.brief.editor.isVisible()
    assert briefed.brief.editor.entry.text.startswith("Nobody")
    page = search_for(briefed, "routes")
    click_row(page.list, row_saying(page.list, "NOTE"))
    assert briefed.brief.opened.notes.isVisible()


def test_round_mode_leaves_only_search_and_hides_found_claims_there(briefed):
    page = search_for(briefed, "drains")
    assert "CLAIM" in said_in(page.list)
    open_page(briefed, "map")
    briefed.workspace.set_round_mode(True)
    settle(briefed)
    tabs = briefed.study.window.tabs
    assert [tabs.tabText(at) for at in range(tabs.count()) if tabs.isTabVisible(at)] == ["Search"]
    assert [entry for entry in briefed.study.menu_entries if entry and entry.isEnabled()] == [
        briefed.study.search
    ]
    assert page.isVisible()
    assert "DOCUMENT" in said_in(page.list)
    assert "CLAIM" not in said_in(page.list)
