"""Entries of a brief or a speech as rows of a list."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from cded_desktop.briefs.cards import card_warnings, entries_under, reading_seconds
from cded_desktop.briefs.cites import cite_at
from cded_desktop.briefs.speeches.script import clock
from cded_desktop.domain.case import Case, Entry, EntryKind
from cded_desktop.domain.findings import Stance
from cded_desktop.ui.widgets.controls import counted
from cded_desktop.ui.widgets.rows import Chip, Row, Shape, Voice, Words
from cded_desktop.ui.widgets.terms import side_chip, type_chip

LEVEL_NAMES = {1: "Pocket", 2: "Hat", 3: "Block"}
_INDENT = 10
_CHECKED_AT_ONCE = 60


@dataclass(slots=True)
class _Summary:
    entry: Entry
    seconds: float
    chips: tuple[Chip, ...] = ()


class EntryRows:
    """Builds the brief's rows, with a cache so that a keystroke in a long brief costs one card.

    It holds for one rate and one state of the documents, whose details make the cites.
    """

    def __init__(
        self, case: Case, rate: int, length: Callable[[Case, Sequence[Entry], float], float] = reading_seconds
    ) -> None:
        self._case, self._rate, self._length = case, rate, length
        self._known: dict[str, _Summary] = {}
        self.is_behind = False
        """The last listing left some entries without their chips, so the next should follow soon."""

    def totals(self, entries: Sequence[Entry]) -> str:
        cards = sum(entry.kind is EntryKind.CARD for entry in entries)
        analytics = sum(entry.kind is EntryKind.ANALYTIC for entry in entries)
        counts = [counted(cards, "card"), *[counted(analytics, "analytic")] * bool(analytics)]
        return " · ".join([*counts, clock(self.seconds(entries))])

    def seconds(self, entries: Sequence[Entry]) -> float:
        return sum(self._summary(entry).seconds for entry in entries)

    def listed(self, entries: Sequence[Entry]) -> Iterator[Row]:
        """Checking hundreds of new cards would freeze the window, so each listing checks only some."""
        summaries = (self._summary(entry) for entry in entries if entry.kind is not EntryKind.HEADING)
        unchecked = [summary for summary in summaries if not summary.chips]
        self.is_behind = len(unchecked) > _CHECKED_AT_ONCE
        for summary in unchecked[:_CHECKED_AT_ONCE]:
            summary.chips = tuple(_chips(self._case, summary.entry, summary.seconds))
        for at, (entry, indent) in enumerate(_indented(entries)):
            if entry.kind is EntryKind.HEADING:
                under = f"{LEVEL_NAMES[entry.level]} · {self.totals(entries_under(entries, at))}"
                parts = (Words(entry.text, Voice.STRONG, most_lines=3), Words(under, Voice.SMALL, "muted"))
                yield Row(entry.id, parts, indent=indent, value=entry)
            else:
                words, chips = Words(entry.text, most_lines=3), self._summary(entry).chips
                yield Row(entry.id, (words, chips), Shape.CARD, indent=indent, value=entry)

    def _summary(self, entry: Entry) -> _Summary:
        known = self._known.get(entry.id)
        if known is None or known.entry is not entry:
            seconds = self._length(self._case, [entry], self._rate)
            known = self._known[entry.id] = _Summary(entry, seconds)
        return known


def _indented(entries: Sequence[Entry]) -> Iterator[tuple[Entry, int]]:
    levels: list[int] = []
    for entry in entries:
        is_heading = entry.kind is EntryKind.HEADING
        if is_heading:
            levels = [*(level for level in levels if level < entry.level), entry.level]
        yield entry, _INDENT * (len(levels) - is_heading)


def _chips(case: Case, entry: Entry, seconds: float) -> Iterator[Chip]:
    warnings: tuple[str, ...] = ()
    if entry.cut:
        cite = cite_at(case, entry.cut.body)
        warnings = card_warnings(case, entry.cut, cite.missing)
        yield Chip(entry.cut.short_cite or cite.short, "text")
    else:
        yield Chip("analytic", filled=False)
    if entry.side is not Stance.UNCLEAR:
        yield side_chip(entry.side)
    if entry.cut and entry.cut.type:
        yield type_chip(entry.cut.type)
    yield Chip(clock(seconds), filled=False)
    if warnings:
        yield Chip("check", "warning", spoken=" ".join(warnings))
