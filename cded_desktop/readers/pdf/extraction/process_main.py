"""The child process that calls PDFium and OCR, so that a crash or a hang there harms nothing else.

It reads one line of JSON from standard input, writes one JSON object a line, and ends when its input closes.
"""

import faulthandler
import json
import os
import sys
import threading
from collections.abc import Iterator
from typing import IO, TYPE_CHECKING, Any

from cded_desktop.children import private_pipes
from cded_desktop.readers.errors import PasswordNeededError, UnreadableError

if TYPE_CHECKING:
    from cded_desktop.readers.pdf.extraction.page_files import Pdf, Picture

CHILD_FLAG = "--read-pdf"
"""A frozen application starts itself with this as its one argument, and must then call `main`."""

SECONDS_A_PAGE, SECONDS_A_SCAN = 20, 180

Answer = dict[str, Any]

_MOST_MEMORY = 3 << 30


def main() -> int:
    requests, answers = private_pipes()
    request = json.loads(requests.readline())
    threading.Thread(target=_end_with_parent, args=(requests,), daemon=True).start()
    _limit_memory()
    seconds = SECONDS_A_PAGE
    faulthandler.dump_traceback_later(seconds, exit=True, file=1)
    for answer in _answers(**request):
        answers.write(json.dumps(answer).encode() + b"\n")
        answers.flush()
        seconds = SECONDS_A_SCAN if "scans" in answer else seconds
        faulthandler.dump_traceback_later(seconds, exit=True, file=1)
    # Python's own ending would wait for the thread that is reading.
    os._exit(0)


def _end_with_parent(requests: IO[bytes]) -> None:
    requests.read()
    os._exit(1)


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_DATA)[0] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


def _answers(
    path: str, is_picture: bool, password: str | None, task: str, **details: Any
) -> Iterator[Answer]:
    from cded_desktop.readers.pdf.extraction.page_files import Pdf, Picture
    from cded_desktop.readers.pdf.extraction.passage_boxes import locate

    try:
        original = Picture(path) if is_picture else Pdf(path, password)
        yield from _sheets(original, **details) if task == "read" else locate(original, **details)
    except UnreadableError as error:
        yield {"refused": str(error), "is_locked": isinstance(error, PasswordNeededError)}


def _sheets(original: "Pdf | Picture", most_words: int, most_scans: int) -> Iterator[Answer]:
    """Yields every page as extracted, and then again each page that needs OCR."""
    yield {"properties": original.properties}
    if (words := original.estimate_words()) > 1.2 * most_words:
        yield {"words": words}
        return
    words, scans = 0, {}
    for index in range(original.page_count):
        sheet = lifted.sheet if (lifted := original.lift(index)) else None
        words += sum(len(fragment.text.split()) for fragment in sheet.fragments) if sheet else 0
        yield {"page": index, "sheet": sheet, "words": words}
        if sheet and original.needs_ocr(index, sheet):
            scans[index] = sheet
    yield {"scans": list(scans)}
    if not 0 < len(scans) <= most_scans:
        return
    from cded_desktop.readers.scans.recognition import recognise

    for index, sheet in scans.items():
        seen = recognise(original.picture(index)).sheet._replace(label=sheet.label)
        # A photograph's caption is surer as the file has it.
        is_better = not sheet.is_picture or len(seen.fragments) > 2 * len(sheet.fragments)
        yield {"page": index, "sheet": seen if is_better and seen.fragments else sheet}


if __name__ == "__main__":
    sys.exit(main())
