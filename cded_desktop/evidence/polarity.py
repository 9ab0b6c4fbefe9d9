"""Whether a passage supports or contests its claim."""

from collections.abc import Sequence

from cded_desktop.findings import Polarity
from cded_desktop.language.plain import plain
from cded_desktop.language.stance import Judgement, judge_all

_SURE_SUPPORT = 0.75
_SURE_CONTEST = 0.85
"""Higher, because to call a debater's own evidence hostile in error costs them more trust."""


def polarities(passages: Sequence[str], claim: str, motion: str) -> list[Polarity]:
    judgements = judge_all([(_about(passage, claim), claim) for passage in passages])
    return [_polarity(judgement) for judgement in judgements]


def _about(passage: str, claim: str) -> str:
    """A long passage would be cut off, perhaps before the words that state the claim."""
    text = plain(passage)
    found = text.lower().find(plain(claim).lower())
    return text[max(0, text.rfind(" ", 0, max(0, found - 200))) :]


def _polarity(judgement: Judgement) -> Polarity:
    if judgement.leaning >= _SURE_SUPPORT and judgement.supports >= judgement.neither / 2:
        return Polarity.SUPPORTS
    return Polarity.CONTESTS if judgement.contests >= _SURE_CONTEST else Polarity.UNCLEAR
