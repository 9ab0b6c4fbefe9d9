"""Suggests the words of a passage to read aloud. Loads models.

Only whole sentences, asides and fillers are left out, so that what remains is grammatical and fair.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from spacy.tokens import Span as Tokens
from spacy.tokens import Token

from cded_desktop.domain import spans
from cded_desktop.domain.document import Span
from cded_desktop.domain.qualifiers import QUALIFIER
from cded_desktop.nlp.models.parser import parse, split_sentences
from cded_desktop.nlp.models.vectors import vectors_of
from cded_desktop.nlp.text.content_words import stems

_RELATED = 0.55
"""The cosine from which two words count as being about the same thing."""
_KEPT_SHARE = 0.6
"""A sentence is read if it has this share of the best sentence's ties to the tag."""
_LONGEST_PARSED = 1500
# Not appositions: they give a speaker's name and qualifications.
_ASIDES = {"acl", "advcl", "advmod", "npadvmod", "relcl"}
_OPENERS, _CLOSERS = {",", "(", "—", "–", "--"}, {",", ")", "—", "–", "--", ".", ";"}
_FILLERS = {
    "actually",
    "also",
    "basically",
    "furthermore",
    "however",
    "indeed",
    "moreover",
    "really",
    "simply",
}
_LEANS_BACK = re.compile(
    r"\W*(?:he|she|it|they|this|these|those|that|such|his|her|its|their)\b", re.IGNORECASE
)
_TURNS = re.compile(r"\W*(?:but|however|yet|still|nevertheless)\b", re.IGNORECASE)
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_REFERENCE = re.compile(r"\[[\d, –-]+\]|\((?:(?:see |e\.g\.,? |cf\. )?[A-Z].*\b)?(?:19|20)\d\d[a-z]?\)")
_WORDS = re.compile(r"[\w$£€“\"‘(\[-].*[\w%”\"’)\].?!]|\w")


def suggest_highlight(text: str, passage: Span, tag: str) -> tuple[Span, ...]:
    """The spans of `text` to read aloud, within `passage`."""
    tag_stems = stems(tag)
    lines = re.compile(r"[^\n]+").finditer(text, passage.start, passage.end)
    sentences = [_shifted(span, line.start()) for line in lines for span in split_sentences(line[0])]
    read = []
    for sentence in _worth_reading(text, sentences, tag_stems):
        words = sentence.of(text)
        kept: tuple[Span, ...] = (Span(0, len(words)),)
        for aside in _asides(words, tag_stems):
            kept = spans.without(kept, aside)
        found = (_WORDS.search(words, piece.start, piece.end) for piece in kept)
        read += [_shifted(Span(*match.span()), sentence.start) for match in found if match]
    spaces = [
        Span(one.end, other.start) for one, other in pairwise(read) if text[one.end : other.start] == " "
    ]
    return spans.merged((*read, *spaces))


def _worth_reading(text: str, sentences: list[Span], tag_stems: list[str]) -> list[Span]:
    words = [sentence.of(text) for sentence in sentences]
    weights = [_ties(sentence, tag_stems) + bool(re.search(r"\d", sentence)) for sentence in words]
    keep = [weight >= _KEPT_SHARE * max(weights) for weight in weights]
    for index in range(1, len(words)):
        keep[index] |= keep[index - 1] and bool(_TURNS.match(words[index]))
    for index in range(len(words) - 1, 0, -1):
        keep[index - 1] |= keep[index] and bool(_LEANS_BACK.match(words[index]))
    return [sentence for sentence, kept in zip(sentences, keep, strict=True) if kept]


def _ties(words: str, tag_stems: list[str]) -> int:
    """How many of the tag's words are met by the same word or a related one."""
    own = stems(words)
    vectors = vectors_of(own)
    unmet = [stem for stem in set(tag_stems) if stem not in own]
    related = (vectors_of(unmet) @ vectors.T).max(axis=1, initial=0) >= _RELATED
    return len(set(tag_stems)) - len(unmet) + int(related.sum())


def _asides(sentence: str, tag_stems: list[str]) -> Iterator[Span]:
    def can_go(words: str) -> bool:
        return not (QUALIFIER.search(words) or re.search(r"\d", words) or _ties(words, tag_stems))

    for match in _BRACKETS.finditer(sentence):
        if (_REFERENCE.fullmatch(match[0]) and not QUALIFIER.search(match[0])) or can_go(match[0]):
            yield Span(*match.span())
    if len(sentence) > _LONGEST_PARSED:
        return
    for token in parse(sentence):
        phrase = token.doc[token.left_edge.i : token.right_edge.i + 1]
        if _is_filler(token) or (token.dep_ in _ASIDES and _is_set_off(phrase) and can_go(phrase.text)):
            yield Span(phrase.start_char, phrase.end_char)


def _is_filler(token: Token) -> bool:
    after_qualifier = token.i > 0 and QUALIFIER.search(token.doc[max(token.i - 2, 0) : token.i].text)
    return token.lower_ in _FILLERS and token.n_lefts + token.n_rights == 0 and not after_qualifier


def _is_set_off(phrase: Tokens) -> bool:
    """Whether punctuation sets the phrase off. If not, it restricts the claim, as "in mice" does."""
    doc = phrase.doc
    opens = phrase.start == 0 or _OPENERS & {doc[phrase.start - 1].text, phrase[0].text}
    closes = phrase.end == len(doc) or _CLOSERS & {doc[phrase.end].text, phrase[-1].text}
    # An opening clause sets the scene for all that follows.
    return bool(opens and closes) and (phrase.start > 0 or len(phrase) == 1)


def _shifted(span: Span, offset: int) -> Span:
    return Span(span.start + offset, span.end + offset)
