"""Our own model-labelled and model-written data, from training/data."""

import csv
import re
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from cded_desktop.documents.model import Span
from cded_desktop.training.corpora.ibm2015 import raw_article, without_marks

_DATA = Path(__file__).parents[1] / "data"


@dataclass(frozen=True)
class LabelledSentence:
    """`labels` holds S (study), E (expert), A (anecdotal) and O (subjective)."""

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
    for row in _rows("sentence-labels.tsv"):
        text = Span(int(row["start"]), int(row["end"])).of(article_text(int(row["article"])))
        sentences.append(LabelledSentence(without_marks(text), row["labels"], int(row["article"])))
    return sentences


def load_factual_labels() -> dict[int, bool]:
    """By line of the corpus's claims.txt."""
    return {int(row["line"]): row["factual"] == "1" for row in _rows("claim-labels.tsv")}


def load_written() -> list[WrittenDocument]:
    documents = []
    for path in sorted((_DATA / "written").glob("*.txt")):
        for block in re.split(r"^== ", path.read_text(encoding="utf-8"), flags=re.M)[1:]:
            header, _, body = block.partition("\n")
            paragraphs = (tuple(map(_written, part.splitlines())) for part in body.strip().split("\n\n"))
            documents.append(WrittenDocument(header.partition("|")[2].strip(), tuple(paragraphs)))
    return documents


def _written(line: str) -> LabelledSentence:
    labels, _, text = line.partition("|")
    claim = Span(text.index("{"), text.index("}") - 1) if "{" in text else None
    return LabelledSentence(text.replace("{", "").replace("}", ""), labels, claim=claim)


def _rows(name: str) -> list[dict[str, str]]:
    lines = (_DATA / name).read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t"))
