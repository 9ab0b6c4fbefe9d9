"""The input to every export format: a title and a list of entries, in their final order."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from cded_desktop.briefs.brief_edits import heading
from cded_desktop.briefs.cards import entries_under
from cded_desktop.briefs.placement import SIDE_HEADINGS
from cded_desktop.domain.case import Case, Entry, EntryKind
from cded_desktop.domain.findings import Stance

UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
"""Control codes and non-characters. XML forbids most of them, and no reader shows any."""


@dataclass(frozen=True)
class Sheet:
    case: Case
    title: str
    entries: tuple[Entry, ...]
    red_from: Mapping[str, int] = field(default_factory=dict)
    """By entry: where a card's unread words start, or 0 for a line about a stop. Only Word shows it."""
    substituted: set[str] = field(default_factory=set)
    """Filled while it is written, so that the user can be told."""

    def substitute(self, character: str) -> str:
        """A visible stand-in for a character that the format cannot hold."""
        self.substituted.add(character)
        return f"[{code_point(character)}]"

    def writable(self, text: str) -> str:
        return UNWRITABLE.sub(lambda found: self.substitute(found[0]), text)


def code_point(character: str) -> str:
    return f"U+{ord(character):04X}"


def brief_sheet(case: Case, side: Stance | None) -> Sheet:
    """The brief grouped by side, or one side of it, with the user's headings kept under each side's."""
    title = case.motion or case.title
    sides = {entry.side for entry in case.brief if entry.kind is not EntryKind.HEADING}
    if side is None and not case.motion and sides <= {Stance.UNCLEAR}:
        return Sheet(case, title, case.brief)
    entries = []
    for section in [side] if side else Stance:
        if section in sides:
            entries += [heading(SIDE_HEADINGS[section], 1), *entries_of_side(case.brief, section)]
    return Sheet(case, title, tuple(entries))


def entries_of_side(brief: Sequence[Entry], side: Stance) -> list[Entry]:
    def belongs(entry: Entry) -> bool:
        return entry.kind is not EntryKind.HEADING and entry.side is side

    return [
        entry if belongs(entry) else replace(entry, level=max(entry.level, 2))
        for index, entry in enumerate(brief)
        if belongs(entry)
        or (
            entry.kind is EntryKind.HEADING
            and entry.text not in SIDE_HEADINGS.values()
            and any(map(belongs, entries_under(brief, index)))
        )
    ]
