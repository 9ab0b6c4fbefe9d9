"""Keeps every core busy. onnxruntime releases the GIL, so threads are enough."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_THREADS = 4
_AHEAD = 2

_for_models = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS), "cded-model")
# These wait for the others, so one pool for both could fill up with waiting threads.
_for_steps = ThreadPoolExecutor(_AHEAD, "cded-ahead")


def in_parallel(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """For single runs of a model."""
    if len(items) < 2:
        return [function(item) for item in items]
    return list(_for_models.map(function, items))


def ahead(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """A `map` that works on the next few items while the caller makes more, or uses the last result.

    spaCy is not made for threads, so `function` must not use it. `items` may.
    """
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(_for_steps.submit(function, item))
            if len(pending) > _AHEAD:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
