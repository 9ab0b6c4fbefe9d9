"""Which claims lack which kind of evidence, and which rest on a single source."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from cded_desktop.briefs.evidence_order import sources_of
from cded_desktop.cases.review import ListedClaim, listed_claims
from cded_desktop.domain.case import Case
from cded_desktop.domain.findings import TYPES_AND_NONE, EvidenceType, Stance


@dataclass(frozen=True, slots=True)
class Coverage:
    claim: ListedClaim
    counts: dict[EvidenceType | None, int]
    """Shown passages of each type and of none, apart from those that contest the claim."""
    sources: tuple[str, ...]
    contesting: int
    cards: int

    @property
    def lacking(self) -> tuple[EvidenceType, ...]:
        return tuple(kind for kind in EvidenceType if not self.counts[kind])

    @property
    def is_bare(self) -> bool:
        """Whether the claim was searched for and has neither support nor a card."""
        return not (self.claim.waiting or self.sources or self.cards)

    @property
    def single_source(self) -> bool:
        return len(self.sources) == 1


def coverage(case: Case) -> list[Coverage]:
    """One row for each of our shown claims, in the order of the list."""
    claims = [claim for claim in listed_claims(case) if claim.shown and not claim.theirs]
    cards = card_counts(case, claims)
    return [_covering(case, claim, cards[claim.id]) for claim in claims]


def card_counts(case: Case, claims: Iterable[ListedClaim]) -> Counter[str]:
    """The number of cards cut for each claim, by its id. A card that answers the claim does not count."""
    cards = [
        entry for entry in case.brief if entry.cut and entry.claim_id and not entry.text.startswith("AT:")
    ]
    sides = {claim.id: claim.stance for claim in claims} if cards else {}
    return Counter(
        card.claim_id
        for card in cards
        if card.claim_id in sides and {card.side, sides[card.claim_id]} != {Stance.PRO, Stance.CON}
    )


def _covering(case: Case, claim: ListedClaim, cards: int) -> Coverage:
    support = claim.support
    return Coverage(
        claim,
        counts={kind: sum(passage.type is kind for passage in support) for kind in TYPES_AND_NONE},
        sources=tuple(sources_of(case, support).values()),
        contesting=claim.contesting,
        cards=cards,
    )
