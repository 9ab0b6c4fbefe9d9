"""The little CSS that says what is bold, underlined, highlighted or hidden."""

import re

from cded_desktop.documents.archive import Element
from cded_desktop.documents.model import Style
from cded_desktop.documents.office.looks import HIDDEN, RAISED, Look, is_highlight

_TAG_LOOKS = {
    "b": Style.BOLD, "strong": Style.BOLD, "i": Style.ITALIC, "em": Style.ITALIC, "u": Style.UNDERLINE,
    "mark": Style.HIGHLIGHT, "sup": RAISED,
}  # fmt: skip
_CLASS_SELECTOR = re.compile(r"\s*(?:span|p)?\.([\w-]+)\s*")
_FOR_SCREEN_READERS = re.compile(r"sr-only|visually-?hidden|screen-reader|off-?screen|mw-editsection")


class Stylesheet:
    """Only rules for a lone class, which is how word processors write their styles."""

    def __init__(self, root: Element) -> None:
        self._classes: dict[str, Look] = {}
        for style in root.iter("style"):
            for rule in (style.text or "").split("}"):
                selectors, _, declarations = rule.partition("{")
                for selector in selectors.rpartition("*/")[2].split(","):
                    if match := _CLASS_SELECTOR.fullmatch(selector):
                        # Scripts reveal much of what a page's classes hide.
                        self._classes[match[1]] = {**_look_of(declarations), HIDDEN: False}

    def look(self, element: Element) -> dict[str, bool]:
        look: dict[str, bool] = {_TAG_LOOKS[element.tag]: True} if element.tag in _TAG_LOOKS else {}
        if not element.keys():
            return look
        classes = element.get("class", "")
        for name in classes.split():
            look |= self._classes.get(name, {})
        look |= _look_of(element.get("style", ""))
        if element.get("hidden") is not None or _FOR_SCREEN_READERS.search(classes):
            look[HIDDEN] = True
        if element.tag == "a":
            look.pop(Style.UNDERLINE, None)
        return look


def _look_of(declarations: str) -> dict[str, bool]:
    look: dict[str, bool] = {}
    for declaration in declarations.lower().split(";"):
        name, _, value = (part.strip() for part in declaration.partition(":"))
        if name == "font-weight":
            look[Style.BOLD] = value.startswith(("bold", "600", "700", "800", "900"))
        elif name == "font-style":
            look[Style.ITALIC] = value.startswith("italic")
        elif name in ("text-decoration", "text-decoration-line") and "underline" in value:
            look[Style.UNDERLINE] = True
        elif name in ("background", "background-color", "mso-highlight") and is_highlight(value):
            look[Style.HIGHLIGHT] = True
        elif name == "vertical-align":
            look[RAISED] = value == "super"
        elif (name, value) in (("display", "none"), ("mso-list", "ignore")):
            look[HIDDEN] = True
    return look
