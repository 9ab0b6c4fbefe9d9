"""A speech as a sheet, with a line wherever the speaker stopped."""

from cded_desktop.briefs.brief_edits import analytic
from cded_desktop.briefs.cards import entries_under
from cded_desktop.briefs.exports.sheet import Sheet
from cded_desktop.briefs.speeches.script import is_analytic, read_before, spoken_text
from cded_desktop.domain.case import Case, Entry, EntryKind, Speech

_LAST_WORDS = 5


def entries_to_send(case: Case, speech: Speech) -> list[Entry]:
    """The cards, the plan texts and their headings. A heading over analytics alone would give those away."""

    def goes(entry: Entry) -> bool:
        return entry.disclosed if is_analytic(case, entry) else bool(entry.cut)

    return [
        entry
        for at, entry in enumerate(speech.entries)
        if goes(entry)
        or (entry.kind is EntryKind.HEADING and any(map(goes, entries_under(speech.entries, at))))
    ]


def speech_sheet(case: Case, speech: Speech, *, analytics: bool) -> Sheet:
    """The line about a stop stands outside the card, where it cannot be taken for the author's words."""
    shown = {entry.id for entry in (speech.entries if analytics else entries_to_send(case, speech))}
    stops = {stop.entry_id: stop.offset for stop in speech.stops}
    entries: list[Entry] = []
    red_from: dict[str, int] = {}

    def note(words: str) -> None:
        entries.append(analytic(f"[{words}]"))
        red_from[entries[-1].id] = 0

    for entry in speech.entries:
        offset = stops.get(entry.id)
        if entry.id in stops and offset is None:
            note("Stopped here")
            if entry.cut:
                red_from[entry.id] = entry.cut.body.span.start
        if entry.id in shown:
            entries.append(entry)
        if entry.id in shown and entry.cut and offset is not None:
            red_from[entry.id] = offset
            read = spoken_text(case, entry.cut, read_before(entry.cut, offset)).split()[-_LAST_WORDS:]
            after = f"“{' '.join(read)}”" if read else "the cite"
            note(f"Stopped here, after {after}. The words in red were not read.")
    return Sheet(case, speech.name, tuple(entries), red_from)
