"""A card's sentences, parsed and encoded, with each word's place in the source."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from spacy.tokens import Doc

from cded_desktop.domain import spans
from cded_desktop.domain.document import Span
from cded_desktop.domain.qualifiers import QUALIFIER
from cded_desktop.nlp.models.encoder import Encoding, encode
from cded_desktop.nlp.models.parser import english, split_sentences
from cded_desktop.nlp.text.model_text import blanked, plain
from cded_desktop.nlp.text.wraps import unwrapped

_REFERENCE = re.compile(
    r"\((?:(?:see |e\.g\.,? |cf\. )?[A-Z][^()\n]{0,150}\b)?"
    r"(?:19|20)\d\d[a-z]?(?:[,:] ?(?:pp?\. ?)?[\d–-]+)?\)"
    # A note's number that has lost its superscript.
    r"|\bn\d{1,3}\b|(?<=[a-z]{3}[.?!] )\d{1,3}(?= (?:The|This|These|That|In|It|By|But|If|As|For|While) )"
)


@dataclass(frozen=True, eq=False)
class Sentence:
    words: Doc
    places: tuple[Span, ...]
    """Of each word, counted from the start of the text that was given."""
    encoding: Encoding

    @property
    def span(self) -> Span:
        return Span(self.places[0].start, self.places[-1].end)


@lru_cache(maxsize=16)
def sentences_of(text: str) -> tuple[Sentence, ...]:
    """References and note marks are left out: they confuse the parser, and nobody reads them aloud."""
    view = unwrapped(blanked(text))
    view = _REFERENCE.sub(lambda found: found[0] if QUALIFIER.search(found[0]) else _spaces(found), view)
    closed = [_closed_up(view, span) for span in split_sentences(view)]
    closed = [(words, offsets) for words, offsets in closed if words]
    texts = [words for words, _ in closed]
    parses = english().pipe(texts, disable=["ner"], batch_size=32)
    return tuple(
        Sentence(words, tuple(Span(at[w.idx], at[w.idx + len(w) - 1] + 1) for w in words), encoding)
        for words, (_, at), encoding in zip(parses, closed, encode(texts), strict=True)
    )


def _spaces(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _closed_up(view: str, sentence: Span) -> tuple[str, list[int]]:
    """The sentence with single spaces, and where each of its characters stands in `view`."""
    pieces = re.compile(r"\S+(?:\s(?!\s*[.,;:](?:\s|$)))?").finditer(view, sentence.start, sentence.end)
    offsets = [offset for piece in pieces for offset in range(*piece.span())]
    return "".join(" " if view[at].isspace() else view[at] for at in offsets), offsets


def as_spoken(text: str, read: Sequence[Span]) -> str:
    """The read words as a listener hears them: in sentences, with nothing to show what is skipped."""
    if not read:
        return ""
    stretch = unwrapped(text[read[0].start : read[-1].end])
    near = [Span(span.start - read[0].start, span.end - read[0].start) for span in read]
    heard = []
    for sentence in split_sentences(stretch):
        words = plain(" ".join(span.of(stretch) for span in spans.within(near, sentence)))
        if re.search(r"\w", words):
            closed = words if re.search(r"[.!?]\W*$", words) else f"{words.rstrip(',;: ')}."
            heard.append(closed[0].upper() + closed[1:] if closed.partition(" ")[0].islower() else closed)
    return " ".join(heard)
