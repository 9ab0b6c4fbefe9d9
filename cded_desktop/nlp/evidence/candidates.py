"""Candidate passages: every run of one to three sentences within a paragraph."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cded_desktop.domain.arrays import Floats, Indices, Mask, best_first
from cded_desktop.nlp.text.collection import Collection

LONGEST = 3


@dataclass(frozen=True, eq=False)
class Candidates:
    """Candidate passages, each given by its first and last sentence as rows of a collection."""

    first: Indices
    last: Indices

    def __len__(self) -> int:
        return len(self.first)

    def __getitem__(self, which: Indices | Mask) -> "Candidates":
        return Candidates(self.first[which], self.last[which])

    @property
    def size(self) -> Indices:
        return self.last - self.first + 1

    @cached_property
    def members(self) -> Indices:
        """The rows of each candidate's three sentences; a shorter candidate repeats its last."""
        members: Indices = np.minimum(self.first[:, None] + np.arange(LONGEST), self.last[:, None])
        return members

    def max(self, per_sentence: Floats) -> Floats:
        highest: Floats = per_sentence[self.members].max(axis=1)
        return highest

    def min(self, per_sentence: Floats) -> Floats:
        lowest: Floats = per_sentence[self.members].min(axis=1)
        return lowest

    def sum(self, per_sentence: Floats) -> Floats:
        is_member = np.arange(LONGEST) < self.size[:, None]
        total: Floats = np.einsum("cm,cm...->c...", is_member.astype(np.float32), per_sentence[self.members])
        return total

    def touch(self, sentences: Mask) -> Mask:
        return np.asarray(sentences[self.members].any(axis=1))

    def without_overlaps(self, order: Indices, limit: int) -> list[int]:
        """Up to `limit` indices from `order`, skipping any that shares a sentence with one taken."""
        taken: list[int] = []
        used: set[int] = set()
        for index in order.tolist():
            if len(taken) == limit:
                break
            sentences = range(self.first[index], self.last[index] + 1)
            if used.isdisjoint(sentences):
                taken.append(index)
                used.update(sentences)
        return taken


@dataclass(frozen=True, eq=False)
class Ranking:
    """Candidates with their logits for one claim; minus infinity where a filter dropped one."""

    candidates: Candidates
    scores: Floats

    def best(self, column: int, limit: int) -> list[int]:
        """The best candidates by one column, of which none overlap."""
        order = best_first(self.scores[:, column])
        return self.candidates.without_overlaps(order[np.isfinite(self.scores[order, column])], limit)


def all_candidates(collection: Collection) -> Candidates:
    """Every candidate in the collection, in the order of the text."""
    return candidates_around(collection, np.arange(len(collection)))


def candidates_around(collection: Collection, sentences: Indices) -> Candidates:
    """The candidates that hold any of `sentences`, in the order of the text."""
    starts = np.unique(sentences[:, None] - np.arange(LONGEST))
    first = np.repeat(starts[starts >= 0], LONGEST)
    runs = Candidates(first, first + np.resize(np.arange(LONGEST), len(first)))
    runs = runs[runs.last < len(collection)]
    is_whole = collection.paragraph[runs.first] == collection.paragraph[runs.last]
    return runs[is_whole & np.isin(runs.members, sentences).any(axis=1)]
