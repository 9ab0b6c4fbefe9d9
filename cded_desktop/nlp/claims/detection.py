"""Scores every sentence as a claim, for a motion or for none."""

import numpy as np
from scipy.special import expit

from cded_desktop.domain.arrays import Floats
from cded_desktop.nlp.claims.weights import claim_weights
from cded_desktop.nlp.models.encoder import Head, embed
from cded_desktop.nlp.models.scorers import Features
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.content_words import stems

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
_HEADS = (
    Head.CLAIM,
    Head.ARGUABLE,
    Head.REPORTED,
    Head.REJECTED,
    Head.REASON,
    Head.SUBJECTIVE,
    Head.STUDY,
    Head.EXPERT,
    Head.ANECDOTAL,
)


def claim_logits(collection: Collection, motion: str) -> Floats:
    """Each sentence's logit of holding a claim. `motion` is a statement, or empty."""
    logits = claim_weights().arguable(claim_features(collection))[:, 0]
    return claim_weights().on_motion(motion_features(collection, motion, logits))[:, 0] if motion else logits


def claim_features(collection: Collection) -> Features:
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
    # A claim that the text goes on to back is worth more to a debater than one made in passing.
    is_followed = np.append(np.diff(collection.document) == 0, False)
    features |= {
        "then_a_reason": np.roll(expit(collection.scores[:, Head.REASON]), -1) * is_followed,
        "then_evidence": np.roll(collection.kinds.max(axis=1), -1) * is_followed,
        "then_a_turn": np.roll(collection.cue("opens_with_contrast"), -1) * is_followed,
        "tie_to_next": collection.cosine_to_next * is_followed,
    }
    return features | {name: np.log1p(collection.cue(name)) for name in _CUES}


def motion_features(collection: Collection, motion: str, arguable: Floats) -> Features:
    embedding = embed([motion])[0]
    cosine = collection.embeddings @ embedding
    holds = collection.occurrences(list(dict.fromkeys(stems(motion)))) > 0
    paragraph_mean = np.bincount(collection.paragraph, cosine) / np.bincount(collection.paragraph)
    return {
        "arguable": arguable,
        "claim": collection.scores[:, Head.CLAIM],
        "cosine_to_motion": cosine,
        "far_from_motion": np.maximum(0.3 - cosine, 0),
        "paragraph_to_motion": paragraph_mean[collection.paragraph],
        "theme_to_motion": (collection.document_embeddings @ embedding)[collection.document],
        "motion_words": holds.sum(axis=1) / max(holds.shape[1], 1),
        "any_motion_word": holds.any(axis=1),
    }
