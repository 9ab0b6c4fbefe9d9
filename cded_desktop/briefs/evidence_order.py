"""Sorts and filters a claim's evidence by date, type and source."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from cded_desktop.briefs.cites import Cite, cite_at
from cded_desktop.domain.case import Case
from cded_desktop.domain.findings import TYPES_AND_NONE, EvidenceType, Passage

_Passage = TypeVar("_Passage", bound=Passage)


class Order(StrEnum):
    BEST = "best"
    NEWEST = "newest"
    OLDEST = "oldest"
    TYPE = "type"
    SOURCE = "source"


@dataclass(frozen=True, slots=True)
class EvidenceFilter:
    """Conditions on the type, source and date of evidence. An empty one lets everything through."""

    types: Collection[EvidenceType | None] = ()
    sources: Collection[str] = ()
    """Keys of `sources_of`."""
    since: int | None = None
    """A year. Undated evidence does not pass."""

    def admits(self, passage: Passage, cite: Cite) -> bool:
        return (
            (not self.types or passage.type in self.types)
            and (not self.sources or cite.source_id in self.sources)
            and (self.since is None or (cite.year or 0) >= self.since)
        )


def arranged(
    case: Case, passages: Iterable[_Passage], order: Order = Order.BEST, only: EvidenceFilter | None = None
) -> list[_Passage]:
    """The passages, filtered and sorted. Ties keep their order, and undated ones sort last by date."""
    pairs = [(passage, cite_at(case, passage.place)) for passage in passages]
    pairs = [pair for pair in pairs if only is None or only.admits(*pair)]
    if order == Order.TYPE:
        pairs.sort(key=lambda pair: TYPES_AND_NONE.index(pair[0].type))
    elif order == Order.SOURCE:
        pairs.sort(key=lambda pair: (pair[1].short.casefold(), pair[1].source_id))
    elif order in (Order.NEWEST, Order.OLDEST):
        pairs.sort(key=lambda pair: (pair[1].year or 0, pair[1].date or ""), reverse=order == Order.NEWEST)
        pairs.sort(key=lambda pair: pair[1].year is None)
    return [passage for passage, _ in pairs]


def sources_of(case: Case, passages: Iterable[Passage]) -> dict[str, str]:
    """Each source's id with a name to show. In a debate file, each cite is a source of its own."""
    sources = {}
    for passage in passages:
        cite = cite_at(case, passage.place)
        unnamed = "author" in cite.missing or not cite.full
        sources[cite.source_id] = case.held[passage.place.document].document.name if unnamed else cite.short
    return sources
