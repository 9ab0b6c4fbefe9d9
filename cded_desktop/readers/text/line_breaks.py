"""Restores paragraphs that were broken into lines by an editor, a mail program or a PDF viewer."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from cded_desktop.domain.document import Role
from cded_desktop.readers.blocks import Block
from cded_desktop.readers.debate.cite_parser import is_bare_short_cite, is_surely_cite
from cded_desktop.readers.roles import LIST_MARKER
from cded_desktop.readers.text.characters import ends_sentence
from cded_desktop.readers.text.hyphens import LineJoiner

_NARROWEST, _WIDEST = 24, 160
# Lines of proportional type differ in length though each fills the column.
_FULL = 0.82
_PAGE_NUMBER = re.compile(
    r"(?:page )?[-–] ?\d{1,5} ?[-–]|(?:page )?\d{1,5}(?: ?(?:of|/) ?\d+)?", re.IGNORECASE
)


def unwrap(blocks: Sequence[Block]) -> list[Block]:
    """The blocks with wrapped lines joined into paragraphs. Text that was not wrapped is unchanged."""
    lengths = [len(block.text.rstrip()) for block in blocks if _is_line(block)]
    all_wrapped = sum(n for n in lengths if n > _WIDEST) < 0.2 * sum(lengths) and _shows_wrapping(blocks)
    if all_wrapped:
        blocks = _close_gaps(blocks)
    joiner = LineJoiner([block.text for block in blocks if block.text.strip()])
    runs = [
        (fits, list(run)) for fits, run in groupby(blocks, lambda b: _is_line(b) and len(b.text) <= _WIDEST)
    ]
    # One file may hold passages that were wrapped at different widths, or not at all.
    widths = [_width(run) if fits and _shows_wrapping(run, least=3) else None for fits, run in runs]
    wrapped = sum(len(b.text) for (_, run), width in zip(runs, widths, strict=True) if width for b in run)
    if not all_wrapped and wrapped < 0.15 * sum(lengths):
        return list(blocks)
    usual = _width(blocks) if all_wrapped else None
    result: list[Block] = []
    for (fits, run), own in zip(runs, widths, strict=True):
        width = own or usual
        paragraphs = _paragraphs(run, width) if fits and width else ([block] for block in run)
        result += (joiner.join(lines) if len(lines) > 1 else lines[0] for lines in paragraphs)
    return result


def _is_line(block: Block) -> bool:
    return block.role is Role.BODY and bool(block.text.strip())


def _width(blocks: Sequence[Block]) -> int:
    lengths = sorted(len(b.text.rstrip()) for b in blocks if _is_line(b) and len(b.text) <= _WIDEST)
    return lengths[len(lengths) * 9 // 10] if lengths else 0


def _breaks_sentence(line: str, following: str) -> bool:
    line, following = line.rstrip(), following.lstrip()
    return (
        len(line) >= _NARROWEST
        and (following[:1].islower() or _ends_in_hyphen(line))
        and not ends_sentence(line)
        and not LIST_MARKER.match(following)
        and not following.startswith(("http", "www."))
    )


def _shows_wrapping(blocks: Sequence[Block], least: int = 1) -> bool:
    """Whether the text was wrapped: full lines stop in mid-sentence, unlike a list's or a poem's."""
    lines = [block.text for block in blocks if _is_line(block)]
    width = _width(blocks)
    broken = [(line, following) for line, following in pairwise(lines) if _breaks_sentence(line, following)]
    full = sum(_is_full(line, following, width) for line, following in broken)
    return full >= max(least, len(lines) / 8, 0.6 * len(broken))


def _ends_in_hyphen(line: str) -> bool:
    return line.endswith("-") and line[-2:-1].isalnum()


def _is_full(line: str, following: str, width: int) -> bool:
    line = line.rstrip()
    return len(line) + 1 + len(following.split(maxsplit=1)[0]) > _FULL * width or _ends_in_hyphen(line)


def _close_gaps(blocks: Sequence[Block]) -> list[Block]:
    """The blocks with blank lines taken out of sentences, and page numbers and heads moved after them."""
    repeats = Counter(_without_numbers(block.text) for block in blocks)

    def is_gap(block: Block) -> bool:
        text = block.text.strip()
        opens_like_one = not text[:1].islower() or "://" in text
        running_head = repeats[_without_numbers(text)] > 2 and opens_like_one and not ends_sentence(text)
        return not text or bool(_PAGE_NUMBER.fullmatch(text)) or running_head

    runs = [(gap, list(run)) for gap, run in groupby(blocks, is_gap)]
    result: list[Block] = []
    waiting: list[Block] = []
    for index, (gap, run) in enumerate(runs):
        if gap and 0 < index < len(runs) - 1 and _interrupts(result[-1], run, runs[index + 1][1][0]):
            waiting += (block.as_role(Role.FURNITURE) for block in run if block.text.strip())
            continue
        for block in run:
            if waiting and (
                gap or (ends_sentence(result[-1].text) and len(result[-1].text) < len(block.text))
            ):
                result, waiting = result + waiting, []
            result.append(block)
    return result + waiting


def _interrupts(before: Block, gap: Sequence[Block], after: Block) -> bool:
    texts = [block.text.strip() for block in gap]
    # A lone line of the sentence may repeat by chance; furniture comes with a number or a blank line.
    if any(map(_PAGE_NUMBER.fullmatch, texts)):
        return len(before.text) >= _NARROWEST and not ends_sentence(before.text)
    return not all(texts) and _breaks_sentence(before.text, after.text)


def _without_numbers(text: str) -> str:
    return re.sub(r"\d+", "", text).strip()


def _paragraphs(run: Sequence[Block], width: int) -> Iterator[list[Block]]:
    lines = [run[0]]
    for line, following in pairwise(run):
        if _continues(line.text, following.text, width):
            lines.append(following)
        else:
            yield lines
            lines = [following]
    yield lines


def _opens_cite(line: str) -> bool:
    return is_surely_cite(Block(line)) or (is_bare_short_cite(Block(line)) and line.rstrip()[-1].isdigit())


def _continues(line: str, following: str, width: int) -> bool:
    if _opens_cite(following) and not re.search(r"(?:[,;(&]|\b(?:and|of|by|in|the|see))\s*$", line[-8:]):
        return False
    full = _is_full(line, following, width)
    if LIST_MARKER.match(following.lstrip()):
        return full and not ends_sentence(line) and not LIST_MARKER.match(line.lstrip())
    if not ends_sentence(line):
        return full or _breaks_sentence(line, following)
    indented = following[0].isspace() and not line[0].isspace() and not LIST_MARKER.match(line)
    return full and not indented
