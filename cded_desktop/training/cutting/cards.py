"""DebateSum's cards with the debater's underlining."""

import gzip
import json
from dataclasses import dataclass
from pathlib import Path

from cded_desktop.domain import spans
from cded_desktop.domain.document import Span


@dataclass(frozen=True)
class UnderlinedCard:
    year: int
    tag: str
    text: str
    underlined: tuple[Span, ...]


def underlined_cards(corpora: Path, split: str) -> list[UnderlinedCard]:
    with gzip.open(corpora / f"debatesum/{split}.jsonl.gz") as file:
        return [
            UnderlinedCard(
                int(row["year"]), row["tag"], row["text"], spans.merged(Span(*s) for s in row["underlined"])
            )
            for row in map(json.loads, file)
        ]
