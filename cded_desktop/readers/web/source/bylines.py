"""A page's authors: those in its tags, checked against the byline by its own headline."""

import re
from collections.abc import Sequence

from cded_desktop.readers.archive import Element
from cded_desktop.readers.sources import names
from cded_desktop.readers.sources.institutions import editorial_board
from cded_desktop.readers.sources.names import Byline
from cded_desktop.readers.text.characters import letters_of, tidy
from cded_desktop.readers.web.article import Article
from cded_desktop.readers.web.asides import text_of
from cded_desktop.readers.web.markup import PlacedBlock
from cded_desktop.readers.web.source.headline_area import follows_link_to_story, head_of, hints
from cded_desktop.readers.web.source.metadata import Metadata

_AUTHOR_FIELDS = (
    "citation_author", "bepress_citation_author", "citation_authors", "ld.author", "author", "article:author",
    "og:article:author", "dc.creator", "byl", "parsely-author", "sailthru.author",
)  # fmt: skip
_BYLINE_CLASS = re.compile(r"author|byline|\bwriter\b", re.IGNORECASE)
_NO_NAME = re.compile(
    r"section|categor|kicker|eyebrow|topic|\btags?\b|channel|job|role|position|affiliation|location|outlet"
    r"|(?:author|byline)[-_]*(?:title|bio|desc|org|source|pub)",
    re.IGNORECASE,
)
_OTHER_CREDIT = re.compile(
    r"\b(?:edited|reviewed|checked|translated|illustrat\w+|photo\w*|graphics?|video|produced) by\b.*", re.I
)


def declared_authors(meta: Metadata, publication: str | None) -> tuple[str, ...]:
    """The authors in the page's tags. People win over institutions, which are often the publisher."""
    found = [authors for field in _AUTHOR_FIELDS if (authors := _authors_in(meta, field, publication))]
    people = (authors for authors in found if names.is_personal(authors[0]) and authors[0] != publication)
    return next(people, found[0] if found else ())


def page_byline(
    meta: Metadata, page: Sequence[PlacedBlock], article: Article, publication: str | None
) -> Byline:
    declared = declared_authors(meta, publication)
    head = head_of(page, article)
    labels = [*meta.sites, *meta.all("article:section"), *meta.all("ld.articleSection")]
    labels = [label for label in labels if label not in declared]
    printed = [
        (index, byline) for index in head if (byline := _byline_from(page, index, head, labels)).authors
    ]
    for _, byline in printed:
        if declared and any(names.is_same(declared[0], name) for name in byline.authors):
            # The tags know where a surname begins.
            spelt = tuple(next((d for d in declared if names.is_same(d, a)), a) for a in byline.authors)
            return Byline(max(declared, spelt, key=len), byline.qualifications)
    is_person = bool(declared) and names.is_personal(declared[0]) and declared[0] != publication
    stated = [
        byline
        for index, byline in printed
        if _is_stated(page, index) and not (is_person and follows_link_to_story(page, index, article))
    ]
    people = [byline for _, byline in printed if names.is_person(byline.authors[0]) and not is_person]
    if stated or people:
        return (*stated, *people)[0]
    # A lone word that the page never shows is a log-in.
    shown = letters_of(" ".join(page[index].block.text for index in head))
    return Byline(tuple(a for a in declared if " " in a or a == publication or letters_of(a) in shown))


def printed_byline(placed: PlacedBlock, labels: Sequence[str] = ()) -> Byline:
    """The authors that one line names, by its words or by its markup."""
    text = _OTHER_CREDIT.sub("", placed.block.text).strip()
    if board := editorial_board(text):
        return Byline(board.authors)
    parts = [each for each in placed.element.iter("a", "span", "cite") if tidy(text_of(each)) in text]
    labels = [*labels, *(tidy(text_of(each)) for each in parts if _is_no_name(each))]
    marked = (
        name
        for each in parts
        if _BYLINE_CLASS.search(f"{hints(each)} {each.get('href')}") and each.find(".//*[@class]") is None
        for name in names.read_byline(text_of(each), labels).authors
    )
    people = tuple(dict.fromkeys(name for name in marked if names.is_person(name) and name not in labels))
    around = (placed.element, *placed.element.iterancestors())[:3]
    is_marked = not _is_no_name(placed.element) and any(
        _BYLINE_CLASS.search(hints(each)) and each.tag not in ("body", "article") for each in around
    )
    if names.is_byline(text):
        byline = names.read_byline(text, labels)
        return byline if len(byline.authors) >= len(people) else Byline(people, byline.qualifications)
    if people or not is_marked:
        return Byline(people)
    by = re.search(r"\b[Bb]y [A-Z].*", text)
    byline = names.read_byline(by[0] if by else text, labels)
    return Byline() if set(byline.authors) & set(labels) else byline


def _authors_in(meta: Metadata, field: str, publication: str | None) -> tuple[str, ...]:
    is_single = field.endswith("citation_author") or len(meta.all(field)) > 1
    read = names.read_one_author if is_single else names.read_author_field
    values = meta.all(field)
    if field == "ld.author" and len(meta.all("ld.author.inverted")) == len(values):
        read, values = names.read_one_author, meta.all("ld.author.inverted")
    authors = tuple(dict.fromkeys(name for value in values for name in read(value)))
    return tuple(name for name in authors if name != publication) or authors


def _byline_from(
    page: Sequence[PlacedBlock], start: int, head: Sequence[int], labels: Sequence[str]
) -> Byline:
    """The byline that begins on that line. Each further writer may have a line of their own."""
    above = page[start - 1].block.text if start else ""
    if (credit := _OTHER_CREDIT.search(above)) and credit[0].lower().endswith(("by", "by:")):
        return Byline()
    first = printed_byline(page[start], labels)
    if not first.authors and names.BY.fullmatch(above):
        first = names.read_byline(page[start].block.text, labels)
    authors, index = list(first.authors), start + 1
    while authors and index in head:
        text = page[index].block.text
        is_joined = names.AND.match(text) or re.search(r"(?:^| )(?:and|&)$", page[index - 1].block.text)
        line = names.read_byline(names.without_and(text), labels) if is_joined else Byline()
        more = [a for a in line.authors or printed_byline(page[index], labels).authors if names.is_person(a)]
        if not (more or names.AND.fullmatch(text) or text == "," or names.is_job_title(text)):
            break
        authors += (name for name in more if not any(names.is_same(name, known) for known in authors))
        index += 1
    return Byline(tuple(authors), first.qualifications)


def _is_stated(page: Sequence[PlacedBlock], index: int) -> bool:
    """Whether the page says "By", where otherwise only the name of a class suggests an author."""
    text, above = page[index].block.text, page[index - 1].block.text if index else ""
    return bool(names.BY.match(text) or names.BY.fullmatch(above) or editorial_board(text))


def _is_no_name(element: Element) -> bool:
    is_section_link = re.search(r"/(?:sections?|categor\w+|topics?|tags?)/", element.get("href", ""))
    return bool(is_section_link or _NO_NAME.search(hints(element))) and element.get("rel") != "author"
