"""“AT:” blocks: a heading that names their claim, the cards that answer it, and the premises to attack."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from cded_desktop.briefs.brief_edits import analytic, heading
from cded_desktop.briefs.cards import entries_under
from cded_desktop.briefs.cites import cite_at
from cded_desktop.briefs.cutter import as_tag
from cded_desktop.cases.history import edit
from cded_desktop.domain.case import Case, CaseDocument, Entry, EntryKind, new_id
from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Premise

POCKET = "Blocks"
_ANSWERS_TO = re.compile(r"\b(?:(?:AT|A/T)\s*[:–—-]|A2\b)|^(?i:answers? to)\b")
_LONGEST_TITLE = 24
_PREMISE_LEADS = ("They must assume:", "Reply:", "Ask:")


@dataclass(frozen=True, slots=True)
class Block:
    title: str
    entries: tuple[Entry, ...]
    """What stands under its heading."""
    documents: tuple[CaseDocument, ...] = ()
    """Those that its cards quote, so that it can go to any case."""
    hat: str = ""
    """The heading that their claim stood under."""


def title_for(claim: str) -> str:
    words = as_tag(claim).split()
    return f"AT: {' '.join(words[:_LONGEST_TITLE])}{'…' * (len(words) > _LONGEST_TITLE)}"


def answers_a_claim(title: str) -> bool:
    return bool(_ANSWERS_TO.search(title))


def premise_analytics(case: Case, premise: Premise, side: Stance) -> Iterator[Entry]:
    """Only a document's words get quotation marks and a cite. A model's are labelled as its own."""
    words = premise.text
    if premise.place and premise.place.document in case.held:
        words = f"“{words}” ({cite_at(case, premise.place).short})"
    elif premise.generated:
        words += " [suggested by a language model]"
    for lead, text in zip(_PREMISE_LEADS, (words, premise.reply, premise.question), strict=True):
        if text:
            yield analytic(f"{lead} {text}", side)


def blocks_in(case: Case) -> Iterator[Block]:
    """Each heading of the brief that answers a claim, with what stands directly under it."""
    pocket = hat = ""
    for at, entry in enumerate(case.brief):
        if entry.kind is EntryKind.HEADING and entry.level < 3:
            pocket, hat = (entry.text, "") if entry.level == 1 else (pocket, entry.text * (pocket == POCKET))
        if entry.kind is EntryKind.HEADING and answers_a_claim(entry.text):
            entries = tuple(case.brief[at + 1 : _next_heading(case.brief, at + 1)])
            quoted = dict.fromkeys(each.cut.body.document for each in entries if each.cut)
            if entries:
                yield Block(entry.text, entries, tuple(case.held[key] for key in quoted), hat)


class WrittenAnswers:
    """The analytics that the user wrote in the brief's blocks, by the claim that they answer."""

    def __init__(self, case: Case) -> None:
        self._by_title: dict[str, list[tuple[str, Entry]]] = {}
        for block in blocks_in(case):
            own = (each for each in block.entries if not (each.cut or each.text.startswith(_PREMISE_LEADS)))
            self._by_title.setdefault(block.title, []).extend((block.hat, entry) for entry in own)

    def to(self, claim: str, hat: str = "") -> list[Entry]:
        """One tag can mean two things under two of their headings."""
        written = self._by_title.get(title_for(claim), ()) if self._by_title else ()
        return [entry for under, entry in written if under == hat or not (under and hat)]


def for_side(block: Block, side: Stance) -> Block:
    """The block without its ties to the claims, sides and headings of the case that it came from."""
    entries = tuple(replace(each, side=side, claim_id=None) for each in block.entries)
    return Block(block.title, entries, block.documents)


@edit("add block")
def add_blocks(case: Case, blocks: Sequence[Block]) -> Case:
    """A block that the brief already has gains what it lacks. The documents that cards quote come too."""
    brief = list(case.brief)
    for block in blocks:
        at = _block_heading(brief, block)
        end = _next_heading(brief, at + 1)
        brief[end:end] = (replace(each, id=new_id()) for each in _lacking(brief[at + 1 : end], block.entries))
    brought = {item.key: item for block in blocks for item in block.documents if item.key not in case.held}
    return replace(case, brief=tuple(brief), closed_documents=(*case.closed_documents, *brought.values()))


def as_spoken(case: Case, blocks: Sequence[Block], speech: Sequence[Entry]) -> list[Entry]:
    """The entries to add to the end of a speech. Of several blocks, none reads a card a second time."""
    said = list(speech)
    read = {_gist(entry) for entry in speech if entry.cut and len(blocks) > 1}
    for block in blocks:
        headings = [at for at, entry in enumerate(said) if entry.kind is EntryKind.HEADING]
        hat = next((said[at].text for at in reversed(headings) if said[at].level < 3), "")
        if is_new_hat := block.hat not in ("", hat):
            said.append(heading(block.hat, 2))
        if is_new_hat or not headings or said[headings[-1]].text != block.title:
            headings.append(len(said))
            said.append(heading(block.title))
        home = replace(case, documents=block.documents, closed_documents=())
        said += [
            _cross_applied(home, entry) if _gist(entry) in read else entry
            for entry in _lacking(said[headings[-1] :], block.entries)
        ]
        read.update(_gist(entry) for entry in block.entries if entry.cut)
    return said[len(speech) :]


def _cross_applied(case: Case, card: Entry) -> Entry:
    assert card.cut
    cite = card.cut.short_cite or cite_at(case, card.cut.body).short
    return analytic(f"Cross-apply {cite}.", card.side)


def _gist(entry: Entry) -> Hashable:
    """What makes two entries the same, whatever their ids, tags or highlighting."""
    return (entry.cut.body, entry.cut.underlined) if entry.cut else (entry.kind, entry.text)


def _lacking(held: Iterable[Entry], entries: Iterable[Entry]) -> list[Entry]:
    known = set(map(_gist, held))
    return [entry for entry in entries if _gist(entry) not in known]


def _next_heading(brief: Sequence[Entry], start: int, deepest: int = 3) -> int:
    later = (at for at in range(start, len(brief)) if brief[at].kind is EntryKind.HEADING)
    return next((at for at in later if brief[at].level <= deepest), len(brief))


def _find(brief: Sequence[Entry], among: range, text: str, level: int) -> int | None:
    headings = (at for at in among if brief[at].kind is EntryKind.HEADING)
    return next((at for at in headings if (brief[at].text, brief[at].level) == (text, level)), None)


def _section(brief: list[Entry], among: range, text: str, level: int) -> range:
    """What stands under a heading, which is added at the end of `among` if it is not there."""
    at = _find(brief, among, text, level)
    if at is None:
        brief.insert(at := among.stop, heading(text, level))
    return range(at + 1, at + 1 + len(entries_under(brief, at)))


def _block_heading(brief: list[Entry], block: Block) -> int:
    """The index of the block's heading, which is added where no heading of another subject rules it."""
    among = range(len(brief))
    if not block.hat and (at := _find(brief, among, block.title, 3)) is not None:
        return at
    if block.hat or _next_heading(brief, 0, deepest=2) < len(brief):
        among = _section(brief, among, POCKET, 1)
        if block.hat:
            among = _section(brief, among, block.hat, 2)
        else:
            among = range(among.start, _next_heading(brief, among.start, deepest=2))
    return _section(brief, among, block.title, 3).start - 1
