"""Shows what Fit to Time would shorten or drop. Sparing an entry makes it propose something else."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from cded_desktop.briefs.speeches.fitting import Change, Proposal, propose
from cded_desktop.briefs.speeches.script import against_limit, clock, read_spans, seconds_of, spoken_text
from cded_desktop.domain import spans
from cded_desktop.domain.case import Speech
from cded_desktop.domain.document import Span
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import action, button_for, label
from cded_desktop.ui.widgets.dialogs import FormDialog
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Chip, Row, Shape, Voice, Words

_LANE = "fitting"
_EXPLANATION = (
    "A card loses only whole sentences from the end of its highlighting. Its text stays whole, and so does "
    "the brief. Later cards are dropped first, and plan texts never. Undo takes it all back."
)


class FitDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, speech: Speech) -> None:
        self._workspace, self._case, self._speech, self._rate = (
            workspace,
            workspace.case,
            speech,
            workspace.rate,
        )
        self.proposal: Proposal | None = None
        """None while it is being made."""
        self._kept: set[str] = set()
        self.list, self.outcome = RowList("Proposed changes"), label(wrap=True)
        super().__init__(parent, f"Fit {speech.name} to time", _EXPLANATION, {"": self.list}, "Accept")
        self.keep = action(self, "Keep This One as It Is (K)", self._toggle, "K", "Space")
        keep = button_for(self.keep, "link")
        keep.setAutoDefault(False)
        self.resize(780, 620)
        for part in (keep, self.outcome):
            self.layout().insertWidget(2, part)  # type: ignore[union-attr]
        self.list.chosen.connect(self._follow)
        self.list.entered_row.connect(self.accept)
        self.list.doubleClicked.disconnect()
        self.list.doubleClicked.connect(self._toggle)
        self.finished.connect(lambda: workspace.worker.cancel_lane(_LANE))
        self._propose()
        self._follow()

    def objection(self) -> str:
        return "" if self.proposal else "The proposal is not ready yet."

    def _propose(self) -> None:
        self.proposal = None
        work = partial(propose, self._case, self._speech, self._rate, frozenset(self._kept))
        self._workspace.call(work, self._show, lane=_LANE)

    def _show(self, proposal: Proposal) -> None:
        self.proposal = proposal
        self.complaint.hide()
        now, then = (seconds_of(self._case, each.entries, self._rate) for each in (self._speech, proposal))
        advice = "" if proposal.fits else " What must be kept does not fit."
        self.outcome.setText(
            f"From {clock(now)} down to {against_limit(then, self._speech.seconds)}.{advice}"
        )
        self.list.set_rows(list(self._rows(proposal)))
        if self.list.rows and not self.list.current:
            self.list.select(self.list.rows[0].key)
        self._follow()

    def _rows(self, proposal: Proposal) -> Iterator[Row]:
        changes = {change.entry.id: change for change in proposal.changes}
        for entry in self._speech.entries:
            tag = Words(entry.text, most_lines=2)
            if entry.id in self._kept:
                yield Row(entry.id, ((Chip("Keep", "pro"),), tag), Shape.CARD, value=entry)
            elif change := changes.get(entry.id):
                deed = Chip("Shorten", "accent") if change.shortened else Chip("Drop", "con")
                saved = Chip(f"saves {clock(change.words_saved * 60 / self._rate)}", filled=False)
                kind = [Chip("analytic", filled=False)] * (entry.cut is None)
                chips = (deed, saved, *kind)
                yield Row(entry.id, (chips, tag, *self._words_of(change)), Shape.CARD, value=entry)

    def _words_of(self, change: Change) -> Iterator[Words]:
        if (cut := change.entry.cut) and change.shortened and change.shortened.cut:
            read = change.shortened.cut.highlighted
            gone = spans.within(read_spans(cut), Span(read[-1].end, cut.body.span.end))
            yield Words(spoken_text(self._case, cut, read), Voice.QUOTATION, most_lines=40, lead="Read:")
            yield Words(spoken_text(self._case, cut, gone), Voice.QUOTATION, "muted", lead="Not read:")

    def _toggle(self) -> None:
        if current := self.list.current:
            self._kept ^= {current.value.id}
            self._propose()
            self._follow()

    def _follow(self) -> None:
        current = self.list.current
        self.keep.setEnabled(current is not None)
        is_kept = current is not None and current.key in self._kept
        self.keep.setText("Let This One Change (K)" if is_kept else "Keep This One as It Is (K)")
