"""A claim's passages as the user sees them: ranked by whether they bear on it, and then labelled."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from cded_desktop.domain.arrays import Floats, best_first
from cded_desktop.domain.findings import Passage, Polarity
from cded_desktop.nlp.evidence.candidates import Ranking
from cded_desktop.nlp.evidence.evidence_types import TYPES, passage_at, types_of
from cded_desktop.nlp.evidence.query import Query
from cded_desktop.nlp.evidence.reranker import (
    in_own_card,
    reranking_features,
    selection_features,
    worth_reading,
)
from cded_desktop.nlp.evidence.retriever import BEARS, retrieve
from cded_desktop.nlp.evidence.weights import shipped_weights

_LIST_LENGTH = 20
_STRICTNESS_RANGE = 2.4
"""How far, in logits, the strictness control moves the thresholds from one end to the other."""
_JUST_BELOW = 0.99


@dataclass(frozen=True)
class PassageOptions:
    strictness: float
    with_hidden: bool
    is_shown: bool = True
    """The passages of a hidden claim are hidden too, and skip the costly judgement."""


@dataclass(frozen=True)
class _Verdict:
    row: int
    score: float
    polarity: Polarity = Polarity.UNCLEAR
    shown: bool = False


def find_passages(query: Query, options: PassageOptions) -> list[Passage]:
    """The claim's passages, best first, with no speaker yet."""
    collection, ranking = query.collection, retrieve(query, shipped_weights().retriever)
    verdicts = _judged(query, ranking, options.strictness) if options.is_shown else []
    if options.with_hidden:
        verdicts += _unread(ranking, verdicts)
    first, last = ranking.candidates.first.tolist(), ranking.candidates.last.tolist()
    passages = [
        replace(
            passage_at(collection, first[each.row], last[each.row], kind, each.score),
            polarity=each.polarity,
            shown=each.shown,
        )
        for each in verdicts
        for kind in tuple(types_of(collection, first[each.row], last[each.row])) or (None,)
    ]
    if options.with_hidden:
        passages += _filling_each_type(query, ranking, verdicts)
    return sorted(passages, key=lambda passage: -passage.score)


def _judged(query: Query, ranking: Ranking, strictness: float) -> list[_Verdict]:
    weights = shipped_weights()
    rows = worth_reading(query, ranking, weights.typed_from)
    if not len(rows):
        return []
    features = reranking_features(query, ranking, rows)
    logits, thresholds = weights.reranker(features), weights.thresholds
    shift = (strictness - 0.5) * _STRICTNESS_RANGE
    support = (
        thresholds.support_when_typed if query.stated_at is None and not query.card else thresholds.support
    )
    is_selected = weights.selector(selection_features(features, logits))[0, 0] >= thresholds.selection + shift
    passes = is_selected & (logits >= np.add((support, thresholds.contest), shift))
    supports, contests = expit(logits).T
    # The debater cut this card for this tag: it never contests it, and its best passage is always shown.
    is_own = in_own_card(query, ranking.candidates[rows])
    is_contrary = (contests > supports) & ~is_own
    shown = np.where(is_contrary, passes[:, 1], passes[:, 0])
    polarities = np.where(
        shown, np.where(is_contrary, Polarity.CONTESTS, Polarity.SUPPORTS), Polarity.UNCLEAR
    )
    if is_own.any():
        shown[np.where(is_own, supports, -1).argmax()] = True
    # A list opens with the claim's best support, however sure we are of what contests it.
    ceiling = _JUST_BELOW * supports[shown & ~is_contrary].max() if (shown & ~is_contrary).any() else 1
    scores = np.where(is_contrary & shown, np.minimum(contests, ceiling), supports)
    return list(map(_Verdict, rows.tolist(), scores.tolist(), map(Polarity, polarities), shown.tolist()))


def _unread(ranking: Ranking, judged: list[_Verdict]) -> list[_Verdict]:
    """Verdicts for the retriever's next best passages, scored below those that the stance model judged."""
    order = np.array([*(each.row for each in judged), *best_first(ranking.scores[:, BEARS])], int)
    rows = ranking.candidates.without_overlaps(order, _LIST_LENGTH)[len(judged) :]
    lowest = min((each.score for each in judged), default=1.0)
    return [_Verdict(row, lowest * float(expit(ranking.scores[row, BEARS]))) for row in rows]


def _filling_each_type(query: Query, ranking: Ranking, verdicts: list[_Verdict]) -> Iterator[Passage]:
    """Hidden passages that make each type's list up to full length, by their chance of being of that type."""
    collection, candidates = query.collection, ranking.candidates
    first, last = candidates.first.tolist(), candidates.last.tolist()
    bearing = _by_overlap(ranking, verdicts, len(collection))
    for column, kind in enumerate(TYPES):
        typed = [
            each.row for each in verdicts if kind in types_of(collection, first[each.row], last[each.row])
        ]
        chances = expit(ranking.scores[:, column]) * bearing
        scores = np.minimum(chances, _JUST_BELOW * bearing * expit(ranking.scores[:, BEARS]))
        order = np.array([*typed, *best_first(chances)], int)
        for row in candidates.without_overlaps(order, _LIST_LENGTH)[len(typed) :]:
            yield replace(passage_at(collection, first[row], last[row], kind, scores[row]), shown=False)


def _by_overlap(ranking: Ranking, verdicts: list[_Verdict], sentence_count: int) -> Floats:
    """For each candidate, the best score among the verdicts on its sentences."""
    scores = np.full(sentence_count, min((each.score for each in verdicts), default=1.0))
    for each in verdicts:
        scores[ranking.candidates.members[each.row]] = each.score
    return ranking.candidates.max(scores)
