"""A claim set against every sentence of a collection, by the measures that are cheap enough for that."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cded_desktop.language.arrays import Floats, Indices, Mask, unit
from cded_desktop.language.collection import Collection
from cded_desktop.language.cues import cue_words
from cded_desktop.language.encoder import embed
from cded_desktop.language.plain import plain
from cded_desktop.language.words import stems

_SATURATION, _LENGTH_WEIGHT, _USUAL_LENGTH = 1.2, 0.6, 14.0
_MOTION_REMOVED = 0.9
_STATED_SHARE = 0.75
"""A sentence that has this share of a claim's words, and is close in meaning, states the claim."""
_STATED_COSINE = 0.45
_FEWEST_TELLING_WORDS = 3
_STRETCH = 10


@dataclass(frozen=True, eq=False)
class Query:
    collection: Collection
    claim: str
    motion: str = ""
    """As a statement."""
    stated_at: int | None = None
    """The sentence that the claim was taken from, where that is known."""
    card: range = range(0)
    """The sentences of the card whose tag the claim is."""
    use_position: bool = True

    @cached_property
    def embedding(self) -> Floats:
        embedding: Floats = embed([self.claim])[0]
        return embedding

    @cached_property
    def motion_embedding(self) -> Floats:
        return embed([self.motion])[0] if self.motion else self.embedding

    @cached_property
    def own_point(self) -> Floats:
        """The claim's embedding less most of the motion's, which every passage of a case resembles."""
        shared = (self.embedding @ self.motion_embedding) * self.motion_embedding if self.motion else 0
        return unit(self.embedding - _MOTION_REMOVED * shared)

    @cached_property
    def stems(self) -> list[str]:
        return list(dict.fromkeys(stems(plain(self.claim))))

    @cached_property
    def is_negated(self) -> bool:
        return bool(cue_words(self.claim, ("negation",)))

    @cached_property
    def cosine(self) -> Floats:
        return self.collection.embeddings @ self.embedding

    @cached_property
    def occurrences(self) -> Floats:
        return self.collection.occurrences(self.stems)

    @cached_property
    def weights(self) -> Floats:
        """Each stem's rarity among the sentences, scaled to sum to one."""
        holding = (self.occurrences > 0).sum(axis=0)
        # The added sentences keep rarity meaningful in a text of a few lines.
        rarity = np.log((len(self.collection) + 20) / (holding + 1))
        weights: Floats = (rarity / max(rarity.sum(), 1e-9)).astype(np.float32)
        return weights

    @cached_property
    def stretch_weights(self) -> Floats:
        """Rarity among stretches of text, so that a word which one card repeats still marks it out."""
        starts = np.arange(0, len(self.collection), _STRETCH)
        holding = (np.add.reduceat(self.occurrences, starts) > 0).sum(axis=0)
        rarity = np.log((len(starts) + 2) / (holding + 0.5)) * (holding > 0)
        weights: Floats = rarity / max(rarity.sum(), 1e-9)
        return weights

    def bm25(
        self, occurrences: Floats, lengths: Floats | Indices | None = None, weights: Floats | None = None
    ) -> Floats:
        """Scaled so that a sentence of usual length with each of the claim's words scores about one."""
        relative = np.ones(len(occurrences)) if lengths is None else lengths / _USUAL_LENGTH
        damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * relative)
        saturated = occurrences * (_SATURATION + 1) / (occurrences + damping[:, None])
        scores: Floats = np.einsum("sw,w->s", saturated, self.weights if weights is None else weights)
        return scores

    @cached_property
    def sentence_bm25(self) -> Floats:
        return self.bm25(self.occurrences, self.collection.stem_counts)

    @cached_property
    def anchors(self) -> Indices:
        """For each document, the sentence in it that states the claim, or -1."""
        anchors = np.full(len(self.collection.documents), -1)
        if self.use_position:
            fit = self._share + self.cosine
            stating = np.flatnonzero(self.is_stated)
            for sentence in stating[np.argsort(fit[stating], kind="stable")]:
                anchors[self.collection.document[sentence]] = sentence
        if self.stated_at is not None:
            anchors[self.collection.document[self.stated_at]] = self.stated_at
        return anchors

    @cached_property
    def is_stated(self) -> Mask:
        is_near = (self._share >= _STATED_SHARE) & (self.cosine >= _STATED_COSINE)
        is_word_for_word = (self._share > 0.99) & (len(self.stems) >= _FEWEST_TELLING_WORDS)
        stated: Mask = (is_near | is_word_for_word) & (self._share >= self._share.max(initial=0) - 0.05)
        return stated

    @cached_property
    def _share(self) -> Floats:
        share: Floats = (self.occurrences > 0).sum(axis=1) / max(len(self.stems), 1)
        return share
