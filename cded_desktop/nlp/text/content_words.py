"""Content words, reduced to stems so that "bans" meets "banning"."""

import re
from functools import lru_cache

import Stemmer
from spacy.lang.en.stop_words import STOP_WORDS

_PORTER = Stemmer.Stemmer("porter")
_WORD = re.compile(r"[^\W_]+")
# spaCy's list drops words that carry an argument's meaning.
_STOP_WORDS = (STOP_WORDS | {"s", "t", "don", "doesn", "isn", "ll", "ve"}) - {
    "less",
    "more",
    "serious",
    "full",
}


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    return str(_PORTER.stemWord(word.lower()))


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def stems(text: str) -> list[str]:
    return [stem(word) for word in words(text) if word not in _STOP_WORDS]
