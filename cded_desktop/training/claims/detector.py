"""Fits the scorers that rank sentences as claims, on material that the encoder never saw."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import expit

from cded_desktop.domain.arrays import Floats, Mask, best_first
from cded_desktop.nlp.claims.claim_list import claim_in, merit_features
from cded_desktop.nlp.claims.detection import claim_features, motion_features
from cded_desktop.nlp.claims.weights import ClaimWeights
from cded_desktop.nlp.models.scorers import Scorer
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.training.claims.sides_and_disputes import fit_disputed, fit_sides
from cded_desktop.training.corpora.ibm2015 import Topic, topics_apart_from
from cded_desktop.training.corpora.practice import (
    STATES,
    SUPPORTS,
    PracticeCase,
    Sentence,
    load_labelled_cards,
    load_written_cases,
)
from cded_desktop.training.corpora.splits import DEVELOPMENT_TOPICS, TEST_TOPICS
from cded_desktop.training.evidence.tasks import collection_of, tasks_of
from cded_desktop.training.regressions import best_f1_threshold, fit_to_chances, stacked

_WORTH = {"C": 1.0, "R": 0.7, "c": 0.1}
_UNBACKED = 0.6
"""A claim that nothing in its case supports is worth this much of one that has evidence."""
_LISTABLE = 0.4
_WIKIPEDIA_WEIGHT = 0.15
_TRIMMED_OF_A_CASE = 35


@dataclass(frozen=True, eq=False)
class _Text:
    """A training text: how well each sentence would serve as a listed claim, and that label's weight."""

    collection: Collection
    motion: str
    worth: Floats
    weights: Floats


def claim_sentences(topic: Topic) -> Mask:
    """Which sentences of the topic's collection hold a labelled claim."""
    holds = np.zeros(len(collection_of(topic.articles)), bool)
    holds[[task.own_sentences[0] for task in tasks_of(topic, whole_topic=True)]] = True
    return holds


def train_claim_weights(corpora: Path) -> ClaimWeights:
    topics = [topic for topic in topics_apart_from(corpora, TEST_TOPICS) if topic.id in DEVELOPMENT_TOPICS]
    cases = [c for c in (*load_written_cases(), *load_labelled_cards(corpora).values()) if c.is_for_heads]
    practice = [_practice_text(case) for case in cases]
    texts = practice + [_wikipedia_text(topic) for topic in topics]
    arguable = _fit(texts, [claim_features(text.collection) for text in texts])

    aimed = [text for text in texts if text.motion]
    aimed += list(_under_other_motions(aimed))
    features = [
        motion_features(t.collection, t.motion, arguable(claim_features(t.collection))[:, 0]) for t in aimed
    ]
    on_motion = _fit(aimed, features)
    written = zip((text for text in practice if text.motion), features, strict=False)
    merit, listed = _fit_merit([(text, on_motion(of_text)[:, 0]) for text, of_text in written])

    side, related, sided = fit_sides(corpora, [case for case in cases if case.motion])
    disputed, disputed_from = fit_disputed(cases)
    chances = np.concatenate([expit(arguable(claim_features(text.collection))[:, 0]) for text in practice])
    listed_alone = best_f1_threshold(np.concatenate([text.worth for text in practice]) > _LISTABLE, chances)
    thresholds = {"listed": listed, "listed_alone": listed_alone, "sided": sided, "disputed": disputed_from}
    return ClaimWeights(arguable, on_motion, merit, side, related, disputed, thresholds)


def _fit(texts: Sequence[_Text], features: Sequence[dict[str, Floats]]) -> Scorer:
    worth, weights = np.concatenate([t.worth for t in texts]), np.concatenate([t.weights for t in texts])
    return fit_to_chances(stacked(features), worth[:, None], weights, 0.05)


def _fit_merit(texts: Sequence[tuple[_Text, Floats]]) -> tuple[Scorer, float]:
    """The scorer over each text's likeliest sentences, and the chance with the best F1."""
    rows, worth = [], []
    for text, logits in texts:
        for sentence in best_first(logits, _TRIMMED_OF_A_CASE).tolist():
            if place := claim_in(text.collection, sentence):
                claim = place.span.of(text.collection.document_of(sentence).text)
                rows.append(merit_features(claim, float(logits[sentence]), text.motion))
                worth.append([text.worth[sentence]])
    scorer = fit_to_chances(stacked(rows), np.array(worth))
    return scorer, best_f1_threshold(np.ravel(worth) > _LISTABLE, expit(scorer(stacked(rows))[:, 0]))


def _practice_text(case: PracticeCase) -> _Text:
    collection = collection_of(case.documents)
    worth, weights = np.zeros((2, len(collection)))
    for sentence in case.sentences:
        rows = list(collection.sentences_at(sentence.place))
        worth[rows], weights[rows] = _worth(case, sentence), 1
    return _Text(collection, as_statement(case.motion), worth, weights)


def _worth(case: PracticeCase, sentence: Sentence) -> float:
    is_backed = any(link == STATES and case.linked(SUPPORTS, point) for link, point in sentence.links)
    worth = max((_WORTH.get(letter, 0.0) for letter in sentence.letters), default=0.0)
    return worth * (1 if is_backed else _UNBACKED)


def _wikipedia_text(topic: Topic) -> _Text:
    """A topic as a training text. Unmarked sentences count for little, as few claims were labelled."""
    collection, is_claim = collection_of(topic.articles), claim_sentences(topic)
    is_argued = np.isin(collection.document, collection.document[is_claim])
    weights = np.where(is_claim, 1, _WIKIPEDIA_WEIGHT * is_argued)
    return _Text(collection, as_statement(topic.motion), is_claim.astype(float), weights)


def _under_other_motions(texts: Sequence[_Text]) -> Iterator[_Text]:
    """Yields each text under another's motion, as an example in which no sentence is a claim."""
    rng = random.Random(0)
    for text in texts:
        motion = rng.choice([other.motion for other in texts if other is not text])
        yield _Text(text.collection, motion, np.zeros(len(text.worth)), text.weights)
