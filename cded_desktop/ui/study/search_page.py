"""The Search page: every case, by words or by meaning."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QRadioButton

from cded_desktop.cases.edits import one_line
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import Progress
from cded_desktop.search.hits import LIMIT, Hit, search
from cded_desktop.search.index import TextKind
from cded_desktop.ui.controllers.case_library import Library
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.study.page import Destination, StudyPage, bar
from cded_desktop.ui.widgets.controls import action, column, counted, label
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Chip, Row, Shape, Voice, Words, remark
from cded_desktop.ui.widgets.theme import icon

_LANE = "search"
_PAUSE_MS = 250
_BRIEF_KINDS = (TextKind.CARD, TextKind.HEADING, TextKind.ANALYTIC)
_SUGGESTED_KINDS = (TextKind.CLAIM, TextKind.OPPONENT)
_HELP = (
    "Search the documents, claims, tags and notes of all your cases.",
    "By words finds any form of each word. Put a phrase in quotation marks.",
    "By meaning finds sentences on the same subject, even in other words.",
)


class SearchPage(StudyPage):
    def __init__(self, workspace: Workspace, library: Library) -> None:
        super().__init__(workspace)
        self._library = library
        self.query = QLineEdit(placeholderText="Search all cases", clearButtonEnabled=True, maxLength=500)
        self.query.setAccessibleName("Search all cases")
        self.query.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.by_words, self.by_meaning = QRadioButton("By &words"), QRadioButton("By mea&ning")
        self.by_words.setChecked(True)
        self.state = label("", "muted")
        self.state.setMinimumWidth(190)
        self.list = RowList("Results")
        self.setLayout(column(bar(self.query, self.by_words, self.by_meaning, self.state), self.list, gap=4))
        self.setFocusProxy(self.query)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.refresh)
        self.query.textChanged.connect(lambda: self._pause.start())
        self.query.returnPressed.connect(self._to_results)
        self.by_meaning.toggled.connect(self.refresh)
        self.by_meaning.clicked.connect(self.query.setFocus)
        self.by_words.clicked.connect(self.query.setFocus)
        self.list.pressed_row.connect(self._pressed)
        action(self.query, "Go to the Results", self._to_results, "Down", local=True)

    def refresh(self) -> None:
        self._pause.stop()
        query, workspace = self.query.text().strip(), self.workspace
        self.state.setText("Searching…" if query else "")
        if query:
            steps = search(self._library.store, workspace.case, query, by_meaning=self.by_meaning.isChecked())
            workspace.run(steps, self._arrived, on_error=self._failed, lane=_LANE)
        else:
            workspace.worker.cancel_lane(_LANE)
            self.list.set_rows([remark(line) for line in _HELP])

    def _arrived(self, item: Progress | list[Hit]) -> None:
        if isinstance(item, Progress):
            self.state.setText(f"{item.step}, {item.fraction:.0%}")
            return
        hits = [hit for hit in item if not (self.workspace.round_mode and hit.kind in _SUGGESTED_KINDS)]
        cases = counted(len({hit.case_id for hit in hits}), "case")
        self.state.setText(
            f"{'The best ' * (len(item) == LIMIT)}{counted(len(hits), 'result')} in {cases}" * bool(hits)
        )
        other_way = (
            "Try other words." if self.by_meaning.isChecked() else "Try fewer words, or search by meaning."
        )
        self.list.set_rows([_row(hit) for hit in hits] or [remark(f"Nothing found. {other_way}")])

    def _failed(self, error: Exception) -> None:
        self.state.clear()
        self.workspace.report_failure(error)

    def _to_results(self) -> None:
        if self._pause.isActive():
            self.refresh()
        elif self.list.rows and self.list.rows[0].value:
            self.list.setFocus()
            self.list.select(self.list.rows[0].key)

    def _pressed(self, pressed: Row) -> None:
        if hit := pressed.value:
            self.left_for.emit(
                Destination(
                    hit.place,
                    claim_id=hit.item_id if hit.kind is TextKind.CLAIM else None,
                    opponent_id=hit.item_id if hit.kind is TextKind.OPPONENT else None,
                    entry_id=hit.item_id if hit.kind in _BRIEF_KINDS else None,
                    notes=hit.kind is TextKind.NOTE,
                    case_id=hit.case_id,
                )
            )


def _squeezed(text: str, end: int) -> int:
    """The offset `end` once runs of white space are made single, as they are in a row."""
    return len(one_line(text[:end]))


def _row(hit: Hit) -> Row:
    where = " › ".join(filter(None, (hit.case_title, hit.document_name)))
    chips = (Chip(hit.kind.upper(), "muted" if hit.place else "accent"), Chip(where, filled=False))
    before, after = "…" * hit.cut_before, "…" * hit.cut_after
    text, shift = f"{before}{hit.text}{after}", len(before)
    bold = tuple(
        Span(_squeezed(text, shift + at.start + 1) - 1, _squeezed(text, shift + at.end)) for at in hit.matches
    )
    words = Words(one_line(text), Voice.QUOTATION if hit.place else Voice.PLAIN, most_lines=4, bold=bold)
    return Row(hit, (chips, words), Shape.CARD, value=hit)
