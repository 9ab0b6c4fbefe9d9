"""What styles and colours mean, in any word processor's files and on the clipboard."""

import re
from collections.abc import Mapping

from cded_desktop.domain.document import Role, Source, Style
from cded_desktop.readers.archive import Element, texts
from cded_desktop.readers.sources.names import read_author_field

Look = Mapping[str, bool]
"""Styles switched on or off, and these two. What it leaves out is inherited."""
RAISED, HIDDEN = "raised", "hidden"

_ROLES = (
    (r"tags?|analytics?", Role.TAG),
    (r"cites?", Role.CITE),
    (r"title", Role.HEADING),
    (r"caption", Role.CAPTION),
    (r"bibliography\d?|references?", Role.REFERENCE),
    (r"(?:foot|end)note(?:text)?", Role.FOOTNOTE),
    (r"(?:toc|contents)\d|header|footer|undertag", Role.FURNITURE),
    (r"list(?:bullet|number)\d?", Role.LIST_ITEM),
)


def styles_in(look: Look) -> list[Style]:
    return [style for style in Style if look.get(style)]


def role_named(style_name: str) -> tuple[Role, int] | None:
    name = re.sub(r"_20_|[\s_-]", "", style_name).lower()
    if heading := re.fullmatch(r"heading([1-9])", name):
        return Role.HEADING, int(heading[1])
    for pattern, role in _ROLES:
        if re.fullmatch(pattern, name):
            return role, int(role is Role.HEADING)
    return None


def is_highlight(colour: str) -> bool:
    """Whether a background colour is a highlight. White and grey come from pasted web pages."""
    if channels := _channels(colour):
        return max(channels) - min(channels) > 24
    return bool(
        re.search("(?i)yellow|green|lime|cyan|aqua|turquoise|teal|blue|magenta|fuchsia|pink|red", colour)
    )


def is_link_style(style_name: str) -> bool:
    """Whether the style is a hyperlink's, whose underlining is not a debater's."""
    return bool(re.search("(?i)hyperl|internet", style_name.partition(",")[0]))


def is_link_colour(colour: str | None) -> bool:
    """Whether the colour is blue or purple, which marks a link's style in any language."""
    red, green, blue = _channels(colour or "") or (0, 0, 0)
    return blue > min(red, green) + 32


def _channels(colour: str) -> list[int] | None:
    colour = colour.strip().lower().removeprefix("#")
    if re.fullmatch(r"[0-9a-f]{6}|[0-9a-f]{3}", colour):
        return list(bytes.fromhex(colour if len(colour) == 6 else "".join(2 * digit for digit in colour)))
    numbers = re.fullmatch(r"rgba?\((\d{1,3})\D+(\d{1,3})\D+(\d{1,3})(?!\d|, ?0\)).*", colour)
    return [int(number) for number in numbers.groups()] if numbers else None


def properties_in(root: Element, author_field: str) -> Source:
    authors = [name for value in texts(root, author_field) for name in read_author_field(value)]
    return Source(tuple(authors), title=next(iter(texts(root, "title")), None))
