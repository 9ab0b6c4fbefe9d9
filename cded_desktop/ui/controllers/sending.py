"""Sends entries to the current speech, from any panel."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Protocol, runtime_checkable

from cded_desktop.briefs.speeches import speech_edits
from cded_desktop.briefs.speeches.events import first_speech
from cded_desktop.briefs.speeches.script import against_limit, seconds_of
from cded_desktop.cases.history import together
from cded_desktop.domain.case import CaseDocument, Entry
from cded_desktop.ui.controllers.workspace import Workspace

SEND_KEY = "Ctrl+T"
EVENT_SETTING = "event"


@runtime_checkable
class Sender(Protocol):
    """A widget that takes the window's Send to Speech command while the focus is within it."""

    def send_to_speech(self) -> None: ...


def send(
    workspace: Workspace, entries: Sequence[Entry], documents: Iterable[CaseDocument] = ()
) -> tuple[Entry, ...]:
    """Adds copies to the end of the current speech as one step, and returns them.

    A case with no speech gets one. `documents` are those that cards from another case quote.
    """
    if not entries:
        workspace.announce("Choose a card or a block to send to the speech.")
        return ()
    speech = workspace.speech or first_speech(str(workspace.settings.value(EVENT_SETTING, "")))
    sent = speech_edits.copies(entries)
    adding = speech_edits.add_entries(speech.id, sent, documents=documents)
    steps = (adding,) if workspace.speech else (speech_edits.add_speech(speech), adding)
    workspace.apply(together("send to speech", *steps))
    speech = workspace.speech or speech
    added = {entry.id for entry in speech.entries}
    if sent := tuple(entry for entry in sent if entry.id in added):
        first = textwrap.shorten(sent[0].text, 60, placeholder="…")
        what = f"“{first}”" + (f" and {len(sent) - 1} more" if sent[1:] else "")
        length = against_limit(seconds_of(workspace.case, speech.entries, workspace.rate), speech.seconds)
        workspace.announce(f"Sent {what} to {speech.name}: {length}.")
    else:
        workspace.announce("Nothing was sent, because the card’s document is no longer in this case.")
    return sent
