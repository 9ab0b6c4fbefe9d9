"""`cded premises`."""

import argparse
import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from cded_desktop.cases.opponents import question_for
from cded_desktop.cli import console, premises_output
from cded_desktop.cli.inputs import Inputs, read_inputs
from cded_desktop.domain.case import OpponentClaim
from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Question, UnusableTextError
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.reader import read_lines


def add_arguments(parser: argparse.ArgumentParser) -> None:
    words = console.typed_text
    parser.add_argument("claim", nargs="?", type=words, metavar="CLAIM", help="a claim, paragraph or speech")
    parser.add_argument("--topic", type=words, metavar="T", help="the motion")
    parser.add_argument("--speaker", choices=("pro", "con"), help="the speaker's side, if you know it")
    parser.add_argument("--conclusion", type=words, default="", metavar="M", help="fixes the main claim")
    parser.add_argument("--main-claims", type=Path, metavar="FILE", help="match only these, one a line")
    parser.add_argument(
        "--documents", dest="files", nargs="+", default=[], type=Path, metavar="FILE", help="your own sources"
    )
    parser.add_argument("--password", metavar="P", help="for PDFs that need one")
    parser.add_argument(
        "--batch", type=Path, metavar="FILE", help="one JSON object a line, in place of CLAIM"
    )
    parser.add_argument("--bank-only", action="store_true", help="answer at once, without the language model")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    if (args.claim is None) == (args.batch is None):
        raise console.WrongCallError("give either a CLAIM or --batch FILE")
    inputs = read_inputs(args)
    question = replace(question_for(inputs.case, OpponentClaim(args.claim or "")), conclusion=args.conclusion)
    question = replace(question, bank_only=args.bank_only)
    if args.speaker:
        question = replace(question, side=Stance(args.speaker))
    if args.main_claims:
        question = replace(question, main_claims=_lines(args.main_claims, inputs))
    if args.batch:
        answered = _answer_batch(args.batch, question, inputs, as_json=args.json)
    else:
        answered = _answer(question, inputs, "", as_json=args.json)
    return 0 if answered and not inputs.failed else 1


def _answer_batch(path: Path, defaults: Question, inputs: Inputs, *, as_json: bool) -> bool:
    """A bad line gets an answer that says so, which keeps the output in step with the input."""
    results = []
    for number, line in enumerate(_lines(path, inputs), 1):
        where = f"{path}, item {number}: "
        try:
            results.append(_answer(_question(line, defaults), inputs, where, as_json=as_json))
        except _BadLineError as error:
            results.append(_refuse("", str(error), inputs, where, as_json=as_json))
    return all(results)


def _lines(path: Path, inputs: Inputs) -> tuple[str, ...]:
    try:
        return tuple(read_lines(path))
    except UnreadableError as error:
        inputs.fail(path, error)
        return ()


class _BadLineError(Exception):
    pass


def _question(line: str, defaults: Question) -> Question:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        raise _BadLineError("This is not valid JSON.") from None
    if not isinstance(fields, dict) or "claim" not in fields:
        raise _BadLineError('Each line must be a JSON object with a "claim".')
    main_claims = fields.get("main_claims") or []
    if not isinstance(main_claims, list):
        raise _BadLineError('"main_claims" must be a list.')
    return replace(
        defaults,
        text=_text(fields["claim"], "claim"),
        motion=_text(fields.get("topic") or defaults.motion, "topic"),
        conclusion=_text(fields.get("conclusion") or defaults.conclusion, "conclusion"),
        main_claims=tuple(_text(each, "main_claims") for each in main_claims) or defaults.main_claims,
    )


def _text(value: Any, name: str) -> str:
    if not isinstance(value, str):
        raise _BadLineError(f'"{name}" must hold text.')
    return console.typed_text(value)


def _answer(question: Question, inputs: Inputs, where: str, *, as_json: bool) -> bool:
    console.show_progress("Looking for premises")
    from cded_desktop.nlp.models.model_files import MissingModelError
    from cded_desktop.nlp.premises.explanation import explain

    try:
        answer = explain(question)
    except MissingModelError as error:
        raise console.FailedError(error) from error
    except UnusableTextError as error:
        return _refuse(question.text, str(error), inputs, where, as_json=as_json)
    console.show_progress("")
    for note in answer.notes:
        console.tell(note)
    if as_json:
        print(json.dumps(premises_output.as_json(question.text, answer, inputs.documents)), flush=True)
    else:
        print(premises_output.as_text(answer, inputs.documents))
    return True


def _refuse(claim: str, message: str, inputs: Inputs, where: str, *, as_json: bool) -> bool:
    console.tell(where + message)
    if as_json:
        print(json.dumps(premises_output.refusal(claim, message, inputs.documents)), flush=True)
    return False
