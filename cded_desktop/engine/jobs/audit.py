"""The engine's jobs for auditing cards."""

from collections.abc import Iterator

from cded_desktop.domain.card_flags import TagCheck
from cded_desktop.domain.document import Document


def check_cards(document: Document) -> Iterator[TagCheck]:
    from cded_desktop.nlp.cards import tag_check

    return tag_check.check_cards(document)
