"""A rehighlighting: an opponent's card, under its own cite, marked to read the words that they skipped."""

from collections.abc import Sequence
from dataclasses import replace

from cded_desktop.briefs.audited_cards import FileCard
from cded_desktop.briefs.brief_edits import heading
from cded_desktop.briefs.cards import entries_under
from cded_desktop.briefs.file_cards import shifted
from cded_desktop.cases.edits import one_line
from cded_desktop.cases.history import edit
from cded_desktop.domain import spans
from cded_desktop.domain.card_flags import Audit, Fault, Flag
from cded_desktop.domain.case import Case, Cut, Entry, EntryKind
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import Place, Stance

_HEADING = "Rehighlightings"
_OF_SKIPPED_WORDS = (Fault.STRAW, Fault.CONTRADICTED, Fault.HEDGE_SKIPPED)


def rehighlighting(theirs: FileCard, audit: Audit, side: Stance, only: Flag | None = None) -> Entry | None:
    """The card for my brief, from one flag or from all. None if they skip nothing.

    Whole sentences are highlighted, so that it is fair to the author, and the skipped words are emphasised.
    """
    flags = [flag for flag in audit.flags if flag.fault in _OF_SKIPPED_WORDS]
    flags = [only] if only and only in flags else flags
    sentences = [flag.passage for flag in flags if flag.passage]
    if not sentences and audit.closest_unread:
        sentences = [audit.closest_unread]
    if not sentences:
        return None
    start = theirs.card.body.start
    highlighted = spans.merged(shifted(sentences, start))
    cut = Cut(
        Place(theirs.document, theirs.card.body),
        underlined=spans.merged((*shifted(theirs.text.read, start), *highlighted)),
        highlighted=highlighted,
        emphasised=spans.merged(shifted((span for flag in flags for span in flag.spans), start)),
    )
    return Entry(EntryKind.CARD, one_line(f"Rehighlighted: {_point(theirs, flags)}"), side, cut=cut)


@edit("rehighlight")
def add_rehighlighting(case: Case, card: Entry) -> Case:
    """Puts the card under a heading for its kind, unless the brief has it."""
    brief = list(case.brief)
    if any(entry.cut == card.cut for entry in brief):
        return case
    headings = {entry.text: at for at, entry in enumerate(brief) if entry.kind is EntryKind.HEADING}
    if (at := headings.get(_HEADING, len(brief))) == len(brief):
        brief.append(heading(_HEADING, min((brief[each].level for each in headings.values()), default=3)))
    brief.insert(at + 1 + len(entries_under(brief, at)), card)
    return replace(case, brief=tuple(brief))


def _point(theirs: FileCard, flags: Sequence[Flag]) -> str:
    card = f"their {theirs.text.short_cite} card"
    if not flags:
        return f"what {card} leaves out"
    if flags[0].fault is Fault.STRAW:
        return f"{card} reads a view that its author rejects"
    if flags[0].fault is Fault.CONTRADICTED:
        return f"{card} also says otherwise"
    skipped: list[Span] = [span for flag in flags if flag.fault is Fault.HEDGE_SKIPPED for span in flag.spans]
    return f"{card} skips " + ", ".join(dict.fromkeys(f"“{span.of(theirs.text.text)}”" for span in skipped))
