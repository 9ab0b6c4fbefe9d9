"""BM25 and Word2Vec baselines, which rank the candidate passages of a claim's article."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from rank_bm25 import BM25Okapi

from cded_desktop.domain.arrays import Floats
from cded_desktop.domain.document import Document, Span
from cded_desktop.domain.findings import EvidenceType
from cded_desktop.evaluation.reciprocal_rank import LIST_LENGTH
from cded_desktop.nlp.evidence.candidates import Candidates, Ranking, all_candidates
from cded_desktop.nlp.models.vectors import vectors_of
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.nlp.text.model_text import plain
from cded_desktop.training.evidence.tasks import collection_of

Baseline = Callable[[Collection, str], Ranking]


def bm25(collection: Collection, claim: str) -> Ranking:
    return _for_every_type(collection, _index(collection).get_scores(stems(claim)))


def bm25_passages(document: Document, claim: str) -> list[Span]:
    collection = collection_of((document,))
    ranking = bm25(collection, claim)
    first, last = ranking.candidates.first, ranking.candidates.last
    return [collection.place(first[index], last[index]).span for index in ranking.best(0, LIST_LENGTH)]


def word2vec(collection: Collection, claim: str) -> Ranking:
    """Ranks candidates by the mean cosine between their words and the claim's."""
    return _for_every_type(collection, _mean_vectors(collection) @ _mean_vector(stems(claim)))


def _for_every_type(collection: Collection, scores: Floats) -> Ranking:
    return Ranking(_candidates(collection)[0], np.tile(scores[:, None], len(EvidenceType)))


@lru_cache(maxsize=32)
def _candidates(collection: Collection) -> tuple[Candidates, list[list[str]]]:
    candidates = all_candidates(collection)
    sentences = [stems(plain(collection.text(sentence))) for sentence in range(len(collection))]
    spans = zip(candidates.first, candidates.last + 1, strict=True)
    return candidates, [
        [word for sentence in sentences[start:stop] for word in sentence] for start, stop in spans
    ]


@lru_cache(maxsize=32)
def _index(collection: Collection) -> BM25Okapi:
    return BM25Okapi(_candidates(collection)[1])


@lru_cache(maxsize=32)
def _mean_vectors(collection: Collection) -> Floats:
    return np.array([_mean_vector(candidate) for candidate in _candidates(collection)[1]])


def _mean_vector(text: list[str]) -> Floats:
    vectors = vectors_of(text)
    mean: Floats = vectors.sum(axis=0) / max(len(vectors), 1)
    return mean
