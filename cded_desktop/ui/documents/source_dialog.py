"""Edits the details that a cite is made from."""

import datetime
import re
from collections.abc import Sequence

from PySide6.QtWidgets import QLayout, QLineEdit, QPlainTextEdit, QWidget

from cded_desktop.briefs.cites import missing_details
from cded_desktop.cases import edits
from cded_desktop.domain.document import Source
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import caption, column
from cded_desktop.ui.widgets.dialogs import FormDialog
from cded_desktop.ui.widgets.theme import quotation_font

_FIELDS = {
    "authors": ("&Authors", "Unknown. Part several names with semicolons"),
    "qualifications": ("&Qualifications", "Unknown"),
    "date": ("&Date", "Unknown. 2024, 2024-03 or 2024-03-18"),
    "title": ("&Title", "Unknown"),
    "publication": ("&Publication", "Unknown"),
    "url": ("&URL", "Unknown"),
    "pages": ("Pa&ges", "Unknown"),
}


class SourceDialog(FormDialog):
    def __init__(self, parent: QWidget, source: Source, byline: Sequence[str] = ()) -> None:
        """Fills in the form. `byline` is the document's lines where its author and date would stand."""
        self.fields = {
            name: QLineEdit("; ".join(source.authors) if name == "authors" else getattr(source, name) or "")
            for name in _FIELDS
        }
        for name, field in self.fields.items():
            field.setPlaceholderText(_FIELDS[name][1])
            field.setCursorPosition(0)
        explanation = (
            "Every card from this document takes its cite from here. Check these against the source."
        )
        labelled = {_FIELDS[name][0]: field for name, field in self.fields.items()}
        super().__init__(parent, "Source details", explanation, labelled, "Save", beside=self._beside(byline))
        missing = [name.replace("author", "authors") for name in missing_details(source)]
        self.fields[missing[0] if missing else "authors"].setFocus()

    def _beside(self, byline: Sequence[str]) -> QLayout | None:
        if not byline:
            return None
        self.byline = QPlainTextEdit("\n\n".join(byline), readOnly=True, tabChangesFocus=True)
        self.byline.setAccessibleName("What the document says")
        self.byline.setFont(quotation_font(11))
        self.byline.setFixedWidth(280)
        return column(caption("What the document says"), self.byline)

    @property
    def source(self) -> Source:
        typed = {name: edits.one_line(field.text()) or None for name, field in self.fields.items()}
        authors = tuple(name.strip() for name in (typed.pop("authors") or "").split(";") if name.strip())
        return Source(authors=authors, **typed)

    def objection(self) -> str:
        date = self.source.date
        return "Write the date as 2024, 2024-03 or 2024-03-18, or leave it empty." * bool(
            date and not _is_date(date)
        )


def edit_source(workspace: Workspace, parent: QWidget, key: str | None = None) -> None:
    """Opens the source details dialog for a document: with no `key`, the one in the reading pane."""
    if key := key or workspace.document_key:
        from cded_desktop.readers.sources.title_block import byline_area

        item = workspace.case.held[key]
        dialog = SourceDialog(parent, item.source, byline_area(item.document))
        if dialog.ask() and key in workspace.case.held:
            workspace.apply(edits.set_source(key, dialog.source))


def _is_date(text: str) -> bool:
    try:
        datetime.date.fromisoformat(f"{text}-01-01"[:10])
    except ValueError:
        return False
    return re.fullmatch(r"\d{4}(-\d\d){0,2}", text) is not None
