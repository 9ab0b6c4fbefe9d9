"""Where an author disagrees: with the tag, in words left unread, or with a view that is read as theirs."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import expit

from cded_desktop.domain.arrays import Floats, best_first
from cded_desktop.domain.card_flags import Fault, Flag
from cded_desktop.domain.document import Document, Paragraph, Span
from cded_desktop.nlp.audit.card_reading import CardReading
from cded_desktop.nlp.audit.wording import quoted
from cded_desktop.nlp.claims.attribution import speaker_of
from cded_desktop.nlp.claims.disputes import is_dismissed, is_disputed
from cded_desktop.nlp.models.encoder import Head, encode
from cded_desktop.nlp.models.stance import judge, judge_all
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.cues import count_cues
from cded_desktop.nlp.text.model_text import plain
from cded_desktop.nlp.text.sentence_table import Reading

_MOST_UNREAD, _MOST_VIEWS, _REPLY_SENTENCES = 4, 3, 2
_ON_THE_POINT, _RELATED = 0.4, 0.3
_SURE_AGAINST, _AGAINST, _AGREES = 0.95, 0.75, 0.5
_REPORTED, _TO_BE_REJECTED = 0.5, 0.3
_SHORTEST_CLAUSE = 4
_DENIAL = re.compile(
    r"(?:\S+ ){0,5}(?:wrong|false|mistaken|untrue|nonsense|myth|otherwise|not (?:so|true|the case))\b", re.I
)
"""As in "That is wrong", which says too little for the stance model to judge."""
_TURN = re.compile(
    r"\b(?:but|however|yet|although|though|nevertheless|nonetheless|in (?:fact|reality))\b", re.I
)


def contradicted(reading: CardReading, closeness: Floats) -> Iterator[Flag]:
    """The unread words that most surely contest the tag, if they are the author's own view."""
    card = reading.card
    stretches = sorted(_unread(reading, closeness), key=lambda pair: -closeness[pair[0]])[:_MOST_UNREAD]
    verdicts = judge_all([(span.of(card.text), card.tag) for _, span in stretches])
    for verdict, (number, span) in sorted(
        zip(verdicts, stretches, strict=True), key=lambda p: -p[0].contests
    ):
        enough = _AGAINST if _opens_with_turn(span.of(card.text)) else _SURE_AGAINST
        if verdict.contests < enough or _is_anothers_view(reading.texts[number]):
            continue
        words = "Words that are not read" if card.read else "Some of the card’s words"
        question = f"Doesn’t {reading.author} also say {quoted(span.of(card.text))}?"
        reason = f"{words} seem to contradict the tag."
        yield Flag(Fault.CONTRADICTED, reason, question, 0.6, (span,), reading.sentences[number])
        return


def straw(reading: CardReading, closeness: Floats) -> Iterator[Flag]:
    """A read sentence that supports the tag, and whose view the author raises only to reject."""
    text = reading.card.text
    read = np.where(reading.shares_read > 0, closeness, 0)
    for number in best_first(read, _MOST_VIEWS).tolist():
        if read[number] < _RELATED or not (rejection := _rejection(reading, number)):
            continue
        sentence = reading.sentences[number]
        speaker = speaker_of(reading.texts[number])
        whose = f" It is given as the view of {quoted(speaker)}." if speaker else ""
        yield Flag(
            Fault.STRAW,
            f"The author seems to raise this view only to reject it.{whose}",
            f"Is that the view of {reading.author}, who says {quoted(rejection.of(text))}?",
            0.85,
            (rejection,),
            Span(sentence.start, max(sentence.end, rejection.end)),
        )
        return


def _unread(reading: CardReading, closeness: Floats) -> Iterator[tuple[int, Span]]:
    """Unread sentences on the tag's point, and the unread turns that follow what is read."""
    text, is_marked = reading.card.text, bool(reading.card.read)
    for number, sentence in enumerate(reading.sentences):
        if reading.texts[number].rstrip("\"')").endswith("?"):
            continue
        if not is_marked or not reading.shares_read[number]:
            follows = number and reading.shares_read[number - 1] and closeness[number - 1] >= _ON_THE_POINT
            if closeness[number] >= _ON_THE_POINT or (follows and _opens_with_turn(reading.texts[number])):
                yield number, sentence
        elif closeness[number] >= _ON_THE_POINT:
            for gap in reading.unread_within(sentence)[-1:]:
                turn = _TURN.search(text, gap.start, gap.end) if gap.end == sentence.end else None
                if turn and len(text[turn.end() : gap.end].split()) >= _SHORTEST_CLAUSE:
                    yield number, Span(turn.start(), gap.end)


def _opens_with_turn(words: str) -> bool:
    return bool(_TURN.search(" ".join(words.split()[:3])))


def _chance(sentence: str, head: Head) -> float:
    return float(expit(encode([sentence])[0].scores[head]))


def _is_anothers_view(sentence: str) -> bool:
    """A fair card often states the other side's case before it answers it."""
    return is_dismissed(sentence) or _chance(sentence, Head.REPORTED) >= _REPORTED


def _rejection(reading: CardReading, number: int) -> Span | None:
    """The unread words in which the author rejects the view that is read from that sentence."""
    card, sentence = reading.card, reading.sentences[number]
    read = reading.read_within(sentence)
    view = plain(Span(read[0].start, read[-1].end).of(card.text))
    if is_dismissed(view) or judge(view, card.tag).supports < _AGREES:
        return None
    lead_in = Span(sentence.start, read[0].start)
    if is_dismissed(lead_in.of(card.text)):
        return reading.unread_within(lead_in)[0]
    replies = reading.sentences[number + 1 : number + 1 + _REPLY_SENTENCES]
    if not replies or (card.read and reading.shares_read[number + 1]):
        return None
    is_denied = bool(_DENIAL.match(reading.texts[number + 1]))
    if not is_denied and _chance(reading.texts[number], Head.REJECTED) < _TO_BE_REJECTED:
        return None
    if not is_disputed(_collection(card.text, [sentence, *replies]), 0, view):
        return None
    # If the reply backs the tag, the card is about the rejection.
    verdicts = judge_all([(reply.of(card.text), card.tag) for reply in replies])
    if verdicts[0].supports >= _AGREES and all(verdict.contests < _AGAINST for verdict in verdicts):
        return None
    last = max(range(len(replies)), key=lambda at: verdicts[at].contests)
    if verdicts[last].contests < _AGREES and not is_denied:
        return None
    return Span(replies[0].start, replies[last].end)


def _collection(text: str, sentences: Sequence[Span]) -> Collection:
    """A few sentences as a table. `reading_of` would leave a file in the cache for each."""
    texts = [span.of(text) for span in sentences]
    encodings = encode(texts)
    bounds = np.array([(span.start, span.end) for span in sentences])
    zeros = np.zeros(len(texts), np.int32)
    reading = Reading(
        Document("card", text, (Paragraph(Span(0, len(text))),)),
        bounds=bounds,
        paragraph=zeros,
        embeddings=np.array([each.embedding for each in encodings]),
        scores=np.array([each.scores for each in encodings]),
        claim_bounds=bounds,
        cues=np.array([count_cues(each) for each in texts]),
        stem_ids=zeros[:0],
        stem_counts=zeros,
    )
    return Collection([reading])
