"""Whether a passage supports or contests its claim."""

from collections.abc import Sequence

from cded_desktop.findings import Polarity
from cded_desktop.language.plain import plain
from cded_desktop.language.stance import Judgement, judge, judge_all

_SURE_SUPPORT, _SURE_CONTEST = 0.72, 0.1
_BEYOND_DOUBT = 0.45
"""So far from even, the judgement needs no second opinion."""
_UNRELATED = 0.7
_CHARACTERS_AHEAD = 200


def judge_passages(passages: Sequence[str], claim: str) -> list[Judgement]:
    return judge_all([(_about(passage, claim), claim) for passage in passages])


def polarities(passages: Sequence[str], claim: str, motion: str) -> list[Polarity]:
    """In doubt, whether passage and claim take the same side of the motion has a third of the say."""
    judgements = judge_passages(passages, claim)
    agreement = [judgement.leaning for judgement in judgements]
    doubtful = [
        index for index, chance in enumerate(agreement) if motion and abs(chance - 0.5) < _BEYOND_DOUBT
    ]
    for index, on_motion in zip(doubtful, judge_all([(passages[n], motion) for n in doubtful]), strict=True):
        claim_is_pro = judge(claim, motion).leaning
        same_side = on_motion.leaning * claim_is_pro + (1 - on_motion.leaning) * (1 - claim_is_pro)
        agreement[index] = (2 * agreement[index] + same_side) / 3
    return list(map(_polarity, agreement, judgements))


def _about(passage: str, claim: str) -> str:
    """A long passage would be cut off, perhaps before the words that state the claim."""
    text = plain(passage)
    found = text.lower().find(plain(claim).lower())
    return text[text.rfind(" ", 0, max(0, found - _CHARACTERS_AHEAD)) + 1 :]


def _polarity(agreement: float, judgement: Judgement) -> Polarity:
    if judgement.neither >= _UNRELATED:
        return Polarity.UNCLEAR
    if agreement >= _SURE_SUPPORT:
        return Polarity.SUPPORTS
    return Polarity.CONTESTS if agreement <= _SURE_CONTEST else Polarity.UNCLEAR
