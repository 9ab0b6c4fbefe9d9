"""The whole pipeline with the shipped models, on invented texts."""

from dataclasses import replace

import pytest

from cded_desktop.domain.findings import (
    Claim,
    ClaimFound,
    EvidenceType,
    Outline,
    Place,
    Polarity,
    Request,
    Stance,
)
from cded_desktop.nlp import analysis
from cded_desktop.nlp.analysis import analyse, examine, prepare
from cded_desktop.nlp.claims.titles import set_phrases
from cded_desktop.nlp.models.stance import judge
from cded_desktop.nlp.text.sentence_table import is_read
from cded_desktop.paths import resources_dir
from cded_desktop.readers.reader import read_document, read_pasted
from tests.cases.making import debate_file

MOTION = "This house would introduce a tax on sugary drinks"
REPORT = (
    "🙂 Critics argue that sugar taxes hurt poor families the most.\n\n"
    "A tax on sugary drinks reduces childhood obesity. A 2019 study of 12,000 children found that obesity "
    "fell by 8 percent in towns that taxed sugary drinks.\n\n"
    "Professor Ann Lee, a nutritionist at Harbour University, says that "
    '"taxing soda is the surest way to cut obesity among children."\n\n'
    "In 2018 the town of Eastmere brought in a soda tax, and my nephew, who goes to school there, gave up "
    "cola and lost weight.\n\n"
    "The council meets on Thursdays in the old library. Its car park is being resurfaced."
)
REPLY = """A survey of 5,000 households found that the sugar tax had no effect on childhood obesity at all.

Sugar taxes hurt poor families the most."""
RECIPE = """Red lentils cook quickly and need no soaking. Heat the oil in a large pan.

The onion should be soft. Leftovers will keep for three days in the fridge."""
TYPED = "Taxing soda makes children less overweight"


def claims_of(*texts, motion=MOTION, **options):
    request = Request(tuple(read_pasted(text) for text in texts), motion, **options)
    return [event.claim for event in analyse(request) if isinstance(event, ClaimFound)]


def evidence_for(claim, *texts, **options):
    (found,) = claims_of(*texts, given_claims=(claim,), detect_claims=False, **options)
    return found.evidence


def test_claims_are_trimmed_sided_attributed_and_merged():
    claims = {claim.text.lower(): claim for claim in claims_of(REPORT, REPLY)}
    assert claims["a tax on sugary drinks reduces childhood obesity"].stance is Stance.PRO
    against = claims["sugar taxes hurt poor families the most"]
    assert against.stance is Stance.CON
    assert len({place.document for place in (against.place, *against.also_at)}) == 2
    assert not any("council" in text or "car park" in text for text in claims)
    assert {claim.text: claim.speaker for claim in claims_of(REPORT)}[
        "sugar taxes hurt poor families the most"
    ] == "Critics"


def test_each_type_finds_its_passage_for_a_typed_claim():
    evidence = evidence_for(TYPED, REPORT)
    best = {kind: next(passage for passage in evidence if passage.type is kind) for kind in EvidenceType}
    assert "2019 study" in best[EvidenceType.STUDY].text
    assert "study" in best[EvidenceType.STUDY].cues
    assert best[EvidenceType.STUDY].shown
    assert "Ann Lee" in best[EvidenceType.EXPERT].speaker
    assert "Eastmere" in best[EvidenceType.ANECDOTAL].text


def test_evidence_comes_from_every_document_and_contrary_evidence_is_marked():
    evidence = evidence_for("A tax on sugary drinks reduces childhood obesity", REPORT, REPLY)
    polarity = {passage.text[:8]: passage.polarity for passage in evidence if passage.shown}
    assert polarity["A survey"] is Polarity.CONTESTS
    assert Polarity.SUPPORTS in polarity.values()


def test_every_quotation_is_its_documents_own_text():
    texts = {document.key: document.text for document in map(read_pasted, (REPORT, REPLY))}
    claims = claims_of(REPORT, REPLY, with_hidden=True)
    quoted = [*claims, *(passage for claim in claims for passage in claim.evidence)]
    assert len(quoted) > 20
    assert all(item.text == item.place.span.of(texts[item.place.document]) for item in quoted)


def test_a_repeat_or_a_passage_off_the_motion_is_not_evidence():
    evidence = evidence_for("Sugar taxes hurt poor families the most", REPORT, REPLY)
    assert not any(passage.shown and "poor families" in passage.text for passage in evidence)
    moths = "A 2019 study of 12,000 moths found that their numbers fell by 8 percent near street lamps."
    assert not any(passage.shown for passage in evidence_for(TYPED, moths))


def test_the_opponents_documents_are_never_evidence():
    theirs = read_pasted(REPORT).key
    evidence = evidence_for(TYPED, REPORT, REPLY, theirs=frozenset({theirs}))
    assert evidence
    assert all(passage.place.document != theirs for passage in evidence)


def test_strictness_trades_coverage_for_precision():
    counts = [
        sum(
            passage.shown
            for claim in claims_of(REPORT, REPLY, strictness=strictness)
            for passage in claim.evidence
        )
        for strictness in (0.0, 0.5, 1.0)
    ]
    assert counts[0] >= counts[1] >= counts[2]
    assert counts[0] > counts[2]


def test_the_order_of_the_documents_changes_nothing():
    assert claims_of(REPORT, REPLY) == claims_of(REPLY, REPORT)


def test_hidden_results_change_nothing_that_is_shown():
    def shown(claims):
        return [(c.text, [passage for passage in c.evidence if passage.shown]) for c in claims if c.shown]

    assert shown(claims_of(REPORT, REPLY, with_hidden=True)) == shown(claims_of(REPORT, REPLY))


@pytest.mark.parametrize("motion", ["", MOTION])
def test_a_recipe_yields_no_claims(motion):
    assert claims_of(RECIPE, motion=motion) == []


def test_given_claims_keep_their_order_and_are_placed_only_word_for_word():
    given = ("???", TYPED, "a tax on sugary drinks reduces childhood obesity.", TYPED)
    claims = claims_of(REPORT, given_claims=given, detect_claims=False)
    assert tuple(claim.text for claim in claims) == given
    assert [claim.place is not None for claim in claims] == [False, False, True, False]


def test_given_claims_need_no_document():
    (claim,) = claims_of(given_claims=(TYPED,))
    assert (claim.stance, claim.evidence) == (Stance.PRO, ())


def test_with_no_claim_the_outline_shows_passages_by_type():
    events = analyse(Request((read_pasted(REPORT),), detect_claims=False))
    (outline,) = (event for event in events if isinstance(event, Outline))
    types = {passage.text[:9]: passage.type for passage in outline.passages}
    assert types == {"A 2019 st": "study", "Professor": "expert", "In 2018 t": "anecdotal"}


def test_outlines_that_the_caller_has_come_last_and_change_nothing():
    known, new = read_pasted(REPORT), read_pasted(REPLY)
    request = Request((known, new), MOTION, given_claims=(TYPED,))
    usual = [event for event in analyse(request) if isinstance(event, Outline | ClaimFound)]
    deferred = [event for event in analyse(request, {known.key}) if isinstance(event, Outline | ClaimFound)]
    assert deferred == [*usual[1:], usual[0]]


def test_preparing_never_starts_to_read_a_document():
    document = read_pasted(RECIPE + " Serve it with bread.")
    list(prepare(Request((document,))))
    assert not is_read(document)
    list(analyse(Request((document,), detect_claims=False)))
    assert is_read(document)


def test_preparing_leaves_a_new_motion_no_phrases_to_learn():
    request = Request((read_pasted(REPORT + " It reopens in May."),))
    list(analyse(replace(request, detect_claims=False)))
    list(prepare(request))
    before = set_phrases.cache_info()
    list(analyse(replace(request, motion=MOTION)))
    after = set_phrases.cache_info()
    assert after.hits > before.hits and after.misses == before.misses


@pytest.mark.parametrize("strictness", [0.0, 0.5, 1.0])
def test_examining_only_what_could_be_shown_shows_the_same(strictness):
    documents = tuple(map(read_document, sorted((resources_dir() / "example").glob("*.md"))))

    def shown_and_judged(with_hidden):
        judge.cache_clear()
        request = Request(
            documents,
            "This house would ban smartphones in schools",
            strictness=strictness,
            with_hidden=with_hidden,
        )
        claims = [event.claim for event in analyse(request) if isinstance(event, ClaimFound)]
        shown = [[passage for passage in claim.evidence if passage.shown] for claim in claims if claim.shown]
        return shown, judge.cache_info().misses

    (sparing, few), (thorough, many) = shown_and_judged(False), shown_and_judged(True)
    assert sum(map(len, sparing)) > 3
    assert sparing == thorough
    assert few < many


def test_a_tag_shows_its_own_card_however_many_passages_outrank_it():
    tag = "A tax on sugary drinks reduces childhood obesity"
    rivals = "\n\n".join(REPORT.replace("2019", str(year)) for year in range(2001, 2012))
    cards = debate_file((tag, "Lee 20", "It was thereafter much as it had been. Few remarked upon it.", ()))
    events = analyse(Request((cards, read_pasted(rivals)), MOTION))
    claim = next(event.claim for event in events if isinstance(event, ClaimFound))
    assert claim.text == tag
    assert [each.shown for each in claim.evidence if each.place.document == cards.key][:1] == [True]


def test_a_tags_own_card_is_never_offered_as_evidence_against_it():
    tag, body = "A tax on sugary drinks reduces childhood obesity", REPLY.splitlines()[0]
    cards = debate_file((tag, "Lee 20", body, ()))
    events = analyse(Request((cards,), MOTION, given_claims=(tag,)))
    typed, tagged, *_ = (event.claim for event in events if isinstance(event, ClaimFound))
    assert typed.evidence[0].polarity is Polarity.CONTESTS
    assert (tagged.evidence[0].text, tagged.evidence[0].polarity) == (body, Polarity.UNCLEAR)


def found_in(events):
    return [event.claim for event in events if isinstance(event, ClaimFound)]


def test_a_bare_tag_examined_early_gets_what_the_analysis_gives_it():
    cards = debate_file(("Soda taxes slim children", "Lee 21", REPORT.split("\n\n")[1], ()))
    request = Request((cards, read_pasted(REPLY)), MOTION)
    tag = Claim("Soda taxes slim children", Place(cards.key, cards.cards[0].tag), 1.0, waiting=True)
    (early,) = found_in(examine(request, tag))
    assert early.evidence
    assert early == found_in(analyse(request))[0]


def test_a_new_motion_gives_a_tag_a_new_side_without_ranking_its_evidence_again(monkeypatch):
    tag = "A tax on sugary drinks reduces childhood obesity"
    request = Request((debate_file((tag, "Lee 22", REPORT.split("\n\n")[2], ())),), MOTION)
    before, ranked, find = found_in(analyse(request))[0], [], analysis.find_passages
    monkeypatch.setattr(
        analysis, "find_passages", lambda query, how: ranked.append(query) or find(query, how)
    )
    repeal = replace(request, motion="This house opposes a tax on sugary drinks")
    (after,) = found_in(examine(repeal, replace(before, evidence=())))
    assert (before.stance, after.stance) == (Stance.PRO, Stance.CON)
    assert after.evidence == before.evidence != ()
    assert ranked == []
    found_in(examine(replace(repeal, documents=(*request.documents, read_pasted(REPLY))), before))
    assert len(ranked) == 1
