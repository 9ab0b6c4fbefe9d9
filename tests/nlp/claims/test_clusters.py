"""Grouping and naming with the shipped encoder, on invented claims."""

from dataclasses import replace

import numpy as np

from cded_desktop.domain.arrays import unit
from cded_desktop.domain.document import Role
from cded_desktop.domain.findings import Claim, Place, Request, Stance
from cded_desktop.nlp.claims.clusters import group_claims, with_given_claims
from cded_desktop.nlp.claims.similarity import groups_of
from tests.cases.making import debate_file, detected, document_of

MOTION = "Buses should be free"
AIR = ("Free buses cut air pollution", "Air pollution falls when free buses replace cars")
JOBS = ("Free buses reduce youth unemployment", "Youth unemployment is lower where buses are free")
SMOG = ("Diesel buses add to air pollution", "More buses mean more exhaust fumes and air pollution")
TAX = ("Free buses need higher property taxes", "Property taxes would rise to pay for free buses")
TEXT = document_of("text.txt", *AIR, *JOBS, *SMOG, *TAX)
CLAIMS = [
    *(detected(TEXT, words) for words in (*AIR, *JOBS)),
    *(detected(TEXT, words, stance=Stance.CON) for words in (*SMOG, *TAX)),
]
REQUEST = Request((TEXT,), MOTION)


def grouped(claims, request=REQUEST):
    steps = group_claims(claims, request)
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            return finished.value


def test_each_side_is_grouped_named_and_set_against_the_other():
    found = {tuple(place.span.of(TEXT.text) for place in each.claims): each for each in grouped(CLAIMS)}
    assert set(found) == {AIR, JOBS, SMOG, TAX}
    assert (found[AIR].title, found[JOBS].title) == ("Air pollution", "Youth unemployment")
    assert "property taxes" in found[TAX].title.lower()
    assert (found[AIR].clashes_with, found[SMOG].clashes_with) == (found[SMOG].title, found[AIR].title)
    assert found[TAX].clashes_with is None


def test_with_no_motion_the_titles_are_distinct_and_hidden_claims_are_left_out():
    claims = [replace(claim, stance=Stance.UNCLEAR, shown=claim.text != TAX[0]) for claim in CLAIMS]
    found = grouped(claims, Request((TEXT,)))
    assert len({each.title for each in found}) == len(found) > 1
    assert sorted(place for each in found for place in each.claims) == [c.place for c in claims if c.shown]


def test_a_given_claim_joins_a_contention_or_starts_one_and_moves_no_other():
    found = grouped(CLAIMS)
    near, far = "Cleaner air means less smog", "Old people would be less lonely"
    given = [Claim(text, None, 1.0, Stance.PRO) for text in (near, far, AIR[0])]
    together = with_given_claims(found, given, REQUEST)
    assert together[0].claims == (far,)
    assert next(each for each in together if near in each.claims).title == "Air pollution"
    assert with_given_claims(together, given[2:], REQUEST) == tuple(found)


def test_claims_with_no_phrase_of_their_own_still_get_a_title():
    given = [Claim(text, None, 1.0, side) for text, side in (("???", Stance.PRO), (MOTION, Stance.CON))]
    assert [each.title for each in with_given_claims((), given, REQUEST)] == ["???", MOTION]


def test_a_debate_file_s_headings_are_its_contentions():
    file = debate_file(("Work grows",), ("Cost",), ("Taxes rise",), ("Debt grows",))
    paragraphs = [
        replace(part, role=Role.HEADING) if n == 2 else part for n, part in enumerate(file.paragraphs)
    ]
    file = replace(file, paragraphs=tuple(paragraphs), cards=(file.cards[0], *file.cards[2:]))
    tags = [Claim(card.tag.of(file.text), Place(file.key, card.tag), 1.0) for card in file.cards]
    found = grouped(tags, Request((file,)))
    assert [(each.title, len(each.claims)) for each in found] == [("Jobs", 1), ("Cost", 2)]


def test_thousands_of_claims_make_six_groups_and_repeats_make_one():
    noise = np.random.default_rng(0).normal(0, 0.1, (3000, 6))
    groups = groups_of(unit(np.eye(6)[np.arange(3000) % 6] + noise))
    assert sorted(groups) == [list(range(first, 3000, 6)) for first in range(6)]
    assert groups_of(unit(1 + noise[:9])) == [list(range(9))]
