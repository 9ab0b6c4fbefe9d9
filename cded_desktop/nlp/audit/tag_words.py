"""Which of a tag's words a card has, and how much each absence tells."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from cded_desktop.domain.document import Span
from cded_desktop.nlp.audit.card_reading import CardReading
from cded_desktop.nlp.models.vectors import vectors_of, word_vectors
from cded_desktop.nlp.text.content_words import stems

ANY_STEM = ""
"""Its rate stands for a stem that has none of its own."""
_WORD = re.compile(r"[^\W_]+(?:['’][a-z]+)?")
_NAME = re.compile(r"[A-Z][\w.]*(?:[ -](?:(?:of|and|the|for|on) )*[A-Z][\w.]*)+")
_SHORTEST_CLIPPING = 4
_SHORT_CARD = 100
"""In content words. Few training cards are shorter, and the excuse of being short must not grow past them."""
_JARGON = frozenset(
    stems(
        """aff affirmative neg negative plan counterplan CP perm alt alternative DA disad squo case advantage
        link turn impact solve solves solvency outweighs uniqueness unique thumper card ev evidence author
        cite prefer extend proves means key more goes win winning fiat fiated"""
    )
)
"""Words about the round and not the world. No author says them."""


@dataclass(frozen=True, slots=True)
class TagWord:
    span: Span
    stem: str
    forms: frozenset[str]
    """The card's stems that spell this word. Empty if the card lacks it."""
    likeness: float
    """The cosine of the card's likest word; 1 if the card has the word itself."""
    expected: float
    """How often a card has this word when its own tag does. It is low for jargon, such as "solves"."""

    @property
    def is_jargon(self) -> bool:
        return self.stem in _JARGON

    @property
    def weight(self) -> float:
        """A word counts for more if it is rare, and if a fair card would have it."""
        rows = word_vectors().rows
        return self.expected * math.log(20 + rows.get(self.stem, len(rows))) / 10


def tag_words(reading: CardReading, tag: str, rates: Mapping[str, float]) -> list[TagWord]:
    """The tag's content words, each once."""
    found: dict[str, Span] = {}
    for match in _WORD.finditer(tag):
        word = re.sub(r"['’]s$", "", match[0])
        if len(word) > 1 and word.isalnum():
            for stem in stems(word)[:1]:
                found.setdefault(stem, Span(match.start(), match.start() + len(word)))
    vectors, words = vectors_of(list(reading.counts)), []
    for stem, span in found.items():
        forms = _forms(reading, span.of(tag), stem)
        likeness = 1.0 if forms else float((vectors_of([stem]) @ vectors.T).max(initial=0))
        words.append(TagWord(span, stem, forms, likeness, rates.get(stem, rates[ANY_STEM])))
    return words


def _forms(reading: CardReading, word: str, stem: str) -> frozenset[str]:
    """Debaters clip words, as in "econ" and "prolif", and shorten names to their initials."""
    forms = {stem} & reading.counts.keys()
    if len(stem) >= _SHORTEST_CLIPPING:
        forms |= {each for each in reading.counts if each.startswith(stem)}
        forms |= {stem[:end] for end in range(_SHORTEST_CLIPPING + 1, len(stem))} & reading.counts.keys()
    letters = word.removesuffix("s")
    if not forms and sum(map(str.isupper, letters)) > 1:
        for name in _NAME.findall(reading.card.text):
            if re.search(".?".join(re.findall("[A-Z]", letters)), "".join(re.findall("[A-Z]", name))):
                return frozenset(stems(name)[-1:])
    return frozenset(forms)


def word_features(reading: CardReading, words: Sequence[TagWord]) -> dict[str, float]:
    """Shares are of the tag's weight, so that a tag is not doubted for its length."""
    weights = np.array([word.weight for word in words])
    # The constant keeps a tag of jargon alone from looking either covered or bare.
    shares = weights / (weights.sum() + 0.1)
    counts = np.array([sum(reading.counts[form] for form in word.forms) for word in words], float)
    read = np.array([sum(reading.read_counts[form] for form in word.forms) for word in words], float)
    lacking = np.array([1 - word.likeness for word in words])
    total = reading.counts.total() + 1
    share_read = min((reading.read_counts.total() + 1) / total, 1)
    held = np.array([[not w.forms.isdisjoint(each) for w in words] for each in reading.stems], bool)
    pairs = {pair for sentence in reading.stems for pair in pairwise(sentence)}
    commonest = max(reading.counts.values(), default=1)
    return {
        "absent": shares @ (counts == 0),
        "lacking": shares @ lacking,
        "most_lacking": (weights * lacking).max(initial=0),
        "once": shares @ (counts == 1),
        "repeated": shares @ np.log1p(counts),
        "central": shares @ np.sqrt(counts / commonest),
        "in_one_sentence": (held @ shares).max(),
        "in_opening": held[:2].any(axis=0) @ shares,
        "in_close": held[-2:].any(axis=0) @ shares,
        "phrases": sum((a.stem, b.stem) in pairs for a, b in pairwise(words)) / (len(words) + 1),
        # These two are measured against highlighting at random, so both are 0 for a card that has none.
        "read": shares @ ((read > 0) - (1 - (1 - share_read) ** counts)),
        "read_often": shares @ ((read - share_read * counts) / (counts + 1)),
        "is_marked": float(bool(reading.card.read)),
        "length": math.log(max(total, _SHORT_CARD)),
    }
