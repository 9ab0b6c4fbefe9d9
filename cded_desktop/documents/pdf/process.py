"""Starts the child process for one file, and turns its answers into sheets or a message."""

import json
import subprocess
from pathlib import Path

from cded_desktop.children import command_for, environment
from cded_desktop.documents import limits
from cded_desktop.documents.errors import PasswordNeededError, UnreadableError, damaged
from cded_desktop.documents.pdf import child
from cded_desktop.documents.pdf.sheets import Fragment, Sheet

_SECONDS_A_FILE = 300
_WRONG_PASSWORD, _UNKNOWN_PROTECTION = 4, 5  # PDFium's error codes


def lift_sheets(path: Path, password: str | None) -> tuple[dict[str, str], list[Sheet | None]]:
    """The file's properties, and each page, or None for one that would not load."""
    # PDFium takes UTF-8, and a password typed in another encoding must not pass for damage to the file.
    password = password and password.encode(errors="replace").decode()
    request = {"path": str(path.absolute()), "password": password, "most_words": limits.MAX_WORDS}
    try:
        finished = subprocess.run(
            command_for(child.__name__, child.CHILD_FLAG),
            input=json.dumps(request).encode(),
            capture_output=True,
            timeout=_SECONDS_A_FILE,
            env=environment(),
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            check=True,
        )
    except (subprocess.TimeoutExpired, subprocess.CalledProcessError) as error:
        raise UnreadableError(
            "this PDF is damaged, or too intricate to read in time. Print it to a new PDF, and open that."
        ) from error
    first, *pages = map(json.loads, finished.stdout.splitlines())
    if "refused" in first:
        raise _refusal(first["refused"], password)
    limits.check_words(pages.pop()["words"])
    sheets = [Sheet(*page["sheet"]) if page["sheet"] else None for page in pages]
    return first["properties"], [
        s and s._replace(fragments=[Fragment(*f) for f in s.fragments]) for s in sheets
    ]


def _refusal(code: int | None, password: str | None) -> UnreadableError:
    if code == _WRONG_PASSWORD and password:
        return PasswordNeededError("that password is wrong. Check it, and try again.")
    if code == _WRONG_PASSWORD:
        return PasswordNeededError("this PDF is locked with a password. Give the password to open it.")
    if code == _UNKNOWN_PROTECTION:
        return UnreadableError(
            "this PDF has copy protection that only its publisher's reader opens. Find another copy."
        )
    return damaged("PDF")
