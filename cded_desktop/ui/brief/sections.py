"""Sections of a flat brief, and where an entry lands when it is added or moved."""

from collections.abc import Sequence

from cded_desktop.briefs.cards import entries_under
from cded_desktop.domain.case import Entry, EntryKind


def position_of(brief: Sequence[Entry], entry_id: str | None) -> int | None:
    return next((at for at, entry in enumerate(brief) if entry.id == entry_id), None)


def section(brief: Sequence[Entry], at: int) -> Sequence[Entry]:
    """The entry at `at` and, if it is a heading, everything under it."""
    return (brief[at], *(entries_under(brief, at) if brief[at].kind is EntryKind.HEADING else ()))


def place_after(brief: Sequence[Entry], selected_id: str | None) -> int:
    """Where a new entry goes: after the selected one or, for a heading, after the cards directly under it."""
    at = position_of(brief, selected_id)
    if at is None:
        return len(brief)
    if brief[at].kind is not EntryKind.HEADING:
        return at + 1
    headings = (later for later in range(at + 1, len(brief)) if brief[later].kind is EntryKind.HEADING)
    return next(headings, len(brief))


def moved(brief: Sequence[Entry], start: int, count: int, before: int) -> list[str]:
    """The order of ids once `count` entries from `start` stand before the entry now at `before`."""
    ids = [entry.id for entry in brief]
    others = ids[:start] + ids[start + count :]
    at = max(before, 0) if before <= start else max(before - count, start)
    return others[:at] + ids[start : start + count] + others[at:]


def section_stepped(brief: Sequence[Entry], at: int, by: int) -> list[str]:
    """The order of ids once a heading and its cards have moved past the neighbouring section."""
    count, before = len(section(brief, at)), at
    if by < 0:
        before = next((other for other in range(at - 1, -1, -1) if _closes(brief[other], brief[at])), at)
    elif (following := at + count) < len(brief):
        is_peer = brief[following].level == brief[at].level
        before = (
            following + len(section(brief, following)) if is_peer else place_after(brief, brief[following].id)
        )
    return moved(brief, at, count, before)


def _closes(entry: Entry, heading: Entry) -> bool:
    return entry.kind is EntryKind.HEADING and entry.level <= heading.level
