"""Divides a card into phrases, each of which can be read once those that it needs are."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cded_desktop.domain import spans
from cded_desktop.domain.arrays import Floats
from cded_desktop.domain.document import Span
from cded_desktop.nlp.cutting.asides import asides_of, opener_of
from cded_desktop.nlp.cutting.sentences import Sentence
from cded_desktop.nlp.cutting.ties import is_statement, points_back, ties_of, turns


@dataclass
class Phrase:
    """A sentence's spine, which is all of it but its asides and opener, or one of those."""

    sentence: int
    spans: tuple[Span, ...]
    words: int
    worth: float
    """The number of its words that a debater is expected to underline."""
    is_spine: bool
    stands: bool
    """It makes sense to a listener, given the phrases that it needs."""
    needs: set[int] = field(default_factory=set)


def phrases_of(text: str, sentences: Sequence[Sentence], chances: Sequence[Floats], tag: str) -> list[Phrase]:
    phrases: list[Phrase] = []
    spines, openers = [], []
    for number, sentence in enumerate(sentences):
        words, spine = sentence.words, len(phrases)
        opener = [range(count)] if (count := opener_of(words)) else []
        parts = [range(len(words)), *opener, *asides_of(words, chances[number])]
        owners, parents = [0] * len(words), []
        for part, covered in enumerate(parts):
            parents.append(spine + owners[covered.start])
            owners[covered.start : covered.stop] = [part] * len(covered)
        stands = is_statement(words) and not (number == 0 and points_back(words, tag))
        for part, parent in enumerate(parents):
            own = [at for at, owner in enumerate(owners) if owner == part]
            spoken = [at for at in own if _starts_word(sentence, at)]
            places = spans.merged(sentence.places[at] for at in own)
            worth = float(chances[number][spoken].sum())
            phrases.append(Phrase(number, places, len(spoken), worth, part == 0, stands, {parent}))
        spines.append(spine)
        openers.append(spine + len(opener))
        if opener and number:
            phrases[spine + 1].needs.add(spines[number - 1])
    for number, tied in enumerate(ties_of(text, sentences, tag)):
        # A reply is read with its "But".
        replies = {each for each in tied if each == number + 1 and turns(sentences[each].words)}
        phrases[spines[number]].needs |= {(openers if each in replies else spines)[each] for each in tied}
    return phrases


def _starts_word(sentence: Sentence, at: int) -> bool:
    """Whether the token is the first with a letter or digit since a space. "Can't" is two tokens."""
    words = sentence.words
    for before in range(at - 1, -1, -1):
        if words[before].whitespace_:
            break
        if not words[before].is_punct:
            return False
    return not words[at].is_punct
