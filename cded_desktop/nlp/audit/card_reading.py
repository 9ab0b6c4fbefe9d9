"""A card's sentences, and how each stands to a tag."""

from bisect import bisect_right
from collections import Counter
from functools import cached_property

import numpy as np

from cded_desktop.domain import spans
from cded_desktop.domain.arrays import Floats, best_first
from cded_desktop.domain.card_flags import CardText
from cded_desktop.domain.document import Span
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.parser import split_sentences
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.nlp.text.model_text import plain
from cded_desktop.nlp.text.wraps import unwrapped

_MOST_EMBEDDED = 40


class CardReading:
    def __init__(self, card: CardText) -> None:
        self.card = card
        self.author = card.short_cite or "your author"
        self.sentences = split_sentences(unwrapped(card.text))
        self.texts = [plain(span.of(card.text)) for span in self.sentences]
        self.stems = [stems(text) for text in self.texts]
        self.read = card.read or (Span(0, len(card.text)),)
        self.shares_read: Floats = np.array([self._share_read(span) for span in self.sentences])

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(stem for sentence in self.stems for stem in sentence)

    @cached_property
    def read_counts(self) -> Counter[str]:
        return Counter(stems(" ".join(span.of(self.card.text) for span in self.read)))

    @cached_property
    def embedded(self) -> list[int]:
        """The sentences for the encoder. Of a long card, those that are read or share the tag's words."""
        wanted = set(stems(f"{self.card.context} {self.card.tag}"))
        shared = [sum(self.counts[stem] ** -0.5 for stem in wanted.intersection(each)) for each in self.stems]
        return sorted(best_first(np.array(shared) + (self.shares_read > 0) / 2, _MOST_EMBEDDED).tolist())

    @cached_property
    def embeddings(self) -> Floats:
        """One row for each of `embedded`."""
        return embed([self.texts[number] for number in self.embedded])

    def closeness(self, statement: str) -> Floats:
        """Each sentence's cosine to the statement; 0 for one that the encoder did not read."""
        cosines = np.zeros(len(self.sentences))
        cosines[self.embedded] = self.embeddings @ embed([statement])[0]
        return cosines

    def read_within(self, limit: Span) -> tuple[Span, ...]:
        first = bisect_right(self.read, limit.start, key=lambda span: span.end)
        last = bisect_right(self.read, limit.end, key=lambda span: span.start)
        return spans.within(self.read[first:last], limit)

    def unread_within(self, limit: Span) -> list[Span]:
        """The stretches that hold words and are not read, without the space around them."""
        read = self.read_within(limit)
        gaps = map(Span, (limit.start, *(s.end for s in read)), (*(s.start for s in read), limit.end))
        return [
            Span(gap.end - len(words.lstrip()), gap.start + len(words.rstrip()))
            for gap in gaps
            if any(map(str.isalnum, words := gap.of(self.card.text)))
        ]

    def _share_read(self, sentence: Span) -> float:
        return sum(span.end - span.start for span in self.read_within(sentence)) / (
            sentence.end - sentence.start
        )
