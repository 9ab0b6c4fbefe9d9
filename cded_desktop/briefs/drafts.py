"""A draft of a brief, as entries to add or export."""

from collections.abc import Collection, Iterator

from cded_desktop.briefs.cutter import Highlighter, as_tag, cut_around, cut_card
from cded_desktop.briefs.file_cards import whole_file
from cded_desktop.cases.review import ListedClaim, ListedPassage, listed_claims, overlap
from cded_desktop.domain.case import Case, Entry, EntryKind, Verdict
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import EvidenceType, Place, Polarity


def draft_brief(
    case: Case, highlighter: Highlighter, documents: Collection[str] | None = None
) -> list[Entry]:
    """Draft entries: each claim's best support of each type, and the cards of debate files.

    No passage is cut twice, and claims and files that the brief already has cards from are skipped.
    `documents` limits it to the claims that stand in the documents with those keys.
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
