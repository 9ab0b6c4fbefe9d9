"""Finds elements within a paragraph that are no part of the author's sentence."""

import re

from cded_desktop.readers.archive import Element
from cded_desktop.readers.web.css import Declarations

_NOT_SHOWN = re.compile(
    r"title|script|style|template|noscript|svg|iframe|object|video|audio|canvas|select|textarea|del|r[tp]"
)
_FOR_SCREEN_READERS = re.compile(r"sr-only|visually-?hidden|screen-reader|off-?screen|mw-editsection")
_POP_UP = re.compile(
    r"(?:tool-?tip|popover|pop-?up|hovercard)[-_]*(?:text|content|body|inner|box|bubble)|sidenote|margin-?note",
    re.IGNORECASE,
)
_PAGE_MARK = re.compile(r"page[-_]?(?:break|num|no\b|label|marker)|star-pag|newpage", re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"\W*(?:(?:p|pg|page)\W*)?(?:\d{1,5}|[ivxlc]{1,8})\W*", re.IGNORECASE)
_NOTE_CALL = re.compile(r"\s*(?:\d{1,3}|[*†‡↩]\ufe0e?)\s*")


def is_aside(element: Element, style: Declarations, *, raised: bool) -> bool:
    """Whether the element is a script, a control, a pop-up definition, a page number or the like."""
    if _NOT_SHOWN.fullmatch(str(element.tag)) or (element.tag == "button" and not _is_term(element)):
        return True
    if not element.keys():
        return False
    return (
        style.get("mso-list") == "ignore"
        or _is_page_number(element)
        or _is_note_call(element, raised)
        or (element.get("role") == "tooltip" and not _wraps_term(element))
        or (is_in_running_text(element) and bool(_POP_UP.search(element.get("class", ""))))
    )


def is_for_screen_readers(element: Element) -> bool:
    return bool(_FOR_SCREEN_READERS.search(element.get("class", "")))


def is_in_running_text(element: Element) -> bool:
    """Whether there are words directly beside the element, within its parent."""
    previous, parent = element.getprevious(), element.getparent()
    before = previous.tail if previous is not None else parent.text if parent is not None else None
    is_in_line = parent is not None and parent.tag in ("span", "a", "abbr", "dfn")
    return is_in_line or bool(f"{before or ''}{element.tail or ''}".strip())


def text_of(element: Element) -> str:
    return "".join(map(str, element.itertext()))


def _wraps_term(element: Element) -> bool:
    """Whether a tooltip element is the term itself, with its definition in an attribute."""
    return any(name in element.attrib for name in ("title", "aria-label", "data-tooltip"))


def _is_page_number(element: Element) -> bool:
    hints = " ".join(element.get(name, "") for name in ("class", "role", "epub:type"))
    return bool(_PAGE_MARK.search(hints) and _PAGE_NUMBER.fullmatch(text_of(element)))


def _is_term(button: Element) -> bool:
    """Whether a button is one of the author's words that opens a definition, unlike "Share" or a note."""
    has_word = re.search(r"[^\W\d_]{2}", text_of(button))
    labels = " ".join(map(str, button.values()))
    is_in_sentence = re.match(r"\s*[a-z.,;:!?)’'-]", button.tail or "") or "aria-describedby" in button.attrib
    return bool(has_word and is_in_sentence and "note" not in labels)


def _is_note_call(element: Element, raised: bool) -> bool:
    """Whether the element is a bare number that links to a note. Marks in square brackets do not count."""
    if element.tag != "a" or "#" not in element.get("href", ""):
        return False
    if re.match(r"#_(?:ftn|edn)", element.get("href", "")):
        return True
    raised = raised or element.find(".//sup") is not None
    is_called_note = re.search("note|fn", " ".join(map(str, element.values())))
    return bool(_NOTE_CALL.fullmatch(text_of(element)) and (raised or is_called_note))
