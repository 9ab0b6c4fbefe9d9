"""Between a case and the pipeline: what to ask for, and the user's corrections laid over what comes back."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cded_desktop.domain.case import Case, Findings, KeptClaim, Verdict
from cded_desktop.domain.findings import Claim, Contention, Outline, Passage, Place, Polarity, Request, twins
from cded_desktop.paths import models_dir


@dataclass(frozen=True, slots=True)
class ListedPassage(Passage):
    verdict: Verdict = Verdict.OPEN


@dataclass(frozen=True, slots=True)
class ListedClaim(Claim):
    """A claim as the user should see it. What they rejected is still listed, with `shown` false."""

    evidence: tuple[ListedPassage, ...] = ()
    id: str = ""
    """Stays the same through every correction."""
    verdict: Verdict = Verdict.OPEN
    theirs: bool = False
    """It stands in an opponent's document."""
    quoted: bool = False
    """`text` is exactly the slice at `place`: it was neither typed nor reworded."""

    @property
    def support(self) -> list[ListedPassage]:
        """The entries of `evidence` that are shown and do not contest it."""
        return [each for each in self.evidence if each.shown and each.polarity is not Polarity.CONTESTS]

    @property
    def contesting(self) -> int:
        """How many shown passages contest it."""
        return len(twins(each for each in self.evidence if each.shown and each.polarity is Polarity.CONTESTS))


class _Listed(NamedTuple):
    inputs: tuple[KeptClaim, Claim | None, bool]
    documents: frozenset[str]
    claim: ListedClaim


class _Listing:
    """A season's debate files have thousands of tags, and a change seldom touches more than a few."""

    def __init__(self) -> None:
        # One value, so that two threads may both update it.
        self._last: tuple[frozenset[str], frozenset[str], dict[str, _Listed]] = frozenset(), frozenset(), {}

    def update(self, case: Case) -> tuple[ListedClaim, ...]:
        open_keys, theirs, earlier = self._last
        moved = (open_keys ^ case.open_keys) | (theirs ^ case.theirs)
        worked_on = {kept.id for kept in case.kept_claims}
        listing = []
        for kept, found in _paired(case):
            inputs, listed = (kept, found, kept.id in worked_on), earlier.get(kept.id)
            if not (listed and listed.inputs == inputs and listed.documents.isdisjoint(moved)):
                listed = _Listed(inputs, _documents_behind(kept, found), _listed(case, kept, found))
            listing.append(listed)
        self._last = case.open_keys, case.theirs, {listed.claim.id: listed for listed in listing}
        return tuple(listed.claim for listed in listing)


_last_listing = _Listing()


def request_for(case: Case) -> Request:
    """Each claim that the user worked on is given, so it gets evidence even if never detected again."""
    return Request(
        documents=tuple(item.document for item in case.documents),
        motion=case.motion,
        given_claims=tuple(kept.text for kept in _standing(case)),
        detect_claims=case.detect_claims,
        theirs=case.theirs,
        strictness=case.strictness,
    )


def with_findings(
    case: Case,
    request: Request,
    claims: Sequence[Claim],
    contentions: Sequence[Contention] = (),
    *,
    complete: bool = True,
) -> Case:
    """`claims` are all that the request has yielded so far, in the order in which they came."""
    given = len(request.given_claims)
    basis = _basis(request) if complete else ""
    return replace(
        case, findings=Findings(tuple(claims[:given]), tuple(claims[given:]), basis, tuple(contentions))
    )


def with_given(
    case: Case, request: Request, claims: Sequence[Claim], contentions: Sequence[Contention]
) -> Case:
    """Adds given claims to findings that otherwise still stand."""
    found = {claim.text: claim for claim in (*case.findings.given, *claims)}
    given = tuple(found[text] for text in request.given_claims if text in found)
    return replace(case, findings=replace(case.findings, given=given, contentions=tuple(contentions)))


def lacks_only_given(request: Request, findings: Findings) -> bool:
    """Whether the findings stand, but for any given claims that are new."""
    return findings.basis == _basis(request)


def with_outline(case: Case, outline: Outline) -> Case:
    if outline.document not in case.held or case.outline_of(outline.document) == outline:
        return case
    others = (other for other in case.outlines if other.document != outline.document)
    return replace(case, outlines=(*others, outline))


def needs_analysis(case: Case) -> bool:
    """False when the findings still answer the case, as after a restart or a change of verdict."""
    request = request_for(case)
    if not request.documents and not request.given_claims:
        return False
    answered = {claim.text for claim in (*case.findings.given, *case.findings.detected)}
    return case.findings.basis != _basis(request) or not answered.issuperset(request.given_claims)


def listed_claims(case: Case) -> tuple[ListedClaim, ...]:
    """The user's claims, then the detected ones. A correction leaves a claim where it is in the list."""
    return _last_listing.update(case)


def listed_claim(case: Case, claim_id: str) -> ListedClaim | None:
    return next((_listed(case, kept, found) for kept, found in _paired(case) if kept.id == claim_id), None)


def _standing(case: Case) -> list[KeptClaim]:
    return [kept for kept in _in_view(case) if kept.verdict is not Verdict.REJECTED]


def _in_view(case: Case) -> list[KeptClaim]:
    """The user's own claims outlive their document. An opponent's, and rejected ones, leave with it."""

    def left(kept: KeptClaim) -> bool:
        if kept.place is None or kept.place.document in case.open_keys:
            return False
        return case.held[kept.place.document].theirs or kept.verdict is Verdict.REJECTED

    return [kept for kept in case.kept_claims if not left(kept)]


def _basis(request: Request) -> str:
    texts = sorted(document.key for document in request.documents)
    settings = (sorted(request.theirs), request.motion, request.strictness, request.detect_claims)
    return hashlib.sha256(ascii((texts, settings, _manifest(models_dir()))).encode()).hexdigest()[:32]


@cache
def _manifest(models: Path) -> list[bytes]:
    """It holds each model's hash. It is split, so that a checkout's line endings do not count."""
    path = models / "manifest.json"
    return path.read_bytes().split() if path.is_file() else []


def _paired(case: Case) -> list[tuple[KeptClaim, Claim | None]]:
    """Each claim's corrections, which may be none, with its finding, which may not have come yet."""
    kept_claims = _in_view(case)
    by_text = {kept.text: kept for kept in kept_claims if kept.place is None}
    by_document: dict[str, list[tuple[Place, KeptClaim]]] = defaultdict(list)
    for kept in kept_claims:
        if kept.place:
            by_document[kept.place.document].append((kept.place, kept))

    def corrections_of(claim: Claim) -> KeptClaim | None:
        # Another model or motion may trim a claim differently, or lead with another of its repeats.
        places = [place for place in (claim.place, *claim.also_at) if place]
        over = (
            kept for place in places for at, kept in by_document.get(place.document, ()) if overlap(at, place)
        )
        return next(over, by_text.get(claim.text))

    detected: dict[str, tuple[KeptClaim, Claim | None]] = {}
    for claim in case.findings.detected:
        # Format 1 stored a blank claim for each card with no tag.
        if claim.text and claim.place and claim.place.document in case.open_keys:
            may_have_some = claim.place.document in by_document or claim.also_at or claim.text in by_text
            kept = (corrections_of(claim) if may_have_some else None) or _uncorrected(claim, claim.place)
            detected.setdefault(kept.id, (kept, claim))

    given = {claim.text: claim for claim in case.findings.given}
    first: list[tuple[KeptClaim, Claim | None]] = []
    for kept in kept_claims:
        if kept.text in given or kept.id not in detected:
            _, twin = detected.pop(kept.id, (kept, None))
            # The detected twin knows more: its repeats, and the card under it if it is a tag.
            first.append((kept, twin if twin and twin.text == kept.text else given.get(kept.text)))
    return [*first, *detected.values()]


def claim_id_at(place: Place) -> str:
    return f"{place.document}:{place.span.start}-{place.span.end}"


def _uncorrected(claim: Claim, place: Place) -> KeptClaim:
    return KeptClaim(claim_id_at(place), claim.text, place)


def _documents_behind(kept: KeptClaim, found: Claim | None) -> frozenset[str]:
    passages = (*kept.accepted, *kept.rejected, *(found.evidence if found else ()))
    places = (
        kept.place,
        *((found.place, *found.also_at) if found else ()),
        *(each.place for each in passages),
    )
    return frozenset(place.document for place in places if place)


def _listed(case: Case, kept: KeptClaim, found: Claim | None) -> ListedClaim:
    found = found or Claim(kept.text, None, 1.0, waiting=True)
    place = kept.place or found.place
    if place and place.document not in case.open_keys:
        place = None
    worked_on = kept in case.kept_claims
    return ListedClaim(
        text=kept.text,
        place=place,
        score=found.score,
        stance=kept.stance or found.stance,
        shown=kept.verdict is not Verdict.REJECTED and (found.shown or worked_on),
        speaker=kept.speaker or found.speaker,
        disputed_by_author=kept.disputed_by_author or found.disputed_by_author,
        also_at=tuple(at for at in found.also_at if at.document in case.open_keys and at != place),
        evidence=_evidence(case, kept, found.evidence) if found.evidence or worked_on else (),
        waiting=found.waiting,
        id=kept.id,
        verdict=kept.verdict,
        theirs=place is not None and place.document in case.theirs,
        quoted=place is not None and case.text_at(place) == kept.text,
    )


def _evidence(case: Case, kept: KeptClaim, found: Iterable[Passage]) -> tuple[ListedPassage, ...]:
    def overruled(passage: Passage) -> bool:
        ruled_on = (*kept.accepted, *kept.replaced, *kept.rejected)
        return any(overlap(passage.place, other.place) for other in ruled_on)

    passages = [
        *(_with_verdict(passage, Verdict.ACCEPTED) for passage in kept.accepted),
        *(_with_verdict(passage, Verdict.OPEN) for passage in found if not overruled(passage)),
        *(_with_verdict(passage, Verdict.REJECTED) for passage in kept.rejected),
    ]
    ours = (p for p in passages if p.place.document in case.open_keys and p.place.document not in case.theirs)
    return tuple(sorted(ours, key=lambda passage: (passage.verdict is Verdict.REJECTED, -passage.score)))


_PASSAGE_FIELDS = tuple(item.name for item in fields(Passage))


def plain_passage(passage: Passage) -> Passage:
    """Without the verdict of a listed passage, which is worked out afresh each time and never stored."""
    return Passage(*(getattr(passage, name) for name in _PASSAGE_FIELDS))


def _with_verdict(passage: Passage, verdict: Verdict) -> ListedPassage:
    values = {name: getattr(passage, name) for name in _PASSAGE_FIELDS}
    values["shown"] = passage.shown if verdict is Verdict.OPEN else verdict is Verdict.ACCEPTED
    return ListedPassage(**values, verdict=verdict)


def overlap(one: Place, other: Place) -> bool:
    return one.document == other.document and one.span.overlaps(other.span)
