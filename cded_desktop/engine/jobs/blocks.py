"""The engine's job for making blocks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cded_desktop.briefs.cutter import as_tag, cut_around
from cded_desktop.domain.case import Entry, EntryKind
from cded_desktop.domain.document import Document
from cded_desktop.domain.replies import Reply


def cut_answers(passages: Sequence[tuple[Document, Reply]]) -> Iterator[Entry]:
    """A tagged and highlighted card of each uncut answer, in turn."""
    from cded_desktop.nlp.answers.tagging import tag_against
    from cded_desktop.nlp.cards.highlighter import suggest_highlight
    from cded_desktop.nlp.claims.voices import voice_at
    from cded_desktop.nlp.text.collection import Collection
    from cded_desktop.nlp.text.sentence_table import reading_of

    for document, reply in passages:
        span = reply.place.span
        is_straw = voice_at(Collection([reading_of(document)]), reply.place).disputed_by_author
        # A view that the author rejects must not be put forward as the card's point.
        tag = None if is_straw else tag_against(document.text, span, reply.against)
        tag = tag or f"AT: {as_tag(reply.against)}"
        cut = cut_around(document, span, tag, suggest_highlight)
        yield Entry(EntryKind.CARD, tag, cut=replace(cut, disputed_by_author=is_straw))
