"""The sets that premises are measured on: the TakeLab subset, ComArg, ARCT and our own remarks."""

import ast
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from cded_desktop.training.corpora.arguments import Argument
from cded_desktop.training.premises.matcher import Query

TOPICS = {
    "MA": "Marijuana should be legalised",
    "GR": "Gay marriage should be legal",
    "AB": "Abortion should be legal",
    "OB": "Obama is a good president",
}
# The subset has no topic column. A main claim with none of these words is about Obama.
_TOPIC_WORDS = {
    "GR": "gay",
    "AB": "abort|baby|rape",
    "MA": "marijuana|damage|addict|crime|prohibition|medicine",
}
_COMARG_MOTIONS = {"GM": "Gay marriage should be legal", "UGIP": "The pledge should keep the words under God"}
_COMARG_SUPPORT = ("4", "5")


@dataclass(frozen=True)
class Pair:
    topic: str
    claim: str
    main_claim: str
    premises: tuple[str, ...]


@dataclass(frozen=True)
class Enthymeme:
    reason: str
    conclusion: str
    warrants: tuple[str, ...]


def load_takelab(corpora: Path) -> list[Pair]:
    folder = corpora / "takelab-argpremises-subset"
    sources, targets = (
        (folder / f"jandata.{name}").read_text(encoding="utf-8").splitlines() for name in ("source", "target")
    )
    pairs = []
    for source, target in zip(sources, targets, strict=True):
        claim, _, main_claim = (part.strip() for part in source.rpartition("#"))
        topic = next(
            (name for name, words in _TOPIC_WORDS.items() if re.search(words, main_claim, re.I)), "OB"
        )
        pairs.append(Pair(topic, claim, main_claim, tuple(ast.literal_eval(target))))
    return pairs


def load_comarg(corpora: Path) -> list[Query]:
    """ComArg's comments as queries. Each matches the main claims that it supports, explicitly or not."""
    queries = []
    for name, motion in _COMARG_MOTIONS.items():
        labels: dict[str, dict[str, str]] = defaultdict(dict)
        for unit in ElementTree.parse(corpora / f"takelab-comarg/{name}.xml").getroot():
            labels[unit.findtext("comment/text", "")][unit.findtext("argument/text", "")] = unit.findtext(
                "label", ""
            )
        listed = tuple(sorted({claim for claims in labels.values() for claim in claims}))
        queries += [
            Query(
                comment, motion, listed, frozenset(each for each in claims if claims[each] in _COMARG_SUPPORT)
            )
            for comment, claims in labels.items()
        ]
    return queries


def load_arct(corpora: Path, split: str) -> list[Enthymeme]:
    """Distinct arguments, each with all of its right warrants."""
    warrants: dict[tuple[str, str], list[str]] = defaultdict(list)
    for line in (corpora / f"arct/{split}-full.txt").read_text(encoding="utf-8").splitlines()[1:]:
        _, *both, right, reason, conclusion, _, _ = line.split("\t")
        warrants[reason, conclusion].append(both[int(right)])
    return [Enthymeme(reason, conclusion, tuple(texts)) for (reason, conclusion), texts in warrants.items()]


def load_remarks() -> list[Argument]:
    """Model-written remarks for and against each motion of the bank. They are development data."""
    remarks, motion = [], ""
    for line in (Path(__file__).parents[1] / "data" / "remarks.txt").read_text(encoding="utf-8").splitlines():
        mark, _, text = line.partition(" ")
        if mark == "#":
            motion = text
        elif mark in ("+", "-"):
            remarks.append(Argument(motion, text, mark == "+"))
    return remarks
