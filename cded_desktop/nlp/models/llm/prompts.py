"""The texts that the writer is trained on and prompted with. Changing one means training it again."""

from enum import StrEnum

from cded_desktop.domain.findings import Stance


class Frame(StrEnum):
    """A way in which an argument can rest on something unsaid. Each word starts with a different token."""

    FACT = "fact"
    CAUSE = "cause"
    TYPICAL = "typical"
    ALIKE = "alike"
    SIGN = "sign"
    FOLLOWS = "follows"
    WORKS = "works"
    ONLY = "only"
    REMEDY = "remedy"
    RULE = "rule"
    OUTWEIGHS = "outweighs"


SIDE, CONCLUSION, ASSUMPTION = "Side:", "Conclusion:", "Unstated assumption"
SOUND, ASK = "Sound?", "Ask:"
YES, NO = " yes", " no"
SIDE_WORDS = {Stance.PRO: " for", Stance.CON: " against"}


def line(text: str) -> str:
    """What follows a label. The words stay as typed; only line breaks go, since one ends a field."""
    return f" {' '.join(text.split())}\n"


def opening(motion: str, claim: str) -> str:
    return (f"Motion:{line(motion)}" if motion else "") + f"Claim:{line(claim)}"


def tag_opening(passage: str) -> str:
    return f"Evidence:{line(passage)}The point, in short:"
