"""Edits to speeches. An entry's words and marks are changed by its id, through `brief_edits`."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

from cded_desktop.briefs.speeches.script import is_analytic
from cded_desktop.cases.edits import one_line, with_quoted
from cded_desktop.cases.history import edit
from cded_desktop.cases.validation import LONGEST_PREP, LONGEST_SPEECH
from cded_desktop.domain.case import Case, CaseDocument, Entry, Speech, Stop, new_id, with_entries


def copies(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(replace(entry, id=new_id()) for entry in entries)


@edit("add speech")
def add_speech(case: Case, speech: Speech) -> Case:
    return replace(case, speeches=(*case.speeches, _tidy(speech)))


@edit("delete speech")
def remove_speech(case: Case, speech_id: str) -> Case:
    return replace(case, speeches=tuple(speech for speech in case.speeches if speech.id != speech_id))


@edit("change speech’s name and times")
def set_details(case: Case, speech_id: str, like: Speech) -> Case:
    """Takes all but the entries and marks from `like`."""
    return _changed(
        case, speech_id, lambda old: _tidy(replace(like, entries=old.entries, stops=old.stops, id=old.id))
    )


@edit("add to speech")
def add_entries(
    case: Case,
    speech_id: str,
    entries: Sequence[Entry],
    index: int | None = None,
    documents: Iterable[CaseDocument] = (),
) -> Case:
    """Inserts entries with new ids before `index`, or at the end. A card with no document is not added.

    Those of `documents` that the entries quote come too.
    """
    quoted = {entry.cut.body.document for entry in entries if entry.cut}
    case = with_quoted(case, (item for item in documents if item.key in quoted))
    usable = [entry for entry in entries if entry.cut is None or entry.cut.body.document in case.held]

    def added(speech: Speech) -> Speech:
        at = len(speech.entries) if index is None else index
        return replace(speech, entries=(*speech.entries[:at], *usable, *speech.entries[at:]))

    return _changed(case, speech_id, added)


@edit("remove from speech")
def remove_entries(case: Case, speech_id: str, entry_ids: Sequence[str]) -> Case:
    def without(speech: Speech) -> Speech:
        return with_entries(speech, tuple(entry for entry in speech.entries if entry.id not in entry_ids))

    return _changed(case, speech_id, without)


@edit("reorder speech")
def reorder(case: Case, speech_id: str, entry_ids: Sequence[str]) -> Case:
    """Entries that are not named follow, so that none can be lost."""
    rank = {entry_id: position for position, entry_id in enumerate(entry_ids)}

    def ordered(speech: Speech) -> Speech:
        return with_entries(speech, tuple(sorted(speech.entries, key=lambda e: rank.get(e.id, len(rank)))))

    return _changed(case, speech_id, ordered)


@edit("fit to time")
def fit(case: Case, speech_id: str, entries: Sequence[Entry]) -> Case:
    return _changed(case, speech_id, lambda speech: with_entries(speech, tuple(entries)))


@edit("choose analytics to send")
def set_disclosed(case: Case, speech_id: str, entry_ids: Collection[str]) -> Case:
    """These analytics, and no others, stay in the copy to send."""

    def marked(entry: Entry) -> Entry:
        wanted = entry.id in entry_ids and is_analytic(case, entry)
        return entry if entry.disclosed == wanted else replace(entry, disclosed=wanted)

    return _changed(case, speech_id, lambda speech: with_entries(speech, tuple(map(marked, speech.entries))))


@edit("mark where you stopped")
def toggle_stop(case: Case, speech_id: str, stop: Stop) -> Case:
    """Moves the entry's mark to `stop`, or takes it off if it is there already."""

    def marked(speech: Speech) -> Speech:
        others = tuple(each for each in speech.stops if each.entry_id != stop.entry_id)
        stops = others if stop in speech.stops else (*others, stop)
        return with_entries(replace(speech, stops=stops), speech.entries)

    return _changed(case, speech_id, marked)


@edit("clear marks")
def clear_stops(case: Case, speech_id: str) -> Case:
    return _changed(case, speech_id, lambda speech: replace(speech, stops=()))


def _tidy(speech: Speech) -> Speech:
    return replace(
        speech,
        name=one_line(speech.name) or "Speech",
        seconds=min(max(speech.seconds, 1), LONGEST_SPEECH),
        prep_seconds=min(max(speech.prep_seconds, 0), LONGEST_PREP),
    )


def _changed(case: Case, speech_id: str, change: Callable[[Speech], Speech]) -> Case:
    speeches = (change(speech) if speech.id == speech_id else speech for speech in case.speeches)
    return replace(case, speeches=tuple(speeches))
