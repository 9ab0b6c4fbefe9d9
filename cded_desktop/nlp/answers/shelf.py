"""The user's documents, indexed by stretch: a paragraph, or an equal part of a long one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from cded_desktop.domain.arrays import Floats, Indices, unit
from cded_desktop.domain.document import Document, Span
from cded_desktop.domain.findings import Place
from cded_desktop.nlp.models.encoder import WIDTH
from cded_desktop.nlp.text.sentence_table import Reading, reading_of

_MOST_SENTENCES = 10
_SATURATION, _LENGTH_WEIGHT = 1.2, 0.75
"""BM25's usual k1 and b."""


@dataclass(frozen=True)
class Run:
    """Consecutive sentences of one document."""

    reading: Reading
    start: int
    stop: int

    @property
    def rows(self) -> slice:
        return slice(self.start, self.stop)

    @cached_property
    def place(self) -> Place:
        bounds = self.reading.bounds
        return Place(
            self.reading.document.key, Span(int(bounds[self.start, 0]), int(bounds[self.stop - 1, 1]))
        )

    @property
    def text(self) -> str:
        return self.place.span.of(self.reading.document.text)

    def __len__(self) -> int:
        return self.stop - self.start

    def part(self, first: int, size: int = 1) -> "Run":
        return Run(self.reading, self.start + first, self.start + first + size)


class WordTable:
    """Texts as weighted stems. Unlike `WordIndex`, it also compares the texts with each other."""

    def __init__(self, stem_ids: Indices, sizes: Indices) -> None:
        self._known, columns = np.unique(stem_ids, return_inverse=True)
        rows = np.repeat(np.arange(len(sizes)), sizes)
        shape = (len(sizes), len(self._known))
        self._by_text = csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape=shape)
        self._by_stem = self._by_text.tocsc()
        self._rarity = np.log((len(sizes) + 1) / (np.diff(self._by_stem.indptr) + 0.5))
        relative_sizes = sizes / max(sizes.sum() / max(len(sizes), 1), 1)
        self._damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * relative_sizes)

    def bm25(self, stem_ids: Indices) -> Floats:
        """Each text's score, about 1 if it has each stem once. A stem that stands nowhere is the rarest."""
        columns = np.searchsorted(self._known, stem_ids[np.isin(stem_ids, self._known)])
        counts = self._by_stem[:, columns].tocoo()
        gains = self._rarity[columns][counts.col] * counts.data / (counts.data + self._damping[counts.row])
        rarest = np.log((len(self._damping) + 1) / 1.5)
        total = self._rarity[columns].sum() + (len(stem_ids) - len(columns)) * rarest
        scores: Floats = (
            np.bincount(counts.row, gains, len(self._damping)) * (_SATURATION + 1) / max(total, 1e-9)
        )
        return scores

    def cosines(self, texts: Indices) -> Floats:
        """The tf-idf cosine between each two of these texts."""
        counts = self._by_text[texts]
        used = np.unique(counts.indices)
        vectors = unit(np.log1p(counts[:, used].toarray()) * self._rarity[used])
        return vectors @ vectors.T


class Shelf:
    """It holds no copy of the sentences' embeddings, which for a season would be hundreds of megabytes."""

    def __init__(self, documents: Sequence[Document]) -> None:
        """At least one of the documents must have a sentence."""
        readings = map(reading_of, sorted(documents, key=lambda document: document.key))
        self.readings = [reading for reading in readings if len(reading.bounds)]
        self._numbers = {reading.document.key: number for number, reading in enumerate(self.readings)}
        self._edges = [_edges(reading) for reading in self.readings]
        sizes = [len(edges) - 1 for edges in self._edges]
        self.document: Indices = np.repeat(np.arange(len(sizes)), sizes)
        self._offsets = np.cumsum([0, *sizes])
        self.embeddings: Floats = np.empty((len(self.document), WIDTH), np.float32)
        stem_counts = []
        for reading, edges, offset in zip(self.readings, self._edges, self._offsets, strict=False):
            sums = np.add.reduceat(reading.embeddings.astype(np.float32), edges[:-1])
            self.embeddings[offset : offset + len(sums)] = unit(sums)
            stem_counts.append(np.add.reduceat(reading.stem_counts, edges[:-1]))
        stem_ids = np.concatenate([reading.stem_ids for reading in self.readings])
        self.words = WordTable(stem_ids, np.concatenate(stem_counts))

    def run(self, stretch: int) -> Run:
        number = int(self.document[stretch])
        edges, index = self._edges[number], stretch - self._offsets[number]
        return Run(self.readings[number], int(edges[index]), int(edges[index + 1]))

    def run_at(self, place: Place) -> Run | None:
        """The sentences that share any text with `place`, if there are any on the shelf."""
        if place.document not in self._numbers:
            return None
        reading = self.readings[self._numbers[place.document]]
        start = int(np.searchsorted(reading.bounds[:, 1], place.span.start, side="right"))
        stop = int(np.searchsorted(reading.bounds[:, 0], place.span.end))
        return Run(reading, start, stop) if start < stop else None

    def stretches_of(self, run: Run) -> slice:
        number = self._numbers[run.reading.document.key]
        first, last = np.searchsorted(self._edges[number], [run.start, run.stop - 1], side="right") - 1
        return slice(int(self._offsets[number] + first), int(self._offsets[number] + last + 1))


def _edges(reading: Reading) -> Indices:
    """The first sentence of each stretch, and last the number of sentences."""
    openings = np.flatnonzero(np.diff(reading.paragraph, prepend=-1))
    sizes = np.diff(openings, append=len(reading.paragraph))
    parts = -(-sizes // _MOST_SENTENCES)
    part = np.arange(parts.sum()) - np.repeat(np.cumsum(parts) - parts, parts)
    starts = np.repeat(openings, parts) + part * np.repeat(sizes, parts) // np.repeat(parts, parts)
    return np.append(starts, len(reading.paragraph))
