"""Cuts a card from whatever is selected."""

from dataclasses import replace

from cded_desktop.briefs.cutter import cut_card, cut_selection
from cded_desktop.domain import spans
from cded_desktop.domain.case import Case, Entry
from cded_desktop.domain.findings import Place, Stance
from cded_desktop.ui.controllers.workspace import Workspace


def place_to_cut(workspace: Workspace) -> Place | None:
    """The selected words, or else the selected passage, or else the sentence that states the claim."""
    claim, passage = workspace.claim, workspace.passage
    place = workspace.selection or (passage.place if passage else None)
    if place is None and claim and claim.text and claim.place:
        place = _whole_sentences(workspace.case, claim.place)
    return place if place and place.document in workspace.case.held else None


def cut_selected(workspace: Workspace) -> Entry:
    """A card of the selection, with no highlight yet. Raises `CaseError` if it cannot be a card."""
    case, claim, place = workspace.case, workspace.claim, place_to_cut(workspace)
    assert place, "Cut Card is enabled only while there is something to cut"
    passage = None if workspace.selection else workspace.passage
    if claim and passage:
        return cut_card(case, claim, passage)
    card = cut_selection(case, place, claim.text if claim else "")
    if claim:
        side = card.side if claim.stance is Stance.UNCLEAR else claim.stance
        return replace(card, claim_id=claim.id, side=side)
    if passage and card.cut:
        straw = card.cut.disputed_by_author or passage.disputed_by_author
        return replace(card, cut=replace(card.cut, type=passage.type, disputed_by_author=straw))
    return card


def twin_of(case: Case, card: Entry) -> Entry | None:
    """A card that was already cut from the same words for the same claim, though it may have grown since."""

    def is_twin(entry: Entry) -> bool:
        old, new = entry.cut, card.cut
        if not (old and new and entry.claim_id == card.claim_id and old.body.document == new.body.document):
            return False
        if (old.body, old.underlined) == (new.body, new.underlined):
            return True
        return bool(new.underlined) and spans.merged((*new.underlined, *old.highlighted)) == old.underlined

    return next(filter(is_twin, case.brief), None)


def _whole_sentences(case: Case, place: Place) -> Place:
    """The place widened to whole sentences, since the words around a claim may attribute or limit it."""
    outline = case.outline_of(place.document)
    touched = filter(place.span.overlaps, outline.sentences if outline else ())
    return Place(place.document, spans.merged((place.span, *touched))[0])


def is_repeat(case: Case, entry: Entry) -> bool:
    """Whether the brief already has the entry. A debate file offers all of its entries each time."""
    if entry.cut:
        return twin_of(case, entry) is not None
    return any((old.kind, old.text) == (entry.kind, entry.text) for old in case.brief)
