"""Warnings about a text in any format: lost letters, another language, and lines that may be cites."""

import re
from collections.abc import Sequence

from cded_desktop.domain.document import Doubt
from cded_desktop.domain.doubts import MAYBE_CITE
from cded_desktop.readers.text.characters import LOST

# Common in English and rare in its neighbours, which rules out "a", "in", "is", "no" and "was".
_ENGLISH = re.compile(
    r"\b(?:the|and|of|to|that|are|were|with|for|it|its|this|these|be|been|not|have|has|had|by|from|they|their"
    r"|we|you|he|she|his|which|who|or|but|at|would|should|can|more|than|there|when|what|our|because)\b",
    re.IGNORECASE,
)
_STRETCH = 400
_MOST_STRETCHES = 200
_FEWEST_LETTERS = 60


def cautions_about(text: str) -> list[str]:
    cautions = []
    if lost := text.count(LOST):
        at = text.index(LOST)
        example = re.search(rf"\S*{LOST}\S*", text[max(0, at - 20) : at + 20])
        cautions.append(
            f"Letters are missing from the file in {lost} {'place' if lost == 1 else 'places'}, "
            f"marked {LOST} (as in “{example[0] if example else LOST}”). Check against the original."
        )
    foreign = _foreign_share(text)
    if foreign > 0.3:
        subject = "This text does" if foreign > 0.8 else "Parts of this text do"
        cautions.append(
            f"{subject} not seem to be in English. Claims and evidence are found only in English."
        )
    return cautions


def cautions_about_cards(doubts: Sequence[Doubt]) -> list[str]:
    count = sum(doubt.reason == MAYBE_CITE for doubt in doubts)
    subject = "One line" if count == 1 else f"Each of {count} lines"
    return [f"{subject} may be a cite, so the text after it is given no author."] if count else []


def _foreign_share(text: str) -> float:
    step = max(_STRETCH, len(text) // _MOST_STRETCHES)
    stretches = (text[start : start + _STRETCH] for start in range(0, len(text), step))
    # Lists of names and figures have no function words in any language.
    prose = [stretch for stretch in stretches if _is_running_text(stretch)]
    foreign = sum(len(_ENGLISH.findall(stretch)) < len(stretch) / 150 for stretch in prose)
    return foreign / len(prose) if prose else 0.0


def _is_running_text(stretch: str) -> bool:
    letters = sum(map(str.isalpha, stretch))
    capitals = sum(map(str.isupper, stretch))
    return letters >= max(_FEWEST_LETTERS, 0.6 * len(stretch)) and capitals < 0.1 * letters
