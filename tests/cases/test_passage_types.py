"""Passages of no type and of two types, and those that contest their claim."""

from dataclasses import replace

import pytest

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.coverage import coverage
from cded_desktop.briefs.cutter import cut_card
from cded_desktop.briefs.drafts import draft_brief
from cded_desktop.briefs.evidence_order import EvidenceFilter, Order, arranged
from cded_desktop.briefs.exports.exporter import FORMATS, export_brief
from cded_desktop.cases import corrections, review
from cded_desktop.cases.history import History
from cded_desktop.cli import analysis_json, analysis_text
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import EvidenceType, Place, Polarity
from cded_desktop.nlp.cards.highlighter import suggest_highlight
from tests.cases.making import (
    AUDIT,
    CLAIM,
    COST,
    EXPERT,
    REPORT,
    STORY,
    STUDY,
    analyse,
    case_of,
    detected,
    mixed,
    passage_of,
)


@pytest.fixture
def history():
    return History(mixed())


def claim_of(history):
    return review.listed_claims(history.case)[0]


def printed(case):
    return analysis_json.report(case, [REPORT, AUDIT], review.listed_claims(case))["claims"][0]


def test_json_lists_typed_evidence_apart_from_passages_of_any_kind(history):
    claim = printed(history.case)
    assert [each["type"] for each in claim["evidence"]] == ["study", "expert", "study", "anecdotal"]
    assert [(each["text"], each["types"]) for each in claim["passages"]] == [
        (STORY, []),
        (STUDY, ["study", "expert"]),
        (COST, ["study", "anecdotal"]),
    ]
    assert "type" not in claim["passages"][0]


def test_hidden_entries_merge_only_at_one_score_and_passages_are_apart_and_few():
    history = History(case_of(REPORT, AUDIT))
    hidden = [
        passage_of(REPORT, STUDY, EvidenceType.EXPERT, 0.3, shown=False),
        passage_of(REPORT, "Towns differ. A 2019", score=0.25, shown=False),
        *(passage_of(REPORT, EXPERT, kind, 0.2, shown=False) for kind in ("expert", "anecdotal")),
    ]
    letters = [
        replace(hidden[0], place=Place(AUDIT.key, Span(at, at + 1)), text=AUDIT.text[at], score=0.1)
        for at in range(30)
    ]
    analyse(history, detected(REPORT, CLAIM, passage_of(REPORT, STUDY), *hidden, *letters))
    passages = printed(history.case)["passages"]
    assert [each["types"] for each in passages[:3]] == [["study"], ["expert", "anecdotal"], ["expert"]]
    assert len(passages) == 20


def test_the_text_output_names_each_passage_once(history):
    text = analysis_text.report(history.case, [REPORT, AUDIT], review.listed_claims(history.case))
    labels = [line.strip() for line in text.splitlines() if " match" in line]
    assert [line.split(" · ")[0] for line in labels] == [
        "REASONING",
        "STUDY and EXPERT",
        "STUDY and ANECDOTAL",
    ]
    assert ["CONTESTS" in line and "author unknown" in line for line in labels] == [False, False, True]


def test_a_passage_is_retyped_to_and_from_no_type(history):
    for at, kind in ((0, EvidenceType.EXPERT), (1, None)):
        history.do(corrections.retype_passage(claim_of(history).id, claim_of(history).evidence[at], kind))
    assert [(each.text, each.type) for each in claim_of(history).support] == [
        (STORY, "expert"),
        (STUDY, None),
    ]


def test_a_correction_reaches_both_types_of_a_passage(history):
    claim = claim_of(history)
    history.do(corrections.set_polarity(claim.id, claim.evidence[1], Polarity.CONTESTS))
    assert ([each.text for each in claim_of(history).support], claim_of(history).contesting) == ([STORY], 2)
    history.undo()
    history.do(corrections.reject_passage(claim.id, claim.evidence[2]))
    history.do(corrections.accept_passage(claim.id, claim_of(history).evidence[-1]))
    assert {each.type for each in claim_of(history).support if each.text == STUDY} == {"study", "expert"}


def test_what_the_user_said_contests_is_not_support_when_a_new_model_gives_it_another_type(history):
    claim = claim_of(history)
    history.do(corrections.set_polarity(claim.id, claim.evidence[0], Polarity.CONTESTS))
    found = detected(REPORT, CLAIM, passage_of(REPORT, STORY, EvidenceType.ANECDOTAL))
    analyse(history, found, found)
    assert (claim_of(history).support, claim_of(history).contesting) == ([], 1)


def test_reasoning_is_counted_sorted_and_filtered(history):
    (row,) = coverage(history.case)
    assert (row.counts, row.contesting) == ({"study": 1, "expert": 1, "anecdotal": 0, None: 1}, 1)
    evidence = row.claim.evidence
    assert arranged(history.case, evidence, Order.TYPE)[-1].text == STORY
    assert arranged(history.case, evidence, only=EvidenceFilter(types=(None,))) == [evidence[0]]


def test_only_a_card_for_the_claim_counts_for_it(history):
    claim, counts = claim_of(history), []
    for passage in (claim.evidence[-1], claim.evidence[0]):
        history.do(brief_edits.add_entries([cut_card(history.case, claim, passage)]))
        counts.append(coverage(history.case)[0].cards)
    assert counts == [0, 1]


def test_reasoning_is_drafted_and_exported_and_what_contests_is_not(history, tmp_path):
    history.do(brief_edits.add_entries(draft_brief(history.case, suggest_highlight)))
    assert [entry.cut.type for entry in history.case.brief] == [None, "study"]
    for ending in FORMATS:
        export_brief(history.case, tmp_path / f"brief{ending}")
    assert STORY in (tmp_path / "brief.csv").read_text(encoding="utf-8")
