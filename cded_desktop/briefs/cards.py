"""A card as it is shown, read and exported."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cded_desktop.briefs.cites import card_at, cite_at
from cded_desktop.briefs.file_cards import covers, is_rehighlighted, underlined_in_tag
from cded_desktop.domain import doubts
from cded_desktop.domain.case import Case, Cut, Entry, EntryKind
from cded_desktop.domain.document import Doubt, Span
from cded_desktop.domain.findings import Place, Stance
from cded_desktop.domain.qualifiers import skipped_negations

WORDS_A_MINUTE = 250
_SPACE = re.compile(r"\s")
_LACKS = "The cite lacks"
_OCR_NOTE = "[Text read by OCR]"
_REHIGHLIGHTED_NOTE = "[Rehighlighted]"


@dataclass(frozen=True, slots=True)
class Run:
    text: str
    span: Span
    underlined: bool
    highlighted: bool
    emphasised: bool


@dataclass(frozen=True, slots=True)
class CardView:
    tag: str
    short_cite: str
    full_cite: str
    paragraphs: tuple[tuple[Run, ...], ...]
    passage: str
    """The unbroken stretch of the source from the first underlined word to the last."""
    warnings: tuple[str, ...]

    @property
    def is_marked(self) -> bool:
        """Whether any of the body is underlined or highlighted. Only then is the rest set small."""
        return any(run.underlined or run.highlighted for runs in self.paragraphs for run in runs)

    @property
    def cite_line(self) -> tuple[str, str, str]:
        """The cite in three parts: what precedes the short cite, the short cite, and what follows."""
        before, short, after = self.full_cite.partition(self.short_cite)
        if short and not after[:1].isalnum() and not before[-1:].isalnum() and len(before) < len(after) + 20:
            return before, short, after
        return "", self.short_cite, f" ({self.full_cite})" if self.full_cite else ""


def card_view(case: Case, entry: Entry) -> CardView:
    """A card ready to show or export. Its body is always sliced afresh from the document."""
    cut = entry.cut
    if cut is None:
        raise ValueError("only a card has a body")
    text = case.held[cut.body.document].document.text
    cite = cite_at(case, cut.body)
    notes = [_OCR_NOTE] * _is_ocr(case, cut) + [_REHIGHLIGHTED_NOTE] * is_rehighlighted(case, cut)
    lines = re.compile(r"[^\n]+").finditer(text, cut.body.span.start, cut.body.span.end)
    marked = Span(cut.underlined[0].start, cut.underlined[-1].end) if cut.underlined else cut.body.span
    return CardView(
        tag=entry.text,
        short_cite=cut.short_cite or cite.short,
        full_cite=" ".join(filter(None, (cite.full, *notes))),
        paragraphs=tuple(_runs(text, Span(*line.span()), cut) for line in lines if line[0].strip()),
        passage=case.text_at(Place(cut.body.document, marked)),
        warnings=card_warnings(case, cut, cite.missing),
    )


def tag_runs(case: Case, entry: Entry) -> list[tuple[str, bool]]:
    """The entry's text in runs, each with whether it is underlined."""
    underlined = underlined_in_tag(case, entry)
    edges = sorted({0, len(entry.text), *(edge for span in underlined for edge in (span.start, span.end))})
    return [(entry.text[start:end], covers(underlined, start)) for start, end in pairwise(edges)]


def doubts_in(case: Case, cut: Cut) -> list[Doubt]:
    """The places that a reader doubted in the card's body, or in the cite that it has in a debate file."""
    document = case.held[cut.body.document].document
    card = card_at(document, cut.body.span) if document.doubts else None
    covered = [cut.body.span, *([card.cite] if card and card.cite else [])]
    return [doubt for doubt in document.doubts if any(map(doubt.span.overlaps, covered))]


def read_aloud(case: Case, cut: Cut) -> list[str]:
    text = case.held[cut.body.document].document.text
    return [span.of(text) for span in cut.highlighted]


def spoken_words(case: Case, entries: Iterable[Entry]) -> int:
    """The number of words read aloud: tags, analytics and highlighted words, but not headings."""
    total = 0
    for entry in entries:
        if entry.kind is not EntryKind.HEADING:
            total += len(entry.text.split())
        if entry.cut:
            total += _words_touched(case.held[entry.cut.body.document].document.text, entry.cut.highlighted)
    return total


def reading_seconds(case: Case, entries: Iterable[Entry], words_a_minute: float = WORDS_A_MINUTE) -> float:
    return spoken_words(case, entries) * 60 / words_a_minute


def entries_under(brief: Sequence[Entry], index: int) -> Sequence[Entry]:
    """The entries under the heading at `index`, up to the next heading of its level or higher."""
    for end in range(index + 1, len(brief)):
        if brief[end].kind is EntryKind.HEADING and brief[end].level <= brief[index].level:
            return brief[index + 1 : end]
    return brief[index + 1 :]


def export_warnings(
    case: Case, side: Stance | None = None, entries: Sequence[Entry] | None = None
) -> list[str]:
    """One line for each thing to check before the brief, or `entries`, goes out."""
    items = [
        entry for entry in (case.brief if entries is None else entries) if entry.kind is not EntryKind.HEADING
    ]
    lines = []
    for entry in items:
        if entry.cut and side in (None, entry.side):
            view = card_view(case, entry)
            for warning in view.warnings:
                # A gap in a cite belongs to the source, however many cards are cut from it.
                about = (
                    case.held[entry.cut.body.document].document.name
                    if warning.startswith(_LACKS)
                    else f"“{view.tag}”"
                )
                lines.append(f"{view.short_cite}, {about}: {warning}")
    if side and (unsided := sum(entry.side is Stance.UNCLEAR for entry in items)):
        lines.append(
            f"Left out because they have no side yet: {unsided} of {len(items)} cards and analytics."
        )
    return list(dict.fromkeys(lines))


def card_warnings(case: Case, cut: Cut, missing: tuple[str, ...]) -> tuple[str, ...]:
    """What to check in a card whose cite lacks the `missing` details."""
    item = case.held[cut.body.document]
    text = item.document.text
    warnings = []
    if missing:
        warnings.append(f"{_LACKS}: {', '.join(missing)}.")
    if cut.disputed_by_author:
        warnings.append(
            "The author seems to raise this view only to reject it, so it may be a straw argument."
        )
    if item.theirs and not is_rehighlighted(case, cut):
        warnings.append("It is cut from an opponent's document.")
    # In a speech, a card with no highlighting is read by its underlining.
    marking = "highlighting" if cut.highlighted else "underlining"
    for span in skipped_negations(text, cut.highlighted or cut.underlined):
        warnings.append(f"The {marking} skips “{span.of(text)}”, which may reverse the sense.")
    if "\ufffd" in cut.body.span.of(text):
        warnings.append("Some letters could not be read from the file. Check them against the original.")
    if _is_ocr(case, cut):
        warnings.append(doubts.OCR)
    firsts = {
        doubt.reason: doubt.span for doubt in reversed(doubts_in(case, cut)) if doubt.reason != doubts.OCR
    }
    for reason, span in sorted(firsts.items(), key=lambda pair: pair[1]):
        begun = re.split(r"\s", text[max(0, span.start - 30) : span.start])[-1]
        words = (begun + text[span.start : span.start + 60]).partition("\n")[0].split()[:4]
        warnings.append(f"At “{' '.join(words)}”: {reason}")
    return tuple(dict.fromkeys(warnings))


def _is_ocr(case: Case, cut: Cut) -> bool:
    """Whether the card's text came from OCR, by the document's doubts or else by its warnings."""
    document = case.held[cut.body.document].document
    scanned = [doubt.span for doubt in document.doubts if doubt.reason == doubts.OCR]
    if scanned:
        return any(map(cut.body.span.overlaps, scanned))
    return any("came from OCR" in warning for warning in document.warnings)


def _runs(text: str, line: Span, cut: Cut) -> tuple[Run, ...]:
    marks = (*cut.underlined, *cut.highlighted, *cut.emphasised)
    inner = {edge for span in marks for edge in (span.start, span.end) if line.start < edge < line.end}
    runs = []
    for start, end in pairwise(sorted({line.start, *inner, line.end})):
        underlined = covers(cut.underlined, start)
        emphasised = underlined and covers(cut.emphasised, start)
        runs.append(
            Run(text[start:end], Span(start, end), underlined, covers(cut.highlighted, start), emphasised)
        )
    return tuple(runs)


def _words_touched(text: str, spans: Sequence[Span]) -> int:
    """The number of words that the spans touch. Two parts of one word count once."""
    words = len(" ".join([text[span.start : span.end] for span in spans]).split())
    return words - sum(
        not _SPACE.search(text, one.end - 1, other.start + 1) for one, other in pairwise(spans)
    )
