"""What the underlining model is told about each word and sentence of a card."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from spacy.tokens import Token

from cded_desktop.domain.arrays import Floats, unit
from cded_desktop.nlp.cutting.sentences import Sentence
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.vectors import vectors_of, word_vectors
from cded_desktop.nlp.text.content_words import stem, stems

BUCKETS = 4096
"""A word's traits are hashed, so that the model needs no vocabulary."""
_COMMON_STEMS = 1000
"""Rarer words are known only by their vectors, since they would teach the training years' topics."""


def card_features(sentences: Sequence[Sentence], tag: str) -> dict[str, Any]:
    """Arrays with a row for each word or each sentence, and the indices that link the rows."""
    words = [word for sentence in sentences for word in sentence.words]
    lengths = np.array([len(sentence.words) for sentence in sentences])
    sentence_of = np.repeat(np.arange(len(sentences)), lengths)
    firsts = (np.cumsum(lengths) - lengths)[sentence_of]
    word_stems = [stem(word.text) for word in words]
    rows, table = word_vectors()
    vectors = table[[rows.get(each, 0) for each in word_stems]]
    vectors[[each not in rows for each in word_stems]] = 0
    measures = _word_measures(words, word_stems, vectors, tag)
    embeddings = np.array([sentence.encoding.embedding for sentence in sentences])
    at, numbers = np.arange(len(words)), np.arange(len(sentences))
    return {
        "traits": np.array([[zlib.crc32(t.encode()) % BUCKETS for t in _traits(word)] for word in words]),
        "vectors": vectors,
        "word_measures": measures,
        "embeddings": embeddings,
        "sentence_measures": _sentence_measures(sentences, embeddings, tag),
        "sentence_of": sentence_of,
        "pooling": ((numbers[:, None] == sentence_of) / lengths[:, None]).astype(np.float32),
        "head": firsts + [word.head.i for word in words],
        "neighbours": np.clip(at[:, None] + [-1, 1, -3, 3], 0, len(words) - 1),
        "sentence_neighbours": np.clip(numbers[:, None] + [-1, 1], 0, len(sentences) - 1),
    }


def _traits(word: Token) -> Iterator[str]:
    is_common = word.is_stop or word.is_punct or word_vectors().rows.get(stem(word.text), 1e9) < _COMMON_STEMS
    path = [word, *word.ancestors]
    branch = path[max(len(path) - 2, 0)]
    yield f"word {stem(word.text) if is_common else word.shape_}"
    yield f"tag {word.tag_}"
    yield f"role {word.dep_}"
    yield f"head's role {word.head.dep_}"
    yield f"branch {branch.dep_} {branch.i < branch.head.i}"
    yield f"depth {min(len(path), 9)}"


def _word_measures(words: Sequence[Token], word_stems: Sequence[str], vectors: Floats, tag: str) -> Floats:
    tag_stems, counts, rows = stems(tag), Counter(word_stems), word_vectors().rows
    tag_vectors = vectors_of(tag_stems)
    nearest = (vectors @ tag_vectors.T).max(axis=1, initial=0)
    overall = vectors @ unit(tag_vectors.sum(axis=0))
    tag_roots, seen, measures = {each[:4] for each in tag_stems}, set(), []
    brackets = commas = quotes = 0
    for word, own, near, general in zip(words, word_stems, nearest, overall, strict=True):
        if word.i == 0:
            brackets = commas = 0
        brackets += word.is_bracket and word.is_left_punct
        is_content, is_in_tag = word.is_alpha and not word.is_stop, own in tag_stems
        measures.append(
            [
                *(is_in_tag, is_in_tag / counts[own], is_in_tag and own not in seen, own[:4] in tag_roots),
                *(near, general, near > 0.55, is_content * np.log(counts[own]) / 2, own not in seen),
                *(is_content * np.log1p(rows.get(own, len(rows))) / 9, word.is_title, word.like_num),
                *(word.i / len(word.doc), min(word.i, 40) / 40, brackets > 0, min(commas, 4) / 4, quotes % 2),
            ]
        )
        brackets -= brackets and word.is_bracket and word.is_right_punct
        commas += word.text == ","
        quotes += word.text == '"'
        seen.add(own)
    return np.array(measures, np.float32)


def _sentence_measures(sentences: Sequence[Sentence], embeddings: Floats, tag: str) -> Floats:
    count, at = len(sentences), np.arange(len(sentences))
    held = [set(stems(sentence.words.text)) for sentence in sentences]
    tag_stems = sorted(set(stems(tag)))
    meets = np.array([[each in own for each in tag_stems] for own in held]).reshape(count, -1)
    rarity = np.log((count + 1) / (meets.sum(axis=0) + 0.5))
    likeness = embeddings @ embeddings.T
    compared = [
        embeddings @ embed([tag])[0] if tag.strip() else np.zeros(count),
        meets.sum(axis=1) / max(len(tag_stems), 1),
        meets @ rarity / 5,
        likeness.mean(axis=1),
        np.log([len(sentence.words) for sentence in sentences]) / 3,
    ]
    columns = [
        *(at / count, at == 0, at == 1, at == count - 1, at == count - 2, np.full(count, np.log(count) / 3)),
        *(np.tril(likeness, -1).max(axis=1), np.full(count, bool(tag.strip()))),
    ]
    for values in compared:
        rank = (values[:, None] < values).sum(axis=1)
        columns += [values, (values - values.mean()) / (values.std() + 0.02) / 2, 1 / (1 + rank)]
    scores = np.array([sentence.encoding.scores for sentence in sentences]) / 4
    measures: Floats = np.column_stack([*columns, scores]).astype(np.float32)
    return measures
