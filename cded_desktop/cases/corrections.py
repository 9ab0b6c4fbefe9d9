"""Edits to claims and their evidence. Each is called without its `case` and gives an `Edit`.

An edit whose claim has gone, as when a new analysis dropped it, changes nothing.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Literal

from cded_desktop.cases.edits import one_line
from cded_desktop.cases.history import edit
from cded_desktop.cases.review import claim_id_at, listed_claim, overlap, plain_passage
from cded_desktop.domain.case import Case, KeptClaim, Verdict, new_id, opposite
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import EvidenceType, Passage, Place, Polarity, Stance, twins

Edge = Literal["start", "end"]


@edit("add claim")
def add_claim(case: Case, text: str) -> Case:
    """The new claim is `kept_claims[-1]`."""
    if not text.strip():
        return case
    typed = KeptClaim(new_id(), one_line(text), verdict=Verdict.ACCEPTED)
    return replace(case, kept_claims=(*case.kept_claims, typed))


@edit("mark claim")
def mark_claim(case: Case, place: Place) -> Case:
    """Makes a claim of selected text. It is `kept_claims[-1]`."""
    place = _trimmed(case, place)
    if not case.text_at(place):
        return case
    marked = KeptClaim(claim_id_at(place), case.text_at(place), place)
    marked = next((kept for kept in case.kept_claims if kept.id == marked.id), marked)
    others = (kept for kept in case.kept_claims if kept.id != marked.id)
    return replace(case, kept_claims=(*others, replace(marked, verdict=Verdict.ACCEPTED)))


@edit("accept claim")
def accept_claim(case: Case, claim_id: str) -> Case:
    """Also restores a rejected claim."""
    return _corrected(case, claim_id, lambda kept: replace(kept, verdict=Verdict.ACCEPTED))


@edit("reject claim")
def reject_claim(case: Case, claim_id: str) -> Case:
    return _corrected(case, claim_id, lambda kept: replace(kept, verdict=Verdict.REJECTED))


@edit("reword claim")
def reword_claim(case: Case, claim_id: str, text: str) -> Case:
    return _corrected(case, claim_id, lambda kept: replace(kept, text=one_line(text) or kept.text))


@edit("change claim's side")
def set_claim_side(case: Case, claim_id: str, side: Stance) -> Case:
    """Cards cut for the claim follow it, and cards cut against it go to the other side."""
    claim = listed_claim(case, claim_id)
    if claim is None:
        return case
    moves = {opposite(claim.stance): opposite(side), claim.stance: side}
    brief = tuple(
        replace(entry, side=moves.get(entry.side, side)) if entry.claim_id == claim_id else entry
        for entry in case.brief
    )
    return _corrected(replace(case, brief=brief), claim_id, lambda kept: replace(kept, stance=side))


@edit("accept passage")
def accept_passage(case: Case, claim_id: str, passage: Passage) -> Case:
    """Also restores a rejected passage, or promotes a weak one."""
    entries = _entries_of(case, claim_id, passage)
    return _corrected(case, claim_id, lambda kept: _accepting(kept, entries))


@edit("reject passage")
def reject_passage(case: Case, claim_id: str, passage: Passage) -> Case:
    def reject(kept: KeptClaim) -> KeptClaim:
        rejected = (*_apart(kept.rejected, passage), *_entries_of(case, claim_id, passage))
        return replace(kept, accepted=_apart(kept.accepted, passage), rejected=rejected)

    return _corrected(case, claim_id, reject)


@edit("mark evidence")
def mark_passage(case: Case, claim_id: str, place: Place, type: EvidenceType | None) -> Case:
    place = _trimmed(case, place)
    if not case.text_at(place):
        return case
    passage = Passage(place, case.text_at(place), type, 1.0, Polarity.SUPPORTS)
    return _corrected(case, claim_id, lambda kept: _accepting(kept, [passage]))


@edit("change evidence type")
def retype_passage(case: Case, claim_id: str, passage: Passage, type: EvidenceType | None) -> Case:
    return _replacing(case, claim_id, passage, lambda _: replace(plain_passage(passage), type=type, cues=()))


@edit("change whether evidence supports")
def set_polarity(case: Case, claim_id: str, passage: Passage, polarity: Polarity) -> Case:
    return _replacing(case, claim_id, passage, lambda entry: replace(entry, polarity=polarity))


@edit("resize passage")
def resize_passage(case: Case, claim_id: str, passage: Passage, edge: Edge, *, grow: bool) -> Case:
    place = resized(case, passage.place, edge, grow=grow)
    if place == passage.place:
        return case
    return _replacing(
        case, claim_id, passage, lambda entry: replace(entry, place=place, text=case.text_at(place))
    )


def resized(case: Case, place: Place, edge: Edge, *, grow: bool) -> Place:
    """One sentence longer or shorter at one edge, or `place` itself when that cannot be done."""
    outline = case.outline_of(place.document)
    sentences = outline.sentences if outline else ()
    start, end = place.span.start, place.span.end
    if edge == "start":
        if grow:
            start = max((s.start for s in sentences if s.start < start), default=start)
        else:
            start = min((s.start for s in sentences if start < s.start < end), default=start)
    elif grow:
        end = min((s.end for s in sentences if s.end > end), default=end)
    else:
        end = max((s.end for s in sentences if start < s.end < end), default=end)
    return Place(place.document, Span(start, end))


def _corrected(case: Case, claim_id: str, change: Callable[[KeptClaim], KeptClaim]) -> Case:
    if any(kept.id == claim_id for kept in case.kept_claims):
        changed = tuple(change(kept) if kept.id == claim_id else kept for kept in case.kept_claims)
        return replace(case, kept_claims=changed)
    claim = listed_claim(case, claim_id)
    if claim is None:
        return case
    kept = KeptClaim(
        claim.id, claim.text, claim.place, speaker=claim.speaker, disputed_by_author=claim.disputed_by_author
    )
    return replace(case, kept_claims=(*case.kept_claims, change(kept)))


def _entries_of(case: Case, claim_id: str, passage: Passage) -> list[Passage]:
    """A passage of two types is listed twice, and what the user does to it is done to both."""
    claim = listed_claim(case, claim_id)
    listed = (each for each in (claim.evidence if claim else ()) if each.shown == passage.shown)
    entries = twins([passage, *(each for each in listed if each.type is not passage.type)])[0]
    return [plain_passage(entry) for entry in entries]


def _replacing(case: Case, claim_id: str, old: Passage, change: Callable[[Passage], Passage]) -> Case:
    entries = _entries_of(case, claim_id, old)
    changed = list(dict.fromkeys(map(change, entries)))

    def swap(kept: KeptClaim) -> KeptClaim:
        replaced = tuple(dict.fromkeys((*kept.replaced, *entries)))
        return _accepting(replace(kept, accepted=_apart(kept.accepted, old), replaced=replaced), changed)

    return _corrected(case, claim_id, swap)


def _accepting(kept: KeptClaim, entries: Sequence[Passage]) -> KeptClaim:
    accepted = (*_apart(kept.accepted, entries[0]), *entries)
    return replace(kept, accepted=accepted, rejected=_apart(kept.rejected, entries[0]))


def _apart(passages: Iterable[Passage], other: Passage) -> tuple[Passage, ...]:
    return tuple(passage for passage in passages if not overlap(passage.place, other.place))


def _trimmed(case: Case, place: Place) -> Place:
    text = case.text_at(place)
    start = place.span.start + len(text) - len(text.lstrip())
    return Place(place.document, Span(start, start + len(text.strip())))
