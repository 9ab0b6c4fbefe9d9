"""Suggested words to read aloud. They need a model, so they come from the worker after the card is cut."""

from collections.abc import Callable
from dataclasses import replace

from cded_desktop.cases.history import Edit
from cded_desktop.domain.case import Case, Cut, Entry
from cded_desktop.domain.document import Span
from cded_desktop.engine import calls
from cded_desktop.engine.jobs import cutting
from cded_desktop.ui.controllers.workspace import Workspace


def suggest_first(workspace: Workspace, card: Entry) -> None:
    """Asks for a new card's highlight, which becomes part of the cut and not a step of its own to undo."""
    if card.cut and not card.cut.highlighted:
        _suggest(workspace, card, lambda edit: workspace.record(edit.apply(workspace.case)))


def suggest_again(workspace: Workspace, entry_id: str) -> None:
    def take(edit: Edit) -> None:
        if not workspace.apply(edit):
            workspace.announce("The suggestion is what is highlighted already.")

    card = next(entry for entry in workspace.case.brief if entry.id == entry_id)
    if card.cut and not card.cut.underlined:
        workspace.announce("Underline what matters first. The suggestion is made from that.")
    else:
        _suggest(workspace, card, take)


def _suggest(workspace: Workspace, card: Entry, take: Callable[[Edit], object]) -> None:
    if (cut := card.cut) is None or workspace.round_mode:
        return
    document = workspace.case.held[cut.body.document].document

    def arrived(highlighted: tuple[Span, ...]) -> None:
        if not workspace.round_mode:
            take(Edit("suggest highlighting", lambda case: _highlighted(case, card.id, cut, highlighted)))

    workspace.run(calls.result(cutting.suggest_highlights, document, cut.underlined, card.text), arrived)


def _highlighted(case: Case, entry_id: str, asked_of: Cut, highlighted: tuple[Span, ...]) -> Case:
    """The case with the suggested highlight applied, unless the user has changed the marks meanwhile."""

    def marked(entry: Entry) -> Entry:
        cut = entry.cut
        if entry.id == entry_id and cut and replace(cut, short_cite=asked_of.short_cite) == asked_of:
            return replace(entry, cut=replace(cut, highlighted=highlighted))
        return entry

    return replace(case, brief=tuple(map(marked, case.brief)))
