"""Which sentences cannot be read fairly, or understood, without which others."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from spacy.tokens import Doc, Token

from cded_desktop.domain.qualifiers import NEGATION
from cded_desktop.nlp.claims.attribution import REPORTING_VERBS
from cded_desktop.nlp.cutting.asides import opener_of
from cded_desktop.nlp.cutting.sentences import Sentence
from cded_desktop.nlp.models.encoder import Head
from cded_desktop.nlp.text.content_words import stem, stems

_FURTHEST = 4
"""In sentences."""
_TURN = re.compile(
    r"\W*(?:but|however|yet|still,|nevertheless|nonetheless|in reality|in truth|on the contrary|that said)\W"
    r"|[^,]{1,60}, (?:however|though)[,.]",
    re.IGNORECASE,
)
_REJECTION = re.compile(r"\b(?:wrong|false|mistaken|untrue|nonsense|myth|misleading)\b", re.IGNORECASE)
PARTISANS = re.compile(
    r"\b(?:critics|opponents|proponents|supporters|advocates|s[ck]eptics|defenders|some|others)\b",
    re.IGNORECASE,
)
_RETORT = 6
_POINTERS = frozenset({"it", "its", "they", "their", "this", "that", "these", "those", "such", "latter"})
_PERSONS = frozenset({"he", "she", "his", "her"})
_AT_HAND = frozenset({
    "year", "month", "week", "century", "decade", "country", "nation", "day", "article", "paper", "report",
    "essay", "book",
})  # fmt: skip


def ties_of(text: str, sentences: Sequence[Sentence], tag: str) -> list[set[int]]:
    """For each sentence, the numbers of those that must be read with it."""
    ties: list[set[int]] = [set() for _ in sentences]
    pairs = (
        _pointing(sentences, tag),
        _answered(sentences),
        _quoted(text, sentences),
        _relayed(text, sentences),
    )
    for one, other in chain(*pairs):
        if 0 <= other < len(sentences) and other != one:
            ties[one].add(other)
    return ties


def turns(words: Doc) -> bool:
    """Whether the sentence takes back or rejects the one before."""
    is_retort = len(words) <= _RETORT and NEGATION.search(words.text)
    rejects = len(words) <= 3 * _RETORT and _REJECTION.search(words.text) and points_back(words)
    return bool(_TURN.match(words.text) or is_retort or rejects)


def points_back(words: Doc, tag: str = "") -> bool:
    """Whether its subject, or a word ahead of that, stands for something said before."""
    return _pointer(words, tag) is not None


def is_partisan(words: Doc) -> bool:
    """Whether it gives the view of one side, as "Critics claim" and "some economists say" do."""
    return any(
        word.dep_ == "nsubj"
        and (word.head.lemma_ in REPORTING_VERBS or any(each.dep_ == "ccomp" for each in word.head.children))
        and any(PARTISANS.fullmatch(each.text) for each in (word, *word.lefts))
        for word in words
    )


def is_statement(words: Doc) -> bool:
    """Whether it is a whole sentence, and not a heading, a caption or the stump of one."""
    has_subject = any(word.dep_.startswith(("nsubj", "csubj", "expl")) for word in words)
    is_closed = re.search(r"[.!?:]\W*\d*$", words.text) is not None
    return has_subject and (len(words) > 3 * _RETORT or (is_closed and not words[0].is_lower))


def _pointer(words: Doc, tag: str) -> Token | None:
    has_noun, heard = False, stems(tag)
    for word in words[opener_of(words) :]:
        if word.dep_ in ("det", "amod") and stem(word.head.text) in heard:
            # "These sanctions" is clear under a tag about sanctions.
            continue
        if word.lower_ in _PERSONS and not any(each.pos_ == "PROPN" for each in words[: word.i]):
            if not has_noun or word.head.lemma_ in REPORTING_VERBS:
                return word
        elif word.i <= words[:].root.i and _points(word, has_noun):
            return word
        has_noun |= word.pos_ in ("NOUN", "PROPN") and word.dep_.startswith("nsubj")
    return None


def _points(word: Token, has_noun: bool) -> bool:
    if word.lower_ not in _POINTERS or word.tag_ in ("IN", "WDT") or word.head.lemma_ in _AT_HAND:
        return False
    if word.lower_ == "such":
        return word.head.lower_ != "as"
    if word.lower_ == "those" and any(word.rights):
        return False
    if word.lower_ == "it" and word.head.lemma_ in ("be", "seem", "take"):
        # "It is hard to see" and "it is clear that" point ahead.
        return not has_noun and not any(child.dep_ in ("xcomp", "ccomp") for child in word.head.rights)
    return word.dep_ == "det" or not has_noun


def _pointing(sentences: Sequence[Sentence], tag: str) -> Iterator[tuple[int, int]]:
    run = 0
    for number, sentence in enumerate(sentences):
        pointer = _pointer(sentence.words, tag)
        run = run + 1 if pointer is not None else 0
        if pointer is not None and pointer.lower_ in _PERSONS:
            earlier = range(number - 1, max(number - 2 * _FURTHEST, -1), -1)
            yield number, next((each for each in earlier if _names(sentences[each].words)), number - 1)
        elif run % _FURTHEST:
            yield number, number - 1


def _names(words: Doc) -> bool:
    return any(word.pos_ == "PROPN" and word.dep_.startswith("nsubj") for word in words)


def _answered(sentences: Sequence[Sentence]) -> Iterator[tuple[int, int]]:
    """A question goes with its answer, and a view with what the author goes on to say against it."""
    run = 0
    for number, sentence in enumerate(sentences):
        if re.search(r"[?:]\W*$", sentence.words.text):
            yield number, number + 1
        run = run + 1 if turns(sentence.words) else 0
        if number and run % _FURTHEST:
            yield number - 1, number
            for raised in range(max(number - _FURTHEST, 0), number - 1):
                if sentences[raised].encoding.scores[Head.REJECTED] > 0:
                    for between in range(raised, number):
                        yield from ((between, raised), (between, number))


def _quoted(text: str, sentences: Sequence[Sentence]) -> Iterator[tuple[int, int]]:
    """A sentence that is all quotation goes with the nearest that says who is speaking.

    That is in its own paragraph or an earlier one. A later paragraph may well bring in someone else.
    """
    is_open, paragraph, paragraphs, wholly = False, 0, [], []
    for number, sentence in enumerate(sentences):
        if number and "\n" in text[sentences[number - 1].span.end : sentence.span.start]:
            is_open, paragraph = False, paragraph + 1
        paragraphs.append(paragraph)
        parts = sentence.words.text.split('"')
        wholly.append(not re.search(r"[A-Za-z]", "".join(parts[is_open::2])))
        is_open ^= len(parts) % 2 == 0
    for number in (number for number, is_quoted in enumerate(wholly) if is_quoted):
        near = range(max(number - 2 * _FURTHEST + 1, 0), min(number + _FURTHEST, len(sentences)))
        speaking = [
            (paragraphs[number] - paragraphs[each], abs(number - each), each)
            for each in near
            if paragraphs[each] <= paragraphs[number] and not wholly[each] and _reports(sentences[each].words)
        ]
        if speaking:
            yield number, min(speaking)[-1]


def _relayed(text: str, sentences: Sequence[Sentence]) -> Iterator[tuple[int, int]]:
    """What follows "Critics claim" in its paragraph may still be their view, until the author turns."""
    for number, sentence in enumerate(sentences):
        if is_partisan(sentence.words):
            for later, following in enumerate(sentences[number + 1 : number + _FURTHEST - 1], number + 1):
                if turns(following.words) or "\n" in text[sentence.span.end : following.span.start]:
                    break
                yield later, number


def _reports(words: Doc) -> bool:
    return "according to" in words.text.lower() or any(
        word.pos_ == "VERB" and word.lemma_ in REPORTING_VERBS for word in words
    )
