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

    def leaning(self) -> float:
        """The log odds that the speaker is for the motion."""
        pro, con = (self._tree.log_chance(self._opening, word) for word in prompts.SIDE_WORDS.values())
        return pro - con

    def conclusion(self, side: Stance) -> str:
        """What the claim would be arguing on this side. Without a motion, the side is unclear."""
        starts = [self._opening]
        if self._has_motion:
            starts = self._tree.read([(self._opening, self._up_to_conclusion(side))])
        (line,) = self._tree.write_lines(starts, _LONGEST_LINE)
        self._concluded[side, line.text] = line.branch
        return line.text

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
