"""Which claims lack which kind of evidence, and which rest on a single source."""

from dataclasses import dataclass

from cded_desktop.cases.evidence_order import sources_of
from cded_desktop.cases.model import Case
from cded_desktop.cases.review import ListedClaim, listed_claims
from cded_desktop.findings import EvidenceType, Polarity


@dataclass(frozen=True, slots=True)
class Coverage:
    claim: ListedClaim
    counts: dict[EvidenceType, int]
    """Shown passages of each type, apart from those that contest the claim."""
    sources: tuple[str, ...]
    contesting: int
    cards: int

    @property
    def lacking(self) -> tuple[EvidenceType, ...]:
        return tuple(kind for kind, count in self.counts.items() if not count)

    @property
    def single_source(self) -> bool:
        return len(self.sources) == 1


def coverage(case: Case) -> list[Coverage]:
    """One row for each of our shown claims, in the order of the list."""
    return [_covering(case, claim) for claim in listed_claims(case) if claim.shown and not claim.theirs]


def _covering(case: Case, claim: ListedClaim) -> Coverage:
    shown = [passage for passage in claim.evidence if passage.shown]
    support = [passage for passage in shown if passage.polarity is not Polarity.CONTESTS]
    return Coverage(
        claim,
        counts={kind: sum(passage.type is kind for passage in support) for kind in EvidenceType},
        sources=tuple(sources_of(case, support).values()),
        contesting=len({passage.place for passage in shown if passage.polarity is Polarity.CONTESTS}),
        cards=sum(entry.claim_id == claim.id for entry in case.brief if entry.cut),
    )
