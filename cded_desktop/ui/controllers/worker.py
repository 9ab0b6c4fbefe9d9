"""The one background thread.

A job is a generator over a snapshot of its inputs. Each yield hands an item to the window, and is a place
where the job can be cancelled or a more urgent one can run first. Jobs hand their models to the engine.
"""

import itertools
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from cded_desktop.engine.calls import Waiting

_GIVE_WAY_SECONDS = 0.2
_LONGEST_PAUSE_SECONDS = 0.25


class Urgency(IntEnum):
    WAITED_FOR = 0
    """The user is watching for this answer."""
    READING = 1
    BACKGROUND = 2
    WHEN_IDLE = 3


class _Outcome(Enum):
    ITEM = auto()
    DONE = auto()
    FAILED = auto()


@dataclass(frozen=True)
class Pause:
    """A job yields this to let all others run until one of the answers comes, or a moment has passed."""

    answers: Sequence[Future[Any]]
    began: float = field(default_factory=time.monotonic)

    @property
    def is_over(self) -> bool:
        is_late = time.monotonic() - self.began >= _LONGEST_PAUSE_SECONDS
        return is_late or any(answer.done() for answer in self.answers)


@dataclass(eq=False)
class Ticket:
    """Stands for one job. After `Worker.cancel`, none of its callbacks is called again."""

    steps: Iterator[Any]
    on_item: Callable[[Any], object]
    on_done: Callable[[], object]
    on_error: Callable[[Exception], object]
    urgency: Urgency = Urgency.WAITED_FOR
    lane: str | None = None
    """A new job makes the older one in its lane stale."""
    cancelled: bool = field(default=False, init=False)
    pause: Pause | None = field(default=None, init=False)

    @property
    def is_ready(self) -> bool:
        return self.cancelled or self.pause is None or self.pause.is_over


class Worker(QObject):
    """Methods and callbacks belong to the window's thread; only `Ticket.steps` runs on the other."""

    _reported = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._open: list[Ticket] = []
        self._queue: dict[Ticket, tuple[Urgency, int]] = {}
        self._order = itertools.count()
        self._wake = threading.Condition()
        self._stopping = False
        self._delivered = threading.Event()
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        # A daemon, because a step cannot be interrupted and must not hold up Quit.
        self._thread = threading.Thread(target=self._serve, name="cded-worker", daemon=True)
        self._thread.start()

    @property
    def idle(self) -> bool:
        return not self._open

    def holds(self, ticket: Ticket) -> bool:
        return ticket in self._open

    def busy_in(self, lane: str) -> bool:
        return any(ticket.lane == lane for ticket in self._open)

    def submit(self, ticket: Ticket) -> None:
        if ticket.lane:
            self.cancel_lane(ticket.lane)
        self._open.append(ticket)
        with self._wake:
            self._queue[ticket] = (ticket.urgency, next(self._order))
            self._wake.notify()

    def cancel(self, ticket: Ticket) -> None:
        ticket.cancelled = True
        if ticket in self._open:
            self._open.remove(ticket)
        self._rouse()

    def cancel_lane(self, lane: str) -> None:
        for ticket in [ticket for ticket in self._open if ticket.lane == lane]:
            self.cancel(ticket)

    def stop(self, seconds: float | None = None) -> bool:
        """Cancels everything. False means that the thread is still inside a step."""
        for ticket in list(self._open):
            self.cancel(ticket)
        with self._wake:
            self._stopping = True
            self._wake.notify()
        self._delivered.set()
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def _serve(self) -> None:
        while ticket := self._most_urgent():
            if ticket.cancelled or not self._step(ticket):
                with self._wake:
                    del self._queue[ticket]
                # Dropping the generator here runs its clean-up on the thread that opened its files.
                ticket.steps = iter(())

    def _most_urgent(self) -> Ticket | None:
        with self._wake:
            while not (ready := [job for job in self._queue if job.is_ready]) and not self._stopping:
                self._wake.wait(_LONGEST_PAUSE_SECONDS if self._queue else None)
            return min(ready, key=lambda job: (not job.cancelled, self._queue[job]), default=None)

    def _rouse(self, _: object = None) -> None:
        with self._wake:
            self._wake.notify()

    def _step(self, ticket: Ticket) -> bool:
        try:
            report = (_Outcome.ITEM, next(ticket.steps))
        except StopIteration:
            report = (_Outcome.DONE, None)
        except Exception as error:
            report = (_Outcome.FAILED, error)
        if isinstance(report[1], Pause):
            known = ticket.pause.answers if ticket.pause else ()
            ticket.pause = report[1]
            for answer in set(ticket.pause.answers).difference(known):
                answer.add_done_callback(self._rouse)
        elif not (ticket.cancelled or report[1] is Waiting.STILL):
            self._delivered.clear()
            self._reported.emit((ticket, *report))
            # The two threads share Python's lock, so working on would double the window's stall.
            self._delivered.wait(_GIVE_WAY_SECONDS)
        return report[0] is _Outcome.ITEM

    def _deliver(self, report: tuple[Ticket, _Outcome, Any]) -> None:
        try:
            self._call_back(*report)
        finally:
            self._delivered.set()

    def _call_back(self, ticket: Ticket, outcome: _Outcome, value: Any) -> None:
        if ticket.cancelled:
            return
        if outcome is _Outcome.ITEM:
            ticket.on_item(value)
            return
        self._open.remove(ticket)
        if outcome is _Outcome.DONE:
            ticket.on_done()
        else:
            ticket.on_error(value)
