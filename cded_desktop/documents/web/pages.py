"""Saved web pages: the article alone, or the whole page."""

import email
import re
from dataclasses import replace

from cded_desktop.documents import limits
from cded_desktop.documents.blocks import Block, Draft
from cded_desktop.documents.cards import find_cards
from cded_desktop.documents.characters import ends_sentence
from cded_desktop.documents.errors import UnreadableError, damaged
from cded_desktop.documents.model import Role
from cded_desktop.documents.web.article import Article, find_article
from cded_desktop.documents.web.details import head_of, is_address, page_source
from cded_desktop.documents.web.markup import Placed, parse_html, place_blocks
from cded_desktop.documents.web.metadata import Metadata

_SAVED_FROM = re.compile(rb"saved from url=\(\d+\)(\S+)|Page saved with SingleFile\s+url: (\S+)")


def read_page(data: bytes, *, whole: bool, charset: str | None = None, address: str = "") -> Draft:
    root = parse_html(data, charset)
    page = place_blocks(root)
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
    return Draft(
        [
            _with_role(placed, i, article, i in head)
            for i, placed in enumerate(page)
            if whole or i in article.kept
        ],
        source=replace(source, url=source.url or (address if is_address(address) else None)),
        has_more=not whole and len(article.kept) < len(page),
    )


def read_web_archive(data: bytes, *, whole: bool) -> Draft:
    """The single file that browsers save as .mhtml, whose first HTML part is the page."""
    for part in email.message_from_bytes(data).walk():
        markup = part.get_payload(decode=True) if part.get_content_type() == "text/html" else None
        if isinstance(markup, bytes):
            address = "".join(str(part.get("Content-Location", "")).split())
            return read_page(markup, whole=whole, charset=part.get_content_charset(), address=address)
    raise damaged("saved page")


def _with_role(placed: Placed, index: int, article: Article, in_head: bool) -> Block:
    """On the whole page, sentences are searched unless the page itself calls them furniture."""
    block = placed.block
    if index == article.headline:
        return block.as_role(Role.HEADING, 1)
    if index in article.kept:
        is_detail = in_head and index < article.first_prose and block.role is not Role.HEADING
        is_furniture = is_detail and len(block.text) < 60 and not ends_sentence(block.text)
    else:
        is_furniture = index in article.furniture or placed.linked > 0.7 or not ends_sentence(block.text)
    return block.as_role(Role.FURNITURE) if is_furniture else block
