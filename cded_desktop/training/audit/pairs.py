"""DebateSum's cards under their own tags and under wrong ones."""

import gzip
import json
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

from cded_desktop.domain import spans
from cded_desktop.domain.card_flags import CardText
from cded_desktop.domain.document import Span
from cded_desktop.nlp.text.content_words import stems

_SAME_TEXT = 0.8
"""The cosine above which two cards are cuttings of one passage, so that either's tag suits the other."""


class Tagging(StrEnum):
    OWN = "its own tag"
    MOST_WORDS = "the other tag that shares most words with it"
    LIKEST_TAG = "the other tag that is likest by TF-IDF"
    LIKEST_CARD = "the tag of the likest other card"
    ANY = "any other tag on the resolution"


def cards_by_resolution(corpora: Path, split: str) -> dict[str, list[CardText]]:
    """Each distinct card, with the debater's underlining as what is read."""
    found: dict[str, dict[str, CardText]] = {}
    with gzip.open(corpora / f"debatesum/{split}.jsonl.gz") as file:
        for row in map(json.loads, file):
            read = spans.within((Span(*span) for span in row["underlined"]), Span(0, len(row["text"])))
            card = CardText(row["tag"], row["text"], read, row["cite"])
            found.setdefault(row["topic"], {}).setdefault(card.text[:200], card)
    return {resolution: list(cards.values()) for resolution, cards in found.items()}


def taggings(cards: Sequence[CardText]) -> list[dict[Tagging, str]]:
    """For each card, a tag of each kind, drawn from these cards."""
    counter = CountVectorizer(analyzer=stems)
    texts = counter.fit_transform([card.text for card in cards])
    tags = counter.transform([card.tag for card in cards])
    weigh = TfidfTransformer(sublinear_tf=True).fit(texts).transform
    alike = (weigh(texts) @ weigh(texts).T).toarray()
    cosines = (weigh(texts) @ weigh(tags).T).toarray()
    names = np.array([" ".join(stems(card.tag)) for card in cards])
    is_other = (alike < _SAME_TEXT) & (names[:, None] != names)
    likeness = {
        Tagging.MOST_WORDS: (texts.sign() @ tags.sign().T).toarray() + cosines,
        Tagging.LIKEST_TAG: cosines,
        Tagging.LIKEST_CARD: alike,
        Tagging.ANY: np.random.default_rng(0).random(alike.shape),
    }
    chosen = {kind: np.where(is_other, table, -1).argmax(axis=1) for kind, table in likeness.items()}
    return [
        {Tagging.OWN: card.tag} | {kind: cards[others[number]].tag for kind, others in chosen.items()}
        for number, card in enumerate(cards)
    ]
