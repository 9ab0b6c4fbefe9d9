"""What `cded analyze` prints for people."""

from collections.abc import Iterator, Sequence

from cded_desktop.cases.model import Case
from cded_desktop.cli.analysis_json import source_of
from cded_desktop.cli.console import wrapped
from cded_desktop.documents.model import Document
from cded_desktop.findings import Claim, Passage, Polarity, Stance, confidence_in_words

_SIDES = {Stance.PRO: "for", Stance.CON: "against"}
_INDENT = " " * 5
_STRAW = "the author goes on to dispute this"


def report(case: Case, documents: Sequence[Document], claims: Sequence[Claim]) -> str:
    numbers = {document.key: number for number, document in reversed(list(enumerate(documents, 1)))}
    lines = [
        wrapped(case.motion, "Motion: ") if case.motion else "No motion. Results are better with --topic."
    ]
    lines += ["", "Documents"]
    for number, document in enumerate(documents, 1):
        source = source_of(case, document)
        details = [source.title, ", ".join(source.authors), source.date]
        if numbers[document.key] != number:
            details = [f"the same text as [{numbers[document.key]}]"]
        lines.append(
            wrapped(" · ".join(filter(None, (document.path or document.name, *details))), f" [{number}] ")
        )
    lines += ["", "Claims" if claims else "No claim found."]
    for number, claim in enumerate(claims, 1):
        lines += [*_claim(number, claim, numbers), ""]
    return "\n".join(lines).rstrip()


def _claim(number: int, claim: Claim, numbers: dict[str, int]) -> Iterator[str]:
    yield wrapped(claim.text, f"{number:>3}. ")
    notes = (
        _SIDES.get(claim.stance, "side unclear"),
        f"in [{numbers[claim.place.document]}]" if claim.place else None,
        *_cautions(claim),
    )
    yield wrapped(" · ".join(filter(None, notes)), _INDENT)
    for passage in claim.evidence:
        notes = (
            passage.type.upper(),
            confidence_in_words(passage.score),
            "CONTESTS the claim" if passage.polarity is Polarity.CONTESTS else None,
            f"in [{numbers[passage.place.document]}]",
            *_cautions(passage),
        )
        yield ""
        yield wrapped(" · ".join(filter(None, notes)), _INDENT)
        yield wrapped(passage.text, f"{_INDENT}| ", f"{_INDENT}| ")
    if not claim.evidence:
        yield f"{_INDENT}No evidence found for this claim."


def _cautions(found: Claim | Passage) -> tuple[str | None, ...]:
    return (
        found.speaker and f"said by {found.speaker}",
        _STRAW if found.disputed_by_author else None,
        None if found.shown else "hidden by default",
    )
