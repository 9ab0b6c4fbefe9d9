"""`cded answer`: prints what answers an opponent's claims in the user's documents."""

import argparse
import contextlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cded_desktop.cases.opponents import question_for
from cded_desktop.cases.their_speech import tags_of
from cded_desktop.cli import console
from cded_desktop.cli.cards import answer_output
from cded_desktop.cli.inputs import Inputs, add_input_arguments, analysed, read_inputs
from cded_desktop.domain.case import Case, CaseDocument, OpponentClaim
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.findings import Progress, Stance
from cded_desktop.domain.premise import MAX_WORDS, UnusableTextError
from cded_desktop.domain.replies import Replies, Target
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.reader import read_document, read_lines
from cded_desktop.search.other_cases import OtherCases
from cded_desktop.storage.store_reader import StoreReader


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    said = parser.add_mutually_exclusive_group(required=True)
    said.add_argument("--claim", type=console.typed_text, metavar="C", help="what they said")
    said.add_argument("--claims", type=Path, metavar="FILE", help="their claims, one a line")
    said.add_argument("--speech", type=Path, metavar="FILE", help="their speech: answers each tag or point")
    parser.add_argument("--speaker", choices=("pro", "con"), help="their side, if you know it")
    parser.add_argument(
        "--write-premises", action="store_true", help="also search the language model's premises (slow)"
    )
    parser.add_argument("--all-cases", action="store_true", help="also search the cases stored by the window")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    if args.claim is not None and not 0 < len(args.claim.split()) <= MAX_WORDS:
        raise console.WrongCallError(f"--claim must have from 1 to {MAX_WORDS:,} words")
    inputs = read_inputs(args)
    side = Stance(args.speaker or Stance.UNCLEAR)
    targets = [replace(target, side=side) for target in _targets(args, inputs)]
    others = _stored_cases(inputs.case) if args.all_cases else ()
    answered = _answered(inputs.case, targets, others, writes=args.write_premises)
    if args.json:
        print(json.dumps(answer_output.as_json(inputs.case, inputs.documents, list(answered), others)))
    elif others or not inputs.is_empty:
        for replies in answered:
            print(answer_output.as_text(inputs.case, replies, others), end="\n\n", flush=True)
    return 1 if inputs.failed else 0


def _targets(args: argparse.Namespace, inputs: Inputs) -> list[Target]:
    if args.claim is not None:
        return [Target(args.claim)]
    try:
        if args.claims:
            return [Target(line) for line in read_lines(args.claims)]
        speech = read_document(args.speech, password=args.password)
    except UnreadableError as error:
        inputs.fail(args.claims or args.speech, error)
        return []
    for warning in speech.warnings:
        console.tell(f"warning: {args.speech}: {warning}")
    theirs = Case(motion=inputs.case.motion, documents=(CaseDocument(speech, speech.source),))
    tags = tags_of(theirs if speech.tags else analysed(theirs), speech.key)
    if not tags:
        console.tell(
            f"{args.speech} has no tags or claims. Put them in a file, one a line, and use --claims."
        )
        inputs.failed.append(args.speech)
    return [Target(tag.text, tag.context, place=tag.place) for tag in tags]


def _stored_cases(case: Case) -> tuple[Case, ...]:
    """The window may be open meanwhile."""

    def steps(reader: StoreReader) -> Iterator[Progress | tuple[Case, ...]]:
        yield (yield from OtherCases().load(reader, case.id))

    try:
        with contextlib.closing(StoreReader()) as reader:
            return next(step for step in steps(reader) if isinstance(step, tuple))
    except CaseError as error:
        raise console.FailedError(error) from error


def _answered(
    case: Case, targets: Sequence[Target], others: Sequence[Case], *, writes: bool
) -> Iterator[Replies]:
    if not targets:
        return
    console.show_progress("Loading the models")
    from cded_desktop.nlp.answers.finder import find_replies
    from cded_desktop.nlp.models.model_files import MissingModelError

    told: set[str] = set()
    try:
        for number, target in enumerate(targets):
            count = f"Claim {number + 1} of {len(targets)}"
            if writes:
                console.show_progress(f"{count}: Writing premises")
            premises = _premises(case, target, told, writes=writes)
            for event in find_replies(case, [replace(target, premises=premises)], others):
                if isinstance(event, Progress):
                    console.show_progress(f"{count}: {event.step}")
                else:
                    console.show_progress("")
                    yield replace(event, number=number)
    except MissingModelError as error:
        raise console.FailedError(error) from error


def _premises(case: Case, target: Target, told: set[str], *, writes: bool) -> tuple[str, ...]:
    """The most open to attack first. Each note for the user is printed once, and added to `told`."""
    from cded_desktop.nlp.premises.explanation import explain

    question = question_for(case, OpponentClaim(target.text, side=target.side, context=target.context))
    try:
        answer = explain(replace(question, documents=(), bank_only=not writes))
    except UnusableTextError:
        return ()
    for note in (note for note in answer.notes if note not in told):
        console.tell(note)
        told.add(note)
    premises = [premise for each in answer.explanations for premise in each.premises]
    return tuple(dict.fromkeys(each.text for each in sorted(premises, key=lambda each: not each.most_open)))
