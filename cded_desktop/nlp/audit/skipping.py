"""Hedges and negations that the highlighting leaves out of what it reads."""

import re
from collections.abc import Iterator

from spacy.tokens import Token

from cded_desktop.domain import spans
from cded_desktop.domain.card_flags import Fault, Flag
from cded_desktop.domain.document import Span
from cded_desktop.domain.qualifiers import HEDGE, NEGATION, skipped_negations
from cded_desktop.nlp.audit.card_reading import CardReading
from cded_desktop.nlp.audit.wording import listed, quoted
from cded_desktop.nlp.models.parser import parse
from cded_desktop.nlp.text.model_text import blanked

_MOST_PARSED, _NEAR = 40, 4
_DENYING = re.compile(
    r"\b(?:unlikely|improbable|impossible|unable|untrue|fail(?:s|ed)?|doubt(?:s|ed|ful)?|den(?:y|ies|ied))\b",
    re.I,
)
"""These deny the clause that follows them."""
_SCANT = re.compile(r"\b(?:little|few|scant)\b", re.I)
_CEILING = re.compile(r"\b(?:up to|as (?:much|many|high) as|at most)(?= \W?\d)", re.I)
_CONDITION = re.compile(r"\b(?:only (?:if|when)|unless)\b", re.I)
_QUALIFIERS = (NEGATION, HEDGE, _DENYING, _SCANT, _CEILING, _CONDITION)
_OF_DEGREE = frozenset({"almost", "nearly", "virtually", "partly", "partially", "somewhat", "slightly"})
_AFFIRMING = re.compile(
    r"(?:if not|(?:not|n't|no|little|few) (?:only|just|merely|simply|least|surpris\w+|doubts?|matter|question"
    r"|secret|wonder|coincidence|accident)|(?:not|no)-)",
    re.I,
)
"""Idioms in which a negation denies nothing."""


def skipped_qualifiers(reading: CardReading) -> Iterator[Flag]:
    """A flag for each sentence whose read words lose a negation, and one for each that loses a hedge."""
    text = reading.card.text
    adjoining = skipped_negations(text, reading.card.read)
    doubtful = [
        sentence
        for sentence, share in zip(reading.sentences, reading.shares_read, strict=True)
        if 0 < share < 1 and any(pattern.search(sentence.of(text)) for pattern in _QUALIFIERS)
    ]
    for number, sentence in enumerate(doubtful):
        found, hedges = [span for span in adjoining if sentence.contains(span)], []
        if number < _MOST_PARSED:
            marked = _MarkedSentence(reading, sentence)
            found, hedges = [*found, *marked.lost_negations()], marked.lost_hedges()
        idioms = [Span(*match.span()) for match in _AFFIRMING.finditer(text, sentence.start, sentence.end)]
        if negations := spans.merged(span for span in found if not any(map(span.overlaps, idioms))):
            words = listed(text, negations, "and")
            reason = f"The highlighting skips {words}, which may reverse the sense."
            question = f"Would you read that sentence of {reading.author} again, with {words} in it?"
            yield Flag(Fault.HEDGE_SKIPPED, reason, question, 0.8, negations, sentence)
        if hedges:
            lost, phrase = spans.merged(span for span, _ in hedges), hedges[0][1].of(text)
            reason = (
                f"The highlighting skips {listed(text, lost, 'and')}, so it sounds surer than the author."
            )
            question = f"Doesn’t {reading.author} actually say {quoted(phrase)}?"
            yield Flag(Fault.HEDGE_SKIPPED, reason, question, 0.3, lost, sentence)


class _MarkedSentence:
    """A parse beside the highlighting. A qualifier matters only if the word that it qualifies is read."""

    def __init__(self, reading: CardReading, sentence: Span) -> None:
        self._sentence, self._text = sentence, reading.card.text
        self._read = reading.read_within(sentence)
        self._words = parse(blanked(sentence.of(self._text)).replace("\n", " "))

    def lost_negations(self) -> list[Span]:
        if any(map(self._reads, (NEGATION, _DENYING, _SCANT))):
            return []
        return [
            self._whole_word(word) for word in self._words if not self._is_read(word) and self._denies(word)
        ]

    def lost_hedges(self) -> list[tuple[Span, Span]]:
        """Each hedge, with the phrase that it stands in."""
        lost = []
        for word in () if self._reads(HEDGE) else self._words:
            is_lost = HEDGE.fullmatch(word.text) and not self._is_read(word)
            if is_lost and (qualified := self._qualified(word)) is not None:
                first, last = sorted((self._span(word), self._span(qualified)))
                lost.append((self._span(word), Span(first.start, last.end)))
        for span, after in self._unread(_CEILING):
            figure = next((word for word in self._words[after.i :] if word.like_num), after)
            if self._is_read(figure):
                lost.append((span, Span(span.start, self._span(figure).end)))
        for span, after in self._unread(_CONDITION):
            clause = next((word for word in (after, *after.ancestors) if word.dep_ == "advcl"), None)
            if clause is not None and self._is_read(clause.head) and not self._is_read(clause):
                lost.append((span, Span(span.start, self._span(clause.right_edge).end)))
        return lost

    def _denies(self, word: Token) -> bool:
        if _DENYING.fullmatch(word.text):
            return not any(map(_is_negation, word.children)) and self._is_clause_read(word)
        if _SCANT.fullmatch(word.text):
            is_bare = word.dep_ == "amod" and word.head.left_edge == word
            return is_bare and (self._is_read(word.head) or self._is_clause_read(word.head))
        if not _is_negation(word) or _DENYING.fullmatch(word.head.text):
            return False
        if not self._is_read(word.head):
            # As in "there is no evidence that", left out ahead of what is read.
            return self._is_clause_read(word.head)
        # To read the "is" of "is not safe", and go on to another clause, reverses nothing.
        denied = next((each for each in word.head.rights if each.i > word.i), None)
        is_denied_read = word.head.i > word.i or (
            denied is not None and any(map(self._is_read, denied.subtree))
        )
        return is_denied_read and self._is_asserted(word)

    def _qualified(self, hedge: Token) -> Token | None:
        """The read word that the hedge weakens."""
        if hedge.lower_ in _OF_DEGREE or hedge.lower_ == "some":
            after = hedge.nbor() if hedge.i + 1 < len(self._words) else None
            # To skip the "nearly" of "nearly a year" is only to round.
            if after is None or after.like_num or after.lower_ in ("a", "an") or not self._is_read(after):
                return None
            return after if hedge.lower_ != "some" or hedge.head.dep_.startswith("nsubj") else None
        if hedge.dep_ in ("aux", "advmod"):
            return hedge.head if self._is_asserted(hedge) else None
        # As in "appears to cause" and "is likely to cause".
        verbs = (word for word in hedge.rights if word.dep_ == "xcomp" and self._is_read(word))
        return next(verbs, None) if self._is_led_up_to(hedge) else None

    def _is_asserted(self, qualifier: Token) -> bool:
        """Whether the qualified word is read and, if it is a verb, read with words ahead of it."""
        head = qualifier.head
        is_verb = head.pos_ in ("VERB", "AUX")
        return self._is_read(head) and (not is_verb or self._is_led_up_to(head))

    def _is_clause_read(self, word: Token) -> bool:
        """Whether the clause that follows the word, and that it governs, is read as a statement."""
        governors = (word, word.head) if word.dep_ == "acomp" else (word,)
        clauses = (each for one in governors for each in one.rights if each.dep_ in ("ccomp", "xcomp", "acl"))
        follows = any(map(self._is_read, self._words[word.i + 1 : word.i + 1 + _NEAR]))
        return follows and any(self._is_read(each) and self._is_led_up_to(each) for each in clauses)

    def _is_led_up_to(self, verb: Token) -> bool:
        return any(map(self._is_read, self._words[: verb.i]))

    def _unread(self, pattern: re.Pattern[str]) -> Iterator[tuple[Span, Token]]:
        """Each unread match, with the word after it."""
        for match in pattern.finditer(self._text, self._sentence.start, self._sentence.end):
            span = Span(*match.span())
            after = next((word for word in self._words if self._span(word).start >= span.end), None)
            if after is not None and not any(map(span.overlaps, self._read)):
                yield span, after

    def _reads(self, pattern: re.Pattern[str]) -> bool:
        """Whether another qualifier of the kind is read, which keeps the sense."""
        return any(pattern.search(span.of(self._text)) for span in self._read)

    def _is_read(self, word: Token) -> bool:
        return not word.is_space and any(map(self._span(word).overlaps, self._read))

    def _span(self, word: Token) -> Span:
        return Span(self._sentence.start + word.idx, self._sentence.start + word.idx + len(word))

    def _whole_word(self, word: Token) -> Span:
        """The parser splits "isn't" and "cannot" in two."""
        is_joined = word.i and not word.nbor(-1).whitespace_ and word.nbor(-1).is_alpha
        return Span(self._span(word.nbor(-1) if is_joined else word).start, self._span(word).end)


def _is_negation(word: Token) -> bool:
    return word.dep_ in ("neg", "det", "advmod") and (
        word.lower_ == "n't" or bool(NEGATION.fullmatch(word.text))
    )
