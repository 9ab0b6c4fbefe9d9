"""The manual's Markdown as the HTML that Qt can show."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from cded_desktop.paths import manual_dir
from cded_desktop.ui.widgets.theme import colours


def as_html(markdown: str) -> str:
    """Pictures are left out, and a link that leads outside the manual becomes its words."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = parser.parse(markdown)
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", re.sub(r"[^\w -]", "", following.content).lower().replace(" ", "-"))
        elif token.type == "table_open":
            token.attrSet("width", "100%")
        if following.children:
            following.children = _offline(following.children)
    return str(parser.renderer.render(tokens, parser.options, {}))


def as_text(words: str) -> str:
    """Escapes words that must not be read as Markdown."""
    return re.sub(r"([^\w\s]|_)", lambda mark: f"\\{mark[0]}" if mark[0].isascii() else mark[0], words)


def style_sheet() -> str:
    inks = colours()
    return f"""
        p, li {{ line-height: 125%; }}
        li {{ margin-bottom: 6px; }}
        h2 {{ margin-top: 26px; }}
        a {{ color: {inks.accent}; }}
        pre {{ white-space: pre-wrap; font-size: small; }}
        table {{ border-collapse: collapse; margin: 8px 0; }}
        th {{ text-align: left; color: {inks.muted}; }}
        th, td {{ padding: 5px 12px 5px 0; border-bottom: 1px solid {inks.border}; }}
    """


def _offline(tokens: list[Token]) -> list[Token]:
    kept, outside = [], False
    for token in tokens:
        if token.type == "link_open":
            page = str(token.attrGet("href")).partition("#")[0]
            outside = bool(page) and (":" in page or not (manual_dir() / page.rpartition("/")[2]).is_file())
        if token.type != "image" and not (outside and token.tag == "a"):
            kept.append(token)
    return kept
