"""Trains the two scorers that rank sentences as claims."""

import random
from collections.abc import Sequence

import numpy as np

from cded_desktop.claims.detection import claim_features
from cded_desktop.language.arrays import Mask
from cded_desktop.language.motions import as_statement
from cded_desktop.language.scorers import Scorer
from cded_desktop.training.corpora.ibm2015 import Topic
from cded_desktop.training.evidence.tasks import collection_of, tasks_of
from cded_desktop.training.linear import fit_logistic, stacked


def claim_sentences(topic: Topic) -> Mask:
    """Which sentences of the topic's collection hold a labelled claim."""
    holds = np.zeros(len(collection_of(topic.articles)), bool)
    holds[[task.own_sentences[0] for task in tasks_of(topic, whole_topic=True)]] = True
    return holds


def train_claim_scorers(topics: Sequence[Topic]) -> dict[str, Scorer]:
    """`topics` must be ones that the encoder never saw, or its claim score would be trusted too much."""
    rng = random.Random(0)
    collections = [collection_of(topic.articles) for topic in topics]
    labels = [claim_sentences(topic) for topic in topics]
    on_topic = [claim_features(c, as_statement(t.motion)) for c, t in zip(collections, topics, strict=True)]
    # Under another topic's motion, no sentence is a claim.
    off_topic = [
        claim_features(collection, as_statement(rng.choice([t for t in topics if t is not topic]).motion))
        for collection, topic in zip(collections, topics, strict=True)
    ]
    all_labels = np.concatenate(labels)[:, None]
    # Without a motion, an article with no labelled claim is merely off the motion, and teaches nothing.
    is_argued = np.concatenate(
        [np.isin(c.document, c.document[held]) for c, held in zip(collections, labels, strict=True)]
    )
    return {
        "with_motion": fit_logistic(
            stacked(on_topic + off_topic),
            np.concatenate([all_labels, np.zeros_like(all_labels)]),
            strength=0.05,
        ),
        "without_motion": fit_logistic(
            stacked([claim_features(collection, "") for collection in collections]),
            all_labels,
            is_argued[:, None],
            strength=0.05,
        ),
    }
