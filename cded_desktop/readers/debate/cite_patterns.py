"""The words and signs that cites are made of, and that tell a cite from a sentence."""

import re

from cded_desktop.readers.sources.dates import MONTH
from cded_desktop.readers.text.characters import BULLETS

HEAD = 300
"""How far into a line its name and year may stand."""
LONGEST_REFERENCE = 900

NO_DATE = r"(?:N\.?D\.?|n\.d\.|[Nn]o [Dd]ate)"
YEAR = (
    rf"(?:[‘’'`]?(?:(?:19|20)\d\d|\d\d?(?:[-/]\d\d?){{0,2}}|2[Kk]\d{{0,2}}|{NO_DATE}))"
    r"(?![\w%]|[.,]\d)(?:[’'](?!\w))?"
)
NAME = r"(?:[^\W\d_a-z][\w’'.-]*|(?:de|van|von|al|el)[- ][^\W\d_][\w’'-]*)"
NAMES = rf"{NAME}(?:,? (?:(?:and|&|of|for|the) )?{NAME}){{0,5}}(?:,? et\.? al\.?)?"
SAYS = r",? (?:(?:write|explain|find|state|argue|report|continue|conclude|note|say)s?|furthers)(?: that)?"

SHORT_CITE = re.compile(
    rf"(?P<names>{NAMES})(?:, [^,()\[\]]{{2,30}}?,|,)? (?:in )?(?P<year>{YEAR}|\((?:19|20|[‘’'])\d\d\))"
)
ENDS_THERE = re.compile(rf"(?:{SAYS})?\s*[.,:;—–-]*$")
NOT_AN_AUTHOR = re.compile(
    rf"(?:{MONTH}|In|On|By|Since|From|The|After|Before|Until|During|Starting|Thus|However|But|And|Then|Yet"
    r"|Later|Finally|Indeed|Article|Section|Chapter|Part|Page|Figure|Fig|Table|Step|Adv|Subpoint|Observation"
    r"|Impact|Plank|Lesson|Card|Source|Round|Rule|Title|Act|Contention|Advantage|Point|Question|Day|Week"
    r"|Phase|Volume|Vol|Appendix|Note|Item|Case|Study|Example|Argument|Level|Grade|Option|Published|Updated"
    r"|Copyright|Accessed|Retrieved|Spring|Summer|Fall|Winter)\b",
    re.IGNORECASE,
)
FULL_YEAR = re.compile(r"\b(?:19|20)\d\d\b|\b\d\d?[/-]\d\d?[/-]\d\d\b")
CLIPPED_YEAR = re.compile(rf"(?<=[\w.,] )[‘’'](?:\d\d?|{NO_DATE})(?![\w’'%])")
DETAILS = re.compile(r"https?://|www\.|\bp(?:p|g)?\. ?\d|\b[Aa]ccessed\b|\bDOA\b|\b[Vv]ol\.| @ |\b(?i:doi):")
TITLE = re.compile(r"[“\"] ?[A-Z][^“”\"]{3,250}[”\"]")
QUALIFICATION = re.compile(
    r"\b(?:prof(?:essor)?|lecturer|fellow|director|editor|reporter|correspondent|journalist|writer|analyst"
    r"|researcher|scholar|attorney|columnist|chair|ph\.?d|j\.d|[a-z]+(?:olog|onom|ient)ist|university"
    r"|institute)\b",
    re.IGNORECASE,
)
VERB = re.compile(
    r"\b(?:was|were|has|have|had|said|says|wrote|told|found|argue[sd]|will|would|that|are|can|not)\b"
)

_LEAD_IN = re.compile(
    rf"(?![A-Z]\w?\. )(?:[{BULLETS}*–—-]+|\(?\w{{1,2}}[.)]|[12][AN][CR]) (?=[^a-z])"
    r"|(?i:(?:source|cite|citation|author|card|evidence)(?: \d\d?)?:|according to) "
)
_OPENS_DETAILS = re.compile(rf"{ENDS_THERE.pattern}|\s*(?:[(\[{{<,;|—–:“\"]|//|-+\s|--|\. |https?:|www\.)")
_ASIDE = re.compile(r"[“\"][^“”\"]{0,250}[”\"]|[(\[][^()\[\]]*[)\]]|(?://|www\.)\S+")


def without_lead_in(text: str) -> str:
    """The text without a leading list number, or a label such as "Source:"."""
    text = text.strip()
    return text[lead_in.end() :] if (lead_in := _LEAD_IN.match(text)) else text


def name_and_year(text: str) -> re.Match[str] | None:
    """Matches a name and a year at the head of the text, whatever follows them."""
    match = SHORT_CITE.match(text[:HEAD])
    is_named = (
        match and may_be_author(text) and not re.search(rf"\b{MONTH}\.?$", match["names"].partition(" ")[2])
    )
    return match if is_named else None


def opening(text: str) -> re.Match[str] | None:
    """Matches a name and a year at the head of the text, if it ends there or goes on to details."""
    match = name_and_year(text)
    return match if match and _OPENS_DETAILS.match(text, match.end()) else None


def may_be_author(text: str) -> bool:
    return bool(re.match(r"The [A-Z]", text) or not NOT_AN_AUTHOR.match(text))


def signs_in(text: str) -> int:
    """Counts the signs of a cite: a date, an address or pages, a quoted title, and a qualification."""
    return sum(bool(sign.search(text[:3000])) for sign in (FULL_YEAR, DETAILS, TITLE, QUALIFICATION))


def is_sentence(text: str) -> bool:
    """Whether the text reads as prose. Outside titles and brackets, a cite is mostly names, with no verb."""
    bare = _ASIDE.sub(" ", re.sub("https?:", "", text[:LONGEST_REFERENCE]))
    words = re.findall(r"[^\W\d_]{4,}", QUALIFICATION.sub("Title", bare))
    if not words:
        return len(text) > 120 and not DETAILS.search(text)
    return bool(VERB.search(bare)) or sum(word.islower() for word in words) > 0.6 * len(words)


def describes_source(text: str) -> bool:
    """Whether it gives an author's qualifications or a piece's details, and not the piece itself."""
    return bool(DETAILS.search(text) or QUALIFICATION.search(text[:80])) or not is_sentence(text)
