"""Marks what is evidently not prose, where the file's own markup did not."""

import re
from collections.abc import Sequence

from cded_desktop.domain.document import Role, Style
from cded_desktop.readers.blocks import Block
from cded_desktop.readers.text.characters import BULLETS, ends_sentence

LIST_MARKER = re.compile(
    rf"[{BULLETS}]|(?:[-*–+]|\(?(?:\d{{1,2}}|[a-z]|[ivx]{{2,4}})\)|\d{{1,2}}\.|[a-z]\.)\s"
)
CAPTION = re.compile(
    r"(?:Figure|Fig\.|Table|Chart|Exhibit|Graph|FIGURE|TABLE) [A-Z]?[\dIVX]+(?:[.-]\d+)?[a-z]?"
    r"(?:[:.|]\s|\s?[—–|]|\s-\s|$)|\(?(?:Photo|Photograph|Image|Illustration|Credit)(?: credit)?: "
)

_SECTION_NUMBER = r"(?:[\dIVX]+(?:\.\d+)*\.?\s+)?"
_REFERENCES = re.compile(
    _SECTION_NUMBER
    + r"(?:references(?: cited| and notes)?|(?:selected? )?bibliography|(?:works|literature) cited"
    r"|sources|citations|further reading|external links|(?P<notes>(?:end|foot)?notes))(?: ?\[edit\])?:?",
    re.IGNORECASE,
)
_REFERENCE_SIGN = re.compile(
    r"\b(?:1[5-9]|20)\d\d[a-z]?\b|https?:|www\.|\bdoi\b|\b[Ii]bid\b|\bpp?\. ?\d|^\W?\d"
)
_FURNITURE = re.compile(
    r"(?:©|Copyright (?:©|\(c\)|\d{4})).{0,200}|.{0,120}All rights reserved\.?|Advertisement|ADVERTISEMENT"
    r"|(?:Source: )?(?:https?://|www\.)\S+|[\W_]+|.{1,150}?(?:\. ?){5,}\s*\w{1,5}"
)
_LONGEST_HEADING = 12


def refine(blocks: Sequence[Block]) -> list[Block]:
    texts = [block.text.strip() for block in blocks]
    filled = [index for index, text in enumerate(texts) if text]
    result = list(blocks)
    deepest = min(6, max((block.level for block in blocks), default=0) + 1)
    for index, following in zip(filled, [*filled[1:], None], strict=False):
        block = blocks[index]
        if block.role is Role.BODY:
            role = _evident_role(block, "" if following is None else texts[following])
            if role is not Role.BODY:
                result[index] = block.as_role(role, deepest if role is Role.HEADING else 0)
    _mark_references(result, filled)
    return result


def _evident_role(block: Block, following: str) -> Role:
    text = block.text.strip()
    if len(text) < 400 and _FURNITURE.fullmatch(text):
        return Role.FURNITURE
    if CAPTION.match(text) and len(text) < 700:
        return Role.CAPTION
    if text.count("\t") > 1 and not ends_sentence(text):
        return Role.TABLE
    if _is_heading(block, following):
        return Role.HEADING
    return Role.LIST_ITEM if LIST_MARKER.match(text) else Role.BODY


def _is_heading(block: Block, following: str) -> bool:
    """Whether the block is a short line, no sentence, above a paragraph. In doubt it stays prose."""
    text = re.sub(rf"^{_SECTION_NUMBER}", "", block.text.strip())
    words = text.split(maxsplit=_LONGEST_HEADING)
    if not following or len(words) > _LONGEST_HEADING or not text[:1].isupper():
        return False
    if _REFERENCES.fullmatch(text) or re.fullmatch(r"={3,}|-{3,}", following):
        return True
    if text[-1] in '.,;:!”"]' or following[0].islower():
        return False
    if block.is_all(Style.BOLD) or (text.isupper() and len(text) > 5):
        return True
    title_case = all(word[0].isupper() for word in words if len(word) > 4)
    return (title_case or len(words) <= 4) and len(following) > 100 and not ends_sentence(text)


def _mark_references(blocks: list[Block], filled: Sequence[int]) -> None:
    for position, index in enumerate(filled):
        title = blocks[index].role is Role.HEADING and _REFERENCES.fullmatch(blocks[index].text.strip())
        if not title:
            continue
        entries = []
        for after in range(position + 1, len(filled)):
            if blocks[filled[after]].role is Role.HEADING:
                break
            entries.append(filled[after])
        # "Sources" or "Notes" may head ordinary prose, and prose may follow a list without a heading.
        cited = [bool(_REFERENCE_SIGN.search(blocks[entry].text)) for entry in entries]
        while cited and not cited[-1] and len(blocks[entries[len(cited) - 1]].text) > 200:
            cited.pop()
        if 2 * sum(cited) > len(cited):
            for entry in entries[: len(cited)]:
                if blocks[entry].role in (Role.BODY, Role.LIST_ITEM):
                    blocks[entry] = blocks[entry].as_role(Role.FOOTNOTE if title["notes"] else Role.REFERENCE)
