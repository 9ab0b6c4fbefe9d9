"""Asks for a speech's name and times, starting from those of a kind of debate."""

import re
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from cded_desktop.briefs.speeches.events import EVENTS, unused_name
from cded_desktop.briefs.speeches.script import clock
from cded_desktop.domain.case import Speech
from cded_desktop.ui.widgets.controls import label
from cded_desktop.ui.widgets.dialogs import FormDialog

_TIME = re.compile(r"\s*(\d{1,2})(?::([0-5]\d))?\s*")


class SpeechDialog(FormDialog):
    def __init__(self, parent: QWidget, speech: Speech, others: Sequence[Speech], *, is_new: bool) -> None:
        self._speech, self._others = speech, others
        self.events, self.presets = QComboBox(), QComboBox(placeholderText="Choose one for its usual time")
        self.name = QLineEdit(speech.name, maxLength=80)
        self.limit, self.prep = QLineEdit(clock(speech.seconds)), QLineEdit(clock(speech.prep_seconds))
        self._note = label("", "muted", wrap=True)
        fields: dict[str, QWidget] = {
            "&Debate": self.events,
            "&Speech": self.presets,
            "&Name": self.name,
            "&Time limit": self.limit,
            "&Prep time": self.prep,
            "": self._note,
        }
        explanation = "These are the usual times. Change any that your tournament sets differently."
        title, confirm = ("New speech", "Add") if is_new else ("Name and times", "Change")
        super().__init__(parent, title, explanation, fields, confirm)
        self.events.addItems(list(EVENTS))
        self.events.setCurrentText(speech.event)
        self._list_presets()
        self.events.currentIndexChanged.connect(self._event_chosen)
        self.presets.currentIndexChanged.connect(self._preset_chosen)
        if is_new:
            taken = {other.name for other in others}
            names = EVENTS[self.events.currentText()].minutes
            self.presets.setCurrentIndex(next((at for at, name in enumerate(names) if name not in taken), 0))
        if others or not is_new:
            (self.presets if is_new else self.name).setFocus()

    @property
    def speech(self) -> Speech:
        return replace(
            self._speech,
            name=self.name.text(),
            seconds=_seconds(self.limit.text()) or 0,
            prep_seconds=_seconds(self.prep.text()) or 0,
            event=self.events.currentText(),
        )

    def objection(self) -> str:
        if not self.name.text().strip():
            return "Give the speech a name."
        if not _seconds(self.limit.text()):
            return "Write the time limit in minutes, such as 4 or 3:30, from 0:01 to 99:59."
        if _seconds(self.prep.text()) is None:
            return "Write the prep time in minutes, such as 3 or 2:30, from 0 to 99:59."
        return ""

    def _list_presets(self) -> None:
        event = EVENTS[self.events.currentText()]
        self.presets.clear()
        for name, minutes in event.minutes.items():
            self.presets.addItem(f"{name} ({minutes} min)", name)
        self._note.setText(event.prep_note)

    def _event_chosen(self) -> None:
        self._list_presets()
        self.presets.setCurrentIndex(0)
        self.prep.setText(clock(60 * EVENTS[self.events.currentText()].prep_minutes))

    def _preset_chosen(self) -> None:
        if name := self.presets.currentData():
            self.name.setText(unused_name(name, self._others))
            self.limit.setText(clock(60 * EVENTS[self.events.currentText()].minutes[name]))


def _seconds(text: str) -> int | None:
    found = _TIME.fullmatch(text)
    return int(found[1]) * 60 + int(found[2] or 0) if found else None
