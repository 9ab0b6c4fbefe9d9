"""Where the lines that look like cites stand in a text, and whether they make it a debate file."""

from collections.abc import Sequence

from cded_desktop.domain.document import Role, Style
from cded_desktop.readers.blocks import Block
from cded_desktop.readers.debate import cite_parser, tags
from cded_desktop.readers.debate.cite_parser import Likeness
from cded_desktop.readers.text.characters import ends_sentence

TAG_LEVEL = 4

_MOST_CITE_LINES = 5
_SHORTEST_BODY = 60
_LONGEST_CARD = 12_000
"""The characters to a cite, beyond which a file is an article with a few references in it."""


class Survey:
    def __init__(self, blocks: Sequence[Block]) -> None:
        self.blocks = blocks
        self.styled = {
            i for i, block in enumerate(blocks) if block.role is Role.TAG or block.level == TAG_LEVEL
        }
        """The tags that a style marks."""
        self.likeness = {i: like for i in range(len(blocks)) if (like := self._likeness_of(i))}
        self.cites: dict[int, range] = {}
        """The paragraphs of each likely cite, by its first."""
        end = 0
        for i, like in self.likeness.items():
            if like >= Likeness.REFERENCE and i >= end:
                self.cites[i] = self.whole_cite(i)
                end = self.cites[i].stop

    def is_text(self, index: int) -> bool:
        return 0 <= index < len(self.blocks) and self.blocks[index].role in (
            Role.BODY,
            Role.LIST_ITEM,
            Role.CITE,
        )

    def is_prose(self, index: int) -> bool:
        return (
            self.is_text(index) and len(self.blocks[index].text) > _SHORTEST_BODY and index not in self.cites
        )

    def whole_cite(self, start: int) -> range:
        """The blocks of the cite that begins at `start`. It takes in the next only if that leaves a body."""
        end, text = start + 1, self.blocks[start].text
        while (
            end - start < _MOST_CITE_LINES
            and all(self.is_text(i) and i not in self.styled for i in (end, end + 1))
            and cite_parser.continues_cite(text, self.blocks[end])
        ):
            end, text = end + 1, f"{text} {self.blocks[end].text}"
        return range(start, end)

    def is_debate_file(self) -> bool:
        if any(block.role is Role.TAG for block in self.blocks):
            return True
        bodied = [
            i for i, cite in self.cites.items() if self.is_text(cite.stop) and cite.stop not in self.cites
        ]
        sure = [i for i in bodied if self._is_sure(i)]
        return (
            len(sure) > 1
            or any(i < 2 or {i - 1, i - 2} & self.styled or self.blocks[i].styled(Style.BOLD) for i in sure)
            or self._has_a_habit([i for i in bodied if self.is_prose(self.cites[i].stop)])
        )

    def _likeness_of(self, index: int) -> Likeness:
        block = self.blocks[index]
        if index in self.styled or block.role in (Role.FOOTNOTE, Role.TABLE, Role.REFERENCE):
            return Likeness.NONE
        like = cite_parser.likeness(block)
        if block.role is Role.CITE:
            return Likeness.SURE if like or index - 1 in self.styled else like
        if self.is_text(index) or like is Likeness.SURE:
            return like
        # A heading is a cite only where the cite's details follow it.
        has_more = self.is_text(index + 1) and cite_parser.continues_cite(block.text, self.blocks[index + 1])
        return like if like is Likeness.REFERENCE and has_more else Likeness.NONE

    def _is_sure(self, index: int) -> bool:
        """Whether the line is surely a cite. A name and a number alone may be only "Apollo 11"."""
        block, is_under_tag = self.blocks[index], index - 1 in self.styled
        if self.likeness[index] is Likeness.SURE:
            return True
        if not _is_name_and_short_year(block):
            return is_under_tag and cite_parser.is_marked(self.blocks[self.cites[index].stop])
        is_only_cite = len(self.cites) == 1 and bool(block.styled(Style.BOLD)) and self.is_prose(index + 1)
        return is_under_tag or len(self.cites[index]) > 1 or is_only_cite

    def _has_a_habit(self, cited: Sequence[int]) -> bool:
        """Whether doubtful cites form a debate file's pattern: several authors, each above prose."""
        blocks = self.blocks
        names = {(cite_parser.spoken_cite(blocks[i]) or "").rstrip("0123456789") for i in cited}
        if len(names) < 2 or 2 * len(names) <= len(cited) or 2 * len(cited) <= len(self.cites):
            return False
        if sum(len(block.text) for block in blocks) > _LONGEST_CARD * len(cited):
            return False
        has_introduction = any(
            self.is_prose(i)
            and ends_sentence(blocks[i].text)
            and not (i == cited[0] - 1 and tags.is_brief(blocks[i]))
            for i in range(cited[0])
        )
        return (
            not has_introduction
            or any(map(tags.has_jargon, blocks))
            or all(cite_parser.is_marked(blocks[self.cites[i].stop]) for i in cited)
            or all(i > 0 and tags.is_bold_line(blocks[i - 1]) for i in cited)
            or all(_is_name_and_short_year(blocks[i]) and blocks[i].text[-1] != ":" for i in cited)
        )


def _is_name_and_short_year(block: Block) -> bool:
    return cite_parser.is_bare_short_cite(block) and not block.text.rstrip(" .,:)")[-4:].isdigit()
