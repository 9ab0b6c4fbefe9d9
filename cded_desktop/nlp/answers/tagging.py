"""A tag for an uncut answer, from its own words, so that making a block never waits for a model to write."""

from cded_desktop.domain.document import Span
from cded_desktop.nlp.cutting.sentences import as_spoken
from cded_desktop.nlp.cutting.tags import own_clauses
from cded_desktop.nlp.models.stance import judge

_SHORT, _LONGEST = 16, 30
"""In words."""


def tag_against(text: str, passage: Span, claim: str) -> str | None:
    """The clause that most contests the claim, a short one if there is one. Never one that concedes it."""
    merits: dict[str, tuple[bool, float]] = {}
    for clause in dict.fromkeys(own_clauses(as_spoken(text, [passage]))):
        if (size := len(clause.split())) <= _LONGEST:
            verdict = judge(clause, claim)
            if verdict.contests > verdict.supports:
                merits[clause] = size <= _SHORT, verdict.contests
    return max(merits, key=merits.__getitem__, default=None)
