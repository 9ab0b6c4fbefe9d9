"""The engine's job for auditing cards."""

from collections.abc import Iterator, Sequence

from cded_desktop.domain.card_flags import Audit, CardText


def check_cards(cards: Sequence[CardText]) -> Iterator[tuple[int, Audit]]:
    """Each card's position among `cards`, with its audit."""
    from cded_desktop.nlp.audit.auditor import audit

    return enumerate(map(audit, cards))
