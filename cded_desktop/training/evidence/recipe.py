"""Trains the evidence pipeline that ships."""

import random
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.special import expit

from cded_desktop.nlp.evidence.query import Query
from cded_desktop.nlp.evidence.weights import Weights
from cded_desktop.nlp.models.encoder import KIND_HEADS, encode
from cded_desktop.training.corpora.ibm2015 import topics_apart_from
from cded_desktop.training.corpora.practice import load_labelled_cards, load_written_cases
from cded_desktop.training.corpora.splits import DEVELOPMENT_TOPICS, TEST_TOPICS
from cded_desktop.training.evidence.exercises import (
    Exercise,
    card_exercises,
    case_exercises,
    off_subject,
    wikipedia_exercises,
)
from cded_desktop.training.evidence.reranker import fit_reranker, fit_showing, read_for
from cded_desktop.training.evidence.retriever import train_retriever
from cded_desktop.training.regressions import best_f1_threshold

_OFF_SUBJECT_SHARE = 0.15
_READ_OF_A_KIND = {"tag": 200, "wikipedia": 200, "typed point": 170, "listed claim": 170}
_READ_OF_OTHER_KINDS, _STRAY_CLAIMS = 120, 150


def train_evidence(corpora: Path) -> Weights:
    retriever, typed_from = train_retriever(exercises_of(corpora, for_heads=False)), type_thresholds(corpora)
    found = (read_for(exercise, retriever, typed_from) for exercise in reranker_exercises(corpora))
    reads = [read for read in found if read]
    reranker = fit_reranker(reads)
    return Weights(retriever, reranker, *fit_showing(reads, reranker), typed_from)


def exercises_of(corpora: Path, *, for_heads: bool) -> list[Exercise]:
    """The exercises that the neural models saw or, `for_heads`, never saw, grouped by collection."""
    rng = random.Random(0)
    if for_heads:
        topics = [t for t in topics_apart_from(corpora, TEST_TOPICS) if t.id in DEVELOPMENT_TOPICS]
    else:
        topics = list(topics_apart_from(corpora, TEST_TOPICS | DEVELOPMENT_TOPICS))
    exercises = [exercise for topic in topics for exercise in wikipedia_exercises(topic, rng)]
    cases = (case for case in load_written_cases() if case.is_for_heads is for_heads)
    exercises += [exercise for case in cases for exercise in case_exercises(case, rng)]
    exercises += card_exercises(corpora, for_heads=for_heads)
    exercises += list(off_subject(exercises, _OFF_SUBJECT_SHARE, rng))
    order = {
        collection: n for n, collection in enumerate(dict.fromkeys(e.query.collection for e in exercises))
    }
    return sorted(exercises, key=lambda exercise: order[exercise.query.collection])


def reranker_exercises(corpora: Path) -> list[Exercise]:
    """A sample of each kind of exercise, as the stance model is slow. Tags come again with their cards."""
    rng = random.Random(0)
    exercises = [each for each in exercises_of(corpora, for_heads=True) if each.query.use_position]
    chosen: set[int] = set()
    for kind in sorted({exercise.kind for exercise in exercises}):
        rows = [row for row, exercise in enumerate(exercises) if exercise.kind == kind]
        chosen.update(rng.sample(rows, min(len(rows), _READ_OF_A_KIND.get(kind, _READ_OF_OTHER_KINDS))))
    sample = [exercises[row] for row in sorted(chosen)]
    # Cards range so widely that something in a file looks like evidence for almost any claim.
    cards = next(exercise.query.collection for exercise in sample if exercise.home)
    claims = [exercise.query.claim for exercise in exercises if exercise.kind == "wikipedia"]
    sample += [Exercise("off subject", Query(cards, claim)) for claim in rng.sample(claims, _STRAY_CLAIMS)]
    return sample + [replace(e, query=replace(e.query, card=e.home)) for e in sample if e.home]


def type_thresholds(corpora: Path) -> tuple[float, ...]:
    """Each type's threshold with the best F1, on real cards that the encoder never saw."""
    cases = load_labelled_cards(corpora).values()
    sentences = [sentence for case in cases if case.is_for_heads for sentence in case.sentences]
    chances = expit([encoding.scores[KIND_HEADS] for encoding in encode([s.text for s in sentences])])
    labels = np.array([[letter in sentence.letters for letter in "SEA"] for sentence in sentences])
    return tuple(map(best_f1_threshold, labels.T, chances.T))
