"""Recognises a debater's cite, and finds the short cite that is read aloud."""

import re
from enum import IntEnum

from cded_desktop.domain.document import Style
from cded_desktop.readers.blocks import Block
from cded_desktop.readers.debate import cite_patterns as wording
from cded_desktop.readers.debate.cite_patterns import (
    DETAILS,
    HEAD,
    NAME,
    is_sentence,
    opening,
    signs_in,
    without_lead_in,
)
from cded_desktop.readers.debate.references import has_dated_head, is_reference, names_a_source

_DATE_OR_ADDRESS = re.compile(rf"\d|//|www\.|{wording.NO_DATE}")


class Likeness(IntEnum):
    """How much a line is like a cite."""

    NONE = 0
    FAINT = 1
    """It names a source, as a card's own text may do too."""
    REFERENCE = 2
    """As in a bibliography, or a name and a number alone."""
    SURE = 3
    """Only a debater writes so."""


def likeness(block: Block) -> Likeness:
    if not _DATE_OR_ADDRESS.search(block.text, 0, wording.LONGEST_REFERENCE):
        return Likeness.NONE
    text = without_lead_in(block.text)
    match = opening(text)
    if _is_sure(block, text, match):
        return Likeness.SURE
    if _bold_short_cite(block) and not block.is_all(Style.BOLD) and not is_sentence(text):
        return Likeness.REFERENCE
    if match and wording.ENDS_THERE.match(text, match.end()):
        return Likeness.REFERENCE
    if is_marked(block) and not block.is_all(Style.UNDERLINE):
        return Likeness.NONE
    has_details = match and signs_in(text[match.end() :]) and not is_sentence(text[:120])
    if has_details or is_reference(text) or has_dated_head(text):
        return Likeness.REFERENCE
    return Likeness.FAINT if names_a_source(block.text) else Likeness.NONE


def is_surely_cite(block: Block) -> bool:
    return likeness(block) is Likeness.SURE


def short_cite(block: Block) -> str | None:
    """The name and year at the head of the line, if it has them."""
    return _bold_short_cite(block) or (match[0] if (match := opening(without_lead_in(block.text))) else None)


def spoken_cite(block: Block) -> str | None:
    """The short cite, or else one made of the cite's own words. Of several years, none is chosen."""
    if short := short_cite(block):
        return short
    text = without_lead_in(block.text)
    names = re.match(
        rf"{NAME}(?: (?:(?:and|&|of|for|the) )?{NAME}){{0,5}}", re.split(r"(?<=\w\w)\. ", text)[0]
    )
    if not names or wording.NOT_AN_AUTHOR.fullmatch(names[0]):
        return None
    surname = re.search(r"(?<!\S)[^\W\da-z](?:[^\W\da-z]|[’'-]){2,}(?!\S)", names[0])
    if clipped := wording.CLIPPED_YEAR.search(text[:HEAD]):
        return f"{(surname or names)[0]} {clipped[0]}"
    years = set(re.findall(r"\b(?:19|20)\d\d\b", re.split(r"(?i)accessed|retrieved|\bDOA\b|http", text)[0]))
    return f"{names[0]} {years.pop()}" if len(years) == 1 else names[0]


def is_bare_short_cite(block: Block) -> bool:
    """Whether the block is a name and a year with nothing after them."""
    text = without_lead_in(block.text)
    match = opening(text)
    return bool(match and wording.ENDS_THERE.match(text, match.end()))


def may_be_cite(block: Block) -> bool:
    """Whether the block could be a cite: a loose test, for the paragraph under a tag."""
    text = without_lead_in(block.text)
    if opening(text) or _bold_short_cite(block) or is_reference(text):
        return True
    return len(text) < 2 * HEAD and not block.styled(Style.HIGHLIGHT) and bool(DETAILS.search(text))


def continues_cite(cite: str, block: Block) -> bool:
    """Whether the paragraph gives more of that cite."""
    text = block.text.strip()
    if block.styled(Style.HIGHLIGHT) or (is_bare_short_cite(block) and not _shares_name(cite, text)):
        return False
    if re.fullmatch(
        r"\S*(?:https?://|www\.)\S+(?: .{0,60})?|(?:Accessed|Retrieved|DOA)\b.{0,200}\d.{0,20}", text
    ):
        return True
    if _brackets_open(cite) > 0 and _brackets_open(cite + text) <= 0 and _brackets_open(text) < 0:
        return True
    if DETAILS.search(cite) or wording.TITLE.search(cite):
        return False
    if opening(text) and signs_in(text):
        return _shares_name(cite, text)
    is_bare = len(cite) <= 60
    if text[0] in "([{" and not re.match(r".\W*\d+[)\]]", text) and (is_bare or text[-1] in ")]}"):
        return True
    if (
        is_bare
        and _shares_name(cite, text)
        and (wording.QUALIFICATION.search(text[:HEAD]) or signs_in(text) > 1)
    ):
        return signs_in(text) > 1 or not wording.VERB.search(text)
    return bool(signs_in(text)) and not is_sentence(text) and (len(text) < HEAD or signs_in(text) > 1)


def is_marked(block: Block) -> bool:
    return bool(block.styled(Style.UNDERLINE) or block.styled(Style.HIGHLIGHT))


def _is_sure(block: Block, text: str, match: re.Match[str] | None) -> bool:
    if not match:
        clipped = wording.CLIPPED_YEAR.search(text[:HEAD])
        if clipped and _bold_short_cite(block):
            return len(text) < HEAD
        # "Ann LEE Economics @ Exley ’19 Parking p. 4"
        head = text[: clipped.start()] if clipped else ""
        return bool(
            re.match(wording.NAMES, head)
            and not is_sentence(head)
            and DETAILS.search(text[: wording.LONGEST_REFERENCE])
        )
    bold, rest = block.styled(Style.BOLD), text[match.end() :]
    if re.search(r"\d{4}", match["year"]) and not (bold and DETAILS.search(text)):
        return False  # The entries of any bibliography begin so.
    if re.search(r", \d+,", text[: match.end() + 1]) and not bold and "“" not in rest[:80]:
        return bool(DETAILS.search(rest))  # "Ann Lee, 19, was born in 1991."
    if wording.ENDS_THERE.match(rest):
        return bool(re.match(r"\D", match["year"]))
    return bool(
        DETAILS.search(rest) or (wording.FULL_YEAR.search(rest) and re.match(r"\s*[(\[{]|.*[“\"]", rest))
    )


def _brackets_open(text: str) -> int:
    return sum(map(text.count, "([{")) - sum(map(text.count, ")]}"))


def _shares_name(cite: str, text: str) -> bool:
    names = re.findall(r"[^\W\d_a-z][^\W\d_]+", re.split(r"\d", cite, maxsplit=1)[0])
    return bool({name.casefold() for name in names} & set(re.findall(r"\w+", text[:60].casefold())))


def _bold_short_cite(block: Block) -> str | None:
    """The short cite made of the block's bold words, since cutters embolden the surname and the year."""
    spans = block.styled(Style.BOLD)
    if not spans or spans[0].start > 80:
        return None
    bold = " ".join(" ".join(span.of(block.text) for span in spans[:5] if span.start < 3 * HEAD).split())
    match = re.match(rf"(?:\d[AN][CR] )?([^\W\d_][^()\[\]]{{0,60}}?[ ,]){wording.YEAR}", bold)
    if not match or wording.NOT_AN_AUTHOR.fullmatch(match[1].strip(" ,")):
        return None
    lower_case = [word for word in match[1].split() if word.islower() and len(word) > 3]
    return None if lower_case else bold[match.start(1) : match.end()]
