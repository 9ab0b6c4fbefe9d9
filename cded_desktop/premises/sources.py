"""Candidate premises from banks, principles, schemes and the user, scored on one scale from 0 to 1."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cded_desktop.language.encoder import embed
from cded_desktop.premises.bank import Bank, Favours, MainClaim
from cded_desktop.premises.goals import Goal, Move
from cded_desktop.premises.index import nearest_principles
from cded_desktop.premises.model import KeptPremise, Origin, Premise
from cded_desktop.premises.schemes import Step, scheme_premises
from cded_desktop.premises.selection import Candidate, usual_step
from cded_desktop.premises.typology import classify, default_question

_PRINCIPLES_TRIED = 6
_NEAR_PRINCIPLE = 0.58
_MOST_PRINCIPLES = 2


def from_main_claim(claim: MainClaim, reason: str, confidence: float) -> Iterator[Candidate]:
    """A main claim's premises serve many reasons. Those nearest to this one score highest."""
    nearness = embed([premise.text for premise in claim.premises]) @ embed([reason])[0]
    for position, premise in enumerate(claim.premises):
        score = 0.5 + 0.25 * confidence + 0.3 * float(nearness[position])
        step = Step.WEIGHT * position / max(len(claim.premises) - 1, 1)
        yield Candidate(replace(premise, score=min(score, 0.99)), step)


def from_principles(bank: Bank, reason: str, goal: Goal) -> Iterator[Candidate]:
    # Principles are written without a topic, so the reason is also tried without its own.
    general = re.sub(re.escape(goal.topic), "it", reason, flags=re.I) if goal.topic else reason
    near = nearest_principles(bank, [reason, general], _PRINCIPLES_TRIED)
    fitting = [
        (each, score) for each, score in near if score >= _NEAR_PRINCIPLE and each.favours in _served_by(goal)
    ]
    for principle, similarity in fitting[:_MOST_PRINCIPLES]:
        yield Candidate(replace(principle.premise, score=0.3 + 0.6 * similarity), Step.RULE)


def from_schemes(reason: str, goal: Goal) -> Iterator[Candidate]:
    return (Candidate(premise, step) for premise, step in scheme_premises(reason, goal))


def from_user(kept: Sequence[KeptPremise]) -> Iterator[Candidate]:
    return (Candidate(premise, usual_step(premise)) for premise in map(as_premise, kept))


def as_premise(kept: KeptPremise) -> Premise:
    kind = classify(kept.text)
    return Premise(kept.text, Origin.USER, kind, 1.0, kept.question or default_question(kind))


def _served_by(goal: Goal) -> set[Favours]:
    """The kinds of principle that could be on this speaker's side."""
    if goal.favours is None:
        return {Favours.EITHER}
    if goal.move in (Move.BAN, Move.ALLOW):
        kinds = {Favours.PERMIT if goal.favours else Favours.RESTRICT}
    elif goal.move is Move.MANDATE:
        kinds = {Favours.RESTRICT, Favours.PROVIDE} if goal.favours else {Favours.PERMIT, Favours.WITHHOLD}
    elif goal.move is Move.FUND:
        kinds = {Favours.PROVIDE if goal.favours else Favours.WITHHOLD}
    else:
        kinds = {Favours.PROVIDE, Favours.PERMIT} if goal.favours else {Favours.WITHHOLD, Favours.RESTRICT}
    return kinds | {Favours.EITHER}
