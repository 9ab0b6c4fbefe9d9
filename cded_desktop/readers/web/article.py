"""Tells the article from the page around it.

trafilatura points to where the article is. The words come from our own reading of the markup, since it
rewrites text and can miss whole sections.
"""

import copy
import re
import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from cded_desktop.domain.document import Role
from cded_desktop.readers.archive import Element
from cded_desktop.readers.text.characters import ends_sentence, letters_of
from cded_desktop.readers.web.markup import PlacedBlock
from cded_desktop.readers.web.teasers import teasers

_FURNITURE_TAGS = ("nav", "aside", "footer", "form", "dialog")
_FURNITURE_WORDS = re.compile(
    r"(?<![a-z])(?:comments?|commentlist|disqus|replies|sidebar|related|recommend\w*|promos?|newsletters?"
    r"|subscri(?:be|ption)|sign-?up|share|sharing|sharedaddy|social|breadcrumbs?|cookies?|consent|ads?"
    r"|advert\w*|sponsor\w*|nav|navbar|navigation|menu|footer|contentinfo|complementary|masthead|popup|modal"
    r"|trending|most-(?:read|popular)|teasers?|read-(?:more|next)|outbrain|taboola|tags|toolbar|pagination"
    r"|donat(?:e|ion)|navbox|toc|noprint|pull-?quote|rail|gallery|slideshow|carousel|more-(?:stories|from)"
    r"|up-next|recirc\w*)(?![a-z])"
)
# Classes such as these describe the article, and say nothing about the element that bears them.
_DESCRIPTIVE_CLASS = re.compile(r"(?<!\S)(?:has|with|no|is|tag|category|topic)-\S+")
_SIGNPOST = re.compile(
    r"(?:read (?:more|next|also)|related(?: \w+)?|see also|more|also read|watch|recommended)\s*[:»>].{0,200}"
    r"|advertisement:?|(?:story|article) continues below.{0,20}|(?:sign up|subscribe) (?:for"
    r"|to) our .{0,150}",
    re.IGNORECASE,
)
_SHORTEST_PROSE = 60
_SHORTEST_ARTICLE = 200
# trafilatura's time grows faster than the page. No article comes near this many elements.
_MOST_ELEMENTS = 20_000
_PROBE = 40


@dataclass(frozen=True)
class Article:
    """The article's parts, as indices into the page's blocks."""

    kept: frozenset[int]
    furniture: frozenset[int]
    """What the page's own markup calls navigation, comments and the like."""
    headline: int | None
    first_prose: int


def find_article(root: Element, page: Sequence[PlacedBlock], titles: Sequence[str]) -> Article:
    lineages = [(placed.element, *placed.element.iterancestors()) for placed in page]
    marked = set(filter(_is_marked_as_furniture, set().union(*lineages))) | teasers(page, lineages)
    pointed = _likely_text(root, page, lineages, marked)
    weights: Counter[Element] = Counter()
    for index in pointed:
        weights.update(dict.fromkeys(lineages[index], len(page[index].block.text)))
    # Whatever the wrappers of most of the article are called, they are not furniture.
    kinds: Counter[tuple[str, str | None]] = Counter()
    for element in marked:
        kinds[str(element.tag), element.get("class")] += weights[element] * (
            weights[element] > _SHORTEST_PROSE
        )
    marked = {e for e in marked if not weights[e] or kinds[str(e.tag), e.get("class")] <= 0.6 * weights[root]}
    shows_article = any(not page[index].hidden for index in pointed)
    furniture = {
        i
        for i, placed in enumerate(page)
        if (placed.hidden and shows_article) or marked.intersection(lineages[i])
    }
    core = sorted(pointed - furniture) or sorted(pointed)
    first_prose = next((index for index in core if _is_prose(page[index])), core[0])
    headline = _headline(page, titles, first_prose)
    container = _container(lineages[core[len(core) // 2]], weights, weights[root])
    start = core[0] if headline is None else headline
    kept = {
        index
        for index, placed in enumerate(page)
        if index not in furniture and _belongs(placed, index, start, core, container in lineages[index])
    }
    paragraphs = {_kind(page[index]) for index in core if _is_prose(page[index])}
    kept |= {
        index
        for index, placed in enumerate(page)
        if index >= start and index not in furniture and _is_short_paragraph(placed, paragraphs)
    }
    kept |= {index for index in core if index >= start and not _is_signpost(page[index])}
    kept = _without_empty_sections(page, kept) | ({headline} if headline is not None else set())
    return Article(frozenset(kept), frozenset(furniture), headline, first_prose)


def _likely_text(
    root: Element, page: Sequence[PlacedBlock], lineages: Sequence[Sequence[Element]], marked: set[Element]
) -> set[int]:
    pointed = _pointed_out(root, page)
    # Long comments can outweigh a short article.
    comments = set(filter(_holds_comments, marked))
    uncommented = {index for index in pointed if comments.isdisjoint(lineages[index])}
    if _weight(page, uncommented) >= _SHORTEST_ARTICLE:
        return uncommented
    unmarked = {i for i, placed in enumerate(page) if _is_prose(placed) and marked.isdisjoint(lineages[i])}
    return unmarked or uncommented or pointed or set(range(len(page)))


def _weight(page: Sequence[PlacedBlock], indexes: set[int]) -> int:
    return sum(len(page[index].block.text) for index in indexes)


def _is_marked_as_furniture(element: Element) -> bool:
    is_attribution = element.tag == "footer" and next(element.iterancestors("blockquote"), None) is not None
    if element.tag in ("html", "body") or is_attribution:
        return False
    hints = " ".join(element.get(name, "") for name in ("class", "role"))
    # An id may be no more than a section's title, as in "social-costs".
    name = element.get("id", "")
    if element.tag not in ("section", "p", "h1", "h2", "h3", "h4") or name in ("comments", "related"):
        hints += f" {name}"
    hints = _DESCRIPTIVE_CLASS.sub("", re.sub(r"(?<=[a-z])(?=[A-Z])", "-", hints).lower())
    return element.tag in _FURNITURE_TAGS or bool(_FURNITURE_WORDS.search(hints))


def _holds_comments(element: Element) -> bool:
    return (
        "comment" in f"{element.get('id')} {element.get('class')}".lower() and element.find(".//h1") is None
    )


def _is_prose(placed: PlacedBlock) -> bool:
    block = placed.block
    is_sentence = len(block.text) >= _SHORTEST_PROSE and ends_sentence(block.text)
    return is_sentence and block.role in (Role.BODY, Role.LIST_ITEM) and placed.linked < 0.7


def _is_signpost(placed: PlacedBlock) -> bool:
    text = placed.block.text
    is_link_alone = placed.linked > 0.9 and placed.block.role in (Role.BODY, Role.LIST_ITEM)
    return (is_link_alone and not text.endswith(".")) or bool(
        _SIGNPOST.fullmatch(text) and not text.endswith(".")
    )


def _pointed_out(root: Element, page: Sequence[PlacedBlock]) -> set[int]:
    if sum(1 for _ in root.iter()) > _MOST_ELEMENTS:
        return set()
    warnings.filterwarnings("ignore", message="SOCKS support")  # From a downloader that we never call.
    import trafilatura

    try:
        extracted = letters_of(trafilatura.extract(copy.deepcopy(root), include_comments=False) or "")
    except (RecursionError, ValueError):
        return set()
    letters = (letters_of(placed.block.text) for placed in page)
    return {i for i, own in enumerate(letters) if len(own) >= _PROBE and own[: 2 * _PROBE] in extracted}


def _headline(page: Sequence[PlacedBlock], titles: Sequence[str], first_prose: int) -> int | None:
    """The heading that repeats the page's title, or else the last top-level one above the text."""
    wanted = [letters_of(title) for title in titles]

    def is_title(index: int) -> bool:
        own = letters_of(page[index].block.text)
        return any(
            len(min(own, title, key=len)) > 0.4 * len(max(own, title, key=len))
            and (own in title or title in own)
            for title in wanted
        )

    headings = [i for i, placed in enumerate(page) if placed.block.role is Role.HEADING and not placed.hidden]
    above = [index for index in reversed(headings) if index <= first_prose]
    top_level = [index for index in above if page[index].block.level == 1]
    just_below = [i for i in headings if first_prose < i < first_prose + 12 and page[i].block.level == 1]
    titled = next(filter(is_title, (*top_level, *above, *just_below)), None)
    unlinked = (index for index in top_level if page[index].linked < 0.9)
    # A headline may be only a line in large type.
    lines = (i for i in range(first_prose - 1, -1, -1) if page[i].linked < 0.9 and not page[i].hidden)
    plain = (index for index in lines if letters_of(page[index].block.text) in wanted)
    return titled if titled is not None else next(chain(unlinked, plain), None)


def _container(lineage: Sequence[Element], weights: Counter[Element], total: int) -> Element:
    """The smallest element around nearly all of the article, or the <article> around that."""
    around = [element for element in lineage if weights[element] >= 0.85 * total and element.tag != "p"]
    return next((element for element in around if element.tag == "article"), around[0])


def _belongs(placed: PlacedBlock, index: int, start: int, core: Sequence[int], in_container: bool) -> bool:
    if _is_signpost(placed):
        return False
    if start <= index <= core[-1]:
        is_opening = index < core[0] and ends_sentence(placed.block.text) and placed.linked < 0.7
        return in_container or is_opening or _is_prose(placed)
    if not in_container or placed.linked > 0.7:
        return False
    is_sentence = ends_sentence(placed.block.text)
    if index < start:
        return is_sentence and start == core[0] and placed.block.role is not Role.HEADING
    return is_sentence or placed.block.role is not Role.BODY


def _kind(placed: PlacedBlock) -> tuple[Element | None, str]:
    """The paragraph's parent and tag, counting a quotation as a paragraph of the text around it."""
    element = next(placed.element.iterancestors("blockquote"), placed.element)
    return element.getparent(), "p" if element.tag == "blockquote" else str(element.tag)


def _is_short_paragraph(placed: PlacedBlock, paragraphs: set[tuple[Element | None, str]]) -> bool:
    """Whether the block stands among the article's paragraphs and is marked up alike, however it ends."""
    is_quoted = placed.block.text[0] in "“‘\"'" or placed.element.tag == "blockquote"
    is_plain = is_quoted or placed.element.get("class") is None or ends_sentence(placed.block.text)
    return _kind(placed) in paragraphs and is_plain and placed.linked < 0.7 and not _is_signpost(placed)


def _without_empty_sections(page: Sequence[PlacedBlock], kept: set[int]) -> set[int]:
    """Drops the headings of boxes whose contents were left out."""
    filled: set[int] = set()
    for index in sorted(kept, reverse=True):
        block = page[index].block
        closes_article = len(block.text) > 40 and index - 1 in kept and not filled
        if block.role is not Role.HEADING or closes_article or not filled.isdisjoint(range(index, index + 4)):
            filled.add(index)
    return filled
