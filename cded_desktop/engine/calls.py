"""Runs a function in the engine, which starts when first needed and again if it has stopped.

The function's module must import no model at the top, since the window loads it too.
"""

import atexit
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, wait
from enum import Enum, auto
from typing import Any, TypeVar, TypeVarTuple

from cded_desktop.engine import engine_main
from cded_desktop.engine.connection import Connection

_Item = TypeVar("_Item")
_Arguments = TypeVarTuple("_Arguments")

_PATIENCE_SECONDS = 0.02
_starting = threading.Lock()
_running: list[Connection] = []


class Waiting(Enum):
    """Yielded while the engine works, so that the caller can cancel, or do something else meanwhile."""

    STILL = auto()


def begin(function: Callable[[*_Arguments], _Item], *arguments: *_Arguments) -> Future[_Item]:
    return _connection().submit(function, *arguments)


def result(function: Callable[[*_Arguments], _Item], *arguments: *_Arguments) -> Iterator[_Item | Waiting]:
    yield (yield from _in_turn(_connection(), function, *arguments))


def steps(
    function: Callable[[*_Arguments], Iterator[_Item]], *arguments: *_Arguments
) -> Iterator[_Item | Waiting]:
    """Runs a generator in the engine and yields its items. Other jobs can run between two items."""
    engine = _connection()
    number = next(engine.numbers)
    try:
        items = yield from _in_turn(engine, engine_main.begin, number, function, arguments)
        while items:
            yield items[0]
            items = yield from _in_turn(engine, engine_main.advance, number)
    finally:
        engine.released.append(number)


@atexit.register
def stop() -> None:
    with _starting:
        while _running:
            _running.pop().close()


def _connection() -> Connection:
    with _starting:
        if not (_running and _running[0].is_open):
            _running[:] = [Connection()]
        return _running[0]


def _in_turn(
    engine: Connection, function: Callable[..., Any], *arguments: Any
) -> Generator[Waiting, None, Any]:
    """Waits until the engine is free, then runs the call, since an order cannot be taken back."""
    while unanswered := engine.unanswered:
        yield from _waiting(unanswered)
    answer = engine.submit(function, *arguments)
    yield from _waiting([answer])
    return answer.result()


def _waiting(answers: list[Future[Any]]) -> Iterator[Waiting]:
    while wait(answers, _PATIENCE_SECONDS).not_done:
        yield Waiting.STILL
