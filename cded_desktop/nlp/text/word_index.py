"""BM25 over groups of sentences, from rank-bm25."""

import math
from collections.abc import Sequence

import numpy as np
from rank_bm25 import BM25Plus

from cded_desktop.domain.arrays import Floats, Indices, Mask


class WordIndex:
    """A BM25 index of groups of sentences. Group n runs from `starts[n]` up to `stops[n]`."""

    def __init__(self, stem_ids: list[int], offsets: Indices, starts: Indices, stops: Indices) -> None:
        self.starts, self.stops = starts, stops
        bounds = zip(offsets[starts].tolist(), offsets[stops].tolist(), strict=True)
        # Without its bonus BM25+ is plain BM25, but with a rarity that stays positive in a short text.
        # A group with no stems gets a blank one, since the library divides by the mean length.
        self._bm25 = BM25Plus([stem_ids[start:stop] or [-1] for start, stop in bounds], k1=1.2, delta=0)

    def shares(self, stem_ids: Sequence[int]) -> Floats:
        """Each stem's rarity, scaled to sum to one. A stem that stands nowhere is the rarest."""
        rarest = math.log(len(self.starts) + 1)
        rarity = np.array([self._bm25.idf.get(stem, rarest) for stem in stem_ids], np.float32)
        return rarity / max(rarity.sum(), 1e-9)

    def scores(self, stem_ids: Sequence[int], has_any: Mask) -> Floats:
        """Each group's score, about 1 if it has each stem once. `has_any` marks sentences with any."""
        held = np.append(0, np.cumsum(has_any))
        # The library loops in Python, so it is given only the groups that can score.
        rows = np.flatnonzero(held[self.stops] > held[self.starts])
        scores = np.zeros(len(self.starts), np.float32)
        if len(rows):
            total = sum(self._bm25.idf.get(stem, math.log(len(self.starts) + 1)) for stem in stem_ids)
            scores[rows] = np.array(self._bm25.get_batch_scores(stem_ids, rows.tolist())) / total
        return scores
