"""Entries of a brief as rows of a list."""

from collections.abc import Iterator, Sequence

from cded_desktop.cases.cards import card_view, entries_under, read_aloud, reading_seconds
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


def entry_rows(case: Case, entries: Sequence[Entry], rate: int, *, in_full: bool = False) -> Iterator[Row]:
    """`in_full` is for a preview: no text is cut short, and a card shows the words that are read aloud."""
    levels: list[int] = []
    lines = 12 if in_full else 3
    for at, entry in enumerate(entries):
        if entry.kind is EntryKind.HEADING:
            levels = [*(level for level in levels if level < entry.level), entry.level]
            under = f"{LEVEL_NAMES[entry.level]} · {totals(case, entries_under(entries, at), rate)}"
            parts = (Words(entry.text, Voice.STRONG, most_lines=lines), Words(under, Voice.SMALL, "muted"))
            yield Row(entry.id, parts, indent=_INDENT * (len(levels) - 1), value=entry)
        else:
            spoken = " … ".join(read_aloud(case, entry.cut)) if entry.cut and in_full else ""
            yield Row(
                entry.id,
                (
                    Words(entry.text, most_lines=lines),
                    tuple(_chips(case, entry, rate)),
                    Words(spoken, Voice.QUOTATION, "muted") if spoken else (),
                ),
                Shape.CARD if entry.cut else Shape.ITEM,
                indent=_INDENT * len(levels),
                value=entry,
            )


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
