"""Several documents' sentences as one table, so that a claim is compared with all of them at once."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from scipy.sparse import csc_array
from scipy.special import expit

from cded_desktop.domain.arrays import Floats, Indices, Mask, unit
from cded_desktop.domain.document import Document, Role, Span
from cded_desktop.domain.findings import Place
from cded_desktop.nlp.models.encoder import KIND_HEADS
from cded_desktop.nlp.text.cues import cue_names
from cded_desktop.nlp.text.sentence_table import Reading, stem_id


class Collection:
    """Documents' sentences as arrays, one row each. Documents are sorted, so their order cannot matter."""

    def __init__(self, readings: Iterable[Reading]) -> None:
        self.readings = sorted(readings, key=lambda reading: reading.document.key)
        self.documents = [reading.document for reading in self.readings]
        sizes = [len(reading.bounds) for reading in self.readings]
        self.document: Indices = np.repeat(np.arange(len(sizes)), sizes)
        self.document_starts: Indices = np.cumsum([0, *sizes])
        self.bounds: Indices = self._joined("bounds")
        self.claim_bounds: Indices = self._joined("claim_bounds")
        self.embeddings: Floats = self._joined("embeddings").astype(np.float32)
        self.scores: Floats = self._joined("scores")
        self.cues: Floats = self._joined("cues").astype(np.float32)
        self.stem_ids: Indices = self._joined("stem_ids")
        self.stem_counts: Indices = self._joined("stem_counts")
        self.paragraph_in_document: Indices = self._joined("paragraph")
        self.opens_paragraph: Mask = (np.diff(self.paragraph_in_document, prepend=-1) != 0) | (
            np.diff(self.document, prepend=-1) != 0
        )
        self.closes_paragraph: Mask = np.roll(self.opens_paragraph, -1)
        self.paragraph: Indices = np.cumsum(self.opens_paragraph) - 1

    def __len__(self) -> int:
        return len(self.bounds)

    def document_of(self, sentence: int) -> Document:
        return self.documents[int(self.document[sentence])]

    def place(self, first: int, last: int) -> Place:
        return Place(self.document_of(first).key, Span(int(self.bounds[first, 0]), int(self.bounds[last, 1])))

    def text(self, first: int, last: int | None = None) -> str:
        return self.place(first, first if last is None else last).span.of(self.document_of(first).text)

    def sentences_at(self, place: Place) -> range:
        """The sentences that share any text with `place`; none if its document is not here."""
        number = self._numbers.get(place.document)
        if number is None:
            return range(0)
        bounds, offset = self.readings[number].bounds, int(self.document_starts[number])
        first = np.searchsorted(bounds[:, 1], place.span.start, side="right")
        return range(offset + int(first), offset + int(np.searchsorted(bounds[:, 0], place.span.end)))

    def heading_of(self, sentence: int) -> str:
        """The heading of the sentence's section, or nothing."""
        return self._headings[int(self.document[sentence])][int(self.paragraph_in_document[sentence])]

    def cue(self, name: str) -> Floats:
        return self.cues[:, cue_names().index(name)]

    def occurrences(self, stems: list[str]) -> Floats:
        """How often each stem (a column) stands in each sentence."""
        known, table = self._stem_table
        wanted = np.array([stem_id(stem) for stem in stems], np.uint32)
        columns = np.where(np.isin(wanted, known), np.searchsorted(known, wanted), len(known))
        counts: Floats = table[:, columns].toarray()
        return counts

    @cached_property
    def kinds(self) -> Floats:
        """The chance that each sentence is a study, testimony or an anecdote."""
        chances: Floats = expit(self.scores[:, KIND_HEADS])
        return chances

    @cached_property
    def cosine_to_next(self) -> Floats:
        return np.append(np.einsum("ij,ij->i", self.embeddings[:-1], self.embeddings[1:]), 0)[: len(self)]

    @cached_property
    def document_embeddings(self) -> Floats:
        ends = self.document_starts
        return unit(
            np.array([self.embeddings[ends[n] : ends[n + 1]].sum(0) for n in range(len(self.documents))])
        )

    @cached_property
    def _headings(self) -> list[list[str]]:
        return [_heading_by_paragraph(document) for document in self.documents]

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {document.key: number for number, document in enumerate(self.documents)}

    @cached_property
    def _stem_table(self) -> tuple[Indices, csc_array]:
        """The known stems and their counts by sentence. The last column is empty, for unknown stems."""
        known, columns = np.unique(self.stem_ids, return_inverse=True)
        rows = np.repeat(np.arange(len(self)), self.stem_counts)
        shape = (len(self), len(known) + 1)
        return known, csc_array((np.ones(len(rows), np.float32), (rows, columns)), shape=shape)

    def _joined(self, name: str) -> np.ndarray:
        return np.concatenate([getattr(reading, name) for reading in self.readings])


def _heading_by_paragraph(document: Document) -> list[str]:
    """The heading or tag above each paragraph. A title that opens the document does not count."""
    headings, current = [], ""
    for number, paragraph in enumerate(document.paragraphs):
        if number and paragraph.role in (Role.HEADING, Role.TAG):
            current = paragraph.span.of(document.text)
        headings.append(current)
    return headings
