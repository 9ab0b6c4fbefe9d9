"""The readers' entry points, which turn a file, a folder or pasted text into documents."""

import csv
import io
import logging
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from cded_desktop.domain.document import Document
from cded_desktop.readers import formats, limits
from cded_desktop.readers.assembly import assemble
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.plain_text import read_text
from cded_desktop.readers.text.characters import mend, tidy

ENDINGS = (
    *formats.TEXT_ENDINGS,
    *formats.MARKDOWN_ENDINGS,
    *formats.PAGE_ENDINGS,
    *formats.OTHER_ENDINGS,
    *formats.PICTURE_ENDINGS,
)

# Listed with a folder's documents, so that the user is told how to convert them.
_TO_CONVERT = (".doc", ".pages", ".gdoc", ".webarchive")

_log = logging.getLogger(__name__)


def read_document(path: Path, *, password: str | None = None, whole_page: bool = False) -> Document:
    """The document in a file of any format. Whatever the file holds, only `UnreadableError` is raised."""
    *_, document = reading_steps(path, password, whole_page)
    assert isinstance(document, Document)
    return document


def reading_steps(
    path: Path, password: str | None = None, whole_page: bool = False
) -> Iterator[formats.ScanProgress | Document]:
    """`read_document`, with a step before each page that needs OCR. The document comes last."""
    with naming(path.name or str(path)), opened(path) as stream:
        head = stream.read(formats.HEAD)
        stream.seek(0)
        if formats.has_sheets(head):
            from cded_desktop.readers.pdf.pdf_reader import read_sheets

            draft = yield from read_sheets(path, formats.is_picture(head), password)
        else:
            draft = formats.read_draft(path, stream, whole_page)
        document = assemble(draft, mend(path.name), str(path))
    yield document


def read_pasted(text: str, html: str | None = None, name: str = "Pasted text") -> Document:
    with naming(name):
        limits.check_words(limits.count_words(text))
        if html and len(html) < limits.MAX_BYTES:
            from cded_desktop.readers.web.pasted_html import read_clipboard

            if draft := read_clipboard(text, html):
                return assemble(draft, name)
        return assemble(read_text(text), name)


def read_lines(path: Path) -> list[str]:
    """A file's lines that are not blank, never joined. A word processor's file gives its paragraphs."""
    with naming(path.name or str(path)), opened(path) as stream:
        head = stream.read(formats.HEAD)
        stream.seek(0)
        if formats.is_plain(head) and path.suffix.lower() == ".csv":
            lines = _column(formats.read_characters(stream))
        elif formats.is_plain(head):
            lines = re.split("[\r\n]", formats.read_characters(stream))
        elif formats.has_sheets(head):
            lines = read_document(path).text.split("\n")
        else:
            lines = [block.text for block in formats.read_draft(path, stream, False).blocks]
        if filled := [text for line in lines if (text := mend(line).strip())]:
            return filled
        raise UnreadableError("it is empty. Put one item on each line.")


def _column(text: str) -> list[str]:
    """The cells of a spreadsheet's one column. A list that was typed, and is no table, gives its lines."""
    typed = re.split("[\r\n]", text)
    try:
        rows = [
            cells
            for row in csv.reader(io.StringIO(text, newline=""), strict=True)
            if (cells := [*filter(str.strip, row)])
        ]
    except csv.Error:
        return typed
    if all(len(cells) == 1 for cells in rows):
        return [" ".join(cell.splitlines()) for (cell,) in rows]
    if len(rows) > 1 and all(len(cells) > 1 for cells in rows):
        raise UnreadableError("it has several columns. Keep only the one to read, or save it as .txt.")
    return typed


def read_every_line(path: Path) -> list[str]:
    """A text file's lines as they stand, with any blank ones before the last."""
    with naming(path.name or str(path)), opened(path) as stream:
        if text := formats.read_characters(stream).rstrip():
            return re.split("\r\n|[\r\n]", text)
        raise UnreadableError("it is empty. Put one item on each line.")


def find_documents(path: Path) -> list[Path]:
    """The documents in a folder and the folders within it, by name; or else the path itself."""
    if not os.path.isdir(path) or path.suffix.lower() == ".pages":  # noqa: PTH112
        return [path]
    found = []
    with naming(path.name or str(path)):
        for folder, subfolders, files in os.walk(path):
            stems = {Path(name).stem for name in files}
            bundles = [name for name in subfolders if name.lower().endswith(".pages")]
            # A browser keeps a saved page's frames and advertisements in a folder beside it.
            skipped = {*bundles, "__MACOSX", *(f"{stem}_files" for stem in stems)}
            subfolders[:] = [name for name in subfolders if name not in skipped and not name.startswith(".")]
            found += [Path(folder, name) for name in (*files, *bundles) if _is_document(name)]
        # Among other documents, pictures are mostly illustrations.
        found = [each for each in found if each.suffix.lower() not in formats.PICTURE_ENDINGS] or found
        if not found:
            raise UnreadableError(
                "this folder holds no documents that can be read. Check that it is the right one."
            )
    return sorted(found, key=lambda each: str(each).casefold())


def _is_document(name: str) -> bool:
    return name.lower().endswith((*ENDINGS, *_TO_CONVERT)) and not name.startswith((".", "~$"))


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        is_bundle = path.suffix.lower() == ".pages"
        raise UnreadableError(formats.PAGES_ADVICE if is_bundle else "it is a folder. Name a file in it.")
    if not stat.S_ISREG(status.st_mode):
        raise UnreadableError("it is a pipe or a device, not a file. Save its text to a file, and open that.")
    limits.check_bytes(status.st_size)
    with path.open("rb") as stream:
        yield stream


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Turns any failure into one line that begins with the name, so that the other files go on."""
    name = tidy(name)
    try:
        yield
    except UnreadableError as error:
        raise type(error)(f"{name}: {str(error).removeprefix(f'{name}: ')}") from error.__cause__
    except FileNotFoundError as error:
        raise UnreadableError(
            f"{name}: there is no such file. Check whether it was moved or renamed."
        ) from error
    except OSError as error:
        raise UnreadableError(
            f"{name}: it could not be opened ({error.strerror or error}). "
            "Check that you may read it, and that no other program has it locked."
        ) from error
    except Exception as error:
        _log.info("A reader failed on %s", name, exc_info=True)
        raise UnreadableError(
            f"{name}: something in it tripped up the reader ({type(error).__name__}). "
            "Save it in another format, or paste its text."
        ) from error
