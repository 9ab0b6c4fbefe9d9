"""Suggested words to read aloud. They need a model, so they come from the worker after the card is cut."""

from collections.abc import Callable
from dataclasses import replace

from cded_desktop.briefs.lengths import Lengths
from cded_desktop.cases.history import Edit
from cded_desktop.domain.case import Case, Cut, Entry
from cded_desktop.engine import calls
from cded_desktop.engine.jobs import cutting
from cded_desktop.ui.brief.cutting.tag_suggester import TagSuggester
from cded_desktop.ui.controllers.workspace import Workspace


def suggest_first(workspace: Workspace, card: Entry) -> None:
    """Asks for a new card's highlight, which is part of the cut and no step to undo, and then for tags."""

    def take(edit: Edit) -> None:
        workspace.record(edit.apply(workspace.case))
        TagSuggester.of(workspace).suggest_for_new(card)

    if card.cut and not card.cut.highlighted:
        _suggest(workspace, card, take)


def suggest_again(workspace: Workspace, entry_id: str) -> None:
    def take(edit: Edit) -> None:
        if not workspace.apply(edit):
            workspace.announce("The suggestion is what is highlighted already.")

    if card := workspace.case.entry(entry_id):
        _suggest(workspace, card, take)


def _suggest(workspace: Workspace, card: Entry, take: Callable[[Edit], object]) -> None:
    if (cut := card.cut) is None or workspace.round_mode:
        return
    document = workspace.case.held[cut.body.document].document

    def arrived(lengths: Lengths) -> None:
        if not workspace.round_mode:
            marked = lengths.applied(document.text, cut, lengths.usual)
            take(Edit("suggest highlighting", lambda case: remarked(case, card.id, cut, marked)))

    workspace.run(calls.result(cutting.card_lengths, document, cut, card.text), arrived)


def remarked(case: Case, entry_id: str, before: Cut, after: Cut) -> Case:
    """The case with the card's body and marks replaced, unless the user has changed them meanwhile."""

    def marked(entry: Entry) -> Entry:
        cut = entry.cut
        if entry.id == entry_id and cut and replace(cut, short_cite=before.short_cite) == before:
            return replace(entry, cut=replace(after, short_cite=cut.short_cite))
        return entry

    return case.with_each_entry(marked)
