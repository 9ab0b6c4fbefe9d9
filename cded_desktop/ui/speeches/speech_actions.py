"""What the user can do to a speech as a whole."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cded_desktop.briefs.exports.exporter import export_speech
from cded_desktop.briefs.speeches import speech_edits
from cded_desktop.briefs.speeches.events import first_speech, unused_name
from cded_desktop.briefs.speeches.script import against_limit, is_analytic, seconds_of
from cded_desktop.domain.case import Entry, Speech, new_id
from cded_desktop.ui.brief.export_actions import review_before_export
from cded_desktop.ui.controllers.sending import EVENT_SETTING
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.speeches.fit_dialog import FitDialog
from cded_desktop.ui.speeches.sending_dialog import SendingDialog
from cded_desktop.ui.speeches.speech_dialog import SpeechDialog
from cded_desktop.ui.widgets.controls import action, counted
from cded_desktop.ui.widgets.dialogs import choose_file_to_save


class SpeechActions(QObject):
    added = Signal()
    entry_wanted = Signal(str)

    def __init__(self, workspace: Workspace, panel: QWidget) -> None:
        super().__init__(panel)
        self._workspace, self._panel = workspace, panel
        add = partial(action, panel)
        self.new = add("&New Speech…", self._new, "Ctrl+Shift+N")
        self.next = add("Ne&xt Speech", self._next)
        self.details = add("Name and Ti&mes…", self._change_details)
        self.duplicate = add("D&uplicate Speech", self._duplicate)
        self.delete = add("&Delete Speech", self._delete)
        self.fit = add("&Fit to Time…", self._fit, "Ctrl+Shift+J", tip="Propose what to shorten or drop")
        self.export = add("&Export to Word…", partial(self._export, analytics=True))
        self.export_to_send = add(
            "Export a Copy to Send, &without Analytics…",
            partial(self._export, analytics=False),
            "Ctrl+Shift+D",
        )
        self.clear_stops = add("&Clear the “Stopped Here” Marks", self._clear_stops)

    def follow(self) -> None:
        speech = self._workspace.speech
        entries = speech.entries if speech else ()
        for command in (self.details, self.duplicate, self.delete):
            command.setEnabled(speech is not None)
        self.next.setEnabled(len(self._workspace.case.speeches) > 1)
        self.fit.setEnabled(bool(entries) and not self._workspace.round_mode)
        for command in (self.export, self.export_to_send):
            command.setEnabled(bool(entries))
        self.clear_stops.setEnabled(bool(speech and speech.stops))

    def write(self, path: Path, *, analytics: bool) -> None:
        """Exports the current speech, and asks nothing."""
        workspace, speech = self._workspace, self._speech
        kept_back = sum(is_analytic(workspace.case, each) and not each.disclosed for each in speech.entries)
        lack = f", without {counted(kept_back, 'analytic')}" if kept_back and not analytics else ""

        def written(notes: list[str]) -> None:
            workspace.announce(f"Exported to {path}{lack}")
            for note in notes:
                workspace.report(note, is_error=False)

        export = partial(export_speech, workspace.case, speech, path, analytics=analytics)
        workspace.call(export, written, outlives_case=True)

    @property
    def _speech(self) -> Speech:
        speech = self._workspace.speech
        assert speech, "these actions are enabled only while there is a speech"
        return speech

    def _new(self) -> None:
        workspace, current = self._workspace, self._workspace.speech
        blank = first_speech(current.event if current else str(workspace.settings.value(EVENT_SETTING, "")))
        blank = replace(blank, prep_seconds=(current or blank).prep_seconds)
        dialog = SpeechDialog(self._panel, blank, workspace.case.speeches, is_new=True)
        if dialog.ask():
            workspace.settings.setValue(EVENT_SETTING, dialog.speech.event)
            self._add(dialog.speech)

    def _add(self, speech: Speech) -> None:
        self._workspace.apply(speech_edits.add_speech(speech))
        self._workspace.choose_speech(speech.id)
        self.added.emit()

    def _next(self) -> None:
        speeches = self._workspace.case.speeches
        following = speeches[(speeches.index(self._speech) + 1) % len(speeches)]
        self._workspace.choose_speech(following.id)
        self._workspace.announce(f"{following.name} is now the current speech.")

    def _change_details(self) -> None:
        workspace, speech = self._workspace, self._speech
        others = [other for other in workspace.case.speeches if other.id != speech.id]
        dialog = SpeechDialog(self._panel, speech, others, is_new=False)
        if dialog.ask():
            workspace.settings.setValue(EVENT_SETTING, dialog.speech.event)
            workspace.apply(speech_edits.set_details(speech.id, dialog.speech))

    def _duplicate(self) -> None:
        speech = self._speech
        name = unused_name(speech.name, self._workspace.case.speeches)
        self._add(
            replace(speech, name=name, entries=speech_edits.copies(speech.entries), stops=(), id=new_id())
        )

    def _delete(self) -> None:
        speech = self._speech
        self._workspace.apply(speech_edits.remove_speech(speech.id))
        self._workspace.announce(f"Deleted {speech.name}. Undo brings it back.")

    def _clear_stops(self) -> None:
        self._workspace.apply(speech_edits.clear_stops(self._speech.id))

    def _fit(self) -> None:
        workspace, speech = self._workspace, self._speech
        seconds = seconds_of(workspace.case, speech.entries, workspace.rate)
        if round(seconds) <= speech.seconds:
            workspace.announce(f"{speech.name} fits already: {against_limit(seconds, speech.seconds)}.")
            return
        dialog = FitDialog(self._panel, workspace, speech)
        if not (dialog.ask() and dialog.proposal):
            return
        if workspace.speech != speech:
            # As when a card's highlight arrives while the dialog is open.
            workspace.report(f"{speech.name} changed in the meantime, so fit it again.", is_error=False)
        elif workspace.apply(speech_edits.fit(speech.id, dialog.proposal.entries)):
            workspace.announce(f"{dialog.outcome.text()} Undo takes it back.")

    def _export(self, *, analytics: bool) -> None:
        workspace, asked_for = self._workspace, self._speech
        verdict = self._review(asked_for, analytics=analytics)
        if isinstance(verdict, Entry):
            self.entry_wanted.emit(verdict.id)
        if verdict is not True:
            return
        title, ending = ("Export", "") if analytics else ("Copy to send", " to send")
        path = choose_file_to_save(self._panel, title, asked_for.name + ending, {".docx": "Word"})
        if path is None:
            return
        # Results arrive while a dialog is open, and a second start can bring another case.
        if (speech := workspace.speech) is None or speech.id != asked_for.id:
            workspace.report(f"Nothing was exported, because {asked_for.name} is no longer open.")
        else:
            self.write(path, analytics=analytics)

    def _review(self, speech: Speech, *, analytics: bool) -> bool | Entry:
        """Whether to go on with the export, or the card that the user chose to mend instead."""
        workspace, case = self._workspace, self._workspace.case
        if analytics or not any(is_analytic(case, entry) for entry in speech.entries):
            return review_before_export(workspace, self._panel, speech.entries)
        dialog = SendingDialog(self._panel, workspace, speech)
        verdict = dialog.ask() or dialog.to_mend or False
        if verdict:
            workspace.apply(speech_edits.set_disclosed(speech.id, dialog.ticked))
        has_cards = any(each.cut and not is_analytic(case, each) for each in speech.entries)
        if verdict is True and not (dialog.ticked or has_cards):
            workspace.announce(f"There is nothing to send: {speech.name} has only analytics.")
            return False
        return verdict
