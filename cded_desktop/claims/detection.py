"""Scores every sentence as a claim, for a motion or for none."""

from functools import cache

import numpy as np

from cded_desktop.language.arrays import Floats
from cded_desktop.language.collection import Collection
from cded_desktop.language.encoder import Head, embed
from cded_desktop.language.runtime import load_json
from cded_desktop.language.scorers import Features, Scorer
from cded_desktop.language.words import stems

WEIGHTS_FILE = "claims.json"
_CUES = (
    "ought",
    "effect",
    "negation",
    "that_clause",
    "vague_speaker",
    "saying",
    "capitals",
    "digits",
    "date",
)
_HEADS = (Head.CLAIM, Head.SUBJECTIVE, Head.STUDY, Head.EXPERT, Head.ANECDOTAL)


@cache
def claim_scorers() -> dict[str, Scorer]:
    return {name: Scorer.from_json(stored) for name, stored in load_json(WEIGHTS_FILE).items()}


def claim_logits(collection: Collection, motion: str) -> Floats:
    """`motion` is a statement, or empty."""
    scorer = claim_scorers()["with_motion" if motion else "without_motion"]
    return scorer(claim_features(collection, motion))[:, 0]


def claim_features(collection: Collection, motion: str) -> Features:
    themes = collection.document_embeddings
    starts = collection.document_starts
    claim_length = np.diff(collection.claim_bounds)[:, 0]
    features: Features = {
        "cosine_to_theme": np.concatenate(
            [collection.embeddings[starts[n] : starts[n + 1]] @ theme for n, theme in enumerate(themes)]
        ),
        "length": np.log1p(collection.cue("words")),
        "claim_length": np.log1p(claim_length),
        "claim_share": claim_length / np.diff(collection.bounds)[:, 0],
        "opens_paragraph": collection.opens_paragraph,
        "opens_with_pronoun": collection.cue("opens_with_pronoun"),
        "opens_with_pointer": collection.cue("opens_with_pointer"),
    }
    features |= {head.name.lower(): collection.scores[:, head] for head in _HEADS}
    features |= {name: np.log1p(collection.cue(name)) for name in _CUES}
    return features | _relevance(collection, motion) if motion else features


def _relevance(collection: Collection, motion: str) -> Features:
    embedding = embed([motion])[0]
    cosine = collection.embeddings @ embedding
    holds = collection.occurrences(list(dict.fromkeys(stems(motion)))) > 0
    paragraph_mean = np.bincount(collection.paragraph, cosine) / np.bincount(collection.paragraph)
    return {
        "cosine_to_motion": cosine,
        "far_from_motion": np.maximum(0.3 - cosine, 0),
        "paragraph_to_motion": paragraph_mean[collection.paragraph],
        "theme_to_motion": (collection.document_embeddings @ embedding)[collection.document],
        "motion_words": holds.sum(axis=1) / max(holds.shape[1], 1),
        "any_motion_word": holds.any(axis=1),
    }
