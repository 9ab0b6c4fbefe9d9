"""Standard output and standard error, on any console or none."""

import io
import os
import re
import shutil
import sys
import textwrap
from pathlib import Path

_CONTROLS = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029]")
_WIDEST = 100


class WrongCallError(Exception):
    """The arguments make no sense together. The command ends with its usage and exit code 2."""


class FailedError(Exception):
    """The command cannot go on. It ends with this one line and exit code 1."""


def prepare() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # A windowed build on Windows has neither.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def abandon_output() -> None:
    """Stops Python from complaining when it flushes a closed pipe on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def typed_text(argument: str) -> str:
    """An argparse type for words. Bytes of another encoding arrive as surrogates, which no model can read."""
    return argument.encode(errors="replace").decode()


def printable(text: str) -> str:
    """A document must not be able to move the cursor or recolour the terminal."""
    return _CONTROLS.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def tell(message: object) -> None:
    """One line on standard error."""
    show_progress("")
    print(f"cded: {printable(str(message))}", file=sys.stderr)


def show_progress(step: str) -> None:
    """Overwrites the last step, and an empty one clears it. Logs and pipes get none of this."""
    if sys.stderr.isatty():
        width = _width() - 1
        print(f"\r{printable(step)[:width]:<{width}}\r", end="", file=sys.stderr, flush=True)


def wrapped(text: str, first: str = "", rest: str | None = None) -> str:
    """Breaks lines only at spaces, so that a quotation copied from the screen keeps its words."""
    return textwrap.fill(
        printable(text),
        _width(),
        initial_indent=first,
        subsequent_indent=" " * len(first) if rest is None else rest,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _width() -> int:
    return min(max(shutil.get_terminal_size((_WIDEST, 24)).columns, 40), _WIDEST)
