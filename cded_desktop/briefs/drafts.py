"""Drafts of a brief and of an answer sheet, as entries to add or export."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from cded_desktop.briefs.brief_edits import analytic, heading
from cded_desktop.briefs.cutter import Highlighter, as_tag, cut_around, cut_card
from cded_desktop.briefs.file_cards import whole_file
from cded_desktop.cases.review import ListedClaim, ListedPassage, listed_claims, overlap
from cded_desktop.domain.case import Case, Entry, EntryKind, OpponentClaim, Verdict, new_id, opposite
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import EvidenceType, Place, Polarity, Stance
from cded_desktop.domain.premise import Explanation, Origin, Premise, Quotation

_ORIGINS = {
    Origin.BANK: "suggested by the premise bank",
    Origin.SCHEME: "suggested by an argument scheme",
    Origin.DOCUMENT: "suggested by a document",
    Origin.USER: "your own",
}


def draft_brief(
    case: Case, highlighter: Highlighter, documents: Collection[str] | None = None
) -> list[Entry]:
    """Draft entries: each claim's best support of each type, and the cards of debate files.

    No passage is cut twice, and claims and files that the brief already has cards from are skipped.
    `documents` limits it to the claims that stand in the documents with those keys.

    Claims and files that the brief already has cards from are skipped. `documents` limits it to the claims
    that stand in the documents with those keys.
    """
    claims = [claim for claim in listed_claims(case) if not claim.theirs]
    if documents is not None:
        claims = [claim for claim in claims if claim.place and claim.place.document in documents]
    chosen = (item for item in case.documents if documents is None or item.key in documents)
    files = {item.key: item.document for item in chosen if item.document.cards and not item.theirs}
    done = {entry.claim_id for entry in case.brief}
    uncut = [
        claim
        for claim in claims
        if claim.shown and claim.id not in done and not (claim.place and claim.place.document in files)
    ]
    entries = list(_cards_for(case, uncut, highlighter))
    for key, document in files.items():
        sides = {
            claim.place.span: claim.stance for claim in claims if claim.place and claim.place.document == key
        }
        taken = {entry.cut.body for entry in case.brief if entry.cut}
        own = whole_file(document, sides)
        if not any(entry.cut and entry.cut.body in taken for entry in own):
            entries += own
    return entries


def answer_sheet(case: Case, claim: OpponentClaim, highlighter: Highlighter) -> list[Entry]:
    """Entries that answer an opponent's claim. Only our documents' words are cards; the rest, analytics."""
    if claim.answer is None:
        raise CaseError("This claim has no premises yet. Wait for them, then make the answer sheet.")
    return [
        entry
        for explanation in claim.answer.explanations
        for entry in _answers(case, claim, explanation, highlighter)
    ]


def _cards_for(case: Case, claims: list[ListedClaim], highlighter: Highlighter) -> Iterator[Entry]:
    """Each claim's best card of each type. A passage goes only to the claim that it suits best."""
    cuts = [entry.cut for entry in case.brief if entry.cut]
    used = [Place(cut.body.document, span) for cut in cuts for span in cut.underlined]
    cards: dict[str, dict[EvidenceType | None, Entry]] = {claim.id: {} for claim in claims}
    offers = [(claim, passage) for claim in claims for passage in claim.support]
    for claim, passage in sorted(offers, key=lambda offer: _merit(offer[1]), reverse=True):
        if passage.type not in cards[claim.id] and not any(overlap(passage.place, place) for place in used):
            card = cut_card(case, claim, passage, highlighter)
            if card.cut and not card.cut.disputed_by_author:
                cards[claim.id][passage.type] = card
                used.append(passage.place)
    for claim in claims:
        yield from cards[claim.id].values() or _own_words(case, claim, used, highlighter)


def _merit(passage: ListedPassage) -> tuple[bool, bool, float]:
    return passage.verdict is Verdict.ACCEPTED, passage.polarity is Polarity.SUPPORTS, passage.score


def _own_words(case: Case, claim: ListedClaim, used: list[Place], highlighter: Highlighter) -> list[Entry]:
    """A card of the author's own statement of the claim, if usable, for a claim with no other evidence."""
    place = claim.place
    if place is None or place.document not in case.open_keys or claim.disputed_by_author:
        return []
    outline = case.outline_of(place.document)
    around = [
        place.span,
        *(span for span in (outline.sentences if outline else ()) if span.overlaps(place.span)),
    ]
    sentence = Place(
        place.document, Span(min(span.start for span in around), max(span.end for span in around))
    )
    if any(overlap(sentence, other) for other in used):
        return []
    used.append(sentence)
    cut = cut_around(case.held[place.document].document, sentence.span, claim.text, highlighter)
    return [Entry(EntryKind.CARD, as_tag(claim.text), claim.stance, cut=cut, claim_id=claim.id)]


def _answers(
    case: Case, claim: OpponentClaim, explanation: Explanation, highlighter: Highlighter
) -> Iterator[Entry]:
    side = opposite(explanation.stance) if case.side is Stance.UNCLEAR else case.side
    yield heading(f"AT: {explanation.claim}", 2)
    if explanation.conclusion:
        whose = ", in a language model’s words" if explanation.generated else ""
        yield analytic(f"They are arguing{whose}: {explanation.conclusion}", side)
    for premise in explanation.premises:
        if premise.text not in claim.rejected:
            yield from _analytics(premise, side)
            for quotation in premise.disputed_by:
                if quotation.place.document in case.open_keys - case.theirs:
                    yield _rebuttal(case, premise, quotation, side, highlighter)


def _analytics(premise: Premise, side: Stance) -> Iterator[Entry]:
    yield heading(f"They must assume: {premise.text}", 3)
    weakest = "; the most open to attack" if premise.most_open else ""
    origin = "suggested by a language model" if premise.generated else _ORIGINS[premise.origin]
    yield analytic(f"Premise of {premise.kind.type}, {origin}{weakest}", side)
    if premise.question:
        yield analytic(f"Ask: {premise.question}", side)
    if premise.reply:
        yield analytic(f"Reply: {premise.reply}", side)


def _rebuttal(
    case: Case, premise: Premise, quotation: Quotation, side: Stance, highlighter: Highlighter
) -> Entry:
    """A card of a quotation against a premise. One that the user has already cut is reused."""
    place = quotation.place
    for entry in case.brief:
        if entry.cut and any(
            overlap(Place(entry.cut.body.document, span), place) for span in entry.cut.underlined
        ):
            return replace(entry, side=side, id=new_id())
    cut = cut_around(case.held[place.document].document, place.span, premise.text, highlighter)
    return Entry(EntryKind.CARD, f"AT: {as_tag(premise.text)}", side, cut=cut)
