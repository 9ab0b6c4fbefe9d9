"""What is on screen is worked on first, and what a search needs is done when nothing else is."""

import contextlib

import pytest

from cded_desktop.cases import edits
from cded_desktop.paths import cache_dir
from cded_desktop.search.index import open_index, stamps
from tests.cases.making import debate_file, document_of
from tests.ui.driving import row_saying, said_in, settle, wait_until

TAGS = 80


@pytest.fixture
def long_file():
    body = "A survey of {} farms found that the levy raised the price of grain. Bakers passed it on."
    return debate_file(*((f"Levy {n} raises prices", "Lee 20", body.format(n), ()) for n in range(TAGS)))


def test_the_tags_scrolled_to_get_evidence_before_those_above_them(window, long_file):
    workspace, rows, order = window.workspace, window.claims.list, {}
    workspace.changed.connect(
        lambda _: order.update({claim.text: None for claim in workspace.claims if not claim.waiting})
    )
    workspace.apply(edits.add_documents([long_file]))
    # It is answered before it is listed again with its side, and must not then hold up the others.
    workspace.select_claim(workspace.claims[0].id)
    wait_until(lambda: workspace.case.findings.contentions)
    window.claims.open_all.trigger()
    last = f"Levy {TAGS - 1} raises prices"
    rows.scrollTo(rows.index_of(row_saying(rows, last).key))
    assert not window.analyser.has_settled_the_view
    settle(window)
    assert last in list(order)[: TAGS // 2]
    assert window.analyser.has_settled_the_view


def test_a_new_motion_lists_the_tags_once_and_without_their_old_findings(window, long_file, monkeypatch):
    workspace, listings = window.workspace, []
    workspace.apply(edits.add_documents([long_file]))
    wait_until(lambda: any(claim.evidence for claim in workspace.claims))
    monkeypatch.setattr(window.claims.list, "set_rows", listings.append)
    workspace.apply(edits.set_motion("This house would scrap the levy"))
    (rows,) = listings
    assert [(row.value.waiting, row.value.evidence) for row in rows if row.value] == [(True, ())] * TAGS


def test_an_empty_list_says_how_the_analysis_stands(window):
    window.workspace.apply(edits.add_documents([document_of("levy.txt", "The levy raised prices.")]))
    assert "Looking for claims" in said_in(window.claims.list)
    window.analyser.cancel()
    assert "was stopped" in said_in(window.claims.list)
    window.analyser.resume()
    assert "Looking for claims" in said_in(window.claims.list)


def test_the_search_index_catches_up_once_the_analysis_ends(example):
    (path,) = cache_dir().glob("search-*.sqlite3")
    with contextlib.closing(open_index(path)) as index:
        assert example.workspace.case.id in stamps(index)
