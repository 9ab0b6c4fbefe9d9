"""The small model that picks the schemes that fit an argument, and words the premise of each."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from scipy.special import log_softmax

from cded_desktop.domain.arrays import Floats, Indices, best_first
from cded_desktop.nlp.models.model_files import load_session, load_tokenizer, model_file
from cded_desktop.nlp.models.threads import in_parallel
from cded_desktop.nlp.text.model_text import plain

LONGEST_PROMPT = 96
LONGEST_PREMISE = 32
START, END, UNKNOWN = 0, 1, 2
_LONGEST_CONCLUSION = 30


class Frame(StrEnum):
    """The kinds of premise that the model writes. resources/frames.yaml explains each."""

    ONLY = "only"
    UNFIXABLE = "unfixable"
    WORKS = "works"
    CAUSE = "cause"
    OUTWEIGHS = "outweighs"
    RULE = "rule"
    SIGN = "sign"
    ENOUGH = "enough"
    TYPICAL = "typical"
    ALIKE = "alike"
    SOURCE = "source"
    FOLLOWS = "follows"
    FACT = "fact"


class Draft(NamedTuple):
    frame: Frame
    text: str
    fit: float
    """The chance that a premise of this argument has this frame."""
    fluency: float
    """The mean log chance of its tokens."""


@dataclass(frozen=True)
class Table:
    """A vector for each token, in coarse steps so that the file compresses well."""

    steps: Indices
    scales: Floats

    def __getitem__(self, tokens: Indices) -> Floats:
        vectors: Floats = self.steps[tokens] * self.scales[tokens]
        return vectors


@dataclass(frozen=True)
class _Writer:
    tokenizer: Any
    encoder: Any
    decoder: Any
    read: Table
    written: Table
    usual: Indices
    """Tokens of the training premises. Any other can be written only if the argument has it."""


@cache
def writer_model() -> _Writer:
    with np.load(model_file("writer-tokens.npz")) as stored:
        return _Writer(
            load_tokenizer("writer-tokenizer.json"),
            load_session("writer-encoder.onnx"),
            load_session("writer-decoder.onnx"),
            Table(stored["read"], stored["read_scales"]),
            Table(stored["written"], stored["written_scales"]),
            stored["usual"],
        )


def prompt_ids(tokenizer: Any, reason: str, conclusion: str) -> list[int]:
    start = tokenizer.encode(f"conclusion: {plain(conclusion).rstrip('.')}.").ids[:_LONGEST_CONCLUSION]
    rest = tokenizer.encode(f"reason: {plain(reason).rstrip('.')}.").ids
    return [*[*start, *rest][: LONGEST_PROMPT - 1], END]


def frame_token(tokenizer: Any, frame: Frame) -> int:
    return int(tokenizer.encode(frame.value).ids[0])


@lru_cache(maxsize=512)
def write(reason: str, conclusion: str, count: int) -> tuple[Draft, ...]:
    """A premise for each of the `count` likeliest frames, except any that does not come to an end."""
    writer, frames = writer_model(), list(Frame)
    decoding = _Decoding(writer, np.array(prompt_ids(writer.tokenizer, reason, conclusion)))
    tokens = np.array([frame_token(writer.tokenizer, frame) for frame in frames])
    state, past = decoding.step(np.array([START]), decoding.nothing_yet)
    fits = np.exp(log_softmax(writer.written[tokens] @ state[0]))
    chosen = best_first(fits, count)
    halves = in_parallel(lambda half: decoding.finish(tokens[half], past), np.array_split(chosen, 2))
    return tuple(
        Draft(frames[index], writer.tokenizer.decode(row.tokens[1:-1]), float(fits[index]), row.fluency)
        for index, row in zip(chosen, (row for half in halves for row in half), strict=True)
        if row.tokens[-1] == END
    )


@dataclass
class _Row:
    tokens: list[int]
    log_chance: float = 0.0

    @property
    def fluency(self) -> float:
        return self.log_chance / (len(self.tokens) - 1)

    def repeating(self) -> list[int]:
        """The tokens that would say three in a row for the second time."""
        triples = zip(self.tokens, self.tokens[1:], self.tokens[2:], strict=False)
        return [third for *pair, third in triples if pair == self.tokens[-2:]]


class _Decoding:
    def __init__(self, writer: _Writer, prompt: Indices) -> None:
        self._writer = writer
        (self._argument,) = writer.encoder.run(None, {"vectors": writer.read[prompt][None]})
        self._allowed = np.setdiff1d(np.union1d(writer.usual, prompt), [UNKNOWN])
        self._vectors = writer.written[self._allowed]
        self.nothing_yet: Floats = self._argument[..., :0, :]

    def step(self, tokens: Indices, past: Floats) -> tuple[Floats, Floats]:
        inputs = {"vectors": self._writer.read[tokens][:, None], "argument": self._argument, "past": past}
        states, past = self._writer.decoder.run(None, inputs)
        return states[:, 0], past

    def finish(self, first_tokens: Indices, past: Floats) -> list[_Row]:
        """Takes the likeliest token at each step."""
        rows = going = [_Row([int(token)]) for token in first_tokens]
        past = past.repeat(len(rows), axis=1)
        while going and len(going[0].tokens) <= LONGEST_PREMISE:
            states, past = self.step(np.array([row.tokens[-1] for row in going]), past)
            for row, chances in zip(going, log_softmax(states @ self._vectors.T, axis=1), strict=True):
                chances[np.searchsorted(self._allowed, row.repeating())] = -np.inf
                row.tokens.append(int(self._allowed[chances.argmax()]))
                row.log_chance += float(chances.max())
            unfinished = [index for index, row in enumerate(going) if row.tokens[-1] != END]
            if len(unfinished) < len(going):
                going, past = [going[index] for index in unfinished], past[:, unfinished]
        return rows
