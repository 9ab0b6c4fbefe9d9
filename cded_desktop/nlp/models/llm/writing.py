"""What the language model writes: a reason's conclusion, drafts of its premises, questions, and tags."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cded_desktop.domain.findings import Stance
from cded_desktop.nlp.models.llm import prompts
from cded_desktop.nlp.models.llm.decoding import Branch, LanguageModel, TokenTree
from cded_desktop.nlp.models.llm.prompts import Frame

_DRAFTS = 6
_LONGEST_LINE = 26
"""In tokens."""


@dataclass(frozen=True)
class Conclusion:
    side: Stance
    text: str
    side_log_chance: float
    fluency: float
    """The mean log chance of its tokens."""


@dataclass(frozen=True)
class Draft:
    frame: Frame
    text: str
    frame_log_chance: float
    fluency: float
    least_log_chance: float
    soundness: float
    """The log odds of the model's own verdict on it."""


class Argument:
    """One claim as the model reads it. Each step builds on the memory of those before."""

    def __init__(self, model: LanguageModel, motion: str, claim: str) -> None:
        self._tree = TokenTree(model)
        opening = prompts.opening(motion, claim) + (prompts.SIDE if motion else prompts.CONCLUSION)
        (self._opening,) = self._tree.read([(None, opening)])
        self._has_motion = bool(motion)
        self._concluded: dict[tuple[Stance, str], Branch] = {}
        self._drafted: dict[Draft, Branch] = {}

    def conclusions(self, sides: Sequence[Stance]) -> list[Conclusion]:
        """What the claim would be arguing on each of these sides. Without a motion, the side is unclear."""
        tree, starts, chances = self._tree, [self._opening], [0.0]
        if self._has_motion:
            starts = tree.read([(self._opening, self._up_to_conclusion(side)) for side in sides])
            chances = [tree.log_chance(self._opening, prompts.SIDE_WORDS[side]) for side in sides]
        found = []
        for side, chance, line in zip(sides, chances, tree.write_lines(starts, _LONGEST_LINE), strict=True):
            self._concluded[side, line.text] = line.branch
            found.append(Conclusion(side, line.text, chance, float(np.mean(line.log_chances))))
        return found

    def drafts(self, side: Stance, conclusion: str) -> list[Draft]:
        """A premise in each of the likeliest frames."""
        tree = self._tree
        if branch := self._concluded.get((side, conclusion)):
            text = "\n"
        else:
            branch, text = self._opening, self._up_to_conclusion(side) + prompts.line(conclusion)
        (stem,) = tree.read([(branch, text + prompts.ASSUMPTION)])
        chances = {frame: tree.log_chance(stem, f" {frame}") for frame in Frame}
        frames = sorted(chances, key=lambda frame: -chances[frame])[:_DRAFTS]
        lines = tree.write_lines(tree.read([(stem, f" {frame}:") for frame in frames]), _LONGEST_LINE)
        verdicts = tree.read([(line.branch, f"\n{prompts.SOUND}") for line in lines])
        drafts = []
        for frame, line, verdict in zip(frames, lines, verdicts, strict=True):
            soundness = tree.log_chance(verdict, prompts.YES) - tree.log_chance(verdict, prompts.NO)
            fluency, least = float(np.mean(line.log_chances)), min(line.log_chances)
            drafts.append(Draft(frame, line.text, chances[frame], fluency, least, soundness))
            self._drafted[drafts[-1]] = line.branch
        return [draft for draft in drafts if draft.text]

    def questions(self, drafts: Sequence[Draft]) -> list[str]:
        """What to ask about each in cross-examination."""
        starts = self._tree.read([(self._drafted[draft], f"\n{prompts.ASK}") for draft in drafts])
        return [line.text for line in self._tree.write_lines(starts, _LONGEST_LINE)]

    def _up_to_conclusion(self, side: Stance) -> str:
        return f"{prompts.SIDE_WORDS[side]}\n{prompts.CONCLUSION}" if self._has_motion else ""


def write_tag(model: LanguageModel, passage: str) -> str:
    """A short tag for a passage of evidence, or nothing."""
    tree = TokenTree(model)
    return tree.write_lines(tree.read([(None, prompts.tag_opening(passage))]), _LONGEST_LINE)[0].text
