"""Suggests short tags for a card: the language model's if it is installed, or else the card's own clauses."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from cded_desktop.briefs.cutter import Tag, as_tag
from cded_desktop.domain.document import Span
from cded_desktop.domain.premise import WriterError
from cded_desktop.nlp.cards.highlighter import lengths_of
from cded_desktop.nlp.claims.boundaries import trim
from cded_desktop.nlp.cutting.phrases import phrases_of
from cded_desktop.nlp.cutting.sentences import as_spoken, sentences_of
from cded_desktop.nlp.cutting.tag_checks import FEWEST_WORDS, is_faithful
from cded_desktop.nlp.cutting.tag_writing import written_tags
from cded_desktop.nlp.cutting.underlining import word_chances
from cded_desktop.nlp.models.encoder import encode
from cded_desktop.nlp.models.llm.loading import writer
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.nlp.text.model_text import plain

MOST_TAGS = 3
_LONGEST_PASSAGE, _SHORTENED_PASSAGE = 80, 50
"""In words. The language model learned on short passages, and the stance model reads no more."""
_CONTEXT = 600
"""Characters on each side of the read words, from which a tag may take a word or a name."""
_SAME = 0.8


def suggest_tags(text: str, read: Sequence[Span], body: Span) -> Iterator[Tag | None]:
    """Yields up to three tags for the words that are read, best first. None is a place to cancel."""
    passage = _passage(text, read)
    if not passage:
        return
    card = plain(text[max(body.start, read[0].start - _CONTEXT) : min(body.end, read[-1].end + _CONTEXT)])
    kept: list[str] = []
    with suppress(WriterError):
        for line in written_tags(writer(), passage, card):
            tag = _tidied(line or "")
            is_kept = bool(tag) and _is_new(tag, kept) and is_faithful(tag, passage, card)
            kept += [tag] * is_kept
            yield Tag(tag, is_written=True) if is_kept else None
            if len(kept) == MOST_TAGS:
                return
    # A clause of the card is a last resort, since it would be read twice.
    if not kept and (clause := min(own_clauses(passage), key=len, default=None)):
        yield Tag(clause, is_written=False)


def _passage(text: str, read: Sequence[Span]) -> str:
    spoken = as_spoken(text, read)
    if len(spoken.split()) > _LONGEST_PASSAGE:
        lengths = lengths_of(spoken, Span(0, len(spoken)), "")
        spoken = as_spoken(spoken, lengths.read(spoken, lengths.steps_for(_SHORTENED_PASSAGE)))
    return " ".join(spoken.split()[: 2 * _LONGEST_PASSAGE])


def own_clauses(passage: str) -> Iterator[str]:
    """Each sentence that needs no other, without its asides, and the claim that the encoder finds in it."""
    sentences = sentences_of(passage)
    for number, phrase in enumerate(phrases_of(passage, sentences, word_chances(sentences, ""), "")):
        if phrase.is_spine and phrase.stands and phrase.needs == {number}:
            spine = as_spoken(passage, phrase.spans)
            if len(spine.split()) < FEWEST_WORDS:
                # Too little is left for a tag, so the asides stay.
                spine = as_spoken(passage, [sentences[phrase.sentence].span])
            if len(spine.split()) >= FEWEST_WORDS:
                yield _tidied(spine)
            claim = trim(spine, encode([spine])[0].claim)
            if claim and is_faithful(clause := _tidied(claim.of(spine)), spine, spine):
                yield clause


def _tidied(line: str) -> str:
    bare = line.strip(" .,;:\n")
    return as_tag(bare.replace('"', "") if bare.count('"') % 2 else bare)


def _is_new(tag: str, others: Sequence[str]) -> bool:
    own = set(stems(tag))
    return all(len(own & set(stems(other))) < _SAME * len(own | set(stems(other))) for other in others)
