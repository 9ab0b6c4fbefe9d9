from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from cded_desktop.cases import corrections, edits, opponents
from cded_desktop.cases.review import listed_claims
from cded_desktop.domain.findings import EvidenceType, Stance
from cded_desktop.ui.study.map_picture import draw
from cded_desktop.ui.study.map_tree import NodeKind, claim_nodes
from tests.cases.making import AUDIT, CLAIM, COST, OTHER_CLAIM, REPORT, STORY, STUDY, answer, place_of, worked
from tests.ui.driving import answering, choosing, press, wait_until
from tests.ui.study.opening import open_page


def box_saying(page, text):
    return next(box for box in page.canvas.node_boxes if box.node.text == text)


def test_a_premise_is_stated_only_when_a_document_says_it():
    case, explanation = worked(), answer().explanations[0]
    unstated = explanation.premises[0]
    stated = replace(unstated, text=STORY, place=place_of(REPORT, STORY))
    both = replace(answer(), explanations=(replace(explanation, premises=(unstated, stated)),))
    case = opponents.with_answer(case, case.opponent_claims[0].id, both)
    theirs = claim_nodes(case, listed_claims(case))[0]
    assert [(node.kind, node.quoted) for node in theirs.children] == [
        (NodeKind.UNSTATED, False),
        (NodeKind.STATED, True),
    ]


def test_each_side_has_its_wing_and_no_boxes_overlap(qapp):
    case = corrections.add_claim("A very long claim " * 40).apply(worked())
    boxes = draw(case, claim_nodes(case, listed_claims(case)), 1000).boxes
    assert not any(one.rect.intersects(other.rect) for one, other in combinations(boxes, 2))
    wings = {
        (box.node.side, box.rect.left() > 500)
        for box in boxes
        if box.node and box.node.side is not Stance.UNCLEAR
    }
    assert wings == {(Stance.PRO, False), (Stance.CON, True)}
    assert all(0 <= box.rect.left() < box.rect.right() <= 1000 for box in boxes)


def test_a_box_says_when_its_words_are_not_the_view_of_the_source_that_it_names(qapp):
    case = worked()
    first, second = listed_claims(case)[:2]
    claims = [replace(first, disputed_by_author=True), replace(second, text="Mine", quoted=False)]
    boxes = draw(case, claim_nodes(case, claims), 1000).boxes
    said = {box.node.text: box.row.spoken for box in boxes if box.node}
    assert [text for text in said if "author disputes" in said[text]] == [first.text]
    assert [text for text in said if "your wording" in said[text]] == ["Mine"]


def test_a_click_goes_to_the_text(briefed):
    page = open_page(briefed, "map")
    centre = box_saying(page, COST).rect.center().toPoint()
    QTest.mouseClick(page.canvas.viewport(), Qt.MouseButton.LeftButton, pos=centre)
    workspace = briefed.workspace
    assert not briefed.study.window.isVisible()
    assert (workspace.document_key, workspace.claim.text, workspace.passage.text) == (
        AUDIT.key,
        OTHER_CLAIM,
        COST,
    )


def test_arrow_keys_and_enter_do_the_same(briefed):
    page = open_page(briefed, "map")
    press(briefed.study.window, "Down", "Left", "Left")
    assert page.canvas.current.node.text == STUDY
    press(briefed.study.window, "Return")
    assert briefed.workspace.passage.text == STUDY


def test_further_passages_are_counted_until_every_one_is_asked_for(briefed):
    page = open_page(briefed, "map")
    claim_id = box_saying(page, CLAIM).node.claim_id
    briefed.workspace.apply(corrections.mark_passage(claim_id, place_of(REPORT, STORY), EvidenceType.STUDY))
    counts = []
    for detail in (1, 0):
        page.detail.setCurrentIndex(detail)
        counts.append([node.others for node in box_saying(page, CLAIM).node.children])
    assert counts == [[0, 0, 0], [1, 0]]


def test_the_open_map_follows_the_case(briefed):
    page = open_page(briefed, "map")
    briefed.workspace.apply(corrections.reject_claim(box_saying(page, CLAIM).node.claim_id))
    wait_until(lambda: STUDY not in [box.node.text for box in page.canvas.node_boxes], 10)
    assert box_saying(page, COST)


def test_pictures_are_well_formed_and_keep_text_as_text(briefed, tmp_path):
    briefed.workspace.apply(edits.set_motion("<script>&\x02"))
    briefed.analyser.cancel()
    page = open_page(briefed, "map")
    for name in ("map.svg", "map.png"):
        with answering(briefed.study.window, choosing(tmp_path / name)):
            page.export.trigger()
    drawing = ElementTree.parse(tmp_path / "map.svg").getroot()
    words = " ".join(drawing.itertext())
    assert "<script>&" in words
    assert {part.get("font-family").split()[-1] for part in drawing.findall(".//{*}text")} == {
        "serif",
        "sans-serif",
    }
    assert "UNSTATED PREMISE" in words
    assert any(part.get("stroke-dasharray", "none") != "none" for part in drawing.iter())
    assert QImage(str(tmp_path / "map.png")).width() == 3200
