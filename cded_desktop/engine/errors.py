"""Errors that pass from the engine to the window, and their traces."""

import pickle
import traceback
from collections.abc import Iterator
from contextlib import suppress

_TRACE = "trace_in_engine"


class EngineStoppedError(Exception):
    """The engine process died or could not start. The message is worded for the user."""


def trace_of(error: BaseException | None, seen: frozenset[int] = frozenset()) -> Iterator[str]:
    """Each exception's type and the calls that led to it. Messages are left out, as they may quote a text."""
    if error is None or id(error) in seen:
        return
    yield type(error).__qualname__
    for frame, line in traceback.walk_tb(error.__traceback__):
        yield f"  {frame.f_globals.get('__name__')}, line {line}, in {frame.f_code.co_qualname}"
    yield from getattr(error, _TRACE, ())
    yield from trace_of(error.__cause__ or error.__context__, seen | {id(error)})


def portable(error: Exception) -> Exception:
    """A copy of the error, with its trace, that the window can unpickle without importing a library."""
    copy: Exception = RuntimeError(f"{type(error).__name__}: {error}")
    if type(error).__module__.partition(".")[0] in ("builtins", "cded_desktop"):
        with suppress(Exception):
            copy = pickle.loads(pickle.dumps(error))
    setattr(copy, _TRACE, tuple(trace_of(error)))
    return copy
