"""Real cards from DebateSum (Roush and Balaji 2020)."""

import gzip
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from pathlib import Path

from cded_desktop.domain.document import Document, Paragraph, Span


@dataclass(frozen=True)
class CorpusCard:
    number: int
    """Its line in the corpus's file, from 0."""
    resolution: str
    tag: str
    text: str


@cache
def load_cards(corpora: Path, split: str) -> tuple[CorpusCard, ...]:
    with gzip.open(corpora / f"debatesum/{split}.jsonl.gz") as file:
        rows = map(json.loads, file)
        return tuple(CorpusCard(n, row["topic"], row["tag"], row["text"]) for n, row in enumerate(rows))


def joined(cards: Sequence[CorpusCard], parting: str = "\n") -> tuple[Document, list[Span]]:
    """The cards as one plain text with no tags or cites, and where each stands in it."""
    starts = accumulate((len(card.text) + len(parting) for card in cards), initial=0)
    spans = [Span(start, start + len(card.text)) for start, card in zip(starts, cards, strict=False)]
    text = parting.join(card.text for card in cards)
    paragraphs = spans if parting == "\n" else [Span(0, len(text))]
    return Document("cards", text, tuple(map(Paragraph, paragraphs))), spans
