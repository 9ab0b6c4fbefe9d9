"""Which of a claim's best passages are shown. The stance model is asked only where it could matter."""

from dataclasses import dataclass

import numpy as np

from cded_desktop.evidence.adjustments import MAY_BE_OF_TYPE, in_own_card
from cded_desktop.evidence.authors_voice import authors_voice
from cded_desktop.evidence.candidates import Candidates
from cded_desktop.evidence.pipeline import Ranking
from cded_desktop.evidence.polarity import judge_passages
from cded_desktop.evidence.query import Query
from cded_desktop.findings import EvidenceType
from cded_desktop.language.arrays import Floats, Mask

_MOST_JUDGED_OF_A_TYPE = 3
_STANCE_WEIGHT, _USUAL_SUPPORT, _USUAL_BEARING = 2.0, 0.55, 0.75
_FAIR_LOGIT, _BEST_LOGIT, _GOOD_LOGIT = -2.8, -2.2, -1.5
_CLOSENESS_WEIGHT, _CLOSE_TO_SUPPORT, _CLOSE_TO_CONTEST = 6.0, 0.33, 0.48
_STRICTNESS_RANGE = 2.4
"""How far, in logits, the strictness control moves the thresholds from one end to the other."""


@dataclass(frozen=True)
class Thresholds:
    strictness: float
    margins: Floats
    """Claim selection's, for each type."""

    @property
    def shift(self) -> float:
        return (self.strictness - 0.5) * _STRICTNESS_RANGE

    def pass_alone(self, bearing: Floats) -> Mask:
        return bearing >= _GOOD_LOGIT + self.shift

    def passed(self, bearing: Floats, rivals: Floats) -> Mask:
        """Any good passage; a fair one if it is the claim's best, or the best of a selected type."""
        is_selected = (self.margins >= self.shift) & (bearing >= rivals.max(axis=0, initial=-np.inf))
        is_best = bearing >= rivals.max(initial=-np.inf)
        needed = np.select([is_selected, is_best], [_FAIR_LOGIT, _BEST_LOGIT], _GOOD_LOGIT)
        passed: Mask = bearing >= needed + self.shift
        return passed


def judged(query: Query, ranking: Ranking, thresholds: Thresholds, with_hidden: bool) -> tuple[Floats, Mask]:
    """The logits after the stance model's judgement, and which are shown.

    `with_hidden` also judges those that cannot be shown, to rank them better. It changes no other.
    """
    contenders, of_card = _contenders(ranking, thresholds), _best_of_own_card(query, ranking)
    may_show = np.where(contenders & _is_of_type(query, ranking.candidates), ranking.scores, -np.inf)
    cosine = (query.collection.embeddings[ranking.candidates.members] @ query.own_point).max(1, keepdims=True)
    supports, contests = np.zeros((2, len(may_show), 1))
    at_best = _bearing(may_show, cosine, supports + 1, contests)
    is_judged = np.zeros(supports.shape, bool)
    asked = contenders if with_hidden else thresholds.pass_alone(at_best) | (contenders & of_card)
    while True:
        rows = np.flatnonzero(asked.any(axis=1))
        spans = zip(ranking.candidates.first[rows], ranking.candidates.last[rows], strict=True)
        judgements = judge_passages([query.collection.text(*span) for span in spans], query.claim)
        supports[rows, 0] = [judgement.supports for judgement in judgements]
        contests[rows, 0] = [judgement.contests for judgement in judgements]
        is_judged[rows] = True
        bearing = np.where(is_judged, _bearing(may_show, cosine, supports, contests), -np.inf)
        # The rest pass only as the best of their kind, so the likeliest may put the others out of reach.
        in_reach = ~is_judged & thresholds.passed(at_best, bearing)
        if not in_reach.any():
            logits = ranking.scores + (contenders & is_judged) * _STANCE_WEIGHT * (supports - _USUAL_SUPPORT)
            return logits, thresholds.passed(bearing, bearing) | of_card
        asked = in_reach & (at_best == at_best[in_reach].max())


def _contenders(ranking: Ranking, thresholds: Thresholds) -> Mask:
    best = np.zeros(ranking.scores.shape, bool)
    for column in range(len(EvidenceType)):
        best[ranking.best(column, _MOST_JUDGED_OF_A_TYPE), column] = True
    hopeless = _FAIR_LOGIT + min(thresholds.shift, 0) - _STANCE_WEIGHT * (1 - _USUAL_BEARING)
    return best & (ranking.scores >= hopeless)


def _is_of_type(query: Query, candidates: Candidates) -> Mask:
    looks_so = candidates.max(query.collection.kinds) >= MAY_BE_OF_TYPE
    is_of_type: Mask = looks_so | np.isfinite(authors_voice(query, candidates))
    return is_of_type


def _bearing(logits: Floats, cosine: Floats, supports: Floats, contests: Floats) -> Floats:
    """The ranker finds passages on the claim's subject; the stance model knows which of them speak to it."""
    # Any passage of the other side seems to contest a claim, so one that does must be nearer its point.
    shortfall = np.minimum(cosine - np.where(contests > supports, _CLOSE_TO_CONTEST, _CLOSE_TO_SUPPORT), 0)
    sureness = np.maximum(supports, contests) - _USUAL_BEARING
    bearing: Floats = logits + _STANCE_WEIGHT * sureness + _CLOSENESS_WEIGHT * shortfall
    return bearing


def _best_of_own_card(query: Query, ranking: Ranking) -> Mask:
    """The debater cut this card for this tag, so its best passage is shown whatever we make of it."""
    best = np.zeros(ranking.scores.shape, bool)
    if (in_card := in_own_card(query, ranking.candidates)).any():
        rows = np.where(in_card[:, None], ranking.scores, -np.inf).argmax(axis=0)
        fit = ranking.scores + np.log(ranking.candidates.max(query.collection.kinds))
        column = np.argmax(fit[rows, range(len(rows))])
        best[rows[column], column] = True
    return best
