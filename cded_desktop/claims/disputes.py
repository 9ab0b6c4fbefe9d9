"""Whether an author raises a view only to reject it. To quote such a view as theirs is a straw argument."""

import re

import numpy as np
from scipy.special import expit

from cded_desktop.claims.weights import claim_weights
from cded_desktop.language.collection import Collection
from cded_desktop.language.encoder import Head
from cded_desktop.language.plain import plain
from cded_desktop.language.scorers import Features
from cded_desktop.language.stance import judge

_SENTENCES_TO_REJECT_IN = 2
_MAY_BE_REPORTED = 0.15
"""Below this the view is the author's own, and the stance model is spared."""
_DISTANCING = re.compile(
    r"\b(?:critics|opponents|proponents|supporters|advocates|defenders|campaigners|s[ck]eptics|detractors"
    r"|(?:some|many|others)(?: \w+){0,2} (?:say|argue|believe|claim|think|insist|suggest|object|assume)"
    r"|(?:we|you)(?: are|'re) (?:often |always )?told|it is (?:often |sometimes |widely |commonly )?"
    r"(?:said|claimed|argued|assumed|believed|thought)|claims?|claimed|insists?"
    r"|would have (?:us|you) believe|(?:one|you) (?:might|may|could) (?:think|argue|object)"
    r"|the (?:argument|story|theory) goes|conventional wisdom"
    r"|(?:common|usual|popular|standard) (?:argument|objection|belief|view))\b",
    re.I,
)
_DISMISSING = re.compile(
    r"\b(?:myth|misconception|fallacy|falsely|wrongly|mistakenly|erroneously|supposedly"
    r"|(?:false|mistaken) (?:belief|idea|claim))\b",
    re.I,
)
_FLAT_REJECTION = re.compile(
    r"^\W*(?:(?:but|yet|however),? )?(?:(?:this|that|they|it|he|she|these)(?: \w+)?"
    r"(?: is| are|'s|'re| was| were)(?: \w+)? "
    r"(?:wrong|false|mistaken|untrue|nonsense|a myth|misleading|not (?:true|so|the case))"
    r"|nonsense|not so|wrong\b|nothing could be further)",
    re.I,
)
_TURN = re.compile(
    r"^\W*(?:but|yet|however|in (?:fact|reality|truth)|actually|on the contrary"
    r"|the (?:truth|reality|trouble|problem) (?:is|with)"
    r"|the (?:evidence|facts?|data|record) \w+ (?:otherwise|the opposite|not))\b|^[^,]{3,40}, however,",
    re.I,
)
_OTHER_VOICE = re.compile(
    r"\b(?:others|critics|opponents|proponents|supporters|according to|said|says|argues?)\b", re.I
)


def is_disputed(collection: Collection, sentence: int, view: str) -> bool:
    """Whether the author goes on to reject `view`, which stands in that sentence."""
    if is_plainly_rejected(collection.text(sentence), _following(collection, sentence)):
        return True
    if not may_be_disputed(collection, sentence):
        return False
    weights = claim_weights()
    chance = expit(weights.disputed(dispute_features(collection, sentence, view))[0, 0])
    return bool(chance >= weights.thresholds["disputed"])


def may_be_disputed(collection: Collection, sentence: int) -> bool:
    return bool(expit(collection.scores[sentence, Head.REPORTED]) >= _MAY_BE_REPORTED)


def dispute_features(collection: Collection, sentence: int, view: str) -> Features:
    following = _following(collection, sentence)
    reply = judge(" ".join(following), view) if following else None
    scores, then = collection.scores, sentence + bool(following)
    features = {
        "reported": scores[sentence, Head.REPORTED],
        "rejected": scores[sentence, Head.REJECTED],
        "reply_contests": reply.contests if reply else 0,
        "reply_supports": reply.supports if reply else 0,
        "reply_is_reported": expit(scores[then, Head.REPORTED]),
        "reply_turns": collection.cue("opens_with_contrast")[then],
    }
    return {name: np.array([value]) for name, value in features.items()}


def _following(collection: Collection, sentence: int) -> list[str]:
    end = int(collection.document_starts[collection.document[sentence] + 1])
    return [collection.text(n) for n in range(sentence + 1, min(sentence + 1 + _SENTENCES_TO_REJECT_IN, end))]


def is_plainly_rejected(sentence: str, following: list[str]) -> bool:
    """The stock phrases of rejection. They can only add a warning to those that the scorer gives."""
    sentence, following = plain(sentence), [plain(text) for text in following]
    if following and _FLAT_REJECTION.match(following[0]):
        return True
    if not _DISTANCING.search(sentence):
        return False
    # "But others say…" reports a quarrel; the author takes no side in it.
    return any(
        _FLAT_REJECTION.match(text) or (_TURN.search(text) and not _OTHER_VOICE.search(text))
        for text in following
    )


def is_dismissed(lead_in: str) -> bool:
    """Whether the words ahead of a claim, in its own sentence, call it untrue."""
    return _DISMISSING.search(lead_in) is not None
