"""Finds the tags, cites and bodies of a debate file, however it was formatted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile

from cded_desktop.domain import doubts
from cded_desktop.domain.document import Role, Style
from cded_desktop.readers.blocks import Block
from cded_desktop.readers.debate import cite_parser, tags
from cded_desktop.readers.debate.cite_survey import TAG_LEVEL, Survey

_LONGEST_NOTE = 200
_MOST_NOTES = 2
_MOST_ANALYTICS = 4


@dataclass(frozen=True)
class CardPlace:
    """A card's tag, cite and body, as indices into the blocks that are not blank."""

    tag: int | None
    cite: range
    body: range
    short_cite: str | None = None
    doubts: tuple[tuple[int, str], ...] = ()


def find_cards(blocks: Sequence[Block]) -> list[CardPlace]:
    """The cards of a debate file. Empty for an ordinary document, whatever its heading levels."""
    file = Survey(blocks)
    if not file.is_debate_file():
        return []
    under = {tag: cite for tag in file.styled if (cite := _cite_under(file, tag))}
    taken = {i for tag, cite in under.items() for i in range(tag, cite.stop)}
    others = {i: cite for i, cite in file.cites.items() if i not in taken and _begins_card(file, i)}
    taken.update(i for cite in others.values() for i in cite)
    # What follows a cite is its body, though a source may open with a dateline or an address.
    taken.update(cite.stop for cite in (*under.values(), *others.values()))
    by_hand = _tags_by_hand(file, list(others), taken)
    unsure = set(file.likeness) - taken - by_hand
    stops = file.styled | by_hand | set(others) | unsure

    def card(tag: int | None, cite: range) -> CardPlace:
        return CardPlace(
            tag, cite, _body_from(blocks, cite.stop, stops), cite_parser.spoken_cite(blocks[cite.start])
        )

    cards = [card(tag, cite) for tag, cite in under.items()]
    cards += (card(i - 1 if i - 1 in by_hand else None, cite) for i, cite in others.items())
    analytics = (file.styled | by_hand).difference(each.tag for each in cards)
    cards += (CardPlace(i, range(i + 1, i + 1), range(i + 1, i + 1)) for i in analytics)
    cards += (
        CardPlace(
            None,
            range(i, i),
            range(i, _body_from(blocks, i + 1, stops).stop),
            None,
            ((i, doubts.MAYBE_CITE),),
        )
        for i in unsure
    )
    cards.sort(key=lambda each: each.cite.start if each.tag is None else each.tag)
    return cards if file.styled else _without_own_lines(blocks, cards)


def _cite_under(file: Survey, tag: int) -> range | None:
    blocks = file.blocks
    for i in range(tag + 1, tag + 2 + _MOST_NOTES):
        if not file.is_text(i) or i in file.styled:
            break
        if i in file.cites or blocks[i].role is Role.CITE or cite_parser.may_be_cite(blocks[i]):
            return file.whole_cite(i)
        if len(blocks[i].text) > _LONGEST_NOTE:
            break
    # A cite in no known form still stands between the tag and a body that someone has marked up.
    first, second = tag + 1, tag + 2
    if file.is_text(first) and file.is_text(second) and not file.styled & {first, second}:
        marked = [cite_parser.is_marked(blocks[i]) for i in (first, second)]
        if marked == [False, True] and blocks[first].styled(Style.BOLD):
            return range(first, second)
    return None


def _begins_card(file: Survey, index: int) -> bool:
    """Whether a cite opens a card, and is no reference within a source or credit for the text above."""
    blocks = file.blocks
    first, last = next(iter(file.cites.values())), next(reversed(file.cites.values()))
    if (
        not file.is_text(last.stop)
        and file.is_text(first.start - 1)
        and not tags.is_brief(blocks[first.start - 1])
    ):
        return False
    if file.likeness[index] is cite_parser.Likeness.SURE or cite_parser.is_bare_short_cite(blocks[index]):
        return True
    if index > 0 and tags.is_bold_line(blocks[index - 1]):
        return True
    below = file.cites[index].stop
    has_body = file.is_prose(below) and not tags.is_bold_line(blocks[below])
    if file.styled:
        return has_body and bool(blocks[index].styled(Style.BOLD))
    return has_body or (file.is_text(below) and index > 0 and tags.is_brief(blocks[index - 1]))


def _tags_by_hand(file: Survey, untagged: Sequence[int], taken: set[int]) -> set[int]:
    """Indices of tags that no style marks: paragraphs that look like tags, or stand where tags do."""
    blocks = file.blocks
    above = [i - 1 for i in untagged if i > 0 and i - 1 not in taken and tags.may_be_tag(blocks[i - 1])]
    bold = {i for i in above if file.is_text(i) and tags.is_bold_line(blocks[i])}
    if file.styled:
        return bold | {i for i in above if file.is_text(i) and tags.is_label(blocks[i])}
    if 2 * len(bold) >= len(above) > 0:
        free = (i for i in range(min(bold), len(blocks)) if file.is_text(i) and i not in taken)
        bold |= {i for i in free if tags.is_bold_line(blocks[i]) and not cite_parser.is_marked(blocks[i])}
    # With no formatting to go by, the line above a cite may be the end of the card before it.
    elif above and above[0] == untagged[0] - 1 and 3 * len(above) >= 2 * len(untagged):
        return set(above)
    return bold | {i for i in above if tags.is_label(blocks[i]) or tags.has_jargon(blocks[i])}


def _body_from(blocks: Sequence[Block], start: int, stops: set[int]) -> range:
    end = start
    while end < len(blocks) and end not in stops and not _ends_card(blocks[end]):
        end += 1
    return range(start, end)


def _ends_card(block: Block) -> bool:
    return block.role is Role.FOOTNOTE or (block.role is Role.HEADING and block.level < TAG_LEVEL)


def _without_own_lines(blocks: Sequence[Block], cards: list[CardPlace]) -> list[CardPlace]:
    """The cards with the debater's own lines trimmed off their bodies, for a file with no styles.

    A file that evidently has some may have more, so there the last short paragraphs of a body are doubted.
    """
    trimmed = [replace(card, body=_trimmed(blocks, card.body)) for card in cards]
    if trimmed == cards:
        return cards
    return [replace(card, doubts=card.doubts + _unsure_end(blocks, card.body)) for card in trimmed]


def _trimmed(blocks: Sequence[Block], body: range) -> range:
    end = next((i for i in body[1:] if tags.has_jargon(blocks[i])), body.stop)
    while end > body.start + 1 and tags.is_label(blocks[end - 1]):
        end -= 1
    return range(body.start, end)


def _unsure_end(blocks: Sequence[Block], body: range) -> tuple[tuple[int, str], ...]:
    last = takewhile(
        lambda i: tags.may_be_tag(blocks[i]) and not cite_parser.is_marked(blocks[i]), body[:0:-1]
    )
    return tuple((index, doubts.MAYBE_OWN) for index in islice(last, _MOST_ANALYTICS))
