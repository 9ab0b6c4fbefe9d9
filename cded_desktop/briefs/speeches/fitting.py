"""Proposes what to shorten or drop so that a speech fits its time.

A card only ever loses whole sentences from the end of its highlighting, as when a speaker marks it. What is
left is then the start of what the user chose to read, and no two fragments meet that did not meet before.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cded_desktop.briefs.cards import entries_under
from cded_desktop.briefs.file_cards import is_rehighlighted
from cded_desktop.briefs.speeches.script import read_before, read_spans, reading, words_of
from cded_desktop.domain import spans
from cded_desktop.domain.case import Case, Entry, EntryKind, Speech
from cded_desktop.domain.document import Span
from cded_desktop.domain.qualifiers import NEGATION

# A missed break only costs a chance to shorten, so this takes none that could be an abbreviation's. A
# question is no place to stop.
_SURE_BREAK = re.compile(
    r"(?:\b(?!(?:etc|vol|fig|viz|est|sec|art|approx|dept|govt|para)\.)[a-z]{3,}|\b[A-Z][a-z]{6,}|\d%|\b\d{4})"
    r"[)”\"]?[.!][)”’\"]*\d{0,3}\s+(?=[“\"]?[A-Z])"
)
_TURN = re.compile(
    r"\b(?:but|however|yet|though|although|nevertheless|nonetheless|instead|unless|except|only if|provided"
    r"|in reality|in fact|in truth|actually|contrary|wrong\w*|false\w*|myths?|mistaken|misleading|untrue)\b",
    re.IGNORECASE,
)
_FEWEST_LAST_WORDS = 4
"""With fewer, the last sentence read is likely to be the start of one that the highlighting ends later."""
_NO_WORDS = re.compile(r"\W*(?:[.!]\W*\d+\W*)?|(?<=[.!)”’\"])\d+\W*")
"""Punctuation, with or without a note's number after the full stop."""
_STEM = re.compile(r"\b(\w{4,5})\w*")


@dataclass(frozen=True, slots=True)
class Change:
    entry: Entry
    shortened: Entry | None
    """None when the entry is dropped."""
    words_saved: int


@dataclass(frozen=True, slots=True)
class Proposal:
    entries: tuple[Entry, ...]
    changes: tuple[Change, ...]
    """To cards and analytics, in order. A heading goes with the last entry under it."""
    fits: bool


def propose(case: Case, speech: Speech, rate: float, kept: Collection[str] = ()) -> Proposal:
    """Drops only what shortening cannot save, and shortens only as far as needed.

    `kept` ids are spared, and so are plan texts.
    """
    kept = {*kept, *(entry.id for entry in speech.entries if entry.disclosed)}
    budget = speech.seconds * rate / 60
    spoken = [entry for entry in speech.entries if entry.kind is not EntryKind.HEADING]
    forms = {each.id: [each, *(() if each.id in kept else shorter_forms(case, each))] for each in spoken}
    words = {key: [words_of(case, [form]) for form in each] for key, each in forms.items()}
    dropped = _dropped(speech.entries, {key: each[-1] for key, each in words.items()}, budget, kept)
    step = {key: 0 for key in forms if key not in dropped}
    while (over := sum(words[key][at] for key, at in step.items()) - budget) > 0:
        trimmable = [key for key, at in step.items() if at + 1 < len(words[key])]
        if not trimmable:
            break
        step[max(reversed(trimmable), key=lambda key: words[key][step[key]])] += 1
    changes = tuple(
        Change(each, forms[each.id][at], words[each.id][0] - words[each.id][at])
        if (at := step.get(each.id))
        else Change(each, None, words[each.id][0])
        for each in spoken
        if step.get(each.id) != 0
    )
    remaining = without(speech.entries, dropped)
    entries = tuple(forms[each.id][step[each.id]] if each.id in step else each for each in remaining)
    return Proposal(entries, changes, over <= 0)


def without(entries: Sequence[Entry], gone: Collection[str]) -> list[Entry]:
    """The entries but for those ids, and but for any heading that this leaves with nothing under it."""

    def is_emptied(at: int) -> bool:
        under = [each.id for each in entries_under(entries, at) if each.kind is not EntryKind.HEADING]
        return bool(under) and all(each in gone for each in under)

    return [
        entry
        for at, entry in enumerate(entries)
        if not (is_emptied(at) if entry.kind is EntryKind.HEADING else entry.id in gone)
    ]


def shorter_forms(case: Case, entry: Entry) -> Iterator[Entry]:
    """The card with one sentence fewer each time.

    It keeps half of its words, the sentence that is most like its tag, and any sentence that may take back
    what came before. A rehighlighting is kept whole, since its tag rests on each of its sentences.
    """
    cut = entry.cut
    if cut is None or cut.disputed_by_author or is_rehighlighted(case, cut):
        return
    text, body, marked = case.held[cut.body.document].document.text, cut.body.span, read_spans(cut)
    edges = (body.start, *(each.end() for each in _SURE_BREAK.finditer(text, body.start, body.end)), body.end)
    sentences = [
        (whole, read)
        for whole in (Span(*pair) for pair in pairwise(edges))
        if (read := " ".join(span.of(text) for span in spans.within(marked, whole)).strip())
    ]
    lengths = [len(read.split()) for _, read in sentences]
    likeness = [len(_stems(entry.text) & _stems(read)) for _, read in sentences]
    for first_gone in range(len(sentences) - 1, 0, -1):
        whole, read = sentences[first_gone]
        opening = " ".join(whole.of(text).split()[:4])
        if (
            _TURN.search(f"{opening} {read}")
            or likeness[first_gone] > max(likeness[:first_gone])
            or 2 * sum(lengths[:first_gone]) < sum(lengths)
        ):
            return
        last = sentences[first_gone - 1][0]
        if (
            lengths[first_gone - 1] >= _FEWEST_LAST_WORDS
            and not NEGATION.search(read)
            and not _runs_on(text, marked, last, whole)
        ):
            yield reading(entry, read_before(cut, last.start + len(last.of(text).rstrip())))


def _runs_on(text: str, marked: Sequence[Span], one: Span, following: Span) -> bool:
    """Whether the reading goes from the middle of one sentence into the middle of the following one.

    Debaters make one spoken sentence of two in that way, so the first part alone may be a fragment.
    """
    end, start = spans.within(marked, one)[-1].end, spans.within(marked, following)[0].start
    return not (_NO_WORDS.fullmatch(text, end, one.end) or _NO_WORDS.fullmatch(text, following.start, start))


def _stems(text: str) -> set[str]:
    return set(_STEM.findall(text.casefold()))


def _dropped(
    entries: Sequence[Entry], fewest: dict[str, int], budget: float, kept: Collection[str]
) -> list[str]:
    """Later cards go first, from the longest block, so that each block keeps an answer if it can."""
    blocks: list[list[Entry]] = [[]]
    for entry in entries:
        if entry.kind is EntryKind.HEADING:
            blocks.append([])
        else:
            blocks[-1].append(entry)
    total, dropped = sum(fewest.values()), []
    while total > budget:
        choices = []
        for place, block in enumerate(blocks):
            length, cards = sum(fewest[each.id] for each in block), sum(bool(each.cut) for each in block)
            for at, each in enumerate(block):
                if each.id not in kept:
                    is_spare = len(block) > 1
                    rank = (is_spare, bool(each.cut) and cards > 1, length * is_spare, place, at)
                    choices.append((rank, block, each))
        if not choices:
            break
        _, block, entry = max(choices, key=lambda choice: choice[0])
        block.remove(entry)
        dropped.append(entry.id)
        total -= fewest[entry.id]
    # A long card that went last may have left room for one that went before it.
    for key in dropped[::-1]:
        if total + fewest[key] <= budget:
            dropped.remove(key)
            total += fewest[key]
    return dropped
