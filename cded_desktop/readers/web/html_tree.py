"""Parses HTML into a tree. Nothing is fetched and nothing is run."""

import re

import lxml.html
import webencodings
from lxml import etree

from cded_desktop.readers.archive import Element
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.text.encodings import decode, exact_text

_CHARSET = re.compile(rb"""(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
# An HTML parser takes XHTML's <title/> for the start of a title that never ends.
_SELF_CLOSED = re.compile(
    r"<(title|script|style|a|span|div|p|iframe|textarea|b|i|sup)(\s[^<>]*)?(?<=[\w\"'\s])/>"
)


def parse_html(markup: str | bytes, charset: str | None = None) -> Element:
    if isinstance(markup, bytes):
        markup = _as_declared(markup, charset)
    markup = _SELF_CLOSED.sub(r"<\1\2></\1>", re.sub(r"(?i)</(?:body|html)\s*>", "", markup))
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(markup.encode(errors="replace") + b"<p>", parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):
        raise UnreadableError("its markup is too deeply nested to read. Copy the text and paste it instead.")
    return root if root is not None else etree.Element("html")


def _as_declared(data: bytes, charset: str | None) -> str:
    declared = _CHARSET.search(data)
    encoding = webencodings.lookup(charset or (declared[1].decode() if declared else ""))
    if encoding is None:
        return exact_text(data)
    # A page that is saved again as UTF-8 often keeps its old declaration.
    if encoding.name.startswith("utf") or data.decode(errors="ignore").encode() == data:
        return decode(data)
    return str(webencodings.decode(data, encoding)[0])
