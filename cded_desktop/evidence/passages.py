"""From a ranking to the passages that the user sees."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from cded_desktop.evidence.adjustments import adjusted
from cded_desktop.evidence.candidates import Candidates
from cded_desktop.evidence.cover import best_cover
from cded_desktop.evidence.pipeline import Ranking, Search
from cded_desktop.evidence.polarity import polarities
from cded_desktop.evidence.query import Query
from cded_desktop.evidence.showing import Thresholds, judged
from cded_desktop.findings import EvidenceType, Passage, Polarity
from cded_desktop.language.arrays import Mask
from cded_desktop.language.collection import Collection
from cded_desktop.language.cues import cue_words

_TYPES = list(EvidenceType)
_CUES = {
    EvidenceType.STUDY: ("research", "quantity", "result"),
    EvidenceType.EXPERT: ("authority", "institution", "saying"),
    EvidenceType.ANECDOTAL: ("date", "episode"),
}
_MOST_CUES = 5
_PASSAGES_OF_A_TYPE, _WITH_HIDDEN = 5, 20
_LOOKS_LIKE = 0.4


@dataclass(frozen=True)
class Wanted:
    strictness: float
    with_hidden: bool
    is_shown: bool = True
    """The passages of a hidden claim are hidden too, and skip the costly judgement."""


def find_passages(search: Search, query: Query, wanted: Wanted) -> list[Passage]:
    """Best first, with no speaker yet."""
    learned = search.rank(query)
    ranking = adjusted(query, learned)
    logits, shown = ranking.scores, np.zeros(ranking.scores.shape, bool)
    if wanted.is_shown:
        thresholds = Thresholds(wanted.strictness, search.margins(query, learned))
        logits, shown = judged(query, ranking, thresholds, wanted.with_hidden)
    passages = [
        _passage(
            search.collection, ranking.candidates, row, column, expit(logits[row, column]), shown[row, column]
        )
        for column in range(len(_TYPES))
        for row in _listed(ranking, column, shown[:, column], wanted)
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


def _listed(ranking: Ranking, column: int, shown: Mask, wanted: Wanted) -> list[int]:
    """The best of a type. A tag's own card is shown however low it ranks, so it takes a place first."""
    limit = _WITH_HIDDEN if wanted.with_hidden else _PASSAGES_OF_A_TYPE
    order = np.array([*np.flatnonzero(shown), *ranking.best(column, limit)], int)
    return ranking.candidates.without_overlaps(order, limit)


def _with_polarity(query: Query, passages: list[Passage]) -> list[Passage]:
    shown = list(dict.fromkeys(passage.text for passage in passages if passage.shown))
    polarity = dict(zip(shown, polarities(shown, query.claim, query.motion), strict=True))

    def polarity_of(passage: Passage) -> Polarity:
        found = polarity.get(passage.text, Polarity.UNCLEAR)
        # The debater cut this card for this tag. The model is usually wrong where it says otherwise.
        if found is Polarity.CONTESTS and query.collection.sentences_at(passage.place).start in query.card:
            return Polarity.UNCLEAR
        return found

    return [replace(passage, polarity=polarity_of(passage)) for passage in passages]


def _passage(
    collection: Collection, candidates: Candidates, row: int, column: int, score: float, shown: bool
) -> Passage:
    first, last, kind = int(candidates.first[row]), int(candidates.last[row]), _TYPES[column]
    text = collection.text(first, last)
    cues = cue_words(text, _CUES[kind])[:_MOST_CUES]
    return Passage(
        collection.place(first, last), text, kind, round(float(score), 5), cues=cues, shown=bool(shown)
    )
