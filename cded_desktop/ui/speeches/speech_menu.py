"""The Speech menu."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from cded_desktop.ui.speeches.read_view import ReadView
from cded_desktop.ui.speeches.speech_panel import SpeechPanel
from cded_desktop.ui.speeches.timers import Timers
from cded_desktop.ui.widgets.controls import fill_menu


def speech_entries(panel: SpeechPanel, view: ReadView, timers: Timers) -> list[QAction | QMenu | None]:
    whole = panel.whole
    selected = fill_menu(QMenu("Selected Entr&y", panel), panel.commands.entries)
    reading = fill_menu(
        QMenu("Whi&le Reading", panel), (*timers.entries, None, *view.entries, whole.clear_stops)
    )
    return [
        *(panel.add_analytic, panel.add_heading, None, selected, panel.opened.editor.menu, None),
        *(whole.fit, panel.read, reading, panel.time_reading, None),
        *(whole.export, whole.export_to_send, None),
        *(whole.new, whole.next, whole.details, whole.duplicate, whole.delete),
    ]
