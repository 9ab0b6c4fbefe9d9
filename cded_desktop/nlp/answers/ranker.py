"""Ranks a pool in two rounds. Each asks first which members are their own point, and then which answer."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from cded_desktop.domain.arrays import Floats, Mask, best_first
from cded_desktop.nlp.answers.holdings import Holding
from cded_desktop.nlp.answers.passages import best_passage
from cded_desktop.nlp.answers.pool import Pool
from cded_desktop.nlp.answers.shelf import Run
from cded_desktop.nlp.answers.verdicts import verdicts
from cded_desktop.nlp.answers.weights import AnswerWeights
from cded_desktop.nlp.models.scorers import Features, Scorer

READ_FOR_A_CLAIM = 8
"""The length of the shortlist, which sets the time that an answer takes."""
SURE_SUPPORT = 0.8
"""What supports their point with this chance is never offered, whatever the scorers say."""


@dataclass(frozen=True)
class Ranked:
    holding: Holding
    passage: Run
    chance: float


def rank(weights: AnswerWeights, pool: Pool, most_read: int = READ_FOR_A_CLAIM) -> list[Ranked]:
    """The shortlist, best first, without their own point or anything on another subject."""
    pool = shortlist(weights.likely_own_point, weights.likely_answer, pool, most_read)
    pool, passages = read(weights.picker, pool)
    chances = answer_chances(weights.own_point, weights.answer, pool)
    is_barred = _is_own_point(weights.own_point, pool) | pool.is_unrelated
    return [
        Ranked(pool.members[row], passages[row], float(chances[row]))
        for row in best_first(chances)
        if not is_barred[row]
    ]


def shortlist(own_point: Scorer, answer: Scorer, pool: Pool, size: int) -> Pool:
    """The likeliest answers, and the likeliest to be their own point, which shows what a reply takes up."""
    chances = answer_chances(own_point, answer, pool)
    chances[np.argmax(own_point(pool.features)[:, 0])] = 1
    return pool.only(best_first(chances, size))


def read(picker: Scorer, pool: Pool) -> tuple[Pool, list[Run]]:
    """The pool with the stance model's verdicts, and each member's passage."""
    passages = [best_passage(picker, pool.point, member.run) for member in pool.members]
    return replace(pool, features=pool.features | verdicts(pool, passages)), passages


def with_echoes(own_point: Scorer, pool: Pool) -> Features:
    return pool.features | pool.echoes(own_point(pool.features)[:, 0])


def answer_chances(own_point: Scorer, answer: Scorer, pool: Pool) -> Floats:
    chances: Floats = expit(answer(with_echoes(own_point, pool))[:, 0])
    return chances


def _is_own_point(own_point: Scorer, pool: Pool) -> Mask:
    features = pool.features
    supports: Floats = np.asarray(
        np.where(features["has_tag"], features["tag_supports"], features["passage_supports"])
    )
    is_own: Mask = (supports > SURE_SUPPORT) | (own_point(features)[:, 0] > 0)
    return is_own
