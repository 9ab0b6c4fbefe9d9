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
    found = [_polarity(judgement.leaning, judgement) for judgement in judgements]
    doubtful = [n for n, each in enumerate(judgements) if motion and abs(each.leaning - 0.5) < _BEYOND_DOUBT]
    if not doubtful:
        return found
    claim_is_pro = judge(claim, motion).leaning

    def polarity(index: int, passage_is_pro: float) -> Polarity:
        same_side = passage_is_pro * claim_is_pro + (1 - passage_is_pro) * (1 - claim_is_pro)
        return _polarity((2 * judgements[index].leaning + same_side) / 3, judgements[index])

    # Where either side would give the same answer, there is no need to ask which the passage takes.
    asked = [index for index in doubtful if polarity(index, 0) is not polarity(index, 1)]
    sides = dict(zip(asked, judge_all([(passages[index], motion) for index in asked]), strict=True))
    for index in doubtful:
        found[index] = polarity(index, sides[index].leaning if index in sides else 0)
    return found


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
