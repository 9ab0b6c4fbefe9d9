"""Measures how much of the suggested highlighting a debater underlined."""

import random
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from cded_desktop.briefs.file_cards import covers
from cded_desktop.domain.document import Span
from cded_desktop.evaluation.tables import Table, table, with_interval
from cded_desktop.nlp.cards.highlighter import suggest_highlight
from cded_desktop.training.cutting.cards import UnderlinedCard, underlined_cards

_CARDS, _FEWEST_WORDS, _MOST_WORDS = 400, 80, 500


def measured_cards(corpora: Path) -> list[UnderlinedCard]:
    distinct = {card.text[:200]: card for card in underlined_cards(corpora, "dev")}.values()
    usual = [card for card in distinct if _FEWEST_WORDS <= len(card.text.split()) <= _MOST_WORDS]
    return random.Random(0).sample(usual, min(_CARDS, len(usual)))


def overlap_table(cards: Sequence[UnderlinedCard]) -> Table:
    shares = [shares_of(c, suggest_highlight(c.text, Span(0, len(c.text)), c.tag)) for c in cards]
    own, chance, read = np.array(shares).T
    measures = {
        "highlighted words that the debater underlined": own,
        "the same by chance: the share underlined": chance,
        "the gain over chance": own - chance,
        "the share of the card that is read": read,
    }
    rows = [[name, with_interval(values.tolist())] for name, values in measures.items()]
    return table(f"Highlighting: {len(cards)} DebateSum dev cards", ["", "mean over cards"], rows)


def shares_of(card: UnderlinedCard, read: Sequence[Span]) -> tuple[float, float, float]:
    """Of read words, the share underlined; of all words, the share underlined and the share read."""
    middles = [(word.start() + word.end()) // 2 for word in re.finditer(r"\S+", card.text)]
    underlined = np.array([covers(card.underlined, at) for at in middles])
    heard = np.array([covers(read, at) for at in middles])
    return float(underlined[heard].sum() / max(heard.sum(), 1)), float(underlined.mean()), float(heard.mean())
