"""Asks the engine for tags, and remembers them while the window is open."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.cutter import NO_TAG, Tag, has_borrowed_tag
from cded_desktop.domain.case import Entry
from cded_desktop.engine import calls
from cded_desktop.engine.jobs import cutting
from cded_desktop.ui.controllers.worker import Ticket, Urgency
from cded_desktop.ui.controllers.workspace import Workspace


class TagSuggester(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._tags: dict[str, list[Tag]] = {}
        self._jobs: dict[str, Ticket] = {}

    @classmethod
    def of(cls, workspace: Workspace) -> "TagSuggester":
        """The one that all of a window's editors share."""
        return workspace.findChild(cls) or cls(workspace)

    def tags_for(self, entry_id: str) -> list[Tag]:
        return self._tags.get(entry_id, [])

    def is_working_on(self, entry_id: str) -> bool:
        return entry_id in self._jobs and self._workspace.worker.holds(self._jobs[entry_id])

    def dismiss(self, entry_id: str) -> None:
        if job := self._jobs.pop(entry_id, None):
            self._workspace.worker.cancel(job)
        self._tags[entry_id] = []
        self.changed.emit()

    def suggest(self, card: Entry) -> None:
        self._start(card, Urgency.WAITED_FOR, "tags")

    def suggest_if_needed(self, card: Entry) -> None:
        is_asked = card.id in self._tags or self.is_working_on(card.id)
        stated = replace(card, text=card.text.removeprefix("AT: "))
        if not is_asked and has_borrowed_tag(self._workspace.case, stated):
            self._start(card, Urgency.READING, "tags")

    def suggest_for_new(self, as_cut: Entry) -> None:
        """Each new card has a job of its own, since several may be cut in a row."""
        card = self._workspace.case.entry(as_cut.id)
        if card and has_borrowed_tag(self._workspace.case, as_cut):
            self._start(card, Urgency.READING, None, is_new=True)

    def _start(self, card: Entry, urgency: Urgency, lane: str | None, *, is_new: bool = False) -> None:
        workspace, cut = self._workspace, card.cut
        if cut is None or workspace.round_mode:
            return
        self.dismiss(card.id)
        del self._tags[card.id]

        def arrived(tag: Tag | None) -> None:
            if tag and not workspace.round_mode and (urgency is Urgency.WAITED_FOR or _betters(tag, card)):
                self._tags[card.id] = [*self.tags_for(card.id), tag]
                if tag.is_written and is_new:
                    self._fill_in(card.id, tag)
                self.changed.emit()

        def done() -> None:
            if not self._tags.setdefault(card.id, []) and urgency is Urgency.WAITED_FOR:
                workspace.announce("No short tag was found that the highlighted words bear out.")
            self.changed.emit()

        def failed(error: Exception) -> None:
            self.dismiss(card.id)
            workspace.report_failure(error)

        document = workspace.case.held[cut.body.document].document
        steps = calls.steps(cutting.suggest_tags, document, cut)
        self._jobs[card.id] = workspace.run(
            steps, arrived, on_done=done, on_error=failed, urgency=urgency, lane=lane
        )
        self.changed.emit()

    def _fill_in(self, entry_id: str, tag: Tag) -> None:
        """A written tag can misstate its card, so it takes the place of no other without the user's word."""
        case = self._workspace.case
        card = case.entry(entry_id)
        if card and card.text == NO_TAG:
            self._workspace.record(brief_edits.reword_entry(entry_id, tag.text).apply(case))
            self._workspace.announce("The tag is a suggestion. Check it against the card.")
        elif card and len(self.tags_for(entry_id)) == 1:
            self._workspace.announce(f"Open the card to take a suggested tag: {tag.text}")


def _betters(tag: Tag, card: Entry) -> bool:
    """Whether to offer it unasked. A clause of the card is read twice, so it must at least be shorter."""
    return tag.is_written or card.text == NO_TAG or len(tag.text.split()) < len(card.text.split())
