"""`cded analyze`: prints the claims in documents, and the evidence for each."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cded_desktop.cases import review
from cded_desktop.cli import analysis_json, analysis_text, console
from cded_desktop.cli.inputs import Inputs, add_input_arguments, analysed, read_inputs
from cded_desktop.domain.case import Case, KeptClaim, Verdict, new_id
from cded_desktop.domain.case_errors import CaseError, NewerFormatError
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.reader import read_lines
from cded_desktop.storage.atomic_files import is_same_file
from cded_desktop.storage.case_file import ENDING, read_case, write_case


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument(
        "--claims", type=Path, metavar="FILE", help="your own claims, one a line, in place of detected ones"
    )
    parser.add_argument(
        "--all", action="store_true", help="add the claims and passages that the thresholds hide"
    )
    parser.add_argument("--save", type=Path, metavar="CASE.cded", help="also write it all as a case file")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    if args.save and args.save.suffix.lower() != ENDING:
        raise console.WrongCallError(f"the name given to --save must end in {ENDING}")
    if args.save and not any(is_same_file(args.save, path) for path in args.files) and _holds_work(args.save):
        raise console.WrongCallError(
            f"{args.save} holds cards, notes or corrections that --save would lose. "
            "Give it as a FILE too to add to it, or choose another name"
        )
    inputs = read_inputs(args)
    case, given = inputs.case, None
    if args.claims:
        case, given = _with_given_claims(case, _read_claims(inputs, args.claims))
    case = analysed(case, with_hidden=args.all)
    if args.save and args.claims in inputs.failed:
        console.tell(f"{args.save} was not written, because the claims could not be read.")
    elif args.save:
        _save(inputs, case, args.save)
    claims = _claims_to_print(case, given, with_hidden=args.all)
    if args.json:
        # Escaped JSON is the same in every encoding that a caller might assume.
        print(json.dumps(analysis_json.report(case, inputs.documents, claims)))
    elif not inputs.is_empty:
        print(analysis_text.report(case, inputs.documents, claims))
    return 1 if inputs.failed else 0


def _holds_work(path: Path) -> bool:
    """Whether a case file has more in it than running this command again could bring back."""
    try:
        case = read_case(path)
    except NewerFormatError:
        return False  # `write_case` refuses it, and says why.
    except CaseError as error:
        if path.is_file():
            raise console.WrongCallError(
                f"{path} cannot be read, and may hold work that --save would lose. Choose another name"
            ) from error
        return False
    corrected = any(kept != _given_claim(kept.id, kept.text) for kept in case.kept_claims)
    edited = any(item.theirs or item.source != item.document.source for item in case.documents)
    return (
        corrected
        or edited
        or bool(case.speeches)
        or any((case.brief, case.kept_contentions, case.notes, case.opponent_claims, case.main_claims))
    )


def _given_claim(claim_id: str, text: str) -> KeptClaim:
    return KeptClaim(claim_id, text, verdict=Verdict.ACCEPTED)


def _read_claims(inputs: Inputs, path: Path) -> list[str]:
    try:
        return read_lines(path)
    except UnreadableError as error:
        inputs.fail(path, error)
        return []


def _with_given_claims(case: Case, lines: Sequence[str]) -> tuple[Case, list[str]]:
    """The case with `lines` as its claims, and their ids. A claim it already has keeps its corrections."""
    standing = (kept for kept in case.kept_claims if kept.verdict is not Verdict.REJECTED)
    known = {kept.text: kept for kept in standing}
    given = [known.pop(line, _given_claim(new_id(), line)) for line in lines]
    ids = [kept.id for kept in given]
    others = (kept for kept in case.kept_claims if kept.id not in ids)
    return replace(case, kept_claims=(*given, *others), detect_claims=False), ids


def _claims_to_print(case: Case, given: list[str] | None, *, with_hidden: bool) -> list[review.ListedClaim]:
    claims = [claim for claim in review.listed_claims(case) if given is None or claim.id in given]
    if with_hidden:
        return claims
    return [
        replace(claim, evidence=tuple(passage for passage in claim.evidence if passage.shown))
        for claim in claims
        if claim.shown
    ]


def _save(inputs: Inputs, case: Case, path: Path) -> None:
    if inputs.is_empty:
        console.tell(f"{path} was not written, because no input could be read.")
    elif any(is_same_file(path, failed) for failed in inputs.failed):
        console.tell(f"{path} has been left as it is, because it could not be read.")
    else:
        try:
            write_case(case, path)
        except CaseError as error:
            inputs.fail(path, error)
