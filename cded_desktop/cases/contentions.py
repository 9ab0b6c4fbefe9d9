"""The contentions as the user should see them, and the edits that rename, merge and rearrange them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from cded_desktop.cases.edits import one_line
from cded_desktop.cases.history import edit
from cded_desktop.cases.review import ListedClaim, listed_claims, overlap
from cded_desktop.domain.case import Case, KeptContention, Member, opposite
from cded_desktop.domain.findings import Place, Stance

ContentionKey = tuple[Stance, str]


@dataclass(frozen=True, slots=True)
class ListedContention:
    title: str
    stance: Stance
    claims: tuple[ListedClaim, ...]
    clashes_with: str | None = None

    @property
    def key(self) -> ContentionKey:
        return self.stance, self.title


def listed_contentions(case: Case, claims: Iterable[ListedClaim]) -> list[ListedContention]:
    """Of those `claims` that are shown, best first. A claim that has not been grouped yet is in none."""
    shown = [claim for claim in claims if claim.shown]
    found = case.findings.contentions
    numbers, kept = _found_numbers(case, shown), _kept_places(case, shown)
    followed = _followed(numbers, kept)
    groups: dict[ContentionKey, list[ListedClaim]] = defaultdict(list)
    sources: dict[ContentionKey, Counter[int]] = defaultdict(Counter)
    for claim in shown:
        number = numbers.get(claim.id)
        if claim.id in kept:
            title = kept[claim.id][0]
        elif number is not None:
            title = followed.get(number, found[number].title)
        else:
            continue
        groups[claim.stance, title].append(claim)
        if number is not None and found[number].stance is claim.stance:
            sources[claim.stance, title][number] += 1
    order = sorted(groups, key=lambda key: min(_most(sources[key]), default=len(found)))
    rivals = _rivals(case, order, sources)
    return [ListedContention(key[1], key[0], tuple(groups[key]), rivals.get(key)) for key in order]


@edit("rename contention")
def rename_contention(case: Case, key: ContentionKey, title: str) -> Case:
    """The title of another contention of its side merges the two."""
    return _gathered(case, key, title)


@edit("merge contentions")
def merge_contentions(case: Case, key: ContentionKey, into: str) -> Case:
    return _gathered(case, key, into)


@edit("move claim")
def move_claim(case: Case, claim_id: str, title: str) -> Case:
    """To the contention of its side with that title, which may be a new one."""
    claims, title = listed_claims(case), one_line(title)
    claim = next((claim for claim in claims if claim.id == claim_id), None)
    if claim is None or not title:
        return case
    there = _claims_in(case, claims, [(claim.stance, title)])
    return case if claim in there else _with_kept(case, title, there, moved=claim)


def _gathered(case: Case, key: ContentionKey, title: str) -> Case:
    title = one_line(title)
    if not title or title == key[1]:
        return case
    return _with_kept(case, title, _claims_in(case, listed_claims(case), [key, (key[0], title)]))


def _claims_in(case: Case, claims: Sequence[ListedClaim], keys: Sequence[ContentionKey]) -> list[ListedClaim]:
    return [claim for each in listed_contentions(case, claims) if each.key in keys for claim in each.claims]


def _with_kept(
    case: Case, title: str, claims: Sequence[ListedClaim], moved: ListedClaim | None = None
) -> Case:
    """Ties the claims to the title, and takes them out of the user's other contentions."""
    before = _kept_places(case, claims)
    members = [Member(claim.id, claim.place, claim.id in before and before[claim.id][1]) for claim in claims]
    members += [Member(moved.id, moved.place, moved=True)] if moved else []
    if not members:
        return case
    ids = {member.id for member in members}
    others = (
        replace(kept, members=tuple(member for member in kept.members if member.id not in ids))
        for kept in case.kept_contentions
    )
    staying = (kept for kept in others if kept.members)
    return replace(case, kept_contentions=(*staying, KeptContention(title, tuple(members))))


def _found_numbers(case: Case, claims: Iterable[ListedClaim]) -> dict[str, int]:
    """For each claim's id, the position of the contention in which the analysis put it."""
    numbers = {
        member: n for n, contention in enumerate(case.findings.contentions) for member in contention.claims
    }
    found = {}
    for claim in claims:
        for member in (claim.place, *claim.also_at, claim.text):
            if member and (number := numbers.get(member)) is not None:
                found[claim.id] = number
                break
    return found


def _kept_places(case: Case, claims: Iterable[ListedClaim]) -> dict[str, tuple[str, bool]]:
    """For each claim's id, the title that the user put it under, and whether it was moved there alone."""
    by_id: dict[str, tuple[str, bool]] = {}
    by_document: dict[str, list[tuple[Place, tuple[str, bool]]]] = defaultdict(list)
    for kept in reversed(case.kept_contentions):
        for member in kept.members:
            by_id.setdefault(member.id, (kept.title, member.moved))
            if member.place:
                by_document[member.place.document].append((member.place, (kept.title, member.moved)))
    places = {}
    for claim in claims if by_id else ():
        own = (place for place in (claim.place, *claim.also_at) if place)
        over = (put for place in own for at, put in by_document.get(place.document, ()) if overlap(at, place))
        if put := by_id.get(claim.id) or next(over, None):
            places[claim.id] = put
    return places


def _followed(numbers: dict[str, int], kept: dict[str, tuple[str, bool]]) -> dict[int, str]:
    """When half of a found contention is in one of the user's, its new claims go there too."""
    sizes = Counter(numbers.values())
    votes = Counter(
        (numbers[id], title) for id, (title, moved) in kept.items() if id in numbers and not moved
    )
    return {number: title for (number, title), count in votes.items() if 2 * count >= sizes[number]}


def _most(counts: Counter[int]) -> list[int]:
    """The found contentions that gave a listed one the most claims."""
    return [number for number, count in counts.items() if count == max(counts.values())]


def _rivals(
    case: Case, order: Sequence[ContentionKey], sources: dict[ContentionKey, Counter[int]]
) -> dict[ContentionKey, str]:
    """A found contention's clash passes to the listed one that has most of its claims."""
    found = case.findings.contentions
    shares = [(count, number, key) for key in order for number, count in sources[key].items()]
    heirs = {
        (found[n].stance, found[n].title): key for _, n, key in sorted(shares, key=lambda share: share[0])
    }
    rivals: dict[ContentionKey, str] = {}
    for contention in found:
        one = heirs.get((contention.stance, contention.title))
        other = heirs.get((opposite(contention.stance), contention.clashes_with or ""))
        if one and other and one not in rivals and other not in rivals:
            rivals |= {one: other[1], other: one[1]}
    return rivals
