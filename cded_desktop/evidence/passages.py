"""From a ranking to the passages that the user sees."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from cded_desktop.evidence.adjustments import MAY_BE_OF_TYPE, adjusted, in_own_card
from cded_desktop.evidence.authors_voice import authors_voice
from cded_desktop.evidence.candidates import Candidates
from cded_desktop.evidence.cover import best_cover
from cded_desktop.evidence.pipeline import Ranking, Search
from cded_desktop.evidence.polarity import judge_passages, polarities
from cded_desktop.evidence.query import Query
from cded_desktop.findings import EvidenceType, Passage, Polarity
from cded_desktop.language.arrays import Floats, Indices, Mask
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
_STANCE_WEIGHT, _USUAL_SUPPORT, _USUAL_BEARING = 2.0, 0.55, 0.75
_FAIR_LOGIT, _BEST_LOGIT, _GOOD_LOGIT = -2.8, -2.2, -1.5
_CLOSENESS_WEIGHT, _CLOSE_TO_SUPPORT, _CLOSE_TO_CONTEST = 6.0, 0.33, 0.48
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

    @property
    def shift(self) -> float:
        return (self.strictness - 0.5) * _STRICTNESS_RANGE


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
        judged &= logits >= _least_judged(wanted)
        supports, contests = _judgements(query, ranking.candidates, np.flatnonzero(judged.any(axis=1)))
        # The ranker finds passages on the claim's subject; the stance model knows which of them speak to it.
        bearing = logits + _STANCE_WEIGHT * (np.maximum(supports, contests) - _USUAL_BEARING)
        bearing += _closeness(query, ranking.candidates, contests > supports)
        margins = search.margins(query, learned)
        shown = _shown(
            query, Ranking(ranking.candidates, np.where(judged, bearing, -np.inf)), margins, wanted
        )
        shown |= _best_of_own_card(query, ranking)
        logits = logits + judged * _STANCE_WEIGHT * (supports - _USUAL_SUPPORT)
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
    collection = search.collection
    kinds = collection.kinds.copy()
    # "Critics say" names nobody whose authority could be weighed.
    is_nameless = (collection.cue("vague_speaker") > 0) & (
        collection.cue("authority") + collection.cue("institution") == 0
    )
    kinds[is_nameless, _TYPES.index(EvidenceType.EXPERT)] = 0
    likeness = candidates.min(kinds)
    chances = (expit(screened.coherence).mean(axis=1) + likeness.max(axis=1)) / 2
    for row in best_cover(candidates, chances * candidates.size).tolist():
        column = int(likeness[row].argmax())
        if likeness[row, column] >= _LOOKS_LIKE:
            yield _passage(collection, candidates, row, column, likeness[row, column], True)


def _least_judged(wanted: Wanted) -> float:
    """Judging is most of an analysis, and below this no judgement could get a passage shown."""
    return _FAIR_LOGIT + min(wanted.shift, 0) - _STANCE_WEIGHT * (1 - _USUAL_BEARING)


def _shown(query: Query, bearing: Ranking, margins: Floats, wanted: Wanted) -> Mask:
    """Any good passage; a fair one if it is the claim's best, or the best of a type that selection passes."""
    is_of_type = bearing.candidates.max(query.collection.kinds) >= MAY_BE_OF_TYPE
    is_of_type |= np.isfinite(authors_voice(query, bearing.candidates))
    scores = np.where(is_of_type, bearing.scores, -np.inf)
    is_selected = (margins >= wanted.shift) & (scores == scores.max(axis=0, initial=-np.inf))
    is_best = scores == scores.max(initial=-np.inf)
    needed = np.select([is_selected, is_best], [_FAIR_LOGIT, _BEST_LOGIT], _GOOD_LOGIT)
    shown: Mask = scores >= needed + wanted.shift
    return shown


def _closeness(query: Query, candidates: Candidates, contests: Mask) -> Floats:
    """Any passage of the other side seems to contest a claim, so one that does must be nearer its point."""
    cosine = (query.collection.embeddings[candidates.members] @ query.own_point).max(axis=1, keepdims=True)
    needed = np.where(contests, _CLOSE_TO_CONTEST, _CLOSE_TO_SUPPORT)
    penalty: Floats = _CLOSENESS_WEIGHT * np.minimum(cosine - needed, 0)
    return penalty


def _best_of_own_card(query: Query, ranking: Ranking) -> Mask:
    """The debater cut this card for this tag, so its best passage is shown whatever we make of it."""
    best = np.zeros(ranking.scores.shape, bool)
    if (in_card := in_own_card(query, ranking.candidates)).any():
        rows = np.where(in_card[:, None], ranking.scores, -np.inf).argmax(axis=0)
        fit = ranking.scores + np.log(ranking.candidates.max(query.collection.kinds))
        column = np.argmax(fit[rows, range(len(_TYPES))])
        best[rows[column], column] = True
    return best


def _judgements(query: Query, candidates: Candidates, judged: Indices) -> tuple[Floats, Floats]:
    """Two columns: the chances that each candidate supports and contests the claim."""
    spans = zip(candidates.first[judged], candidates.last[judged], strict=True)
    judgements = judge_passages([query.collection.text(first, last) for first, last in spans], query.claim)
    supports, contests = np.zeros((2, len(candidates), 1))
    supports[judged, 0] = [judgement.supports for judgement in judgements]
    contests[judged, 0] = [judgement.contests for judgement in judgements]
    return supports, contests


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
