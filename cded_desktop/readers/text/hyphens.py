"""Joins lines, telling a hyphen that belongs to the word from one that only ended a line."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from cded_desktop.readers.blocks import Block, cut, joined
from cded_desktop.readers.text.dictionary import dictionary

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_HEAD = re.compile(r"[^\W\d_]+(?=-$)")
_TAIL = re.compile(r"[^\W\d_]+")
_ADDRESS = re.compile(r"https?:|www\.")
_PREFIXES = frozenset(("anti", "co", "meta", "multi", "neo", "non", "post", "pre", "pseudo", "socio"))
_SUFFIXES = frozenset(("able", "al", "ate", "ed", "er", "es", "ing", "ion", "ions", "ism", "less", "ness"))
_LINES_TO_SHOW_IT = 60
_SUSPENDERS = ("and", "or", "to")


def is_word(text: str) -> bool:
    return text in dictionary().word_frequency.dictionary


class LineJoiner:
    """Joins lines, judging a hyphen by the document's other spellings and whether it breaks words."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines

    def join(self, lines: Sequence[Block]) -> Block:
        trimmed = [cut(b, len(b.text) - len(b.text.lstrip()), len(b.text.rstrip())) for b in lines]
        pieces = []
        for line, following in pairwise(trimmed):
            dropped, space = self._seam(line.text, following.text)
            pieces += [cut(line, 0, len(line.text) - dropped), Block(space)]
        return joined([*pieces, trimmed[-1]], "")

    def _seam(self, line: str, following: str) -> tuple[int, str]:
        """How many characters to drop from the end of the line, and what to put between the two."""
        ending = line[-200:]
        if _ADDRESS.search(ending.rpartition(" ")[2]):
            return 0, "" if _continues_address(ending, following) else " "
        if halves := _halves(ending, following):
            head, tail = halves
            if tail in _SUSPENDERS and not is_word(head.lower() + tail):
                return 0, " "
            return int(self._is_one_word(head, tail)), ""
        closed_up = re.fullmatch(r"\S[-–—/]", ending[-2:]) or re.match(r"—\S", following)
        return 0, "" if closed_up else " "

    def _is_one_word(self, head: str, tail: str) -> bool:
        if tail[0].isupper() and not (head + tail).isupper():
            return self._spellings[(head + tail).lower()] > 0
        head, tail = head.lower(), tail.lower()
        solid, compound = self._spellings[head + tail], self._spellings[f"{head}-{tail}"]
        if solid != compound:
            return solid > compound
        if not self._breaks_words and (len(head) > 3 or head in _PREFIXES or not is_word(head + tail)):
            return False
        return is_word(head + tail) or not self._are_words(head, tail)

    def _are_words(self, head: str, tail: str) -> bool:
        def is_known(half: str) -> bool:
            return is_word(half) or self._spellings[half] > 0

        return (head in _PREFIXES or is_known(head)) and is_known(tail) and tail not in _SUFFIXES

    @cached_property
    def _breaks(self) -> list[tuple[str, str]]:
        found = (_halves(line.rstrip()[-200:], after.lstrip()) for line, after in pairwise(self._lines))
        return [(halves[0].lower(), halves[1].lower()) for halves in found if halves]

    @cached_property
    def _spellings(self) -> Counter[str]:
        """Counts of the document's words and hyphened pairs, leaving out the halves of broken words."""
        counts = Counter(_WORD.findall("\n".join(self._lines).lower()))
        for compound in [word for word in counts if word.count("-") > 1]:
            counts.update(map("-".join, pairwise(compound.split("-"))))
        counts.subtract(half for halves in self._breaks for half in halves)
        return counts

    @cached_property
    def _breaks_words(self) -> bool:
        """Whether the document splits words at line ends, which browsers and text editors never do."""
        known = [halves for halves in self._breaks if is_word("".join(halves))]
        if any(not self._are_words(*halves) for halves in known):
            return True
        compounds = [halves for halves in self._breaks if halves not in known and self._are_words(*halves)]
        return len(compounds) <= len(known) and len(self._lines) < _LINES_TO_SHOW_IT


def _halves(line: str, following: str) -> tuple[str, str] | None:
    head = line.endswith("-") and _HEAD.search(line)
    tail = _TAIL.match(following)
    return (head[0], tail[0]) if head and tail else None


def _continues_address(line: str, following: str) -> bool:
    first = following.partition(" ")[0].rstrip(".,;)")
    if line.endswith(("-", "_", "=", "%", "//", "www.", "http:", "https:")):
        return True
    return bool(re.search(r"\w[/_=%]|\w\.[a-z]{2}", first)) and not first.startswith(("http", "www."))
