"""Copies entries to the clipboard, and exports them to a file once their warnings have been shown."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QPushButton, QWidget

from cded_desktop.briefs.cards import export_warnings
from cded_desktop.briefs.exports.clipboard import as_html, as_text
from cded_desktop.briefs.exports.exporter import FORMATS, export_brief, export_entries
from cded_desktop.briefs.exports.sheet import entries_of_side
from cded_desktop.domain.case import Entry
from cded_desktop.domain.findings import Stance
from cded_desktop.ui.audit.own_cards import OwnCards
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.dialogs import FormDialog, choose_file_to_save

_SIDES = {"Both sides": None, "For the motion": Stance.PRO, "Against the motion": Stance.CON}
_FORMAT_SETTING = "export-format"


def copy_entries(workspace: Workspace, entries: Sequence[Entry]) -> None:
    case, copied = workspace.case, QMimeData()
    copied.setHtml(as_html(case, entries))
    copied.setText(as_text(case, entries))
    QGuiApplication.clipboard().setMimeData(copied)
    what = f"“{entries[0].text[:60]}”" + (f" and {len(entries) - 1} more" if entries[1:] else "")
    warnings = export_warnings(case, entries=entries)
    workspace.announce(f"Copied {what}." + (f" Check: {warnings[0]}" if warnings else ""))


class ReviewDialog(FormDialog):
    """Lists what to check in the brief or, given `entries`, in just those. It never waits for the audit."""

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        entries: Sequence[Entry] | None,
        fields: Mapping[str, QWidget],
    ) -> None:
        self.warnings = OwnCards(workspace, entries)
        self.to_mend: Entry | None = None
        explanation = "Every card’s body is the source’s own text."
        super().__init__(parent, "Export", explanation, {**fields, "": self.warnings}, "Export…")
        self.warnings.setAccessibleName("Warnings")
        self.setMinimumWidth(600)
        self.warnings.mending.connect(self._mend)
        self.finished.connect(self.warnings.stop)
        if not fields:
            # In the list, Enter would open a card.
            next(each for each in self.findChildren(QPushButton) if each.isDefault()).setFocus()

    def _mend(self, card: Entry) -> None:
        self.to_mend = card
        self.reject()


class ExportDialog(ReviewDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, entries: Sequence[Entry] | None) -> None:
        self.format, self.sides = QComboBox(), QComboBox()
        self._brief = workspace.case.brief
        for each, name in FORMATS.items():
            self.format.addItem(f"{name} ({each})", each)
        self.format.setCurrentIndex(
            max(self.format.findData(workspace.settings.value(_FORMAT_SETTING, "")), 0)
        )
        self.sides.addItems(list(_SIDES))
        fields = {"&Format": self.format} | ({"&Side": self.sides} if entries is None else {})
        super().__init__(parent, workspace, entries, fields)
        self.sides.currentIndexChanged.connect(self._side_changed)

    @property
    def side(self) -> Stance | None:
        return _SIDES[self.sides.currentText()]

    def objection(self) -> str:
        is_empty = self.side is not None and not entries_of_side(self._brief, self.side)
        return "The brief has nothing on that side yet." * is_empty

    def _side_changed(self) -> None:
        self.complaint.hide()
        self.warnings.show_side(self.side)


def review_before_export(workspace: Workspace, parent: QWidget, entries: Sequence[Entry]) -> bool | Entry:
    """Whether to go on with the export, or the card that the user chose to mend instead."""
    has_cards = any(entry.cut for entry in entries)
    if not has_cards or (workspace.round_mode and not export_warnings(workspace.case, entries=entries)):
        return True
    dialog = ReviewDialog(parent, workspace, entries, {})
    return dialog.ask() or dialog.to_mend or False


def export(workspace: Workspace, parent: QWidget, entries: Sequence[Entry] | None = None) -> Entry | None:
    """Runs the export dialog and writes the file. Returns a card if the user chose to mend it instead."""
    case = workspace.case
    dialog = ExportDialog(parent, workspace, entries)
    if not dialog.ask():
        return dialog.to_mend
    ending, side = dialog.format.currentData(), dialog.side
    workspace.settings.setValue(_FORMAT_SETTING, ending)
    title = entries[0].text if entries else case.title
    kinds = {ending: FORMATS[ending], **FORMATS}
    if path := choose_file_to_save(parent, "Export", f"{title[:70]} {side or ''}", kinds):

        def written(notes: list[str]) -> None:
            workspace.announce(f"Exported to {path}")
            for note in notes:
                workspace.report(note, is_error=False)

        write = (
            partial(export_entries, case, entries, title, path)
            if entries
            else partial(export_brief, case, path, side)
        )
        workspace.announce(f"Writing {path.name}…")
        workspace.call(write, written, outlives_case=True)
    return None
