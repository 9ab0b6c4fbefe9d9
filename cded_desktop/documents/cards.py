"""Finds the tags, cites and bodies of a debate file, however it was formatted."""

from collections.abc import Sequence
from dataclasses import dataclass

from cded_desktop.documents import cites
from cded_desktop.documents.blocks import Block
from cded_desktop.documents.model import Role, Style

TAG_LEVEL = 4

_LONGEST_TAG = 500
_LONGEST_NOTE = 200
_MOST_NOTES = 2


@dataclass(frozen=True)
class CardPlace:
    """Positions in a list of blocks that are not blank."""

    tag: int | None
    cite: range
    body: range
    short_cite: str | None


def find_cards(blocks: Sequence[Block]) -> list[CardPlace]:
    """Empty for an ordinary document, whose fourth-level headings are only headings."""
    sure = _sure_cites(blocks)
    styled = {i for i, block in enumerate(blocks) if block.role is Role.TAG or block.level == TAG_LEVEL}
    if not sure and not any(block.role in (Role.TAG, Role.CITE) for block in blocks):
        return []
    tags = styled | _unstyled_tags(blocks, sure, styled)
    cite_of = {tag: cite for tag in tags if (cite := _cite_under(blocks, tag, tags, sure))}
    taken = {i for tag, cite in cite_of.items() for i in range(tag, cite.stop + 1)}
    untagged = [i for i in sorted(sure - taken - tags) if _stands_alone(blocks, i, bool(tags), len(sure))]
    if not cite_of and not untagged and not any(block.role is Role.TAG for block in blocks):
        return []
    stops = tags | set(untagged)
    starts: list[tuple[int | None, range]] = [
        (tag, cite_of.get(tag, range(tag + 1, tag + 1))) for tag in tags
    ]
    starts += [(None, _whole_cite(blocks, i, stops)) for i in untagged]
    return [
        CardPlace(tag, cite, _body_from(blocks, cite.stop, stops), cites.short_cite(blocks[cite.start]))
        if cite
        else CardPlace(tag, cite, cite, None)
        for tag, cite in sorted(starts, key=lambda start: (start[1].start, start[0] is None))
    ]


def _is_text(blocks: Sequence[Block], index: int) -> bool:
    return 0 <= index < len(blocks) and blocks[index].role in (Role.BODY, Role.LIST_ITEM, Role.CITE)


def _sure_cites(blocks: Sequence[Block]) -> set[int]:
    sure, bare = set(), set()
    for i, block in enumerate(blocks):
        if not (_is_text(blocks, i) and _is_text(blocks, i + 1)):
            continue
        if cites.is_surely_cite(block):
            sure.add(i)
        elif cites.is_bare_short_cite(block) and not block.text.rstrip(" .,:")[-4:].isdigit():
            is_under_tag = i > 0 and blocks[i - 1].level == TAG_LEVEL
            if is_under_tag or cites.continues_cite(block, blocks[i + 1]):
                sure.add(i)
            elif len(blocks[i + 1].text) > 60:
                bare.add(i)
    # "Lee 20" alone on its line is a cite; "Lesson 1", "Lesson 2" and "Lesson 3" are not.
    names = {blocks[i].text.split()[0] for i in bare}
    if (
        sure
        or len(names) > max(1, len(bare) / 2)
        or any(blocks[i].styled(Style.BOLD) for i in bare if len(bare) == 1)
    ):
        sure |= bare
    return {i for i in sure if i - 1 not in sure}


def _unstyled_tags(blocks: Sequence[Block], sure: set[int], styled: set[int]) -> set[int]:
    """Paragraphs just above a cite that look like tags, or stand where this file's tags stand."""
    above = [i - 1 for i in sorted(sure) if i > 0 and not styled & {i - 1, i - 2}]
    fitting = [i for i in above if len(blocks[i].text) < _LONGEST_TAG and i - 1 not in sure]
    bold = {i for i in fitting if _is_text(blocks, i) and blocks[i].is_all(Style.BOLD)}
    if styled or bold:
        return bold
    # With no formatting to go by, the line above a cite may be the end of the card before it.
    first = min(sure, default=0) - 1
    is_plausible = len(above) > 1 or (0 <= first < 4 and blocks[first].level != 1)
    if first in fitting and len(fitting) == len(above) and is_plausible:
        return set(fitting)
    return set()


def _cite_under(blocks: Sequence[Block], tag: int, tags: set[int], sure: set[int]) -> range | None:
    for i in range(tag + 1, tag + 2 + _MOST_NOTES):
        if not _is_text(blocks, i) or i in tags:
            break
        if i in sure or blocks[i].role is Role.CITE or cites.may_be_cite(blocks[i]):
            return _whole_cite(blocks, i, tags)
        if len(blocks[i].text) > _LONGEST_NOTE:
            break
    # A cite in no known form still stands between the tag and a body that someone has marked up.
    first, second = tag + 1, tag + 2
    if _is_text(blocks, first) and _is_text(blocks, second) and not tags & {first, second}:
        marked = [
            bool(blocks[i].styled(Style.UNDERLINE) or blocks[i].styled(Style.HIGHLIGHT))
            for i in (first, second)
        ]
        if marked == [False, True] and blocks[first].styled(Style.BOLD):
            return range(first, second)
    return None


def _whole_cite(blocks: Sequence[Block], start: int, stops: set[int]) -> range:
    """The next paragraph joins the cite only if that leaves a body."""
    room = all(_is_text(blocks, i) and i not in stops for i in (start + 1, start + 2))
    return range(start, start + 1 + (room and cites.continues_cite(blocks[start], blocks[start + 1])))


def _stands_alone(blocks: Sequence[Block], index: int, file_has_tags: bool, cites_in_file: int) -> bool:
    """Whether a cite with no tag begins a card, or is only a line of the article that resembles one."""
    if blocks[index].styled(Style.BOLD):
        return True
    return not file_has_tags and (cites_in_file > 1 or index < 2)


def _body_from(blocks: Sequence[Block], start: int, stops: set[int]) -> range:
    end = start
    while end < len(blocks) and end not in stops and not _ends_card(blocks[end]):
        end += 1
    return range(start, end)


def _ends_card(block: Block) -> bool:
    return block.role is Role.FOOTNOTE or (block.role is Role.HEADING and block.level < TAG_LEVEL)
