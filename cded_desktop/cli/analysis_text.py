"""The text report that `cded analyze` prints."""

from collections.abc import Iterator, Sequence

from cded_desktop.briefs.cites import cite_at
from cded_desktop.cases.contentions import listed_contentions
from cded_desktop.cases.review import ListedClaim
from cded_desktop.cli.analysis_json import source_of
from cded_desktop.cli.console import wrapped
from cded_desktop.domain.case import Case
from cded_desktop.domain.document import Document
from cded_desktop.domain.findings import (
    Claim,
    Passage,
    Polarity,
    Stance,
    confidence_in_words,
    twins,
    type_name,
)

_SIDES = {Stance.PRO: "for", Stance.CON: "against"}
_INDENT = " " * 5
_STRAW = "the author goes on to dispute this"


def report(case: Case, documents: Sequence[Document], claims: Sequence[ListedClaim]) -> str:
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
    lines += _contentions(case, claims)
    lines += ["", "Claims" if claims else "No claim found."]
    for number, claim in enumerate(claims, 1):
        lines += [*_claim(case, number, claim, numbers), ""]
    return "\n".join(lines).rstrip()


def _contentions(case: Case, claims: Sequence[ListedClaim]) -> Iterator[str]:
    numbers = {claim.id: number for number, claim in enumerate(claims, 1)}
    contentions = listed_contentions(case, claims)
    for side in Stance:
        if of_side := [contention for contention in contentions if contention.stance is side]:
            yield from ("", f"Contentions {_SIDES.get(side, 'whose side is unclear')}")
        for contention in of_side:
            listed = ", ".join(str(numbers[claim.id]) for claim in contention.claims)
            clash = f" · clashes with “{contention.clashes_with}”" if contention.clashes_with else ""
            noun = "claim" if len(contention.claims) == 1 else "claims"
            yield wrapped(f"{contention.title}: {noun} {listed}{clash}", "   - ")


def _claim(case: Case, number: int, claim: Claim, numbers: dict[str, int]) -> Iterator[str]:
    yield wrapped(claim.text, f"{number:>3}. ")
    notes = (
        _SIDES.get(claim.stance, "side unclear"),
        f"in [{numbers[claim.place.document]}]" if claim.place else None,
        *_cautions(claim),
    )
    yield wrapped(" · ".join(filter(None, notes)), _INDENT)
    for entries in twins(claim.evidence):
        passage = entries[0]
        details = (
            " and ".join(type_name(entry.type).upper() for entry in entries),
            confidence_in_words(passage.score),
            "CONTESTS the claim" if passage.polarity is Polarity.CONTESTS else None,
            f"in [{numbers[passage.place.document]}]",
            "author unknown" if {"author", "cite"} & set(cite_at(case, passage.place).missing) else None,
            *_cautions(passage),
        )
        yield ""
        yield wrapped(" · ".join(filter(None, details)), _INDENT)
        yield wrapped(passage.text, f"{_INDENT}| ", f"{_INDENT}| ")
    if not claim.evidence:
        yield f"{_INDENT}No evidence found for this claim."


def _cautions(found: Claim | Passage) -> tuple[str | None, ...]:
    return (
        found.speaker and f"said by {found.speaker}",
        _STRAW if found.disputed_by_author else None,
        None if found.shown else "hidden by default",
    )
