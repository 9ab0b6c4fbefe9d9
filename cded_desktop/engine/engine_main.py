"""The engine's main loop. It answers each order in turn, and ends as soon as the window is gone."""

import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from typing import IO, Any

from cded_desktop.children import private_pipes
from cded_desktop.domain.document import Document
from cded_desktop.engine import wire
from cded_desktop.engine.errors import portable
from cded_desktop.interpreter import tune_for_models

CHILD_FLAG = "--run-models"
"""A frozen application starts itself with this as its one argument, and must then call `main`."""

_held: dict[int, Any] = {}


def main() -> int:
    incoming, answers = private_pipes()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tune_for_models()
    orders: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, orders), daemon=True).start()
    while True:
        answer = _answer(pickle.loads(orders.get()))
        try:
            wire.write(answers, answer)
        except OSError:
            os._exit(0)


def document(number: int, packed: bytes = b"") -> Document:
    """The document held under `number`. `packed` brings its content, the first time only."""
    if packed:
        _held[number] = wire.unpacked(packed)
    held: Document = _held[number]
    return held


def begin(number: int, function: Callable[..., Iterator[Any]], arguments: tuple[Any, ...]) -> list[Any]:
    _held[number] = function(*arguments)
    return advance(number)


def advance(number: int) -> list[Any]:
    """A list of the generator's next item, which is empty at its end."""
    try:
        return [next(_held[number])]
    except StopIteration:
        return []


def _listen(incoming: IO[bytes], orders: SimpleQueue[bytes]) -> None:
    for order in wire.messages(incoming):
        orders.put(order)
    # The engine writes only to the cache, whose entries are whole or absent.
    os._exit(0)


def _answer(order: wire.EngineOrder) -> bytes:
    os.environ["CDED_HOME"] = order.home
    for number in order.released:
        _held.pop(number, None)
    try:
        function, arguments = pickle.loads(order.call)
        return pickle.dumps((function(*arguments), None))
    except Exception as error:
        return pickle.dumps((None, portable(error)))
