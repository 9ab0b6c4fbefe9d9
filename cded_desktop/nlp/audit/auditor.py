"""Runs every check on a card. A flag is a reason to read the card, not a finding against it."""

import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache

from cded_desktop.domain.arrays import best_first
from cded_desktop.domain.card_flags import LONGEST_CARD, LONGEST_TAG, Audit, CardText, Fault, Flag
from cded_desktop.nlp.audit import cite_checks
from cded_desktop.nlp.audit.card_reading import CardReading
from cded_desktop.nlp.audit.dissent import contradicted, straw
from cded_desktop.nlp.audit.skipping import skipped_qualifiers
from cded_desktop.nlp.audit.support import unsupported

_MOST_OF_A_KIND = 3
_NO_CLAIM = re.compile(r"\s*(?:(?:AT|A2|A/T|Rehighlighted)\s*:|\[No tag\]|$)")
"""A tag that names what the card answers, or remarks on the card, or is missing."""


@lru_cache(maxsize=256)
def audit(card: CardText) -> Audit:
    card = replace(
        card, tag=card.tag[:LONGEST_TAG], text=card.text[:LONGEST_CARD], cite=card.cite[:LONGEST_TAG]
    )
    card = replace(card, short_cite=cite_checks.short_cite_of(card))
    flags = [*cite_checks.old(card), *cite_checks.unqualified(card)]
    reading = CardReading(card)
    if not reading.sentences:
        return Audit(_weightiest(flags))
    closeness = reading.closeness(f"{card.context} {card.tag}".strip())
    flags += skipped_qualifiers(reading)
    if not _NO_CLAIM.match(card.tag):
        flags += unsupported(reading)
        # The words that reject a straw argument contradict its tag too, and need no second flag.
        flags += list(straw(reading, closeness)) or contradicted(reading, closeness)
    ranked = (reading.sentences[number] for number in best_first(closeness).tolist())
    return Audit(_weightiest(flags), next(filter(reading.unread_within, ranked), None))


def _weightiest(flags: list[Flag]) -> tuple[Flag, ...]:
    kept: list[Flag] = []
    counts: Counter[Fault] = Counter()
    for flag in sorted(flags, key=lambda flag: -flag.weight):
        counts[flag.fault] += 1
        if counts[flag.fault] <= _MOST_OF_A_KIND:
            kept.append(flag)
    return tuple(kept)
