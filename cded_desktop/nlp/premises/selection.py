"""Chooses the few premises to show, measures how much of the gap they close, and finds the weakest."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from cded_desktop.domain.premise import Acceptance, Complexity, Origin, Premise, PremiseType
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.text.content_words import stems

_MOST = 5
_REPEAT = 0.85
_ECHO = 0.93


def choose(candidates: Iterable[Premise], said: Sequence[str], rejected: frozenset[str]) -> list[Premise]:
    """The first that repeat neither each other nor what was `said`. The user's own are all shown."""
    chosen: list[Premise] = []
    for premise in candidates:
        texts = [each.text for each in chosen]
        if premise.text in rejected or premise.text in texts:
            continue
        is_echo = any(restates(premise.text, text) for text in said)
        if premise.origin is Origin.USER or (
            len(chosen) < _MOST and is_new(premise.text, texts) and not is_echo
        ):
            chosen.append(premise)
    return chosen


def is_new(premise: str, others: Sequence[str]) -> bool:
    return bool((embed(others) @ embed([premise])[0] < _REPEAT).all())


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


def _openness(premise: Premise) -> float:
    """Evidence in hand counts most; then being contested, checkable, or open to a counter-example."""
    return (
        4 * max((quotation.score for quotation in premise.disputed_by), default=0.0)
        + 2 * (premise.kind.acceptance is Acceptance.CLAIM_SPECIFIC)
        + 0.3 * (premise.kind.type is PremiseType.FACT)
        + 0.2 * (premise.kind.complexity is Complexity.IMPLICATION)
        + premise.score
    )
