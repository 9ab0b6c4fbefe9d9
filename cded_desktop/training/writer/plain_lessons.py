"""The last course: short, plain premises, laid out in each of the ways that the app asks for them."""

import random
from collections.abc import Sequence
from itertools import groupby

from tokenizers import Tokenizer

from cded_desktop.nlp.models.llm import prompts
from cded_desktop.training.writer.examples import WrittenArgument
from cded_desktop.training.writer.lessons import CHOICE_WEIGHT, Lesson

_CLAIMS_IN_A_LESSON, _PLAIN_TAGS_IN_A_LESSON = 4, 2
_SIDE_GIVEN, _CONCLUSION_GIVEN, _CONCLUSION_GIVEN_WITHOUT_MOTION = 0.2, 0.2, 0.8
_WITH_VERDICTS, _WITH_TAG = 0.5, 0.25


def plain_lessons(
    tokenizer: Tokenizer,
    arguments: Sequence[WrittenArgument],
    tags: Sequence[tuple[str, str]],
    plain_tags: Sequence[tuple[str, str]],
) -> list[Lesson]:
    """`plain_tags` keep to their passages' words. They come last, so that theirs is the style that stays."""
    rng = random.Random(0)
    made, unused_tags = [], rng.sample(list(tags), len(tags))
    for motion, on_motion in groupby(arguments, key=lambda each: each.motion):
        group = list(on_motion)
        for start in range(0, len(group), _CLAIMS_IN_A_LESSON):
            lesson, claims = Lesson(tokenizer), group[start : start + _CLAIMS_IN_A_LESSON]
            shared = lesson.add(-1, prompts.opening(motion, "").removesuffix(prompts.line("")))
            for each in claims:
                opposed = [other for other in claims if other.side is not each.side]
                _add_claim(lesson, lesson.add(shared, prompts.line(each.claim)), each, opposed, rng)
            if unused_tags and rng.random() < _WITH_TAG:
                lesson.add_tag(*unused_tags.pop())
            made.append(lesson)
    rng.shuffle(made)
    for number, pair in enumerate(rng.sample(list(plain_tags), len(plain_tags))):
        made[-1 - number // _PLAIN_TAGS_IN_A_LESSON].add_tag(*pair)
    return made


def _add_claim(
    lesson: Lesson, said: int, each: WrittenArgument, opposed: Sequence[WrittenArgument], rng: random.Random
) -> None:
    def side_after(end: int, *, is_last: bool) -> int:
        word = prompts.SIDE_WORDS[each.side]
        return lesson.add(lesson.add(end, prompts.SIDE), word, CHOICE_WEIGHT, is_last=is_last)

    is_side_given = bool(each.motion) and rng.random() < _SIDE_GIVEN
    given = lesson.add(side_after(said, is_last=False), "\n") if is_side_given else said
    concluded = lesson.add(lesson.add(given, prompts.CONCLUSION), prompts.line(each.conclusion), 1.0)
    if each.motion and not is_side_given:
        side_after(said, is_last=True)
        side_after(concluded, is_last=True)
    if rng.random() < (_CONCLUSION_GIVEN if each.motion else _CONCLUSION_GIVEN_WITHOUT_MOTION):
        given = concluded
    stem = lesson.add(given, prompts.ASSUMPTION)
    judged = rng.choice(each.premises) if opposed and rng.random() < _WITH_VERDICTS else None
    for premise in each.premises:
        goes_on = bool(premise.question) or premise is judged
        end = lesson.add(stem, f" {premise.frame}:{prompts.line(premise.text)}", 1.0, is_last=not goes_on)
        if premise.question:
            lesson.add(lesson.add(end, prompts.ASK), prompts.line(premise.question), 1.0, is_last=True)
        if premise is judged:
            # What the other side assumes stands for a reversed draft.
            theirs = rng.choice(rng.choice(opposed).premises)
            wrong = lesson.add(stem, f" {theirs.frame}:{prompts.line(theirs.text)}")
            for draft, verdict in ((end, prompts.YES), (wrong, prompts.NO)):
                lesson.add(lesson.add(draft, prompts.SOUND), verdict, CHOICE_WEIGHT, is_last=True)
