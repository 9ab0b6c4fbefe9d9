"""What a document of the opponent's argues, point by point, in its own order and under its own headings."""

from collections.abc import Iterator
from dataclasses import dataclass

from cded_desktop.cases.edits import one_line
from cded_desktop.cases.opponents import context_of
from cded_desktop.domain.case import Case
from cded_desktop.domain.document import Paragraph, Role, Span
from cded_desktop.domain.findings import Place
from cded_desktop.domain.premise import MAX_WORDS

_LINE_OF_A_FLOW = range(2, 41)
"""The number of words in a paragraph that is one point as it stands."""


@dataclass(frozen=True, slots=True)
class TheirTag:
    text: str
    place: Place
    headings: tuple[Paragraph, ...]
    """Those that rule it, the highest first."""
    context: str = ""


def tags_of(case: Case, key: str) -> list[TheirTag]:
    """A debate file's tags and analytics. In prose, the claims stand in for them."""
    document = case.held[key].document
    spans = document.tags
    ahead = [each for each in reversed(document.paragraphs) if each.role is Role.HEADING]
    tags: list[TheirTag] = []
    above: tuple[Paragraph, ...] = ()
    for span in spans or _points_of_prose(case, key):
        while ahead and ahead[-1].span.start < span.start:
            heading = ahead.pop()
            above = (*(each for each in above if each.level < heading.level), heading)
        place = Place(key, span)
        tags.append(TheirTag(one_line(case.text_at(place)), place, above, context_of(case, place)))
    return tags


def _points_of_prose(case: Case, key: str) -> Iterator[Span]:
    """Every paragraph of a speech makes a point, so one with no listed claim gives its first sentence."""
    document, outline = case.held[key].document, case.outline_of(key)
    places = (claim.place for claim in case.findings.detected if claim.shown)
    claims = sorted(place.span for place in places if place and place.document == key)
    if len(document.text.split(maxsplit=MAX_WORDS)) > MAX_WORDS:
        yield from claims
        return
    for span in (paragraph.span for paragraph in document.paragraphs if paragraph.is_prose):
        words = len(span.of(document.text).split())
        if words in _LINE_OF_A_FLOW:
            yield span
        elif words > _LINE_OF_A_FLOW.start:
            sentences = filter(span.contains, outline.sentences if outline else ())
            yield from [claim for claim in claims if span.contains(claim)] or list(sentences)[:1]
