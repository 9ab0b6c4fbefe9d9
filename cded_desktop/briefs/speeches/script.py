"""What is read aloud in a speech, and how long that takes."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cded_desktop.briefs.cards import spoken_words
from cded_desktop.briefs.cites import card_at
from cded_desktop.domain import spans
from cded_desktop.domain.case import Case, Cut, Entry, EntryKind, Stop
from cded_desktop.domain.document import Span

_WORD = re.compile(r"\S+")


def is_analytic(case: Case, entry: Entry) -> bool:
    """Also true of a debate file's text that has no cite: held as a card, it may be the debater's own."""
    if (cut := entry.cut) is None:
        return entry.kind is EntryKind.ANALYTIC
    document = case.held[cut.body.document].document
    card = card_at(document, cut.body.span)
    return bool(document.cards) and not (cut.short_cite or (card and card.cite))


def read_spans(cut: Cut) -> tuple[Span, ...]:
    """A card with no highlight, as is any that was cut in round mode, is read by its underlining."""
    return cut.highlighted or cut.underlined


def reading(entry: Entry, read: tuple[Span, ...]) -> Entry:
    return replace(entry, cut=entry.cut and replace(entry.cut, highlighted=read))


def words_of(case: Case, entries: Iterable[Entry]) -> int:
    return spoken_words(case, (reading(each, read_spans(each.cut)) if each.cut else each for each in entries))


def seconds_of(case: Case, entries: Iterable[Entry], rate: float) -> float:
    return words_of(case, entries) * 60 / rate


def read_before(cut: Cut, offset: int) -> tuple[Span, ...]:
    return spans.within(read_spans(cut), Span(cut.body.span.start, offset))


def words_before(case: Case, entries: Sequence[Entry], stop: Stop) -> int:
    """The number of words from the top of the speech to `stop`."""
    at = [entry.id for entry in entries].index(stop.entry_id)
    cut = entries[at].cut
    begun = [reading(entries[at], read_before(cut, stop.offset))] if cut and stop.offset is not None else []
    return words_of(case, entries[:at]) + spoken_words(case, begun)


def spoken_pieces(case: Case, cut: Cut, read: Sequence[Span]) -> list[tuple[int, str]]:
    """Each word that is read, after its offset. Two parts of one word come as one."""
    text = case.held[cut.body.document].document.text
    pieces: list[tuple[int, str]] = []
    end = 0
    for word in (found for span in read for found in _WORD.finditer(text, span.start, span.end)):
        if pieces and text[end - 1 : word.start() + 1].isalpha():
            pieces[-1] = (pieces[-1][0], pieces[-1][1] + word[0])
        else:
            pieces.append((word.start(), word[0]))
        end = word.end()
    return pieces


def spoken_text(case: Case, cut: Cut, read: Sequence[Span]) -> str:
    return " ".join(word for _, word in spoken_pieces(case, cut, read))


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def against_limit(seconds: float, limit: int) -> str:
    """Such as "4:20 of 4:00, 0:20 over"."""
    over = round(seconds) - limit
    return f"{clock(seconds)} of {clock(limit)}" + (f", {clock(over)} over" if over > 0 else "")
