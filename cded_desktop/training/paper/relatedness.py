"""The paper's two measures of relatedness: expanded TF-IDF, and the mean cosine over all pairs of words."""

import re
from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize

from cded_desktop.domain.arrays import Floats
from cded_desktop.nlp.evidence.candidates import Candidates
from cded_desktop.nlp.models.vectors import vectors_of
from cded_desktop.nlp.text.content_words import stem, stems

_DEFINITION = re.compile(r"((?:[\w-]+ ){2,8})\(([A-Z]{2,6})s?\)")


def find_acronyms(text: str) -> dict[str, list[str]]:
    """The acronyms that the text defines, as in "performance enhancing drugs (PEDs)", in stems."""
    acronyms = {}
    for match in _DEFINITION.finditer(text):
        expansion = stems(match[1])[-len(match[2]) :]
        if "".join(word[0] for word in expansion) == match[2].lower():
            acronyms[stem(match[2])] = acronyms[stem(match[2] + "s")] = expansion
    return acronyms


class View:
    """One part of every sentence, such as its subject, ready to be compared with a claim."""

    def __init__(self, sentences: Sequence[list[str]], tfidf: TfidfVectorizer) -> None:
        self._tfidf = tfidf
        self._weights = tfidf.transform(sentences).tocsr()
        vectors = [vectors_of(sentence) for sentence in sentences]
        self._vector_sums = np.array([rows.sum(axis=0) for rows in vectors])
        self._vector_counts = np.array([len(rows) for rows in vectors], np.float32)

    def tfidf(self, claim: list[str], candidates: Candidates) -> Floats:
        summed = sum(
            self._weights[candidates.members[:, position]].multiply((candidates.size > position)[:, None])
            for position in range(candidates.members.shape[1])
        )
        cosines: Floats = (normalize(summed) @ normalize(self._tfidf.transform([claim])).T).toarray()[:, 0]
        return cosines

    def word2vec(self, claim: list[str], candidates: Candidates) -> Floats:
        vectors = vectors_of(claim)
        total = candidates.sum(self._vector_sums @ vectors.sum(axis=0))
        return total / np.maximum(candidates.sum(self._vector_counts) * len(vectors), 1)


def fit_tfidf(sentences: Sequence[list[str]], expansions: dict[str, list[str]]) -> TfidfVectorizer:
    def expanded(text: list[str]) -> list[str]:
        return [term for word in text for term in (word, *expansions.get(word, ()))]

    return TfidfVectorizer(analyzer=expanded, norm=None).fit(sentences)
