"""Starts the child process for one file, and turns its answers into sheets or an error."""

import json
import subprocess
import threading
from collections.abc import Generator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from cded_desktop.children import command_for, environment
from cded_desktop.readers import limits
from cded_desktop.readers.errors import PasswordNeededError, UnreadableError
from cded_desktop.readers.formats import ScanProgress
from cded_desktop.readers.pdf.extraction import process_main
from cded_desktop.readers.pdf.extraction.page_data import PrintedSheet

_SECONDS_A_FILE = 300


class LiftedFile(NamedTuple):
    properties: dict[str, str]
    sheets: list[PrintedSheet | None]
    """None for a page that would not load."""
    scans: list[int]
    """The pages that need OCR."""


def lift_sheets(
    path: Path, is_picture: bool, password: str | None
) -> Generator[ScanProgress, None, LiftedFile]:
    properties: dict[str, str] = {}
    sheets: dict[int, PrintedSheet | None] = {}
    scans: list[int] = []
    most = {"most_words": limits.MAX_WORDS, "most_scans": limits.MAX_SCANNED_PAGES}
    with closing(answers_about(path, is_picture, password, task="read", **most)) as answers:
        for answer in answers:
            limits.check_words(answer.get("words", 0))
            properties = answer.get("properties", properties)
            scans = answer.get("scans", scans)
            if "sheet" in answer:
                sheets[answer["page"]] = answer["sheet"] and msgspec.convert(answer["sheet"], PrintedSheet)
            done = scans.index(answer["page"]) + 1 if scans and "page" in answer else 0
            if done < len(scans) <= limits.MAX_SCANNED_PAGES:
                yield ScanProgress(done, len(scans))
    return LiftedFile(properties, list(sheets.values()), scans)


def answers_about(
    path: Path, is_picture: bool, password: str | None, **details: Any
) -> Generator[process_main.Answer, None, None]:
    """Starts a child process on the file and yields its answers. Closing the generator ends it."""
    # PDFium takes UTF-8, and a password typed in another encoding must not pass for damage to the file.
    password = password and password.encode(errors="replace").decode()
    request = {"path": str(path.absolute()), "is_picture": is_picture, "password": password, **details}
    with subprocess.Popen(
        command_for(process_main.__name__, process_main.CHILD_FLAG),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=environment(),
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as process:
        assert process.stdin and process.stdout
        deadline = threading.Timer(_SECONDS_A_FILE, process.kill)
        deadline.daemon = True
        deadline.start()
        try:
            # If the child is gone, its exit status says so.
            with suppress(OSError):
                process.stdin.write(json.dumps(request).encode() + b"\n")
                process.stdin.flush()
            for answer in (json.loads(line) for line in process.stdout if line.endswith(b"\n")):
                if "refused" in answer:
                    raise (PasswordNeededError if answer["is_locked"] else UnreadableError)(answer["refused"])
                if answer.get("scans"):
                    deadline.cancel()  # From here the child times each page.
                yield answer
            if process.wait():
                raise _too_hard(is_picture)
        finally:
            deadline.cancel()
            process.kill()
            with suppress(OSError):
                process.stdin.close()


def _too_hard(is_picture: bool) -> UnreadableError:
    if is_picture:
        return UnreadableError("this picture is damaged, or too intricate to read in time. Save it again.")
    return UnreadableError(
        "this PDF is damaged, or too intricate to read in time. Print it to a new PDF, and open that."
    )
