"""Tables from the model-labelled readings of premises that data/readings.jsonl records.

Writing takes seconds a claim, and a label holds only for the words that were read, so nothing is run again.
To make a new reading, give the output of this module to `cded premises --batch`:

python -m cded_desktop.evaluation.premises.readings CORPORA > batch.jsonl
"""

import gzip
import hashlib
import json
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
from scipy.stats import binomtest

from cded_desktop.evaluation.tables import Table, figure, table
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.training.corpora.premise_sets import Enthymeme, load_arct
from cded_desktop.training.writer.examples import read_arguments

_DATA = Path(__file__).parent / "data"
_ARCT_READ, _FIRST = 100, 3
_SETS = {"fresh": "new motions", "arct": "ARCT dev, conclusion given", "bank": "bank motions"}


@dataclass(frozen=True)
class Reading:
    set: str
    item: int
    system: str
    is_side_right: bool | None
    premises: list[tuple[str, str]]
    """Each with its label: useful, weak or bad."""


def batch(corpora: Path) -> Iterator[dict[str, str]]:
    with gzip.open(corpora / "motions/hello-motions.jsonl.gz") as file:
        texts = (json.loads(line)["motion"] for line in file)
        motions = {f"@{hashlib.sha256(text.encode()).hexdigest()[:7]}": text for text in texts}
    for name in ("fresh", "bank"):
        for each in read_arguments(_DATA / f"{name}-claims.txt"):
            yield {
                "set": name,
                "claim": each.claim,
                "topic": motions.get(each.motion, each.motion),
                "side": each.side,
            }
    for argument in _arct_sample(corpora):
        yield {"set": "arct", "claim": argument.reason, "conclusion": argument.conclusion}


def reading_tables(corpora: Path) -> Iterator[Table]:
    groups = defaultdict(list)
    for reading in msgspec.json.Decoder(Reading).decode_lines((_DATA / "readings.jsonl").read_bytes()):
        groups[reading.set, reading.system].append(reading)
    rows = [(_SETS[name], system, *shares(readings)) for (name, system), readings in groups.items()]
    header = (
        "claims",
        "premises by",
        "read",
        "a useful one in the first three",
        "shown premises bad",
        "side right",
    )
    yield table("Premises, model-labelled blind", header, rows)
    yield overlap_table(_arct_sample(corpora), groups["arct", "what ships"])


def shares(readings: Sequence[Reading]) -> list[str]:
    labels = [[label for _, label in each.premises] for each in readings]
    return [
        str(len(readings)),
        _share(["useful" in each[:_FIRST] for each in labels]),
        _share([label == "bad" for each in labels for label in each]),
        _share([each.is_side_right for each in readings if each.is_side_right is not None]),
    ]


def _share(outcomes: Sequence[bool]) -> str:
    if not outcomes:
        return "n/a"
    low, high = binomtest(sum(outcomes), len(outcomes)).proportion_ci(method="wilson")
    return f"{figure(float(np.mean(outcomes)))} ({figure(low)} to {figure(high)})"


def _arct_sample(corpora: Path) -> list[Enthymeme]:
    return random.Random(0).sample(load_arct(corpora, "dev"), _ARCT_READ)


def overlap_table(arguments: Sequence[Enthymeme], readings: Sequence[Reading]) -> Table:
    ours = [[text for text, _ in each.premises[:_FIRST]] for each in readings]
    baseline = [[f"If {argument.reason}, then {argument.conclusion}"] for argument in arguments]
    rows: list[tuple[str | float, ...]] = [
        (name, *(_overlap(arguments, offered, only_new=only_new) for only_new in (False, True)))
        for name, offered in (("if reason, then conclusion", baseline), ("what ships, best of three", ours))
    ]
    title = f"ARCT dev, {len(arguments)} arguments: F1 of content words shared with a person's warrant"
    return table(title, ("premises", "all words", "words not in the argument"), rows)


def _overlap(arguments: Sequence[Enthymeme], offered: Sequence[list[str]], *, only_new: bool) -> float:
    scores = []
    for argument, premises in zip(arguments, offered, strict=True):
        ignored = set(stems(f"{argument.reason} {argument.conclusion}")) if only_new else set()
        pairs = [(premise, warrant) for premise in premises for warrant in argument.warrants]
        scores.append(max((_shared(*pair, ignored) for pair in pairs), default=0.0))
    return float(np.mean(scores))


def _shared(one: str, other: str, ignored: set[str]) -> float:
    first, second = (Counter(stem for stem in stems(text) if stem not in ignored) for text in (one, other))
    return 2 * (first & second).total() / max(first.total() + second.total(), 1)


if __name__ == "__main__":
    print(*map(json.dumps, batch(Path(sys.argv[1]))), sep="\n")
