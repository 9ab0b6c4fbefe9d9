"""Tells a debater's own lines from a source's, in a file whose styles do not."""

import re

from cded_desktop.domain.document import Role, Style
from cded_desktop.readers.blocks import Block
from cded_desktop.readers.text.characters import ends_sentence

_LONGEST_TAG = 700
_LONGEST_LABEL = 150
_JARGON = re.compile(
    r"\b(?:[12][AN][CR]|1nc|[Aa]ff|AFF|[Nn]eg|NEG|[Cc]ounterplans?|USFG|(?:I|[Ww]e) (?:affirm|negate)"
    r"|(?:[Mm]y|[Oo]ur) opponents?|[Tt]he affirmative(?! action| [a-z]+ (?:to|of)\b)"
    r"|[Vv]ote (?:pro|con|negative|affirmative))\b"
    r"|^\W*(?:Contention|Sub-?point|Resolved|Violation|Impact|Uniqueness|Solvency|Warrant|Link|Analysis|Tag|AT|A2|Plan)"
    r"(?: \w{1,5})? ?(?:[:—–]|-[- ])|^---\w"
)


def may_be_tag(block: Block) -> bool:
    if block.role is Role.HEADING:
        return block.level > 1
    return block.role in (Role.BODY, Role.LIST_ITEM) and len(block.text) < _LONGEST_TAG


def is_brief(block: Block) -> bool:
    """Whether the block is short or bold, and so more like a tag than a paragraph of prose."""
    return len(block.text) < _LONGEST_LABEL or is_bold_line(block)


def has_jargon(block: Block) -> bool:
    return len(block.text) < _LONGEST_TAG and bool(_JARGON.search(block.text))


def is_bold_line(block: Block) -> bool:
    return len(block.text) < _LONGEST_TAG and block.is_all(Style.BOLD)


def is_label(block: Block) -> bool:
    """Whether the block is a short line that is no sentence, as a source's last line seldom is."""
    text = re.sub(r"(?<=[.?!”]) ?\d{1,3}$", "", block.text.strip())
    is_label = len(text) < _LONGEST_LABEL and not (ends_sentence(text) and text[-1] != ":")
    return is_label and not text[:1].islower() and not block.styled(Style.HIGHLIGHT)
