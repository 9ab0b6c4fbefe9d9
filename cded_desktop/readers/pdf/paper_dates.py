"""Reads a paper's dates, each by the label that stands before it, beside it or above it."""

import re
from collections.abc import Iterator, Sequence

from cded_desktop.readers.pdf.extraction.page_data import Fragment, unraised
from cded_desktop.readers.sources import dates

_LABEL = re.compile(
    r"(?P<published>publi(?:shed|cation)|available online|issued?|released?)"
    r"|received|revis(?:ed|ion)|accepted|submi(?:tted|ssion)|deposited|updated|modified|reviewed|downloaded",
    re.IGNORECASE,
)
_LONGEST_LABEL = 45


def labelled_dates(fragments: Sequence[Fragment]) -> tuple[str | None, list[str]]:
    """The date of publication, and the other labelled dates as they are printed."""
    published, others = None, []
    for label, printed in _dates_with_labels(fragments):
        # "Accepted for publication" is a date of acceptance.
        kinds = [bool(match["published"]) for match in _LABEL.finditer(label)]
        if len(label) > _LONGEST_LABEL or not kinds:
            continue
        if all(kinds):
            published = published or dates.publication_date(printed)
        else:
            others.append(printed)
    return (published if others else None), others


def _dates_with_labels(fragments: Sequence[Fragment]) -> Iterator[tuple[str, str]]:
    for fragment in fragments:
        text = unraised(fragment.text)
        while match := dates.first_date(text):
            label = text[: match.start()].strip()
            yield label or _label_near(fragment, fragments), match[0]
            text = text[match.end() :]


def _label_near(date: Fragment, fragments: Sequence[Fragment]) -> str:
    beside = [f for f in fragments if abs(f.baseline - date.baseline) < 0.5 * f.size and f.right < date.left]
    above = [
        f
        for f in fragments
        if 0.5 * f.size < date.baseline - f.baseline < 2.5 * f.size
        and f.left < date.right
        and date.left < f.right
    ]
    nearest = [*sorted(beside, key=lambda f: f.right)[-1:], *sorted(above, key=lambda f: f.baseline)[-1:]]
    for fragment in nearest:
        text = unraised(fragment.text)
        while match := dates.first_date(text):
            text = text[match.end() :]
        if _LABEL.search(text):
            return text
    return ""
