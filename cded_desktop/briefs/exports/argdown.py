"""A brief as Argdown: claims support or attack the motion, and cards support their claims."""

import re
from collections.abc import Iterator

from cded_desktop.briefs.cards import card_view
from cded_desktop.briefs.exports.sheet import Sheet
from cded_desktop.domain.case import EntryKind
from cded_desktop.domain.findings import Stance

_RELATIONS = {Stance.PRO: "+>", Stance.CON: "->"}
# Brackets, emphasis, tags, mentions, comments, front matter, and shortcodes such as `:smile:` and `.v.`.
_MARKUP = re.compile(r"[\\\[\]<>{}*_#@]|/(?=/)|=(?==)|[:.](?=[^\s.:]+[:.])|^[-+=(]")


def render(sheet: Sheet) -> bytes:
    return "\n\n".join(_blocks(sheet)).encode() + b"\n"


def _blocks(sheet: Sheet) -> Iterator[str]:
    yield f"[Motion]: {_escaped(sheet, sheet.case.motion or sheet.title)}"
    claims: dict[tuple[str, Stance], int] = {}
    cards = 0
    for entry in sheet.entries:
        if entry.kind is EntryKind.HEADING:
            yield f"{'#' * entry.level} {_escaped(sheet, entry.text)}"
            continue
        is_new = (entry.text, entry.side) not in claims
        lines = [f"[Claim {claims.setdefault((entry.text, entry.side), len(claims) + 1)}]"]
        if is_new:
            lines[0] += f": {_escaped(sheet, entry.text)}{'' if entry.cut else ' #analytic'}"
            if entry.side in _RELATIONS:
                lines.append(f"  {_RELATIONS[entry.side]} [Motion]")
        if entry.cut:
            cards += 1
            view = card_view(sheet.case, entry)
            words = _escaped(sheet, f"“{view.passage}” {''.join(view.cite_line)}")
            lines.append(f"  <+ <Card {cards}>: {words} #{entry.cut.type or 'card'}")
        yield "\n".join(lines)


def _escaped(sheet: Sheet, text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", sheet.writable(text).replace("\n", " ").strip())
