"""Rescores main claims that together cover a motion.

One of them is then likely to be meant, however obliquely, so they share the probability out. The weights
were set on the remarks in training/data/remarks.txt.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.special import softmax

from cded_desktop.domain.arrays import Floats, best_first, unit
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.premises.matcher import Ranked, log_odds, sign_of
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.storage.bank_file import MainClaim

_HEAD_WEIGHT, _MEANING_WEIGHT, _WORDS_WEIGHT, _SIDE_WEIGHT = 0.5, 4.0, 3.3, 0.4


def as_rivals(
    reason: str, motion: str, ranked: Sequence[Ranked], chance: float
) -> tuple[list[Ranked], float]:
    """Best first, with the revised `chance` of the pro side."""
    claims = [each.claim for each in ranked]
    sides = np.array([sign_of(claim, motion) for claim in claims])
    shares = softmax(
        _HEAD_WEIGHT * np.array([log_odds(each.score) for each in ranked])
        + _MEANING_WEIGHT * _by_meaning(reason, claims)
        + _WORDS_WEIGHT * _by_words(set(stems(reason)) - set(stems(motion)), claims)
        + _SIDE_WEIGHT * log_odds(chance) * sides
    )
    scores = shares * (1 + ranked[0].score) / 2
    rivals = [Ranked(claims[index], float(scores[index])) for index in best_first(scores)]
    return rivals, float(shares @ (1 + sides) / 2)


def _by_meaning(reason: str, claims: Sequence[MainClaim]) -> Floats:
    """Nearness to each claim's nearest text plus that to all its texts, leaving out what the claims share."""
    vectors = [embed(claim.texts) for claim in claims]
    shared = np.concatenate(vectors).mean(axis=0)
    said = unit(embed([reason])[0] - shared)
    own = [unit(each - shared) for each in vectors]
    return np.array([(each @ said).max() + unit(each.sum(axis=0)) @ said for each in own])


def _by_words(said: set[str], claims: Sequence[MainClaim]) -> Floats:
    """Each word votes for the claims whose texts use it, in proportion."""
    uses = [
        Counter(stem for text in claim.texts for stem in said.intersection(stems(text))) for claim in claims
    ]
    total = sum(uses, Counter())
    return np.array([sum(each[stem] / (1 + total[stem]) for stem in sorted(each)) for each in uses])
