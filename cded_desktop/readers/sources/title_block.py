"""Reads the title, byline and date from the head of a document, and checks its properties against them."""

import re
from collections.abc import Sequence
from dataclasses import fields, replace
from functools import reduce

from cded_desktop.domain.document import Document, Role, Source
from cded_desktop.readers.blocks import Block
from cded_desktop.readers.sources import dates, institutions, names
from cded_desktop.readers.sources.name_words import NO_PERSON, OUTLET
from cded_desktop.readers.text.characters import ends_sentence, letters_of

_MOST_BLOCKS = 40
_LONGEST_LINE = 250
_LINES_SHOWN = 6
_LABELLED = re.compile(
    r"(title|date|published|source|(?:stable )?url|link|publication|publisher):\s+(.+)", re.IGNORECASE
)
_JOURNAL_ISSUE = re.compile(r"(.+?) ?, .*?\(([^()]*\d{4})\), pp?\. (\d+(?:[-–]\d+)?)")
_ADDRESS = re.compile(r"https?://\S+")
_DIVIDER = re.compile(r" ?[|•·] ?| [-–—/]+ ")
_ENCYCLOPEDIA = re.compile(r"From (\w+), the free encyclopedia")
_SECTION = re.compile(r"[\d. ]*(?:abstract|introduction|summary|(?:table of )?contents|background)\W*", re.I)


def read_opening(blocks: Sequence[Block], embedded: Source, known: Source) -> tuple[list[Block], Source]:
    """The blocks with byline and date lines marked as furniture, and `known` filled in from them."""
    opening = _opening(blocks)
    printed, details = _printed_details(opening)
    result = [block.as_role(Role.FURNITURE) if i in details else block for i, block in enumerate(blocks)]
    source = merged(known, printed)
    for index in range(1, len(opening) - 1):
        name, job = (opening[i].text.strip() for i in (index, index + 1))
        byline = (
            names.read_byline(name)
            if len(name) < _LONGEST_LINE and (names.is_person(name) or names.is_byline(name))
            else names.Byline()
        )
        if (
            byline.authors
            and not opening[index + 1].level
            and names.is_job_title(job)
            and source.authors in ((), byline.authors)
        ):
            source = merged(source, Source(byline.authors, job))
            result[index : index + 2] = (opening[i].as_role(Role.FURNITURE) for i in (index, index + 1))
    letterhead = institutions.letterhead(result[: len(opening)], source.title or embedded.title)
    if letterhead is not None and not source.authors:
        result[letterhead] = result[letterhead].as_role(Role.FURNITURE)
    head = result[: len(opening)]
    title = _title_index(head, embedded.title, has_details=source != Source(), has_body=len(blocks) > 1)
    if title is not None:
        source = merged(source, Source(title=head[title].text.strip()))
        result[title] = head[title].as_role(Role.HEADING, head[title].level or 1)
    source = merged(source, _borne_out(embedded, head))
    ends = [*blocks[:10], *blocks[-10:]]
    if not source.authors and not source.publication:
        named = None if letterhead is None else names.in_title_case(blocks[letterhead].text.strip())
        lines = [block.text for block in (*blocks[:200], *blocks[-10:])]
        source = replace(source, publication=named or institutions.owner(lines, source.url))
    return result, merged(source, Source(qualifications=biography(source.authors, ends)))


def byline_area(document: Document) -> list[str]:
    """The few lines where the author and date would stand: those above the text, and any signature."""
    if document.cards:
        return []
    count = len(document.paragraphs)
    first, last = (
        [Block(paragraph.span.of(document.text), paragraph.role) for paragraph in paragraphs]
        for paragraphs in (document.paragraphs[:_MOST_BLOCKS], document.paragraphs[max(1, count - 3) :])
    )
    head = [block for block in _opening(first) if len(block.text) < _LONGEST_LINE and not _is_full(block)]
    details = [block for block in head if block.role is Role.FURNITURE or dates.first_date(block.text)]
    chosen = list(dict.fromkeys([*head[:1], *details, *head]))[:_LINES_SHOWN]
    signature = (
        block
        for block in last
        if len(block.text) < _LONGEST_LINE
        and block.role in (Role.BODY, Role.FURNITURE)
        and (names.mentions_occupation(block.text) or "©" in block.text or not ends_sentence(block.text))
    )
    lines = [block.text for block in (*(block for block in head if block in chosen), *signature)]
    return list(dict.fromkeys(lines)) or [block.text[:_LONGEST_LINE] for block in first[:1]]


def merged(first: Source, second: Source) -> Source:
    """The first source, with its gaps filled from the second."""
    gaps = {f.name: getattr(second, f.name) for f in fields(Source) if not getattr(first, f.name)}
    return replace(first, **gaps)


def biography(authors: Sequence[str], blocks: Sequence[Block]) -> str | None:
    """The author's post, from a note such as "Ann Lee is a professor of law at Exley University"."""
    for author in filter(names.is_person, authors[:1]):
        note = re.compile(
            rf"(?:^|\. )\W*(?:Dr\.? )?{re.escape(author)}(?: \(\S+\))? is (?:an? |the )?"
            r"(.{5,250}?)(?:(?<=[a-z)”]{3})\.(?: |$)|\.?$)",
            re.IGNORECASE,
        )
        for block in blocks:
            if (match := note.search(block.text[:600])) and names.mentions_occupation(match[1]):
                return match[1]
    return None


def _opening(blocks: Sequence[Block]) -> Sequence[Block]:
    """The blocks before the second full paragraph, since a summary may stand above the byline."""
    head = blocks[:_MOST_BLOCKS]
    prose = [index for index, block in enumerate(head) if _is_full(block)]
    return head[: prose[1]] if len(prose) > 1 else head


def _is_full(block: Block) -> bool:
    return block.role is Role.BODY and len(block.text) > 100 and ends_sentence(block.text)


def _printed_details(opening: Sequence[Block]) -> tuple[Source, set[int]]:
    """The source details in the opening lines, and the indices of the lines that hold nothing else."""
    source, used = Source(), set[int]()
    lines = [" ".join(block.text.split()) for block in opening]
    for index, (block, line) in enumerate(zip(opening, lines, strict=True)):
        if block.role not in (Role.BODY, Role.HEADING, Role.CAPTION, Role.TABLE) or len(line) > _LONGEST_LINE:
            continue
        above = lines[index - 1] if index else ""
        follows_byline = source.authors and index - 1 in used and source.authors[-1].lower() in above.lower()
        if follows_byline and (names.AND.match(line) or names.is_byline(line)):
            more = filter(names.is_person, names.read_byline(names.without_and(line)).authors)
            source = replace(source, authors=tuple(dict.fromkeys((*source.authors, *more))))
        details = _details_in(line) or (None if block.level == 1 else _details_among_labels(line))
        if details is None:
            continue
        if details.date and dates.is_dateline(line):
            is_fact = block.role is Role.TABLE or above.lower() == "date" or source.publication == "Wikipedia"
            is_own = not (is_fact and dates.is_history(details.date, f"{above} {line}"))
            details = Source(date=dates.date_under(above, line) if is_own else None)
        source = merged(source, details)
        used.add(index)
    return source, used


def _details_among_labels(line: str) -> Source | None:
    """The details in a line such as "MARCH 3, 2021 • COMMENTARY", whose other parts are only labels."""
    parts = [(part, _details_in(part)) for part in _DIVIDER.split(line) if part]
    found = [details for _, details in parts if details]
    labels = [part for part, details in parts if not details]
    is_label = (len(part.split()) <= 4 and (names.is_name(part) or part[0].isdigit()) for part in labels)
    # A dash is as likely to part a title, as in "D-Day – 6 June 1944".
    if not re.search("[|•·]", line) and not all(
        NO_PERSON.search(part) or OUTLET.search(part) for part in labels
    ):
        return None
    is_period = sum(bool(details.date) for details in found) > 1
    return reduce(merged, found) if found and all(is_label) and not is_period else None


def _details_in(line: str) -> Source | None:
    if board := institutions.editorial_board(line):
        return board
    if encyclopedia := _ENCYCLOPEDIA.fullmatch(line):
        return Source(publication=encyclopedia[1])
    if dates.is_dateline(line):
        return Source(date=dates.publication_date(line))
    if _ADDRESS.fullmatch(line):
        return Source(url=line)
    if labelled := _LABELLED.fullmatch(line):
        return _labelled_detail(labelled[1].lower(), labelled[2])
    if names.is_byline(line) or re.match(r"(?i)author\S{0,3}:", line):
        byline = names.read_byline(line)
        date = dates.publication_date(line)
        return Source(byline.authors, byline.qualifications, date=date, publication=byline.publication)
    if re.fullmatch(r"By \w+", line):
        return Source()  # A byline, though with an account's name or number.
    return None


def _labelled_detail(label: str, value: str) -> Source | None:
    if label == "title":
        return Source(title=value)
    if label in ("date", "published"):
        return Source(date=dates.stated_date(value))
    if address := _ADDRESS.search(value):
        return Source(url=address[0])
    if journal := _JOURNAL_ISSUE.fullmatch(value):
        return Source(
            date=dates.stated_date(journal[2]) or journal[2][-4:], publication=journal[1], pages=journal[3]
        )
    return Source(publication=value) if names.is_name(value) else None


def _title_index(
    head: Sequence[Block], embedded: str | None, *, has_details: bool, has_body: bool
) -> int | None:
    lines = [
        (i, b)
        for i, b in enumerate(head)
        if b.role in (Role.BODY, Role.HEADING) and len(b.text) < _LONGEST_LINE
    ]
    for index, block in lines:
        if embedded and letters_of(block.text) == letters_of(embedded) and has_body:
            return index
    headings = [
        (b.level, i) for i, b in lines[:4] if b.role is Role.HEADING and not _SECTION.fullmatch(b.text)
    ]
    if headings and (min(headings)[0] == 1 or min(headings)[1] == 0):
        return min(headings)[1]
    # Only a letterhead or a date may stand above a title.
    is_first = bool(lines) and all(block.role is Role.FURNITURE for block in head[: lines[0][0]])
    if is_first and has_body and _looks_like_title(lines[0][1].text.strip(), has_details and not lines[0][0]):
        return lines[0][0]
    return None


def _looks_like_title(line: str, has_details: bool) -> bool:
    if (
        line[-1] in ".,;:"
        or not re.search("[A-Z][a-z]|[A-Z]{3}", line[:20])
        or not line[0].isalnum()
        or _SECTION.fullmatch(line)
    ):
        return False
    capitals = [word[0].isupper() for word in line.split() if len(word) > 4]
    return has_details or (len(line) < 100 and sum(capitals) >= 0.75 * len(capitals))


def _borne_out(embedded: Source, head: Sequence[Block]) -> Source:
    """The file's listed authors that are also printed above the prose: often it lists whoever saved it."""
    lines = [letters_of(b.text) for b in head if len(b.text) < _LONGEST_LINE and not ends_sentence(b.text)]

    def is_printed(author: str) -> bool:
        if names.is_institution(author):
            # The page may shorten the front of the name, as with "U.S.".
            return any(letters_of("".join(author.split()[-2:])) in line for line in lines)
        return names.is_personal(author) and any(line.startswith(letters_of(author)) for line in lines)

    return Source(tuple(filter(is_printed, embedded.authors)))
