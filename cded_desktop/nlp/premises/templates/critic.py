"""Guesses which premises from schemes a debater could use. Most that the writer words are not."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from cded_desktop.domain.arrays import Floats
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.model_files import load_json
from cded_desktop.nlp.models.scorers import Features, Scorer
from cded_desktop.nlp.models.stance import judge_all
from cded_desktop.nlp.models.writer import Draft, Frame
from cded_desktop.nlp.premises.matcher import log_odds
from cded_desktop.nlp.premises.selection import Candidate
from cded_desktop.nlp.premises.templates.valence import valence
from cded_desktop.nlp.text.content_words import stems

WEIGHTS_FILE = "critic.json"
_CLAUSE_IN_A_FRAME = re.compile(r"\bthe (fact|risk|principle) that\b")


class Offer(NamedTuple):
    candidate: Candidate
    draft: Draft | None = None
    """None where a template was filled from the parse; the premise's score is then the template's weight."""


@cache
def shipped_critic() -> Scorer:
    return Scorer.from_json(load_json(WEIGHTS_FILE))


def usefulness(offers: Sequence[Offer], reason: str, conclusion: str) -> Floats:
    """The chance of being useful, marked down by that of being nonsense, which is worse than being dull."""
    useful, nonsense = expit(shipped_critic()(critic_features(offers, reason, conclusion))).T
    worth: Floats = useful * (1 - nonsense)
    return worth


def critic_features(offers: Sequence[Offer], reason: str, conclusion: str) -> Features:
    texts = [offer.candidate.premise.text for offer in offers]
    sides = judge_all([(text, conclusion) for text in texts])
    nearness = embed(texts) @ embed([reason, conclusion]).T
    rows = [
        _source(offer)
        | _wording(text, reason, conclusion)
        | {"supports": log_odds(side.supports), "contests": log_odds(side.contests)}
        | {"near_reason": near[0], "near_conclusion": near[1]}
        for offer, text, side, near in zip(offers, texts, sides, nearness, strict=True)
    ]
    return {name: [row[name] for row in rows] for name in rows[0]}


def _source(offer: Offer) -> dict[str, float]:
    draft, premise = offer.draft, offer.candidate.premise
    weighed = premise.text.partition(" matters more")[0] if " matters more" in premise.text else ""
    return {f"is_{frame}": bool(draft and draft.frame is frame) for frame in Frame} | {
        "fit": np.log(draft.fit) if draft else 0.0,
        "fluency": draft.fluency if draft else 0.0,
        "template_weight": 0.0 if draft else premise.score,
        "prizes_a_harm": valence(weighed) < 0,
    }


def _wording(text: str, reason: str, conclusion: str) -> dict[str, float]:
    own, concluded = stems(text), set(stems(conclusion))
    reasoned = set(stems(reason)) - concluded
    return {
        "repeats_a_word": len(own) > len(set(own)),
        "words_of_reason": min(len(reasoned.intersection(own)), 3),
        "share_of_reason": len(reasoned.intersection(own)) / max(len(reasoned), 1),
        "share_of_conclusion": len(concluded.intersection(own)) / max(len(concluded), 1),
        "length": len(text.split()),
        "clause_in_a_frame": bool(_CLAUSE_IN_A_FRAME.search(text)),
    }
