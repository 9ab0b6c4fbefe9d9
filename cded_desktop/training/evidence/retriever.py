"""Trains the network that ranks the passages gathered for a claim."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cded_desktop.domain.arrays import Mask
from cded_desktop.domain.findings import EvidenceType
from cded_desktop.nlp.evidence.candidates import Candidates
from cded_desktop.nlp.evidence.context import context_features
from cded_desktop.nlp.evidence.retriever import BEARS, gather
from cded_desktop.nlp.models.scorers import Scorer, as_matrix
from cded_desktop.training.evidence.exercises import Exercise
from cded_desktop.training.neural.ranker import RankingList, Settings, fit_ranker


def train_retriever(exercises: Sequence[Exercise]) -> Scorer:
    names = feature_names(exercises[0])
    lists = (ranking_list(exercise, names) for exercise in exercises)
    return fit_ranker([ranking for ranking in lists if len(ranking.features)], names, Settings())


def feature_names(exercise: Exercise) -> tuple[str, ...]:
    return tuple(context_features(exercise.query, gather(exercise.query)))


def ranking_list(exercise: Exercise, names: tuple[str, ...]) -> RankingList:
    # A fresh query, since one keeps a row for every sentence of its collection.
    query = replace(exercise.query)
    candidates = gather(query)
    exact, overlapping = np.zeros((2, len(candidates), BEARS + 1), bool)
    for answer in exercise.answers:
        columns = [n for n, kind in enumerate(EvidenceType) if kind in answer.types] + [BEARS]
        is_same = (candidates.first == answer.sentences[0]) & (candidates.last == answer.sentences[-1])
        exact[:, columns] |= is_same[:, None] & (abs(answer.grade) == 2)
        overlapping[:, columns] |= touching(candidates, answer.sentences)[:, None]
    usable = ~touching(candidates, exercise.unlabelled) | overlapping[:, BEARS]
    if exercise.searched is not None:
        usable &= touching(candidates, exercise.searched)
    overlapping[:, BEARS] |= touching(candidates, exercise.home)
    holds_claim = np.asarray(query.is_word_for_word[candidates.members].any(axis=1))
    features = as_matrix(context_features(query, candidates), names)
    return RankingList(features[usable], exact[usable], overlapping[usable], holds_claim[usable])


def touching(candidates: Candidates, sentences: range) -> Mask:
    touches: Mask = (candidates.first < sentences.stop) & (candidates.last >= sentences.start)
    return touches
