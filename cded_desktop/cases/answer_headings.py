"""Headings such as "AT: Food wars", which name the claim that the cards under them answer."""

import re
from collections.abc import Iterable, Iterator, Sequence

from cded_desktop.domain.case import Entry, EntryKind

# A bare "AT" must be in capitals and come before a small letter, or "AT THE BORDER" would count.
_ANSWERS_TO = re.compile(
    r"(?:^|(?<=[\s:(\[—–-]))"
    r"(?:(?i:a/?2\b|a/t\b|answers?\s+to\b|ans\s+to\b|at(?=\s*(?::|--|[—–]|-\s)))|AT(?=\s+\S*[a-z]))[\s:—–-]*"
)


def answered_by(heading: str) -> str:
    """The claim that a heading says is answered, or nothing."""
    found = _ANSWERS_TO.search(heading)
    return heading[found.end() :].strip(" \"“”'‘’)]") if found else ""


def answered_under(outline: Iterable[tuple[int, str]]) -> Iterator[str]:
    """For each item, what the nearest such heading above it answers. Level 0 is not a heading."""
    above: dict[int, str] = {}
    for level, text in outline:
        if level:
            above = {each: claim for each, claim in above.items() if each < level} | {
                level: answered_by(text)
            }
        yield next((claim for claim in reversed(above.values()) if claim), "")


def answered_by_tag(tag: str) -> str:
    """The claim in a tag such as "AT: Food wars". "There are no easy answers to poverty" has none."""
    named = answered_by(tag)
    return named if len(tag.split()) - len(named.split()) <= 2 else ""


def answered_in(brief: Sequence[Entry]) -> Iterator[str]:
    return answered_under((each.level * (each.kind is EntryKind.HEADING), each.text) for each in brief)
