"""Practice: mark a document's claims and evidence, then see the app's marks beside your own."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from cded_desktop.domain.document import Document, Span
from cded_desktop.domain.findings import type_name
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.reading_pane.marks import CLAIM_INK, Marking
from cded_desktop.ui.reading_pane.view import TextView
from cded_desktop.ui.study.attempts import Attempts
from cded_desktop.ui.study.comparison import (
    Comparison,
    Label,
    LabelledSpan,
    Outcome,
    app_marks,
    compare_marks,
    with_mark,
)
from cded_desktop.ui.study.page import StudyPage, bar, offer, wide_choice
from cded_desktop.ui.widgets.controls import STRETCH, action, button_for, caption, column, counted, label, row
from cded_desktop.ui.widgets.dialogs import confirm
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Chip, Row, Shape, Voice, Words, heading, remark
from cded_desktop.ui.widgets.terms import TYPE_MEANINGS, title_of
from cded_desktop.ui.widgets.theme import colours

_POINTS = 11
_KEYS = dict(zip(Label, "M1234", strict=True))
_MEANINGS = {
    Label.CLAIM: "Claim: a short statement that is for or against the motion, and that needs support.",
    **{Label(type_name(kind)): meaning for kind, meaning in TYPE_MEANINGS.items()},
}


class MarkingPage(StudyPage):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.yours: TextView | None = None
        self.apps: TextView | None = None
        self.marks: list[LabelledSpan] = []
        self._attempts = Attempts(workspace.settings)
        self._comparing = False
        self.document = wide_choice("Document to practise on")
        self.list = RowList("Labels and comparison")
        self.list.setFixedWidth(310)
        self.count = label("", "muted")
        self.compare = action(self, "Compare", self._toggle_comparison, "Ctrl+Return", local=True)
        self.restart = action(self, "Start Again", self._restart, local=True)
        self._columns = [_titled("Your marks"), _titled("The app’s marks")]
        controls = (
            self.document,
            self.count,
            STRETCH,
            button_for(self.restart),
            button_for(self.compare, "primary"),
        )
        self.setLayout(column(bar(*controls), row(*self._columns, self.list, gap=1), gap=0))
        self.document.currentIndexChanged.connect(self.refresh)
        self.list.chosen.connect(self._chosen)
        self.list.pressed_row.connect(self._pressed)

    def refresh(self) -> None:
        case = self.workspace.case
        is_first = self.document.count() == 0
        offer(self.document, ((title_of(item), item.key) for item in case.documents))
        if is_first and (at := self.document.findData(self.workspace.document_key)) > 0:
            self.document.setCurrentIndex(at)
        item = case.held.get(self.document.currentData())
        document = item.document if item else None
        if not (
            self.yours and self.yours.typeset.document is document and self.yours.typeset.inks is colours()
        ):
            self._open(document)
        self._show()

    def _open(self, document: Document | None) -> None:
        for view in filter(None, (self.yours, self.apps)):
            view.hide()
            view.deleteLater()
        self.yours = self.apps = None
        self._comparing = False
        self.marks = self._attempts.marks(document.key) if document else []
        if document is None:
            return
        yours = self.yours = self._add_view(0, document)
        for each, key in _KEYS.items():
            action(yours, f"Mark as {each.title()}", partial(self._mark, each), key, local=True)
        action(yours, "Take the Mark Off", self._unmark, "Del", "Backspace", local=True)
        action(yours, "Next Sentence", partial(self._step, 1), "Down", local=True)
        action(yours, "Previous Sentence", partial(self._step, -1), "Up", local=True)
        yours.pointed_at.connect(self._select_sentence_at)
        self.setFocusProxy(yours)
        self.setTabOrder(self.document, yours)

    def _add_view(self, number: int, document: Document) -> TextView:
        view, layout = TextView(document, _POINTS), self._columns[number].layout()
        assert layout
        layout.addWidget(view)
        # A layout would show it only later, too late for it to take the focus.
        view.show()
        return view

    def _show(self) -> None:
        key = self.document.currentData()
        analysed = bool(key and self.workspace.case.outline_of(key))
        self.compare.setText("Hide the App’s Marks" if self._comparing else "Compare")
        self.compare.setEnabled(analysed)
        self.restart.setEnabled(bool(self.marks))
        self.count.setText(
            counted(len(self.marks), "mark") if analysed or not key else "Still being analysed"
        )
        self._columns[1].setVisible(self._comparing)
        if self.yours is None:
            self.list.set_rows([remark("Open a document to practise on.")])
            return
        chosen = self.list.current.value if self.list.current else None
        marking = partial(_marking, chosen.span if isinstance(chosen, Comparison) else None)
        self.yours.set_markings(map(marking, self.marks))
        if self._comparing and self.apps:
            apps = app_marks(self.workspace.case, self.workspace.claims, key)
            self.apps.set_markings(map(marking, apps))
            self.list.set_rows(
                list(_comparison_rows(self.yours.typeset.document, compare_marks(self.marks, apps)))
            )
        else:
            self.list.set_rows(list(_label_rows()))

    def _toggle_comparison(self) -> None:
        self._comparing = not self._comparing
        if self.yours and not self.apps:
            self.apps = self._add_view(1, self.yours.typeset.document)
            self.apps.setAccessibleName("The text with the app’s marks")
            self.yours.verticalScrollBar().valueChanged.connect(self.apps.verticalScrollBar().setValue)
            self.apps.verticalScrollBar().actionTriggered.connect(self._lead_from_apps)
            self.apps.verticalScrollBar().rangeChanged.connect(self._follow_yours)
        self._show()
        (self.list if self._comparing else self).setFocus()

    def _lead_from_apps(self) -> None:
        if self.yours and self.apps:
            self.yours.verticalScrollBar().setValue(self.apps.verticalScrollBar().sliderPosition())

    def _follow_yours(self) -> None:
        if self.yours and self.apps:
            self.apps.verticalScrollBar().setValue(self.yours.verticalScrollBar().value())

    def _sentences(self) -> Sequence[Span]:
        """The document's sentences or, until it has been analysed, its paragraphs."""
        assert self.yours
        document = self.yours.typeset.document
        outline = self.workspace.case.outline_of(document.key)
        return outline.sentences if outline else [paragraph.span for paragraph in document.paragraphs]

    def _select_sentence_at(self, offset: int) -> None:
        holding = (sentence for sentence in self._sentences() if sentence.start <= offset <= sentence.end)
        if self.yours and (sentence := next(holding, None)):
            self.yours.reveal(sentence, select=True)

    def _step(self, by: int) -> None:
        if self.yours and (sentences := self._sentences()):
            here = self.yours.selection() or Span(self.yours.caret(), self.yours.caret())
            if by > 0:
                at = bisect_right(sentences, here.end, key=lambda sentence: sentence.end)
            else:
                at = bisect_left(sentences, here.start, key=lambda sentence: sentence.start) - 1
            self.yours.reveal(sentences[min(max(at, 0), len(sentences) - 1)], select=True)

    def _mark(self, chosen: Label) -> None:
        if self.yours and (span := self.yours.selection()):
            self._keep(with_mark(self.marks, LabelledSpan(span, chosen)))
            # The selection would hide the new mark.
            self.yours.reveal(Span(span.end, span.end))
        else:
            self.workspace.announce("First choose a sentence with Down or a click, or select some words.")

    def _unmark(self) -> None:
        if self.yours:
            span = self.yours.selection() or Span(self.yours.caret() - 1, self.yours.caret() + 1)
            self._keep([mark for mark in self.marks if not mark.span.overlaps(span)])

    def _restart(self) -> None:
        if confirm(
            self, f"Take off your {counted(len(self.marks), 'mark')} in this document?", "Start again"
        ):
            self._comparing = False
            self._keep([])

    def _keep(self, marks: list[LabelledSpan]) -> None:
        self.marks = marks
        self._attempts.keep_marks(self.document.currentData(), marks)
        self._show()

    def _chosen(self, chosen: Row) -> None:
        if self.yours and isinstance(chosen.value, Comparison):
            self.yours.reveal(chosen.value.span)
            self._show()

    def _pressed(self, pressed: Row) -> None:
        if isinstance(pressed.value, Label):
            self._mark(pressed.value)
            self.setFocus()


def _titled(title: str) -> QWidget:
    holder, name = QWidget(), caption(title)
    name.setContentsMargins(14, 6, 14, 6)
    name.setFixedHeight(name.sizeHint().height())
    holder.setLayout(column(name, gap=0))
    return holder


def _ink(chosen: Label) -> str:
    return CLAIM_INK if chosen is Label.CLAIM else chosen


def _marking(chosen: Span | None, mark: LabelledSpan) -> Marking:
    return Marking(mark.span, _ink(mark.label), (mark.label.upper(),), strong=mark.span == chosen)


def _label_rows() -> Iterator[Row]:
    yield remark("Choose a sentence with Down, Up or a click, or select any words. Then label it.")
    for each, key in _KEYS.items():
        chips = (Chip(each.upper(), _ink(each)), Chip(f"press {key}", filled=False))
        yield Row(each, (chips, Words(_MEANINGS[each], Voice.SMALL)), Shape.CARD, value=each)
    yield remark("Delete takes a mark off. Ctrl+Enter compares.")


def _comparison_rows(document: Document, comparisons: Sequence[Comparison]) -> Iterator[Row]:
    yield remark("The app makes mistakes too. Where you differ, check the text against the label’s meaning.")
    for outcome in Outcome:
        alike = [comparison for comparison in comparisons if comparison.outcome is outcome]
        if alike:
            yield heading(f"{outcome} · {len(alike)}")
        for each in alike:
            given = [(who, chosen) for who, chosen in (("You", each.yours), ("App", each.apps)) if chosen]
            parts: tuple[Words | tuple[Chip, ...], ...] = (
                tuple(Chip(f"{who}: {chosen.upper()}", _ink(chosen)) for who, chosen in given),
                Words(each.span.of(document.text), Voice.QUOTATION, most_lines=3),
                *(
                    Words(_MEANINGS[chosen], Voice.SMALL, "muted")
                    for chosen in dict.fromkeys(c for _, c in given)
                ),
            )
            yield Row(each, parts, Shape.CARD, value=each)
