"""Measures the audit on DebateSum's dev cards, under their own tags and under wrong ones."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cded_desktop.domain.card_flags import CardText, Fault, Flag
from cded_desktop.evaluation.tables import Table, table, with_interval
from cded_desktop.nlp.audit.auditor import audit
from cded_desktop.nlp.audit.card_reading import CardReading
from cded_desktop.nlp.audit.support import unsupported
from cded_desktop.training.audit.pairs import Tagging, cards_by_resolution, taggings

_CARDS = 500


def audit_tables(corpora: Path) -> Iterator[Table]:
    """The wrong tags are drawn from all the dev cards, and a sample of those is audited."""
    resolutions = cards_by_resolution(corpora, "dev").values()
    tagged = [pair for cards in resolutions for pair in zip(cards, taggings(cards), strict=True)]
    sample = random.Random(0).sample(tagged, min(_CARDS, len(tagged)))
    outcomes: dict[Tagging, list[tuple[bool, ...]]] = {kind: [] for kind in Tagging}
    own_flags = []
    for card, tags in sample:
        for kind, tag in tags.items():
            outcomes[kind].append(_outcome(replace(card, tag=tag)))
        own_flags.append(audit(card).flags)
    rows = [[kind.value, *map(with_interval, zip(*each, strict=True))] for kind, each in outcomes.items()]
    header = ["a card under", "text alone", "with its underlining", "with it, and the flag is grave"]
    yield table(f"Flagged as unsupported: {len(sample)} cards", header, rows)
    yield _other_flags(own_flags)


def _outcome(card: CardText) -> tuple[bool, ...]:
    bare, marked = (list(unsupported(CardReading(each))) for each in (replace(card, read=()), card))
    return bool(bare), bool(marked), any(flag.is_grave for flag in marked)


def _other_flags(cards: Sequence[Sequence[Flag]]) -> Table:
    # Whether a card is old depends on today's date.
    faults = (Fault.CONTRADICTED, Fault.HEDGE_SKIPPED, Fault.STRAW, Fault.UNQUALIFIED)
    rows = [
        [f"`{fault}`", with_interval([any(flag.fault is fault for flag in flags) for flags in cards])]
        for fault in faults
    ]
    return table("Other flags on those cards, under their own tags", ["flag", "share of cards"], rows)
