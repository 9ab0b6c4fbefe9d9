"""Copies entries to the clipboard, and exports them to a file once their warnings have been shown."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QWidget

from cded_desktop.briefs.cards import export_warnings
from cded_desktop.briefs.exports.clipboard import as_html, as_text
from cded_desktop.briefs.exports.exporter import FORMATS, export_brief, export_entries
from cded_desktop.briefs.exports.sheet import entries_of_side
from cded_desktop.domain.case import Case, Entry
from cded_desktop.domain.findings import Stance
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import counted
from cded_desktop.ui.widgets.dialogs import FormDialog, choose_file_to_save
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Row, Words, remark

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


class ExportDialog(FormDialog):
    """Exports the brief or, given `entries`, just those."""

    def __init__(self, parent: QWidget, case: Case, ending: str, entries: Sequence[Entry] | None) -> None:
        self.format, self.sides = QComboBox(), QComboBox()
        self.warnings = RowList("Warnings")
        self.warnings.setMinimumHeight(170)
        self.to_mend: Entry | None = None
        self._case, self._entries = case, entries
        for each, name in FORMATS.items():
            self.format.addItem(f"{name} ({each})", each)
        self.format.setCurrentIndex(max(self.format.findData(ending), 0))
        self.sides.addItems(list(_SIDES))
        fields: dict[str, QWidget] = {"&Format": self.format, "&Side": self.sides, "": self.warnings}
        if entries is not None:
            del fields["&Side"]
        super().__init__(parent, "Export", "Every card’s body is the source’s own text.", fields, "Export…")
        self.warnings.setAccessibleName("Warnings")
        self.setMinimumWidth(600)
        self.sides.currentIndexChanged.connect(self._show)
        self.warnings.pressed_row.connect(self._mend)
        self._show()

    @property
    def side(self) -> Stance | None:
        return _SIDES[self.sides.currentText()]

    def objection(self) -> str:
        is_empty = self.side is not None and not entries_of_side(self._case.brief, self.side)
        return "The brief has nothing on that side yet." * is_empty

    def _show(self) -> None:
        self.complaint.hide()
        self.warnings.set_rows(list(self._rows()))

    def _rows(self) -> Iterator[Row]:
        lines = export_warnings(self._case, self.side, self._entries)
        if not lines:
            yield remark("Nothing to check: no cite is incomplete, and no straw argument was noticed.", "pro")
            return
        cards = reversed(self._case.brief if self._entries is None else ())
        about = {line: card for card in cards for line in export_warnings(self._case, entries=[card])}
        advice = " Choose a warning to open its card." * bool(about)
        yield remark(f"{counted(len(lines), 'thing')} to check before this goes out.{advice}", "warning")
        yield from (Row(line, (Words(line),), icon="warning", value=about.get(line)) for line in lines)

    def _mend(self, pressed: Row) -> None:
        if pressed.value:
            self.to_mend = pressed.value
            self.reject()


def export(workspace: Workspace, parent: QWidget, entries: Sequence[Entry] | None = None) -> Entry | None:
    """Runs the export dialog and writes the file. Returns a card if the user chose to mend it instead."""
    case = workspace.case
    dialog = ExportDialog(parent, case, str(workspace.settings.value(_FORMAT_SETTING, "")), entries)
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
