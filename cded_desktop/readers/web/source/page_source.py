"""A page's source details: its tags, checked against what stands around its own headline."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cded_desktop.domain.document import Role, Source
from cded_desktop.readers.sources import dates, institutions, names
from cded_desktop.readers.sources.title_block import biography
from cded_desktop.readers.text.characters import ends_sentence, letters_of
from cded_desktop.readers.web.article import Article
from cded_desktop.readers.web.markup import PlacedBlock
from cded_desktop.readers.web.source.bylines import declared_authors, page_byline
from cded_desktop.readers.web.source.headline_area import head_of, hints
from cded_desktop.readers.web.source.metadata import Metadata, split_site

_DATE_FIELDS = (
    "citation_publication_date", "citation_date", "ld.datePublished", "article:published_time",
    "datepublished", "article:publicationdate", "article:published", "dc.date.issued", "dc.issued", "dc.date",
    "parsely-pub-date", "pubdate", "publishdate", "publish-date", "date",
)  # fmt: skip
_DATE_CLASS = re.compile(r"date(?!d)|time|publish|posted", re.IGNORECASE)


def page_source(meta: Metadata, page: Sequence[PlacedBlock], article: Article) -> Source:
    lines = head_of(page, article)
    head = [page[index] for index in lines]
    headline = None if article.headline is None else page[article.headline].block.text
    publication = _publication(meta, headline)
    byline = page_byline(meta, page, article, publication)
    under_name = (
        b.block.text for a, b in pairwise(head) if any(name in a.block.text for name in byline.authors)
    )
    url = next(filter(is_address, meta.firsts("canonical", "og:url", "ld.url")), None)
    after = [placed.block for placed in page[article.first_prose :]]
    job = meta.firsts("ld.author.job", "citation_author_institution")
    is_declared = bool(byline.authors) and byline.authors[:1] == declared_authors(meta, publication)[:1]
    first, last = (meta.firsts(f"citation_{end}page") for end in ("first", "last"))
    return Source(
        authors=byline.authors,
        qualifications=byline.qualifications
        or next(filter(names.is_job_title, under_name), None)
        or biography(byline.authors, after)
        or (job[0] if job and is_declared else None),
        title=_title(meta, headline),
        date=_date(meta, page, lines, dates.date_in_address(url or "")),
        publication=publication or _owner(page, article, url),
        url=url,
        pages="–".join(first + last) or None,
    )


def is_address(text: str) -> bool:
    return bool(re.fullmatch(r"https?://\S+", text))


def _title(meta: Metadata, headline: str | None) -> str | None:
    declared = [split_site(title, meta.sites)[0] for title in meta.titles]
    if headline is None:
        return next(iter(declared), None)
    # The heading may begin with the name of its section.
    ending = (title for title in declared if headline.endswith(title) and 2 * len(title) > len(headline))
    return next(ending, headline)


def _publication(meta: Metadata, headline: str | None) -> str | None:
    sites = [name for name in meta.sites if not is_address(name)]
    # What follows a dash in the tab may be the end of the headline.
    if headline and letters_of(headline) in map(letters_of, meta.firsts("title-tag")):
        sites = [name for name in sites if not headline.endswith(name)]
    # The tab spells the name best.
    return next((name for name in reversed(sites) if letters_of(name) == letters_of(sites[0])), None)


def _owner(page: Sequence[PlacedBlock], article: Article, url: str | None) -> str | None:
    """The institution that the page's banner or small print names."""
    top = article.first_prose if article.headline is None else article.headline
    banner = (
        names.in_title_case(placed.block.text)
        for placed in page[: min(top, 3)]
        if placed.block.role is not Role.LIST_ITEM and not placed.hidden
    )
    lines = [placed.block.text for placed in page if placed.block.role is not Role.CAPTION]
    return next(filter(institutions.is_organisation, banner), None) or institutions.owner(lines[::-1], url)


def _date(
    meta: Metadata, page: Sequence[PlacedBlock], head: Sequence[int], in_address: str | None
) -> str | None:
    in_tags = next(filter(None, map(dates.stated_date, meta.firsts(*_DATE_FIELDS))), None)
    declared = in_tags or in_address
    printed = [(date, page[index].block.text) for index in head if (date := printed_date(page, index))]
    if declared is None:
        return printed[0][0] if printed else None
    if agreeing := [date for date, _ in printed if date.startswith(declared) or declared.startswith(date)]:
        return max(declared, *agreeing, key=len)
    # A later date that the page does not explain is that of a change, or of the day it was saved.
    changed = meta.firsts("ld.dateModified", "article:modified_time", "datemodified", "og:updated_time")
    is_vague = in_tags and not meta.firsts(*_DATE_FIELDS[: _DATE_FIELDS.index("dc.date")])
    believed = (
        date
        for date, text in printed
        if date < declared or is_vague or dates.is_called_publication(text)
        if date < declared or date not in map(dates.stated_date, changed)
    )
    return next(believed, declared)


def printed_date(page: Sequence[PlacedBlock], index: int) -> str | None:
    """The date of publication that the line gives."""
    placed, above = page[index], page[index - 1].block.text if index else ""
    text = placed.block.text
    times = list(placed.element.iter("time"))
    is_dated = times or _DATE_CLASS.search(hints(placed.element)) or dates.is_dateline(text)
    if not (is_dated or names.is_byline(text) or (len(text) < 80 and re.search(r"[|•·]", text))):
        return None
    if dates.first_date(text) or re.search(r"(?i)updated|modified", text):
        date = dates.date_under(above, text)
    else:
        stamps = (time.get("datetime", "") for time in times if "odified" not in hints(time))
        date = next(filter(None, map(dates.stated_date, stamps)), None)
    # A date within a sentence is one that the sentence tells of.
    is_told = (
        ends_sentence(text)
        and len(text) > 60
        and not (dates.is_called_publication(text) or dates.is_dateline(text))
    )
    return None if date is None or is_told or dates.is_history(date, text) else date
