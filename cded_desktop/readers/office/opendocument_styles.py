"""OpenDocument's styles of text and of lists, resolved through their parents."""

import re
from collections.abc import Sequence
from typing import Any

from cded_desktop.domain.document import Role, Style
from cded_desktop.readers.archive import Element, attribute, local_name
from cded_desktop.readers.office.formatting import (
    HIDDEN,
    RAISED,
    is_highlight,
    is_link_colour,
    is_link_style,
    role_named,
)
from cded_desktop.readers.office.list_numbers import Level, whole_number
from cded_desktop.readers.office.runs import FONT, LOWERED, STRUCK, Format

_LEAST_SHIFT = 12
"""In hundredths of the font's height."""


class OpenStyles:
    def __init__(self, roots: Sequence[Element]) -> None:
        def named(*tags: str) -> dict[str | None, Element]:
            return {attribute(each, "name"): each for root in roots for each in root.iter(*tags)}

        self._styles, faces = named("{*}style"), named("{*}font-face")
        self._families = {name: attribute(face, "font-family") or name for name, face in faces.items()}
        self.symbol_fonts = {
            self._families[name]
            for name, face in faces.items()
            if attribute(face, "font-charset") == "x-symbol"
        }
        self.lists = {name: _levels(style) for name, style in named("{*}list-style").items()}
        self.outline = next(map(_levels, named("{*}outline-style").values()), {})

    def role(self, paragraph: Element) -> tuple[Role, int] | None:
        return next(filter(None, (role_named(_name(style)) for style in self._lineage(paragraph))), None)

    def list_style(self, paragraph: Element) -> str | None:
        """The name of the paragraph's list style. Empty if a style takes it out of the numbering."""
        names = (attribute(style, "list-style-name") for style in self._lineage(paragraph))
        return next((name for name in names if name is not None), None)

    def look(self, element: Element, *, in_link: bool = False) -> Format:
        look: dict[str, Any] = {}
        for style in reversed(self._lineage(element)):
            properties = style.find("{*}text-properties")
            own = _format_of(properties)
            if font := attribute(properties, "font-name") or attribute(properties, "font-family"):
                own[FONT] = self._families.get(font, font)
            may_be_link = in_link or local_name(next(style.iterancestors(), style)) == "styles"
            if is_link_style(_name(style)) or (
                may_be_link and is_link_colour(attribute(properties, "color"))
            ):
                own.pop(Style.UNDERLINE, None)
            look |= own
        return look

    def _lineage(self, element: Element) -> list[Element]:
        lineage: list[Element] = []
        name = attribute(element, "style-name")
        while name and (style := self._styles.get(name)) is not None and style not in lineage:
            lineage.append(style)
            name = attribute(style, "parent-style-name")
        return lineage


def _name(style: Element) -> str:
    return attribute(style, "name") or ""


def _format_of(properties: Element | None) -> dict[str, Any]:
    look: dict[str, Any] = {}
    if weight := attribute(properties, "font-weight"):
        look[Style.BOLD] = weight in ("bold", "600", "700", "800", "900")
    if slant := attribute(properties, "font-style"):
        look[Style.ITALIC] = slant != "normal"
    if line := attribute(properties, "text-underline-style"):
        look[Style.UNDERLINE] = line != "none"
    if line := attribute(properties, "text-line-through-style"):
        look[STRUCK] = line != "none"
    if colour := attribute(properties, "background-color"):
        look[Style.HIGHLIGHT] = is_highlight(colour)
    if position := attribute(properties, "text-position"):
        shift = whole_number(re.split("[.%]", position)[0], 0)
        look[RAISED] = position.startswith("super") or shift >= _LEAST_SHIFT
        look[LOWERED] = position.startswith("sub") or shift <= -_LEAST_SHIFT
    if display := attribute(properties, "display"):
        look[HIDDEN] = display == "none"
    return look


def _levels(style: Element) -> dict[int, Level]:
    levels = {}
    for level in style.iterchildren("{*}list-level-style-number", "{*}outline-level-style"):
        depth = min(whole_number(attribute(level, "level"), 1), 10)
        outermost = max(1, depth + 1 - whole_number(attribute(level, "display-levels"), 1))
        form = attribute(level, "num-format") or ""
        numbers = ".".join(f"%{each}" for each in range(outermost, depth + 1)) if form else ""
        pattern = (attribute(level, "num-prefix") or "") + numbers + (attribute(level, "num-suffix") or "")
        levels[depth - 1] = Level(pattern, form, whole_number(attribute(level, "start-value"), 1))
    return levels
