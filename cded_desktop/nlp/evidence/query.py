"""A claim with its cheap measures of likeness to every sentence of a collection."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cded_desktop.domain.arrays import Floats, Indices, Mask, unit
from cded_desktop.nlp.evidence.scopes import scopes_of
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.content_words import stems, words
from cded_desktop.nlp.text.cues import cue_words
from cded_desktop.nlp.text.model_text import plain
from cded_desktop.nlp.text.sentence_table import stem_id

_STATED_SHARE = 0.75
"""A sentence that has this share of a claim's words, and is close in meaning, states the claim."""
_STATED_COSINE = 0.45
_FEWEST_TELLING_WORDS = 3
_LEAD_IN = 2
"""Content words, as in "Critics argue"."""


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
        """The claim's embedding less the motion's, which every passage of a case resembles."""
        shared = (self.embedding @ self.motion_embedding) * self.motion_embedding if self.motion else 0
        return unit(self.embedding - shared)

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
        return scopes_of(self.collection).sentences.shares(self._stem_ids)

    @cached_property
    def sentence_bm25(self) -> Floats:
        return scopes_of(self.collection).sentences.scores(self._stem_ids, self._share > 0)

    @cached_property
    def surroundings(self) -> dict[str, Floats]:
        """How well the text around each sentence fits the claim, in words and in meaning."""
        scopes, fits = scopes_of(self.collection), {}
        for name, scope in (("stretch", scopes.stretches), ("paragraph", scopes.paragraphs)):
            fits[f"{name}_bm25"] = scope.by_sentence(scope.words.scores(self._stem_ids, self._share > 0))
            fits[f"{name}_cosine"] = scope.by_sentence(scope.embeddings @ self.embedding)
        return fits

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
        has_all_words = (self._share > 0.99) & (len(self.stems) >= _FEWEST_TELLING_WORDS)
        stated: Mask = (is_near | has_all_words) & (self._share >= self._share.max(initial=0) - 0.05)
        return stated

    @cached_property
    def is_word_for_word(self) -> Mask:
        """Which sentences state the claim word for word: its own, and any that hold little else."""
        same: Mask = (self._share > 0.99) & (self.collection.stem_counts <= len(self.stems) + _LEAD_IN)
        # The stems leave out "not", so only the words themselves tell a repeat from a denial.
        wording = " ".join(words(self.claim))
        for sentence in np.flatnonzero(same).tolist():
            same[sentence] = wording in " ".join(words(self.collection.text(sentence)))
        if self.stated_at is not None:
            same[self.stated_at] = True
        return same

    @cached_property
    def _stem_ids(self) -> list[int]:
        return [stem_id(stem) for stem in self.stems]

    @cached_property
    def _share(self) -> Floats:
        share: Floats = (self.occurrences > 0).sum(axis=1) / max(len(self.stems), 1)
        return share
