"""Loads the sets that matching learns from and is measured on: TakeLab, ComArg, ARCT and our own."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from cded_desktop.storage.bank_file import Motion, shipped_bank
from cded_desktop.training.corpora.arguments import Argument, Cluster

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


@dataclass(frozen=True)
class Query:
    text: str
    motion: str
    listed: tuple[str, ...]
    """The main claims of both sides."""
    right: frozenset[str]
    """Empty where none of them fits."""


def queries_of(clusters: Iterable[Cluster], unmatched: Iterable[Argument] = ()) -> list[Query]:
    listed: dict[str, list[str]] = defaultdict(list)
    right: dict[tuple[str, str], set[str]] = defaultdict(set)
    for cluster in clusters:
        listed[cluster.motion].append(cluster.texts[0])
        for text in cluster.texts[1:]:
            right[text, cluster.motion].add(cluster.texts[0])
    right |= {(argument.text, argument.motion): set() for argument in unmatched}
    return [
        Query(text, motion, tuple(listed[motion]), frozenset(keys)) for (text, motion), keys in right.items()
    ]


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


def load_bank_matches() -> list[Query]:
    """Model-labelled claims on the bank's motions."""
    matches = []
    for motion, _, rest in _under_motions("bank-matches.txt"):
        numbers, _, text = rest.partition(" ")
        listed = tuple(claim.text for claim in motion.claims)
        right = frozenset(listed[int(number) - 1] for number in numbers.split(",") if number != "0")
        matches.append(Query(text, motion.wordings[0], listed, right))
    return matches


def load_motion_wordings() -> list[tuple[str, Motion, int]]:
    """Model-written motions, each with a bank motion that it equals (1), reverses (-1) or resembles (0)."""
    agreements = {"=": 1, "~": -1, "!": 0}
    return [(text, motion, agreements[mark]) for motion, mark, text in _under_motions("motion-wordings.txt")]


def _under_motions(name: str) -> Iterator[tuple[Motion, str, str]]:
    motions, heading = {motion.wordings[0]: motion for motion in shipped_bank().motions}, ""
    for line in (Path(__file__).parents[1] / "data" / name).read_text(encoding="utf-8").splitlines():
        mark, _, text = line.partition(" ")
        if mark == "#":
            heading = text
        elif mark not in ("", ";"):
            yield motions[heading], mark, text
