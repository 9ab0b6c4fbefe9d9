"""`cded export`: writes a brief of cut cards."""

import argparse
from pathlib import Path

from cded_desktop.briefs.cards import export_warnings
from cded_desktop.briefs.drafts import draft_brief
from cded_desktop.briefs.exports.exporter import FORMATS, export_brief
from cded_desktop.briefs.placement import add_draft
from cded_desktop.cli import console
from cded_desktop.cli.inputs import Inputs, add_input_arguments, analysed, read_inputs
from cded_desktop.domain.case import Case
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.findings import Stance
from cded_desktop.storage.atomic_files import is_same_file

_ENDINGS = ", ".join(FORMATS)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument(
        "--side", choices=("pro", "con"), help="one side only; otherwise both, under separate headings"
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="OUT",
        help=f"its ending picks the format: {_ENDINGS}",
    )


def run(args: argparse.Namespace) -> int:
    output, side = args.output, Stance(args.side) if args.side else None
    if output.suffix.lower() not in FORMATS:
        raise console.WrongCallError(f"the name given to -o must end in one of {_ENDINGS}")
    _refuse_input(output, args.files)
    inputs = read_inputs(args)
    # The case knows nothing of a folder's files that could not be read, or that repeat another's text.
    _refuse_input(output, [*inputs.failed, *(Path(each.path) for each in inputs.documents if each.path)])
    if inputs.is_empty:
        return 1
    if side and not inputs.case.motion and not inputs.case.brief:
        raise console.WrongCallError("--side needs a motion to take sides on: give one with --topic")
    case = _with_cards(inputs)
    try:
        remarks = export_brief(case, output, side)
    except CaseError as error:
        console.tell(error)
        return 1
    for warning in (*export_warnings(case, side), *remarks):
        console.tell(f"warning: {warning}")
    cards = sum(entry.cut is not None and side in (None, entry.side) for entry in case.brief)
    print(console.printable(f"Wrote {cards} {'card' if cards == 1 else 'cards'} to {output}"))
    return 1 if inputs.failed else 0


def _refuse_input(output: Path, paths: list[Path]) -> None:
    if any(is_same_file(output, path) for path in paths):
        raise console.WrongCallError(f"{output} is one of the inputs, and those are never written to")


def _with_cards(inputs: Inputs) -> Case:
    """The case with cards drafted. If it has a saved brief, only the files given with it are cut."""
    case = inputs.case
    if case.brief and not inputs.from_files:
        return case
    case = analysed(case)
    from cded_desktop.nlp.cards.highlighter import suggest_highlight

    return add_draft(draft_brief(case, suggest_highlight, inputs.from_files if case.brief else None)).apply(
        case
    )
