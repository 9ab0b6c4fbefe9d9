"""What the window has the engine do. The imports stand inside, because the window loads this module too."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cded_desktop.cases.tag_flags import TagCheck
from cded_desktop.documents.model import Document, Span
from cded_desktop.findings import Claim, Contention, Event, Request
from cded_desktop.premises.model import Answer, Question


def read_file(path: Path, password: str | None) -> Iterator[tuple[int, int] | bytes]:
    """For a scan, the pages done and the pages in all. Then the document, packed."""
    from cded_desktop.documents.reading import reading_steps
    from cded_desktop.engine.wire import packed

    for step in reading_steps(path, password):
        yield packed(step) if isinstance(step, Document) else (step.done, step.pages)


def import_libraries() -> None:
    import cded_desktop.analysis  # noqa: F401


def load_models() -> Iterator[None]:
    from cded_desktop import analysis

    return analysis.load_models()


def prepare(request: Request) -> Iterator[None]:
    from cded_desktop import analysis

    return analysis.prepare(request)


def analyse(request: Request, outlined: set[str]) -> Iterator[Event]:
    from cded_desktop import analysis

    return analysis.analyse(request, outlined)


def analyse_given(
    request: Request, outlined: set[str], answered: Sequence[Claim], contentions: Sequence[Contention]
) -> Iterator[Event]:
    from cded_desktop import analysis

    return analysis.analyse_given(request, outlined, answered, contentions)


def examine(request: Request, claim: Claim) -> Iterator[Event]:
    from cded_desktop import analysis

    return analysis.examine(request, claim)


def explain(question: Question) -> Answer:
    from cded_desktop import analysis

    return analysis.explain(question)


def check_cards(document: Document) -> Iterator[TagCheck]:
    from cded_desktop.cases import tag_check

    return tag_check.check_cards(document)


def suggest_highlights(document: Document, underlined: Sequence[Span], tag: str) -> tuple[Span, ...]:
    from cded_desktop.cases.highlighting import suggest_highlight

    return tuple(read for span in underlined for read in suggest_highlight(document.text, span, tag))
