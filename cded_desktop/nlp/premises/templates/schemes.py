"""Argument schemes: recognises those that a reason follows, and fills in their unstated premises."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Any

from cded_desktop.domain.premise import Origin, Premise
from cded_desktop.domain.typology import classify
from cded_desktop.nlp.premises.templates.goals import Goal
from cded_desktop.nlp.premises.templates.grammar import capitalised, is_plural, uncapitalised
from cded_desktop.nlp.premises.templates.slots import Filling, fillings
from cded_desktop.nlp.text.content_words import stem, stems
from cded_desktop.paths import resources_dir
from cded_desktop.storage.bank_file import load_yaml

_FIELD = re.compile(r"\{(\w+)(?::([^|}]*)\|([^}]*))?\}")
_LONGEST_PREMISE = 34
_LATER_CLAUSE = 0.04


class Step(IntEnum):
    """The job that a premise does, in order from the claim to the conclusion."""

    GROUND = 0
    LINK = 1
    REMEDY = 2
    ALTERNATIVE = 3
    RULE = 4
    WEIGHT = 5


@dataclass(frozen=True, slots=True)
class Template:
    text: str
    question: str
    step: Step
    weight: float
    conditions: frozenset[str]


@dataclass(frozen=True, slots=True)
class Scheme:
    name: str
    cue: re.Pattern[str] | None
    """Its named groups become slots."""
    templates: tuple[Template, ...]


@cache
def schemes() -> tuple[Scheme, ...]:
    files = sorted((resources_dir() / "schemes").glob("*.yaml"))
    return tuple(_scheme(entry) for path in files for entry in load_yaml(path)["schemes"])


def scheme_premises(reason: str, goal: Goal) -> Iterator[tuple[Premise, Step]]:
    """Every premise whose slots can all be filled, so a doubtful parse yields fewer."""
    filled = fillings(reason, goal)
    for scheme in schemes():
        named = _recognise(scheme, reason, goal)
        if named is None:
            continue
        for position, filling in enumerate(filled):
            for template in scheme.templates:
                premise = _fill(
                    scheme, template, Filling(filling.slots | named, filling.conditions), position
                )
                if premise:
                    yield premise, template.step


def _scheme(entry: dict[str, Any]) -> Scheme:
    templates = []
    for premise in entry["premises"]:
        step, weight = premise["as"].split()
        conditions = frozenset(f"{entry.get('when', '')} {premise.get('when', '')}".split())
        templates.append(
            Template(premise["text"], premise["ask"], Step[step.upper()], float(weight), conditions)
        )
    cue = re.compile(rf"\b(?:{entry['cue'].replace('| ', '|')})(?!\w)", re.I) if "cue" in entry else None
    return Scheme(entry["name"], cue, tuple(templates))


def _recognise(scheme: Scheme, reason: str, goal: Goal) -> dict[str, str] | None:
    """A cue counts only where it is the speaker's own word, and not merely the name of the topic."""
    if scheme.cue is None:
        return {}
    topic = set(stems(goal.text or goal.topic))
    for found in scheme.cue.finditer(uncapitalised(reason)):
        if not all(stem(word) in topic for word in found[0].split()):
            return {name.rstrip("0123456789"): text for name, text in found.groupdict().items() if text}
    return None


def _fill(scheme: Scheme, template: Template, filling: Filling, position: int) -> Premise | None:
    needed = {field[0] for field in _FIELD.findall(template.text + template.question)} | template.conditions
    present = filling.slots.keys() | filling.conditions
    if not all(name[1:] not in present if name.startswith("-") else name in present for name in needed):
        return None

    def value(field: re.Match[str]) -> str:
        phrase = filling.slots[field[1]]
        return phrase if field[2] is None else field[3 if is_plural(phrase) else 2]

    text, question = (capitalised(_FIELD.sub(value, each)) for each in (template.text, template.question))
    if len(text.split()) > _LONGEST_PREMISE:
        return None
    score = template.weight - _LATER_CLAUSE * position
    return Premise(text, Origin.SCHEME, classify(text), score, question, basis=f"Argument from {scheme.name}")
