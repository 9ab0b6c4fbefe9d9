"""Authors' names and qualifications, as bylines give them."""

import re
from dataclasses import dataclass

from cded_desktop.documents.characters import ends_sentence, tidy
from cded_desktop.documents.sources.dates import first_date

BY = re.compile(
    r"(?:(?:written|posted|story|words|analysis|opinion|reporting) )?by\b:?\s*|author(?:s|\(s\))?:\s*", re.I
)

_PARTICLES = frozenset(
    ("al", "bin", "da", "de", "del", "den", "der", "di", "du", "el", "la", "le", "van", "von")
)
_HONORIFIC = re.compile(r"^(?:(?:Dr|Prof|Professor|Mr|Mrs|Ms|Sir|Rev|Sen|Rep)\.? )+")
_SUFFIX = re.compile(r",? (?:Jr|Sr|II|III|IV)\.?$")
_INSTITUTION = re.compile(
    r"\b(?:the|of|for|news|press|times|post|journal|review|magazine|daily|tribune|herald|reuters|media|staff"
    r"|team|board|editors|editorial|desk|university|college|school|institut\w+|cent(?:er|re)"
    r"|council|committee"
    r"|commission|department|ministry|office|agency|administration|bureau|service|association|society|union"
    r"|foundation|fund|bank|organi[sz]ation|nations|international|national|federal|project"
    r"|program(?:me)?|group"
    r"|network|forum|watch|research|laborator\w+|labs?|corporation|company|inc|ltd|llc|government|congress"
    r"|parliament|court|chamber|alliance|coalition|academy|policy|online|today)\b|\.(?:com|org|net|gov)\b",
    re.IGNORECASE,
)
_OCCUPATION = re.compile(
    r"\b(?:professor|lecturer|fellow|director|editor|correspondent|reporter|writer|columnist"
    r"|contributor|analyst"
    r"|economist|scientist|researcher|technologist|attorney|lawyer|counsel|president|chair\w*|founder|officer"
    r"|journalist|author|advis[eo]r|scholar|specialist|manager|senior|associate|assistant|candidate|student"
    r"|secretary|minister|senator|historian|psychologist|physician|dean|head|chief|member"
    r"|ph\.?d|m\.?d|j\.?d)\b",
    re.IGNORECASE,
)
_PUBLICATION = re.compile(
    r"^The |\b(?:News|Press|Times|Post|Journal|Magazine|Daily|Tribune|Herald|Reuters)\b"
)
_WORKPLACE = re.compile(r"Universit|College|School|Institut|Cent(?:er|re)|Foundation|Council|Bank")
_PLACEHOLDER = re.compile(
    r"admin\w*|user|owner|author|unknown(?: author)?|anonymous|guest|staff|editor|contributor"
    r"|staff (?:writer|reporter)s?"
    r"|(?:microsoft|windows) .*|none|null|undefined|n/a",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(
    r"(\s*[,;|•·/]\s*(?:and |& )?| (?:and|&|with) | [-–—] | ?\()(?! ?(?:Jr|Sr|II|III)\b)", re.I
)


@dataclass(frozen=True)
class Byline:
    authors: tuple[str, ...] = ()
    qualifications: str | None = None
    publication: str | None = None


def is_person(name: str) -> bool:
    words = _SUFFIX.sub("", name).split()
    return (
        2 <= len(words) <= 5
        and all(word in _PARTICLES or _is_name_word(word) for word in words)
        and not _INSTITUTION.search(name)
        and not _OCCUPATION.search(" ".join(words[1:] if words[0] == "Dean" else words))
    )


def surname(name: str) -> str:
    """An institution keeps its whole name."""
    if not is_person(name):
        return name
    words = _SUFFIX.sub("", name).split()
    first = next((i for i, word in enumerate(words) if i and word.lower() in _PARTICLES), len(words) - 1)
    return " ".join(words[first:])


def is_institution(name: str) -> bool:
    return bool(_INSTITUTION.search(name)) and is_name(name)


def is_name(text: str) -> bool:
    """Rules out the numbers, addresses, log-ins and sentences that turn up in author fields."""
    words = text.split()
    return (
        0 < len(words) <= 10
        and not re.search(r"[@/<>{}=_?!]|\d{3}|^\d+$", text)
        and not _PLACEHOLDER.fullmatch(text)
        and not text.islower()
        and not any(word.islower() and len(word) > 3 for word in words)
    )


def mentions_occupation(text: str) -> bool:
    return bool(_OCCUPATION.search(text))


def is_job_title(line: str) -> bool:
    """A line such as "Transport correspondent", which may stand under a name."""
    opening = " ".join(line.split()[:4])
    is_about_another = re.search(r"(?i)\b(?:by|with|says|about|the|an?)\b|:", opening)
    return (
        len(line) < 120 and mentions_occupation(opening) and not is_about_another and not ends_sentence(line)
    )


def is_byline(line: str) -> bool:
    """Not so "By Monday, the vote was lost." or "By Kant's lights, lying is wrong."."""
    byline = read_byline(line) if BY.match(line) else Byline()
    named = any(is_person(name) or is_institution(name) for name in byline.authors)
    return named and (bool(byline.qualifications) or not re.search(r"[a-z]{2}[.?!]$", line))


def read_byline(text: str) -> Byline:
    """Names come first; what follows them, up to any date, says who they are."""
    text = tidy(text)
    if by := BY.match(text):
        text = text[by.end() :]
    if date := first_date(text):
        text = re.sub(
            r"(?i)(?:\W+(?:on|published|posted|updated|last|\w{3,6}day))*\W*$", "", text[: date.start()]
        )
    parts = _SEPARATOR.split(text)
    authors: list[str] = []
    for part in parts[::2]:
        name = _HONORIFIC.sub("", part.strip(" *†‡∗"))
        if not is_person(name):
            break
        authors.append(_in_title_case(name))
    if not authors:
        whole = re.split(r"[,|•·]| [-–—] ", text)[0].strip()
        return Byline((whole,)) if is_name(whole) else Byline()
    rest = "".join(parts[2 * len(authors) :]).split("|")[0].strip(" ,;")
    rest = rest.removesuffix(")") if "(" not in rest else rest
    people = tuple(dict.fromkeys(authors))
    if mentions_occupation(rest):
        return Byline(people, rest)
    if is_name(rest) and _PUBLICATION.search(rest) and not _WORKPLACE.search(rest):
        return Byline(people, publication=rest)
    return Byline(people, rest if is_institution(rest) else None)


def read_author_field(value: str) -> tuple[str, ...]:
    """A catalogue's field, which may give the surname first."""
    inverted = re.fullmatch(
        r"((?:[a-z]+ )*[^\s,]+), ([^\s,]+(?: [^\s,]+)?(?: \w\.)*)(?: \(.*\))?", tidy(value)
    )
    if inverted and is_person(name := f"{inverted[2]} {inverted[1]}"):
        return (name,)
    return read_byline(value).authors


def _is_name_word(word: str) -> bool:
    word = re.sub(r"^(?:al|el|d)[-’']", "", word)
    return word[:1].isupper() and bool(re.fullmatch(r"[^\W\d_](?:[^\W\d_]|[.’'-])*", word))


def _in_title_case(name: str) -> str:
    return name.title() if name.isupper() else name
