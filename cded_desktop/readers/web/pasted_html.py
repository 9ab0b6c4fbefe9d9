"""Pasted text, with its headings and marks where the clipboard's HTML has them."""

import re

from cded_desktop.domain.document import Source
from cded_desktop.readers.blocks import Draft
from cded_desktop.readers.text.characters import letters_of
from cded_desktop.readers.text.line_breaks import unwrap
from cded_desktop.readers.web.html_tree import parse_html
from cded_desktop.readers.web.markup import blocks_of

_WINDOWS_HEADER = re.compile(r"Version:\d[^<]*")


def read_clipboard(text: str, html: str) -> Draft | None:
    """A draft from the clipboard's HTML, or None if that lacks some of the text that the user saw."""
    header = _WINDOWS_HEADER.match(html)
    blocks = blocks_of(parse_html(html[header.end() if header else 0 :].rstrip("\0")))
    plain, rich = (len(letters_of(each)) for each in (text, "".join(block.text for block in blocks)))
    # Only the plain form spells out list numbers, so the two are seldom the same to the letter.
    if not rich or rich < 0.9 * plain:
        return None
    address = re.search(r"SourceURL:(https?://\S+)", header[0]) if header else None
    return Draft(unwrap(blocks), source=Source(url=address[1] if address else None))
