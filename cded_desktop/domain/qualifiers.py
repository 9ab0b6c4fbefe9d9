"""Words that change what a sentence says when they are skipped."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cded_desktop.domain.document import Span

_NEGATIONS = (
    r"not|no|never|neither|nor|none|nothing|nobody|cannot|\w+n['’]t|hardly|scarcely|rarely|seldom|unlikely"
)
NEGATION = re.compile(rf"\b(?:{_NEGATIONS})\b", re.IGNORECASE)
HEDGE = re.compile(
    r"\b(?:may|might|could|perhaps|maybe|possibly|potentially|conceivably|probably|likely|arguably|apparently"
    r"|allegedly|supposedly|reportedly|sometimes|occasionally|almost|nearly|virtually|partly|partially|somewhat"
    r"|slightly|some|seem(?:s|ed)?|appear(?:s|ed)?)\b",
    re.IGNORECASE,
)
QUALIFIER = re.compile(
    rf"\b(?:{_NEGATIONS}|without|fail\w*|few|little|only|if|unless|until|except|although|though|despite|but|may"
    r"|might|could|perhaps|possibly|probably|some|sometimes|alleged\w*|supposed\w*|false\w*|wrong\w*|myth)\b",
    re.IGNORECASE,
)
_CLAUSE_BREAK = re.compile(r"[.,;:!?()\n—–]|\b(?:but|only|just|merely)\b")
_LONGEST_SKIP = 3
_LAST_NEGATION = re.compile(rf"\b({_NEGATIONS}) $", re.IGNORECASE)
_LONGEST_NEGATION = 12


def skipped_negations(text: str, read: Sequence[Span]) -> list[Span]:
    """The unread negations just before read words or in a short gap between them, as in "did [not] work"."""
    skipped = set()
    for unread_from, span in zip((0, *(each.end for each in read)), read, strict=False):
        if last := _LAST_NEGATION.search(text, max(unread_from, span.start - _LONGEST_NEGATION), span.start):
            skipped.add(Span(*last.span(1)))
    for before, after in pairwise(read):
        gap = text[before.end : after.start]
        if len(gap.split()) > _LONGEST_SKIP or _CLAUSE_BREAK.search(gap):
            continue
        # From the start of the word before the gap, so that reading the "is" of "isn't" counts.
        start = max(text.rfind(" ", before.start, before.end) + 1, before.start)
        found = [Span(*match.span()) for match in NEGATION.finditer(text, start, after.start)]
        found = [span for span in found if not text[span.end : span.end + 1].isalpha()]
        # Reading the "no" of "not" is a usual shorthand, and keeps the sense.
        if found and not any(
            NEGATION.fullmatch(text[span.start : min(span.end, before.end)]) for span in found
        ):
            skipped.add(found[0])
    return sorted(skipped)
