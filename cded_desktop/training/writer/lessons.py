"""Lays examples out as trees of tokens, so that all the premises of an argument share one reading of it."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from tokenizers import Tokenizer

from cded_desktop.nlp.models.llm import prompts
from cded_desktop.training.writer.examples import WrittenArgument

_EXAMPLES_IN_A_LESSON = 3
CHOICE_WEIGHT = 4.0
"""A side or a verdict is one token among a hundred, and matters more than any other."""

_SIDE_WEIGHT, _WITH_CONCLUSION = 8.0, 0.5
_PLAIN_MOTIONS, _LESSONS_REPEATED = 120, 30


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
            end = self.add(self.add(end, prompts.SIDE), prompts.SIDE_WORDS[argument.side], CHOICE_WEIGHT)
            end = self.add(end, "\n")
        end = self.add(self.add(end, prompts.CONCLUSION), prompts.line(argument.conclusion), 1.0)
        end = self.add(end, prompts.ASSUMPTION)
        questioned = rng.choice([each for each in argument.premises if each.is_sound])
        for premise in argument.premises:
            text = f" {premise.frame}:{prompts.line(premise.text)}"
            branch = self.add(end, text, float(premise.is_sound))
            verdict = prompts.YES if premise.is_sound else prompts.NO
            self.add(self.add(branch, prompts.SOUND), verdict, CHOICE_WEIGHT, is_last=True)
            if premise is questioned:
                self.add(self.add(branch, prompts.ASK), prompts.line(premise.question), 1.0, is_last=True)

    def add_sides(self, claims: Sequence[WrittenArgument], rng: random.Random) -> None:
        """Claims on one motion, some with their conclusions."""
        motion = self.add(-1, prompts.opening(claims[0].motion, "").removesuffix(prompts.line("")))
        for each in claims:
            end = self.add(motion, prompts.line(each.claim) + prompts.SIDE)
            goes_on = bool(each.conclusion) and rng.random() < _WITH_CONCLUSION
            end = self.add(end, prompts.SIDE_WORDS[each.side], _SIDE_WEIGHT, is_last=not goes_on)
            if goes_on:
                self.add(
                    self.add(end, f"\n{prompts.CONCLUSION}"), prompts.line(each.conclusion), 1.0, is_last=True
                )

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


def side_lessons(
    tokenizer: Tokenizer,
    plain: Sequence[WrittenArgument],
    spoken: Sequence[WrittenArgument],
    earlier: Sequence[Lesson],
) -> list[Lesson]:
    """A second course, since the first leaves the side at chance. A lesson holds both sides of one motion.

    Plain claims tend to come first. Some earlier lessons return late, so that they are not forgotten.
    """
    rng = random.Random(0)

    def by_motion(claims: Sequence[WrittenArgument]) -> list[Lesson]:
        made = []
        for _, on_motion in groupby(claims, key=lambda each: each.motion):
            made.append(Lesson(tokenizer))
            made[-1].add_sides(list(on_motion), rng)
        return made

    timed = [
        *((rng.uniform(0, 0.8), each) for each in rng.sample(by_motion(plain), _PLAIN_MOTIONS)),
        *((rng.uniform(0.15, 1), each) for each in by_motion(spoken)),
        *((rng.uniform(0.4, 1), each) for each in rng.sample(list(earlier), _LESSONS_REPEATED)),
    ]
    return [lesson for _, lesson in sorted(timed, key=lambda pair: pair[0])]
