"""The text as the models see it. The document itself is never changed."""

import re

_NOTE_MARK = re.compile(
    r"\[(?:\d{1,3}(?:\s?[,–-]\s?\d{1,3})*|REF|ref|citation needed|note \d+)\]|\[REF\b"
    r"|(?<=[.,;\"])[⁰¹²³⁴-⁹]+"
    # A note's number that lost its superscript, as in "growth.40 This", but not "Fig.4" or "vol.2".
    r"|(?:(?<=[a-z]{4}\.)|(?<=[a-z]\.\"))\d{1,3}(?= [A-Z\"]|$)"
)
_SAME_WIDTH = str.maketrans("“”„‟‘’‚‛\u00a0\u2009\u202f\u2002\u2003\u200b\t", "\"\"\"\"''''       ")


def blanked(text: str) -> str:
    """Straight quotes, plain spaces and no note marks, with every offset still valid."""
    return _NOTE_MARK.sub(lambda mark: " " * len(mark[0]), text.translate(_SAME_WIDTH))


def plain(text: str) -> str:
    """As `blanked`, with the gaps closed."""
    return re.sub(r" (?=[.,;:](?:\W|$))", "", " ".join(blanked(text).split()))
