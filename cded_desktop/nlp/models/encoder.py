"""One pass over a sentence gives its embedding, its scores, and where a claim in it would start and end."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from cded_desktop.domain.arrays import Floats
from cded_desktop.domain.document import Span
from cded_desktop.nlp.models.model_files import load_session, load_tokenizer
from cded_desktop.nlp.models.threads import in_parallel
from cded_desktop.nlp.text.model_text import blanked

WIDTH = 384


class Head(IntEnum):
    """The encoder's scores, as logits."""

    CLAIM = 0
    # The sentence would be picked as evidence of this type for some claim.
    STUDY_EVIDENCE = 1
    EXPERT_EVIDENCE = 2
    ANECDOTAL_EVIDENCE = 3
    # The sentence is of this kind, whether or not it bears on any claim.
    STUDY = 4
    EXPERT = 5
    ANECDOTAL = 6
    # If the sentence is part of a passage, it is the first, or the last.
    OPENS = 7
    CLOSES = 8
    SUBJECTIVE = 9
    # A debater would list it, where CLAIM is what the labellers of Wikipedia picked.
    ARGUABLE = 10
    # It gives someone else's view, and it gives one in the manner of an author who will reject it.
    REPORTED = 11
    REJECTED = 12
    # It would support or contest some point of its case.
    REASON = 13


EVIDENCE_HEADS = slice(Head.STUDY_EVIDENCE, Head.ANECDOTAL_EVIDENCE + 1)
KIND_HEADS = slice(Head.STUDY, Head.ANECDOTAL + 1)
_FEWEST_CLAIM_TOKENS = 3


class Encoding(NamedTuple):
    embedding: Floats
    scores: Floats
    claim: Span


@cache
def encoder_model() -> tuple[Any, Any]:
    return load_tokenizer("encoder-tokenizer.json"), load_session("encoder.onnx")


def encode(sentences: Sequence[str]) -> list[Encoding]:
    encoder_model()
    return in_parallel(_encode, sentences)


def embed(texts: Sequence[str]) -> Floats:
    """One row of length one for each text."""
    encoder_model()
    return np.array(in_parallel(_embedding, texts), np.float32).reshape(-1, WIDTH)


@lru_cache(maxsize=8192)
def _embedding(text: str) -> Floats:
    return _encode(text).embedding


def _encode(sentence: str) -> Encoding:
    tokenizer, session = encoder_model()
    tokens = tokenizer.encode(blanked(sentence))
    embedding, scores, edges = session.run(None, {"ids": np.array([tokens.ids], np.int64)})
    return Encoding(embedding[0], scores[0], _likeliest_claim(sentence, tokens.offsets[1:-1], edges[0, 1:-1]))


def _likeliest_claim(sentence: str, offsets: list[tuple[int, int]], edges: Floats) -> Span:
    if len(offsets) <= _FEWEST_CLAIM_TOKENS:
        return Span(0, len(sentence))
    gap = _FEWEST_CLAIM_TOKENS - 1
    best_starts = np.maximum.accumulate(edges[:-gap, 0])
    last = int(np.argmax(best_starts + edges[gap:, 1]))
    first = int(np.argmax(edges[: last + 1, 0]))
    return Span(offsets[first][0], offsets[last + gap][1])
