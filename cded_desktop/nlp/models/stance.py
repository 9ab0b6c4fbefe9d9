"""Whether a text supports or contests a statement. A pair is costly, so this is for short lists."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from scipy.special import softmax

from cded_desktop.nlp.models.model_files import load_session, load_tokenizer
from cded_desktop.nlp.models.threads import in_parallel
from cded_desktop.nlp.text.model_text import plain

LONGEST_PAIR = 128
_LONGEST_TARGET = 48
_START, _SEPARATOR = 1, 2


class StanceLabel(IntEnum):
    """In the order of the model's outputs."""

    CONTESTS = 0
    SUPPORTS = 1
    NEITHER = 2


class Judgement(NamedTuple):
    supports: float
    contests: float
    neither: float

    @property
    def leaning(self) -> float:
        """The chance of support, given that the text takes a side."""
        return self.supports / (self.supports + self.contests)


@cache
def stance_model() -> tuple[Any, Any]:
    return load_tokenizer("stance-tokenizer.json"), load_session("stance.onnx")


def token_ids(tokenizer: Any, text: str, target: str) -> list[int]:
    target_ids = tokenizer.encode(plain(target).rstrip(".")).ids[:_LONGEST_TARGET]
    text_ids = tokenizer.encode(plain(text).rstrip(".")).ids[: LONGEST_PAIR - len(target_ids) - 3]
    return [_START, *text_ids, _SEPARATOR, *target_ids, _SEPARATOR]


@lru_cache(maxsize=20_000)
def judge(text: str, target: str) -> Judgement:
    tokenizer, session = stance_model()
    (logits,) = session.run(None, {"ids": np.array([token_ids(tokenizer, text, target)], np.int64)})
    chances = softmax(logits[0]).tolist()
    return Judgement(
        chances[StanceLabel.SUPPORTS], chances[StanceLabel.CONTESTS], chances[StanceLabel.NEITHER]
    )


def judge_all(pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
    stance_model()
    return in_parallel(lambda pair: judge(*pair), pairs)
