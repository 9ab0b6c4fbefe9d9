"""What must be true of a case beyond its types. A case from someone else is held to all of it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from cded_desktop.domain.case import Case, Entry, EntryKind, Findings, OpponentClaim, Speech, with_entries
from cded_desktop.domain.document import Document, Span
from cded_desktop.domain.findings import Claim, Contention, Passage, Place
from cded_desktop.domain.premise import Premise

_DEEPEST_HEADING = 9
LONGEST_SPEECH = LONGEST_PREP = 99 * 60 + 59


def first_flaw(case: Case) -> str | None:
    """Says what is wrong in a few words, or gives None."""
    if len(case.held) != len(case.documents) + len(case.closed_documents):
        return "it holds a document twice"
    if not all(_is_laid_out(item.document) for item in case.held.values()):
        return "a document's layout does not fit its text"
    if not all(_is_inside(case, place) for place in _places(case)):
        return "it points outside its documents"
    if any(case.text_at(place) != text for place, text in _quotations(case)):
        return "a quotation differs from its source"
    if not all(_is_well_formed(entry) for entry in case.brief):
        return "an item of its brief is malformed"
    if not all(map(_is_sound_speech, case.speeches)):
        return "one of its speeches is malformed"
    for items in (case.kept_claims, case.entries, case.opponent_claims, case.speeches):
        if len({item.id for item in items}) != len(items):
            return "two of its items have one id"
    return None if 0 <= case.strictness <= 1 else "its strictness is out of range"


def without_stale_results(case: Case) -> Case:
    """Drops what was found in documents that are no longer open. The user's own work stays."""

    def is_open(place: Place | None) -> bool:
        return place is None or place.document in case.open_keys

    def claim_now(claim: Claim) -> Claim:
        return replace(
            claim,
            place=claim.place if is_open(claim.place) else None,
            also_at=tuple(filter(is_open, claim.also_at)),
            evidence=tuple(passage for passage in claim.evidence if is_open(passage.place)),
        )

    def premises_now(premises: Iterable[Premise]) -> tuple[Premise, ...]:
        return tuple(
            replace(premise, disputed_by=tuple(item for item in premise.disputed_by if is_open(item.place)))
            for premise in premises
            if is_open(premise.place)
        )

    def answered_now(claim: OpponentClaim) -> OpponentClaim:
        if claim.answer is None:
            return claim
        parts = tuple(
            replace(part, premises=premises_now(part.premises)) for part in claim.answer.explanations
        )
        return replace(claim, answer=replace(claim.answer, explanations=parts))

    def contention_now(contention: Contention) -> Contention:
        claims = (claim for claim in contention.claims if isinstance(claim, str) or is_open(claim))
        return replace(contention, claims=tuple(claims))

    findings = Findings(
        tuple(map(claim_now, case.findings.given)),
        tuple(claim_now(claim) for claim in case.findings.detected if is_open(claim.place)),
        contentions=tuple(map(contention_now, case.findings.contentions)),
    )
    return replace(
        case,
        findings=case.findings if replace(case.findings, basis="") == findings else findings,
        outlines=tuple(outline for outline in case.outlines if outline.document in case.open_keys),
        opponent_claims=tuple(map(answered_now, case.opponent_claims)),
    )


def _is_laid_out(document: Document) -> bool:
    paragraphs = [paragraph.span for paragraph in document.paragraphs]
    cards = (span for card in document.cards for span in (card.tag, card.cite, card.body) if span)
    spans = (
        *paragraphs,
        *cards,
        *(each.span for each in document.marks),
        *(each.span for each in document.doubts),
    )
    return (
        all(0 <= span.start <= span.end <= len(document.text) for span in spans)
        and _are_in_order(paragraphs)
        and all(0 <= paragraph.level <= _DEEPEST_HEADING for paragraph in document.paragraphs)
        and all(0 <= page.start <= len(document.text) for page in document.pages)
    )


def _is_well_formed(entry: Entry) -> bool:
    if (entry.kind is EntryKind.CARD) != (entry.cut is not None) or not 1 <= entry.level <= 3:
        return False
    cut = entry.cut
    return cut is None or all(
        _are_in_order(marks) and all(span.start < span.end and cut.body.span.contains(span) for span in marks)
        for marks in (cut.underlined, cut.highlighted, cut.emphasised)
    )


def _is_sound_speech(speech: Speech) -> bool:
    return (
        0 < speech.seconds <= LONGEST_SPEECH
        and 0 <= speech.prep_seconds <= LONGEST_PREP
        and all(map(_is_well_formed, speech.entries))
        and with_entries(speech, speech.entries).stops == speech.stops
        and len({stop.entry_id for stop in speech.stops}) == len(speech.stops)
    )


def _are_in_order(spans: Iterable[Span]) -> bool:
    return all(first.end <= second.start for first, second in pairwise(spans))


def _is_inside(case: Case, place: Place) -> bool:
    item = case.held.get(place.document)
    return item is not None and 0 <= place.span.start <= place.span.end <= len(item.document.text)


def _places(case: Case) -> Iterator[Place]:
    yield from (place for place, _ in _quotations(case))
    yield from (entry.cut.body for entry in case.entries if entry.cut)
    yield from (kept.place for kept in case.kept_claims if kept.place)
    for claim in (*case.findings.given, *case.findings.detected):
        yield from (place for place in (claim.place, *claim.also_at) if place)
    for outline in case.outlines:
        yield from (Place(outline.document, sentence) for sentence in outline.sentences)


def _quotations(case: Case) -> Iterator[tuple[Place, str]]:
    """Every stored copy of a document's words."""
    yield from ((passage.place, passage.text) for passage in _passages(case))
    yield from ((claim.place, claim.text) for claim in case.findings.detected if claim.place)
    answers = (claim.answer for claim in case.opponent_claims if claim.answer)
    for premise in (item for answer in answers for part in answer.explanations for item in part.premises):
        yield from ((quotation.place, quotation.text) for quotation in premise.disputed_by)
        if premise.place:
            yield premise.place, premise.text


def _passages(case: Case) -> Iterator[Passage]:
    for claim in (*case.findings.given, *case.findings.detected):
        yield from claim.evidence
    for kept in case.kept_claims:
        yield from (*kept.accepted, *kept.rejected, *kept.replaced)
    for outline in case.outlines:
        yield from outline.passages
