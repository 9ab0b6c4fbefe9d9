"""Edits to the brief. Each is called without its `case` and gives an `Edit`.

Those that change one entry find it by its id, in the brief or in a speech.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cded_desktop.cases.edits import one_line
from cded_desktop.cases.history import edit
from cded_desktop.domain import spans
from cded_desktop.domain.case import Case, Cut, Entry, EntryKind
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import Stance


def heading(text: str, level: int = 3) -> Entry:
    return Entry(EntryKind.HEADING, one_line(text), level=level)


def analytic(text: str, side: Stance = Stance.UNCLEAR) -> Entry:
    """An entry with no cite: the only form in which a premise or other suggestion enters a brief."""
    return Entry(EntryKind.ANALYTIC, one_line(text), side)


@edit("add to brief")
def add_entries(case: Case, entries: Sequence[Entry], index: int | None = None) -> Case:
    """Inserts before `index`, or at the end. A card whose document has left the case is not added."""
    at = len(case.brief) if index is None else index
    usable = (entry for entry in entries if entry.cut is None or entry.cut.body.document in case.held)
    return replace(case, brief=(*case.brief[:at], *usable, *case.brief[at:]))


@edit("remove from brief")
def remove_entry(case: Case, entry_id: str) -> Case:
    """Removes one entry. The cards under a removed heading stay."""
    return replace(case, brief=tuple(entry for entry in case.brief if entry.id != entry_id))


@edit("reorder brief")
def reorder(case: Case, entry_ids: Sequence[str]) -> Case:
    """Puts the brief in the given order. Entries that are not named follow, so that none can be lost."""
    rank = {entry_id: position for position, entry_id in enumerate(entry_ids)}
    return replace(case, brief=tuple(sorted(case.brief, key=lambda entry: rank.get(entry.id, len(rank)))))


@edit("reword")
def reword_entry(case: Case, entry_id: str, text: str) -> Case:
    return _changed(case, entry_id, lambda entry: replace(entry, text=one_line(text) or entry.text))


@edit("change side in brief")
def set_entry_side(case: Case, entry_id: str, side: Stance) -> Case:
    return _changed(case, entry_id, lambda entry: replace(entry, side=side))


@edit("change heading level")
def set_level(case: Case, entry_id: str, level: int) -> Case:
    return _changed(case, entry_id, lambda entry: replace(entry, level=min(max(level, 1), 3)))


@edit("edit short cite")
def set_short_cite(case: Case, entry_id: str, short_cite: str) -> Case:
    """Overrides a card's short cite. An empty one restores the cite that the source details give."""
    return _recut(case, entry_id, lambda cut: replace(cut, short_cite=one_line(short_cite) or None))


@edit("change highlighting")
def set_highlight(case: Case, entry_id: str, span: Span, on: bool) -> Case:
    """Turns highlighting on or off over `span`. Turning it on also underlines."""

    def mark(cut: Cut) -> Cut:
        if not on:
            return replace(cut, highlighted=spans.without(cut.highlighted, span))
        return replace(
            cut,
            underlined=spans.within((*cut.underlined, span), cut.body.span),
            highlighted=spans.within((*cut.highlighted, span), cut.body.span),
        )

    return _recut(case, entry_id, mark)


@edit("change underlining")
def set_underline(case: Case, entry_id: str, span: Span, on: bool) -> Case:
    def mark(cut: Cut) -> Cut:
        if on:
            return replace(cut, underlined=spans.within((*cut.underlined, span), cut.body.span))
        return replace(
            cut,
            underlined=spans.without(cut.underlined, span),
            highlighted=spans.without(cut.highlighted, span),
        )

    return _recut(case, entry_id, mark)


def _changed(case: Case, entry_id: str, change: Callable[[Entry], Entry]) -> Case:
    return case.with_each_entry(lambda entry: change(entry) if entry.id == entry_id else entry)


def _recut(case: Case, entry_id: str, change: Callable[[Cut], Cut]) -> Case:
    return _changed(case, entry_id, lambda entry: replace(entry, cut=entry.cut and change(entry.cut)))
