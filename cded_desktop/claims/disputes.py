"""Whether an author raises a view only to reject it. To quote such a view as theirs is a straw argument."""

import re

from cded_desktop.language.plain import plain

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


def is_disputed(sentence: str, following: list[str]) -> bool:
    """Whether `sentence` raises a view that the author dismisses there, or in the sentences `following`."""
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
