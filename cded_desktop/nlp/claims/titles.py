"""Names a group of claims with the phrase of theirs that best sets them apart."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import Any

import numpy as np
from spacy.tokens import Span as Words
from spacy.tokens import Token

from cded_desktop.domain.arrays import Floats, best_first, unit
from cded_desktop.domain.document import Document
from cded_desktop.nlp.claims.similarity import Space
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.parser import parse
from cded_desktop.nlp.text.content_words import stems, words
from cded_desktop.nlp.text.model_text import plain

_MOST_PARSED, _MOST_COMPARED = 8, 24
_MOST_WORDS = 4
_LEARNED_FROM = 300_000
"""Characters of the open documents."""
_CLAUSE_BREAK = re.compile(r"[.,;:!?()“”\"—]")
_SHARED, _SET_PHRASE, _LONE_WORD, _ON_THE_SUBJECT, _A_NAME, _ISSUE = 0.3, 0.08, -0.1, -0.3, -0.1, 0.6
_SUBJECT_SHARE = 0.2
_EMPTY_NOUNS = frozenset(
    {"lot", "lots", "number", "kind", "sort", "matter", "thing", "things", "way", "ways"}
)
# A heading names what is at stake, and not the people or things concerned. These mark the two ends.
_ISSUES = ("cost", "safety", "fairness", "freedom", "effectiveness", "harm", "accountability", "inequality")
_THINGS = ("people", "children", "officials", "companies", "countries", "a building", "a report", "last year")


class Titles:
    def __init__(self, space: Space, motion: str, documents: Iterable[Document]) -> None:
        self._space, self._documents = space, frozenset(documents)
        self._motion = frozenset(stems(motion))

    def best(self, claims: Sequence[str], of_side: Sequence[str], taken: Container[str]) -> str:
        """The best title for `claims`. `of_side` is all the side's claims; `taken`, titles in lower case."""
        centre = self._space.centres([claims])[0]
        central = [claims[n] for n in best_first(self._space.vectors(claims) @ centre, _MOST_PARSED)]
        uses = _uses(claims)
        # A word in many of the side's other claims is the subject too, by another name.
        elsewhere, many = _uses(of_side) - uses, max(1, _SUBJECT_SHARE * (len(of_side) - len(claims)))
        subject = {stem for stem in uses if self._is_in_motion(stem) or elsewhere[stem] > many}
        merits: dict[str, float] = {}
        for phrase in (phrase for claim in central for phrase in self._phrases_in(claim)):
            own = set(stems(phrase.text)) - subject
            if own and (title := _as_heading(phrase)).casefold() not in taken:
                shared = sum(uses[stem] - 1 for stem in own) / len(own) / len(claims)
                merits.setdefault(title, _SHARED * shared + self._merit(phrase, subject))
        titles = sorted(merits, key=lambda title: -merits[title])[:_MOST_COMPARED]
        if not titles:
            return _opening_words(central[0], taken)
        fits = self._space.vectors(titles) @ centre + embed(titles) @ (
            _ISSUE * _towards_issues() + _ON_THE_SUBJECT * self._space.subject
        )
        return titles[int(np.argmax(fits + [merits[title] for title in titles]))]

    def _is_in_motion(self, stem: str) -> bool:
        """Whether the stem is in the motion, even as "phone" is in "smartphones"."""
        return any(stem == other or (len(stem) > 3 and other.endswith(stem)) for other in self._motion)

    def _merit(self, phrase: Words, subject: Container[str]) -> float:
        content = stems(phrase.text)
        return (
            _SET_PHRASE * self._is_set_phrase(phrase)
            + _LONE_WORD * (len(content) == 1)
            + _ON_THE_SUBJECT * sum(stem in subject for stem in content) / len(content)
            + _A_NAME * (phrase[-1].pos_ == "PROPN")
        )

    def _phrases_in(self, claim: str) -> Iterator[Words]:
        """Each noun chunk with its shorter endings, and the documents' set phrases that end in a noun."""
        parsed = parse(plain(claim))
        chunks = {chunk.end for chunk in parsed.noun_chunks}
        for last in (word for word in parsed if word.pos_ in ("NOUN", "PROPN") and _is_content(word)):
            for start in range(last.i, max(last.i - _MOST_WORDS, -1), -1):
                phrase = parsed[start : last.i + 1]
                if _stands_alone(phrase) and (
                    (phrase.end in chunks and _is_noun_phrase(phrase)) or self._is_set_phrase(phrase)
                ):
                    yield phrase

    def _is_set_phrase(self, phrase: Words) -> bool:
        return "_".join(words(phrase.text)) in set_phrases(self._documents)


@lru_cache(maxsize=1)
def set_phrases(documents: frozenset[Document]) -> Container[str]:
    """Words that the documents keep together, such as "conflict of interest", joined by underscores."""
    from gensim.models.phrases import ENGLISH_CONNECTOR_WORDS, Phrases

    ordered = sorted(documents, key=lambda document: document.key)
    texts = [part.span.of(each.text) for each in ordered for part in each.paragraphs if part.is_prose]
    sample = texts[:: sum(map(len, texts)) // _LEARNED_FROM + 1]
    clauses = (words(clause) for text in sample for clause in _CLAUSE_BREAK.split(text[:_LEARNED_FROM]))
    learned: Any = Phrases(
        clauses, min_count=2, threshold=0.4, scoring="npmi", connector_words=ENGLISH_CONNECTOR_WORDS
    )
    return frozenset(learned.export_phrases())


def _uses(claims: Iterable[str]) -> Counter[str]:
    return Counter(stem for claim in claims for stem in set(stems(plain(claim))))


def _towards_issues() -> Floats:
    return unit(embed(_ISSUES).mean(axis=0) - embed(_THINGS).mean(axis=0))


def _is_content(word: Token) -> bool:
    is_empty = word.is_stop or word.like_num or word.lower_ in _EMPTY_NOUNS
    return word.is_alpha and len(word) > 1 and not is_empty


def _stands_alone(phrase: Words) -> bool:
    """Whether the phrase opens with a noun or adjective, and splits no hyphenated word or name."""
    first, parsed = phrase[0], phrase.doc
    before = parsed[first.i - 1] if first.i else None
    if before is not None and (before.text == "-" or before.pos_ == first.pos_ == "PROPN"):
        return False
    if phrase.end < len(parsed) and parsed[phrase.end].text == "-":
        return False
    return _is_noun_or_modifier(first) and first.tag_ not in ("JJR", "JJS")


def _is_noun_phrase(phrase: Words) -> bool:
    """Whether the phrase is a noun with its modifiers, or two such joined by "of"."""
    inside = range(phrase.start, phrase.end)
    heads = sum(word.head == word or word.head.i not in inside for word in phrase)
    return heads == 1 and all(word.lower_ in ("-", "of") or _is_noun_or_modifier(word) for word in phrase)


def _is_noun_or_modifier(word: Token) -> bool:
    return _is_content(word) and (word.pos_ in ("NOUN", "PROPN", "ADJ") or word.dep_ in ("amod", "compound"))


def _as_heading(phrase: Words) -> str:
    return phrase.text[:1].upper() + phrase.text[1:] if phrase[0].is_lower else phrase.text


def _opening_words(claim: str, taken: Container[str]) -> str:
    """A fallback title: the claim's first words, numbered if that title is taken."""
    opening = claim.split()
    title = " ".join(opening[: 2 * _MOST_WORDS]).rstrip(".") + "…" * (len(opening) > 2 * _MOST_WORDS)
    title = title[:1].upper() + title[1:]
    numbered = (f"{title} ({number})" if number > 1 else title for number in count(1))
    return next(each for each in numbered if each.casefold() not in taken)
