from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from cded_desktop.cases.review import ListedClaim, listed_claims
from cded_desktop.domain.findings import Passage
from cded_desktop.ui.study.map_picture import draw
from cded_desktop.ui.study.map_tree import claim_nodes
from tests.cases.making import CLAIM, STORY, grouped, mixed
from tests.ui.driving import answering, click_row, press, row_saying, said_in, settle, values, writing


def picking(title):
    def reply(dialog):
        choice = dialog.findChild(QComboBox)
        choice.setCurrentText(title)
        QTest.keyClick(choice, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
        if dialog.isVisible():
            dialog.accept()

    return reply


@pytest.fixture
def opened(window):
    def start(case):
        window.library.start(case)
        settle(window)
        press(window, "Ctrl+1")
        return window

    return start


def outline(window):
    return [row.spoken for row in window.claims.list.rows if not row.value]


def test_contentions_are_renamed_split_and_merged_by_keyboard_and_undone(opened):
    window = opened(grouped())
    rows = window.claims.list
    assert outline(window) == ["For 2", "Work (2)", "Against 1", "Budget (1)"]
    click_row(rows, row_saying(rows, CLAIM))
    with answering(window, picking("Access")):
        press(window, "V")
    assert outline(window)[1:3] == ["Access (1)", "Work (1)"]
    press(window, "Up", "Del")
    with answering(window, writing("Reach")):
        press(window, "F2")
    assert rows.current.spoken == "Reach (1)"
    with answering(window, picking("Work")):
        press(window, "G")
    assert rows.current.spoken == "Work (2)"
    press(window, "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (window.workspace.case.kept_contentions, window.workspace.history.undo_name) == ((), None)


def test_a_folded_contention_opens_for_its_selected_claim_and_for_the_filter(opened):
    window = opened(grouped())
    press(window, "Shift+Left")
    assert values(window.claims.list, ListedClaim) == []
    window.claims.filter.setText("budget")
    assert len(values(window.claims.list, ListedClaim)) == 1
    window.claims.filter.clear()
    press(window, "F7")
    assert window.claims.list.current.value.text == CLAIM
    assert len(values(window.claims.list, ListedClaim)) == 2


def test_a_card_counts_as_evidence(opened):
    window = opened(grouped())
    rows = window.claims.list
    click_row(rows, row_saying(rows, "no evidence yet"))
    press(window, "Ctrl+K")
    assert "no evidence yet" not in said_in(rows)
    assert "1 card" in rows.current.spoken


def test_the_map_sets_clashing_contentions_level(qapp):
    case = grouped()
    boxes = draw(case, claim_nodes(case, listed_claims(case)), 1000).boxes
    work, clash, budget = (next(b.rect for b in boxes if b.row.spoken == s) for s in ("Work", "vs", "Budget"))
    assert work.top() == clash.top() == budget.top()
    assert work.right() < clash.left() < clash.right() < budget.left()
    assert not any(one.rect.intersects(other.rect) for one, other in combinations(boxes, 2))


def test_passages_of_no_type_and_of_two_are_each_shown_once(opened):
    window = opened(mixed())
    press(window, "F7")
    assert "1 study, 1 expert, 1 reasoning, 1 against" in window.claims.list.current.spoken
    cards = [row.spoken for row in window.evidence.list.rows if isinstance(row.value, Passage)]
    starts = ("REASONING", "STUDY, EXPERT", "STUDY, ANECDOTAL")
    assert all(card.startswith(start) for card, start in zip(cards, starts, strict=True))
    assert ["contests" in card and "author unknown" in card for card in cards] == [False, False, True]
    assert {("REASONING",), ("STUDY", "EXPERT")} <= {each.labels for each in window.reader.view.markings}
    press(window, "Ctrl+4", "3")
    assert (window.workspace.passage.text, window.workspace.passage.type) == (STORY, "anecdotal")
    press(window, "4")
    assert (window.workspace.passage.text, window.workspace.passage.type) == (STORY, None)


def test_claims_are_listed_before_any_evidence_and_the_selected_one_is_served_first(example):
    workspace, served = example.workspace, []

    def watch():
        if workspace.claims and not workspace.claim:
            assert all(claim.waiting for claim in workspace.claims)
            assert "no evidence yet" not in said_in(example.claims.list)
            workspace.select_claim(workspace.claims[-1].id)
            assert "Searching your documents" in said_in(example.evidence.list)
        served.extend(each.id for each in workspace.claims if not each.waiting and each.id not in served)

    before = workspace.case.findings
    workspace.record(replace(workspace.case, findings=type(before)()))
    workspace.changed.connect(watch)
    example.analyser.resume()
    settle(example)
    assert served.index(workspace.claim_id) < 3
    assert workspace.case.findings == before
