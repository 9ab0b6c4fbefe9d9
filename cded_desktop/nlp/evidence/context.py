"""Features of how a candidate bears on a claim: its words, meaning, surroundings and position."""

from functools import lru_cache

import numpy as np

from cded_desktop.domain.arrays import Floats, unit
from cded_desktop.domain.findings import EvidenceType
from cded_desktop.nlp.evidence.candidates import Candidates
from cded_desktop.nlp.evidence.context_free import (
    characteristic_features,
    coherence_features,
    following,
    preceding,
)
from cded_desktop.nlp.evidence.query import Query
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.scorers import Features
from cded_desktop.nlp.models.vectors import vectors_of, word_vectors
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.nlp.text.model_text import plain


def context_features(query: Query, candidates: Candidates) -> Features:
    return (
        _meaning(query, candidates)
        | _wording(query, candidates)
        | _surroundings(query, candidates)
        | _position(query, candidates)
        | coherence_features(query.collection, candidates)
        | characteristic_features(query.collection, candidates)
    )


def _meaning(query: Query, candidates: Candidates) -> Features:
    collection, cosine = query.collection, query.cosine
    document = collection.document[candidates.first]
    whole = unit(candidates.sum(collection.embeddings))
    # Without what the whole document shares, what is left tells one of its points from another.
    theme = collection.document_embeddings[document]
    own_point = unit(query.embedding - (theme @ query.embedding)[:, None] * theme)
    features = {
        "cosine": whole @ query.embedding,
        "cosine_beyond_theme": np.einsum("ij,ij->i", whole, own_point),
        "cosine_beyond_motion": whole @ query.own_point,
        "best_beyond_motion": (collection.embeddings[candidates.members] @ query.own_point).max(axis=1),
        "cosine_to_motion": whole @ query.motion_embedding,
        "cosine_to_theme": np.einsum("ij,ij->i", whole, theme),
        "theme_to_claim": theme @ query.embedding,
        "theme_to_motion": theme @ query.motion_embedding,
    } | _with_neighbours("cosine", cosine, collection, candidates)
    # The corpus has no headings to learn a weight from, so one counts as a sentence of each paragraph.
    headings = [collection.heading_of(sentence) for sentence in candidates.first.tolist()]
    named = [heading for heading in dict.fromkeys(headings) if heading]
    to_heading = dict(zip(named, embed(named) @ query.embedding, strict=True))
    best = features["cosine_paragraph_best"]
    return features | {
        "cosine_paragraph_best": np.maximum(best, [to_heading.get(text, -1) for text in headings])
    }


def _wording(query: Query, candidates: Candidates) -> Features:
    collection = query.collection
    occurrences = candidates.sum(query.occurrences)
    length = candidates.sum(collection.stem_counts.astype(np.float32))
    nearest = np.zeros(query.occurrences.shape, np.float32)
    known = [column for column, stem in enumerate(query.stems) if stem in word_vectors().rows]
    claim_vectors = vectors_of(query.stems)
    for sentence in np.unique(candidates.members).tolist():
        nearest[sentence, known] = (_word_vectors(collection.text(sentence)) @ claim_vectors.T).max(
            0, initial=0
        )
    negated = np.minimum(candidates.max(collection.cue("negation")), 1)
    return {
        "bm25": candidates.sum(query.sentence_bm25),
        "words_covered": (occurrences > 0) @ query.weights,
        "words_nearly_covered": np.maximum(candidates.max(nearest), occurrences > 0) @ query.weights,
        "own_words_covered": (occurrences > 0) @ (query.weights * ~np.isin(query.stems, stems(query.motion))),
        "other_words": np.log1p(length - occurrences.sum(axis=1)),
        "claim_length": np.full(len(candidates), np.log1p(len(query.stems))),
        "negation_differs": negated != query.is_negated,
    } | _with_neighbours("bm25", query.sentence_bm25, collection, candidates)


def _surroundings(query: Query, candidates: Candidates) -> Features:
    """Features of how well the text around each candidate fits the claim, and how far behind the best."""
    collection = query.collection
    features: Features = {
        "paragraph_size": np.log(np.minimum(np.bincount(collection.paragraph), 50))[
            collection.paragraph[candidates.first]
        ],
    }
    for name, fit in query.surroundings.items():
        features[name] = candidates.max(fit)
        features[f"{name}_behind"] = fit.max() - features[name]
    return features


def _with_neighbours(name: str, scores: Floats, collection: Collection, candidates: Candidates) -> Features:
    first, last = candidates.first, candidates.last
    starts = np.flatnonzero(collection.opens_paragraph)
    paragraph = collection.paragraph[first]
    paragraph_mean = np.add.reduceat(scores, starts) / np.diff(starts, append=len(scores))
    best, ordered = candidates.max(scores), np.sort(scores)
    return {
        f"{name}_best": best,
        f"{name}_behind": ordered[-1] - best,
        f"{name}_worst": candidates.min(scores),
        f"{name}_first": scores[first],
        f"{name}_last": scores[last],
        f"{name}_previous": preceding(collection, scores, first),
        f"{name}_next": following(collection, scores, last),
        f"{name}_paragraph_mean": paragraph_mean[paragraph],
        f"{name}_paragraph_best": np.maximum.reduceat(scores, starts)[paragraph],
        f"{name}_previous_paragraph": np.append(0, paragraph_mean)[paragraph],
        f"{name}_next_paragraph": np.append(paragraph_mean, 0)[paragraph + 1],
        f"{name}_rank": np.log1p(np.minimum(len(scores) - np.searchsorted(ordered, best, side="right"), 100)),
    }


def _position(query: Query, candidates: Candidates) -> Features:
    """Features of where a candidate lies from the claim's own sentence; zero if its document has none."""
    collection, first, last = query.collection, candidates.first, candidates.last
    anchor = query.anchors[collection.document[first]]
    paragraphs_after = collection.paragraph[first] - collection.paragraph[anchor]
    holds = (first <= anchor) & (anchor <= last)
    features = {
        "stated_here": 1,
        "quoted_from_here": anchor == query.stated_at,
        "holds_claim": holds,
        "holds_quoted_claim": holds & (anchor == query.stated_at),
        "is_quoted_claim": holds & (first == last) & (anchor == query.stated_at),
        "starts_with_claim": first == anchor,
        "ends_with_claim": last == anchor,
        "is_the_claim": holds & (first == last),
        "right_after": first == anchor + 1,
        "right_before": last == anchor - 1,
        "closeness_after": (first > anchor) / np.sqrt(np.maximum(first - anchor, 1)),
        "closeness_before": (last < anchor) / np.sqrt(np.maximum(anchor - last, 1)),
        "same_paragraph": paragraphs_after == 0,
        "next_paragraph": paragraphs_after == 1,
        "previous_paragraph": paragraphs_after == -1,
        "cosine_to_statement": np.einsum(
            "ij,ij->i", unit(candidates.sum(collection.embeddings)), collection.embeddings[anchor]
        ),
        "statement_beyond_claim": np.log1p(np.maximum(collection.stem_counts[anchor] - len(query.stems), 0)),
        "statement_is_early": 1
        / np.sqrt(np.abs(anchor - collection.document_starts[collection.document[first]]) + 1),
    }
    features |= {
        f"statement_{kind}": collection.kinds[anchor, column] for column, kind in enumerate(EvidenceType)
    }
    placed = {name: values * (anchor >= 0) for name, values in features.items()}
    return placed | {"is_quoted": np.full(len(candidates), query.stated_at is not None)}


@lru_cache(maxsize=4096)
def _word_vectors(sentence: str) -> Floats:
    return vectors_of(stems(plain(sentence)))
