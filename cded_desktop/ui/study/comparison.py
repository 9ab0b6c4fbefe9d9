"""Practice: a student's marks and premises set beside the app's. Neither is taken to be right."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from cded_desktop.cases.review import ListedClaim
from cded_desktop.domain.case import Case
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import type_name
from cded_desktop.domain.premise import Premise

_ALIKE = 0.5
"""The cosine from which two premises are set side by side. It arranges the page and grades nothing."""


class Label(StrEnum):
    CLAIM = "claim"
    STUDY = "study"
    EXPERT = "expert"
    ANECDOTAL = "anecdotal"
    REASONING = "reasoning"


@dataclass(frozen=True, order=True, slots=True)
class LabelledSpan:
    span: Span
    label: Label


class Outcome(StrEnum):
    AGREED = "You agree"
    DIFFERENT = "Different labels"
    ONLY_YOURS = "Only you marked"
    ONLY_APPS = "Only the app marked"


@dataclass(frozen=True, slots=True)
class Comparison:
    outcome: Outcome
    span: Span
    yours: Label | None
    apps: Label | None


def with_mark(marks: Sequence[LabelledSpan], new: LabelledSpan) -> list[LabelledSpan]:
    """The marks with `new` toggled. It replaces those it overlaps, but claims and evidence can coexist."""
    if new in marks:
        return [mark for mark in marks if mark != new]
    is_claim = new.label is Label.CLAIM
    kept = (m for m in marks if not m.span.overlaps(new.span) or (m.label is Label.CLAIM) is not is_claim)
    return sorted([*kept, new])


def app_marks(case: Case, claims: Iterable[ListedClaim], key: str) -> list[LabelledSpan]:
    """What the window shows in one document, the user's corrections included, with repeats left out."""
    found: list[LabelledSpan] = []
    passages, rejected = [], []
    for claim in (claim for claim in claims if claim.shown):
        places = (place for place in (claim.place, *claim.also_at) if place and place.document == key)
        found += [LabelledSpan(place.span, Label.CLAIM) for place in places]
        passages += [passage for passage in claim.evidence if passage.place.document == key]
    for kept in case.kept_claims:
        rejected += [p.place.span for p in (*kept.rejected, *kept.replaced) if p.place.document == key]
    outline = case.outline_of(key)
    general = (
        p for p in (outline.passages if outline else ()) if not any(map(p.place.span.overlaps, rejected))
    )
    for passage in (*sorted(passages, key=lambda passage: -passage.score), *general):
        mark = LabelledSpan(passage.place.span, Label(type_name(passage.type)))
        if passage.shown and not any(_same(mark, other) for other in found):
            found.append(mark)
    return sorted(found)


def compare_marks(yours: Sequence[LabelledSpan], apps: Sequence[LabelledSpan]) -> list[Comparison]:
    """Compares the student's marks with the app's. Two agree if they overlap and have one label."""
    unmatched = [mark for mark in apps if not any(_same(mark, own) for own in yours)]
    comparisons, differing = [], set()
    for own in yours:
        if any(_same(own, mark) for mark in apps):
            comparisons.append(Comparison(Outcome.AGREED, own.span, own.label, own.label))
        elif other := next((mark for mark in (*unmatched, *apps) if mark.span.overlaps(own.span)), None):
            differing.add(other)
            comparisons.append(Comparison(Outcome.DIFFERENT, own.span, own.label, other.label))
        else:
            comparisons.append(Comparison(Outcome.ONLY_YOURS, own.span, own.label, None))
    missed = (mark for mark in unmatched if mark not in differing)
    return [*comparisons, *(Comparison(Outcome.ONLY_APPS, mark.span, None, mark.label) for mark in missed)]


def pair_premises(
    yours: Sequence[str], apps: Sequence[Premise], likeness: Sequence[Sequence[float]]
) -> list[tuple[str | None, Premise | None]]:
    """Pairs each of the app's premises with the student's closest, then lists the student's others.

    `likeness` has a row for each of the app's.
    """
    pairs = [(app, own) for app in range(len(apps)) for own in range(len(yours))]
    partners: dict[int, int] = {}
    for app, own in sorted(pairs, key=lambda pair: -likeness[pair[0]][pair[1]]):
        if likeness[app][own] >= _ALIKE and app not in partners and own not in partners.values():
            partners[app] = own
    return [
        *((yours[partners[app]] if app in partners else None, premise) for app, premise in enumerate(apps)),
        *((text, None) for own, text in enumerate(yours) if own not in partners.values()),
    ]


def _same(one: LabelledSpan, other: LabelledSpan) -> bool:
    return one.label is other.label and one.span.overlaps(other.span)
