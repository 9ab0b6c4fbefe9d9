"""Which motions are the same across corpora, and which of them training may see."""

import re
import zlib

TEST_TOPICS = frozenset({21, 121, 381, 644, 648, 665, 721, 761, 923, 945})
"""Topics of the 2015 corpus that no shipped weight learns from."""

DEVELOPMENT_TOPICS = frozenset({61, 101, 221, 323, 642, 664, 742, 821})
"""Unseen by the neural models, so errors read and thresholds tuned here are honest."""

RESOLUTION_FOR_HEADS = "China engagement"
"""Of DebateSum's training cards, these are unseen by the neural models."""

# Each measured set, with patterns that find its motions in any corpus's wording. Too wide does no harm.
_MEASURED_MOTIONS = {
    "2015 test topics": (
        r"one.child|\bboxing|monarchy|year.round|atheis|is a god|belief in god|religion (is|in itself|does)",
        r"housewi|stay.at.home|austerity|keystone|private universit|circumcis",
    ),
    "2015 development topics": (r"\btrade to aid|trade (is|over|rather).* aid",),
    "IBM stance test split": (
        r"video ?game|enhancing drug|doping|physical education|affirmative action|multicultur|gambl",
        r"asylum|collective bargain|abortion|subsidi[sz]e poor|photo id|voter id|national service",
        r"conscription|intellectual prop|wind (power|farm|energy)|endangered species|brib|myanmar",
        r"blockade|abstinence|sex education|mandatory retirement|bear arms|\bguns?\b|handgun|firearm",
    ),
    "ArgKP dev": (r"uniform",),
    "TakeLab and ComArg": (r"marijuana|cannabis|gay marr|same.sex|obama|under god",),
    "ARCT dev": (
        r"\bpoll(s|ing)\b|reparation|refugee|immigra|happy hour|fraternit|supreme court|drilling",
        r"deadly force|single.sex|greece|birthright|home birth|declaw|drug addict|overpopul|syria|frisbee",
    ),
}
_KEPT_OUT = re.compile("|".join(part for parts in _MEASURED_MOTIONS.values() for part in parts), re.I)
# The writer also learns from ARCT train and from arguments written for it, which range more widely.
_REST_OF_ARCT_DEV = re.compile(
    r"economist|cubicle|open.plan|therapy app|condo\b|rat\w+ professors|law school|overcrowd|silicon valley"
    r"|screen time|\bcoed|sororit|\beuro\b|faith heal|overwork",
    re.I,
)


def is_kept_out(motion: str) -> bool:
    """Whether some measured set has this motion, so that arguments about it must not be trained on."""
    return _KEPT_OUT.search(motion) is not None


def is_kept_from_writer(argument: str) -> bool:
    return is_kept_out(argument) or _REST_OF_ARCT_DEV.search(argument) is not None


def is_for_heads(motion: str) -> bool:
    """Whether the motion is in the fixed fifth kept from the neural models, to fit heads on unseen scores."""
    return not is_kept_out(motion) and zlib.crc32(motion.lower().encode()) % 5 == 0
