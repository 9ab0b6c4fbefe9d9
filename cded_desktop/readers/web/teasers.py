"""Boxes and lists that point to other pages, where the markup does not call them so."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from cded_desktop.readers.archive import Element
from cded_desktop.readers.web.asides import text_of
from cded_desktop.readers.web.markup import PlacedBlock

_MORE_TO_READ = re.compile(
    r"(?:more (?:from|on|in|like|stories|articles|news|to read)|read (?:next|more)"
    r"|related (?:stor|articl|post|content|cover|read)\w*"
    r"|you (?:may|might) (?:also )?(?:like|enjoy|be interested)|most (?:read|popular|viewed)"
    r"|(?:latest|top|other|popular) (?:stories|news|articles|posts)|also (?:in|on|read)|up next|don[’']t miss"
    r"|recommended(?: for you|$)|trending(?: now|$)|related$|(?:photo )?gallery|in pictures)\b.{0,30}",
    re.IGNORECASE,
)
_LONGEST_TEASER = 400


def teasers(page: Sequence[PlacedBlock], lineages: Sequence[Sequence[Element]]) -> set[Element]:
    """Small boxes that hold a link to another page and a line or two about it, and lists headed as such."""
    lengths: Counter[Element] = Counter()
    opening: dict[Element, int] = {}
    for index, (placed, lineage) in enumerate(zip(page, lineages, strict=True)):
        lengths.update(dict.fromkeys(lineage, len(placed.block.text)))
        for box in lineage:
            opening.setdefault(box, index)
    found: set[Element] = set()
    cards: list[Element] = []
    for index, (placed, lineage) in enumerate(zip(page, lineages, strict=True)):
        half = lengths[lineage[-1]] / 2
        small = [box for box in lineage if lengths[box] < min(_LONGEST_TEASER, half)]
        if placed.block.level > 1 and placed.linked > 0.3 and _leads_away(placed):
            found.update(small)
        elif placed.linked > 0.9 and _leads_away(placed):
            cards += (box for box in small if opening[box] == index and box.tag not in ("p", "blockquote"))
        elif _MORE_TO_READ.fullmatch(placed.block.text) and not placed.block.text.endswith("."):
            listed = [each.element for each in _listed_under(page, index)]
            found.update((placed.element, *listed) if listed else ())
    kinds = Counter((box.getparent(), box.tag, box.get("class")) for box in cards)
    return found | {box for box in cards if kinds[box.getparent(), box.tag, box.get("class")] > 1}


def _leads_away(placed: PlacedBlock) -> bool:
    links = (*placed.element.iter("a"), *placed.element.iterancestors("a"))
    return any("#" not in link.get("href", "#") for link in links)


def _listed_under(page: Sequence[PlacedBlock], heading: int) -> Iterator[PlacedBlock]:
    """Yields the teasers under a heading such as "Read more", stopping where the article goes on."""
    box = next(page[heading].element.iterancestors(), page[heading].element)
    for index in range(heading + 1, len(page)):
        placed, above = page[index], page[index - 1]
        if len(placed.block.text) > _LONGEST_TEASER or box not in placed.element.iterancestors():
            return
        is_boxed = any(
            each.getparent() is box
            and next(each.iter("a", "img"), None) is not None
            and not _has_link_in_prose(each)
            for each in placed.element.iterancestors()
        )
        is_about_link = above.linked > 0.9 and above.block.level > 0
        if not (is_boxed or is_about_link or _opens_with_link(placed)):
            return
        yield placed


def _opens_with_link(placed: PlacedBlock) -> bool:
    link = placed.element.find(".//a[@href]")
    words = "" if link is None else text_of(link).strip()
    return placed.linked > 0.9 or (words.count(" ") >= 2 and placed.block.text.startswith(words))


def _has_link_in_prose(box: Element) -> bool:
    return any(re.match(r" ?[a-z,]", link.tail or "") for link in box.iter("a"))
