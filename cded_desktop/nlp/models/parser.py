"""spaCy: quick sentence boundaries for whole documents, and the full parse for a few sentences."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Token

from cded_desktop.domain.document import Span
from cded_desktop.nlp.text.model_text import blanked
from cded_desktop.paths import english_model_dir

_LONGEST_SENTENCE = 1500
_STOP = re.compile(r"""[.!?…]["')\]]*(?:\s+["')](?=\s))?\s+(?=["'(\[]*[^\Wa-z_])""")
_NEVER_ENDS = re.compile(
    r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Sen|Rep|Gov|Gen|Col|Lt|Sgt|Rev|Hon|Fig|Vol|vol|pp|p|v|vs|cf|e\.g|i\.e))"
    r"\.\s+$"
)
_LONE_LETTER = re.compile(r"(?<![\w.])[A-Z]\.\s+$")
_LETTERED = re.compile(
    r"\b(?:vitamins?|hepatitis|influenza|type|plan|grade|class|group|category|option|part|schedule|appendix"
    r"|annex|exhibit|section|title|phase|war|generation|gen|factor|point)"
    r"(?: [A-Z],?| and| or)* [A-Z]\.\s+$",
    re.IGNORECASE,
)
_MAY_END = re.compile(r"(?:\.[A-Za-z]|\b[A-Z][a-z]{1,3}|\b(?:etc|al|approx|no|ed|eds)|\.\.)\.\s+$|[!?]\W\s*$")
_OPENER = re.compile(
    r"""["(]?(?:The|This|That|These|Those|It|In|But|And|Yet|He|She|They|We|However|A|An|If|As|Some|Many)\b(?!\.)"""
)
_INITIALS = re.compile(r"\b(?:[A-Za-z]\.){2,}\s+$")


@cache
def english() -> Language:
    return spacy.load(english_model_dir())


@lru_cache(maxsize=512)
def parse(text: str) -> Doc:
    """For short texts. The result is shared, so callers must not change it. It has no entities yet."""
    return english()(text, disable=["ner"])


def with_entities(words: Doc) -> Doc:
    """Finding them is a third of a parse, and few callers need them."""
    return words if words.has_annotation("ENT_IOB") else english().get_pipe("ner")(words)


def entity_of(word: Token) -> str:
    return with_entities(word.doc)[word.i].ent_type_


def split_sentences(text: str) -> list[Span]:
    """Sentences without the space around them. Note marks after a full stop belong to neither side."""
    view = blanked(text)
    spans: list[Span] = []
    for line in re.finditer(r"[^\r\n]+", view):
        starts = [stop.end() for stop in _STOP.finditer(view, *line.span()) if _ends_sentence(view, stop)]
        for start, end in pairwise([line.start(), *starts, line.end()]):
            spans += _bounded(view, start, end)
    return spans


def _ends_sentence(view: str, stop: re.Match[str]) -> bool:
    """Punctuation settles most cases; spaCy is asked only where the stop may belong to an abbreviation."""
    before = view[max(0, stop.start() - 12) : stop.end()]
    if _NEVER_ENDS.search(before):
        return False
    if _LONE_LETTER.search(before):
        # An initial, unless it names a kind of thing or a sentence evidently follows.
        lettered = _LETTERED.search(view[max(0, stop.start() - 30) : stop.end()])
        return bool(lettered or _OPENER.match(view, stop.end()))
    if not _MAY_END.search(before) or _OPENER.match(view, stop.end()):
        return True
    if _INITIALS.search(before):
        return False
    left, right = (
        view[max(0, stop.end() - 80) : stop.end()].split(),
        view[stop.end() : stop.end() + 60].split(),
    )
    boundary = len(" ".join(left)) + 1
    words = english().get_pipe("senter")(english().make_doc(" ".join(left + right)))
    return any(word.is_sent_start and boundary <= word.idx <= boundary + 1 for word in words)


def _bounded(view: str, start: int, end: int) -> Iterator[Span]:
    """Text with no full stops is cut at spaces, so that no later step meets an endless sentence."""
    while start < end:
        stop = end
        if end - start > _LONGEST_SENTENCE:
            space = view.rfind(" ", start + 1, start + _LONGEST_SENTENCE)
            stop = space if space > 0 else start + _LONGEST_SENTENCE
        piece = view[start:stop]
        if any(map(str.isalnum, piece)):
            yield Span(stop - len(piece.lstrip()), start + len(piece.rstrip()))
        start = stop
