from dataclasses import replace

import pytest

from cded_desktop.briefs.coverage import coverage
from cded_desktop.briefs.evidence_order import EvidenceFilter, Order, arranged, sources_of
from cded_desktop.cases import review
from cded_desktop.cases.history import History
from cded_desktop.domain.findings import EvidenceType, Polarity
from tests.cases.making import (
    AUDIT,
    CLAIM,
    COST,
    EXPERT,
    FILE,
    OTHER_CLAIM,
    REPORT,
    STUDY,
    analyse,
    case_of,
    detected,
    passage_of,
)

CASE = case_of(REPORT, AUDIT, FILE)
UNDATED = passage_of(AUDIT, COST, EvidenceType.ANECDOTAL)
LEE_20 = passage_of(REPORT, EXPERT, EvidenceType.EXPERT)
NG_22 = passage_of(FILE, COST)
DIAZ_19 = passage_of(FILE, STUDY)
FOUND = [UNDATED, LEE_20, NG_22, DIAZ_19]


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        (Order.BEST, FOUND),
        (Order.NEWEST, [NG_22, LEE_20, DIAZ_19, UNDATED]),
        (Order.OLDEST, [DIAZ_19, LEE_20, NG_22, UNDATED]),
        (Order.TYPE, [NG_22, DIAZ_19, LEE_20, UNDATED]),
        (Order.SOURCE, [DIAZ_19, LEE_20, NG_22, UNDATED]),
    ],
)
def test_sorting(order, expected):
    assert arranged(CASE, FOUND, order) == expected


def test_filtering():
    sources = {name: key for key, name in sources_of(CASE, FOUND).items()}
    assert list(sources) == ["audit.txt", "Lee 20", "Ng 22", "Diaz 19"]
    assert arranged(CASE, FOUND, only=EvidenceFilter(since=2020)) == [LEE_20, NG_22]
    assert arranged(CASE, FOUND, only=EvidenceFilter([EvidenceType.STUDY], since=2020)) == [NG_22]
    assert arranged(CASE, FOUND, only=EvidenceFilter(sources=[sources["Diaz 19"]])) == [DIAZ_19]


def test_coverage_counts_only_shown_support():
    history = History(CASE)
    weak, against = replace(UNDATED, shown=False), replace(NG_22, polarity=Polarity.CONTESTS)
    analyse(
        history, detected(REPORT, CLAIM, LEE_20, weak, against), detected(AUDIT, OTHER_CLAIM, NG_22, DIAZ_19)
    )
    thin, sound = coverage(history.case)
    assert (thin.lacking, thin.single_source, thin.contesting) == (("study", "anecdotal"), True, 1)
    assert (sound.counts[EvidenceType.STUDY], sound.single_source) == (2, False)
    assert (thin.claim, sound.claim) == review.listed_claims(history.case)
