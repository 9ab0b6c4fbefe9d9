"""The entry point for search. Run it on the worker; a search by words loads no model."""

import contextlib
import sqlite3
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace

from cded_desktop.domain.case import Case
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import Place, Progress
from cded_desktop.paths import cache_dir
from cded_desktop.search import word_search
from cded_desktop.search.index import (
    CaseText,
    TextKind,
    add_case,
    digest,
    keep_only,
    members_of,
    open_index,
    stamps,
    storable,
)
from cded_desktop.search.word_search import Excerpt
from cded_desktop.storage.store import Store

LIMIT = 100
_FILE = "search-1.sqlite3"
_STEP = "Indexing your cases"


@dataclass(frozen=True, slots=True)
class Hit:
    case_id: str
    case_title: str
    kind: TextKind
    text: str
    """In a document, exactly the slice at `place`."""
    matches: tuple[Span, ...]
    """The spans of `text` that hold the query's words. Empty in a search by meaning."""
    place: Place | None
    document_name: str
    item_id: str
    """The id of the claim, the entry of the brief or the opponent's claim, as `kind` says."""
    cut_before: bool = False
    cut_after: bool = False
    """Whether `text` may begin or end in mid-sentence, which must be shown."""


@dataclass(frozen=True, slots=True)
class _Shelf:
    """The stored cases, and the open one as it is now, saved or not."""

    store: Store | None
    open_case: Case | None

    def members(self, case_id: str) -> list[CaseText]:
        if self.open_case and self.open_case.id == case_id:
            return members_of(self.open_case)
        try:
            return members_of(self.store.peek(case_id)) if self.store else []
        except CaseError:
            # One case that cannot be opened must not stop the search of the others.
            return []

    def listing(self) -> dict[str, tuple[str, str]]:
        """Each case's title, and a stamp that changes when the case does."""
        summaries = self.store.cases() if self.store else []
        listing = {summary.id: (summary.title, summary.saved_at) for summary in summaries}
        if case := self.open_case:
            stamp = digest([(member.key, member.kind, member.item_id) for member in members_of(case)])
            listing[case.id] = (case.title, stamp)
        return listing


def search(
    store: Store | None, open_case: Case | None, query: str, *, by_meaning: bool = False
) -> Iterator[Progress | list[Hit]]:
    """Yields progress while the index catches up with the cases, and last of all the hits, best first."""
    shelf, path = _Shelf(store, open_case), cache_dir() / _FILE
    for _ in range(2):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with contextlib.closing(open_index(path)) as index:
                hits = yield from _search(index, shelf, storable(query), by_meaning)
        except (sqlite3.Error, OSError, ValueError):
            # A damaged index is made again, and one that cannot be written is kept in memory.
            with contextlib.suppress(OSError):
                path.unlink()
        else:
            break
    else:
        with contextlib.closing(open_index(":memory:")) as index:
            hits = yield from _search(index, shelf, storable(query), by_meaning)
    yield hits


def _search(
    index: sqlite3.Connection, shelf: _Shelf, query: str, by_meaning: bool
) -> Generator[Progress, None, list[Hit]]:
    listing, indexed = shelf.listing(), stamps(index)
    for case_id, (_, stamp) in listing.items():
        if indexed.get(case_id) != stamp:
            yield from (
                Progress(_STEP, share) for share in add_case(index, case_id, stamp, shelf.members(case_id))
            )
    keep_only(index, set(listing))
    if by_meaning:
        excerpts = yield from _by_meaning(index, shelf, query)
    else:
        excerpts = word_search.find(index, query, LIMIT)
    titles = {case_id: title for case_id, (title, _) in listing.items()}
    return [hit for excerpt in excerpts for hit in _hits(index, excerpt, titles)][:LIMIT]


def _by_meaning(
    index: sqlite3.Connection, shelf: _Shelf, query: str
) -> Generator[Progress, None, list[Excerpt]]:
    from cded_desktop.search import meaning_search

    model = meaning_search.model_stamp()
    for case_id in meaning_search.cases_lacking_meanings(index, model):
        yield from (
            Progress(_STEP, share)
            for share in meaning_search.add_meanings(index, shelf.members(case_id), model)
        )
    return meaning_search.find(index, query, model, LIMIT) if query.strip() else []


def _hits(index: sqlite3.Connection, excerpt: Excerpt, titles: dict[str, str]) -> Iterator[Hit]:
    rows = index.execute(
        "SELECT DISTINCT case_id, kind, item_id, name FROM members WHERE key = ?", (excerpt.key,)
    )
    span = Span(excerpt.start, excerpt.start + len(excerpt.text))
    for case_id, kind, item_id, name in rows.fetchall():
        place = Place(excerpt.key, span) if kind == TextKind.DOCUMENT else None
        hit = Hit(
            case_id, titles[case_id], TextKind(kind), excerpt.text, excerpt.matches, place, name, item_id
        )
        yield replace(hit, cut_before=excerpt.cut_before, cut_after=excerpt.cut_after)
