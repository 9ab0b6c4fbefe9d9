"""Cuts cards on the worker, from whatever is selected."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cded_desktop.cases.file_cards import marks_within
from cded_desktop.cases.model import Case, Entry
from cded_desktop.cases.review import ListedClaim
from cded_desktop.documents.model import Style
from cded_desktop.findings import Passage, Place, Stance
from cded_desktop.ui.workspace import Workspace


def cut_for_selection(workspace: Workspace) -> Callable[[], Entry] | None:
    """The job that cuts the selected words, or else the selected passage, or else the claim's own words."""
    case, claim, passage = workspace.case, workspace.claim, workspace.passage
    if workspace.selection and workspace.selection.document in case.held:
        if workspace.round_mode:
            return partial(_without_suggestions, case, workspace.selection)
        return partial(_from_words, case, workspace.selection, claim)
    if passage:
        return partial(_from_passage, case, passage, claim)
    return partial(_from_words, case, claim.place, claim) if claim and claim.place else None


def twin_of(case: Case, card: Entry) -> Entry | None:
    """A card that was already cut from the same words for the same claim."""

    def origin(entry: Entry) -> object:
        return entry.cut and (entry.claim_id, entry.cut.body, entry.cut.underlined)

    return next((entry for entry in case.brief if origin(entry) == origin(card)), None)


def draft(case: Case) -> list[Entry]:
    from cded_desktop.cases.drafting import draft_brief

    return [entry for entry in draft_brief(case) if not _is_repeat(case, entry)]


def _is_repeat(case: Case, entry: Entry) -> bool:
    """A debate file gives all of its entries each time."""
    said = (entry.kind, entry.text)
    return (
        bool(twin_of(case, entry)) if entry.cut else any((old.kind, old.text) == said for old in case.brief)
    )


def _from_passage(case: Case, passage: Passage, claim: ListedClaim | None) -> Entry:
    from cded_desktop.cases.cutting import cut_card

    if claim:
        return cut_card(case, claim, passage)
    card = _from_words(case, passage.place, None)
    assert card.cut
    straw = card.cut.disputed_by_author or passage.disputed_by_author
    return replace(card, cut=replace(card.cut, type=passage.type, disputed_by_author=straw))


def _from_words(case: Case, place: Place, claim: ListedClaim | None) -> Entry:
    from cded_desktop.cases.cutting import cut_selection

    card = cut_selection(case, place, claim.text if claim else "")
    if claim is None:
        return card
    return replace(
        card, claim_id=claim.id, side=card.side if claim.stance is Stance.UNCLEAR else claim.stance
    )


def _without_suggestions(case: Case, place: Place) -> Entry:
    card = _from_words(case, place, None)
    assert card.cut
    own = marks_within(case.held[place.document].document, Style.HIGHLIGHT, card.cut.underlined[0])
    return replace(card, cut=replace(card.cut, highlighted=own))
