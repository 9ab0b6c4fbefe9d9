"""Measures how often a debater's tag finds its own card in plain text."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from cded_desktop.domain.document import Document, Span, Style
from cded_desktop.domain.findings import Polarity, Request
from cded_desktop.evaluation.baselines import bm25_passages
from cded_desktop.evaluation.tables import Table, table, with_interval
from cded_desktop.evaluation.wikipedia import claims_of
from cded_desktop.readers.reader import read_document
from cded_desktop.training.corpora.arguments import load_claim_stance
from cded_desktop.training.corpora.debatesum import CorpusCard, joined, load_cards
from cded_desktop.training.corpora.ibm2015 import as_document

_CARDS_A_FILE, _FILES, _OTHER_CLAIMS = 150, 2, 50


def debatesum_table(corpora: Path) -> Table:
    rng = random.Random(0)
    distinct = {card.text[:200]: card for card in load_cards(corpora, "dev")}.values()
    cards = rng.sample([c for c in distinct if 80 <= len(c.text.split()) <= 500], _CARDS_A_FILE * _FILES)
    # The dev cards are on schools, though many of them are about war or the economy.
    others = [c.text for c in load_claim_stance(corpora, "test") if "educat" not in c.motion]
    outcomes: dict[str, list[bool]] = {}
    for start in range(0, len(cards), _CARDS_A_FILE):
        of_file = _outcomes(cards[start : start + _CARDS_A_FILE], rng.sample(others, _OTHER_CLAIMS))
        for name, outcome in of_file:
            outcomes.setdefault(name, []).append(outcome)
    rows = [[name, str(len(each)), with_interval(each)] for name, each in outcomes.items()]
    return table(f"Tags to cards: {_FILES} files of {_CARDS_A_FILE} cards", ["", "claims", "share"], rows)


def _outcomes(cards: Sequence[CorpusCard], others: Sequence[str]) -> Iterator[tuple[str, bool]]:
    document, bodies = joined(cards)
    claims = claims_of(Request((document,), "", (*(card.tag for card in cards), *others), False))
    for claim, body in zip(claims, bodies, strict=False):
        yield "the first passage is in the tag's own card", body.contains(claim.evidence[0].place.span)
        yield "the same, for BM25", body.contains(bm25_passages(document, claim.text)[0])
        own = [passage for passage in claim.evidence if passage.shown and body.contains(passage.place.span)]
        yield "a passage of that card is shown", bool(own)
        yield "one is shown as contesting its tag", any(p.polarity is Polarity.CONTESTS for p in own)
    for claim in claims[len(cards) :]:
        yield "a claim on another subject is shown anything", any(passage.shown for passage in claim.evidence)


def verbatim_table(samples: Path) -> Table:
    """A table of how often a Verbatim tag's best passage is in its card, given only the bodies' text."""
    outcomes = {
        path.name: _card_outcomes(read_document(path)) for path in sorted(samples.glob("verbatim-*.docx"))
    }
    outcomes["all"] = [outcome for file in outcomes.values() for outcome in file]
    rows = [[name, str(len(file)), *np.mean(file, axis=0)] for name, file in outcomes.items()]
    header = ["file", "tags", "ours: in own card", "has highlight", "BM25: in own card", "has highlight"]
    return table("The best passage for a debater's tag", header, rows)


def _card_outcomes(file: Document) -> list[list[bool]]:
    cards = [card for card in file.cards if card.body.end > card.body.start]
    bodies = as_document(file.name, "\n".join(card.body.of(file.text) for card in cards))
    claims = claims_of(Request((bodies,), "", tuple(card.tag.of(file.text) for card in cards), False))
    highlights = [mark.span for mark in file.marks if mark.style is Style.HIGHLIGHT]
    outcomes, start = [], 0
    for card, claim in zip(cards, claims, strict=True):
        shift = card.body.start - start
        outcome = []
        for best in (claim.evidence[0].place.span, bm25_passages(bodies, claim.text)[0]):
            in_file = Span(best.start + shift, best.end + shift)
            is_own = card.body.contains(in_file)
            outcome += [is_own, is_own and any(map(in_file.overlaps, highlights))]
        outcomes.append(outcome)
        start += card.body.end - card.body.start + 1
    return outcomes
