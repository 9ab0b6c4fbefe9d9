"""Premises that were written beforehand: the bank's, its principles, and those that the user kept."""

from collections.abc import Iterator
from dataclasses import replace

from cded_desktop.domain.arrays import best_first
from cded_desktop.domain.premise import KeptPremise, Origin, Premise
from cded_desktop.domain.typology import classify, default_question
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.stance import judge
from cded_desktop.nlp.premises.bank_index import nearest_uses
from cded_desktop.nlp.premises.matcher import Ranked
from cded_desktop.storage.bank_file import Bank

_MOST_FROM_A_CLAIM = 3
_USES_TRIED = 2
_NEAR_USE = 0.68
_SAYS_THE_SAME = 0.6


def from_main_claim(match: Ranked, reason: str) -> list[Premise]:
    """Those nearest to this reason, in the bank's order, which runs from the reason to the main claim."""
    premises = match.claim.premises
    nearness = embed([premise.text for premise in premises]) @ embed([reason])[0]
    return [
        replace(premises[index], score=match.score)
        for index in sorted(best_first(nearness, _MOST_FROM_A_CLAIM))
    ]


def from_principles(bank: Bank, reason: str) -> Iterator[Premise]:
    for use, principle, similarity in nearest_uses(bank, reason, _USES_TRIED):
        if similarity >= _NEAR_USE and judge(reason, use).supports >= _SAYS_THE_SAME:
            yield replace(principle.premise, score=min(similarity, 1.0))


def as_premise(kept: KeptPremise) -> Premise:
    kind = classify(kept.text)
    return Premise(kept.text, Origin.USER, kind, 1.0, kept.question or default_question(kind))
