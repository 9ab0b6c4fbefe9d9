"""What part a block plays in a page: a heading, a caption, a note, a numbered item or a row of data."""

import re

from cded_desktop.domain.document import Role
from cded_desktop.readers.archive import Element
from cded_desktop.readers.blocks import Block
from cded_desktop.readers.text.characters import ends_sentence
from cded_desktop.readers.web.asides import text_of

_ROLE_HINTS = (
    (re.compile(r"caption|(?:image|photo|media)[-_]*credit", re.I), Role.CAPTION),
    (
        re.compile(r"\b(?:mso|doc-|sd)?(?:foot|end|rear)notes?(?:text)?\d*\b(?![-_ ]?ref)", re.I),
        Role.FOOTNOTE,
    ),
    (re.compile(r"\b(?:references|reflist|ref-list|bibliography)\b", re.I), Role.REFERENCE),
    (re.compile(r"^\s*MsoList", re.I), Role.LIST_ITEM),
)
_LONGEST_CAPTION = 1500


def role_of(element: Element, role: Role, level: int) -> tuple[Role, int]:
    """The role and heading level within the element, given those around it."""
    tag = str(element.tag)
    if re.fullmatch("h[1-6]", tag):
        role, level = Role.HEADING, int(tag[1])
    elif tag in ("figcaption", "caption") or (tag == "figure" and _is_picture(element)):
        role = Role.CAPTION
    elif tag == "pre" and element.find("code") is not None:
        role = Role.TABLE
    elif role in (Role.BODY, Role.LIST_ITEM):
        role = (_hinted_role(element) if element.keys() else None) or (
            Role.LIST_ITEM if tag == "li" else role
        )
    elif role is Role.HEADING and tag == "p":
        role, level = Role.BODY, 0  # The heading was never closed.
    return role, level


def is_layout(row: Element, cells: list[list[Block]]) -> bool:
    """Whether the row holds the columns of a page, and not data."""
    table = next(row.iterancestors("table"), row)
    if table.get("role") in ("presentation", "none") or row.find(".//table") is not None:
        return True
    for cell in cells:
        sentences = sum(ends_sentence(block.text) and block.text.count(" ") > 4 for block in cell)
        words = sum(block.text.count(" ") for block in cell)
        if sentences > 1 or words > 40 or (len(cell) > 1 and any(block.level for block in cell)):
            return True
    return False


def stated_number(item: Element) -> str:
    """A list item's number if the author chose it, such as a year. Empty for plain counting."""
    parent = item.getparent()
    start = parent.get("start") if parent is not None and item.getprevious() is None else None
    number = item.get("value") or start or ""
    return f"{number}. " if number.isdecimal() and number != "1" else ""


def _is_picture(figure: Element) -> bool:
    has_picture = figure.find(".//img") is not None and next(figure.iter("blockquote", "table"), None) is None
    return has_picture and len(text_of(figure)) < _LONGEST_CAPTION


def _hinted_role(element: Element) -> Role | None:
    hints = " ".join(element.get(name, "") for name in ("class", "id", "role", "epub:type"))
    if element.tag in ("html", "body", "main", "article") or re.search(r"\b(?:has|with|no)-", hints):
        return None
    role = next((role for pattern, role in _ROLE_HINTS if pattern.search(hints)), None)
    # A wrapper's class may only say that there are captions or notes somewhere within it.
    if role is Role.CAPTION and sum(map(len, element.itertext())) > _LONGEST_CAPTION:
        return None
    return role if role and element.find(".//h1") is None else None
