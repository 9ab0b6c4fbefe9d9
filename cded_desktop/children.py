"""How this program starts a part of itself as another process."""

import os
import sys
from pathlib import Path
from typing import IO


def command_for(module: str, frozen_flag: str) -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, frozen_flag]
    # -P keeps modules in the user's current folder from being imported.
    return [sys.executable, "-P", "-m", module]


def private_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """A child's input and output pipes. Standard input and output go nowhere, so no library uses them."""
    # By descriptor, because a windowed build has no sys.stdout.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # On Windows, a library that looked at its input would wait behind our read.
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return incoming, outgoing


def environment() -> dict[str, str]:
    """The environment for a child process, in which it imports this same copy of the package."""
    paths = [str(Path(__file__).resolve().parents[1]), os.environ.get("PYTHONPATH", "")]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))}
