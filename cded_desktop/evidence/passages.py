"""From a ranking to the passages that the user sees."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from cded_desktop.evidence.adjustments import MAY_BE_OF_TYPE, adjusted, in_own_card
from cded_desktop.evidence.candidates import Candidates
from cded_desktop.evidence.cover import best_cover
from cded_desktop.evidence.pipeline import Ranking, Search
from cded_desktop.evidence.polarity import judge_passages, polarities
from cded_desktop.evidence.query import Query
from cded_desktop.findings import EvidenceType, Passage, Polarity
from cded_desktop.language.arrays import Floats, Mask
from cded_desktop.language.collection import Collection
from cded_desktop.language.cues import cue_words

_TYPES = list(EvidenceType)
_CUES = {
    EvidenceType.STUDY: ("research", "quantity", "result"),
    EvidenceType.EXPERT: ("authority", "institution", "saying"),
    EvidenceType.ANECDOTAL: ("date", "episode"),
}
_MOST_CUES = 5
_MOST_JUDGED_OF_A_TYPE = 3
_LEAST_JUDGED_LOGIT = -4.0
_SUPPORT_WEIGHT, _USUAL_SUPPORT = 2.0, 0.55
_LEAST_SHOWN_LOGIT = -2.8
_STRICTNESS_RANGE = 2.4
"""How far, in logits, the strictness control moves the thresholds from one end to the other."""
_LOOKS_LIKE = 0.4


@dataclass(frozen=True)
class Wanted:
    limit: int
    """Passages of each type."""
    strictness: float
    is_shown: bool = True
    """The passages of a hidden claim are hidden too, and skip the costly judgement."""


def find_passages(search: Search, query: Query, wanted: Wanted) -> list[Passage]:
    """Best first, with no speaker yet."""
    learned = search.rank(query)
    ranking = adjusted(query, learned)
    lists = [ranking.best(column, wanted.limit) for column in range(len(_TYPES))]
    logits, shown = ranking.scores, np.zeros(ranking.scores.shape, bool)
    if wanted.is_shown:
        judged = np.zeros(shown.shape, bool)
        for column, listed in enumerate(lists):
            judged[listed[:_MOST_JUDGED_OF_A_TYPE], column] = True
        shown = judged & _passing(query, ranking, search.margins(query, learned), wanted.strictness)
        logits = _rejudged(query, ranking, judged & (logits >= _LEAST_JUDGED_LOGIT))
    passages = [
        _passage(
            search.collection, ranking.candidates, row, column, expit(logits[row, column]), shown[row, column]
        )
        for column, listed in enumerate(lists)
        for row in listed
    ]
    return sorted(_with_polarity(query, passages), key=lambda passage: -passage.score)


def evidence_like(search: Search) -> Iterator[Passage]:
    """The passages that look like evidence whatever the claim, each under its likeliest type."""
    screened, candidates = search.screened, search.screened.candidates
    likeness = candidates.min(search.collection.kinds)
    chances = (expit(screened.coherence).mean(axis=1) + likeness.max(axis=1)) / 2
    for row in best_cover(candidates, chances).tolist():
        column = int(likeness[row].argmax())
        if likeness[row, column] >= _LOOKS_LIKE:
            yield _passage(search.collection, candidates, row, column, likeness[row, column], True)


def _passing(query: Query, ranking: Ranking, margins: Floats, strictness: float) -> Mask:
    shift = (strictness - 0.5) * _STRICTNESS_RANGE
    kinds = ranking.candidates.max(query.collection.kinds)
    passing: Mask = (
        (margins >= shift) & (ranking.scores >= _LEAST_SHOWN_LOGIT + shift) & (kinds >= MAY_BE_OF_TYPE)
    )
    if (in_card := in_own_card(query, ranking.candidates)).any():
        # The debater cut this card for this tag, so its best passage is shown whatever we make of it.
        rows = np.where(in_card[:, None], ranking.scores, -np.inf).argmax(axis=0)
        column = np.argmax((ranking.scores + np.log(kinds))[rows, range(len(_TYPES))])
        passing[rows[column], column] = True
    return passing


def _rejudged(query: Query, ranking: Ranking, judged: Mask) -> Floats:
    """The ranker finds passages on the claim's subject; the stance model knows which of them say the same."""
    rows, candidates = np.flatnonzero(judged.any(axis=1)), ranking.candidates
    texts = [query.collection.text(candidates.first[row], candidates.last[row]) for row in rows]
    support = np.zeros(len(candidates))
    support[rows] = [judgement.supports for judgement in judge_passages(texts, query.claim)]
    return ranking.scores + judged * _SUPPORT_WEIGHT * (support[:, None] - _USUAL_SUPPORT)


def _with_polarity(query: Query, passages: list[Passage]) -> list[Passage]:
    shown = list(dict.fromkeys(passage.text for passage in passages if passage.shown))
    polarity = dict(zip(shown, polarities(shown, query.claim, query.motion), strict=True))
    return [replace(passage, polarity=polarity.get(passage.text, Polarity.UNCLEAR)) for passage in passages]


def _passage(
    collection: Collection, candidates: Candidates, row: int, column: int, score: float, shown: bool
) -> Passage:
    first, last, kind = int(candidates.first[row]), int(candidates.last[row]), _TYPES[column]
    text = collection.text(first, last)
    cues = cue_words(text, _CUES[kind])[:_MOST_CUES]
    return Passage(
        collection.place(first, last), text, kind, round(float(score), 5), cues=cues, shown=bool(shown)
    )
