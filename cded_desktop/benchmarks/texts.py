"""Documents of any size, cut from the articles of the 2015 corpus."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import docx

from cded_desktop.training.corpora.ibm2015 import load_topics


@dataclass(frozen=True)
class Texts:
    paragraphs: Sequence[str]
    """Topic by topic, so that a short document is all about the first motion."""
    motions: Sequence[str]
    claims: Sequence[str]
    """One from each topic."""


def corpus_texts(corpora: Path) -> Texts:
    topics = load_topics(corpora)
    articles = {article.name: article for topic in topics for article in topic.articles}
    return Texts(
        [part.span.of(article.text) for article in articles.values() for part in article.paragraphs],
        [topic.motion for topic in topics],
        [topic.claims[0].text for topic in topics if topic.claims],
    )


def write_documents(paragraphs: Sequence[str], folder: Path, count: int, words: int) -> list[Path]:
    """Writes `count` text files of about `words` words. Paragraphs may repeat, but titles differ."""
    folder.mkdir(parents=True, exist_ok=True)
    supply = cycle(paragraphs)
    paths = [folder / f"{number:03}.txt" for number in range(count)]
    for number, path in enumerate(paths):
        path.write_text("\n\n".join([f"Document {number}", *_taken(supply, words)]), encoding="utf-8")
    return paths


def write_copies(word_files: Sequence[Path], folder: Path, count: int) -> None:
    """Writes `count` copies of the Word files, each made distinct by a last line."""
    folder.mkdir(parents=True, exist_ok=True)
    for number, original in zip(range(count), cycle(word_files)):
        copy = docx.Document(str(original))
        copy.add_paragraph(f"Copy {number}.")
        copy.save(str(folder / f"{number:03}.docx"))


def _taken(supply: Iterator[str], words: int) -> Iterator[str]:
    while words > 0:
        paragraph = next(supply)
        words -= len(paragraph.split())
        yield paragraph
