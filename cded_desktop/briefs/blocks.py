"""“AT:” blocks: a heading that names their claim, the cards that answer it, and the premises to attack."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from cded_desktop.briefs.brief_edits import analytic, heading
from cded_desktop.briefs.cards import entries_under
from cded_desktop.briefs.cites import cite_at
from cded_desktop.briefs.cutter import as_tag
from cded_desktop.cases.answer_headings import answered_by, answered_in
from cded_desktop.cases.edits import with_quoted
from cded_desktop.cases.history import edit
from cded_desktop.domain.case import Case, CaseDocument, Entry, EntryKind, new_id
from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Premise

POCKET = "Blocks"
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


def labelled(premise: Premise) -> str:
    return premise.text + " [suggested by a language model]" * premise.generated


def premise_analytics(case: Case, premise: Premise, side: Stance) -> Iterator[Entry]:
    """Only a document's words get quotation marks and a cite. A model's are labelled as its own."""
    words = labelled(premise)
    if premise.place and premise.place.document in case.held:
        words = f"“{premise.text}” ({cite_at(case, premise.place).short})"
    for lead, text in zip(_PREMISE_LEADS, (words, premise.reply, premise.question), strict=True):
        if text:
            yield analytic(f"{lead} {text}", side)


def blocks_in(case: Case) -> Iterator[Block]:
    """Each heading of the brief that answers a claim, or is under one that does, with its own entries."""
    pocket = hat = ""
    for at, (entry, claim) in enumerate(zip(case.brief, answered_in(case.brief), strict=True)):
        if entry.kind is EntryKind.HEADING and entry.level < 3:
            pocket, hat = (entry.text, "") if entry.level == 1 else (pocket, entry.text * (pocket == POCKET))
        if entry.kind is EntryKind.HEADING and claim:
            title = entry.text if answered_by(entry.text) else f"AT: {claim} – {entry.text}"
            entries = tuple(case.brief[at + 1 : _next_heading(case.brief, at + 1)])
            quoted = dict.fromkeys(each.cut.body.document for each in entries if each.cut)
            if entries:
                yield Block(title, entries, tuple(case.held[key] for key in quoted), hat)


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
    for hat, alike in groupby(blocks, lambda block: block.hat):
        if hat:
            # Their whole speech can be hundreds of blocks, so the brief is searched once for each hat.
            among = _section(brief, _section(brief, range(len(brief)), POCKET, 1), hat, 2)
            brief[among.start : among.stop] = _with_blocks(brief[among.start : among.stop], alike)
        else:
            _add_loose(brief, list(alike))
    brought = {item.key: item for block in blocks for item in block.documents}
    return with_quoted(replace(case, brief=tuple(brief)), brought.values())


def as_spoken(case: Case, blocks: Sequence[Block], speech: Sequence[Entry]) -> list[Entry]:
    """The entries to add to the end of a speech. A card that it has already is not read a second time."""
    headings = [at for at, entry in enumerate(speech) if entry.kind is EntryKind.HEADING]
    hat = next((speech[at].text for at in reversed(headings) if speech[at].level < 3), "")
    last = list(speech[headings[-1] :]) if headings else []
    read = {_gist(entry) for entry in speech if entry.cut}
    quoted = {item.key: item for block in blocks for item in block.documents}
    home = replace(case, documents=tuple(quoted.values()), closed_documents=())
    said: list[Entry] = []
    for block in blocks:
        if block.hat not in ("", hat):
            hat, last = block.hat, []
            said.append(heading(hat, 2))
        if not last or last[0].text != block.title:
            last = [heading(block.title)]
            said += last
        new = _lacking(last, block.entries)
        new = _lacking(last, (_cross_applied(home, each) if _gist(each) in read else each for each in new))
        said += new
        last += new
        read.update(_gist(entry) for entry in new if entry.cut)
    return said


def _cross_applied(case: Case, card: Entry) -> Entry:
    assert card.cut
    cite = cite_at(case, card.cut.body)
    is_nameless = {"author", "cite"}.intersection(cite.missing)
    name = card.cut.short_cite or (f"the card “{card.text}”" if is_nameless else cite.short)
    return analytic(f"Cross-apply {name}.", card.side)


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


def _with_blocks(section: Sequence[Entry], blocks: Iterable[Block]) -> list[Entry]:
    """Each block joins the first heading of its title, or else gets one at the end."""
    runs: list[list[Entry]] = [[]]
    by_title: dict[str, list[Entry]] = {}
    for entry in section:
        if entry.kind is EntryKind.HEADING:
            runs.append([])
            by_title.setdefault(entry.text, runs[-1])
        runs[-1].append(entry)
    for block in blocks:
        if block.title not in by_title:
            runs.append(by_title.setdefault(block.title, [heading(block.title)]))
        run = by_title[block.title]
        run += [replace(each, id=new_id()) for each in _lacking(run, block.entries)]
    return [entry for run in runs for entry in run]


def _add_loose(brief: list[Entry], blocks: Sequence[Block]) -> None:
    """One with no hat joins its title anywhere, or else goes where no heading of another subject rules it."""
    titles = {entry.text for entry in brief if entry.kind is EntryKind.HEADING}
    brief[:] = _with_blocks(brief, (block for block in blocks if block.title in titles))
    if new := [block for block in blocks if block.title not in titles]:
        end = _next_heading(brief, 0, deepest=2)
        if end < len(brief):
            end = _next_heading(brief, _section(brief, range(len(brief)), POCKET, 1).start, deepest=2)
        brief[end:end] = _with_blocks((), new)
