"""Tunes Python's thread switching and garbage collection, and checks what its libraries need."""

import atexit
import ctypes
import gc
import sys
import time

# The window needs the GIL for every row, and a model between runs of 2 ms. By default each would wait 5 ms.
_WINDOW_SWITCH_SECONDS, _MODELS_SWITCH_SECONDS = 0.00005, 0.0005
# Importing the libraries makes millions of objects and next to no garbage.
_GC_THRESHOLDS = (50_000, 20, 20)
_LONGEST_PAUSE_SECONDS = 0.015
_CPP_RUNTIME = ("msvcp140.dll", "msvcp140_1.dll", "vcruntime140_1.dll")
_began = [0.0]


def tune_for_models() -> None:
    _switch_every(_MODELS_SWITCH_SECONDS)
    gc.set_threshold(*_GC_THRESHOLDS)
    # Python would otherwise spend its last moments collecting the libraries' objects.
    atexit.register(gc.freeze)


def tune_for_window() -> None:
    _switch_every(_WINDOW_SWITCH_SECONDS)
    if _bound_pauses not in gc.callbacks:
        gc.callbacks.append(_bound_pauses)


def lacks_cpp_runtime() -> bool:
    """Python for Windows comes without it, and onnxruntime then says only that a DLL failed to load."""
    if sys.platform == "win32" and not getattr(sys, "frozen", False):
        try:
            for library in _CPP_RUNTIME:
                ctypes.CDLL(library)
        except OSError:
            return True
    return False


def _switch_every(seconds: float) -> None:
    if sys.platform == "win32":
        # Python waits in whole milliseconds there, and each would last 15 unless the timer is made finer.
        ctypes.WinDLL("winmm").timeBeginPeriod(1)
        seconds = max(seconds, 0.001)
    sys.setswitchinterval(seconds)


def _bound_pauses(phase: str, details: dict[str, int]) -> None:
    """Freezes what survives a slow full collection, which can take 100 ms, so it is not walked again.

    It is still freed when nothing refers to it, unless it is part of a cycle. The soak run watches for that.
    """
    if phase == "start":
        _began[0] = time.thread_time()
    elif details["generation"] == 2 and time.thread_time() - _began[0] > _LONGEST_PAUSE_SECONDS:
        gc.freeze()
