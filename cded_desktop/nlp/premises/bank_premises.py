"""Candidate premises from banks, principles, schemes and the user, scored on one scale from 0 to 1."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cded_desktop.domain.premise import KeptPremise, Origin, Premise
from cded_desktop.domain.typology import classify, default_question
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.stance import judge
from cded_desktop.nlp.premises.bank_index import nearest_uses
from cded_desktop.nlp.premises.selection import Candidate, usual_step
from cded_desktop.nlp.premises.templates.goals import Goal, Move
from cded_desktop.nlp.premises.templates.schemes import Step, scheme_premises
from cded_desktop.storage.bank_file import Bank, Favours, MainClaim

_USES_TRIED = 3
_NEAR_USE = 0.68
_SAYS_THE_SAME = 0.6


def from_main_claim(claim: MainClaim, reason: str, confidence: float) -> Iterator[Candidate]:
    """A main claim's premises serve many reasons. Those nearest to this one score highest."""
    nearness = embed([premise.text for premise in claim.premises]) @ embed([reason])[0]
    for position, premise in enumerate(claim.premises):
        score = 0.38 + 0.42 * confidence + 0.4 * float(nearness[position])
        step = Step.WEIGHT * position / max(len(claim.premises) - 1, 1)
        yield Candidate(replace(premise, score=min(score, 0.99)), step)


def from_principles(bank: Bank, reason: str, goal: Goal) -> Iterator[Candidate]:
    for use, principle, similarity in nearest_uses(bank, reason, _USES_TRIED):
        is_near = similarity >= _NEAR_USE and principle.favours in _served_by(goal)
        if is_near and judge(reason, use).supports >= _SAYS_THE_SAME:
            yield Candidate(replace(principle.premise, score=0.15 + 0.8 * similarity), Step.RULE)


def from_templates(reason: str, goal: Goal) -> Iterator[Candidate]:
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
