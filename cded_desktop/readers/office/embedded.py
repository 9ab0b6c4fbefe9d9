"""Reads the web pages, mail, Rich Text and plain text that a Word file may embed."""

import email
from collections.abc import Sequence

from cded_desktop.readers.blocks import Block
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.office.rich_text import read_rich_text
from cded_desktop.readers.plain_text import read_text
from cded_desktop.readers.text.encodings import decode
from cded_desktop.readers.web.markup import blocks_of, parse_html


def blocks_in(data: bytes, name: str) -> Sequence[Block]:
    """The blocks of an embedded part. Empty if it is of an unknown kind, or cannot be read."""
    head, name = data[:4096].lstrip(b"\xef\xbb\xbf \t\r\n").lower(), name.lower()
    try:
        if head.startswith(b"{\\rtf"):
            return read_rich_text(data).blocks
        if name.endswith((".mht", ".mhtml")) or head.startswith(b"mime-version:"):
            return _first_page(data)
        if name.endswith((".htm", ".html", ".xhtml")) or head.startswith((b"<html", b"<!doctype html")):
            return blocks_of(parse_html(data))
        return read_text(decode(data)).blocks if name.endswith(".txt") else []
    except UnreadableError:
        return []


def _first_page(mail: bytes) -> Sequence[Block]:
    for part in email.message_from_bytes(mail).walk():
        if part.get_content_type() == "text/html" and isinstance(
            markup := part.get_payload(decode=True), bytes
        ):
            return blocks_of(parse_html(markup, part.get_content_charset()))
    return []
