"""A PDF's source details, from its first page and its margins. Its own dates say only when it was printed."""

import re
from collections.abc import Sequence

from cded_desktop.documents.blocks import Block
from cded_desktop.documents.characters import ends_sentence, letters_of, tidy
from cded_desktop.documents.model import Role, Source
from cded_desktop.documents.sources import dates, names
from cded_desktop.documents.web.metadata import split_site

_AFFILIATION = re.compile(
    r"Universit|Institut|College|School of|Department|Laborator|Cent(?:er|re) for|Research|\S@\w"
)
_JOURNAL = re.compile(r"([A-Z][A-Za-z&. ]{5,80}?)\s*[,/|]?\s*\[?(?:Vol\b|Volume\b|\d+ \(\d{4}\))")
_NAME_SEPARATOR = re.compile(r"\s*(?:[,\t;·]|\band\b|&)\s*")
_BESIDE_A_NAME = re.compile(r"[\d*∗†‡§¶¹²³⁴-⁹\ufffd]|\(\W*\)")
_MOST_AUTHOR_LINES = 12


def embedded_source(properties: dict[str, str]) -> Source:
    title = split_site(tidy(properties["Title"]))[0]
    return Source(names.read_author_field(properties["Author"]), title=title or None)


def printed_source(
    blocks: Sequence[Block], labels: Sequence[str], margins: Sequence[str], tab_title: str
) -> Source:
    margins = list(dict.fromkeys(map(tidy, margins)))
    byline = _scholars(blocks)
    in_tab = split_site(tidy(tab_title))[1] if letters_of(tab_title) in map(letters_of, margins) else None
    journal = next((match[1] for text in margins if (match := _JOURNAL.match(text))), None)
    is_extract = labels[0].isdecimal() and labels[0] != "1"
    return Source(
        authors=byline.authors,
        qualifications=byline.qualifications,
        publication=in_tab or journal,
        # A browser cuts a long address short, and then it leads nowhere.
        url=next((text for text in margins if re.fullmatch(r"https?://\S+(?<!…)(?<!\.\.\.)", text)), None),
        pages="–".join(dict.fromkeys((labels[0], labels[-1]))) if is_extract else None,
    )


def date_in_margins(margins: Sequence[str]) -> str | None:
    """A journal's or a report's date. A browser's has the time of day beside it, or no month's name."""
    for text in map(tidy, margins):
        is_dated = dates.is_dateline(text) or _JOURNAL.match(text) or text.startswith("arXiv:")
        if is_dated and re.search(dates.MONTH, text) and not re.search(r"\b\d\d?:\d\d\b", text):
            return dates.publication_date(text)
    return None


def _scholars(blocks: Sequence[Block]) -> names.Byline:
    """A paper has no "By": its authors are the names between its title and the first affiliation."""
    title = next(
        (i for i, block in enumerate(blocks[:8]) if (block.role, block.level) == (Role.HEADING, 1)), None
    )
    if title is None:
        return names.Byline()
    authors: list[str] = []
    affiliations: list[str] = []
    for block in blocks[title + 1 : title + _MOST_AUTHOR_LINES]:
        if re.match(r"(?i)abstract|[\d. ]*introduction", block.text) or (
            len(block.text) > 300 and ends_sentence(block.text)
        ):
            break
        parts = [
            part.strip() for part in _NAME_SEPARATOR.split(_BESIDE_A_NAME.sub("", block.text)) if part.strip()
        ]
        if _AFFILIATION.search(block.text):
            affiliations += [] if not authors else [block.text]
        elif parts and all(map(names.is_person, parts)) and not affiliations:
            authors += parts
    if not affiliations:
        return names.Byline()
    first = _BESIDE_A_NAME.sub("", re.split(r"\s(?=\S*@)|\s\d|\t", affiliations[0])[0]).strip(" ,")
    return names.Byline(tuple(authors), first if names.is_institution(first) else None)
