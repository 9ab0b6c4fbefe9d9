"""A page's source details: its tags, checked against what stands around its own headline."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cded_desktop.documents.archive import Element
from cded_desktop.documents.characters import ends_sentence, letters_of, tidy
from cded_desktop.documents.model import Role, Source
from cded_desktop.documents.sources import dates, names
from cded_desktop.documents.sources.opening import biography
from cded_desktop.documents.web.article import Article
from cded_desktop.documents.web.markup import Placed
from cded_desktop.documents.web.metadata import Metadata, split_site

_AUTHOR_FIELDS = (
    "citation_author", "ld.author", "author", "article:author", "og:article:author", "dc.creator", "byl",
    "parsely-author", "sailthru.author",
)  # fmt: skip
_DATE_FIELDS = (
    "citation_publication_date", "citation_date", "ld.datePublished", "article:published_time",
    "datepublished", "article:publicationdate", "article:published", "dc.date.issued", "dc.issued", "dc.date",
    "parsely-pub-date", "pubdate", "publishdate", "publish-date", "date",
)  # fmt: skip
_CALLED_PUBLICATION = re.compile(r"publish|posted|^by\b", re.IGNORECASE)
_BYLINE_CLASS = re.compile(r"author|byline|\bwriter\b", re.IGNORECASE)
_DATE_CLASS = re.compile(r"date(?!d)|time|publish|posted", re.IGNORECASE)
_ELSEWHERE = re.compile(r"comment|related|sidebar|teaser|promo|recommend|caption|credit|photo", re.IGNORECASE)
_LONGEST_LINE = 250


def page_source(meta: Metadata, page: Sequence[Placed], article: Article) -> Source:
    head = [page[index] for index in head_of(page, article)]
    publication = _publication(meta)
    byline = _byline(meta, head, publication)
    under_name = (
        b.block.text for a, b in pairwise(head) if any(name in a.block.text for name in byline.authors)
    )
    url = next(filter(is_address, meta.firsts("canonical", "og:url", "ld.url")), None)
    after = [placed.block for placed in page[article.first_prose :]]
    job = meta.firsts("ld.author.job", "citation_author_institution")
    is_declared = bool(byline.authors) and byline.authors[:1] == _declared_authors(meta, publication)[:1]
    first, last = (meta.firsts(f"citation_{end}page") for end in ("first", "last"))
    return Source(
        authors=byline.authors,
        qualifications=byline.qualifications
        or next(filter(names.is_job_title, under_name), None)
        or biography(byline.authors, after)
        or (job[0] if job and is_declared else None),
        title=_title(meta, None if article.headline is None else page[article.headline].block.text),
        date=_date(meta, head) or dates.date_in_address(url or ""),
        publication=publication,
        url=url,
        pages="–".join(first + last) or None,
    )


def is_address(text: str) -> bool:
    return bool(re.fullmatch(r"https?://\S+", text))


def head_of(page: Sequence[Placed], article: Article) -> list[int]:
    """The short lines around the headline, nearest first, where an article's own byline and date stand."""
    top = article.first_prose if article.headline is None else article.headline
    prose = [
        i
        for i in sorted(article.kept)
        if i > top and len(page[i].block.text) > 100 and ends_sentence(page[i].block.text)
    ]
    end = min(top + 40, prose[1] if len(prose) > 1 else article.first_prose + 3, len(page))
    above = [index for index in range(top - 1, max(-1, top - 4), -1) if index not in article.furniture]
    return [
        index
        for index in (*range(top, end), *above)
        if index != article.headline
        and len(page[index].block.text) < _LONGEST_LINE
        and not _is_elsewhere(page, index, article)
    ]


def _is_elsewhere(page: Sequence[Placed], index: int, article: Article) -> bool:
    placed = page[index]
    if placed.block.role is Role.CAPTION:
        return True
    around_article = set(page[article.first_prose].element.iterancestors())
    own = (
        element
        for element in (placed.element, *placed.element.iterancestors())
        if element not in around_article
    )
    return any(
        element.tag in ("aside", "nav", "figure") or _ELSEWHERE.search(_hints(element)) for element in own
    )


def _hints(element: Element) -> str:
    return " ".join(element.get(name, "") for name in ("class", "id", "rel", "itemprop"))


def _title(meta: Metadata, headline: str | None) -> str | None:
    declared = [split_site(title)[0] for title in meta.titles]
    if headline is None:
        return next(iter(declared), None)
    # The heading may begin with the name of its section.
    ending = (title for title in declared if headline.endswith(title) and 2 * len(title) > len(headline))
    return next(ending, headline)


def _publication(meta: Metadata) -> str | None:
    in_tab = [site for title in meta.firsts("title-tag") if (site := split_site(title)[1])]
    declared = meta.firsts("citation_journal_title", "og:site_name", "ld.publisher", "dc.publisher")
    name = next((name for name in (*declared, *in_tab) if not is_address(name)), None)
    return next((site for site in in_tab if letters_of(site) == letters_of(name or "")), name)


def _declared_authors(meta: Metadata, publication: str | None) -> tuple[str, ...]:
    """People before institutions, since one field often names the publisher and another the writer."""
    fields = (
        tuple(dict.fromkeys(name for value in meta.all(field) for name in names.read_author_field(value)))
        for field in _AUTHOR_FIELDS
    )
    found = [authors for authors in fields if authors]
    people = (authors for authors in found if names.is_person(authors[0]) and authors[0] != publication)
    return next(people, found[0] if found else ())


def _byline(meta: Metadata, head: Sequence[Placed], publication: str | None) -> names.Byline:
    declared = _declared_authors(meta, publication)
    printed = [(placed.block.text, byline) for placed in head if (byline := _printed_byline(placed)).authors]
    for _, byline in printed:
        if declared and letters_of(declared[0]) in map(letters_of, byline.authors):
            return names.Byline(max(declared, byline.authors, key=len), byline.qualifications)
    shown = letters_of(" ".join(placed.block.text for placed in head))
    is_person = bool(declared) and names.is_person(declared[0]) and declared[0] != publication
    if (
        is_person
        and letters_of(declared[0]) in shown
        and not any(names.BY.match(text) for text, _ in printed)
    ):
        return names.Byline(declared)
    for text, byline in printed:
        if names.BY.match(text) or (names.is_person(byline.authors[0]) and not is_person):
            return byline
    # A lone word that the page never shows is a log-in.
    return names.Byline(tuple(a for a in declared if " " in a or a == publication or letters_of(a) in shown))


def _printed_byline(placed: Placed) -> names.Byline:
    text = placed.block.text
    if names.is_byline(text):
        return names.read_byline(text)
    labelled = [
        element
        for element in placed.element.iter("a", "span", "cite")
        if _BYLINE_CLASS.search(_hints(element))
    ]
    inner = [tidy("".join(map(str, element.itertext()))) for element in labelled]
    if authors := [name for part in inner if part in text for name in names.read_byline(part).authors]:
        return names.Byline(tuple(dict.fromkeys(filter(names.is_person, authors))))
    around = (placed.element, *placed.element.iterancestors())[:3]
    if any(
        _BYLINE_CLASS.search(_hints(element)) and element.tag not in ("body", "article") for element in around
    ):
        return names.read_byline(text)
    return names.Byline()


def _date(meta: Metadata, head: Sequence[Placed]) -> str | None:
    declared = next(filter(None, map(dates.stated_date, meta.firsts(*_DATE_FIELDS))), None)
    printed = [(date, placed.block.text) for placed in head if (date := _printed_date(placed))]
    if declared is None:
        return printed[0][0] if printed else None
    if agreeing := [date for date, _ in printed if date.startswith(declared) or declared.startswith(date)]:
        return max(declared, *agreeing, key=len)
    # A later date that the page does not explain is that of a change, or of the day it was saved.
    changed = meta.firsts("ld.dateModified", "article:modified_time", "datemodified", "og:updated_time")
    is_vague = not meta.firsts(*_DATE_FIELDS[: _DATE_FIELDS.index("dc.date")])
    believed = (
        date
        for date, text in printed
        if date < declared or is_vague or _CALLED_PUBLICATION.search(text)
        if date < declared or date not in map(dates.stated_date, changed)
    )
    return next(believed, declared)


def _printed_date(placed: Placed) -> str | None:
    text = placed.block.text
    times = list(placed.element.iter("time"))
    is_dated = times or _DATE_CLASS.search(_hints(placed.element)) or dates.is_dateline(text)
    if not (is_dated or names.is_byline(text) or (len(text) < 80 and re.search(r"[|•·]", text))):
        return None
    if dates.first_date(text) or re.search(r"(?i)updated|modified", text):
        return dates.publication_date(text)
    stamps = (time.get("datetime", "") for time in times if "odified" not in _hints(time))
    return next(filter(None, map(dates.stated_date, stamps)), None)
