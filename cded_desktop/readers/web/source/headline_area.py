"""The lines around a page's headline, where the article's own byline and date stand."""

import re
from collections.abc import Sequence

from cded_desktop.domain.document import Role
from cded_desktop.readers.archive import Element
from cded_desktop.readers.text.characters import ends_sentence
from cded_desktop.readers.web.article import Article
from cded_desktop.readers.web.markup import PlacedBlock

_ELSEWHERE = re.compile(
    r"comment(?!ary|ator)|related|sidebar|teaser|promo|recommend|caption|credit|photo|infobox|fact-?(?:box|s\b)"
    r"|\brail\b|masthead|today|current[-_]?date|top[-_]?bar|site[-_]?header",
    re.IGNORECASE,
)
_LONGEST_LINE = 250


def head_of(page: Sequence[PlacedBlock], article: Article) -> list[int]:
    """The short lines under the headline, in order, and then those just above it, nearest first."""
    top = _top(article)
    frame = next(page[top].element.iterancestors("article", "main"), None)
    above = [
        index
        for index in range(top - 1, max(-1, top - 4), -1)
        if index not in article.furniture and (frame is None or frame in page[index].element.iterancestors())
    ]
    return [
        index
        for index in (*lines_under_headline(page, article), *above)
        if len(page[index].block.text) < _LONGEST_LINE and not is_elsewhere(page, index, article)
    ]


def lines_under_headline(page: Sequence[PlacedBlock], article: Article) -> list[int]:
    """The lines from the headline to the second full paragraph, as a summary may precede the byline."""
    top = _top(article)
    prose = [
        i
        for i in sorted(article.kept)
        if i > top and len(page[i].block.text) > 100 and ends_sentence(page[i].block.text)
    ]
    end = min(top + 40, prose[1] if len(prose) > 1 else article.first_prose + 3, len(page))
    return [index for index in range(top, end) if index != article.headline]


def is_elsewhere(page: Sequence[PlacedBlock], index: int, article: Article) -> bool:
    """Whether the line is about a picture, another article, the site or the article's subject."""
    if page[index].block.role is Role.CAPTION:
        return True
    own = _boxes(page, index, article)
    if any(box.tag in ("aside", "nav", "figure") or _ELSEWHERE.search(hints(box)) for box in own):
        return True
    before = _earlier_in_box(page, index, article)
    return any(map(_is_link_to_story, before)) and any(placed.block.level for placed in before)


def follows_link_to_story(page: Sequence[PlacedBlock], index: int, article: Article) -> bool:
    return any(map(_is_link_to_story, _earlier_in_box(page, index, article)))


def hints(element: Element) -> str:
    return " ".join(element.get(name, "") for name in ("class", "id", "rel", "itemprop"))


def _top(article: Article) -> int:
    return article.first_prose if article.headline is None else article.headline


def _boxes(page: Sequence[PlacedBlock], index: int, article: Article) -> list[Element]:
    """The elements around the line that hold neither the headline nor the text."""
    shared = {box for i in (article.first_prose, _top(article)) for box in page[i].element.iterancestors()}
    element = page[index].element
    return [box for box in (element, *element.iterancestors()) if box not in shared]


def _earlier_in_box(page: Sequence[PlacedBlock], index: int, article: Article) -> list[PlacedBlock]:
    boxes = set(_boxes(page, index, article))
    nearby = page[max(0, index - 3) : index]
    return [placed for placed in nearby if not boxes.isdisjoint(placed.element.iterancestors())]


def _is_link_to_story(placed: PlacedBlock) -> bool:
    around = (*placed.element.iter(), *tuple(placed.element.iterancestors())[:2])
    is_own = any(re.search(r"(?i)author|byline|share|social", hints(element)) for element in around)
    text = placed.block.text
    return placed.linked > 0.9 and text.count(" ") >= 2 and not is_own and not text.lower().startswith("by ")
