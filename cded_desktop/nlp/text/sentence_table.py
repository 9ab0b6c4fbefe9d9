"""The work done once for each document, whatever the motion: sentences, cues and one encoder pass."""

import zlib
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from cded_desktop.domain.arrays import Floats, Indices
from cded_desktop.domain.document import Document, Span
from cded_desktop.nlp.models.encoder import WIDTH, Head, encode, encoder_model
from cded_desktop.nlp.models.parser import split_sentences
from cded_desktop.nlp.models.threads import ahead
from cded_desktop.nlp.text import sentence_cache
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.nlp.text.cues import count_cues, cue_names
from cded_desktop.nlp.text.model_text import plain

_SENTENCES_A_STEP = 48


@dataclass(frozen=True, eq=False)
class Reading:
    """A document's sentences, one row each. `stem_ids` is flat, and `stem_counts` divides it up."""

    document: Document
    bounds: Indices
    paragraph: Indices
    embeddings: Floats
    scores: Floats
    claim_bounds: Indices
    cues: Indices
    stem_ids: Indices
    stem_counts: Indices

    @cached_property
    def sentences(self) -> tuple[Span, ...]:
        return tuple(Span(start, end) for start, end in self.bounds.tolist())


# The arrays last as long as someone holds the document.
_arrays_of: WeakKeyDictionary[Document, dict[str, Any]] = WeakKeyDictionary()


def stem_id(stem: str) -> int:
    """The stem's id: a hash, so that documents need no shared vocabulary."""
    return zlib.crc32(stem.encode())


def reading_of(document: Document) -> Reading:
    steps = read_in_steps(document)
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            reading: Reading = finished.value
            return reading


def read_in_steps(document: Document) -> Generator[float, None, Reading]:
    """Returns the document's reading, cached if it can be, and meanwhile yields the share done."""
    arrays = _arrays_of.get(document) or sentence_cache.load(document)
    if arrays is None:
        arrays = yield from _read(document)
        sentence_cache.store(document, arrays)
    _arrays_of[document] = arrays
    return Reading(document, **arrays)


def is_read(document: Document) -> bool:
    """Whether the document's reading is cached, in memory or on disk."""
    return document in _arrays_of or sentence_cache.holds(document)


def _read(document: Document) -> Generator[float, None, dict[str, Any]]:
    encoder_model()
    parts = []
    for part in ahead(partial(_describe, document.text), _batches(document)):
        parts.append(part)
        if len(part["bounds"]) == _SENTENCES_A_STEP:
            yield int(part["bounds"][-1, 1]) / len(document.text)
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def _batches(document: Document) -> Iterator[list[tuple[int, Span]]]:
    """Yields batches of sentences, each with its paragraph's number. The last batch may be empty."""
    waiting = []
    for number, paragraph in enumerate(document.paragraphs):
        if not paragraph.is_prose:
            continue
        offset = paragraph.span.start
        for sentence in split_sentences(paragraph.span.of(document.text)):
            waiting.append((number, Span(offset + sentence.start, offset + sentence.end)))
            if len(waiting) == _SENTENCES_A_STEP:
                yield waiting
                waiting = []
    yield waiting


def _describe(text: str, sentences: list[tuple[int, Span]]) -> dict[str, Any]:
    texts = [span.of(text) for _, span in sentences]
    encodings = encode(texts)
    stem_ids = [[stem_id(stem) for stem in stems(plain(sentence))] for sentence in texts]
    bounds = np.array([(span.start, span.end) for _, span in sentences], np.int32).reshape(-1, 2)
    claims = np.array([(e.claim.start, e.claim.end) for e in encodings], np.int32).reshape(-1, 2)
    return {
        "bounds": bounds,
        "paragraph": np.array([number for number, _ in sentences], np.int32),
        "embeddings": np.array([e.embedding for e in encodings], np.float16).reshape(-1, WIDTH),
        "scores": np.array([e.scores for e in encodings], np.float32).reshape(-1, len(Head)),
        "claim_bounds": claims + bounds[:, :1],
        "cues": np.array([count_cues(sentence) for sentence in texts], np.int16).reshape(
            -1, len(cue_names())
        ),
        "stem_ids": np.array([number for numbers in stem_ids for number in numbers], np.uint32),
        "stem_counts": np.array([len(numbers) for numbers in stem_ids], np.int32),
    }
