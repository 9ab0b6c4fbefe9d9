"""Line breaks that end no sentence, as in a card pasted from a PDF."""

import re

from cded_desktop.nlp.text.content_words import stems

_BREAK = re.compile(r"(?<!\S)(\S+)([ \t]*\r?\n)(?=[ \t]*(\S))")


def unwrapped(text: str) -> str:
    """The text with spaces for pilcrows and for the breaks within sentences. Every offset stays valid."""
    return _BREAK.sub(_closed, text).replace("¶", " ")


def _closed(found: re.Match[str]) -> str:
    last, gap, following = found.groups()
    # No heading or sentence ends in a comma, or in a bare "the" or "that".
    is_unfinished = last.endswith(",") or (last.isalpha() and last.islower() and not stems(last))
    goes_on = following.islower() and last[-1] not in ".!?"
    return last + " " * len(gap) if is_unfinished or goes_on else found[0]
