"""`cded cut`: underlines, highlights and tags passages."""

import argparse
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cded_desktop.briefs.cards import WORDS_A_MINUTE
from cded_desktop.briefs.lengths import LONGEST_TEXT, words_in_seconds
from cded_desktop.cli import console
from cded_desktop.cli.cards.batch import BadLineError, answer_lines
from cded_desktop.domain.document import Span

_LONGEST_TAG = 2_000
_UNDERLINED_SHARE = 0.45
"""About what debaters underline."""


@dataclass(frozen=True)
class _Line:
    text: str
    tag: str | None = None
    seconds: float | None = None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--batch",
        type=Path,
        required=True,
        metavar="FILE",
        help="one JSON object a line, with text, and optionally tag and seconds",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each line")
    parser.add_argument("--no-tags", action="store_true", help="suggest no tags, which is much quicker")
    parser.add_argument(
        "--rate",
        type=int,
        default=WORDS_A_MINUTE,
        metavar="WORDS",
        help=f"words read in a minute (default: {WORDS_A_MINUTE})",
    )


def run(args: argparse.Namespace) -> int:
    if not 0 < args.rate <= 1000:
        raise console.WrongCallError("--rate must be from 1 to 1000 words a minute")
    empty = {"underlined": [], "highlighted": [], "tags": [], "read": "", "seconds": 0}

    def answer(line: _Line) -> dict[str, Any]:
        from cded_desktop.nlp.models.model_files import MissingModelError

        try:
            return _cut(line, args.rate, with_tags=not args.no_tags)
        except MissingModelError as error:
            raise console.FailedError(error) from error

    return answer_lines(args.batch, _Line, answer, empty, None if args.json else _in_words)


def _cut(line: _Line, rate: int, *, with_tags: bool) -> dict[str, Any]:
    _check(line)
    from cded_desktop.nlp.cards.highlighter import lengths_of
    from cded_desktop.nlp.cutting.sentences import as_spoken
    from cded_desktop.nlp.cutting.tags import suggest_tags

    text, tag = line.text, line.tag or ""
    lengths = lengths_of(text, Span(0, len(text)), tag)
    if not lengths.steps:
        raise BadLineError("The text has no words to read.")
    steps = lengths.usual
    if line.seconds is not None:
        steps = lengths.steps_for(words_in_seconds(line.seconds, rate, tag))
    read = lengths.read(text, steps)
    underlined = lengths.read(text, max(steps, lengths.steps_for(_UNDERLINED_SHARE * lengths.words[-1])))
    return {
        "underlined": [[span.start, span.end] for span in underlined],
        "highlighted": [[span.start, span.end] for span in read],
        "tags": [each.text for each in suggest_tags(text, read, lengths.reach) if each] if with_tags else [],
        "read": as_spoken(text, read),
        "seconds": round((lengths.words[steps - 1] + len(tag.split())) * 60 / rate, 1),
    }


def _check(line: _Line) -> None:
    if not line.text.strip():
        raise BadLineError("The text is empty.")
    if len(line.text) > LONGEST_TEXT:
        raise BadLineError(f"The text has {len(line.text):,} characters, and the most is {LONGEST_TEXT:,}.")
    if len(line.tag or "") > _LONGEST_TAG:
        raise BadLineError(f"The tag has more than {_LONGEST_TAG:,} characters.")
    if line.seconds is not None and not 0 < line.seconds < math.inf:
        raise BadLineError("The seconds must be a number above 0.")


def _in_words(card: dict[str, Any]) -> str:
    tags = [console.wrapped(tag, "Tag:  ") for tag in card["tags"]]
    return "\n".join([*tags, console.wrapped(f"{card['read']} ({card['seconds']:g} s)", "Read: "), ""])
