"""Gives a cite a line of its own, where it was typed or printed in one paragraph with its tag or its body."""

import re
from collections.abc import Iterator, Sequence

from cded_desktop.domain.document import Role, Style
from cded_desktop.readers.blocks import Block, cut
from cded_desktop.readers.debate import cite_parser
from cded_desktop.readers.debate.cite_patterns import NAME, describes_source, signs_in
from cded_desktop.readers.text.characters import ends_sentence

_BRACKETED = r"[(\[](?:[^()\[\]]|\([^()]*\)){10,1500}[)\]]"
_WITHIN = re.compile(
    rf" (?={NAME}(?: (?:&|and) {NAME}| et al\.?)? [‘’']?\d\d? (?P<details>[(\[][^\W\d][^)\]]{{20,600}}))"
)
_BEFORE_BODY = re.compile(
    rf"(?P<short>[^()\[\]:“\"]{{3,80}}?(?:\d|\d\)|writes|explains|finds|states))"
    rf"(?:(?P<details> {_BRACKETED})[:.,]?|:|(?:,| [-–—])?(?= [“\"]))(?P<gap> )(?=[“\"A-Z])"
)
_FEWEST_WORDS = 10


def with_cites_apart(blocks: Sequence[Block]) -> list[Block]:
    """The blocks with each cite split into its own. Only a space goes at each cut, so no offset moves."""
    return [piece for block in blocks for part in _from_what_precedes(block) for piece in _from_body(part)]


def _from_what_precedes(block: Block) -> Iterator[Block]:
    start = 0
    if (
        block.role in (Role.BODY, Role.HEADING)
        and re.search(r"\d [(\[]", block.text)
        and not cite_parser.is_marked(block)
    ):
        for found in _WITHIN.finditer(block.text):
            before, after = block.text[start : found.start()], block.text[found.end() : found.end() + 900]
            if not re.search(r"(?:\b[a-z]{4,}|[a-z]{2}[.?!]|[.?!][”\"])$", before[-40:]) or len(before) < 12:
                continue
            if signs_in(found["details"]) > 1 and cite_parser.is_surely_cite(Block(after)):
                yield cut(block, start, found.start())
                start = found.end()
    yield cut(block, start, len(block.text))


def _from_body(block: Block) -> list[Block]:
    found = _BEFORE_BODY.match(block.text) if block.role in (Role.BODY, Role.LIST_ITEM) else None
    if found and cite_parser.is_bare_short_cite(Block(found["short"])):
        body = cut(block, found.end(), len(block.text))
        is_prose = body.text.count(" ") >= _FEWEST_WORDS and ends_sentence(body.text)
        if is_prose and (body.styled(Style.HIGHLIGHT) or not describes_source(body.text)):
            return [cut(block, 0, found.start("gap")), body]
    return [block]
