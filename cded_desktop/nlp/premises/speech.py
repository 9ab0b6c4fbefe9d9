"""Splits pasted text into its claims, and a chain of reasoning into its links. No word is changed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from cded_desktop.domain.arrays import best_first
from cded_desktop.domain.document import Span
from cded_desktop.domain.premise import MAX_WORDS, UnusableTextError
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.parser import parse, split_sentences
from cded_desktop.nlp.text.content_words import words
from cded_desktop.readers.text.dictionary import dictionary

MOST_CLAIMS = 12
_LONGEST_CLAIM, _LONGEST_JOINED = 70, 50
"""In words."""
_MOST_CHARACTERS = MAX_WORDS * 20
_CHARACTERS_READ = 600
_SAME_AS_MOTION = 0.8
_SO = (
    r"(?:and )?(?:so(?! (?:that|much|many|long|far|few|little|what)\b)|therefore|thus|hence|consequently"
    r"|as a result(?! of)|(?:that|this|which)(?: is|['’]s) why|which means(?: that)?)"
)
_OPENS_WITH_SO = re.compile(rf"{_SO},?\s+", re.I)
_JOINT = re.compile(
    rf"(?:[,;]|\s[-–—])?\s+(?:{_SO},?|(?P<because>because)(?! of\b))\s+|\s*(?P<arrow>[-=]+>|→)\s*", re.I
)
_NOT_BECAUSE = re.compile(r"\b(?:not|just|only|merely|simply) because\b", re.I)
_OPENS_A_SUBJECT = ("NOUN", "PROPN", "PRON", "DET", "NUM")
_AN_ASIDE = re.compile(r"^, (?:therefore|thus|hence|consequently),", re.I)
_CALLS_FOR = re.compile(r"^(?:we|it|they|this|the (?:government|state)) (?:should|must|ought)\b", re.I)
_CARRIES_ON = re.compile(r"(this|that|it|they|these|those|he|she|for (example|instance))\b", re.I)
_COURTESY = re.compile(
    r"(thank(s| you)(?! to\b)|good (morning|afternoon|evening)|hello|hi(?!-)|my name is"
    r"|(madam|mister|mr\.?) (speaker|chair)[.!]?$"
    r"|(i|we) (beg|urge|am proud|are proud|will (now|show|make|argue))|please vote|vote (pro|con|aff|neg))\b",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Said:
    """One claim, or one link of a chain. Each field is a piece of the pasted text."""

    words: str
    reason: str
    conclusion: str = ""


class _Tie(Enum):
    """How a clause stands to the one before it."""

    APART = auto()
    FOLLOWS = auto()
    EXPLAINS = auto()


def claims_in(text: str, motion: str, *, has_conclusion: bool = False) -> tuple[list[Said], int]:
    """The claims in the speaker's order, and how many more were left out."""
    _check(text, motion)
    if has_conclusion and len(text.split()) <= _LONGEST_JOINED:
        return [Said(text.strip(), _shortened(text))], 0
    sentences = [span for span in split_sentences(text) if any(map(str.isalpha, span.of(text)))]
    argued = [span for span in sentences if "because" in span.of(text) or not _COURTESY.match(span.of(text))]
    clauses = list(_clauses(text, argued or sentences, motion))
    claims = list({said.words.lower(): said for said in _claims(text, clauses, motion)}.values())
    if len(claims) <= MOST_CLAIMS:
        return claims, 0
    vectors = embed([claim.reason for claim in claims])
    centrality = vectors @ (embed([motion])[0] if motion else vectors.mean(axis=0))
    return [claims[index] for index in sorted(best_first(centrality, MOST_CLAIMS))], len(claims) - MOST_CLAIMS


def _check(text: str, motion: str) -> None:
    if not text.strip():
        raise UnusableTextError("There is nothing to explain. Paste a claim that the other side made.")
    if len(text.split()) > MAX_WORDS or len(text) > _MOST_CHARACTERS:
        raise UnusableTextError(
            f"That is longer than {MAX_WORDS:,} words. Paste one speech or less at a time."
        )
    spoken = [word for span in split_sentences(text) for word in words(span.of(text)) if word.isalpha()]
    if not any(word in dictionary() or word in words(motion) for word in spoken):
        raise UnusableTextError("That does not read as a claim. Paste a sentence that the other side said.")


def _clauses(text: str, sentences: list[Span], motion: str) -> Iterator[tuple[Span, _Tie]]:
    for number, sentence in enumerate(sentences):
        start, tie = sentence.start, _Tie.APART
        if number and (opening := _OPENS_WITH_SO.match(text, start, sentence.end)):
            start, tie = opening.end(), _Tie.FOLLOWS
        for joint in _JOINT.finditer(text, start, sentence.end):
            before, after = text[start : joint.start()], text[joint.end() : sentence.end]
            if _parts_clauses(joint, before, after, motion):
                yield Span(start, joint.start()), tie
                start, tie = joint.end(), _Tie.EXPLAINS if joint["because"] else _Tie.FOLLOWS
        yield Span(start, sentence.end), tie


def _parts_clauses(joint: re.Match[str], before: str, after: str, motion: str) -> bool:
    if not (before.strip() and after.strip()):
        return False
    if joint["arrow"]:
        return True
    if joint["because"]:
        # Under a motion, "X because Y" is mostly one reason, and its gap lies between it and the motion.
        is_disowned = _NOT_BECAUSE.search(joint.string, joint.start() - len(before), joint.end() + len(after))
        is_tied = not is_disowned and (not motion or _is_thesis(before, motion))
        return is_tied and _is_clause(before) and _is_clause(after)
    if not joint[0][0].isspace():
        return _is_clause(before) and not _AN_ASIDE.search(joint[0])
    # With no comma, the word may belong to one clause, as in "so high" and "would therefore rise".
    return _is_clause(before) and _is_clause(after) and parse(_shortened(after))[0].pos_ in _OPENS_A_SUBJECT


def _claims(text: str, clauses: list[tuple[Span, _Tie]], motion: str) -> list[Said]:
    """A link for each pair of tied clauses, and a claim for each other clause but the thesis."""
    theses = [span for span, _ in clauses if len(clauses) > 1 and _is_thesis(span.of(text), motion)]
    standing = _shortened(theses[0].of(text)) if theses and not motion else ""
    claims: list[Said] = []
    ties = [*(tie for _, tie in clauses), _Tie.APART]
    previous, is_loose = clauses[0][0], False
    for (span, _), (tie, next_tie) in zip(clauses, pairwise(ties), strict=True):
        both = Span(previous.start, span.end)
        if tie is not _Tie.APART:
            reason, conclusion = (previous, span) if tie is _Tie.FOLLOWS else (span, previous)
            claims.append(Said(both.of(text), _shortened(reason.of(text)), _shortened(conclusion.of(text))))
        elif is_loose and span not in theses and _carries_on(span.of(text), both.of(text)):
            claims.pop()
            span = both
        is_loose = tie is next_tie is _Tie.APART and span not in theses
        if is_loose:
            claims.append(Said(span.of(text), _shortened(span.of(text)), standing))
        previous = span
    first = clauses[0][0].of(text)
    return claims or [Said(first, _shortened(first))]


def _carries_on(sentence: str, with_previous: str) -> bool:
    is_short = len(with_previous.split()) <= _LONGEST_JOINED and "\n" not in with_previous
    # Two sentences that both start with a pronoun are two points about the motion.
    return is_short and bool(_CARRIES_ON.match(sentence)) and not _CARRIES_ON.match(with_previous)


def _shortened(text: str) -> str:
    return " ".join(text.split()[:_LONGEST_CLAIM])[:_CHARACTERS_READ]


def _is_clause(text: str) -> bool:
    return any(word.dep_.startswith(("nsubj", "expl", "csubj")) for word in parse(_shortened(text)))


def _is_thesis(text: str, motion: str) -> bool:
    """Whether it calls for the motion or its opposite, and so is no reason."""
    if not motion:
        return bool(_CALLS_FOR.match(text))
    said, moved = embed([_shortened(text), motion])
    return bool(said @ moved >= _SAME_AS_MOTION and re.search(r"\b(should|must|ought)\b", text, re.I))
