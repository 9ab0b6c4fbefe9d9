"""Premises from argument schemes: worded by the writer or filled from the parse, and scored together."""

import re
from functools import cache

from cded_desktop.domain.premise import Origin, Premise
from cded_desktop.domain.typology import classify
from cded_desktop.nlp.models.writer import Draft, write
from cded_desktop.nlp.premises.bank_premises import from_templates
from cded_desktop.nlp.premises.selection import Candidate
from cded_desktop.nlp.premises.templates.critic import Offer, usefulness
from cded_desktop.nlp.premises.templates.goals import Goal
from cded_desktop.nlp.premises.templates.grammar import capitalised, uncapitalised
from cded_desktop.nlp.premises.templates.schemes import Step
from cded_desktop.nlp.text.content_words import words
from cded_desktop.paths import resources_dir
from cded_desktop.readers.text.dictionary import dictionary
from cded_desktop.storage.bank_file import load_yaml

_FRAMES_TRIED, _TEMPLATES_TRIED = 6, 3
# These put the chance of being useful on the scale of the other sources.
_LEAST_SCORE, _SCORE_RANGE, _BEST_SCORE = 0.33, 0.75, 0.8
_NAME_OR_NUMBER = re.compile(r"\b(?:[A-Z]|\w*\d)\w*")


@cache
def frames() -> dict[str, dict[str, str]]:
    described: dict[str, dict[str, str]] = load_yaml(resources_dir() / "frames.yaml")["frames"]
    return described


def offers(reason: str, goal: Goal) -> list[Offer]:
    """The best templates, and the writer's drafts."""
    filled = {each.premise.text: each for each in from_templates(reason, goal)}
    best = sorted(filled.values(), key=lambda each: -each.premise.score)[:_TEMPLATES_TRIED]
    drafts = write(uncapitalised(reason), uncapitalised(goal.text), _FRAMES_TRIED)
    sound = (draft for draft in drafts if is_sound(draft.text, f"{reason} {goal.text}"))
    return [*map(Offer, best), *(Offer(_candidate(draft), draft) for draft in sound)]


def from_schemes(reason: str, goal: Goal) -> list[Candidate]:
    """The writer needs a conclusion. Without one there are only templates, under their own weights."""
    if not goal.text:
        return list(from_templates(reason, goal))
    offered = offers(reason, goal)
    chances = usefulness(offered, reason, goal.text).tolist() if offered else []
    return [
        candidate.scored(min(_LEAST_SCORE + _SCORE_RANGE * chance, _BEST_SCORE))
        for (candidate, _), chance in zip(offered, chances, strict=True)
    ]


def is_sound(premise: str, argument: str) -> bool:
    """It has no name, number or strange word that the argument lacks."""
    said = set(words(argument))
    if not said.issuperset(name.lower() for name in _NAME_OR_NUMBER.findall(premise)):
        return False
    return all(word in said or word in dictionary() or len(word) == 1 for word in words(premise))


def _candidate(draft: Draft) -> Candidate:
    frame, text = frames()[draft.frame], capitalised(draft.text)
    basis = f"Argument from {frame['scheme']}"
    premise = Premise(text, Origin.SCHEME, classify(text), draft.fit, frame["ask"], basis=basis)
    return Candidate(premise, Step[frame["as"].upper()])
