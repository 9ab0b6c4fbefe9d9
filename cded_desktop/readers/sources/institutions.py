"""The institution behind a document that names no writer, which is what a debater then cites."""

import re
from collections.abc import Iterator, Sequence

from cded_desktop.domain.document import Role, Source
from cded_desktop.readers.blocks import Block
from cded_desktop.readers.sources import names
from cded_desktop.readers.sources.name_words import ORGANISATION
from cded_desktop.readers.text.characters import ends_sentence, letters_of

_WORD = r"[A-Z][\w.’'&-]*"
_PROPER_NAME = re.compile(rf"{_WORD}(?: (?:(?:of|for|on|and|the|&) ){{0,2}}{_WORD}){{0,7}}")
_BOARD = re.compile(
    r"(?:by )?(?:(?P<before>[^,|]+?)(?:,| ?[|–—-])? )??(?:the )?editorial board"
    r"(?:(?:,| ?[|–—-]| of) (?P<after>.+))?",
    re.IGNORECASE,
)
_COPYRIGHT = re.compile(
    r"(?:(?:©|Copyright|\(c\)) ?)+(?:\d{4}(?: ?[-–] ?\d{2,4})?[,.]? )?(?:by )?(?:[Tt]he )?"
    rf"(?P<owner>{_PROPER_NAME.pattern})"
)
_AFTER_OWNER = re.compile(r"(?:(?<=\w\w)\.| All [Rr]ights|,? (?:Inc|Ltd|LLC)\b).*")
_PUBLISHED_BY = re.compile(r"(?:Published|Issued|Prepared|Produced|Released) by:? (?:the )?(.+?)\.?")
_HOST = re.compile(r"https?://(?:www\d?\.)?([\w.-]+)")
_LEGISLATOR = {
    "senate": ("Senator", r"Sen(?:ator|\.)"),
    "house": ("Representative", r"(?:Rep\.|Repres\w+|Congress\w+)"),
}
_LETTERHEAD_LINES = 4


def editorial_board(line: str) -> Source | None:
    """The author and paper in a line such as "HARBOUR POST, EDITORIAL BOARD", or None."""
    match = _BOARD.fullmatch(line)
    if match is None:
        return None
    paper = names.in_title_case(match["before"] or match["after"] or "")
    if not paper or paper.lower() in ("the", "by", "by the"):
        return Source(("Editorial Board",))
    is_paper = _PROPER_NAME.fullmatch(paper) and not re.search(r"(?i) the$|^(?:about|meet|join|our)\b", paper)
    return Source((f"{paper} Editorial Board",), publication=paper) if is_paper else None


def letterhead(head: Sequence[Block], title: str | None) -> int | None:
    """The index of a top line that is only an organisation's name, and not the title or the subject."""
    for index, block in enumerate(head[:_LETTERHEAD_LINES]):
        name = names.in_title_case(block.text.strip())
        if ends_sentence(name) and len(name) > 100:
            return None
        if block.role not in (Role.BODY, Role.HEADING) or not is_organisation(name):
            continue
        others = [other for other in head[: index + 3] if other is not block]
        has_other_title = any(not ends_sentence(other.text) or other.level for other in others)
        is_title = letters_of(name) == letters_of(title or "") or (block.level == 1 and not index)
        is_section = block.level > 1 and any(other.level == 1 for other in head[:index])
        subject = re.compile(rf"(?:The )?{re.escape(name)}(?: \(.*?\))? (?:is|was) ")
        is_subject = any(subject.match(other.text) for other in head)
        if has_other_title and not (is_title or is_section or is_subject):
            return index
    return None


def owner(lines: Sequence[str], url: str | None) -> str | None:
    """The publisher: whoever the small print names, or else the name in the text that the URL spells."""
    return next(_in_small_print(lines), None) or _spelt_by(url or "", "\n".join(lines))


def is_organisation(name: str) -> bool:
    """Whether the name is an organisation's, as "Office of the Mayor" is and "Abolish the Senate" is not."""
    name = name.removeprefix("The ")
    if not _PROPER_NAME.fullmatch(name) or " " not in name:
        return False
    first_part = re.split(" (?:of|for|on) ", name)[0].split()
    return (
        bool(ORGANISATION.fullmatch(first_part[-1]))
        and len(first_part) <= 5
        and not any(
            re.fullmatch(r"the|The|An?|Why|How|What|Our|Your|Against|To|In", word) for word in first_part
        )
    )


def _in_small_print(lines: Sequence[str]) -> Iterator[str]:
    for line in (line.strip() for line in lines if len(line) < 250):
        if (stated := _PUBLISHED_BY.fullmatch(line)) and names.is_institution(stated[1]):
            yield stated[1]
        # A bare notice may be a photograph's credit.
        elif (notice := _COPYRIGHT.match(line)) and re.search(r"\d{4}|(?i:all rights)", line):
            name = _AFTER_OWNER.sub("", notice["owner"])
            if names.is_institution(name):
                yield names.in_title_case(name)


def _spelt_by(url: str, text: str) -> str | None:
    host = _HOST.match(url)
    labels = host[1].lower().split(".")[:-1] if host else []
    if len(labels) == 2 and labels[1] in _LEGISLATOR:
        office, title = _LEGISLATOR[labels[1]]
        member = re.search(rf"{title} ((?:{_WORD} ){{0,2}}(?i:{re.escape(labels[0])}))\b", text)
        return f"Office of {office} {member[1]}" if member else None
    wanted = {letters_of(label) for label in labels[-2:] if label not in ("co", "com", "org", "gov", "ac")}
    for match in _PROPER_NAME.finditer(text) if wanted else ():
        words = re.sub(r"[’']s\b.*|(?<=[a-z]{2})\..*", "", match[0]).split()
        # The words before the name may have capitals too, as at the start of a sentence.
        for name in (
            words[start:] for start, word in enumerate(words) if word[0].isupper() and word != "The"
        ):
            initials = "".join(word[0] for word in name if word[0].isupper()).lower()
            openings = {letters_of("".join(name[:count])) for count in range(1, len(name) + 1)}
            if (wanted & openings or (len(initials) > 2 and initials in wanted)) and is_organisation(
                " ".join(name)
            ):
                return " ".join(name)
    return None
