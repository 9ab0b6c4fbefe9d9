"""The model-written arguments and card tags that the writer learns from.

In data/arguments and data/plain-arguments, `== motion` opens a motion (`== -` for none). `+`, `-` or `?`
opens an argument for, against or without one: `claim >> conclusion`. Then come `frame: premise | question`
and `!frame: bad one`.
"""

import csv
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from cded_desktop.domain.findings import Stance
from cded_desktop.nlp.models.llm.prompts import Frame
from cded_desktop.training.corpora.debatesum import load_cards
from cded_desktop.training.corpora.own_data import DATA, load_sides
from cded_desktop.training.corpora.splits import is_kept_from_writer

_SIDES = {"+": Stance.PRO, "-": Stance.CON, "?": Stance.UNCLEAR}


@dataclass(frozen=True)
class WrittenPremise:
    frame: Frame
    text: str
    question: str
    is_sound: bool


@dataclass(frozen=True)
class WrittenArgument:
    motion: str
    side: Stance
    claim: str
    conclusion: str
    premises: list[WrittenPremise] = field(default_factory=list)


def read_arguments(path: Path) -> list[WrittenArgument]:
    arguments: list[WrittenArgument] = []
    motion = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("=="):
            motion = line[2:].strip().removeprefix("-")
        elif line[:1] in _SIDES:
            claim, _, conclusion = line[1:].partition(">>")
            side = _SIDES[line[0]]
            its_motion = "" if side is Stance.UNCLEAR else motion
            arguments.append(WrittenArgument(its_motion, side, claim.strip(), conclusion.strip()))
        elif line.strip() and not line.startswith(";"):
            frame, _, rest = line.partition(": ")
            text, _, question = rest.partition(" | ")
            premise = WrittenPremise(Frame(frame.lstrip("!")), text, question, not frame.startswith("!"))
            arguments[-1].premises.append(premise)
    return arguments


def written_arguments(folder: str) -> list[WrittenArgument]:
    arguments = (each for path in sorted((DATA / folder).glob("*.txt")) for each in read_arguments(path))
    return [each for each in arguments if not is_kept_from_writer(f"{each.motion} {each.conclusion}")]


def sided_claims() -> tuple[list[WrittenArgument], list[WrittenArgument]]:
    """Plain claims with only a side, and claims in debaters' voice with a conclusion too."""
    plain = [
        WrittenArgument(each.motion, Stance.PRO if each.is_pro else Stance.CON, each.text, "")
        for each in load_sides()
    ]
    spoken = read_arguments(DATA / "sided-conclusions.txt")
    return (
        [each for each in plain if not is_kept_from_writer(each.motion)],
        [each for each in spoken if not is_kept_from_writer(each.motion)],
    )


def plain_tags() -> list[tuple[str, str]]:
    lines = (DATA / "plain-tags.tsv").read_text(encoding="utf-8").splitlines()[1:]
    return [(passage, tag) for passage, _, tag in (line.partition("\t") for line in lines)]


def tagged_passages(corpora: Path) -> Iterator[tuple[str, str]]:
    cards = load_cards(corpora, "train")
    lines = (DATA / "card-tags.tsv").read_text(encoding="utf-8").splitlines()[1:]
    for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
        yield cards[int(row["card"])].text[int(row["start"]) : int(row["end"])], row["tag"]
