"""What the window has the engine do. The imports stand inside, because the window loads this module too."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cded_desktop.briefs import drafts
from cded_desktop.domain.case import Case, Entry
from cded_desktop.domain.document import Document
from cded_desktop.domain.findings import Claim, Contention, Event, Request
from cded_desktop.domain.premise import Answer, Question

if TYPE_CHECKING:
    from cded_desktop.domain.arrays import Floats, Indices


def read_file(path: Path, password: str | None) -> Iterator[tuple[int, int] | bytes]:
    """For a scan, the pages done and the pages in all. Then the document, packed."""
    from cded_desktop.engine.wire import packed
    from cded_desktop.readers.reader import reading_steps

    for step in reading_steps(path, password):
        yield packed(step) if isinstance(step, Document) else (step.done, step.pages)


def import_libraries() -> None:
    import cded_desktop.nlp.analysis  # noqa: F401


def load_models() -> Iterator[None]:
    from cded_desktop.nlp import analysis

    return analysis.load_models()


def prepare(request: Request) -> Iterator[None]:
    from cded_desktop.nlp import analysis

    return analysis.prepare(request)


def analyse(request: Request, outlined: set[str]) -> Iterator[Event]:
    from cded_desktop.nlp import analysis

    return analysis.analyse(request, outlined)


def analyse_given(
    request: Request, outlined: set[str], answered: Sequence[Claim], contentions: Sequence[Contention]
) -> Iterator[Event]:
    from cded_desktop.nlp import analysis

    return analysis.analyse_given(request, outlined, answered, contentions)


def examine(request: Request, claim: Claim) -> Iterator[Event]:
    from cded_desktop.nlp import analysis

    return analysis.examine(request, claim)


def first_answer(question: Question) -> Answer:
    """What is known before the language model writes."""
    return next(answers(question))


def answers(question: Question) -> Iterator[Answer]:
    from cded_desktop.nlp.premises import explanation

    return explanation.answers(question)


def add_writer(folder: Path) -> Iterator[float]:
    from cded_desktop.nlp.models.llm.loading import add_from

    return add_from(folder)


def draft_brief(case: Case) -> list[Entry]:
    from cded_desktop.nlp.cards.highlighter import suggest_highlight

    return drafts.draft_brief(case, suggest_highlight)


def embed(texts: Sequence[str]) -> "Floats":
    from cded_desktop.nlp.models import encoder

    return encoder.embed(texts)


def cosines(rows: Sequence[str], columns: Sequence[str]) -> list[list[float]]:
    table: list[list[float]] = (embed(rows) @ embed(columns).T).tolist()
    return table


def read_sentences(document: Document) -> Iterator[float]:
    from cded_desktop.nlp.text.sentence_table import read_in_steps

    return read_in_steps(document)


def sentence_vectors(document: Document) -> tuple["Indices", "Floats"]:
    """The bounds of each sentence, and its embedding."""
    from cded_desktop.nlp.text.sentence_table import reading_of

    reading = reading_of(document)
    return reading.bounds, reading.embeddings
