"""Recognises a debater's cite, and finds the short cite that is read aloud."""

import re
from enum import IntEnum

from cded_desktop.documents.blocks import Block
from cded_desktop.documents.characters import BULLETS
from cded_desktop.documents.model import Style
from cded_desktop.documents.sources.dates import MONTH

_NO_DATE = r"(?:N\.?D\.?|n\.d\.|[Nn]o [Dd]ate)"
YEAR = rf"(?:[‘’'`]?(?:(?:19|20)\d\d|\d\d?(?:[-/]\d\d?){{0,2}}|2[Kk]\d{{0,2}}|{_NO_DATE}))(?![\w%]|[.,]\d)"
NAME = r"(?:[^\W\d_a-z][\w’'.-]*|(?:de|van|von|al|el)[- ][^\W\d_][\w’'-]*)"
_NAMES = rf"{NAME}(?:,? (?:(?:and|&|of|for|the) )?{NAME}){{0,5}}(?:,? et\.? al\.?)?"
_SHORT_CITE = re.compile(
    rf"(?P<names>{_NAMES})(?:, [^,()\[\]]{{2,30}}?,|,)? (?:in )?(?P<year>{YEAR}|\((?:19|20|[‘’'])\d\d\))"
)
_LEAD_IN = re.compile(
    rf"(?:[{BULLETS}*–—-]+|\(?\w{{1,2}}[.)]|[12][AN][CR]) (?=[^a-z])|(?i:(?:source|cite|citation|author|card|evidence)(?: \d\d?)?:|according to) "
)
_SAYS = r",? (?:writes?|explains?|finds?|states?|argues?|reports?|continues?|concludes?|notes?|says?|furthers)(?: that)?"
_ENDS_THERE = re.compile(rf"(?:{_SAYS})?\s*[.,:;—–-]*$")
_OPENS_DETAILS = re.compile(rf"{_ENDS_THERE.pattern}|\s*(?:[(\[{{<,;|—–:“\"]|//|-+\s|--|\. |https?:|www\.)")
_NOT_AN_AUTHOR = re.compile(
    rf"(?:{MONTH}|In|On|By|Since|From|The|After|Before|Until|Article|Section|Chapter|Part|Page"
    r"|Figure|Fig|Table|Step|Adv|Subpoint|Observation|Impact|Plank|Lesson|Reason|Card|Source"
    r"|Round|Rule|Title|Act|Contention|Advantage|Point|Question|Day|Week|Phase|Volume|Vol|Appendix|Note|Item"
    r"|Case|Study|Example|Argument|Level|Grade|Option|Published|Updated|Copyright|Accessed|Retrieved|Spring"
    r"|Summer|Fall|Winter)\b",
    re.IGNORECASE,
)
_FULL_YEAR = re.compile(r"\b(?:19|20)\d\d\b|\b\d\d?[/-]\d\d?[/-]\d\d\b")
_CLIPPED_YEAR = re.compile(rf"(?<=[\w.,] )[‘’'](?:\d\d?|{_NO_DATE})(?![\w’'%])")
_DETAILS = re.compile(r"https?://|www\.|\bp(?:p|g)?\. ?\d|\b[Aa]ccessed\b|\bDOA\b|\b[Vv]ol\.| @ |\b(?i:doi):")
_TITLE = re.compile(r"[“\"] ?[A-Z][^“”\"]{3,250}[”\"]")
_QUALIFICATION = re.compile(
    r"\b(?:prof(?:essor)?|lecturer|fellow|director|editor|reporter|correspondent|journalist|writer|analyst"
    r"|researcher|scholar|attorney|columnist|chair|ph\.?d|j\.d|[a-z]+(?:olog|onom|ient)ist|university|institute)\b",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"[“\"][^“”\"]{0,250}[”\"]|[(\[][^()\[\]]*[)\]]|\S*(?://|www\.)\S+")
_VERB = re.compile(
    r"\b(?:was|were|has|have|had|said|says|wrote|told|found|argue[sd]|will|would|that|are|can|not)\b"
)
_HEAD = 300
_LONGEST_REFERENCE = 900


class Likeness(IntEnum):
    """How much a line is like a cite."""

    NONE = 0
    FAINT = 1
    """It names a source, as a card's own text may do too."""
    REFERENCE = 2
    """As in a bibliography, or a name and a number alone."""
    SURE = 3
    """Only a debater writes so."""


def likeness(block: Block) -> Likeness:
    text = _without_lead_in(block.text)
    match = _opening(text)
    if _is_sure(block, text, match):
        return Likeness.SURE
    if _bold_short_cite(block) and not block.is_all(Style.BOLD) and not _is_sentence(text):
        return Likeness.REFERENCE
    if match and _ENDS_THERE.match(text, match.end()):
        return Likeness.REFERENCE
    if is_marked(block) and not block.is_all(Style.UNDERLINE):
        return Likeness.NONE
    if (match and signs_in(text[match.end() :]) and not _is_sentence(text[:120])) or _is_reference(text):
        return Likeness.REFERENCE
    return Likeness.FAINT if _names_a_source(block, text, match) else Likeness.NONE


def is_surely_cite(block: Block) -> bool:
    return likeness(block) is Likeness.SURE


def short_cite(block: Block) -> str | None:
    """The name and year at the head of the line, if it has them."""
    return _bold_short_cite(block) or (
        match[0] if (match := _opening(_without_lead_in(block.text))) else None
    )


def spoken_cite(block: Block) -> str | None:
    """The short cite, or else one made of the cite's own words. Of several years, none is chosen."""
    if short := short_cite(block):
        return short
    text = _without_lead_in(block.text)
    names = re.match(
        rf"{NAME}(?: (?:(?:and|&|of|for|the) )?{NAME}){{0,5}}", re.split(r"(?<=\w\w)\. ", text)[0]
    )
    if not names or _NOT_AN_AUTHOR.fullmatch(names[0]):
        return None
    surname = re.search(r"(?<!\S)[^\W\da-z](?:[^\W\da-z]|[’'-]){2,}(?!\S)", names[0])
    if clipped := _CLIPPED_YEAR.search(text[:_HEAD]):
        return f"{(surname or names)[0]} {clipped[0]}"
    years = set(re.findall(r"\b(?:19|20)\d\d\b", re.split(r"(?i)accessed|retrieved|\bDOA\b|http", text)[0]))
    return f"{names[0]} {years.pop()}" if len(years) == 1 else names[0]


def is_bare_short_cite(block: Block) -> bool:
    """A name and a year with nothing after them."""
    text = _without_lead_in(block.text)
    match = _opening(text)
    return bool(match and _ENDS_THERE.match(text, match.end()))


def may_be_cite(block: Block) -> bool:
    """Enough for the paragraph that stands under a tag."""
    text = _without_lead_in(block.text)
    if _opening(text) or _bold_short_cite(block) or _is_reference(text):
        return True
    return len(text) < 2 * _HEAD and not block.styled(Style.HIGHLIGHT) and bool(_DETAILS.search(text))


def continues_cite(cite: str, block: Block) -> bool:
    """Whether the paragraph gives more of that cite."""
    text = block.text.strip()
    if block.styled(Style.HIGHLIGHT) or (is_bare_short_cite(block) and not _shares_name(cite, text)):
        return False
    if re.fullmatch(
        r"\S*(?:https?://|www\.)\S+(?: .{0,60})?|(?:Accessed|Retrieved|DOA)\b.{0,200}\d.{0,20}", text
    ):
        return True
    if _brackets_open(cite) > 0 and _brackets_open(cite + text) <= 0 and _brackets_open(text) < 0:
        return True
    if _DETAILS.search(cite) or _TITLE.search(cite):
        return False
    if _opening(text) and signs_in(text):
        return _shares_name(cite, text)
    is_bare = len(cite) <= 60
    if text[0] in "([{" and not re.match(r".\W*\d+[)\]]", text) and (is_bare or text[-1] in ")]}"):
        return True
    if is_bare and _shares_name(cite, text) and (_QUALIFICATION.search(text[:_HEAD]) or signs_in(text) > 1):
        return signs_in(text) > 1 or not _VERB.search(text)
    return bool(signs_in(text)) and not _is_sentence(text) and (len(text) < _HEAD or signs_in(text) > 1)


def describes_source(text: str) -> bool:
    """Whether it gives an author's qualifications or a piece's details, and not the piece itself."""
    return bool(_DETAILS.search(text) or _QUALIFICATION.search(text[:80])) or not _is_sentence(text)


def is_marked(block: Block) -> bool:
    return bool(block.styled(Style.UNDERLINE) or block.styled(Style.HIGHLIGHT))


def signs_in(text: str) -> int:
    """How many it has of a date, an address or pages, a title in quotation marks, and a qualification."""
    return sum(bool(sign.search(text[:3000])) for sign in (_FULL_YEAR, _DETAILS, _TITLE, _QUALIFICATION))


def _is_sure(block: Block, text: str, match: re.Match[str] | None) -> bool:
    if not match:
        clipped = _CLIPPED_YEAR.search(text[:_HEAD])
        if clipped and _bold_short_cite(block):
            return len(text) < _HEAD
        # "Ann LEE Economics @ Exley ’19 Parking p. 4"
        head = text[: clipped.start()] if clipped else ""
        return bool(
            re.match(_NAMES, head) and not _is_sentence(head) and _DETAILS.search(text[:_LONGEST_REFERENCE])
        )
    bold, rest = block.styled(Style.BOLD), text[match.end() :]
    if re.search(r"\d{4}", match["year"]) and not (bold and _DETAILS.search(text)):
        return False  # The entries of any bibliography begin so.
    if re.search(r", \d+,", text[: match.end() + 1]) and not bold and "“" not in rest[:80]:
        return bool(_DETAILS.search(rest))  # "Ann Lee, 19, was born in 1991."
    if _ENDS_THERE.match(rest):
        return bool(re.match(r"\D", match["year"]))
    return bool(_DETAILS.search(rest) or (_FULL_YEAR.search(rest) and re.match(r"\s*[(\[{]|.*[“\"]", rest)))


def _is_reference(text: str) -> bool:
    """A cite with no short cite at its head, as schools teach them."""
    text = text.lstrip("([")
    if len(text) > _LONGEST_REFERENCE or not re.match(_NAMES, text):
        return False
    if _NOT_AN_AUTHOR.match(text) and not re.match("The [A-Z]", text):
        return False
    signs = signs_in(text) + bool(
        _CLIPPED_YEAR.search(text) or re.match(rf"{NAME}, {NAME}(?: {NAME})?(?<=\.) ", text)
    )
    return signs > 1 and bool(re.search(rf"\d|{_NO_DATE}|//", text)) and not _is_sentence(text)


def _names_a_source(block: Block, text: str, match: re.Match[str] | None) -> bool:
    has_lead_in = len(text) < len(block.text.strip())
    short = _SHORT_CITE.match(text[:_HEAD])
    if short and _is_named(text, short) and re.fullmatch(r"\D?\d\d", short["year"]):
        rest = text[short.end() :]
        if (
            re.match(rf"{_SAYS}\b|\s*[(\[:—–]", rest)
            or (match and has_lead_in)
            or (match and _QUALIFICATION.search(rest[:60]))
        ):
            return True
    if len(text) > _HEAD or _is_sentence(text) or _NOT_AN_AUTHOR.match(text):
        return False
    is_dated_name = re.match(rf"\(?{_NAMES}[,(].{{0,80}}\b(?:19|20)\d\d\b[.):]*$", text)
    return bool(match or is_dated_name or re.search(r"https?://|www\.", text))


def _is_sentence(text: str) -> bool:
    """Outside its titles and brackets, a cite is mostly names, and has no verb."""
    bare = _ASIDE.sub(" ", text[:_LONGEST_REFERENCE])
    words = re.findall(r"[^\W\d_]{4,}", _QUALIFICATION.sub("Title", bare))
    if not words:
        return len(text) > 120 and not _DETAILS.search(text)
    return bool(_VERB.search(bare)) or sum(word.islower() for word in words) > 0.6 * len(words)


def _brackets_open(text: str) -> int:
    return sum(map(text.count, "([{")) - sum(map(text.count, ")]}"))


def _shares_name(cite: str, text: str) -> bool:
    names = re.findall(r"[^\W\d_a-z][^\W\d_]+", re.split(r"\d", cite, maxsplit=1)[0])
    return bool({name.casefold() for name in names} & set(re.findall(r"\w+", text[:60].casefold())))


def _without_lead_in(text: str) -> str:
    text = text.strip()
    return (
        text[lead_in.end() :]
        if (lead_in := _LEAD_IN.match(text)) and not re.match(r"[A-Z]\w?\. ", text)
        else text
    )


def _opening(text: str) -> re.Match[str] | None:
    match = _SHORT_CITE.match(text[:_HEAD])
    return match if match and _OPENS_DETAILS.match(text, match.end()) and _is_named(text, match) else None


def _is_named(text: str, short: re.Match[str]) -> bool:
    named = re.match(r"The [A-Z]", text) or not _NOT_AN_AUTHOR.match(text)
    return bool(named) and not re.search(rf"\b{MONTH}\.?$", short["names"].partition(" ")[2])


def _bold_short_cite(block: Block) -> str | None:
    """Cutters embolden the surname and the year, and leave plain whatever stands between them."""
    spans = block.styled(Style.BOLD)
    if not spans or spans[0].start > 80:
        return None
    bold = " ".join(" ".join(span.of(block.text) for span in spans[:5] if span.start < 3 * _HEAD).split())
    match = re.match(rf"(?:\d[AN][CR] )?([^\W\d_][^()\[\]]{{0,60}}?[ ,]){YEAR}", bold)
    if not match or _NOT_AN_AUTHOR.fullmatch(match[1].strip(" ,")):
        return None
    lower_case = [word for word in match[1].split() if word.islower() and len(word) > 3]
    return None if lower_case else bold[match.start(1) : match.end()]
