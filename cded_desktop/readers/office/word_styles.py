"""Word's styles, resolved through the styles that they are based on."""

import re
from collections.abc import Iterator
from typing import Any

from cded_desktop.domain.document import Role, Style
from cded_desktop.readers.archive import Element, attribute, local_name
from cded_desktop.readers.debate.cite_survey import TAG_LEVEL
from cded_desktop.readers.office.formatting import (
    HIDDEN,
    RAISED,
    is_highlight,
    is_link_colour,
    is_link_style,
    role_named,
)
from cded_desktop.readers.office.runs import FONT, LOWERED, SHIFT, STRUCK, Format

OFF = ("0", "false", "off", "none")
HIGH_FONT = "high font"
"""The font of characters beyond ASCII."""

_POINTS = {"": 0.5, "pt": 1, "pc": 12, "pi": 12, "in": 72, "cm": 28.35, "mm": 2.835}
_SWITCHES = {
    "b": Style.BOLD,
    "i": Style.ITALIC,
    "u": Style.UNDERLINE,
    "vanish": HIDDEN,
    "strike": STRUCK,
    "dstrike": STRUCK,
}
# Programs that write debate files name these styles without always defining them.
_UNDEFINED: dict[str, Format] = {
    "Style13ptBold": {Style.BOLD: True},
    "StyleUnderline": {Style.UNDERLINE: True},
    "DebateUnderline": {Style.UNDERLINE: True},
    "Author-Date": {Style.BOLD: True},
}


class WordStyles:
    def __init__(self, root: Element) -> None:
        self._styles = {attribute(style, "styleId"): style for style in root.iterfind("{*}style")}
        self._looks: dict[str | None, Format] = {}
        self._roles: dict[str | None, tuple[Role, int] | None] = {}

    def look(self, style_id: str | None) -> Format:
        if style_id not in self._looks:
            look = dict(_UNDEFINED.get(style_id or "", {}))
            for style in reversed(list(self._lineage(style_id))):
                own = format_of(style.find("{*}rPr"), may_be_link=True)
                if is_link_style(value_of(style, "name") or "") or is_link_style(
                    attribute(style, "styleId") or ""
                ):
                    own.pop(Style.UNDERLINE, None)
                look |= own
            self._looks[style_id] = look
        return self._looks[style_id]

    def setting(self, properties: Element | None, path: str) -> Element | None:
        """One of a paragraph's properties: its own, or else its style's."""
        if properties is None:
            return None
        inherited = (style.find("{*}pPr/" + path) for style in self._lineage(value_of(properties, "pStyle")))
        return next((each for each in (properties.find(path), *inherited) if each is not None), None)

    def role(self, style_id: str | None) -> tuple[Role, int] | None:
        """A style's role, by id, name, outline level, then parent. Aliases are too unreliable to use."""
        if style_id not in self._roles:
            roles = (self._own_role(style) for style in self._lineage(style_id))
            role = next(filter(None, roles), None) or role_named(style_id or "")
            if role == (Role.HEADING, TAG_LEVEL) and self._is_called_tag(style_id):
                role = Role.TAG, 0
            self._roles[style_id] = role
        return self._roles[style_id]

    def _own_role(self, style: Element) -> tuple[Role, int] | None:
        name = (value_of(style, "name") or "").partition(",")[0]
        by_name = role_named(attribute(style, "styleId") or "") or role_named(name)
        return by_name or outline_role(style.find("{*}pPr"))

    def _is_called_tag(self, style_id: str | None) -> bool:
        names = (value_of(self._styles.get(style_id), part) or "" for part in ("name", "aliases"))
        return "Tag" in ",".join(names).split(",")

    def _lineage(self, style_id: str | None) -> Iterator[Element]:
        seen: set[str | None] = {None}
        while style_id not in seen and (style := self._styles.get(style_id)) is not None:
            yield style
            seen.add(style_id)
            style_id = value_of(style, "basedOn")


def value_of(parent: Element | None, child: str) -> str | None:
    return None if parent is None else attribute(next(parent.iterchildren(f"{{*}}{child}"), None), "val")


def outline_role(properties: Element | None) -> tuple[Role, int] | None:
    level = value_of(properties, "outlineLvl")
    if level is None:
        return None
    return (Role.HEADING, int(level) + 1) if re.fullmatch("[0-8]", level) else (Role.BODY, 0)


def format_of(properties: Element | None, *, may_be_link: bool = False) -> dict[str, Any]:
    look: dict[str, Any] = {}
    for setting in () if properties is None else properties:
        name = local_name(setting)
        if name in _SWITCHES:
            is_on = attribute(setting, "val") not in OFF
            look[_SWITCHES[name]] = is_on or look.get(_SWITCHES[name], False)
        elif name == "vertAlign":
            look[RAISED], look[LOWERED] = (
                attribute(setting, "val") == way for way in ("superscript", "subscript")
            )
        elif name == "position":
            length = re.fullmatch(r"([-+]?\d{1,9}(?:\.\d+)?)(\w*)", attribute(setting, "val") or "")
            look[SHIFT] = float(length[1]) * _POINTS.get(length[2], 0) if length else 0
        elif name == "rFonts":
            look |= _fonts(setting)
        elif name in ("highlight", "shd") and not look.get(Style.HIGHLIGHT):
            look[Style.HIGHLIGHT] = is_highlight(attribute(setting, "fill" if name == "shd" else "val") or "")
    if may_be_link and is_link_colour(value_of(properties, "color")):
        look.pop(Style.UNDERLINE, None)
    return look


def _fonts(setting: Element) -> dict[str, str]:
    """A run's fonts, for ASCII and for the rest. A theme's font takes the place of a named one."""
    fonts = {
        key: attribute(setting, f"{name}Theme") or attribute(setting, name)
        for key, name in ((FONT, "ascii"), (HIGH_FONT, "hAnsi"))
    }
    return {key: font for key, font in fonts.items() if font}
