"""The model-written premises that the writer learns from.

A line of data/premises/*.txt is `reason | frame: premise | frame: premise`, under a `# conclusion` line. An
argument from a corpus is named by `@` and a hash instead, since no corpus text is committed. The files in
plain/ give the same arguments, all by hash, premises that keep to fixed frames and to their own words.
"""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cded_desktop.nlp.models.writer import Frame
from cded_desktop.nlp.premises.templates.goals import opposite
from cded_desktop.nlp.premises.templates.grammar import uncapitalised
from cded_desktop.nlp.premises.templates.normaliser import tidy
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.training.corpora.arguments import Argument, load_argq, load_perspectrum
from cded_desktop.training.corpora.premise_sets import load_arct
from cded_desktop.training.corpora.splits import is_kept_from_writer

MOST_PREMISES = 3
_FOLDER = Path(__file__).parents[1] / "data" / "premises"


@dataclass(frozen=True)
class Example:
    """A reason, its conclusion and its premises, uncapitalised so that a copied word keeps its token."""

    reason: str
    conclusion: str
    premises: dict[Frame, str]


def written_examples(corpora: Path) -> tuple[list[Example], list[Example]]:
    """The writer's examples in two lists: those worded freely, and those in fixed frames."""
    own = (Argument(heading, reason, True) for heading, reason, _ in written_lines())
    named = {_name(argument): argument for argument in (*_corpus_arguments(corpora), *own)}

    def examples(folder: Path) -> Iterator[Example]:
        for heading, reason, premises in written_lines(folder):
            argument = named[reason] if reason.startswith("@") else Argument(heading, reason, True)
            if not is_kept_from_writer(f"{argument.motion} {argument.text}"):
                yield _example(argument, premises)

    return list(examples(_FOLDER)), list(examples(_FOLDER / "plain"))


def written_lines(folder: Path = _FOLDER) -> Iterator[tuple[str, str, dict[Frame, str]]]:
    """Yields each line of the data files: its heading, its reason or the reason's hash, and its premises."""
    for path in sorted(folder.glob("*.txt")):
        heading = ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("#"):
                heading = line[1:].strip()
            elif line.strip() and not line.startswith(";"):
                reason, *rest = (part.strip() for part in line.split("|"))
                parts = (part.partition(": ") for part in rest[:MOST_PREMISES])
                yield heading, reason, {Frame(frame): text for frame, _, text in parts}


def _example(argument: Argument, premises: dict[Frame, str]) -> Example:
    conclusion = as_statement(argument.motion)
    conclusion = conclusion if argument.is_pro else opposite(conclusion)
    return Example(
        uncapitalised(tidy(argument.text, conclusion)),
        uncapitalised(conclusion),
        {frame: uncapitalised(text) for frame, text in premises.items()},
    )


def _corpus_arguments(corpora: Path) -> Iterator[Argument]:
    yield from load_argq(corpora)
    for cluster in load_perspectrum(corpora):
        yield from (Argument(cluster.motion, text, cluster.is_pro) for text in cluster.texts)
    yield from (Argument(each.conclusion, each.reason, True) for each in load_arct(corpora, "train"))


def _name(argument: Argument) -> str:
    return "@" + hashlib.sha256(f"{argument.motion}\n{argument.text}".encode()).hexdigest()[:7]
