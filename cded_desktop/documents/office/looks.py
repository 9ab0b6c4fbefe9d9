"""What styles and colours mean, in any word processor's files and on the clipboard."""

import re
from collections.abc import Mapping

from cded_desktop.documents.archive import Element, texts
from cded_desktop.documents.model import Role, Source, Style
from cded_desktop.documents.sources.names import read_author_field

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
    """White and light grey are the background of pasted web pages, not a marker pen."""
    colour = colour.strip().lower().removeprefix("#")
    if re.fullmatch(r"[0-9a-f]{6}|[0-9a-f]{3}", colour):
        channels = list(bytes.fromhex(colour if len(colour) == 6 else "".join(2 * digit for digit in colour)))
    elif numbers := re.fullmatch(r"rgba?\((\d{1,3})\D+(\d{1,3})\D+(\d{1,3})(?!\d|, ?0\)).*", colour):
        channels = [int(number) for number in numbers.groups()]
    else:
        return bool(
            re.search(r"yellow|green|lime|cyan|aqua|turquoise|teal|blue|magenta|fuchsia|pink|red", colour)
        )
    return max(channels) - min(channels) > 24


def properties_in(root: Element, author_field: str) -> Source:
    authors = [name for value in texts(root, author_field) for name in read_author_field(value)]
    return Source(tuple(authors), title=next(iter(texts(root, "title")), None))
