"""A PDF's source details, from its first page and its margins. Its own dates say only when it was printed."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from cded_desktop.domain.document import Role, Source
from cded_desktop.readers.blocks import Block
from cded_desktop.readers.sources import dates, names
from cded_desktop.readers.text.characters import ends_sentence, letters_of, tidy
from cded_desktop.readers.text.hyphens import is_word
from cded_desktop.readers.web.source.metadata import split_site

_AFFILIATION = re.compile(
    r"Universit|Institut|College|School of|Department|Laborator|Cent(?:er|re) for|Research"
    r"|Inc\.|Corp|Foundation|Bank"
    r"|\S@\w"
)
_JOURNAL = re.compile(r"([A-Z][A-Za-z&. ]{5,80}?)\s*[,/|]?\s*\[?(?:Vol\b|Volume\b|\d+ \(\d{4}\))")
_NAME_SEPARATOR = re.compile(r"\s*(?:[,\t;·]|\band\b|&)\s*")
_BESIDE_A_NAME = re.compile(r"[\d*∗†‡§¶¹²³⁴-⁹\ufffd]|\(\W*\)")
_MOST_AUTHOR_LINES = 12
_BLOCKS_ON_THE_SUBJECT = 12
_ENDINGS_OF_WORDS = (
    "tion",
    "sion",
    "ment",
    "ing",
    "ive",
    "ity",
    "ism",
    "ness",
    "ical",
    "ance",
    "ence",
    "sis",
    "view",
)
_SMALL = frozenset(("a", "an", "the", "of", "on", "in", "to", "for", "our", "new"))


def embedded_source(properties: dict[str, str]) -> Source:
    title = split_site(tidy(properties["Title"]))[0]
    return Source(names.read_author_field(properties["Author"]), title=title or None)


def printed_source(
    byline: names.Byline, labels: Sequence[str], margins: Sequence[str], tab_title: str
) -> Source:
    margins = list(dict.fromkeys(map(tidy, margins)))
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


def imprint_date(margins: Sequence[str], first_page: Sequence[str], *, is_paper: bool) -> str | None:
    """The date in the small print. Only a paper's copyright year counts: a web page's is of printing."""
    small_print = " ".join([*margins[:20], *first_page])
    if online := re.search(r"(?i)(?:published|available) online:? (.{0,30})", small_print):
        return dates.publication_date(online[1])
    year = (
        re.search(r"(?:©|\(c\)|Copyright) ?(?:The Author\S* )?(\d{4})\b", small_print) if is_paper else None
    )
    return _date_in_margins(margins) or (year[1] if year else None)


def _date_in_margins(margins: Sequence[str]) -> str | None:
    """A journal's or report's date in the margins, and not a browser's, which has a time or no month name."""
    for text in map(tidy, margins):
        is_dated = dates.is_dateline(text) or _JOURNAL.match(text) or text.startswith("arXiv:")
        if is_dated and re.search(dates.MONTH, text) and not re.search(r"\b\d\d?:\d\d\b", text):
            return dates.publication_date(text)
        if _JOURNAL.match(text) and (year := re.search(r"\(((?:19|20)\d\d)\)", text)):
            return year[1]
    return None


def without_dates(blocks: Sequence[Block], printed: Sequence[str]) -> list[Block]:
    """The blocks with lone `printed` dates marked as furniture, lest one pass for the paper's own date."""
    return [
        block.as_role(Role.FURNITURE)
        if dates.is_dateline(block.text) and any(date in block.text for date in printed)
        else block
        for block in blocks
    ]


def read_authors(blocks: Sequence[Block]) -> tuple[list[Block], names.Byline]:
    result, byline = _scholars(blocks)
    return (result, byline) if byline.authors else _bare_names(blocks)


def _names_in(text: str) -> list[str]:
    return [part.strip() for part in _NAME_SEPARATOR.split(_BESIDE_A_NAME.sub("", text)) if part.strip()]


def _bare_names(blocks: Sequence[Block]) -> tuple[list[Block], names.Byline]:
    """Like `read_authors`, for a bare name under the title that is neither a subtitle nor the subject."""
    for index in islice(_under_title(blocks), 3):
        found = _names_in(blocks[index].text)
        others = [block.text for block in (*blocks[:index], *blocks[index + 1 : _BLOCKS_ON_THE_SUBJECT])]
        if any(names.BY.match(block.text) for block in blocks[: index + 3]):
            break
        if dates.first_date(blocks[index].text):
            continue
        if found and all(names.is_person(name) and _is_only_a_name(name, others) for name in found):
            following = blocks[index + 1 : index + 2]
            if following and names.is_job_title(following[0].text):
                break  # The two are read together, as in any format.
            result = [*blocks[:index], blocks[index].as_role(Role.FURNITURE), *blocks[index + 1 :]]
            return result, names.Byline(names.read_byline(f"By {' and '.join(found)}").authors)
    return list(blocks), names.Byline()


def _is_only_a_name(name: str, others: Sequence[str]) -> bool:
    def is_ordinary(word: str) -> bool:
        forms = (
            word + "ly",
            word + "ed",
            word + "d",
            word + "ing",
            word[:-1] + "ies",
            word.removesuffix("s"),
        )
        return is_word(word) and (
            word.endswith(_ENDINGS_OF_WORDS) or any(is_word(form) for form in forms if form != word)
        )

    words = name.lower().split()
    mention = re.compile(rf"\b{re.escape(words[-1])}\b(?! (?:is|was) (?:an?|the) |@)", re.IGNORECASE)
    is_subject = any(mention.search(text) for text in others if len(text) > len(name))
    return not is_subject and not all(
        (len(word) > 2 and is_ordinary(word)) or word in _SMALL for word in words
    )


def _scholars(blocks: Sequence[Block]) -> tuple[list[Block], names.Byline]:
    """Like `read_authors`, for a paper: the names between its title and the first affiliation."""
    result = list(blocks)
    authors: list[str] = []
    affiliations: list[str] = []
    for index in _under_title(blocks):
        text = blocks[index].text
        parts = _names_in(text)
        if parts and not affiliations and all(map(names.is_person, parts)):
            authors += parts
        elif _AFFILIATION.search(text):
            leading = [] if affiliations else list(takewhile(names.is_person, parts))
            authors += leading
            affiliations.append(text.partition(leading[-1])[2] if leading else text)
        else:
            continue
        result[index] = blocks[index].as_role(Role.FURNITURE)
    if not affiliations or not authors:
        return list(blocks), names.Byline()
    first = re.split(r"\s(?=\S*@)|\s[\d¹²³⁴-⁹]|\t", affiliations[0].strip())[0]
    first = _BESIDE_A_NAME.sub("", first).strip(" ,")
    return result, names.Byline(tuple(authors), first if names.is_institution(first) else None)


def _under_title(blocks: Sequence[Block]) -> Iterator[int]:
    title = next((i for i, block in enumerate(blocks[:8]) if block.level == 1), len(blocks))
    for index in range(title + 1, min(title + _MOST_AUTHOR_LINES, len(blocks))):
        text = blocks[index].text
        if re.match(r"(?i)abstract|[\d. ]*introduction", text) or (len(text) > 150 and ends_sentence(text)):
            return
        yield index
