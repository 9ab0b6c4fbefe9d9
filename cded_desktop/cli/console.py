"""Console output for the commands: messages, progress and wrapped text."""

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
    """Discards further output, so that Python does not complain of a closed pipe at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def typed_text(argument: str) -> str:
    """The argument with undecodable bytes replaced, since no model can read a surrogate."""
    return argument.encode(errors="replace").decode()


def printable(text: str) -> str:
    """The text with control codes replaced, so that a document cannot take over the terminal."""
    return _CONTROLS.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def tell(message: object) -> None:
    """Prints one line on standard error."""
    show_progress("")
    print(f"cded: {printable(str(message))}", file=sys.stderr)


def show_progress(step: str) -> None:
    """Shows `step` in place of the last one, on a terminal only. An empty step clears the line."""
    if sys.stderr.isatty():
        width = _width() - 1
        print(f"\r{printable(step)[:width]:<{width}}\r", end="", file=sys.stderr, flush=True)


def wrapped(text: str, first: str = "", rest: str | None = None) -> str:
    """The text wrapped to the terminal, only at spaces, so that a copied quotation keeps its words."""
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
