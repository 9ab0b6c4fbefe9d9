"""From a ranking to the passages that the user sees."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from cded_desktop.evidence.candidates import Candidates
from cded_desktop.evidence.cover import best_cover
from cded_desktop.evidence.pipeline import Ranking, Search
from cded_desktop.evidence.query import Query
from cded_desktop.findings import EvidenceType, Passage
from cded_desktop.language.arrays import Floats, Mask
from cded_desktop.language.collection import Collection
from cded_desktop.language.cues import cue_words

_CUES = {
    EvidenceType.STUDY: ("research", "quantity", "result"),
    EvidenceType.EXPERT: ("authority", "institution", "saying"),
    EvidenceType.ANECDOTAL: ("date", "episode"),
}
_MOST_CUES = 5
_MOST_SHOWN_OF_A_TYPE = 3
_LOOKS_LIKE = 0.5
_MAY_BE = 0.25
_LEAST_LOGIT = -3.0
_STRICTNESS_RANGE = 3.0
"""How far, in logits, the strictness control moves the thresholds from one end to the other."""
_REPEAT_PENALTY = 6.0
_REPEAT_COSINE = 0.75
_OWN_CARD_BONUS = 2.0


@dataclass(frozen=True)
class Wanted:
    limit: int
    """Passages of each type."""
    strictness: float


def find_passages(search: Search, query: Query, wanted: Wanted) -> list[Passage]:
    """Best first, with no polarity or speaker yet."""
    ranking = adjusted(query, search.rank(query))
    candidates, collection = ranking.candidates, search.collection
    shift = (wanted.strictness - 0.5) * _STRICTNESS_RANGE
    passes = (search.margins(query, ranking) >= shift) & (ranking.scores >= _LEAST_LOGIT + shift)
    kinds = candidates.max(collection.kinds)
    passes &= kinds >= _MAY_BE
    if (in_card := _in_card(query, candidates)).any():
        # The debater cut this card for this tag, so its best passage is shown whatever we make of it.
        best = np.argmax(np.where(in_card[:, None], ranking.scores + np.log(kinds), -np.inf))
        passes[np.unravel_index(best, passes.shape)] = True
    passages = []
    for column, kind in enumerate(EvidenceType):
        shown = 0
        for index in ranking.best(column, wanted.limit):
            is_shown = bool(passes[index, column]) and shown < _MOST_SHOWN_OF_A_TYPE
            shown += is_shown
            score = float(expit(ranking.scores[index, column]))
            passages.append(_passage(collection, candidates, index, kind, score, is_shown))
    return sorted(passages, key=lambda passage: -passage.score)


def adjusted(query: Query, ranking: Ranking) -> Ranking:
    """Adds what the corpus cannot teach: a repeat is no evidence, and a tag's own card probably is."""
    change = _OWN_CARD_BONUS * _in_card(query, ranking.candidates)
    change -= _REPEAT_PENALTY * _only_repeats(query, ranking.candidates)
    return Ranking(ranking.candidates, ranking.scores + change[:, None])


def evidence_like(search: Search) -> Iterator[Passage]:
    """The passages that look like evidence whatever the claim, each under its likeliest type."""
    screened, kinds = search.screened, search.collection.kinds
    candidates = screened.candidates
    likeness = candidates.sum(kinds) / candidates.size[:, None]
    chances: Floats = (expit(screened.coherence).mean(axis=1) + likeness.max(axis=1)) / 2
    for index in best_cover(candidates, chances).tolist():
        column = int(likeness[index].argmax())
        if likeness[index, column] >= _LOOKS_LIKE:
            kind = list(EvidenceType)[column]
            yield _passage(search.collection, candidates, index, kind, float(likeness[index, column]), True)


def _in_card(query: Query, candidates: Candidates) -> Mask:
    inside: Mask = (candidates.first >= query.card.start) & (candidates.last < query.card.stop)
    return inside


def _only_repeats(query: Query, candidates: Candidates) -> Mask:
    """Adds no words to the claim, or says the same with no study, speaker or event behind it."""
    collection = query.collection
    other_words = candidates.sum(collection.stem_counts - query.occurrences.sum(axis=1))
    is_bare = candidates.max(collection.kinds.max(axis=1)) < _MAY_BE
    says_the_same = (candidates.min(query.cosine) >= _REPEAT_COSINE) & (other_words <= len(query.stems))
    repeats: Mask = (other_words == 0) | (is_bare & says_the_same)
    return repeats


def _passage(
    collection: Collection, candidates: Candidates, index: int, kind: EvidenceType, score: float, shown: bool
) -> Passage:
    first, last = int(candidates.first[index]), int(candidates.last[index])
    text = collection.text(first, last)
    cues = cue_words(text, _CUES[kind])[:_MOST_CUES]
    return Passage(collection.place(first, last), text, kind, round(score, 4), cues=cues, shown=shown)
