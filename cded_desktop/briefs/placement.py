"""Puts a draft's cards into the brief, each under its own side and contention."""

from collections.abc import Sequence
from dataclasses import replace

from cded_desktop.briefs.brief_edits import heading
from cded_desktop.briefs.cards import entries_under
from cded_desktop.cases.contentions import listed_contentions
from cded_desktop.cases.history import edit
from cded_desktop.cases.review import listed_claims
from cded_desktop.domain.case import Case, Entry, EntryKind
from cded_desktop.domain.findings import Stance

SIDE_HEADINGS = {
    Stance.PRO: "Pro: for the motion",
    Stance.CON: "Con: against the motion",
    Stance.UNCLEAR: "No side yet",
}
_UNGROUPED = "Other claims"


@edit("draft brief")
def add_draft(case: Case, entries: Sequence[Entry]) -> Case:
    """Adds cards under their side's and contention's headings. Debate files' entries go at the end."""
    usable = [entry for entry in entries if entry.cut is None or entry.cut.body.document in case.held]
    contentions = listed_contentions(case, listed_claims(case))
    homes = {claim.id: (rank, each.title) for rank, each in enumerate(contentions) for claim in each.claims}
    sides = sorted(Stance, key=lambda side: side is Stance.UNCLEAR or side is not case.side)
    cards = [(homes.get(each.claim_id, (len(homes), _UNGROUPED)), each) for each in usable if each.claim_id]
    brief = list(case.brief)
    for (_, title), card in sorted(cards, key=lambda pair: (sides.index(pair[1].side), pair[0])):
        at = _contention_heading(brief, card.side, title, has_sides=bool(case.motion))
        later = (n for n in range(at + 1, len(brief)) if brief[n].kind is EntryKind.HEADING)
        brief.insert(next(later, len(brief)), card)
    from_files = [entry for entry in usable if not entry.claim_id]
    if (
        from_files
        and _headings(brief)
        and (from_files[0].kind, from_files[0].level) != (EntryKind.HEADING, 1)
    ):
        brief.append(heading("From debate files", 1))
    return replace(case, brief=(*brief, *from_files))


def _contention_heading(brief: list[Entry], side: Stance, title: str, *, has_sides: bool) -> int:
    """The index of a contention's heading. It is added if missing, and so is its side's heading."""
    for at in _headings(brief):
        if brief[at].text.casefold() == title.casefold() and _may_hold(brief, at, side):
            return at
    level, at = 2, len(brief)
    if has_sides:
        pockets = (
            at for at in _headings(brief) if (brief[at].level, brief[at].text) == (1, SIDE_HEADINGS[side])
        )
        pocket = next(pockets, len(brief))
        if pocket == len(brief):
            brief.append(heading(SIDE_HEADINGS[side], 1))
        at = pocket + 1 + len(entries_under(brief, pocket))
    elif any(brief[at].level == 1 for at in _headings(brief)):
        level = 1
    brief.insert(at, heading(title, level))
    return at


def _may_hold(brief: Sequence[Entry], at: int, side: Stance) -> bool:
    """Whether the heading at `at` may take cards of `side`, since both sides can share a title."""
    pockets = [brief[above].text for above in _headings(brief[:at]) if brief[above].level == 1]
    if pockets and pockets[-1] in SIDE_HEADINGS.values():
        return pockets[-1] == SIDE_HEADINGS[side]
    return all(entry.side in (side, Stance.UNCLEAR) for entry in entries_under(brief, at))


def _headings(brief: Sequence[Entry]) -> list[int]:
    return [at for at, entry in enumerate(brief) if entry.kind is EntryKind.HEADING]
