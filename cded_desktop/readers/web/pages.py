"""Reads saved web pages: the article alone, or the whole page."""

import email
import re
from dataclasses import replace
from email.message import Message

from cded_desktop.domain.document import Role
from cded_desktop.readers import limits
from cded_desktop.readers.blocks import Block, Draft
from cded_desktop.readers.debate.card_finder import find_cards
from cded_desktop.readers.errors import UnreadableError, damaged
from cded_desktop.readers.text.characters import ends_sentence
from cded_desktop.readers.text.encodings import decode
from cded_desktop.readers.web.article import Article, find_article
from cded_desktop.readers.web.css import LinkedSheets
from cded_desktop.readers.web.html_tree import parse_html
from cded_desktop.readers.web.markup import PlacedBlock, place_blocks
from cded_desktop.readers.web.source.bylines import printed_byline
from cded_desktop.readers.web.source.headline_area import head_of, is_elsewhere, lines_under_headline
from cded_desktop.readers.web.source.metadata import Metadata
from cded_desktop.readers.web.source.page_source import is_address, page_source, printed_date

_SAVED_FROM = re.compile(rb"saved from url=\(\d+\)(\S+)|Page saved with SingleFile\s+url: (\S+)")


def read_page(
    data: bytes,
    *,
    whole: bool,
    charset: str | None = None,
    address: str = "",
    linked: LinkedSheets | None = None,
) -> Draft:
    root = parse_html(data, charset)
    page = place_blocks(root, linked)
    if not page:
        raise UnreadableError(
            "the page is empty, or its text is loaded by scripts. Print it to PDF, or paste its text."
        )
    limits.check_words(sum(limits.count_words(placed.block.text) for placed in page))
    shown = [placed.block for placed in page if not placed.hidden]
    if 2 * sum(1 + len(card.cite) + len(card.body) for card in find_cards(shown)) > len(shown):
        return Draft(shown)
    meta = Metadata(root)
    article = find_article(root, page, meta.titles)
    source = page_source(meta, page, article)
    if saved_from := _SAVED_FROM.search(data[:2048]):
        address = (saved_from[1] or saved_from[2]).decode(errors="replace")
    head = set(head_of(page, article))
    details = {i for i in head if _is_detail(page, i)}
    # The byline is kept for the user to check the cite against. Another story's must not pass for it.
    others = {i for i in lines_under_headline(page, article) if is_elsewhere(page, i, article)}
    kept = article.kept | {i for i in details if i > (article.headline or 0)}
    return Draft(
        [
            _with_role(placed, i, article, i in head or i in others, i in details)
            for i, placed in enumerate(page)
            if whole or i in kept
        ],
        source=replace(source, url=source.url or (address if is_address(address) else None)),
        has_more=not whole and len(kept) < len(page),
    )


def read_web_archive(data: bytes, *, whole: bool) -> Draft:
    """Reads the single file that browsers save as .mhtml, whose first HTML part is the page."""
    parts = list(email.message_from_bytes(data).walk())
    sheets = {_address(part): part for part in parts if part.get_content_type() == "text/css"}

    def linked(address: str) -> str:
        return decode(_content(sheets[address])) if address in sheets else ""

    for part in parts:
        if part.get_content_type() == "text/html":
            charset = part.get_content_charset()
            return read_page(
                _content(part), whole=whole, charset=charset, address=_address(part), linked=linked
            )
    raise damaged("saved page")


def _address(part: Message) -> str:
    return "".join(str(part.get("Content-Location", "")).split())


def _content(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""


def _is_detail(page: list[PlacedBlock], index: int) -> bool:
    placed = page[index]
    is_line = not placed.hidden and len(placed.block.text) < 120 and not ends_sentence(placed.block.text)
    return is_line and bool(printed_byline(placed).authors or printed_date(page, index))


def _with_role(placed: PlacedBlock, index: int, article: Article, in_head: bool, is_detail: bool) -> Block:
    """The block with its role in the page: headline, furniture, or else the role that it had."""
    block = placed.block
    if index == article.headline:
        return block.as_role(Role.HEADING, 1)
    if index in article.kept:
        is_above = in_head and index < article.first_prose and block.role not in (Role.HEADING, Role.CAPTION)
        is_label = len(block.text) < 60 and not ends_sentence(block.text) and block.text[0] not in '“‘"'
        is_furniture = is_detail or (is_above and is_label)
    else:
        is_furniture = index in article.furniture or placed.linked > 0.7 or not ends_sentence(block.text)
    return block.as_role(Role.FURNITURE) if is_furniture else block
