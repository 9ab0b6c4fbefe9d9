"""How this program starts a part of itself as another process."""

import os
import sys
from pathlib import Path


def command_for(module: str, frozen_flag: str) -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, frozen_flag]
    # -P keeps modules in the user's current folder from being imported.
    return [sys.executable, "-P", "-m", module]


def environment() -> dict[str, str]:
    """The child must find this copy of the package, however the parent found it."""
    paths = [str(Path(__file__).resolve().parents[1]), os.environ.get("PYTHONPATH", "")]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))}
