"""The second stage: the stance model reads a claim's best few passages, and a regression weighs it all."""

import numpy as np

from cded_desktop.domain.arrays import Floats, Indices, Mask, best_first
from cded_desktop.domain.findings import EvidenceType
from cded_desktop.nlp.evidence.candidates import Candidates, Ranking
from cded_desktop.nlp.evidence.query import Query
from cded_desktop.nlp.evidence.retriever import BEARS
from cded_desktop.nlp.models.encoder import EVIDENCE_HEADS, Head
from cded_desktop.nlp.models.scorers import Features
from cded_desktop.nlp.models.stance import judge_all
from cded_desktop.nlp.text.model_text import plain

# The stance model takes most of a claim's time. A tag has its card, and a debate file has hundreds of tags.
_MOST_READ, _MOST_READ_FOR_A_TAG, _OF_OWN_CARD = 10, 4, 2
_FOR_SELECTION = (
    "bears", "cosine", "words", "paragraph_bm25", "paragraph_cosine", "paragraph_cosine_usual",
    "stretch_bm25", "stretch_cosine", "is_quoted", "in_own_card",
)  # fmt: skip
_SENTENCES_OF_A_CARD = 25
_CHARACTERS_AHEAD = 200


def worth_reading(query: Query, ranking: Ranking, typed_from: tuple[float, ...]) -> Indices:
    """The rows for the stance model to judge: the best, then the best of each type. None overlap."""
    candidates = ranking.candidates
    is_typed = candidates.max(query.collection.kinds) >= typed_from
    # A claim is no evidence for itself, unless its sentence names a study, a speaker or an event.
    repeats = query.is_word_for_word[candidates.members]
    is_untyped = (query.collection.kinds[candidates.members] < typed_from).all(axis=2)
    adds_nothing = np.asarray((repeats & is_untyped).any(axis=1))
    order = best_first(ranking.scores[:, BEARS])
    order = order[~adds_nothing[order]]
    rows = candidates.without_overlaps(order[in_own_card(query, candidates)[order]], _OF_OWN_CARD)
    most = _MOST_READ_FOR_A_TAG if query.card else _MOST_READ
    rows = candidates.without_overlaps(np.array([*rows, *order], int), most)
    for column in range(len(EvidenceType)):
        if not query.card and is_typed[rows, column].sum() < 2:
            of_type = order[is_typed[order, column]]
            rows = candidates.without_overlaps(np.array([*rows, *of_type], int), len(rows) + 1)
    return np.array(rows, int)


def in_own_card(query: Query, candidates: Candidates) -> Mask:
    inside: Mask = (candidates.first >= query.card.start) & (candidates.last < query.card.stop)
    return inside


def reranking_features(query: Query, ranking: Ranking, rows: Indices) -> Features:
    collection, candidates = query.collection, ranking.candidates[rows]
    first, last, heads = candidates.first, candidates.last, collection.scores
    texts = [_from_the_claim(collection.text(*run), query.claim) for run in zip(first, last, strict=True)]
    supports, contests, neither = np.log(judge_all([(text, query.claim) for text in texts])).T
    bears = ranking.scores[rows, BEARS]
    is_statement = query.is_word_for_word[candidates.members]
    is_quoted = query.stated_at is not None
    distance = np.abs(first - (query.stated_at or 0))
    same_document = is_quoted & (collection.document[first] == collection.document[query.stated_at or 0])
    return {
        "bears": bears,
        "behind": ranking.scores[:, BEARS].max() - bears,
        "supports": supports,
        "contests": contests,
        "neither": neither,
        "chance_of_support": np.exp(supports),
        "chance_of_contest": np.exp(contests),
        "cosine": candidates.max(query.cosine),
        "words": candidates.max(query.sentence_bm25),
        **_surroundings(query, candidates),
        **_company(query, candidates, np.exp(supports), np.exp(contests)),
        "in_own_card": in_own_card(query, candidates),
        "is_quoted": np.full(len(rows), is_quoted),
        "holds_claim": is_statement.any(axis=1),
        "is_the_claim": is_statement.all(axis=1),
        "same_document": same_document,
        "closeness": same_document / np.sqrt(np.maximum(distance, 1)),
        "size": candidates.size,
        "length": np.log1p(candidates.sum(collection.cue("words"))),
        "boundaries": heads[first, Head.OPENS] + heads[last, Head.CLOSES],
        "like_evidence": _highest(candidates, heads[:, EVIDENCE_HEADS].max(axis=1)),
        **{h.name.lower(): _highest(candidates, heads[:, h]) for h in (Head.REASON, Head.ARGUABLE)},
        "rejected": np.maximum(_highest(candidates, heads[:, Head.REJECTED]), -2),
        **{kind.value: candidates.max(collection.kinds[:, n]) for n, kind in enumerate(EvidenceType)},
    }


def selection_features(features: Features, logits: Floats) -> Features:
    """The features for claim selection: one row, from the passages' reranking features and logits."""
    return {"best": [logits.max()]} | {name: [np.max(features[name])] for name in _FOR_SELECTION}


def _surroundings(query: Query, candidates: Candidates) -> Features:
    """How well the text around a passage fits the claim, and how that compares with the rest."""
    features: Features = {}
    for name, fit in query.surroundings.items():
        features[name] = candidates.max(fit)
        features[f"{name}_behind"] = fit.max() - features[name]
        features[f"{name}_usual"] = np.full(len(candidates), fit.mean())
    return features


def _company(query: Query, candidates: Candidates, supports: Floats, contests: Floats) -> Features:
    """Features of the stance of nearby passages, since an author seldom changes sides in a paragraph."""
    paragraph, first = query.collection.paragraph[candidates.first], candidates.first
    is_near = (paragraph[:, None] == paragraph) & (np.abs(first[:, None] - first) <= _SENTENCES_OF_A_CARD)
    count = is_near.sum(axis=1)
    return {
        "company": np.log(count),
        "company_supports": is_near @ supports / count,
        "company_contests": is_near @ contests / count,
    }


def _highest(candidates: Candidates, logits: Floats) -> Floats:
    return candidates.max(logits).clip(-6, 6)


def _from_the_claim(passage: str, claim: str) -> str:
    """The passage from shortly before the claim's words, which the model might otherwise cut off."""
    text = plain(passage)
    found = text.lower().find(plain(claim).lower())
    return text[text.rfind(" ", 0, max(0, found - _CHARACTERS_AHEAD)) + 1 :]
