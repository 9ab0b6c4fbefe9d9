"""Lays examples out as trees of tokens, so that all the premises of an argument share one reading of it."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, field

from tokenizers import Tokenizer

from cded_desktop.nlp.models.llm import prompts
from cded_desktop.training.writer.examples import WrittenArgument

_EXAMPLES_IN_A_LESSON = 3
_CHOICE_WEIGHT = 4.0
"""A side or a verdict is one token among a hundred, and matters more than any other."""


@dataclass
class Lesson:
    """One training step. A token sees only its ancestors."""

    tokenizer: Tokenizer
    ids: list[int] = field(default_factory=list)
    parents: list[int] = field(default_factory=list)
    targets: list[tuple[int, int, float]] = field(default_factory=list)
    """Which token should be followed by which id, and how much that counts."""

    def add(self, parent: int, text: str, weight: float = 0.0, *, is_last: bool = False) -> int:
        """Returns where the text ends. Nothing follows a last token, so it is predicted but not read."""
        ids = self.tokenizer.encode(text, add_special_tokens=False).ids
        for number, token in enumerate(ids, 1):
            if weight:
                self.targets.append((parent, token, weight))
            if not (is_last and number == len(ids)):
                self.ids.append(token)
                self.parents.append(parent)
                parent = len(self.ids) - 1
        return parent

    def add_argument(self, argument: WrittenArgument, rng: random.Random) -> None:
        end = self.add(-1, prompts.opening(argument.motion, argument.claim))
        if argument.motion:
            end = self.add(self.add(end, prompts.SIDE), prompts.SIDE_WORDS[argument.side], _CHOICE_WEIGHT)
            end = self.add(end, "\n")
        end = self.add(self.add(end, prompts.CONCLUSION), prompts.line(argument.conclusion), 1.0)
        end = self.add(end, prompts.ASSUMPTION)
        questioned = rng.choice([each for each in argument.premises if each.is_sound])
        for premise in argument.premises:
            text = f" {premise.frame}:{prompts.line(premise.text)}"
            branch = self.add(end, text, float(premise.is_sound))
            verdict = prompts.YES if premise.is_sound else prompts.NO
            self.add(self.add(branch, prompts.SOUND), verdict, _CHOICE_WEIGHT, is_last=True)
            if premise is questioned:
                self.add(self.add(branch, prompts.ASK), prompts.line(premise.question), 1.0, is_last=True)

    def add_tag(self, passage: str, tag: str) -> None:
        self.add(self.add(-1, prompts.tag_opening(passage)), prompts.line(tag), 1.0, is_last=True)


def lessons(
    tokenizer: Tokenizer, arguments: Iterable[WrittenArgument], tags: Iterable[tuple[str, str]]
) -> list[Lesson]:
    rng = random.Random(0)
    examples: list[WrittenArgument | tuple[str, str]] = [*arguments, *tags]
    rng.shuffle(examples)
    made = []
    for start in range(0, len(examples), _EXAMPLES_IN_A_LESSON):
        made.append(Lesson(tokenizer))
        for example in examples[start : start + _EXAMPLES_IN_A_LESSON]:
            if isinstance(example, WrittenArgument):
                made[-1].add_argument(example, rng)
            else:
                made[-1].add_tag(*example)
    return made
