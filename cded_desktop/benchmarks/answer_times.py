"""A process that times answers. It takes a folder, a motion, and then claims or `--speech FILE COUNT`."""

import json
import sys
import time
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path

from cded_desktop.domain.case import Case, CaseDocument
from cded_desktop.domain.findings import Place
from cded_desktop.domain.replies import Replies, Target
from cded_desktop.engine import calls, jobs
from cded_desktop.engine.jobs.answering import find_replies
from cded_desktop.readers.reader import find_documents, read_document


def _opened(folder: Path, motion: str) -> Case:
    """The case, with the models loaded and every document read, as after an analysis."""
    documents = [read_document(path) for path in find_documents(folder)]
    deque(calls.steps(jobs.load_models), 0)
    for document in documents:
        deque(calls.steps(jobs.read_sentences, document), 0)
    return Case(motion=motion, documents=tuple(CaseDocument(each, each.source) for each in documents))


def _seconds_to_each(case: Case, targets: Sequence[Target]) -> Iterator[float]:
    start = time.perf_counter()
    for event in calls.steps(find_replies, case, targets):
        if isinstance(event, Replies):
            yield time.perf_counter() - start


def _claims(case: Case, claims: Sequence[str]) -> Iterator[tuple[str, float]]:
    for number, claim in enumerate(claims):
        # The window asks at once with no premises. Each premise here is new, so no verdict is cached.
        premises = (
            f"It matters that {claim}",
            f"Nothing else explains why {claim}",
            f"Most agree that {claim}",
        )
        (seconds,) = _seconds_to_each(case, [Target(claim, premises=premises if number else ())])
        yield f"claim_{number}", seconds


def _speech(case: Case, path: str, count: str) -> Iterator[tuple[str, float]]:
    speech = read_document(Path(path))
    tags = speech.tags[: int(count)]
    times = list(
        _seconds_to_each(case, [Target(tag.of(speech.text), place=Place(speech.key, tag)) for tag in tags])
    )
    yield from (("first_tag", times[0]), ("all_tags", times[-1]))


if __name__ == "__main__":
    opened, rest = _opened(Path(sys.argv[1]), sys.argv[2]), sys.argv[3:]
    print(json.dumps(dict(_speech(opened, *rest[1:]) if rest[0] == "--speech" else _claims(opened, rest))))
