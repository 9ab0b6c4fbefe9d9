"""Recognises lines that name a source in other ways than a debater's usual cite."""

import re

from cded_desktop.readers.debate import cite_patterns as wording
from cded_desktop.readers.debate.cite_patterns import HEAD, LONGEST_REFERENCE, NAME, NAMES, signs_in
from cded_desktop.readers.sources.dates import MONTH

_DATED_NAME = re.compile(
    rf"{NAME}(?:[^.?!“\"]|(?<![a-z]{{5}})\.){{0,130}}?(?:(?<=[,)])|(?<=[^\W\d])|(?<=al\.)) {wording.YEAR}"
)
_CLAUSE = re.compile(rf"(?:{NAME} ){{1,6}}(?:\([^()]*\) )?(?:is|in|was|has|[a-z]+ed)\b")
_SURNAME_FIRST = re.compile(rf"{NAME}, {NAME}(?: {NAME})?(?<=\.) ")


def is_reference(text: str) -> bool:
    """Whether the text is a bibliography-style reference, with no short cite at its head."""
    text = text.lstrip("([")
    if len(text) > LONGEST_REFERENCE or not _opens_with_name(text):
        return False
    signs = signs_in(text) + bool(wording.CLIPPED_YEAR.search(text) or _SURNAME_FIRST.match(text))
    return signs > 1 and bool(re.search(rf"\d|{wording.NO_DATE}|//", text)) and not wording.is_sentence(text)


def has_dated_head(text: str) -> bool:
    """Whether the text runs: a name, words that make no clause, a year, and then details."""
    head = _DATED_NAME.match(text[:HEAD])
    if not head or not wording.may_be_author(text):
        return False
    words, rest = head[0].split(), text[head.end() : LONGEST_REFERENCE]
    if wording.VERB.search(head[0]) or re.search(r"\b(?:[a-z]{3,}ed|is)\b", head[0]):
        return False
    if re.fullmatch("(?!al$)[a-z]+", words[-2]) or re.match(r"\W*(?:[a-z]+ ){0,2}(?:[a-z]{3,}ed|is)\b", rest):
        return False
    if re.match(" [a-z]", rest) and not wording.QUALIFICATION.search(" ".join(rest.split()[:2])):
        return False
    is_plain_name = len(words) < 7 and not re.search(rf"\b(?:[a-z]{{4}}|{MONTH})", head[0])
    if is_plain_name and (
        wording.QUALIFICATION.search(rest[:120]) or (rest[1:2].isupper() and signs_in(rest) > 1)
    ):
        return True
    has_source = wording.DETAILS.search(rest) or wording.TITLE.search(rest[:HEAD])
    return bool(
        has_source and (signs_in(text[:LONGEST_REFERENCE]) > 2 or re.match(r" ?[(\[]", rest) or "//" in rest)
    )


def names_a_source(line: str) -> bool:
    """Whether the line names a source, with too few details to be surely a cite."""
    text = wording.without_lead_in(line)
    short, opening = wording.name_and_year(text), wording.opening(text)
    if short and re.fullmatch(r"\D?\d\d", short["year"]):
        rest, has_lead_in = text[short.end() :], len(text) < len(line.strip())
        if re.match(rf"{wording.SAYS}\b|\s*[(\[:—–]", rest) or (opening and has_lead_in):
            return True
    if (
        re.match(rf"{NAMES}(?:,| [(\[–—-])", text[:HEAD])
        and _opens_with_name(text)
        and signs_in(text[:HEAD]) > 2
    ):
        return True
    if len(text) > HEAD or wording.is_sentence(text) or not wording.may_be_author(text):
        return False
    is_dated_name = re.match(rf"\(?{NAMES}(?:,| ?\().{{0,120}}\b(?:19|20)\d\d\b[\d\W]*$", text)
    return bool(opening or is_dated_name or re.search(r"https?://|www\.", text))


def _opens_with_name(text: str) -> bool:
    return bool(re.match(NAME, text)) and wording.may_be_author(text) and not _CLAUSE.match(text)
