"""Quoting a card's words in a flag's reason and question."""

from collections.abc import Iterable

from cded_desktop.domain.document import Span

_MOST_WORDS = 30


def quoted(text: str) -> str:
    """The words in quotation marks. A long run is cut short, and the cut is shown."""
    words = text.split()
    return f"“{' '.join(words[:_MOST_WORDS]).strip('.,;: ')}{' …' * (len(words) > _MOST_WORDS)}”"


def listed(text: str, spans: Iterable[Span], conjunction: str) -> str:
    *others, last = dict.fromkeys(quoted(span.of(text)) for span in spans)
    return f"{', '.join(others)} {conjunction} {last}" if others else last
