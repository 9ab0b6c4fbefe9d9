"""A brief as Markdown. It has no marks of its own for underlining or highlighting, so those two are HTML."""

import re
from collections.abc import Iterator
from itertools import groupby

from cded_desktop.briefs.cards import Run, card_view, tag_runs
from cded_desktop.briefs.exports.sheet import Sheet
from cded_desktop.domain.case import Entry, EntryKind

_TAG_DEPTH = 5
_MARKUP = re.compile(r"[\\`*\[\]~|]|(?<![^\W_])_|_(?![^\W_])|#(?=#*\s*$)")
_LINE_START = re.compile(r"^(\s*\d+(?=[.)](?:\s|$))|\s*(?=[-+#=]))")
_ENTITY = re.compile(r"&(?=#?\w*(?:;|$))")


def render(sheet: Sheet) -> bytes:
    return "\n\n".join(_blocks(sheet)).encode() + b"\n"


def _blocks(sheet: Sheet) -> Iterator[str]:
    yield f"# {_escaped(sheet, sheet.title)}"
    for entry in sheet.entries:
        depth = entry.level + 1 if entry.kind is EntryKind.HEADING else _TAG_DEPTH
        yield f"{'#' * depth} {_tag(sheet, entry)}"
        if entry.cut:
            view = card_view(sheet.case, entry)
            before, short, after = (_escaped(sheet, part) for part in view.cite_line)
            yield _as_paragraph(f"{before}**{short}**{after}")
            yield "\n>\n".join(f"> {_as_paragraph(_marked(sheet, runs))}" for runs in view.paragraphs)


def _marked(sheet: Sheet, runs: tuple[Run, ...]) -> str:
    line = ""
    for underlined, stretch in groupby(runs, key=lambda run: run.underlined):
        words = ""
        for highlighted, parts in groupby(stretch, key=lambda run: run.highlighted):
            text = _escaped(sheet, "".join(run.text for run in parts))
            words += f"<mark>{text}</mark>" if highlighted else text
        line += f"<u>{words}</u>" if underlined else words
    return line


def _tag(sheet: Sheet, entry: Entry) -> str:
    runs = ((_escaped(sheet, words), underlined) for words, underlined in tag_runs(sheet.case, entry))
    return "".join(f"<u>{words}</u>" if underlined else words for words, underlined in runs)


def _escaped(sheet: Sheet, text: str) -> str:
    text = _MARKUP.sub(r"\\\g<0>", _ENTITY.sub("&amp;", sheet.writable(text).replace("\n", " ")))
    return text.replace("<", "&lt;").replace(">", "&gt;")


def _as_paragraph(line: str) -> str:
    """The line, escaped so that it cannot start a list, a heading or a block of code."""
    return _LINE_START.sub(r"\1\\", line.lstrip())
