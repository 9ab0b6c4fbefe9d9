"""A card at every length. The models rank its phrases once, so that a change of length needs none of them."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from cded_desktop.domain import spans
from cded_desktop.domain.case import Cut
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import Place

LONGEST_TEXT = 100_000
"""In characters: about 15,000 words."""
_SPOKEN = re.compile(r"[^\s,;:—–)].*[^\s(—–]|\w", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Lengths:
    reach: Span
    """The text that was ranked."""
    steps: tuple[tuple[Span, ...], ...]
    """What each step adds to the reading, best first. The reading is whole sentences after any step."""
    words: tuple[int, ...]
    """The number read after each step."""
    usual: int
    """The number of steps to take when no length is asked for."""

    def steps_for(self, words: float) -> int:
        """The number of steps that comes nearest to so many words: at least one, if there is one."""
        words = min(words, max(self.words, default=0))
        nearest = min(range(len(self.words)), key=lambda step: abs(self.words[step] - words), default=-1)
        return nearest + 1

    def read(self, text: str, steps: int) -> tuple[Span, ...]:
        pieces = _joined(text, spans.merged(span for step in self.steps[:steps] for span in step))
        found = (_SPOKEN.search(text, piece.start, piece.end) for piece in pieces)
        return tuple(Span(*match.span()) for match in found if match and re.search(r"\w", match[0]))

    def applied(self, text: str, cut: Cut, steps: int) -> Cut:
        """The cut with that reading highlighted and underlined, and grown to the paragraphs that it is in."""
        read = self.read(text, steps)
        start, end = cut.body.span.start, cut.body.span.end
        if read and read[0].start < start:
            start = max(text.rfind("\n", 0, read[0].start) + 1, self.reach.start)
        if read and read[-1].end > end:
            line_end = text.find("\n", read[-1].end, self.reach.end)
            end = self.reach.end if line_end < 0 else line_end
        body = Place(cut.body.document, Span(start, end))
        return replace(cut, body=body, underlined=spans.merged((*cut.underlined, *read)), highlighted=read)


def words_in_seconds(seconds: float, words_a_minute: float, tag: str) -> float:
    """The words of its body that a card of this length has time for, after its tag."""
    return seconds * words_a_minute / 60 - len(tag.split())


def _joined(text: str, marked: tuple[Span, ...]) -> tuple[Span, ...]:
    """The spans, with those that only spaces part made one."""
    gaps = (Span(one.end, other.start) for one, other in pairwise(marked))
    return spans.merged((*marked, *(gap for gap in gaps if not gap.of(text).strip(" \u00a0"))))
