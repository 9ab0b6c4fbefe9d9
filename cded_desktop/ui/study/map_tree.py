"""The argument as a tree: claims on each side of the motion, and what stands under each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import zip_longest

from cded_desktop.briefs.coverage import card_counts
from cded_desktop.cases.contentions import listed_contentions
from cded_desktop.cases.review import ListedClaim
from cded_desktop.domain.case import Case, OpponentClaim
from cded_desktop.domain.findings import TYPES_AND_NONE, Passage, Place, Polarity, Stance
from cded_desktop.domain.premise import Premise


class NodeKind(StrEnum):
    """The kind of a node in the map. The value is its label."""

    CLAIM = "claim"
    THEIR_CLAIM = "their claim"
    EVIDENCE = "evidence"
    STATED = "stated premise"
    UNSTATED = "unstated premise"


@dataclass(frozen=True, slots=True)
class Node:
    key: tuple[object, ...]
    kind: NodeKind
    text: str
    side: Stance
    quoted: bool = False
    """`text` is a source's own words."""
    place: Place | None = None
    claim_id: str | None = None
    opponent_id: str | None = None
    passage: Passage | None = None
    others: int = 0
    """How many more passages like this one are left out."""
    children: tuple["Node", ...] = ()
    disputed_by_author: bool = False
    waiting: bool = False
    cards: int = 0
    contention: str = ""
    clashes_with: str | None = None
    """Like `contention`, a title."""


def claim_nodes(case: Case, claims: Sequence[ListedClaim], *, every_passage: bool = False) -> list[Node]:
    """The map's claims: the opponent's pasted ones, then those in no contention, then the contentions'."""
    answered = [node for claim in case.opponent_claims for node in _opponent_nodes(claim)]
    cards = card_counts(case, claims)
    nodes = {claim.id: _claim_node(claim, cards[claim.id], every_passage) for claim in claims if claim.shown}
    grouped = [
        replace(nodes.pop(claim.id), contention=contention.title, clashes_with=contention.clashes_with)
        for contention in listed_contentions(case, claims)
        for claim in contention.claims
    ]
    return [*answered, *nodes.values(), *grouped]


def bands(nodes: Sequence[Node]) -> list[tuple[list[Node], list[Node]]]:
    """Pairs of pro and con claims to draw level: those in no contention, each clash, then the unopposed."""
    pro, con = (by_contention(nodes, side) for side in (Stance.PRO, Stance.CON))
    loose = (pro.pop("", []), con.pop("", []))
    clashing = [title for title, claims in pro.items() if claims[0].clashes_with in con]
    clashes = [(pro[title], con.pop(pro[title][0].clashes_with or "")) for title in clashing]
    unopposed = [claims for title, claims in pro.items() if title not in clashing]
    return [loose, *clashes, *zip_longest(unopposed, con.values(), fillvalue=[])]


def by_contention(nodes: Sequence[Node], side: Stance) -> dict[str, list[Node]]:
    groups: dict[str, list[Node]] = {}
    for node in nodes:
        if node.side is side:
            groups.setdefault(node.contention, []).append(node)
    return groups


def _claim_node(claim: ListedClaim, cards: int, every_passage: bool) -> Node:
    kind = NodeKind.THEIR_CLAIM if claim.theirs else NodeKind.CLAIM
    children = tuple(_evidence_nodes(claim, every_passage))
    return Node(
        (claim.id,),
        kind,
        claim.text,
        claim.stance,
        claim.quoted,
        claim.place,
        claim.id,
        children=children,
        disputed_by_author=claim.disputed_by_author,
        waiting=claim.waiting,
        cards=cards,
    )


def _evidence_nodes(claim: ListedClaim, every_passage: bool) -> Iterator[Node]:
    """Yields a claim's evidence nodes: every passage, or the best for and against of each type."""
    seen: set[Place] = set()
    for contests in (False, True):
        for kind in TYPES_AND_NONE:
            alike = [
                passage
                for passage in claim.evidence
                if passage.shown
                and passage.type is kind
                and passage.place not in seen
                and (passage.polarity is Polarity.CONTESTS) is contests
            ]
            drawn = alike if every_passage else alike[:1]
            seen.update(passage.place for passage in drawn)
            for passage in drawn:
                yield Node(
                    (claim.id, passage.place, kind),
                    NodeKind.EVIDENCE,
                    passage.text,
                    claim.stance,
                    quoted=True,
                    place=passage.place,
                    claim_id=claim.id,
                    passage=passage,
                    others=len(alike) - len(drawn),
                    disputed_by_author=passage.disputed_by_author,
                )


def _opponent_nodes(claim: OpponentClaim) -> Iterator[Node]:
    if claim.answer is None:
        yield Node((claim.id, 0), NodeKind.THEIR_CLAIM, claim.text, Stance.UNCLEAR, opponent_id=claim.id)
        return
    for number, explanation in enumerate(claim.answer.explanations):
        key, side = (claim.id, number), explanation.stance
        premises = (premise for premise in explanation.premises if premise.text not in claim.rejected)
        children = tuple(_premise_node(key, premise, side, claim.id) for premise in premises)
        yield Node(
            key, NodeKind.THEIR_CLAIM, explanation.claim, side, opponent_id=claim.id, children=children
        )


def _premise_node(under: tuple[object, ...], premise: Premise, side: Stance, opponent_id: str) -> Node:
    stated = premise.place is not None
    kind = NodeKind.STATED if stated else NodeKind.UNSTATED
    return Node(
        (*under, premise.text), kind, premise.text, side, stated, premise.place, opponent_id=opponent_id
    )
