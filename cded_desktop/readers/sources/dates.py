"""Parses dates as pages print them. A part that could be read in two ways is left out."""

import datetime
import re

MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t(?:ember)?)?"
    r"|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)"
)

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR = r"(?P<year>1[5-9]\d\d|20\d\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_NAMED = rf"(?P<month>{MONTH})\.?"
_FORMS = tuple(
    re.compile(rf"(?<![^\W_])(?:{form})(?!\d)", re.IGNORECASE)
    for form in (
        rf"{_YEAR}[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        rf"{_NAMED} {_DAY},? (?:\d\d:\d\d:\d\d \w+ )?{_YEAR}",
        rf"{_DAY}[ -](?:of )?{_NAMED},?[ -]{_YEAR}",
        rf"(?P<one>\d\d?)[/.-](?P<other>\d\d?)[/.-]{_YEAR}",
        rf"{_NAMED},? {_YEAR}",
    )
)
_COMPACT = re.compile(rf"{_YEAR}(?:[-/]?(?P<month>\d\d)(?:(?P<day>\d\d)(?:T?\d{{4,6}}Z?)?)?)?")
_NOT_PUBLICATION = re.compile(
    r"(?:updated?|modified|revised|revision|reviewed|edited|accessed|retrieved|downloaded|printed|received"
    r"|accepted|submitted|founded|formed|formation|established|incorporated|opened|launched|began|begun"
    r"|started|born|died|dissolved|closed|enacted|signed|ratified|effective|today)(?: date)?"
    r"(?: on| at)?\W{0,4}(?:\w+day,? )?(?:[\d:]+ ?[ap]\.?m\.?(?: \w+)?,? )?$",
    re.IGNORECASE,
)
_CALLED_PUBLICATION = re.compile(r"publi(?:sh|cation)|posted|released|issued|^by\b", re.IGNORECASE)
_FIRST_YEAR_ONLINE = "1990"
_AROUND_A_DATE = re.compile(
    r"\b(?:(?:first|originally|last) )?(?:published|publication|posted|released|issued|updated|dated?"
    r"|online|on|at|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|\d\d?[:.]\d\d(?::\d\d)? ?(?:[ap]\.?m)?"
    r"|[A-Z]{1,3}T|UTC)\b|[\W_]",
    re.IGNORECASE,
)


def first_date(text: str) -> re.Match[str] | None:
    return min(filter(None, (form.search(text) for form in _FORMS)), key=re.Match.start, default=None)


def publication_date(text: str) -> str | None:
    """The first date in the text that is not called an update, a download or the like."""
    while match := first_date(text):
        if not _NOT_PUBLICATION.search(text[: match.start()][-60:]):
            return _written(match)
        text = text[match.end() :]
    return None


def date_under(label: str, line: str) -> str | None:
    """The line's publication date, given the line above it, which may say what happened on that day."""
    is_label = len(label.split()) <= 3 and not first_date(label)
    return publication_date(f"{label} {line}" if is_label else line)


def is_called_publication(text: str) -> bool:
    return bool(_CALLED_PUBLICATION.search(text))


def is_history(date: str, text: str) -> bool:
    """Whether a date is too early for a web page to have been published then, and so is its subject's."""
    return date < _FIRST_YEAR_ONLINE and not is_called_publication(text)


def stated_date(value: str) -> str | None:
    """The date in a field that should hold one, where a year alone will do."""
    compact = _COMPACT.fullmatch(value.strip())
    return _written(compact) if compact else publication_date(value[:200])


def date_in_address(url: str) -> str | None:
    month = rf"(?P<month>\d\d|(?i:{MONTH}))"
    match = re.search(rf"/{_YEAR}[/-]{month}[/-](?:(?P<day>\d\d)(?:[/-]|$))?", url)
    return _written(match) if match else None


def is_dateline(text: str) -> bool:
    """Whether the line holds dates and nothing else."""
    first = first_date(text) if len(text) <= 120 else None
    if first is None or _is_period(text[first.end() :]):
        return False
    while match := first_date(text):
        text = f"{text[: match.start()]} {text[match.end() :]}"
    return not _AROUND_A_DATE.sub("", text)


def _is_period(after_date: str) -> bool:
    dash = re.match(r" ?[-–—] ?", after_date)
    end = first_date(after_date[dash.end() :]) if dash else None
    return end is not None and end.start() == 0


def _written(match: re.Match[str]) -> str | None:
    parts = match.groupdict()
    year, month, day = parts["year"], parts.get("month"), parts.get("day")
    if "one" in parts:
        low, high = sorted((int(parts["one"]), int(parts["other"])))
        month, day = (str(low), str(high)) if high > 12 or low == high else (None, None)
    if month is None:
        return year
    number = int(month) if month.isdigit() else _MONTHS.index(month[:3].casefold()) + 1
    try:
        date = datetime.date(int(year), number, int(day or 1)).isoformat()
    except ValueError:
        return None
    return date if day else date[:7]
