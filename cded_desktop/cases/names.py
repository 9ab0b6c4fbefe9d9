"""The part of an author's name that is read aloud."""

import re

_INSTITUTION = re.compile(
    r"\b(?:of|for|the|on|and|academy|administration|agency|alliance|assembly|association|authority|board|bureau"
    r"|campaign|cent(?:er|re)|chamber|coalition|college|commission|committee|company|congress|corporation"
    r"|council|court|department|editorial|editors|federal|federation|forum|foundation|fund|government|group"
    r"|guardian|herald|inc|initiative|institute|institution|international|journal|league|llc|ltd|magazine|media"
    r"|ministry|national|nations|network|news|office|organi[sz]ation|parliament|party|policy|press|programme"
    r"|program|project|report|research|review|school|senate|service|society|staff|survey|team|times|today"
    r"|tribune|trust|union|united|university|watch|world)\b|[\d&]|\w\.(?:com|org|net|gov)\b",
    re.IGNORECASE,
)
# These are surnames too, so they count only at the end of a name that does not start like a person's.
_PLACE_AND_BODY = re.compile(
    r"(?:Washington|Huffington|New York|White|Chatham|Reserve|Central) (?:Post|House|Bank)$"
)
_SUFFIX = re.compile(r",?\s+(?:Jr|Sr|II|III|IV|Ph\.?D|M\.?D|J\.?D|Esq)\.?$")
_PARTICLES = {
    "al",
    "bin",
    "da",
    "de",
    "del",
    "della",
    "der",
    "di",
    "du",
    "el",
    "la",
    "le",
    "st.",
    "van",
    "von",
}
_LONGEST_NAME = 5


def surname(author: str) -> str:
    """An institution keeps its whole name."""
    if _INSTITUTION.search(author) or _PLACE_AND_BODY.search(author):
        return author.strip()
    name = _SUFFIX.sub("", author.strip())
    if "," in name:
        return name.partition(",")[0].strip() or name
    words = name.split()
    if not 1 < len(words) <= _LONGEST_NAME or _starts_with_acronym(words):
        return name
    first = len(words) - 1
    while first > 1 and words[first - 1].lower() in _PARTICLES:
        first -= 1
    return " ".join(words[first:])


def _starts_with_acronym(words: list[str]) -> bool:
    """As in “RAND Europe”, but not two initials, or a byline all in capitals."""
    return len(words[0]) > 2 and words[0].isalpha() and words[0].isupper() and not words[-1].isupper()
