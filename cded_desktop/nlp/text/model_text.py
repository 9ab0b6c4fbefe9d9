"""The text as the models see it. The document itself is never changed."""

import re

_NOTE_MARK = re.compile(
    r"\[(?:\d{1,3}(?:\s?[,–-]\s?\d{1,3})*|REF|ref|citation needed|note \d+)\]|\[REF\b"
    r"|(?<=[.,;\"])[⁰¹²³⁴-⁹]+"
    # A note's number that lost its superscript, as in "growth.40 This", but not "Fig.4" or "vol.2".
    r"|(?:(?<=[a-z]{4}\.)|(?<=[a-z]\.\"))\d{1,3}(?= [A-Z\"]|$)"
)
_SAME_WIDTH = str.maketrans("“”„‟‘’‚‛\u00a0\u2009\u202f\u2002\u2003\u200b\t", "\"\"\"\"''''       ")
# Both are several times quicker than the work that they save.
_ODD_CHARACTER = re.compile(f"[{''.join(map(chr, _SAME_WIDTH))}]")
_MAY_HOLD_NOTE = re.compile(r"[\[⁰¹²³⁴-⁹]|\.\"?\d")


def blanked(text: str) -> str:
    """The text with straight quotes, plain spaces and note marks blanked. Every offset stays valid."""
    view = _ODD_CHARACTER.sub(lambda odd: odd[0].translate(_SAME_WIDTH), text)
    return _NOTE_MARK.sub(lambda mark: " " * len(mark[0]), view) if _MAY_HOLD_NOTE.search(view) else view


def plain(text: str) -> str:
    """As `blanked`, with the gaps closed."""
    return re.sub(r" (?=[.,;:](?:\W|$))", "", " ".join(blanked(text).split()))
