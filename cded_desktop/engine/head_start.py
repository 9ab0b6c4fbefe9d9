"""The engine's imports take longer than the window's, so they run side by side."""

from contextlib import suppress

from cded_desktop.engine import calls, jobs
from cded_desktop.engine.errors import EngineStoppedError


def give_head_start() -> None:
    # If the engine cannot start, its first job says so.
    with suppress(EngineStoppedError):
        calls.begin(jobs.import_libraries)
