"""What the language model writes: a reason's conclusion, drafts of its premises, questions, and tags."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cded_desktop.domain.findings import Stance
from cded_desktop.nlp.models.llm import prompts
from cded_desktop.nlp.models.llm.decoding import Branch, LanguageModel, TokenTree
from cded_desktop.nlp.models.llm.prompts import Frame

_DRAFTS = 5
_LONGEST_LINE = 26
"""In tokens."""


@dataclass(frozen=True)
class Draft:
    frame: Frame
    text: str
    frame_log_chance: float
    fluency: float
    least_log_chance: float
    soundness: float
    """The log odds of the model's own verdict on it."""


@dataclass(frozen=True)
class Writing:
    conclusion: str
    """Empty if it ran on too long."""
    leanings: tuple[float, float]
    """The log odds that the speaker is for the motion, from the claim alone and after the conclusion."""
    drafts: tuple[Draft, ...]


class Argument:
    """One claim as the model reads it. Each step builds on the memory of those before.

    The model is told only what is known. Its own guesses at the side and the conclusion are often wrong, and
    would twist every premise, so the drafts are written beside them and not after them.
    """

    def __init__(
        self,
        model: LanguageModel,
        motion: str,
        claim: str,
        side: Stance = Stance.UNCLEAR,
        conclusion: str = "",
    ) -> None:
        self._tree, self._conclusion = TokenTree(model), conclusion
        (self._known,) = self._tree.read([(None, prompts.opening(motion, claim) + _known(side, conclusion))])
        self._drafted: dict[Draft, Branch] = {}

    def write(self, most_drafts: int = _DRAFTS) -> Writing:
        """The conclusion, unless it is known, and a premise in each of the likeliest frames."""
        tree = self._tree
        labels = (prompts.ASSUMPTION, prompts.SIDE, prompts.CONCLUSION)
        stem, side, point = tree.read([(self._known, label) for label in labels])
        chances = {frame: tree.log_chance(stem, f" {frame}") for frame in Frame}
        frames = sorted(chances, key=lambda frame: -chances[frame])[:most_drafts]
        starts = tree.read([(stem, f" {frame}:") for frame in frames])
        lines = tree.write_lines(starts if self._conclusion else [*starts, point], _LONGEST_LINE)
        asked = [prompts.SOUND] * len(frames) + [prompts.SIDE]
        ends = tree.read([(line.branch, f"\n{label}") for line, label in zip(lines, asked, strict=False)])
        for frame, line, verdict in zip(frames, lines, ends, strict=False):
            soundness = tree.log_chance(verdict, prompts.YES) - tree.log_chance(verdict, prompts.NO)
            fluency, least = float(np.mean(line.log_chances)), min(line.log_chances)
            self._drafted[Draft(frame, line.text, chances[frame], fluency, least, soundness)] = line.branch
        conclusion, later_side = (self._conclusion, side) if self._conclusion else (lines[-1].text, ends[-1])
        drafts = tuple(draft for draft in self._drafted if draft.text)
        return Writing(conclusion, (self._leaning(side), self._leaning(later_side)), drafts)

    def questions(self, drafts: Sequence[Draft]) -> list[str]:
        """What to ask about each in cross-examination."""
        starts = self._tree.read([(self._drafted[draft], f"\n{prompts.ASK}") for draft in drafts])
        return [line.text for line in self._tree.write_lines(starts, _LONGEST_LINE)]

    def _leaning(self, asked: Branch) -> float:
        pro, con = (self._tree.log_chance(asked, word) for word in prompts.SIDE_WORDS.values())
        return pro - con


def _known(side: Stance, conclusion: str) -> str:
    if conclusion:
        return prompts.CONCLUSION + prompts.line(conclusion)
    return "" if side is Stance.UNCLEAR else f"{prompts.SIDE}{prompts.SIDE_WORDS[side]}\n"
