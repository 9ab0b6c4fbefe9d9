"""Cards for the clipboard. Word and Google Docs keep `<h4>` as a tag, and only inline styles otherwise."""

import html
from collections.abc import Iterable, Iterator

from cded_desktop.briefs.cards import Run, card_view, tag_runs
from cded_desktop.briefs.exports.sheet import Sheet
from cded_desktop.domain.case import Case, Entry, EntryKind

_FONT = "font-family:Calibri,sans-serif"
_POINTS = {1: 26, 2: 22, 3: 16, 4: 13}


def as_html(case: Case, entries: Iterable[Entry]) -> str:
    blocks = "".join(_blocks(Sheet(case, "", tuple(entries))))
    return f'<html><head><meta charset="utf-8"></head><body>{blocks}</body></html>'


def as_text(case: Case, entries: Iterable[Entry]) -> str:
    def lines(entry: Entry) -> tuple[str, ...]:
        if entry.cut is None:
            return (entry.text,)
        return entry.text, "".join(card_view(case, entry).cite_line), case.text_at(entry.cut.body)

    return "\n\n".join("\n".join(lines(entry)) for entry in entries)


def _blocks(sheet: Sheet) -> Iterator[str]:
    for entry in sheet.entries:
        level = entry.level if entry.kind is EntryKind.HEADING else 4
        style = f"{_FONT};font-size:{_POINTS[level]}pt;font-weight:bold"
        yield f'<h{level} style="{style}">{_tag(sheet, entry)}</h{level}>'
        if entry.cut:
            view = card_view(sheet.case, entry)
            before, short, after = (_escaped(sheet, part) for part in view.cite_line)
            yield _paragraph(f'{before}<span style="font-size:13pt;font-weight:bold">{short}</span>{after}')
            for runs in view.paragraphs:
                yield _paragraph("".join(_span(sheet, run, view.is_marked) for run in runs))


def _paragraph(content: str) -> str:
    return f'<p style="{_FONT};font-size:11pt;white-space:pre-wrap">{content}</p>'


def _span(sheet: Sheet, run: Run, shrink: bool) -> str:
    styles = {
        "text-decoration:underline": run.underlined,
        "font-weight:bold": run.emphasised,
        # Word makes a real highlight only of its own property.
        "background-color:#00ffff;mso-highlight:aqua": run.highlighted,
        "font-size:8pt": shrink and not (run.underlined or run.highlighted),
    }
    style = ";".join(style for style, on in styles.items() if on)
    return f'<span style="{style}">{_escaped(sheet, run.text)}</span>'


def _tag(sheet: Sheet, entry: Entry) -> str:
    runs = ((_escaped(sheet, words), underlined) for words, underlined in tag_runs(sheet.case, entry))
    return "".join(f"<u>{words}</u>" if underlined else words for words, underlined in runs)


def _escaped(sheet: Sheet, text: str) -> str:
    return html.escape(sheet.writable(text))
