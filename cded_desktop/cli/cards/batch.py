"""Batch files: one JSON object a line, and one line back for each, whatever is wrong with it."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from cded_desktop.cli import console
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.reader import read_every_line

_Line = TypeVar("_Line")
_FORM = 'Put one whole object on each line, as in {"text": "…", "tag": "…"}.'


class BadLineError(Exception):
    """Its message names the cause, for the user."""


def answer_lines(
    path: Path,
    shape: type[_Line],
    answer: Callable[[_Line], dict[str, Any]],
    empty: dict[str, Any],
    in_words: Callable[[dict[str, Any]], str] | None = None,
) -> int:
    """Prints each line's answer, or `empty` with an `error`. Returns the exit code.

    With `in_words` the answers are for people, and a bad line is named on standard error alone.
    """
    try:
        lines = read_every_line(path)
    except UnreadableError as error:
        raise console.FailedError(error) from error
    failed = False
    for number, line in enumerate(lines, 1):
        try:
            fields = answer(_parsed(line, shape))
        except BadLineError as error:
            console.tell(f"{path}, line {number}: {error}")
            fields, failed = empty | {"error": str(error)}, True
        if in_words is None:
            print(json.dumps({"format": 1} | fields), flush=True)
        elif "error" not in fields:
            print(in_words(fields), flush=True)
    return int(failed)


def _parsed(line: str, shape: type[_Line]) -> _Line:
    if not line.strip():
        raise BadLineError("This line is empty.")
    try:
        return msgspec.json.decode(line, type=shape)
    except msgspec.ValidationError as error:
        raise BadLineError(
            f"{error}." if line.lstrip().startswith("{") else f"This is no object. {_FORM}"
        ) from None
    except (msgspec.DecodeError, RecursionError):
        raise BadLineError(f"This is not valid JSON. {_FORM}") from None
