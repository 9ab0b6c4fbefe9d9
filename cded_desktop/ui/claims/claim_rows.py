"""The sidebar's rows: side, then contention, then claims, and which of them are folded."""

from collections.abc import Generator, Hashable, Iterator, Sequence

from cded_desktop.briefs.coverage import card_counts
from cded_desktop.cases.contentions import ListedContention
from cded_desktop.cases.review import ListedClaim
from cded_desktop.domain.case import Verdict
from cded_desktop.domain.findings import TYPES_AND_NONE, Stance, type_name
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import counted
from cded_desktop.ui.widgets.rows import Chip, Row, Shape, Voice, Words
from cded_desktop.ui.widgets.terms import (
    SIDE_INKS,
    SIDE_NAMES,
    STRAW_CHIP,
    TYPE_NOUNS,
    WAITING_CHIP,
    as_sentence,
)

_REJECTED = "Rejected"
_SHORT_LIST = 12
_CONTENTION_INDENT, _CLAIM_INDENT = 8, 24


class ClaimRows:
    """Builds the sidebar's rows. In a long list only the first contention starts open."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._made: dict[str, tuple[int, Row]] = {}
        self._is_open: dict[Hashable, bool] = {}
        self._revealed: Hashable = None

    def toggle(self, heading: Row) -> None:
        self._is_open[heading.key] = heading.icon == "right"

    def set_all_open(self, is_open: bool) -> None:
        self._is_open |= {contention.key: is_open for contention in self._workspace.contentions}

    def reveal_selected(self) -> bool:
        """Opens the selected claim's contention, once. True if it may have been folded."""
        contention = self._workspace.contention
        before, self._revealed = self._revealed, contention and (contention.key, self._workspace.claim_id)
        if contention is None or before == self._revealed or self._is_open.get(contention.key):
            return False
        self._is_open[contention.key] = True
        return True

    def rows(self, claims: Sequence[ListedClaim], *, unfolded: bool) -> Iterator[Row]:
        case, wanted = self._workspace.case, {claim.id for claim in claims}
        cards = card_counts(case, claims)
        self._made = {key: made for key, made in self._made.items() if key in wanted}
        starts_open, is_short = True, len(claims) <= _SHORT_LIST
        for side in sorted(Stance, key=lambda side: side is Stance.UNCLEAR or side is not case.side):
            name = SIDE_NAMES[side] if case.motion or side is not Stance.UNCLEAR else "No motion yet"
            of_side = [claim for claim in claims if claim.shown and claim.stance is side]
            if not (yield from self._heading(name, SIDE_INKS[side], len(of_side), starts_open=True)):
                continue
            contentions = [each for each in self._workspace.contentions if each.stance is side]
            grouped = {claim.id for contention in contentions for claim in contention.claims}
            yield from (self._row(claim, cards[claim.id]) for claim in of_side if claim.id not in grouped)
            for contention in contentions:
                if members := [claim for claim in contention.claims if claim.id in wanted]:
                    is_open = unfolded or self._is_open.get(contention.key, starts_open)
                    starts_open = is_short
                    yield _contention_row(contention, len(members), is_open)
                    yield from (self._row(each, cards[each.id], _CLAIM_INDENT) for each in members if is_open)
        rejected = [claim for claim in claims if claim.verdict is Verdict.REJECTED]
        if (yield from self._heading(_REJECTED, "muted", len(rejected), starts_open=False)):
            yield from (self._row(claim, cards[claim.id]) for claim in rejected)

    def _heading(self, name: str, ink: str, count: int, *, starts_open: bool) -> Generator[Row, None, bool]:
        """Yields a section's heading row, and returns whether its claims are to be listed."""
        is_open = self._is_open.get(name, starts_open)
        if count:
            title = Words(str(count), Voice.PLAIN, ink, lead=name)
            yield Row(name, (title,), Shape.HEADING, icon="down" if is_open else "right")
        return is_open and count > 0

    def _row(self, claim: ListedClaim, cards: int, indent: int = 0) -> Row:
        cards_then, made = self._made.get(claim.id, (0, None))
        if not (made and made.value is claim and (cards_then, made.indent) == (cards, indent)):
            text = Words(as_sentence(claim.text), ink="text" if claim.shown else "muted", most_lines=4)
            tip = claim.text * (len(claim.text) > 120)
            made = Row(claim.id, (text, tuple(_chips(claim, cards))), indent=indent, value=claim, tip=tip)
            self._made[claim.id] = cards, made
        return made


def _contention_row(contention: ListedContention, count: int, is_open: bool) -> Row:
    return Row(
        contention.key,
        (Words(f"({count})", lead=contention.title, most_lines=3),),
        Shape.HEADING,
        icon="down" if is_open else "right",
        indent=_CONTENTION_INDENT,
        tip=f"Clashes with “{contention.clashes_with}”" if contention.clashes_with else "",
    )


def _chips(claim: ListedClaim, cards: int) -> Iterator[Chip]:
    backing = [passage.type for passage in claim.support]
    for kind in TYPES_AND_NONE:
        if count := backing.count(kind):
            name = type_name(kind)
            yield Chip(f"{name[0].upper()}{count}", name, spoken=f"{count} {TYPE_NOUNS[kind]}")
    if cards:
        yield Chip(counted(cards, "card"), "accent")
    elif not backing and claim.shown:
        yield WAITING_CHIP if claim.waiting else Chip("no evidence yet", filled=False)
    if claim.evidence and claim.contesting:
        yield Chip(f"{claim.contesting} against", "con", filled=False)
    if claim.also_at:
        yield Chip(counted(len(claim.also_at) + 1, "place"), filled=False)
    if claim.disputed_by_author:
        yield STRAW_CHIP
    if claim.verdict is Verdict.ACCEPTED:
        yield Chip("✓", "pro", filled=False, spoken="accepted")
