"""Suggests the words of a card to read aloud, at every length. Loads models."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum, auto
from itertools import accumulate

from cded_desktop.briefs.cutter import NO_TAG
from cded_desktop.briefs.lengths import Lengths
from cded_desktop.domain.arrays import Floats
from cded_desktop.domain.document import Span
from cded_desktop.nlp.cutting.phrases import Phrase, phrases_of
from cded_desktop.nlp.cutting.sentences import Sentence, sentences_of
from cded_desktop.nlp.cutting.underlining import word_chances
from cded_desktop.nlp.models.stance import judge_all

_USUAL_SHARE, _FEWEST_USUAL_WORDS = 0.14, 25
_SENTENCES_JUDGED, _WORTH_OF_SUPPORT = 10, 0.2
"""The worth is a least-squares fit to the cards of a year that the network had not seen."""
_SUPPORTS = 0.5
_COST_OF_A_WORD = 0.001
"""Of two steps that are as likely to be underlined, the shorter goes first."""
_COST_OF_DISTANCE = 0.0002
"""For each character between a sentence and the passage that the card was cut for."""
_PARAGRAPH_BREAK = 1500
"""It counts as so many characters, so that a card uses its own paragraph before it grows."""


class _Tier(IntEnum):
    """Each is read before the next."""

    LEAD = auto()
    USUAL = auto()
    FRAGMENT = auto()
    """It is no whole statement, or it points at words that the card lacks."""
    EXTRA = auto()
    """An aside that a debater would skip, or a sentence outside the passage."""
    EXTRA_FRAGMENT = auto()
    WAITING = auto()
    """An aside whose sentence is not read yet."""


def suggest_highlight(text: str, passage: Span, tag: str) -> tuple[Span, ...]:
    """The spans of `text` to read aloud, within `passage`, at the usual length."""
    lengths = lengths_of(text, passage, tag)
    return lengths.read(text, lengths.usual)


def lengths_of(text: str, reach: Span, tag: str, chosen: Sequence[Span] = ()) -> Lengths:
    """Ranks the phrases within `reach`. Those in `chosen` go first, and the usual length is within them."""
    words = reach.of(text)
    sentences = sentences_of(words)
    near = [Span(span.start - reach.start, span.end - reach.start) for span in chosen]
    distances = [min((_distance(words, each.span, span) for span in near), default=0) for each in sentences]
    tag = "" if tag == NO_TAG else tag
    chances = word_chances(sentences, tag)
    backing = _backing(sentences, chances, distances, tag)
    chances = [each + _WORTH_OF_SUPPORT * backing.get(at, 0) for at, each in enumerate(chances)]
    phrases = phrases_of(words, sentences, chances, tag)
    share = _USUAL_SHARE * sum(phrase.words for phrase in phrases if not distances[phrase.sentence])
    ranked = list(_in_order(phrases, distances))
    lengths = _as_lengths(reach, ranked, share)
    if share < _FEWEST_USUAL_WORDS:
        # A short card has room for a sentence or two, and one of them must bear out the tag.
        read = {each.sentence for _, added in ranked[: lengths.usual] for each in added}
        supporting = {at for at, support in backing.items() if support >= _SUPPORTS}
        spines = (each for wanted, added in ranked if wanted for each in added if each.is_spine)
        lead = next(
            (each for each in spines if each.sentence in supporting and not distances[each.sentence]), None
        )
        if lead and read.isdisjoint(supporting):
            return _as_lengths(reach, list(_in_order(phrases, distances, lead)), share)
    return lengths


def _as_lengths(reach: Span, ranked: Sequence[tuple[bool, list[Phrase]]], usual_words: float) -> Lengths:
    steps = tuple(
        tuple(Span(s.start + reach.start, s.end + reach.start) for each in added for s in each.spans)
        for _, added in ranked
    )
    counts = accumulate(sum(each.words for each in added) for _, added in ranked)
    lengths = Lengths(reach, steps, tuple(counts), 0)
    usual = lengths.steps_for(max(usual_words, _FEWEST_USUAL_WORDS))
    wanted = sum(is_wanted for is_wanted, _ in ranked)
    return replace(lengths, usual=min(usual, max(wanted, 1)))


def _backing(
    sentences: Sequence[Sentence], chances: list[Floats], distances: Sequence[int], tag: str
) -> dict[int, float]:
    """For the likeliest sentences, the chance that each supports the tag, or contests what it answers."""
    claim = tag.removeprefix("AT: ")
    if not claim.strip():
        return {}
    likeliest = sorted(range(len(sentences)), key=lambda at: (distances[at] > 0, -chances[at].mean()))
    judged = likeliest[:_SENTENCES_JUDGED]
    verdicts = judge_all([(sentences[at].words.text, claim) for at in judged])
    return {at: v.supports if claim == tag else v.contests for at, v in zip(judged, verdicts, strict=True)}


def _in_order(
    phrases: Sequence[Phrase], distances: Sequence[int], lead: Phrase | None = None
) -> Iterator[tuple[bool, list[Phrase]]]:
    """Yields the best unread phrase together with what it needs, and whether it suits the usual length."""
    wholes = [_with_needs(phrases, number) for number in range(len(phrases))]
    needed_by = defaultdict(list)
    for number, whole in enumerate(wholes):
        for each in whole:
            needed_by[each].append(number)

    def rank(number: int) -> tuple[_Tier, float, int]:
        phrase, added = phrases[number], [phrases[each] for each in wholes[number]]
        words, distance = sum(each.words for each in added), distances[phrase.sentence]
        chance = sum(each.worth for each in added) / max(words, 1)
        if phrase is lead:
            tier = _Tier.LEAD
        elif not phrase.is_spine and len(added) > 1:
            tier = _Tier.WAITING
        elif distance or (not phrase.is_spine and phrase.worth < phrase.words / 2):
            tier = _Tier.EXTRA if phrase.stands else _Tier.EXTRA_FRAGMENT
        else:
            tier = _Tier.USUAL if all(each.stands for each in added) else _Tier.FRAGMENT
        return tier, _COST_OF_A_WORD * words + _COST_OF_DISTANCE * distance - chance, number

    ranks = {number: rank(number) for number, phrase in enumerate(phrases) if phrase.words}
    queue = sorted(ranks.values())
    while queue:
        best = heapq.heappop(queue)
        if ranks.get(best[2]) != best:
            continue
        taken = set(wholes[best[2]])
        yield best[0] <= _Tier.USUAL, [phrases[each] for each in sorted(taken)]
        for number in {number for each in taken for number in needed_by[each]} & ranks.keys():
            wholes[number] -= taken
            if number in taken:
                del ranks[number]
            else:
                ranks[number] = rank(number)
                heapq.heappush(queue, ranks[number])


def _with_needs(phrases: Sequence[Phrase], number: int) -> set[int]:
    found, waiting = {number}, [number]
    while waiting:
        new = phrases[waiting.pop()].needs - found
        found |= new
        waiting += new
    return found


def _distance(text: str, sentence: Span, passage: Span) -> int:
    if sentence.overlaps(passage):
        return 0
    start, end = min(sentence.end, passage.end), max(sentence.start, passage.start)
    return 1 + end - start + _PARAGRAPH_BREAK * text.count("\n", start, end)
