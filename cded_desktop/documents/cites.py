"""Recognises a debater's cite, and finds the short cite that is read aloud."""

import re

from cded_desktop.documents.blocks import Block
from cded_desktop.documents.model import Style
from cded_desktop.documents.sources.dates import MONTH

_NO_DATE = r"(?:N\.?D\.?|n\.d\.|[Nn]o [Dd]ate)"
_YEAR = rf"(?:[‘’'`]?(?:(?:19|20)\d\d|\d\d?(?:[-/]\d\d?){{0,2}}|2[Kk]\d{{0,2}}|{_NO_DATE}))(?![\w%]|[.,]\d)"
_NAME = r"(?:[^\W\d_a-z][\w’'.-]*|(?:de|van|von|al|el)[- ][^\W\d_][\w’'-]*)"
_NAMES = rf"{_NAME}(?:,? (?:(?:and|&|of|for|the) )?{_NAME}){{0,5}}(?:,? et\.? al\.?)?"
_SHORT_CITE = re.compile(rf"(?P<names>{_NAMES})(?:, [^,()\[\]]{{2,30}}?,|,)? (?:in )?(?P<year>{_YEAR})")
_OPENS_DETAILS = re.compile(r"\s*(?:$|[(\[{,—–:]|-+\s|--|\. )")
_NOT_AN_AUTHOR = re.compile(
    rf"(?:{MONTH}|In|On|By|Since|From|The|After|Before|Until|Article|Section|Chapter|Part|Page"
    rf"|Figure|Fig|Table|Step"
    r"|Round|Rule|Title|Act|Contention|Advantage|Point|Question|Day|Week|Phase|Volume|Vol|Appendix|Note|Item"
    r"|Case|Study|Example|Argument|Level|Grade|Option|Published|Updated|Copyright|Spring|Summer"
    r"|Fall|Winter)\b",
    re.IGNORECASE,
)
_FULL_YEAR = re.compile(r"\b(?:19|20)\d\d\b|\b\d\d?[/-]\d\d?[/-]\d\d\b")
_DETAILS = re.compile(r"https?://|www\.|\bp(?:p|g)?\. ?\d|\b[Aa]ccessed\b|\bDOA\b|\b[Vv]ol\.| @ ")
_HEAD = 300


def short_cite(block: Block) -> str | None:
    return _bold_short_cite(block) or (match[0] if (match := _opening(block.text)) else None)


def is_surely_cite(block: Block) -> bool:
    """Enough to make a card in a file that shows no other sign of holding any."""
    text = block.text.strip()
    match = _opening(text)
    if not match:
        return bool(_bold_short_cite(block) and re.search(r"[‘’']\d\d\b", text[:_HEAD]) and len(text) < _HEAD)
    if re.fullmatch(r"\d{4}", match["year"]) and not (block.styled(Style.BOLD) and _DETAILS.search(text)):
        return False  # The entries of any bibliography begin so.
    rest = text[match.end() :]
    if (
        re.search(r", \d+,", text[: match.end() + 1])
        and not block.styled(Style.BOLD)
        and "“" not in rest[:80]
    ):
        return bool(_DETAILS.search(rest))  # "Ann Lee, 19, was born in 1991."
    if len(rest) < 2:
        return bool(re.match(r"\D", match["year"]))
    return bool(_DETAILS.search(rest) or (_FULL_YEAR.search(rest) and re.match(r"\s*[(\[{]|.*[“\"]", rest)))


def is_bare_short_cite(block: Block) -> bool:
    text = block.text.strip()
    match = _opening(text)
    return match is not None and len(text) - match.end() < 2


def may_be_cite(block: Block) -> bool:
    """Enough for the paragraph that stands under a tag."""
    text = block.text.strip()
    if _opening(text) or _bold_short_cite(block):
        return True
    return len(text) < 2 * _HEAD and not block.styled(Style.HIGHLIGHT) and bool(_DETAILS.search(text))


def continues_cite(cite: Block, block: Block) -> bool:
    """Whether the full cite has a paragraph of its own."""
    text = block.text.strip()
    if len(cite.text) > _HEAD or block.styled(Style.HIGHLIGHT):
        return False
    if re.fullmatch(r"\S*(?:https?://|www\.)\S+(?: .{0,60})?", text):
        return True
    if len(cite.text) > 60:
        return False
    bracketed = text[0] in "([{" and not re.match(r".\W*\d+[)\]]", text)
    return bracketed or (len(text) < 2 * _HEAD and bool(_DETAILS.search(text) or _is_description(text)))


def _is_description(text: str) -> bool:
    return bool(_FULL_YEAR.search(text) and re.match(rf"{_NAMES}(?:,| [-–—(]| is an? )", text)) and not (
        _NOT_AN_AUTHOR.match(text)
    )


def _opening(text: str) -> re.Match[str] | None:
    text = text.strip()[:_HEAD]
    match = _SHORT_CITE.match(text)
    if match and _OPENS_DETAILS.match(text, match.end()):
        named = re.match(r"The [A-Z]", text) or not _NOT_AN_AUTHOR.match(text)
        return match if named and not re.search(rf"\b{MONTH}\.?$", match["names"].partition(" ")[2]) else None
    return None


def _bold_short_cite(block: Block) -> str | None:
    """Cutters embolden the surname and the year, and leave plain whatever stands between them."""
    spans = block.styled(Style.BOLD)
    if not spans or spans[0].start > 80:
        return None
    bold = " ".join(" ".join(span.of(block.text) for span in spans[:5] if span.start < 3 * _HEAD).split())
    match = re.match(rf"(?:\d[AN][CR] )?([^\W\d_][^()\[\]]{{0,60}}?[ ,]){_YEAR}", bold)
    if not match or _NOT_AN_AUTHOR.fullmatch(match[1].strip(" ,")):
        return None
    lower_case = [word for word in match[1].split() if word.islower() and len(word) > 3]
    return None if lower_case else bold[match.start(1) : match.end()]
