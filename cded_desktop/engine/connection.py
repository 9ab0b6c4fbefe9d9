"""The window's end of one engine process."""

import io
import itertools
import os
import pickle
import subprocess
import sys
import threading
import weakref
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from cded_desktop.children import command_for, environment
from cded_desktop.domain.document import Document
from cded_desktop.engine import engine_main, wire
from cded_desktop.engine.errors import EngineStoppedError

_STOPPED = (
    "The part of CDED that reads arguments stopped, perhaps for want of memory. "
    "Your case is unchanged. Try again, with fewer documents if it happens twice."
)
_NICENESS = 10


class Connection:
    """An engine process and the pipes to it. Any thread may use it."""

    def __init__(self, *, gives_way: bool = True) -> None:
        """Starts the process, at low priority if it `gives_way`."""
        flags = ["CREATE_NO_WINDOW", *["BELOW_NORMAL_PRIORITY_CLASS"] * gives_way]
        try:
            self.process = subprocess.Popen(
                command_for("cded_desktop.engine", engine_main.CHILD_FLAG),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment(),
                creationflags=sum(getattr(subprocess, name, 0) for name in flags),
            )
        except OSError as error:
            raise EngineStoppedError(_STOPPED) from error
        if gives_way and sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.process.pid, os.nice(0) + _NICENESS)
        self.numbers = itertools.count()
        self.released: deque[int] = deque()
        """They go with the next order, because a finaliser cannot take a lock."""
        self.is_open = True
        self._sending = threading.Lock()
        self._awaited: deque[Future[Any]] = deque()
        self._documents: dict[int, int] = {}
        """By `id`, the number of each document that the engine holds."""
        self._listener = threading.Thread(target=self._listen, name="cded-engine", daemon=True)
        self._listener.start()

    @property
    def unanswered(self) -> list[Future[Any]]:
        return list(self._awaited)

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        answer: Future[Any] = Future()
        with self._sending:
            if not self.is_open:
                raise EngineStoppedError(_STOPPED)
            call = self._pickled((function, arguments))
            released = [self.released.popleft() for _ in range(len(self.released))]
            self._awaited.append(answer)
            assert self.process.stdin
            # If the engine is gone, the listener says so.
            with suppress(OSError):
                order = wire.EngineOrder(os.environ.get("CDED_HOME", ""), released, call)
                wire.write(self.process.stdin, pickle.dumps(order))
        return answer

    def close(self) -> None:
        self.process.kill()
        self._listener.join()

    def _pickled(self, call: object) -> bytes:
        """The call as a pickle. Each document is sent whole once, and by number after that."""
        new: dict[int, tuple[Document, int]] = {}

        def reduced(document: Document) -> tuple[Callable[..., Document], tuple[Any, ...]]:
            if id(document) in self._documents:
                return engine_main.document, (self._documents[id(document)],)
            new[id(document)] = document, (number := next(self.numbers))
            return engine_main.document, (number, wire.packed(document))

        pickler = pickle.Pickler(pickled := io.BytesIO())
        pickler.dispatch_table = {Document: reduced}
        pickler.dump(call)
        for identity, (document, number) in new.items():
            self._documents[identity] = number
            weakref.finalize(document, self._release, identity).atexit = False
        return pickled.getvalue()

    def _release(self, identity: int) -> None:
        self.released.append(self._documents.pop(identity))

    def _listen(self) -> None:
        assert self.process.stdout
        for message in wire.messages(self.process.stdout):
            _settle(self._awaited.popleft(), message)
        with self._sending:
            self.is_open = False
        # Leaving the block closes the pipes and reaps the process.
        with suppress(OSError), self.process:
            pass
        while self._awaited:
            self._awaited.popleft().set_exception(EngineStoppedError(_STOPPED))


def _settle(answer: Future[Any], message: bytes) -> None:
    try:
        result, error = pickle.loads(message)
    except Exception as failure:
        error = failure
    if error:
        answer.set_exception(error)
    else:
        answer.set_result(result)
