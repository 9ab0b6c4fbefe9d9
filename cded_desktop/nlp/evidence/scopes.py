"""A collection indexed at three scopes: sentences, stretches of text and paragraphs."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from cded_desktop.domain.arrays import Floats, Indices, unit
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.word_index import WordIndex

_STEP = 4
"""A stretch is two steps of sentences, so each sentence stands in two."""


@dataclass(frozen=True, eq=False)
class Scope:
    words: WordIndex
    groups_of: Indices
    """For each sentence, the groups that hold it."""
    sentence_embeddings: Floats

    @cached_property
    def embeddings(self) -> Floats:
        bounds = zip(self.words.starts.tolist(), self.words.stops.tolist(), strict=True)
        return unit(np.array([self.sentence_embeddings[start:stop].sum(axis=0) for start, stop in bounds]))

    def by_sentence(self, scores: Floats) -> Floats:
        """Each sentence's score: that of the best group that holds it."""
        best: Floats = scores[self.groups_of].max(axis=1)
        return best


@dataclass(frozen=True, eq=False)
class Scopes:
    sentences: WordIndex
    stretches: Scope
    paragraphs: Scope


@lru_cache(maxsize=1)
def scopes_of(collection: Collection) -> Scopes:
    stem_ids, offsets = collection.stem_ids.tolist(), np.append(0, np.cumsum(collection.stem_counts))
    rows = np.arange(len(collection))

    def scope(starts: Indices, stops: Indices, groups_of: Indices) -> Scope:
        return Scope(WordIndex(stem_ids, offsets, starts, stops), groups_of, collection.embeddings)

    in_document = rows - collection.document_starts[collection.document]
    steps, step = np.flatnonzero(in_document % _STEP == 0), np.cumsum(in_document % _STEP == 0) - 1
    document_ends = collection.document_starts[collection.document[steps] + 1]
    openings = np.flatnonzero(collection.opens_paragraph)
    return Scopes(
        WordIndex(stem_ids, offsets, rows, rows + 1),
        scope(
            steps,
            np.minimum(steps + 2 * _STEP, document_ends),
            np.stack([step, step - (in_document >= _STEP)], axis=1),
        ),
        scope(openings, np.append(openings[1:], len(rows)), collection.paragraph[:, None]),
    )
