"""Chooses the few premises that bridge the gap together, and finds the weakest."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from cded_desktop.domain.premise import Acceptance, Complexity, Origin, Premise, PremiseType
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.premises.templates.schemes import Step
from cded_desktop.nlp.text.content_words import stems

_FEWEST, _MOST = 2, 5
_CONSIDERED = 24
_WORST_SCORE = 0.4
# Each further premise has to be better, because a short list of good ones is the more useful.
_BAR = (0.0, 0.0, 0.5, 0.68, 0.76)
_MOST_FROM = {Origin.BANK: 4, Origin.SCHEME: 4, Origin.DOCUMENT: 2, Origin.USER: _MOST}
_REPEAT = 0.9
_ECHO = 0.93


@dataclass(frozen=True, slots=True)
class Candidate:
    premise: Premise
    step: float
    """Its place between the claim and the conclusion, on the scale of `Step`."""

    def scored(self, score: float) -> "Candidate":
        return replace(self, premise=replace(self.premise, score=score))

    def marked_down(self, amount: float) -> "Candidate":
        return self.scored(self.premise.score - amount)


def usual_step(premise: Premise) -> Step:
    """Where a premise belongs when its source does not say: facts come before values."""
    return {PremiseType.FACT: Step.LINK, PremiseType.POLICY: Step.RULE}.get(premise.kind.type, Step.WEIGHT)


def choose(candidates: Iterable[Candidate], said: Sequence[str], rejected: frozenset[str]) -> list[Premise]:
    """The best that repeat neither each other nor what was `said`, in order from claim to conclusion."""
    allowed = [each for each in candidates if each.premise.text not in rejected]
    allowed.sort(key=lambda each: -each.premise.score)
    chosen: list[Candidate] = []
    for candidate in allowed[:_CONSIDERED]:
        premise = candidate.premise
        if premise.origin is Origin.USER:
            if all(premise.text != each.premise.text for each in chosen):
                chosen.append(candidate)
        elif len(chosen) >= _MOST or premise.score < max(_BAR[len(chosen)], _WORST_SCORE):
            break
        elif _adds_something(candidate, chosen) and not any(restates(premise.text, text) for text in said):
            chosen.append(candidate)
    return [each.premise for each in sorted(chosen, key=lambda each: each.step)]


def restates(premise: str, text: str) -> bool:
    own = set(stems(premise))
    if not own - set(stems(text)):
        return True
    vectors = embed([premise, text])
    return bool(vectors[0] @ vectors[1] >= _ECHO) and len(own - set(stems(text))) <= 2


def gap_closed(reason: str, conclusion: str, premises: Sequence[Premise]) -> float:
    """Of the conclusion's meaning that the claim alone does not span, the share that the premises add."""
    if not premises or not conclusion:
        return 0.0
    vectors = embed([conclusion, reason, *(premise.text for premise in premises)])

    def unexplained(count: int) -> float:
        basis = vectors[1 : 1 + count].T
        return float(np.sum((vectors[0] - basis @ np.linalg.lstsq(basis, vectors[0])[0]) ** 2))

    return float(np.clip(1 - unexplained(1 + len(premises)) / max(unexplained(1), 1e-6), 0, 1))


def mark_most_open(premises: Sequence[Premise]) -> tuple[Premise, ...]:
    weakest = max(premises, key=_openness, default=None)
    return tuple(replace(premise, most_open=premise is weakest) for premise in premises)


def _adds_something(candidate: Candidate, chosen: list[Candidate]) -> bool:
    premise = candidate.premise
    alike = [each for each in chosen if each.premise.origin is premise.origin]
    if len(alike) >= _MOST_FROM[premise.origin]:
        return False
    if premise.origin is Origin.SCHEME and any(each.step == candidate.step for each in alike):
        return False
    vectors = embed([premise.text, *(each.premise.text for each in chosen)])
    return bool((vectors[1:] @ vectors[0] < _REPEAT).all())


def _openness(premise: Premise) -> float:
    """Evidence in hand counts most; then being contested, checkable, or open to a counter-example."""
    return (
        4 * max((quotation.score for quotation in premise.disputed_by), default=0.0)
        + 2 * (premise.kind.acceptance is Acceptance.CLAIM_SPECIFIC)
        + 0.3 * (premise.kind.type is PremiseType.FACT)
        + 0.2 * (premise.kind.complexity is Complexity.IMPLICATION)
        + premise.score
    )
