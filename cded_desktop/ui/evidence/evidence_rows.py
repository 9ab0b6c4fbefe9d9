"""What the Evidence tab lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from cded_desktop.cases.review import ListedClaim, ListedPassage, overlap
from cded_desktop.domain.case import Case, Verdict
from cded_desktop.domain.findings import EvidenceType, Passage, Polarity, confidence_in_words, twins
from cded_desktop.ui.controllers.workspace import passage_key
from cded_desktop.ui.widgets.controls import counted
from cded_desktop.ui.widgets.rows import Chip, Row, Shape, Voice, Words, heading, link, remark
from cded_desktop.ui.widgets.terms import (
    REWORDED_CHIP,
    STRAW_WARNING,
    TYPE_MEANINGS,
    TYPE_NOUNS,
    as_sentence,
    lacks_author,
    side_chip,
    type_chip,
    whereabouts,
)

_CLAIMS_UNDER_A_PASSAGE = 3


class Toggle(Enum):
    WEAKER = auto()
    REJECTED = auto()
    MORE = auto()


@dataclass(frozen=True, slots=True)
class ClaimLink:
    claim_id: str
    under: Passage


def claim_rows(
    case: Case, claim: ListedClaim, passages: Sequence[ListedPassage], opened: set[Toggle], searching: bool
) -> Iterator[Row]:
    """Yields the rows for a claim and its evidence. `passages` are already filtered and sorted."""
    yield from _claim_itself(case, claim)
    shown = [passage for passage in passages if passage.shown]
    contesting = [passage for passage in shown if passage.polarity is Polarity.CONTESTS]
    yield heading("Evidence")
    yield from _cards(case, [passage for passage in shown if passage not in contesting])
    if claim.waiting:
        yield remark(
            "Searching your documents…" if searching else "Your documents have not been searched for it yet."
        )
    elif not claim.support:
        yield remark("Nothing in your documents was found to support this claim.")
    elif missing := _missing(claim):
        yield remark(f"No {missing} found for this claim.")
    if contesting:
        yield heading("Evidence against it", "con")
        yield from _cards(case, contesting)
    if filtered := len(twins(passage for passage in claim.evidence if passage.shown)) - len(twins(shown)):
        yield remark(f"Your filter hides {counted(filtered, 'passage')}.", "warning")
    for toggle, verdict, noun in (
        (Toggle.WEAKER, Verdict.OPEN, "weaker candidate"),
        (Toggle.REJECTED, Verdict.REJECTED, "rejected passage"),
    ):
        if hidden := [passage for passage in passages if not passage.shown and passage.verdict is verdict]:
            yield link(
                toggle, f"{'Hide' if toggle in opened else 'Show'} {counted(len(twins(hidden)), noun)}"
            )
            if toggle in opened:
                yield from _cards(case, hidden)


def overview_rows(case: Case, passages: Sequence[Passage], claims: Sequence[ListedClaim]) -> Iterator[Row]:
    uses = _uses({passage.place.document for passage in passages}, claims)
    for entries in twins(passages):
        yield _card(case, entries, rated=False)
        yield from islice(_claims_served(entries[0], uses), _CLAIMS_UNDER_A_PASSAGE)


def other_claims_served(passage: Passage, claims: Sequence[ListedClaim], besides: str) -> list[Row]:
    served = _claims_served(passage, _uses({passage.place.document}, claims))
    return [item for item in served if item.value.claim_id != besides]


def _uses(documents: set[str], claims: Sequence[ListedClaim]) -> list[tuple[ListedClaim, ListedPassage]]:
    shown = ((claim, use) for claim in claims if claim.shown for use in claim.evidence if use.shown)
    return [(claim, use) for claim, use in shown if use.place.document in documents]


def _claims_served(passage: Passage, uses: Sequence[tuple[ListedClaim, ListedPassage]]) -> Iterator[Row]:
    last = None
    for claim, use in uses:
        if claim is not last and overlap(use.place, passage.place):
            last = claim
            lead = {Polarity.SUPPORTS: "Supports", Polarity.CONTESTS: "Contests"}.get(
                use.polarity, "Bears on"
            )
            words = Words(as_sentence(claim.text), Voice.SMALL, "accent", 2, lead)
            yield Row((passage_key(passage), claim.id), (words,), indent=10, value=ClaimLink(claim.id, use))


def _claim_itself(case: Case, claim: ListedClaim) -> Iterator[Row]:
    chips = [side_chip(claim.stance)] if case.motion else []
    if claim.theirs:
        chips.append(Chip("THEIRS", "con"))
    if claim.speaker:
        chips.append(Chip(f"said by {claim.speaker}", filled=False))
    if not claim.quoted:
        chips.append(REWORDED_CHIP)
    warning = STRAW_WARNING if claim.disputed_by_author else ()
    yield Row(
        "claim",
        (Words(as_sentence(claim.text), Voice.STRONG, most_lines=6), tuple(chips), warning),
        Shape.REMARK,
    )
    for number, place in enumerate(filter(None, (claim.place, *claim.also_at))):
        words = Words(
            f"{'Also' if number else 'Stated'} in {whereabouts(case, place)}", Voice.SMALL, "accent", 1
        )
        yield Row(place, (words,), tip=case.text_at(place))


def _missing(claim: ListedClaim) -> str:
    found = {passage.type for passage in claim.support}
    *others, last = [TYPE_NOUNS[kind] for kind in EvidenceType if kind not in found] or [""]
    return f"{', '.join(others)} or {last}" if others else last


def _is_on_a_card(case: Case, passage: Passage) -> bool:
    """Whether a card underlines any of the passage. The rest of a card's paragraph counts as unused."""
    cuts = (entry.cut for entry in case.brief if entry.cut and overlap(entry.cut.body, passage.place))
    return any(passage.place.span.overlaps(span) for cut in cuts for span in cut.underlined)


def _cards(case: Case, passages: Sequence[Passage]) -> Iterator[Row]:
    return (_card(case, entries) for entries in twins(passages))


def _card(case: Case, entries: Sequence[Passage], *, rated: bool = True) -> Row:
    """The row for one passage, with a chip for each of its types."""
    passage = entries[0]
    chips = [type_chip(entry.type) for entry in entries]
    cues = ", ".join(dict.fromkeys(cue for entry in entries for cue in entry.cues))
    if isinstance(passage, ListedPassage) and passage.verdict is Verdict.ACCEPTED:
        chips.append(Chip("✓ accepted", "pro", filled=False))
    elif rated:
        chips.append(Chip(confidence_in_words(passage.score), filled=False))
    if passage.polarity is Polarity.CONTESTS:
        chips.append(Chip("contests", "con"))
    elif passage.polarity is Polarity.SUPPORTS:
        chips.append(Chip("supports", "pro"))
    elif rated:
        chips.append(Chip("· check which way it points", filled=False))
    if _is_on_a_card(case, passage):
        chips.append(Chip("on a card", "accent"))
    credit = [whereabouts(case, passage.place), *([f"said by {passage.speaker}"] if passage.speaker else [])]
    credit += ["author unknown"] * lacks_author(case, passage.place)
    parts = (
        tuple(chips),
        Words(passage.text, Voice.QUOTATION, "text" if passage.shown else "muted", 6),
        STRAW_WARNING if passage.disputed_by_author else (),
        Words(" · ".join(credit), Voice.SMALL, "muted", 2),
        Words(cues, Voice.SMALL, "muted", 1, "Cues") if cues else (),
    )
    meanings = "\n".join(TYPE_MEANINGS[entry.type] for entry in entries)
    return Row(passage_key(passage), parts, Shape.CARD, tip=meanings, value=passage)
