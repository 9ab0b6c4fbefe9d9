"""Whether a card says what its tag says, and if not, which of the tag's words it lacks."""

import re
from collections.abc import Iterator, Sequence
from statistics import fmean

import numpy as np

from cded_desktop.domain.arrays import best_first, unit
from cded_desktop.domain.card_flags import CardText, Fault, Flag
from cded_desktop.domain.document import Span
from cded_desktop.nlp.audit.card_reading import CardReading
from cded_desktop.nlp.audit.tag_words import TagWord, tag_words, word_features
from cded_desktop.nlp.audit.weights import AuditWeights, audit_weights
from cded_desktop.nlp.audit.wording import listed, quoted
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.scorers import Scorer
from cded_desktop.nlp.models.stance import Judgement, judge_all

_JUDGED_ALONE, _JUDGED_TOGETHER = 2, 3
_FRAGMENT_WORDS, _MOST_NAMED = 2, 3
_SYNONYM, _USUALLY_SAID, _AGREES, _DISAGREES, _OPPOSES = 0.7, 0.3, 0.9, 0.25, 0.9
_EXTINCTION = re.compile(r"\bextinction\b", re.I)
_END_OF_HUMANITY = re.compile(
    r"extinct|existential|annihilat|exterminat|omnicid|apocalyp|armageddon|doomsday|uninhabitable"
    r"|human (?:race|species|survival|existence|civili[sz]ation)|(?:all|human) life"
    r"|life on (?:earth|the planet)"
    r"|(?:end|surviv|destr|wip|kill|threat)[^.]{0,40}(?:humanity|(?:hu)?mankind|civili[sz]ation|species|planet)",
    re.I,
)
_FIGURE = re.compile(
    r"(?<![\w.,/-])(\d+(?:[.,]\d+)*)(?: ?%| (?:per ?cent|times|thousand|[mb]illion|trillion)\b|(?<=,\d{3}))"
)
_SPELT_NUMBER = re.compile(
    r"\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven"
    r"|eigh|nine)ty|hundred|thousand|half|third|quarter|twice|double|triple)[ -]?"
    r"(?:per ?cent|times|fold|thousand|[mb]illion|trillion|of|as)\b",
    re.I,
)
_COMPOUND = re.compile(r"\b\w+(?:-\w+)+")
_ROUNDING = 0.1


def unsupported(reading: CardReading) -> Iterator[Flag]:
    card, weights = reading.card, audit_weights()
    words = [word for word in tag_words(reading, card.tag, weights.rates) if not word.is_jargon]
    if not words:
        return
    # A fragment is fair if it is so alone, or as the end of what stands above it.
    statements = [card.tag, f"{card.context} {card.tag}"] if card.context else [card.tag]
    doubt = min(_doubt(reading, statement, weights) for statement in statements)
    unsaid = never_said(card)
    is_plain = bool(unsaid) or is_opposite(reading)
    if not (is_plain or doubt >= weights.thresholds["flagged"] or is_bare_fragment(reading, words)):
        return
    is_sure = is_plain or doubt >= weights.thresholds["sure"]
    named = unsaid or ([] if is_plain else _most_missed(card, words))
    reason, question = _worded(reading, named, is_sure)
    closest = reading.sentences[int(reading.closeness(statements[-1]).argmax())]
    yield Flag(
        Fault.UNSUPPORTED,
        reason,
        question,
        0.7 if is_sure else 0.35,
        (closest,),
        closest,
        tag_spans=tuple(named) or (Span(0, len(card.tag)),),
    )


def never_said(card: CardText) -> list[Span]:
    """What a card must say itself: extinction, and the tag's figures.

    Debaters overstate in these ways so often that a model fitted to their tags learns to allow it.
    """
    tag, text = card.tag, card.text
    found = [Span(*match.span()) for match in _FIGURE.finditer(tag) if not _has_figure(text, match[1])]
    if (stakes := _EXTINCTION.search(tag)) and not _END_OF_HUMANITY.search(text):
        found.append(Span(*stakes.span()))
    return sorted(found)


def is_opposite(reading: CardReading) -> bool:
    """Whether the closest sentence contests the tag and none supports it, whatever words they share."""
    judged = _judged(reading, reading.card.tag)
    return judged[0].contests >= _OPPOSES and all(each.supports < _DISAGREES for each in judged)


def is_bare_fragment(reading: CardReading, words: Sequence[TagWord]) -> bool:
    """Whether nothing in the card backs a tag of a word or two. The tags above it cannot make up for that."""
    tag = reading.card.tag
    if not 0 < len(words) <= _FRAGMENT_WORDS or _EXTINCTION.search(tag):
        return False
    is_worded = any(word.likeness >= _SYNONYM for word in words)
    # The stance model half agrees with almost any bare noun, so it must be sure.
    return not is_worded and all(each.supports < _AGREES for each in _judged(reading, tag))


def support_features(reading: CardReading, statement: str, by_words: float) -> dict[str, float]:
    closeness = reading.closeness(statement)[reading.embedded]
    shares = reading.shares_read[reading.embedded] + 0.01
    judged = _judged(reading, statement)
    return {
        "by_words": by_words,
        "whole": unit(reading.embeddings.mean(axis=0)) @ embed([statement])[0],
        "ends": closeness[[0, -1]].mean(),
        "read": np.average(closeness, weights=shares) - closeness.mean(),
        "is_marked": float(bool(reading.card.read)),
        "supports": fmean(each.supports for each in judged),
        "contests": fmean(each.contests for each in judged),
    }


def logit_of(scorer: Scorer, features: dict[str, float]) -> float:
    return float(scorer({name: [value] for name, value in features.items()})[0, 0])


def _doubt(reading: CardReading, statement: str, weights: AuditWeights) -> float:
    words = tag_words(reading, statement, weights.rates)
    by_words = logit_of(weights.by_words, word_features(reading, words))
    return logit_of(weights.unsupported, support_features(reading, statement, by_words))


def _judged(reading: CardReading, statement: str) -> list[Judgement]:
    """The verdicts on the closest sentences: each alone, closest first, and then together."""
    closest = best_first(reading.closeness(statement), _JUDGED_TOGETHER).tolist()
    texts = [reading.texts[number] for number in closest[:_JUDGED_ALONE]]
    texts.append(" ".join(reading.texts[number] for number in sorted(closest)))
    return judge_all([(text, statement) for text in texts])


def _has_figure(text: str, figure: str) -> bool:
    """Allows for rounding. A card that spells its numbers out is given the benefit of the doubt."""
    (wanted, *_), held = _numbers(figure), _numbers(text)
    return any(abs(each - wanted) <= _ROUNDING * wanted for each in held) or bool(_SPELT_NUMBER.search(text))


def _numbers(text: str) -> list[float]:
    return [float(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", text)]


def _most_missed(card: CardText, words: Sequence[TagWord]) -> list[Span]:
    """A part of "post-war" is named by the whole, and not at all if the card has "postwar"."""
    missed = [word for word in words if word.likeness < _SYNONYM and word.expected >= _USUALLY_SAID]
    missed.sort(key=lambda word: word.weight * (word.likeness - 1))
    compounds = [Span(*match.span()) for match in _COMPOUND.finditer(card.tag)]
    wholes = (next((each for each in compounds if each.contains(word.span)), word.span) for word in missed)
    closed = card.text.lower().replace("-", "")
    lacked = [
        span
        for span in dict.fromkeys(wholes)
        if not re.search(rf"\b{re.escape(span.of(card.tag).lower().replace('-', ''))}\b", closed)
    ]
    return sorted(lacked[:_MOST_NAMED])


def _worded(reading: CardReading, named: Sequence[Span], is_sure: bool) -> tuple[str, str]:
    tag, author = reading.card.tag, reading.author
    verdict = f"The card {'does not seem to' if is_sure else 'may not'} say what the tag says."
    if named:
        words = listed(tag, named, "or")
        return f"{verdict} It never says {words}.", f"Where does {author} say {words}?"
    if is_opposite(reading):
        verdict += " Its closest sentence seems to say the opposite."
    return verdict, f"Which line of {author if reading.card.short_cite else 'the card'} says {quoted(tag)}?"
