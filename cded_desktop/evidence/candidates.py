"""Every run of one to three sentences within a paragraph."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cded_desktop.language.arrays import Floats, Indices, Mask
from cded_desktop.language.collection import Collection

LONGEST = 3


@dataclass(frozen=True, eq=False)
class Candidates:
    """The first and last sentence of each, as rows of a collection."""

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
        """Three sentences for each candidate; a shorter one repeats its last."""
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
        """Goes through `order`, and skips each candidate that shares a sentence with one already taken."""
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


def all_candidates(collection: Collection) -> Candidates:
    """In the order of the text."""
    first = np.repeat(np.arange(len(collection)), LONGEST)
    last = first + np.tile(np.arange(LONGEST), len(collection))
    paragraph = np.append(collection.paragraph, [-1] * LONGEST)
    return Candidates(first, last)[paragraph[first] == paragraph[last]]
