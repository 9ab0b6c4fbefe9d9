"""Reads the title, byline and date from the head of a document, and checks its properties against them."""

import re
from collections.abc import Sequence
from dataclasses import fields, replace

from cded_desktop.documents.blocks import Block
from cded_desktop.documents.characters import ends_sentence, letters_of
from cded_desktop.documents.model import Role, Source
from cded_desktop.documents.sources import dates, names

_MOST_BLOCKS = 40
_LONGEST_LINE = 250
_LABELLED = re.compile(
    r"(title|date|published|source|(?:stable )?url|link|publication|publisher):\s+(.+)", re.IGNORECASE
)
_JOURNAL_ISSUE = re.compile(r"(.+?) ?, .*?\(([^()]*\d{4})\), pp?\. (\d+(?:[-–]\d+)?)")
_ADDRESS = re.compile(r"https?://\S+")
_SECTION = re.compile(r"[\d. ]*(?:abstract|introduction|summary|(?:table of )?contents|background)\W*", re.I)


def read_opening(blocks: Sequence[Block], embedded: Source, known: Source) -> tuple[list[Block], Source]:
    """Lines that only give details stop being prose. What the reader already knows is kept."""
    result = list(blocks)
    opening = _opening(blocks)
    source = known
    for index, block in enumerate(opening):
        if block.role in (Role.BODY, Role.HEADING, Role.CAPTION, Role.TABLE) and (
            details := _details_in(" ".join(block.text.split()))
        ):
            source = merged(source, details)
            result[index] = block.as_role(Role.FURNITURE)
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
    head = result[: len(opening)]
    title = _title_index(head, embedded.title, has_details=source != Source(), has_body=len(blocks) > 1)
    if title is not None:
        source = merged(source, Source(title=head[title].text.strip()))
        result[title] = head[title].as_role(Role.HEADING, head[title].level or 1)
    source = merged(source, _borne_out(embedded, head))
    return result, merged(
        source, Source(qualifications=biography(source.authors, [*blocks[:10], *blocks[-10:]]))
    )


def merged(first: Source, second: Source) -> Source:
    """The first, with its gaps filled from the second."""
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
    """Stops at the second full paragraph, since a summary may stand above the byline."""
    head = blocks[:_MOST_BLOCKS]
    prose = [
        i for i, b in enumerate(head) if b.role is Role.BODY and len(b.text) > 100 and ends_sentence(b.text)
    ]
    return head[: prose[1]] if len(prose) > 1 else head


def _details_in(line: str) -> Source | None:
    if len(line) > _LONGEST_LINE:
        return None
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
    if lines and lines[0][0] == 0 and has_body and _looks_like_title(head[0].text.strip(), has_details):
        return 0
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
    """A file's "author" is often whoever saved it, so the name must also stand above the prose."""
    lines = [letters_of(b.text) for b in head if len(b.text) < _LONGEST_LINE and not ends_sentence(b.text)]

    def is_printed(author: str) -> bool:
        if names.is_institution(author):
            # The page may shorten the front of the name, as with "U.S.".
            return any(letters_of("".join(author.split()[-2:])) in line for line in lines)
        return names.is_person(author) and any(line.startswith(letters_of(author)) for line in lines)

    return Source(tuple(filter(is_printed, embedded.authors)))
