"""Word's styles, resolved through the styles that they are based on."""

import re
from collections.abc import Iterator

from cded_desktop.documents.archive import Element, attribute, local_name
from cded_desktop.documents.cards import TAG_LEVEL
from cded_desktop.documents.model import Role, Style
from cded_desktop.documents.office.looks import HIDDEN, RAISED, Look, is_highlight, role_named

_OFF = ("0", "false", "off", "none")
_SWITCHES = {"b": Style.BOLD, "i": Style.ITALIC, "u": Style.UNDERLINE, "vanish": HIDDEN}
# Programs that write debate files name these styles without always defining them.
_UNDEFINED: dict[str, Look] = {
    "Style13ptBold": {Style.BOLD: True},
    "StyleUnderline": {Style.UNDERLINE: True},
    "DebateUnderline": {Style.UNDERLINE: True},
    "Author-Date": {Style.BOLD: True},
}


class WordStyles:
    def __init__(self, root: Element) -> None:
        self._styles = {attribute(style, "styleId"): style for style in root.iterfind("{*}style")}
        self._looks: dict[str | None, Look] = {}
        self._roles: dict[str | None, tuple[Role, int] | None] = {}

    def look(self, style_id: str | None) -> Look:
        if style_id not in self._looks:
            look = dict(_UNDEFINED.get(style_id or "", {}))
            for style in reversed(list(self._lineage(style_id))):
                look |= look_of(style.find("{*}rPr"))
            # A link's underlining is not a debater's.
            self._looks[style_id] = {} if style_id in ("Hyperlink", "FollowedHyperlink") else look
        return self._looks[style_id]

    def role(self, style_id: str | None) -> tuple[Role, int] | None:
        """By id, then name, then outline level, then the parent. Aliases are too polluted to go by."""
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


def look_of(properties: Element | None) -> Look:
    look: dict[str, bool] = {}
    for setting in () if properties is None else properties:
        name = local_name(setting)
        if name in _SWITCHES:
            look[_SWITCHES[name]] = attribute(setting, "val") not in _OFF
        elif name == "vertAlign":
            look[RAISED] = attribute(setting, "val") == "superscript"
        elif name == "highlight":
            look[Style.HIGHLIGHT] = attribute(setting, "val") not in ("none", "white")
        elif name == "shd" and not look.get(Style.HIGHLIGHT):
            look[Style.HIGHLIGHT] = is_highlight(attribute(setting, "fill") or "")
    return look
