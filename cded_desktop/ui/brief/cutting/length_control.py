"""Sets a card's length in seconds. Its phrases are ranked once, so the highlighting follows at once."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider, QWidget

from cded_desktop.briefs.cards import reading_seconds, spoken_words
from cded_desktop.briefs.cutter import neighbouring_paragraph, reach_of
from cded_desktop.briefs.lengths import LONGEST_TEXT, Lengths, words_in_seconds
from cded_desktop.cases.history import Edit
from cded_desktop.domain.case import Cut, Entry
from cded_desktop.domain.document import Document, Span
from cded_desktop.engine import calls
from cded_desktop.engine.jobs import cutting
from cded_desktop.ui.brief.suggestions import remarked
from cded_desktop.ui.controllers.worker import Ticket
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import action, label, row, tooltip

_Choice = Callable[[Lengths], int]
"""Gives the number of steps to read."""


@dataclass
class _Ranking:
    card: Entry
    """As it was before its length was changed, so that shortening it gives back what it grew by."""
    job: Ticket
    lengths: Lengths | None = None
    waiting: _Choice | None = None
    made: Cut | None = None

    def is_of(self, card: Entry) -> bool:
        return (card.id, card.text) == (self.card.id, self.card.text) and card.cut in (
            self.card.cut,
            self.made,
        )


class LengthControl(QWidget):
    def __init__(self, workspace: Workspace, body: QWidget) -> None:
        """Its one-key commands work in `body`."""
        super().__init__()
        self._workspace = workspace
        self._card: Entry | None = None
        self._ranking: _Ranking | None = None
        self._sliding = False
        local = partial(action, body, local=True)
        self.longer = local("&Longer", partial(self._step, 1), "+", "=")
        self.shorter = local("Sh&orter", partial(self._step, -1), "-")
        self.before = local("Add the Paragraph &Before", partial(self._grow, -1), "[")
        self.after = local("Add the Paragraph &After", partial(self._grow, 1), "]")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(5)
        self.slider.setAccessibleName("Length of the card in seconds")
        self.slider.setToolTip(tooltip("How long the tag and the highlighted words take to read (+ and -)"))
        self.seconds = label()
        self.seconds.setMinimumWidth(self.fontMetrics().horizontalAdvance("000 s"))
        self.setLayout(row(label("Length", "muted"), self.slider, self.seconds, margins=(7, 2, 0, 0), gap=8))
        self.slider.valueChanged.connect(self._slid)
        workspace.round_mode_changed.connect(self._show)
        workspace.rate_changed.connect(self._show)
        self._show()

    def show_card(self, card: Entry | None, *, is_open: bool) -> None:
        self._card = card
        self._show()
        if is_open and self.slider.isEnabled():
            self._ranked()

    @property
    def _document(self) -> Document:
        assert self._card and self._card.cut
        return self._workspace.case.held[self._card.cut.body.document].document

    def _show(self) -> None:
        workspace, card = self._workspace, self._card
        body = card.cut.body.span if card and card.cut else None
        suggests = body is not None and body.end - body.start <= LONGEST_TEXT and not workspace.round_mode
        for part in (self.slider, self.longer, self.shorter):
            part.setEnabled(suggests)
        for command in (self.before, self.after):
            command.setEnabled(body is not None)
        if card is None or body is None:
            return
        seconds = reading_seconds(workspace.case, [card], workspace.rate)
        self.seconds.setText(f"{seconds:.0f} s")
        if not self._sliding:
            most = len(f"{card.text} {reach_of(self._document, body).of(self._document.text)}".split())
            with QSignalBlocker(self.slider):
                self.slider.setRange(1, ceil(most * 60 / workspace.rate))
                self.slider.setValue(round(seconds))

    def _ranked(self) -> _Ranking:
        """The ranking of the card as it now is, which is asked for if there is none."""
        workspace, card, known = self._workspace, self._card, self._ranking
        assert card and card.cut
        if known and known.is_of(card) and (known.lengths or workspace.worker.holds(known.job)):
            return known
        if known:
            workspace.worker.cancel(known.job)
        steps = calls.result(cutting.card_lengths, self._document, card.cut, card.text)
        self._ranking = _Ranking(card, workspace.run(steps, self._arrived))
        return self._ranking

    def _arrived(self, lengths: Lengths) -> None:
        ranking = self._ranking
        assert ranking
        ranking.lengths = lengths
        if ranking.waiting and self._card and ranking.is_of(self._card) and self.slider.isEnabled():
            self._choose(ranking.waiting)

    def _slid(self, seconds: int) -> None:
        if self._card:
            words = words_in_seconds(seconds, self._workspace.rate, self._card.text)
            # The handle stays where it was put, though the card's length moves by whole phrases.
            self._sliding = True
            self._choose(lambda lengths: lengths.steps_for(words))
            self._sliding = False

    def _step(self, by: int) -> None:
        if card := self._card:
            words = spoken_words(self._workspace.case, [replace(card, text="")])
            self._choose(lambda lengths: lengths.steps_for(words) + by if words else 1)

    def _choose(self, choice: _Choice) -> None:
        ranking, card = self._ranked(), self._card
        lengths, first = ranking.lengths, ranking.card.cut
        ranking.waiting = None if lengths else choice
        if lengths and lengths.steps and first and card and (now := card.cut):
            carries_on = now == ranking.made
            made = ranking.made = lengths.applied(self._document.text, first, max(choice(lengths), 1))
            edit = Edit("change the length", lambda case: remarked(case, card.id, now, made), carries_on)
            self._workspace.apply(edit)

    def _grow(self, by: int) -> None:
        card = self._card
        if not (card and (cut := card.cut)):
            return
        body = cut.body.span
        if paragraph := neighbouring_paragraph(self._document, body, by):
            whole = Span(min(body.start, paragraph.start), max(body.end, paragraph.end))
            grown = replace(cut, body=replace(cut.body, span=whole))
            self._workspace.apply(Edit("add a paragraph", lambda case: remarked(case, card.id, cut, grown)))
        else:
            self._workspace.announce("A card cannot grow past a heading, a note, or the end of its source.")
