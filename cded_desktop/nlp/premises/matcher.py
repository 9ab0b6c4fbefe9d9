"""Matches a claim to main claims by meaning, by side, and by each main claim's premises (U↔M+P)."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from cded_desktop.domain.arrays import Floats, best_first, unit
from cded_desktop.domain.findings import Stance
from cded_desktop.nlp.claims.sides import side_features
from cded_desktop.nlp.claims.weights import claim_weights
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.scorers import Features
from cded_desktop.nlp.models.stance import judge, judge_all
from cded_desktop.nlp.premises.bank_index import nearest_claims
from cded_desktop.nlp.premises.weights import MATCHER_FILE, decider, log_odds
from cded_desktop.nlp.text.content_words import stems, words
from cded_desktop.storage.bank_file import Bank, MainClaim

_SHORTLIST = 8
_PREMISE_SHARE = 0.6
_LENDS_PREMISES = 0.6
_LENDERS = 2
_PARAPHRASE = 0.82
_MUTUAL_SUPPORT = 0.8


@dataclass(frozen=True, slots=True)
class Ranked:
    claim: MainClaim
    score: float
    fits: bool


def rank(reason: str, motion: str, claims: Sequence[MainClaim], *, banked: bool = False) -> list[Ranked]:
    """The likeliest few, best first. A bank's claims have a scorer of their own, and a higher bar."""
    if not claims:
        return []
    shortlist, columns = features(reason, motion, claims)
    head = decider(MATCHER_FILE, "banked" if banked else "listed")
    chances = head.chances(columns).tolist()
    ranked = (
        Ranked(claims[i], chance, chance >= head.threshold)
        for i, chance in zip(shortlist, chances, strict=True)
    )
    return sorted(ranked, key=lambda each: -each.score)


def features(reason: str, motion: str, claims: Sequence[MainClaim]) -> tuple[list[int], Features]:
    """The indices of the nearest claims, and a row for each."""
    said = embed([reason])[0]
    enriched = np.array([_with_premises(claim) for claim in claims])
    # Every claim on a motion resembles every other. What is left without the motion tells them apart.
    shared = embed([motion])[0] if motion else unit(enriched.mean(axis=0)) * (len(claims) > 2)
    own_words = set(stems(reason)) - set(stems(motion))
    nearness = {
        "similarity": enriched @ said,
        "beyond_motion": _beyond(enriched, shared) @ _beyond(said[None], shared)[0],
        "nearest_text": np.array([(embed(claim.texts) @ said).max() for claim in claims]),
        "word_votes": _word_votes(own_words, claims),
    }
    shortlist = best_first(nearness["similarity"], _SHORTLIST).tolist()
    listed = [claims[index] for index in shortlist]
    judgements = judge_all([(reason, claim.text) for claim in listed])
    their_words = [set(stems(claim.text)) - set(stems(motion)) for claim in listed]
    leaning = 2 * chance_of_pro(reason, motion) - 1
    columns: Features = {name: values[shortlist] for name, values in nearness.items()}
    columns["supports"] = np.array([log_odds(each.supports) for each in judgements])
    columns |= {f"{name}_behind_best": values - values.max() for name, values in columns.items()}
    return shortlist, columns | {
        "shared_words": [len(each & own_words) / max(len(each), 1) for each in their_words],
        "contests": [log_odds(each.contests) for each in judgements],
        "same_side": [
            leaning * (each.stance.sign or 2 * chance_of_pro(each.text, motion) - 1) for each in listed
        ],
    }


def borrow_premises(claim: MainClaim, bank: Bank) -> MainClaim:
    """Gives a bare main claim the texts of the bank's like claims, to be matched by and never shown."""
    lenders = [
        lender
        for lender, _, similarity in nearest_claims(bank, claim.text, _LENDERS)
        if similarity >= _LENDS_PREMISES and judge(lender.text, claim.text).leaning > 0.5
    ]
    return replace(claim, heard=claim.heard + tuple(text for lender in lenders for text in lender.texts[1:]))


def chance_of_pro(text: str, motion: str) -> float:
    """By the stance model alone."""
    if not motion:
        return 0.5
    return float(expit(claim_weights().side(side_features(text, motion, None, None))[0, 0]))


def likely_side(chance: float) -> Stance:
    if max(chance, 1 - chance) < claim_weights().thresholds["sided"]:
        return Stance.UNCLEAR
    return Stance.PRO if chance > 0.5 else Stance.CON


def is_on_topic(text: str, motion: str) -> bool:
    head = decider(MATCHER_FILE, "on_topic")
    return not motion or bool(head.chances(side_features(text, motion, None, None))[0] >= head.threshold)


def is_paraphrase(one: str, other: str) -> bool:
    """Whether the two say the same, so that no premise stands between them."""
    if words(one) == words(other):
        return True
    first, second, vectors = set(stems(one)), set(stems(other)), embed([one, other])
    if vectors[0] @ vectors[1] < _PARAPHRASE or len(first ^ second) > len(first & second):
        return False
    return min(judge(one, other).supports, judge(other, one).supports) > _MUTUAL_SUPPORT


def _with_premises(claim: MainClaim) -> Floats:
    vectors = embed(claim.texts)
    return unit(vectors[0] + _PREMISE_SHARE * unit(vectors[1:].sum(axis=0)))


def _beyond(vectors: Floats, shared: Floats) -> Floats:
    return unit(vectors - np.outer(vectors @ shared, shared))


def _word_votes(said: set[str], claims: Sequence[MainClaim]) -> Floats:
    """Each word votes for the claims whose texts use it, in proportion."""
    uses = [
        Counter(stem for text in claim.texts for stem in said.intersection(stems(text))) for claim in claims
    ]
    total = sum(uses, Counter())
    votes = [sum(each[stem] / (1 + total[stem]) for stem in sorted(each)) for each in uses]
    return np.array([vote / math.sqrt(1 + len(said)) for vote in votes])
