"""Writes a brief to a file in any format. A format's library is imported only when it is used."""

from collections.abc import Callable, Sequence
from pathlib import Path

from cded_desktop.briefs.exports import argdown, markdown, spreadsheet
from cded_desktop.briefs.exports.sheet import Sheet, brief_sheet, code_point
from cded_desktop.briefs.exports.speech_sheet import speech_sheet
from cded_desktop.domain.case import Case, Entry, Speech
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.findings import Stance
from cded_desktop.storage.atomic_files import refuse_original, write_beside_and_swap

FORMATS = {".docx": "Word", ".pdf": "PDF", ".md": "Markdown", ".csv": "CSV", ".argdown": "Argdown"}
_MOST_NAMED = 8


def export_brief(case: Case, path: Path, side: Stance | None = None) -> list[str]:
    """Writes the brief in the format that `path` ends in, and returns any warnings for the user."""
    return _write(brief_sheet(case, side), path)


def export_entries(case: Case, entries: Sequence[Entry], title: str, path: Path) -> list[str]:
    """Like `export_brief`, for a block or a selection, with no headings added."""
    return _write(Sheet(case, title, tuple(entries)), path)


def export_speech(case: Case, speech: Speech, path: Path, *, analytics: bool) -> list[str]:
    return _write(speech_sheet(case, speech, analytics=analytics), path)


def _write(sheet: Sheet, path: Path) -> list[str]:
    ending = path.suffix.lower()
    if ending not in FORMATS:
        raise CaseError(f"{path} was not written, because its name must end in one of {', '.join(FORMATS)}.")
    refuse_original(sheet.case, path)
    write_beside_and_swap(path, _renderer(ending)(sheet))
    if not sheet.substituted:
        return []
    names = [code_point(character) for character in sorted(sheet.substituted)]
    listed = ", ".join(names[:_MOST_NAMED]) + (" and more" if len(names) > _MOST_NAMED else "")
    remedy = " Export to Word to keep letters of other scripts and emoji." if ending == ".pdf" else ""
    return [
        f"{path.name} cannot show some characters, and has their codes in brackets instead: {listed}.{remedy}"
    ]


def _renderer(ending: str) -> Callable[[Sheet], bytes]:
    if ending == ".docx":
        from cded_desktop.briefs.exports import word

        return word.render
    if ending == ".pdf":
        from cded_desktop.briefs.exports import pdf

        return pdf.render
    return {".md": markdown.render, ".csv": spreadsheet.render, ".argdown": argdown.render}[ending]
