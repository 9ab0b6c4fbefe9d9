"""Entries of a brief as rows of a list."""

from collections.abc import Iterator, Sequence

from cded_desktop.cases.cards import card_view, entries_under, reading_seconds
from cded_desktop.cases.model import Case, Entry, EntryKind
from cded_desktop.findings import Stance
from cded_desktop.ui.widgets.controls import counted
from cded_desktop.ui.widgets.rows import Chip, Row, Shape, Voice, Words
from cded_desktop.ui.wording import side_chip, type_chip

LEVEL_NAMES = {1: "Pocket", 2: "Hat", 3: "Block"}
_INDENT = 10


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def totals(case: Case, entries: Sequence[Entry], rate: int) -> str:
    cards = sum(entry.kind is EntryKind.CARD for entry in entries)
    analytics = sum(entry.kind is EntryKind.ANALYTIC for entry in entries)
    counts = [counted(cards, "card"), *[counted(analytics, "analytic")] * bool(analytics)]
    return " · ".join([*counts, clock(reading_seconds(case, entries, rate))])


def entry_rows(case: Case, entries: Sequence[Entry], rate: int) -> Iterator[Row]:
    for at, (entry, indent) in enumerate(_indented(entries)):
        if entry.kind is EntryKind.HEADING:
            under = f"{LEVEL_NAMES[entry.level]} · {totals(case, entries_under(entries, at), rate)}"
            parts = (Words(entry.text, Voice.STRONG, most_lines=3), Words(under, Voice.SMALL, "muted"))
            yield Row(entry.id, parts, indent=indent, value=entry)
        else:
            words, chips = Words(entry.text, most_lines=3), tuple(_chips(case, entry, rate))
            yield Row(entry.id, (words, chips), Shape.CARD, indent=indent, value=entry)


def preview_rows(case: Case, entries: Sequence[Entry], rate: int) -> Iterator[Row]:
    """The entries as a page to read: a card shows its passage, and nothing else is counted or labelled."""
    for entry, indent in _indented(entries):
        words = Words(entry.text, Voice.STRONG if entry.kind is EntryKind.HEADING else Voice.PLAIN)
        if entry.cut:
            passage = Words(card_view(case, entry).passage, Voice.QUOTATION)
            parts = (words, tuple(_chips(case, entry, rate)), passage)
            yield Row(entry.id, parts, Shape.CARD, indent=indent, value=entry)
        else:
            yield Row(entry.id, (words,), indent=indent, value=entry)


def _indented(entries: Sequence[Entry]) -> Iterator[tuple[Entry, int]]:
    levels: list[int] = []
    for entry in entries:
        is_heading = entry.kind is EntryKind.HEADING
        if is_heading:
            levels = [*(level for level in levels if level < entry.level), entry.level]
        yield entry, _INDENT * (len(levels) - is_heading)


def _chips(case: Case, entry: Entry, rate: int) -> Iterator[Chip]:
    view = card_view(case, entry) if entry.cut else None
    yield Chip(view.short_cite, "text") if view else Chip("analytic", filled=False)
    if entry.side is not Stance.UNCLEAR:
        yield side_chip(entry.side)
    if entry.cut and entry.cut.type:
        yield type_chip(entry.cut.type)
    yield Chip(clock(reading_seconds(case, [entry], rate)), filled=False)
    if view and view.warnings:
        yield Chip("check", "warning", spoken=" ".join(view.warnings))
