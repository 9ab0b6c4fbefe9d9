"""Authors' names and qualifications, as bylines and catalogues give them."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from cded_desktop.readers.sources.dates import first_date
from cded_desktop.readers.sources.name_words import NO_PERSON, OCCUPATION, ORGANISATION, OUTLET, PLACEHOLDER
from cded_desktop.readers.text.characters import ends_sentence, letters_of, tidy

if TYPE_CHECKING:
    from nameparser import ParsedName

BY = re.compile(
    r"(?:(?:written|posted|story|words|analysis|opinion|reporting|commentary|guest (?:post|essay)) )?"
    r"by\b:?\s*|author(?:s|\(s\))?:\s*",
    re.IGNORECASE,
)
AND = re.compile(r"(?:and|&|with)(?: |$)", re.IGNORECASE)

_GENERATION = r"(?:[JS]n?r|II|III|IV)\b\.?"
_SEPARATOR = re.compile(
    rf"(\s*[,;|•·/]\s*(?:and |& )?| (?:and|&|with) | [-–—] | (?-i:for|in|of|at) | ?\()(?! ?{_GENERATION})",
    re.I,
)
_TRAILING_INITIALS = re.compile(rf"(.*[a-zà-ž]) (?!{_GENERATION})((?:[A-Z]\.?[ -]?){{1,3}})")
_BETWEEN_ENTRIES = re.compile(r" ?; ?|,? (?:and|&) (?=[^,]+,)|(?<=[A-Z]\.), (?=[^,&]+, [A-Z]\.)")
_WITH_DEGREE = re.compile(r"[A-Z]\S* .+ (?:M\.?[DPA]|J\.?D|RN|[KQ]C|MBA|MPH|CPA|CFA|[COM]BE)\.?")
_NAME_WORD = re.compile(r"(?:[a-z]{1,2}[-’'])?([^\W\d_])(?:[^\W\d_]|[.’'-])*")
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Byline:
    authors: tuple[str, ...] = ()
    qualifications: str | None = None
    publication: str | None = None


def surname(author: str) -> str:
    """The name that a short cite gives. An institution keeps its whole name."""
    person = _person(author)
    return person.family if person else author


def is_personal(author: str) -> bool:
    """Whether an author is a person, in whichever order the name is written."""
    return _person(author) is not None


def is_person(text: str) -> bool:
    """Whether printed words are a person's name. With a comma they could as well be a town and its state."""
    return "," not in re.sub(f", {_GENERATION}$", "", text) and is_personal(text)


def is_same(one: str, other: str) -> bool:
    """Whether two authors are one, though the name is turned round or lacks a middle initial."""
    first, second = (set(re.findall(r"\w\w+", name.casefold())) for name in (one, other))
    return first == second or (min(len(first), len(second)) > 1 and (first < second or second < first))


def is_institution(name: str) -> bool:
    return _has_institutional_word(name) and is_name(name)


def is_name(text: str) -> bool:
    """Whether the text could be a name, and is not a number, an address, a log-in or a sentence."""
    words = text.split()
    return (
        0 < len(words) <= 10
        and not re.search(r"[@/<>{}=_?!:]|\d{3}|^\d+$", text)
        and not PLACEHOLDER.fullmatch(text)
        and not text.islower()
        and not any(word.islower() and len(word) > 3 for word in words)
    )


def mentions_occupation(text: str) -> bool:
    return bool(OCCUPATION.search(text))


def is_job_title(line: str) -> bool:
    """Whether the line is a job title, such as "Transport correspondent"."""
    opening = " ".join(line.split()[:4])
    is_about_another = re.search(r"(?i)\b(?:by|with|says|about|the|an?)\b|:", opening)
    return (
        len(line) < 120 and mentions_occupation(opening) and not is_about_another and not ends_sentence(line)
    )


def is_byline(line: str) -> bool:
    """Whether the line is a byline, unlike "By Monday, the vote was lost." or "By the Court:"."""
    byline = read_byline(line) if BY.match(line) and not line.endswith(":") else Byline()
    named = any(is_personal(name) or is_institution(name) for name in byline.authors)
    return named and (bool(byline.qualifications) or not re.search(r"[a-z]{2}(?<![JS]r)[.?!]$", line))


def read_byline(text: str, outlets: Collection[str] = ()) -> Byline:
    """Parses a byline into authors, qualifications and publication. No name in `outlets` is a person."""
    text = tidy(text)
    if by := BY.match(text):
        text = text[by.end() :]
    if date := first_date(text):
        text = re.sub(
            r"(?i)(?:\W+(?:on|published|posted|updated|last|\w{3,6}day))*\W*$", "", text[: date.start()]
        )
    parts = _SEPARATOR.split(text)
    authors: list[str] = []
    rest, described = "", 0
    for index in range(0, len(parts), 2):
        name, before = parts[index].strip(" *†‡∗"), parts[index - 1].strip() if index else ""
        is_listed = not rest and before in ("", ",", ";", "/", "|", "•", "·")
        if (is_listed or AND.search(f"{before} ")) and is_person(name) and not _is_among(name, outlets):
            authors.append(_written(name))
        elif not authors:
            break
        elif len(authors) == described or not rest:
            described = len(authors)
            rest += "".join(parts[index - bool(rest) : index + 1])
    if not authors:
        whole = re.split(r"[,|•·]| [-–—] ", text)[0].strip()
        return Byline((in_title_case(whole),)) if is_name(whole) else Byline()
    return _described(tuple(dict.fromkeys(authors)), rest, outlets)


def read_author_field(value: str) -> tuple[str, ...]:
    """The authors in a metadata field, which may list several, and may give their surnames first."""
    entries = _BETWEEN_ENTRIES.split(tidy(value))
    if all(map(_is_inverted, entries)):
        return tuple(map(_written, entries))
    return read_byline(value).authors


def read_one_author(value: str) -> tuple[str, ...]:
    """The author in a catalogue's one-author field, where all before a comma is the surname."""
    return (_written(tidy(value)),) if is_personal(tidy(value)) else read_author_field(value)


def without_and(line: str) -> str:
    """A byline's later line, without the word that joins it to the one before."""
    return line[joint.end() :] if (joint := AND.match(line)) else line


def in_title_case(name: str) -> str:
    """The name in title case, if it was all capitals. A lone word is kept, as it may be an acronym."""
    if not name.isupper() or " " not in name:
        return name
    words = (word.title() if len(word) > 3 or _is_short_word(word) else word for word in name.split())
    return re.sub(
        r"(?<= )(?:Of|For|The|And|On)\b|(?<=['’])S\b", lambda word: word[0].lower(), " ".join(words)
    )


def _is_short_word(word: str) -> bool:
    return word in ("THE", "OF", "FOR", "AND", "ON", "NEW", "LAW", "SUN", "BAY", "SAN", "LOS", "TAX")


def _described(people: tuple[str, ...], rest: str, outlets: Collection[str]) -> Byline:
    rest = rest.split("|")[0].strip(" ,;")
    rest = rest.removesuffix(")") if "(" not in rest else rest
    if mentions_occupation(rest):
        return Byline(people, rest)
    is_outlet = rest.lower().startswith("the ") or OUTLET.search(rest) or _is_among(rest, outlets)
    if is_name(rest) and is_outlet and not ORGANISATION.search(rest):
        return Byline(people, publication=rest)
    return Byline(people, rest if is_name(rest) and ORGANISATION.search(rest) else None)


def _is_among(name: str, outlets: Collection[str]) -> bool:
    return letters_of(name) in (letters_of(outlet.removeprefix("The ")) for outlet in outlets)


def _has_institutional_word(name: str) -> bool:
    return any(words.search(name) for words in (ORGANISATION, OUTLET, NO_PERSON))


def _is_inverted(entry: str) -> bool:
    """Whether the entry is one name with the surname first, and not two, as in "Ann Lee, Bo Diaz"."""
    sides = [side for side in entry.split(", ") if not re.fullmatch(_GENERATION, side)]
    is_pair = all(map(is_person, sides)) and not re.search(r" [A-Z]\.$", sides[-1]) if sides else True
    return len(sides) == 2 and is_personal(entry) and not is_pair


@lru_cache(maxsize=1024)
def _person(text: str) -> "ParsedName | None":
    if len(text) > _LONGEST_NAME or not text[:1].isalpha() or _has_institutional_word(text):
        return None
    from nameparser import parse

    name = parse(re.sub(rf", ({_GENERATION}), (.+)", r", \2, \1", text))
    # Medical journals write "Lee AB", where the library sees a surname or a degree in the initials.
    initials = _TRAILING_INITIALS.fullmatch(text)
    if initials and "," not in text and not _WITH_DEGREE.fullmatch(text):
        name = parse(f"{initials[1]}, A.").replace(given=initials[2])
    words = f"{name.given} {name.middle} {name.family}".split()
    capitals = [match[1].isupper() for word in words if (match := _NAME_WORD.fullmatch(word))]
    is_whole = name.given and name.family and len(capitals) == len(words) <= 6 and not name.maiden
    if not is_whole or not capitals[0] or not capitals[-1] or PLACEHOLDER.fullmatch(text):
        return None
    particles = name.family_particles.split()
    if any(word.islower() and word not in (*particles, "y", "bin", "al") for word in words):
        return None
    # Dean is a given name too, and initials may spell a degree.
    spelt_out = " ".join(word for word in words if len(word.replace(".", "")) > 2).removeprefix("Dean ")
    return None if mentions_occupation(spelt_out) else name


def _written(text: str) -> str:
    """The name with the given name first and no titles, unless that would hide where the surname begins."""
    name = _person(text)
    if name is None or (_TRAILING_INITIALS.fullmatch(text) and not name.suffix and "," not in text):
        return text
    name = name.capitalized() if text.isupper() else name
    given = f"{name.given} {name.middle}".strip()
    generation = f"{',' * (', ' in text)} {name.generation}" if name.generation else ""
    natural = f"{given} {name.family}{generation}"
    return natural if surname(natural) == name.family else f"{name.family}, {given}{generation}"
