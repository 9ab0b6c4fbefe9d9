"""A brief as CSV, with one row for each card or analytic."""

import csv
import io

from cded_desktop.briefs.cards import card_view, read_aloud
from cded_desktop.briefs.exports.sheet import Sheet
from cded_desktop.domain.case import Entry, EntryKind

_COLUMNS = (
    "side",
    "heading",
    "kind",
    "tag",
    "short_cite",
    "full_cite",
    "type",
    "passage",
    "read_aloud",
    "body",
)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def render(sheet: Sheet) -> bytes:
    stream = io.StringIO()
    writer = csv.DictWriter(stream, _COLUMNS, quoting=csv.QUOTE_ALL)
    writer.writeheader()
    headings: list[Entry] = []
    for entry in sheet.entries:
        if entry.kind is EntryKind.HEADING:
            headings = [*(heading for heading in headings if heading.level < entry.level), entry]
        else:
            row = {"heading": " > ".join(heading.text for heading in headings), **_row(sheet, entry)}
            writer.writerow({column: _as_text(sheet.writable(cell)) for column, cell in row.items()})
    # Without the byte-order mark, Excel reads UTF-8 as a local code page.
    return stream.getvalue().encode("utf-8-sig")


def _row(sheet: Sheet, entry: Entry) -> dict[str, str]:
    row: dict[str, str] = {"side": entry.side, "kind": entry.kind, "tag": entry.text}
    if entry.cut is None:
        return row
    view = card_view(sheet.case, entry)
    return row | {
        "short_cite": view.short_cite,
        "full_cite": view.full_cite,
        "type": entry.cut.type or "",
        "passage": view.passage,
        # Joined by spaces, the fragments would pass for a sentence that the author never wrote.
        "read_aloud": " | ".join(read_aloud(sheet.case, entry.cut)),
        "body": sheet.case.text_at(entry.cut.body),
    }


def _as_text(cell: str) -> str:
    """The cell, with a leading apostrophe if a spreadsheet would take it for a formula."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith("\t") else cell
