from dataclasses import replace

import pytest

from cded_desktop.briefs import brief_edits
from cded_desktop.cases import corrections, edits, review
from cded_desktop.domain.case import Verdict
from cded_desktop.domain.findings import Claim, EvidenceType, Polarity, Stance
from tests.cases.making import (
    AUDIT,
    EXPERT,
    REPORT,
    STORY,
    STUDY,
    analyse,
    analysed,
    card_of,
    detected,
    passage_of,
    place_of,
)


def first(history):
    return review.listed_claims(history.case)[0]


def shown_evidence(history, claim_id):
    claim = review.listed_claim(history.case, claim_id)
    return [(passage.text, passage.type) for passage in claim.evidence if passage.shown]


def analyse_with_another_model(history, *evidence):
    """It trims the claim differently, takes the other side, and finds `evidence`."""
    history.do(edits.set_motion("Fares should be abolished"))
    request = review.request_for(history.case)
    given = [Claim(text, None, 1.0, Stance.PRO, evidence=evidence) for text in request.given_claims]
    analyse(history, *given, detected(REPORT, "buses help people", *evidence))


CORRECTIONS = {
    "add": lambda claim: corrections.add_claim("Buses are clean"),
    "mark claim": lambda claim: corrections.mark_claim(place_of(REPORT, "Towns differ")),
    "accept": lambda claim: corrections.accept_claim(claim.id),
    "reject": lambda claim: corrections.reject_claim(claim.id),
    "reword": lambda claim: corrections.reword_claim(claim.id, "Fares block jobs"),
    "flip": lambda claim: corrections.set_claim_side(claim.id, Stance.CON),
    "accept passage": lambda claim: corrections.accept_passage(claim.id, claim.evidence[0]),
    "reject passage": lambda claim: corrections.reject_passage(claim.id, claim.evidence[0]),
    "retype": lambda claim: corrections.retype_passage(claim.id, claim.evidence[0], EvidenceType.EXPERT),
    "polarity": lambda claim: corrections.set_polarity(claim.id, claim.evidence[0], Polarity.CONTESTS),
    "grow": lambda claim: corrections.resize_passage(claim.id, claim.evidence[0], "start", grow=True),
    "mark": lambda claim: corrections.mark_passage(claim.id, place_of(REPORT, STORY), EvidenceType.ANECDOTAL),
}


@pytest.mark.parametrize("name", CORRECTIONS)
def test_a_correction_shows_undoes_and_redoes(name):
    history = analysed()
    before = review.listed_claims(history.case)
    assert history.do(CORRECTIONS[name](before[0])) == {"kept_claims"}
    after = review.listed_claims(history.case)
    assert after != before
    assert [claim.id for claim in after][-2:] == [claim.id for claim in before]
    history.undo()
    assert review.listed_claims(history.case) == before
    history.redo()
    assert review.listed_claims(history.case) == after


def test_wording_and_side_outlive_a_new_motion_and_model():
    history = analysed()
    claim = first(history)
    history.do(corrections.reword_claim(claim.id, "Fares block jobs"))
    history.do(corrections.set_claim_side(claim.id, Stance.CON))
    analyse_with_another_model(history)
    (listed,) = review.listed_claims(history.case)
    assert (listed.id, listed.text, listed.stance, listed.quoted) == (
        claim.id,
        "Fares block jobs",
        Stance.CON,
        False,
    )


def test_a_rejected_claim_stays_hidden_when_it_is_trimmed_differently():
    history = analysed()
    history.do(corrections.reject_claim(first(history).id))
    analyse_with_another_model(history)
    assert [(claim.shown, claim.verdict) for claim in review.listed_claims(history.case)] == [
        (False, Verdict.REJECTED)
    ]


def test_a_rejected_passage_stays_hidden_at_another_length_and_type():
    history = analysed()
    claim = first(history)
    history.do(corrections.reject_passage(claim.id, claim.evidence[0]))
    longer = passage_of(REPORT, f"Towns differ. {STUDY}", EvidenceType.EXPERT)
    analyse_with_another_model(history, longer, passage_of(REPORT, STORY))
    assert shown_evidence(history, claim.id) == [(STORY, EvidenceType.STUDY)]
    history.do(corrections.accept_passage(claim.id, first(history).evidence[-1]))
    assert (STUDY, EvidenceType.STUDY) in shown_evidence(history, claim.id)


def test_a_retyped_passage_does_not_return_with_its_old_type():
    history = analysed()
    claim = first(history)
    history.do(corrections.retype_passage(claim.id, claim.evidence[0], EvidenceType.ANECDOTAL))
    analyse_with_another_model(history, passage_of(REPORT, STUDY))
    assert shown_evidence(history, claim.id) == [(STUDY, EvidenceType.ANECDOTAL)]


def test_marked_evidence_stays_when_nothing_is_found():
    history = analysed()
    claim = first(history)
    history.do(corrections.mark_passage(claim.id, place_of(REPORT, f"\n{STORY}"), EvidenceType.ANECDOTAL))
    analyse_with_another_model(history)
    assert shown_evidence(history, claim.id) == [(STORY, EvidenceType.ANECDOTAL)]


def test_a_passage_grows_and_shrinks_by_sentences_but_never_to_nothing():
    history = analysed()
    claim_id = first(history).id
    for edge, grow, expected in [
        ("end", True, f"{STUDY} {EXPERT}"),
        ("start", False, EXPERT),
        ("start", False, EXPERT),
        ("end", False, EXPERT),
        ("start", True, f"{STUDY} {EXPERT}"),
        ("end", False, STUDY),
    ]:
        history.do(corrections.resize_passage(claim_id, first(history).evidence[0], edge, grow=grow))
        assert [text for text, kind in shown_evidence(history, claim_id) if kind == "study"] == [expected]


def test_only_a_change_to_the_request_needs_an_analysis():
    history = analysed()
    claim = first(history)
    history.do(corrections.accept_passage(claim.id, claim.evidence[0]))
    history.do(edits.set_notes("a note"))
    assert not review.needs_analysis(history.case)
    for step in (corrections.add_claim("New"), edits.set_motion("Other"), edits.set_theirs(AUDIT.key, True)):
        history.do(step)
        assert review.needs_analysis(history.case)
        history.undo()
        assert not review.needs_analysis(history.case)


def test_a_corrected_cite_starts_no_analysis():
    history = analysed()
    source = replace(REPORT.source, title="Another", authors=("Bo Diaz",), qualifications="Professor")
    history.do(edits.set_source(REPORT.key, source))
    assert not review.needs_analysis(history.case)


def test_new_models_call_for_an_analysis_and_the_corrections_stay(tmp_path, monkeypatch):
    history = analysed()
    history.do(corrections.reject_claim(review.listed_claims(history.case)[0].id))
    (tmp_path / "manifest.json").write_text('{"encoder.onnx": "another"}')
    monkeypatch.setenv("CDED_MODELS", str(tmp_path))
    assert review.needs_analysis(history.case)
    analyse(history, detected(REPORT, "buses help people"))
    assert not review.needs_analysis(history.case)
    assert [claim.shown for claim in review.listed_claims(history.case)] == [False]


def test_an_unfinished_analysis_is_run_again():
    case = analysed().case
    assert review.needs_analysis(review.with_findings(case, review.request_for(case), [], complete=False))


def test_their_document_gives_claims_but_no_evidence():
    history = analysed()
    history.do(edits.set_theirs(REPORT.key, True))
    assert (first(history).theirs, first(history).evidence) == (True, ())
    assert review.request_for(history.case).theirs == {REPORT.key}


def test_cards_follow_a_flipped_claim_and_answers_go_the_other_way():
    history = analysed()
    claim = first(history)
    cards = [
        replace(card_of(REPORT, STUDY, "Tag", side), claim_id=claim.id) for side in (Stance.PRO, Stance.CON)
    ]
    history.do(brief_edits.add_entries(cards))
    history.do(corrections.set_claim_side(claim.id, Stance.CON))
    assert [entry.side for entry in history.case.brief] == [Stance.CON, Stance.PRO]


def test_correcting_a_claim_that_has_gone_changes_nothing():
    history = analysed()
    assert not history.do(corrections.reject_claim("gone"))
    assert history.undo_name == "add documents"


def test_a_listing_reuses_only_the_claims_that_a_change_leaves_alone():
    history = analysed()
    before = review.listed_claims(history.case)
    history.do(corrections.reject_claim(before[0].id))
    after = review.listed_claims(history.case)
    assert (after[0].shown, after[1]) == (False, before[1])
    assert after[1] is before[1]
    history.do(edits.set_theirs(REPORT.key, True))
    cited = {
        passage.place.document for claim in review.listed_claims(history.case) for passage in claim.evidence
    }
    assert REPORT.key in {passage.place.document for claim in before for passage in claim.evidence}
    assert REPORT.key not in cited
