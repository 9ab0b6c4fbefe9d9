"""What a page's style sheets say is bold, underlined, highlighted, raised, hidden or in another font."""

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

import cssselect2
import tinycss2

from cded_desktop.domain.document import Style
from cded_desktop.readers.archive import Element
from cded_desktop.readers.office.formatting import RAISED, is_highlight

Declarations = Mapping[str, str]
LinkedSheets = Callable[[str], str]
"""Gives the style sheet at an address, where the file itself holds it."""
LOWERED = "lowered"

_TAG_LOOKS = {
    "b": Style.BOLD, "strong": Style.BOLD, "i": Style.ITALIC, "em": Style.ITALIC, "u": Style.UNDERLINE,
    "mark": Style.HIGHLIGHT, "sup": RAISED, "sub": LOWERED,
}  # fmt: skip
_PROPERTY = re.compile(
    r"font(?:-(?:weight|style|family|size|variant-position|feature-settings))?|text-decoration(?:-line)?"
    r"|background(?:-color)?|mso-(?:highlight|list|hide)|vertical-align|position|top|bottom|left|display"
    r"|visibility|opacity|clip(?:-path)?"
)
_LENGTH = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
# A saved page's own style sheets are often missing, and then only the name of a class is left.
_RAISED_CLASS = re.compile(r"(?<!\S)(?:sup|super|superscript)(?!\S)", re.IGNORECASE)


def cascade(root: Element, linked: LinkedSheets | None = None) -> dict[Element, dict[str, str]]:
    """The declarations that apply to each element that has any, with the pointer resting on nothing."""
    matcher = cssselect2.Matcher()
    for sheet in _sheets(root, linked):
        for selector, declarations in _rules(sheet):
            matcher.add_selector(selector, declarations)
    styles: dict[Element, dict[str, str]] = {}
    if matcher.order:
        for wrapper in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
            for _, _, pseudo_element, declarations in matcher.match(wrapper):
                if not pseudo_element:
                    styles.setdefault(wrapper.etree_element, {}).update(declarations)
    for element in root.iterfind(".//*[@style]"):
        styles.setdefault(element, {}).update(own_style(element))
    return styles


def own_style(element: Element) -> Declarations:
    return _inline(element.get("style", ""))


def look_of(element: Element, style: Declarations) -> dict[str, bool]:
    look: dict[str, bool] = {_TAG_LOOKS[element.tag]: True} if element.tag in _TAG_LOOKS else {}
    if _RAISED_CLASS.search(element.get("class", "")):
        look[RAISED] = True
    if not style:
        return look
    if (weight := style.get("font-weight", "inherit")) != "inherit":
        look[Style.BOLD] = weight.startswith(("bold", "600", "700", "800", "900"))
    if (slant := style.get("font-style", "inherit")) != "inherit":
        look[Style.ITALIC] = slant.startswith("italic")
    if "underline" in decoration(style) and element.tag != "a":
        look[Style.UNDERLINE] = True
    if any(is_highlight(style.get(name, "")) for name in ("background", "background-color", "mso-highlight")):
        look[Style.HIGHLIGHT] = True
    if shift := _shift(style):
        look[shift] = True
    return look


def decoration(style: Declarations) -> str:
    return style.get("text-decoration-line") or style.get("text-decoration", "")


def font_of(element: Element, style: Declarations) -> str | None:
    """The font that the element sets, if it sets one."""
    in_shorthand = re.sub(r"^.*\d\S* ", "", style.get("font", ""))
    font = style.get("font-family") or in_shorthand or element.get("face")
    return None if font == "inherit" else font


def is_invisible(style: Declarations) -> bool:
    is_lifted_out = style.get("position") in ("absolute", "fixed")
    return (
        style.get("display") == "none"
        or style.get("visibility") in ("hidden", "collapse")
        or style.get("mso-hide") == "all"
        or (is_lifted_out and (style.get("opacity") == "0" or "clip" in style or "clip-path" in style))
        or (is_lifted_out and _length(style.get("left", "")) < -900)
    )


def _shift(style: Declarations) -> str | None:
    """`RAISED`, `LOWERED` or None, by any of the ways that CSS has to shift text off the line."""
    align = style.get("vertical-align", "")
    named = (align, style.get("font-variant-position"))
    if "super" in named or "sups" in style.get("font-feature-settings", ""):
        return RAISED
    if "sub" in named:
        return LOWERED
    # Designers also nudge text of full size, to line it up.
    if "font-size" not in style:
        return None
    rise = 1 if align in ("top", "text-top") else _length(align)
    if style.get("position") == "relative":
        rise = rise or _length(style.get("bottom", "")) or -_length(style.get("top", ""))
    return RAISED if rise > 0 else LOWERED if rise < 0 else None


def _length(value: str) -> float:
    return float(number[0]) if (number := _LENGTH.match(value)) else 0


def _sheets(root: Element, linked: LinkedSheets | None) -> Iterator[str]:
    for element in root.iter("style", "link"):
        if element.get("media") == "print":
            continue
        address = element.get("href", "") if "stylesheet" in element.get("rel", "").lower() else ""
        sheet = linked(address) if linked and address else element.text or ""
        if linked:
            imports = re.findall(r"""@import\s+(?:url\()?["']?([^"')\s;]+)""", sheet)
            yield from (linked(posixpath.join(posixpath.dirname(address), each)) for each in imports)
        yield sheet


@lru_cache(maxsize=4)  # Every chapter of a book links to the same sheets.
def _rules(sheet: str) -> list[tuple[Any, Declarations]]:
    rules = []
    for rule in _for_any_screen(tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True)):
        if declarations := _declarations(rule.content):
            try:
                rules += [(each, declarations) for each in cssselect2.compile_selector_list(rule.prelude)]
            except cssselect2.SelectorError:
                continue  # A browser skips such a rule too.
    return rules


def _for_any_screen(rules: list[Any]) -> Iterator[Any]:
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            condition = tinycss2.serialize(rule.prelude).strip()
            if rule.lower_at_keyword == "layer" or condition in ("screen", "all"):
                yield from _for_any_screen(tinycss2.parse_rule_list(rule.content))


@lru_cache(maxsize=256)
def _inline(style: str) -> Declarations:
    return _declarations(style)


def _declarations(content: Any) -> Declarations:
    return {
        each.lower_name: tinycss2.serialize(each.value).strip().lower()
        for each in tinycss2.parse_blocks_contents(content, skip_comments=True)
        if each.type == "declaration" and _PROPERTY.fullmatch(each.lower_name)
    }
