"""The only process that calls PDFium, so that a file which crashes or hangs it costs nothing else.

It reads one JSON request from standard input and writes one JSON object a line.
"""

import faulthandler
import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

CHILD_FLAG = "--read-pdf"
"""A frozen application starts itself with this as its one argument, and must then call `main`."""

SECONDS_A_PAGE = 20

_MOST_MEMORY = 2 << 30
_SAMPLED_PAGES = 50


def main() -> int:
    # By descriptor, because a windowed build has no sys.stdin or sys.stdout.
    with (
        os.fdopen(0, "rb") as requests,
        os.fdopen(1, "w", encoding="ascii") as answers,
        Path(os.devnull).open("wb") as nowhere,
    ):
        request = json.load(requests)
        _limit_memory()
        faulthandler.dump_traceback_later(SECONDS_A_PAGE, exit=True, file=nowhere)
        for answer in _answers(request["path"], request["password"], request["most_words"]):
            print(json.dumps(answer), file=answers)
            faulthandler.dump_traceback_later(SECONDS_A_PAGE, exit=True, file=nowhere)
        faulthandler.cancel_dump_traceback_later()
    return 0


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_DATA)[0] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


def _answers(path: str, password: str | None, most_words: int) -> Iterator[dict[str, Any]]:
    import pypdfium2

    from cded_desktop.documents.pdf.lifting import lift

    try:
        pdf = _open(path, password)
    except pypdfium2.PdfiumError as error:
        yield {"refused": error.err_code}
        return
    yield {"properties": {key: _property(pdf, key) for key in ("Title", "Author", "Creator", "Producer")}}
    words = _estimate_words(pdf)
    if words < 1.2 * most_words:
        words = 0
        for index in range(len(pdf)):
            try:
                sheet = lift(pdf, index)
            except pypdfium2.PdfiumError:
                sheet = None
            yield {"sheet": sheet}
            words += sum(len(fragment.text.split()) for fragment in sheet.fragments) if sheet else 0
            if words > most_words:
                break
    yield {"words": words}


def _open(path: str, password: str | None) -> Any:
    """One password may be given for many files, and must not lock out those that need none."""
    import pypdfium2

    try:
        return pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError:
        return pypdfium2.PdfDocument(path, password=password)


def _property(pdf: Any, key: str) -> str:
    try:
        return str(pdf.get_metadata_value(key))
    except UnicodeDecodeError:
        return ""


def _estimate_words(pdf: Any) -> int:
    """Lets a file far past the limit be refused in seconds."""
    step = len(pdf) // _SAMPLED_PAGES
    if step < 10:
        return 0
    return step * sum(
        len(pdf[i * step].get_textpage().get_text_range().split()) for i in range(_SAMPLED_PAGES)
    )


if __name__ == "__main__":
    sys.exit(main())
