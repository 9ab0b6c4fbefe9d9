"""`cded audit`: what is wrong with each card of a debate file."""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec

from cded_desktop.briefs.audited_cards import FileCard, brief_cards, file_cards
from cded_desktop.briefs.file_cards import shifted
from cded_desktop.cli import console
from cded_desktop.cli.cards.batch import BadLineError, answer_lines
from cded_desktop.cli.inputs import Inputs, read_inputs
from cded_desktop.domain import spans
from cded_desktop.domain.card_flags import LONGEST_CARD, LONGEST_TAG, Audit, CardText, Fault, Flag
from cded_desktop.domain.document import Document, Span


class _Line(msgspec.Struct):
    text: str
    tag: str
    highlighted: list[tuple[int, int]] | None = None
    cite: str | None = None
    context: str | None = None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="a debate file, a folder or a .cded case"
    )
    parser.add_argument("--batch", type=Path, metavar="FILE", help="one JSON object a line, in place of FILE")
    parser.add_argument("--password", metavar="P", help="for PDFs that need one")
    parser.add_argument("--json", action="store_true", help="print JSON, as --batch always does")
    parser.set_defaults(topic=None)


def run(args: argparse.Namespace) -> int:
    if bool(args.files) == bool(args.batch):
        raise console.WrongCallError("give either FILE or --batch FILE")
    if args.batch:
        return answer_lines(args.batch, _Line, _answer, {"flags": []})
    inputs = read_inputs(args)
    files = [(document, _audited(document)) for document in inputs.documents]
    brief = [(card, _audit(card)) for _, card in brief_cards(inputs.case, inputs.case.brief)]
    if args.json:
        own = [
            {"tag": card.tag, "cite": card.cite, "text": card.text} | _audit_json(audit)
            for card, audit in brief
        ]
        print(json.dumps({"format": 1, **_files_json(files), "brief": own}))
    else:
        for document, cards in files:
            if cards:
                print(*_report(document.name, [(each.text, audit) for each, audit in cards]), sep="\n")
        if brief:
            print(*_report("The brief", brief), sep="\n")
    _tell_of_cardless(inputs, [document for document, cards in files if not cards])
    return int(bool(inputs.failed))


def _tell_of_cardless(inputs: Inputs, documents: Sequence[Document]) -> None:
    for document in documents:
        if document.key in inputs.from_files:
            console.tell(f"warning: {document.name} has no cards: no tag with a cite and a body was found.")


def _audit(card: CardText) -> Audit:
    from cded_desktop.nlp.audit.auditor import audit
    from cded_desktop.nlp.models.model_files import MissingModelError

    try:
        return audit(card)
    except MissingModelError as error:
        raise console.FailedError(error) from error


def _audited(document: Document) -> list[tuple[FileCard, Audit]]:
    cards, audited = [card for card in file_cards(document) if not card.is_analytic], []
    for number, card in enumerate(cards, 1):
        console.show_progress(f"{document.name}: card {number} of {len(cards)}")
        audited.append((card, _audit(card.text)))
    console.show_progress("")
    return audited


def _answer(line: _Line) -> dict[str, Any]:
    fields = {"text": line.text, "tag": line.tag, "cite": line.cite or "", "context": line.context or ""}
    for name, words in fields.items():
        if len(words) > (limit := LONGEST_CARD if name == "text" else LONGEST_TAG):
            raise BadLineError(f"`{name}` is longer than the limit of {limit:,} characters.")
        if name in ("text", "tag") and not any(map(str.isalnum, words)):
            raise BadLineError(f"`{name}` has no words.")
    for start, end in line.highlighted or ():
        if not 0 <= start <= end <= len(line.text):
            raise BadLineError(
                f"The span [{start}, {end}] in `highlighted` does not run forward within `text`, "
                f"which has {len(line.text)} characters."
            )
    read = spans.merged(Span(*span) for span in line.highlighted or ())
    card = CardText(line.tag, line.text, read, fields["cite"], context=fields["context"])
    return _audit_json(_audit(card))


def _files_json(files: Sequence[tuple[Document, Sequence[tuple[FileCard, Audit]]]]) -> dict[str, Any]:
    cards = [
        {
            "document": number,
            "tag": each.text.tag,
            "cite": each.text.cite or None,
            "start": each.card.body.start,
            "end": each.card.body.end,
            "highlighted": _pairs(shifted(each.text.read, each.card.body.start)),
        }
        | _audit_json(audit, each.card.body.start)
        for number, (_, audited) in enumerate(files)
        for each, audit in audited
    ]
    return {"documents": [{"path": each.path, "text": each.text} for each, _ in files], "cards": cards}


def _audit_json(audit: Audit, start: int = 0) -> dict[str, Any]:
    flags = [
        {
            "kind": flag.fault,
            "reason": flag.reason,
            "question": flag.question,
            "spans": _pairs(shifted(flag.spans, start)),
            "tag_spans": _pairs(flag.tag_spans),
            "cite_spans": _pairs(flag.cite_spans),
            "weight": flag.weight,
        }
        for flag in audit.flags
    ]
    return {"flags": flags, "openness": round(audit.openness, 3)}


def _pairs(given: Sequence[Span]) -> list[list[int]]:
    return [[span.start, span.end] for span in given]


def _report(name: str, cards: Sequence[tuple[CardText, Audit]]) -> Iterator[str]:
    """The flagged cards, the most open to attack first."""
    flagged = [(number, *pair) for number, pair in enumerate(cards, 1) if pair[1].flags]
    of_cites = sum(not audit.doubts_the_words for _, _, audit in flagged)
    yield console.wrapped(
        f"{name}: {len(flagged)} of {len(cards)} cards flagged"
        + f", {of_cites} only for the cite" * bool(of_cites)
    )
    for number, card, audit in sorted(flagged, key=lambda each: -each[2].openness):
        yield ""
        yield console.wrapped(f"{card.tag} ({card.short_cite or 'no cite'})", f"Card {number}. ", "  ")
        for flag in audit.flags:
            yield from _flag_lines(card, flag)
    yield ""


def _flag_lines(card: CardText, flag: Flag) -> Iterator[str]:
    yield console.wrapped(f"{flag.name.capitalize()}: {flag.reason}", "  - ")
    if flag.passage:
        if flag.fault is Fault.UNSUPPORTED:
            yield "    Its closest sentence:"
        yield console.wrapped(flag.passage.of(card.text), "    > ", "    > ")
    yield console.wrapped(flag.question, "    Ask: ")
