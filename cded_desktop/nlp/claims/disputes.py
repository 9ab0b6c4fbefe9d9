"""Whether an author raises a view only to reject it. To quote such a view as theirs is a straw argument."""

import re

import numpy as np
from scipy.special import expit

from cded_desktop.nlp.claims.weights import claim_weights
from cded_desktop.nlp.models.encoder import Head
from cded_desktop.nlp.models.scorers import Features
from cded_desktop.nlp.models.stance import judge
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.model_text import plain

_SENTENCES_TO_REJECT_IN = 2
_MAY_BE_REPORTED = 0.15
"""Below this the view is the author's own, and the stance model is spared."""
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


def is_disputed(collection: Collection, sentence: int, view: str) -> bool:
    """Whether the author goes on to reject `view`, which stands in that sentence."""
    # A guard: the scorer knows only views that are framed as someone else's.
    if _FLAT_REJECTION.match(plain(" ".join(_following(collection, sentence)))):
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
        "author_contests": reply.contests * expit(-scores[then, Head.REPORTED]) if reply else 0,
        "reply_says": collection.cue("saying")[then] > 0,
        "reply_carries_on": collection.cue("opens_with_pronoun")[then],
    }
    return {name: np.array([value]) for name, value in features.items()}


def _following(collection: Collection, sentence: int) -> list[str]:
    end = int(collection.document_starts[collection.document[sentence] + 1])
    return [collection.text(n) for n in range(sentence + 1, min(sentence + 1 + _SENTENCES_TO_REJECT_IN, end))]


def is_dismissed(lead_in: str) -> bool:
    """Whether the words ahead of a claim, in its own sentence, call it untrue."""
    return _DISMISSING.search(lead_in) is not None
