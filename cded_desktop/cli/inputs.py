"""Turns FILE arguments into one analysed case, for `analyze` and `export`."""

import argparse
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from cded_desktop.cases import edits, review
from cded_desktop.cli import console
from cded_desktop.domain.case import Case, Entry, KeptClaim, OpponentClaim, Speech
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.document import Document
from cded_desktop.domain.findings import Claim, ClaimFound, Contention, ContentionsFound, Outline, Progress
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.reader import find_documents, reading_steps
from cded_desktop.storage.case_file import is_case_file, read_case

_Item = TypeVar("_Item", bound=KeptClaim | Entry | OpponentClaim | Speech)


@dataclass
class Inputs:
    case: Case = field(default_factory=Case)
    documents: list[Document] = field(default_factory=list)
    """One for each input, in order. The case holds two copies of a text only once."""
    from_files: set[str] = field(default_factory=set)
    """Keys of the documents that came from a file of their own, not from a saved case."""
    saved_cases: int = 0
    failed: list[Path] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not self.documents and not self.saved_cases

    def fail(self, path: Path, error: UnreadableError | CaseError) -> None:
        # A reader gives only the file's name, which two inputs may share.
        folder = str(path).removesuffix(path.name) if isinstance(error, UnreadableError) and path.name else ""
        console.tell(f"{folder}{error}")
        self.failed.append(path)


def add_input_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help="a document, a folder or a .cded case"
    )
    parser.add_argument("--topic", type=console.typed_text, metavar="T", help="the motion")
    parser.add_argument("--password", metavar="P", help="for PDFs that need one")


def read_inputs(args: argparse.Namespace) -> Inputs:
    """Reads the FILE arguments into one case. An unreadable one is reported and skipped."""
    inputs = Inputs()
    for given in args.files:
        try:
            if is_case_file(given):
                _add_case(inputs, read_case(given, keep_paths=True))
            else:
                _add_files(inputs, given, args.password)
        except (UnreadableError, CaseError) as error:
            inputs.fail(given, error)
    console.show_progress("")
    inputs.case = edits.add_documents(
        document for document in inputs.documents if document.key in inputs.from_files
    ).apply(inputs.case)
    if args.topic is not None:
        inputs.case = replace(inputs.case, motion=args.topic.strip())
    return inputs


def analysed(case: Case, *, with_hidden: bool = False) -> Case:
    """The case with its findings up to date. No model is loaded if saved findings still stand."""
    if not (review.needs_analysis(case) or (with_hidden and case.documents)):
        return case
    console.show_progress("Loading the models")
    from cded_desktop.nlp.models.model_files import MissingModelError

    try:
        return _with_analysis(case, with_hidden)
    except MissingModelError as error:
        raise console.FailedError(error) from error


def _with_analysis(case: Case, with_hidden: bool) -> Case:
    from cded_desktop.nlp.analysis import analyse

    request = replace(review.request_for(case), with_hidden=with_hidden)
    claims: list[Claim] = []
    outlines: list[Outline] = []
    contentions: tuple[Contention, ...] = ()
    for event in analyse(request):
        if isinstance(event, ClaimFound):
            claims.append(event.claim)
        elif isinstance(event, Outline):
            outlines.append(event)
        elif isinstance(event, ContentionsFound):
            contentions = event.contentions
        elif isinstance(event, Progress):
            console.show_progress(f"{event.fraction:4.0%}  {event.step}")
    console.show_progress("")
    return review.with_findings(replace(case, outlines=tuple(outlines)), request, claims, contentions)


def _add_files(inputs: Inputs, given: Path, password: str | None) -> None:
    for path in find_documents(given):
        try:
            document = _read(path, password)
        except UnreadableError as error:
            inputs.fail(path, error)
            continue
        inputs.documents.append(document)
        inputs.from_files.add(document.key)
        for warning in document.warnings:
            console.tell(f"warning: {path}: {warning}")


def _read(path: Path, password: str | None) -> Document:
    console.show_progress(f"Reading {path.name}")
    steps = reading_steps(path, password)
    while not isinstance(step := next(steps), Document):
        console.show_progress(f"Reading {path.name}: scanned page {step.done + 1} of {step.pages}")
    return step


def _add_case(inputs: Inputs, case: Case) -> None:
    inputs.documents.extend(item.document for item in case.documents)
    inputs.case = _joined(inputs.case, case) if inputs.saved_cases else case
    inputs.saved_cases += 1


def _joined(first: Case, second: Case) -> Case:
    """Two cases merged into one. Where they disagree, as on the motion, the first wins."""
    held = {**second.held, **first.held}
    open_keys = dict.fromkeys(item.key for item in (*first.documents, *second.documents))
    return replace(
        first,
        motion=first.motion or second.motion,
        notes="\n\n".join(dict.fromkeys(notes for notes in (first.notes, second.notes) if notes)),
        documents=tuple(held[key] for key in open_keys),
        closed_documents=tuple(item for key, item in held.items() if key not in open_keys),
        kept_claims=_union(first.kept_claims, second.kept_claims),
        kept_contentions=tuple(dict.fromkeys((*first.kept_contentions, *second.kept_contentions))),
        brief=_union(first.brief, second.brief),
        speeches=_union(first.speeches, second.speeches),
        opponent_claims=_union(first.opponent_claims, second.opponent_claims),
        main_claims=tuple(dict.fromkeys((*first.main_claims, *second.main_claims))),
    )


def _union(first: tuple[_Item, ...], second: Iterable[_Item]) -> tuple[_Item, ...]:
    taken = {item.id for item in first}
    return (*first, *(item for item in second if item.id not in taken))
