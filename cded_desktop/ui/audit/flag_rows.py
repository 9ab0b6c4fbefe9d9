"""How a flag looks in a list."""

import re
from collections.abc import Sequence

from cded_desktop.domain import spans
from cded_desktop.domain.card_flags import CardText, Fault, Flag
from cded_desktop.domain.document import Span
from cded_desktop.ui.widgets.rows import Chip, Voice, Words

_AROUND, _LONGEST_MARK = 110, 400
"""In characters."""


def flag_ink(flag: Flag) -> str:
    return "con" if flag.is_grave else "muted" if flag.fault.is_of_cite else "warning"


def flag_chips(flags: Sequence[Flag]) -> tuple[Chip, ...]:
    weightiest = [flag for flag in flags if flag is next(each for each in flags if each.fault is flag.fault)]
    return tuple(Chip(flag.name, flag_ink(flag)) for flag in weightiest)


def flag_passage(card: CardText, flag: Flag) -> Words | tuple[()]:
    """The sentence, with the flag's own words in bold. A long one is cut short around them."""
    if flag.passage is None:
        return ()
    text, passage = card.text, flag.passage
    if flag.fault is Fault.UNSUPPORTED:
        return Words(passage.of(text), Voice.QUOTATION, "muted", 4, "Closest:") if flag.is_grave else ()
    reach = _LONGEST_MARK if flag.fault is Fault.STRAW else _AROUND
    start = max(passage.start, text.rfind(" ", 0, max(flag.spans[0].start - reach, 0)) + 1)
    space = text.find(" ", flag.spans[-1].end + _AROUND, passage.end)
    shown = Span(start, passage.end if space < 0 else space)
    return marked_words(text, shown, flag.spans, "… " * (start > passage.start), " …" * (space >= 0))


def marked_words(text: str, shown: Span, bold: Sequence[Span], before: str = "", after: str = "") -> Words:
    """A quotation of `shown`, with its white space made single, as a row needs for bold parts."""
    pieces, marks, length = [before], [], len(before)
    bold = spans.within(bold, shown)
    for run in re.compile(r"\S+(?: \S+)*").finditer(text, shown.start, shown.end):
        by = length - run.start()
        marks += [Span(span.start + by, span.end + by) for span in spans.within(bold, Span(*run.span()))]
        pieces.append(f"{run[0]} ")
        length += len(run[0]) + 1
    return Words("".join(pieces).rstrip() + after, Voice.QUOTATION, most_lines=1000, bold=tuple(marks))
