"""Tells what a file is by its content, since endings are often wrong, and hands it to its reader."""

import mmap
import re
import zipfile
from pathlib import Path
from typing import IO, NamedTuple

from cded_desktop.readers import limits
from cded_desktop.readers.blocks import Draft
from cded_desktop.readers.errors import UnreadableError, damaged
from cded_desktop.readers.text.encodings import decode, exact_text, is_binary

# Each reader is imported where it is needed, so that the window starts without any of them.

TEXT_ENDINGS = (".txt", ".text")
MARKDOWN_ENDINGS = (".md", ".markdown")
PAGE_ENDINGS = (".html", ".htm", ".xhtml")
PICTURE_ENDINGS = (".png", ".jpg", ".jpeg")
OTHER_ENDINGS = (".pdf", ".docx", ".docm", ".dotx", ".odt", ".rtf", ".epub", ".mhtml", ".mht")

PAGES_ADVICE = "it is an Apple Pages file. In Pages choose File > Export To > Word, and open that."

HEAD = 8192
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_PICTURE = re.compile(rb"GIF8|II\*\0|MM\0\*|RIFF....WEBP|....ftyphei", re.DOTALL)
_PDF = re.compile(rb"\s*%PDF-|.{0,1024}?%PDF-\d\.\d\s.*?\d 0 obj", re.DOTALL)
_RICH_TEXT = re.compile(rb"(?:\xef\xbb\xbf)?\s*\{\\rtf")
_PAGE = re.compile(
    r"\s*<(?:!doctype html|html|head|body|meta|!--|\?xml.*<html|(?:div|p|h1|article)\b.*</)", re.I | re.S
)
_WEB_ARCHIVE = re.compile(r"(?=[\w-]+:).*?^Content-Type:\s*multipart/related", re.I | re.S | re.M)


class ScanProgress(NamedTuple):
    done: int
    pages: int
    """How many of the file's pages are read by OCR."""


def is_picture(head: bytes) -> bool:
    return head.startswith((b"\x89PNG", b"\xff\xd8\xff"))


def has_sheets(head: bytes) -> bool:
    """Whether the file is a PDF or a picture, which is read page by page and not by `read_draft`."""
    return is_picture(head) or (bool(_PDF.match(head)) and not head.startswith(b"PK\3\4"))


def is_plain(head: bytes) -> bool:
    return not (head.startswith(b"PK\3\4") or has_sheets(head) or _RICH_TEXT.match(head) or is_binary(head))


def read_draft(path: Path, stream: IO[bytes], whole_page: bool) -> Draft:
    head = stream.read(HEAD)
    stream.seek(0)
    if head.startswith((b"PK\3\4", b"PK\5\6")):
        return _read_archive(stream)
    if _RICH_TEXT.match(head):
        from cded_desktop.readers.office.rich_text import read_rich_text

        with mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
            return read_rich_text(data)
    if head.startswith((_OLD_OFFICE, b"bplist")) or is_binary(head):
        raise _unsupported(head, path.suffix.lower())
    return _read_characters(stream, decode(head), path.suffix.lower(), whole_page)


def read_characters(stream: IO[bytes]) -> str:
    return exact_text(_within_limit(stream, markup=False))


def _within_limit(stream: IO[bytes], *, markup: bool) -> bytes:
    limits.check_stream(stream, markup=markup)
    stream.seek(0)
    return stream.read()


def _read_characters(stream: IO[bytes], head: str, ending: str, whole_page: bool) -> Draft:
    if _WEB_ARCHIVE.match(head):
        from cded_desktop.readers.web.pages import read_web_archive

        return read_web_archive(_within_limit(stream, markup=True), whole=whole_page)
    is_markdown = ending in MARKDOWN_ENDINGS and not re.search(r"(?i)<html", head)
    if not is_markdown and (_PAGE.match(head) or (ending in PAGE_ENDINGS and re.search("<[a-zA-Z!]", head))):
        from cded_desktop.readers.web.pages import read_page

        return read_page(_within_limit(stream, markup=True), whole=whole_page)
    if is_markdown:
        from cded_desktop.readers.web.markdown import read_markdown

        return read_markdown(read_characters(stream))
    if ending == ".gdoc":
        raise UnreadableError(
            "it is only a link to Google Docs. There, choose File > Download > Microsoft Word."
        )
    from cded_desktop.readers.plain_text import read_text

    return read_text(read_characters(stream))


def _read_archive(stream: IO[bytes]) -> Draft:
    from cded_desktop.readers.archive import Archive
    from cded_desktop.readers.office import opendocument, word
    from cded_desktop.readers.web import epub

    try:
        with zipfile.ZipFile(stream) as zipped:
            archive = Archive(zipped)
            if part := word.main_part(archive):
                return word.read_word(archive, part)
            if epub.CONTAINER in archive:
                return epub.read_epub(archive)
            if "content.xml" in archive:
                return opendocument.read_opendocument(archive)
            if any(
                name in archive for name in ("Index/Document.iwa", "Index.zip", "buildVersionHistory.plist")
            ):
                raise UnreadableError(PAGES_ADVICE)
    except Archive.FAULTS as error:
        raise damaged("file") from error
    raise UnreadableError(
        "it is a zip archive, a spreadsheet or slides, not a document. Unpack it, or save it as PDF or .docx."
    )


def _unsupported(head: bytes, ending: str) -> UnreadableError:
    if head.startswith(_OLD_OFFICE) and ending == ".docx":
        cause = "it has a password, or is an old Word file. In Word, save a .docx copy with no password."
    elif head.startswith(_OLD_OFFICE) or ending == ".doc":
        cause = "it is in an old Office format. In Word or LibreOffice, use Save As to convert it to .docx."
    elif ending == ".pages":
        cause = PAGES_ADVICE
    elif ending == ".webarchive":
        cause = "it is a Safari web archive. In Safari, save the page as Page Source or export it as PDF."
    elif _OTHER_PICTURE.match(head):
        cause = "it is a picture of a kind that cannot be read. Save it as PNG or JPEG."
    elif ending in (*OTHER_ENDINGS, *PICTURE_ENDINGS):
        return damaged(f"{ending} file")
    else:
        cause = "it is not text, or any kind of document that can be read. Save it as PDF, .docx or .txt."
    return UnreadableError(cause)
