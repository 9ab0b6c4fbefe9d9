"""Writes a page's formula on one line, once, however many forms of it the page holds."""

import re

from cded_desktop.readers.archive import Element
from cded_desktop.readers.text.characters import LOST, subscript, superscript

# KaTeX, MathJax and MediaWiki draw a formula beside a hidden copy in MathML.
_WRAPPER = re.compile(r"(?<!\S)(?:katex|MathJax(?:_\w+)?|mjx-chtml|mwe-math-element)(?!\S)")
_FORMULA_HINT = re.compile(r"(?<![a-z])(?:(?:la)?tex|math|equation|formula)(?![a-z])", re.IGNORECASE)
_ON_THE_LINE = frozenset(
    ("math", "semantics", "mrow", "mstyle", "mpadded", "mspace", "mi", "mn", "mo", "mtext")
)
_NOT_DRAWN = ("annotation", "annotation-xml", "mphantom")
_INVISIBLE_OPERATORS = dict.fromkeys(range(0x2061, 0x2065))


def formula_at(element: Element) -> tuple[str, bool] | None:
    """The text of the formula that the element is, and whether one line shows it faithfully."""
    if _is_copy(element):
        return "", True
    if _is_source(element):
        return element.text or "", False
    if element.tag == "img" and _FORMULA_HINT.search(element.get("class", "")):
        return element.get("alt") or LOST, False
    if not _is_wrapper(element):
        return None
    math = next((each for each in element.iter() if _name(each) == "math"), None)
    if math is not None:
        return _line(math), _is_flat(math)
    following = element.getnext()
    source = following.text if following is not None and _is_source(following) else None
    described = (each.get("alt") or each.get("aria-label") for each in element.iter())
    return source or next(filter(None, described), None) or _text(element) or LOST, False


def _is_wrapper(element: Element) -> bool:
    return _name(element) in ("math", "mjx-container") or bool(_WRAPPER.search(element.get("class", "")))


def _is_source(element: Element) -> bool:
    return element.tag == "script" and element.get("type", "").startswith("math/tex")


def _is_copy(element: Element) -> bool:
    """Whether the element repeats a formula: MathJax's preview before it, or its source after it."""
    if _is_preview(element):
        following = element.getnext()
        return following is not None and (_is_wrapper(following) or _is_source(following))
    previous = element.getprevious() if _is_source(element) else None
    if previous is None or (previous.tail or "").strip():
        return False
    return _is_wrapper(previous) and not _is_preview(previous)


def _is_preview(element: Element) -> bool:
    return "MathJax_Preview" in element.get("class", "")


def _name(element: Element) -> str:
    return str(element.tag).rpartition(":")[2]


def _text(element: Element) -> str:
    return " ".join("".join(map(str, element.itertext())).split())


def _is_flat(element: Element) -> bool:
    name = _name(element)
    return name in _NOT_DRAWN or (name in _ON_THE_LINE and all(map(_is_flat, element)))


def _line(element: Element) -> str:
    name = _name(element)
    if name in _NOT_DRAWN:
        return ""
    parts = [_line(child) for child in element]
    match name, parts:
        case "mspace", _:
            return " "
        case "mtext", []:
            return element.text or ""
        case _, []:
            return _text(element).translate(_INVISIBLE_OPERATORS)
        case "msup", [base, power]:
            return base + _script(power, superscript(power), "^")
        case "msub" | "munder", [base, index]:
            return base + _script(index, subscript(index), "_")
        case "msubsup" | "munderover", [base, index, power]:
            return base + _script(index, subscript(index), "_") + _script(power, superscript(power), "^")
        case "mfrac", [above, below]:
            return f"{_grouped(above)}/{_grouped(below)}"
        case "msqrt", _:
            return f"√({''.join(parts)})"
        case "mroot", [base, degree]:
            return f"{superscript(degree)}√({base})"
        case "mfenced", _:
            return element.get("open", "(") + ",".join(parts) + element.get("close", ")")
    return _row(element, parts)


def _row(element: Element, parts: list[str]) -> str:
    line = ""
    for child, part in zip(element, parts, strict=True):
        # Two and a half must not read as 21/2.
        is_apart = _name(element) in ("mtable", "mtr") or (_name(child) == "mfrac" and line[-1:].isdigit())
        line += " " * is_apart + part
    return line


def _script(plain: str, shifted: str, sign: str) -> str:
    return shifted if shifted != plain or plain in "′″*°" else sign + _grouped(plain)


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"[\d.]+|\w", text) else f"({text})"
