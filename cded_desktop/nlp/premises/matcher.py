"""Matches a claim to main claims by meaning, by side, and by each main claim's premises (U↔M+P)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from scipy.special import expit, logit

from cded_desktop.domain.arrays import Floats, best_first, unit
from cded_desktop.domain.findings import Stance
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.model_files import load_json
from cded_desktop.nlp.models.stance import judge, judge_all
from cded_desktop.nlp.premises.bank_index import nearest_claims
from cded_desktop.nlp.premises.templates.goals import opposite, read_goal
from cded_desktop.nlp.premises.templates.valence import is_negated
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.storage.bank_file import Bank, MainClaim

FEATURES = ("similarity", "behind_best", "beyond_motion", "shared_words", "supports", "contests", "same_side")
_SHORTLIST = 8
_PREMISE_SHARE = 0.6
_LENDS_PREMISES = 0.6
_LENDERS = 2
_PARAPHRASE = 0.82
_MUTUAL_SUPPORT = 0.8
_MOTION_WEIGHT, _OPPOSITE_WEIGHT = 0.45, 0.2
_KNOWN_SIDE_WEIGHT = 4.5
_SIGNS = {Stance.PRO: 1.0, Stance.CON: -1.0, Stance.UNCLEAR: 0.0}


@dataclass(frozen=True, slots=True)
class Head:
    """A logistic regression over `FEATURES`."""

    weights: tuple[float, ...]
    bias: float
    threshold: float
    """A best match that scores less is no match."""

    def scores(self, rows: Floats) -> Floats:
        chances: Floats = expit(rows @ np.array(self.weights) + self.bias)
        return chances


@dataclass(frozen=True, slots=True)
class Ranked:
    claim: MainClaim
    score: float


@cache
def shipped_head() -> Head:
    stored = load_json("matcher.json")
    return Head(tuple(stored["weights"][name] for name in FEATURES), stored["bias"], stored["threshold"])


def rank(
    reason: str, motion: str, claims: Sequence[MainClaim], side: Stance = Stance.UNCLEAR
) -> list[Ranked]:
    """The likeliest few, best first."""
    if not claims:
        return []
    shortlist, rows = features(reason, motion, claims, side)
    scores = shipped_head().scores(rows)
    return [Ranked(claims[shortlist[row]], float(scores[row])) for row in best_first(scores)]


def features(
    reason: str, motion: str, claims: Sequence[MainClaim], side: Stance = Stance.UNCLEAR
) -> tuple[list[int], Floats]:
    """The indices of the nearest claims, and a row of `FEATURES` for each."""
    said = embed([reason])[0]
    enriched = np.array([with_premises(claim) for claim in claims])
    similarity = enriched @ said
    shortlist = [int(index) for index in best_first(similarity)[:_SHORTLIST]]
    # Every claim on a motion resembles every other. What is left without the motion tells them apart.
    shared = embed([motion])[0] if motion else unit(enriched.mean(axis=0)) * (len(claims) > 2)
    beyond = _beyond(enriched, shared) @ _beyond(said[None], shared)[0]
    own_words = set(stems(reason)) - set(stems(motion))
    leaning = 2 * chance_of_pro(reason, motion, side) - 1
    judgements = judge_all([(reason, claims[index].text) for index in shortlist])
    rows = []
    for index, judgement in zip(shortlist, judgements, strict=True):
        words = set(stems(claims[index].text)) - set(stems(motion))
        rows.append(
            (
                similarity[index],
                similarity[index] - similarity.max(),
                beyond[index],
                len(words & own_words) / max(len(words), 1),
                log_odds(judgement.supports),
                log_odds(judgement.contests),
                leaning * sign_of(claims[index], motion),
            )
        )
    return shortlist, np.array(rows, np.float32)


def with_premises(claim: MainClaim) -> Floats:
    vectors = embed(claim.texts)
    return unit(vectors[0] + _PREMISE_SHARE * unit(vectors[1:].sum(axis=0)))


def borrow_premises(claim: MainClaim, bank: Bank) -> MainClaim:
    """Gives a main claim that has no premises those of the bank's claims that say much the same."""
    if claim.premises:
        return claim
    lenders = [
        lender
        for lender, _, similarity in nearest_claims(bank, claim.text, _LENDERS)
        if similarity >= _LENDS_PREMISES and judge(lender.text, claim.text).leaning > 0.5
    ]
    return replace(
        claim,
        premises=tuple(premise for lender in lenders for premise in lender.premises),
        heard=claim.heard + tuple(remark for lender in lenders for remark in lender.heard),
    )


def chance_of_pro(text: str, motion: str, side: Stance = Stance.UNCLEAR) -> float:
    """Asked both ways round, which cancels the stance model's liking for "yes". `side` is the user's word."""
    if not motion:
        return 0.5
    on_motion, on_opposite = judge_all([(text, motion), (text, opposite(motion))])
    odds = _MOTION_WEIGHT * log_odds(on_motion.leaning) - _OPPOSITE_WEIGHT * log_odds(on_opposite.leaning)
    return float(expit(odds + _KNOWN_SIDE_WEIGHT * _SIGNS[side]))


def is_paraphrase(one: str, other: str) -> bool:
    """The two say the same, so no premise stands between them."""
    first, second = set(stems(one)), set(stems(other))
    if stems(one) == stems(other) and is_negated(one) == is_negated(other):
        return True
    vectors = embed([one, other])
    if vectors[0] @ vectors[1] < _PARAPHRASE or bool(read_goal(one).policy) != bool(read_goal(other).policy):
        return False
    if len(first ^ second) > 2 * len(first & second) + 2:
        return False
    return min(judge(one, other).supports, judge(other, one).supports) > _MUTUAL_SUPPORT


def _beyond(vectors: Floats, shared: Floats) -> Floats:
    return unit(vectors - np.outer(vectors @ shared, shared))


def sign_of(claim: MainClaim, motion: str) -> float:
    """From -1, against the motion, to 1, for it."""
    if claim.stance is Stance.UNCLEAR:
        return 2 * chance_of_pro(claim.text, motion) - 1
    return _SIGNS[claim.stance]


def log_odds(chance: float) -> float:
    return float(logit(np.clip(chance, 0.005, 0.995)))
