"""What a cite gives away: an old card, or an author with no qualifications."""

import datetime
import re
from collections.abc import Iterator

from cded_desktop.briefs.cites import year_in
from cded_desktop.domain.card_flags import CardText, Fault, Flag
from cded_desktop.domain.document import Span
from cded_desktop.readers.blocks import Block
from cded_desktop.readers.debate import cite_patterns
from cded_desktop.readers.debate.cite_parser import spoken_cite
from cded_desktop.readers.sources.name_words import NO_PERSON, OCCUPATION, ORGANISATION, OUTLET

_OLD_YEARS, _STALE_YEARS = 10, 3
_OF_THE_PRESENT = re.compile(
    r"\b(?:now|currently|today|recent(?:ly)?|this (?:year|month|week)|imminent)\b", re.I
)
_NO_DATE = re.compile(rf"(?<!\w){cite_patterns.NO_DATE}(?!\w)")
_ASIDES = re.compile(
    r"[“\"][^“”\"]{3,300}[”\"]|(?:https?:|www\.)\S+|(?:accessed|retrieved|\bDOA\b)\D{0,20}[\w/ ,.-]{0,18}\d",
    re.I,
)
_STANDING = re.compile(
    r"\b(?:is an?|is the|was an?|former|retired|teaches|writes|covers|works|served|holds|studies|specializ\w+"
    r"|leads|staff|prof\w*|dr|assoc|asst|VP|[BM]\.?A|M\.?Sc?|MBA|LL\.?[BM]|judge|justice|clerk|partner|general"
    r"|admiral|colonel|captain|lt|col|rep|sen|philosopher|theorist|\w{4,}ist|reader)s?\b|@",
    re.I,
)


def short_cite_of(card: CardText) -> str:
    line = " ".join(card.cite.split())
    return card.short_cite or (line and spoken_cite(Block(line))) or ""


def old(card: CardText) -> Iterator[Flag]:
    """A card is old after ten years, or after three if its tag speaks of the present."""
    if undated := _NO_DATE.search(card.short_cite):
        where = _found(card.cite, re.escape(undated[0]))
        yield Flag(Fault.OLD, "The cite has no date.", "When was this written?", 0.1, cite_spans=where)
        return
    year = _year(card)
    age = datetime.date.today().year - year if year else 0
    present = _OF_THE_PRESENT.search(card.tag)
    if age < (_STALE_YEARS if present else _OLD_YEARS):
        return
    yield Flag(
        Fault.OLD,
        f"The card is from {year}"
        + (f", and the tag says “{present[0]}”." if present else f", {age} years ago."),
        f"What shows that this is still true, {age} years on?",
        0.3 if present else 0.1,
        tag_spans=(Span(*present.span()),) if present else (),
        cite_spans=_found(card.cite, rf"\b{year}\b")
        or _found(card.cite, rf"\b0?{str(year)[2:].lstrip('0')}\b"),
    )


def unqualified(card: CardText) -> Iterator[Flag]:
    """A person whose cite gives no job, degree or institution. An institution needs none."""
    details = _ASIDES.sub(" ", card.cite)
    name = re.split(r"[\d‘’',(]", card.short_cite)[0].strip()
    signs = (cite_patterns.QUALIFICATION, OCCUPATION, _STANDING, ORGANISATION)
    if not name or _is_institution(name, card.cite) or any(sign.search(details) for sign in signs):
        return
    yield Flag(
        Fault.UNQUALIFIED,
        f"The cite gives no qualifications for {name}.",
        f"What qualifies {name} to speak on this?",
        0.15,
        cite_spans=_found(card.cite, re.escape(name)),
    )


def _year(card: CardText) -> int | None:
    details = _ASIDES.sub(" ", card.cite)
    years = set(re.findall(r"\b(?:19|20)\d\d\b", details))
    year = year_in(card.short_cite, details) or (min(years) if len(years) == 1 else None)
    # The number in "Lee 9" may be a month or a day, as the full cite then shows.
    if year and len(years) == 1 and not re.search(r"\d\d", card.short_cite):
        year = max(year, *years)
    return int(year) if year else None


def _is_institution(name: str, cite: str) -> bool:
    initials = "".join(re.findall(r"\b[A-Z]", cite.replace(name, "")))
    hosts = " ".join(re.findall(r"(?://|www\.)([\w.-]+)", cite.lower()))
    is_acronym = name.isupper() and (len(name) <= 4 or name in initials)
    is_named_so = name.startswith("The ") or any(words.search(name) for words in (OUTLET, NO_PERSON))
    return is_acronym or is_named_so or name.lower().replace(" ", "") in hosts or "dictionary" in cite.lower()


def _found(cite: str, pattern: str) -> tuple[Span, ...]:
    return (Span(*match.span()),) if (match := re.search(pattern, cite)) else ()
