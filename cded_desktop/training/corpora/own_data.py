"""Our own model-labelled and model-written data, from training/data."""

import csv
import re
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from cded_desktop.domain.document import Span
from cded_desktop.training.corpora.arguments import Argument
from cded_desktop.training.corpora.ibm2015 import raw_article, without_marks
from cded_desktop.training.corpora.splits import is_kept_out

DATA = Path(__file__).parents[1] / "data"


@dataclass(frozen=True)
class LabelledSentence:
    """A sentence with its label letters: S (study), E (expert), A (anecdotal) and O (subjective)."""

    text: str
    labels: str
    article: int | None = None
    claim: Span | None = None


@dataclass(frozen=True)
class WrittenDocument:
    motion: str
    paragraphs: tuple[tuple[LabelledSentence, ...], ...]


def load_sentence_labels(corpora: Path) -> list[LabelledSentence]:
    article_text = cache(partial(raw_article, corpora))
    sentences = []
    for row in read_table("sentence-labels.tsv"):
        text = Span(int(row["start"]), int(row["end"])).of(article_text(int(row["article"])))
        sentences.append(LabelledSentence(without_marks(text), row["labels"], int(row["article"])))
    return sentences


def load_factual_labels() -> dict[int, bool]:
    """Whether each claim is factual, by its line in the corpus's claims.txt."""
    return {int(row["line"]): row["factual"] == "1" for row in read_table("claim-labels.tsv")}


def load_written() -> list[WrittenDocument]:
    documents = []
    for path in sorted((DATA / "written").glob("*.txt")):
        for block in re.split(r"^== ", path.read_text(encoding="utf-8"), flags=re.M)[1:]:
            header, _, body = block.partition("\n")
            paragraphs = (tuple(map(_written, part.splitlines())) for part in body.strip().split("\n\n"))
            documents.append(WrittenDocument(header.partition("|")[2].strip(), tuple(paragraphs)))
    return [document for document in documents if not is_kept_out(document.motion)]


def load_assertions() -> list[LabelledSentence]:
    """Sentences that hold (H), report (R), deny (D) or merely suppose (N) the clause at `claim`."""
    return [_written(line) for line in _lines("assertions.txt")]


def load_reported_views() -> list[tuple[str, str, bool]]:
    """A sentence that reports a view, what follows it, and whether that rejects the view."""
    rows = (line.split("|") for line in _lines("reported-views.txt"))
    return [(view, following, label == "1") for label, view, following in rows]


def load_sides() -> list[Argument]:
    motion, arguments = "", []
    for line in _lines("sides.txt"):
        if line.startswith("== "):
            motion = line.removeprefix("== ")
        elif not is_kept_out(motion):
            arguments.append(Argument(motion, line[2:], line.startswith("+")))
    return arguments


def without_braces(text: str) -> tuple[str, Span | None]:
    """The text without its braces, and the span that they marked."""
    span = Span(text.index("{"), text.index("}") - 1) if "{" in text else None
    return text.replace("{", "").replace("}", ""), span


def read_table(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(_lines(name), delimiter="\t", quoting=csv.QUOTE_NONE))


def _written(line: str) -> LabelledSentence:
    labels, _, marked = line.partition("|")
    text, claim = without_braces(marked)
    return LabelledSentence(text, labels, claim=claim)


def _lines(name: str) -> list[str]:
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
