"""Builds short and full cites from source details, and names the details that are missing."""

import datetime
import re
from dataclasses import dataclass

from cded_desktop.domain.case import Case, CaseDocument
from cded_desktop.domain.document import Card, Document, Source, Span
from cded_desktop.domain.findings import Place
from cded_desktop.readers.sources.names import is_personal, surname

# Not the locale's names: a cite is in English wherever it is cut.
_MONTHS = "January February March April May June July August September October November December"
_DATE = re.compile(r"(\d{4})(?:-(0[1-9]|1[0-2])(?:-(\d\d))?)?")
_FULL_YEAR = re.compile(r"\b(?:1[89]|20)\d\d\b")
_SHORT_YEAR = re.compile(r"(?<![\d/-])\d\d?(?![\d/-])")
_OLDEST_SHORT_YEAR = 1950


@dataclass(frozen=True, slots=True)
class Cite:
    short: str
    full: str
    date: str | None
    missing: tuple[str, ...] = ()
    source_id: str = ""
    """The same for all passages of one source. A debate file holds many sources."""

    @property
    def year(self) -> int | None:
        year = _FULL_YEAR.search(self.date or "")
        return int(year[0]) if year else None


def cite_at(case: Case, place: Place) -> Cite:
    """The cite for a place. A card in a debate file gets its own cite, never the file's."""
    item = case.held[place.document]
    card = card_at(item.document, place.span)
    if card is None:
        full = _full_cite(item, _pages(item.document, place.span) or item.source.pages)
        return Cite(short_cite(item.source), full, item.source.date, missing_details(item.source), item.key)
    full = " ".join(card.cite.of(item.document.text).splitlines()) if card.cite else ""
    if not full:
        return Cite("[No cite]", "", None, ("cite",), f"{item.key}:{card.body.start}")
    short = card.short_cite or " ".join(full.split()[:2])
    return Cite(short, full, year_in(short, full), source_id=short.casefold())


def card_at(document: Document, span: Span) -> Card | None:
    return next(
        (card for card in document.cards if card.body.start < card.body.end and card.body.overlaps(span)),
        None,
    )


def short_cite(source: Source) -> str:
    names = [surname(author) for author in source.authors if author.strip()]
    if source.publication and source.publication in source.authors[:1]:
        names[:1] = [source.publication]
    who = f"{names[0]} et al." if len(names) > 2 else " and ".join(names)
    year = _FULL_YEAR.search(source.date or "")
    when = "no date" if year is None else year[0] if int(year[0]) < _OLDEST_SHORT_YEAR else year[0][2:]
    return f"{who or source.publication or 'No Author'} {when}"


def missing_details(source: Source) -> tuple[str, ...]:
    """Names of the details a cite lacks. Institutions need no qualifications; a URL is a publication."""
    by_person = any(is_personal(name) and name != source.publication for name in source.authors)
    known = {
        "author": source.authors,
        "qualifications": source.qualifications or not by_person,
        "date": source.date,
        "title": source.title,
        "publication": source.publication or source.url,
    }
    return tuple(name for name, value in known.items() if not value)


def date_in_words(date: str) -> str:
    match = _DATE.fullmatch(date)
    if match is None:
        return date
    year, month, day = match.groups()
    return " ".join(filter(None, (day and day.lstrip("0"), month and _MONTHS.split()[int(month) - 1], year)))


def _full_cite(item: CaseDocument, pages: str | None) -> str:
    source = item.source
    comma = "; " if any("," in name for name in source.authors) else ", "
    authors = " and ".join(filter(None, (comma.join(source.authors[:-1]), *source.authors[-1:])))
    details = (
        authors or "[no author]",
        source.qualifications,
        date_in_words(source.date) if source.date else "[no date]",
        f"“{source.title}”" if source.title else f"[no title; from {item.document.name}]",
        source.publication if source.publication != authors else None,
        pages and f"{'pp.' if re.search('[-–,]', pages) else 'p.'} {pages}",
        source.url,
        source.url and item.accessed and f"accessed {date_in_words(item.accessed)}",
    )
    return " ".join(", ".join(filter(None, details)).split())


def _pages(document: Document, span: Span) -> str | None:
    first = [page.label for page in document.pages if page.start <= span.start]
    last = [page.label for page in document.pages if page.start < span.end]
    return "–".join(dict.fromkeys((*first[-1:], *last[-1:]))) or None


def year_in(short: str, full: str) -> str | None:
    """A cite's year. The full cite is read only if the short one gives just a day, as in “Lee 8-4”."""
    if year := _FULL_YEAR.search(short):
        return year[0]
    if year := _SHORT_YEAR.search(short):
        this_century = 2000 + int(year[0])
        return str(this_century if this_century <= datetime.date.today().year else this_century - 100)
    year = _FULL_YEAR.search(full) if re.search(r"\d", short) else None
    return year[0] if year else None
