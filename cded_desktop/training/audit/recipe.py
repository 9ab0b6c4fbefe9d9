"""Fits the check that a card does not support its tag.

The neural models have seen most training cards. So words alone are fitted on those, and the regression over
the neural scores, with its thresholds, on the one resolution that they have not seen.
"""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from cded_desktop.domain.card_flags import CardText
from cded_desktop.nlp.audit.card_reading import CardReading
from cded_desktop.nlp.audit.support import (
    is_bare_fragment,
    is_opposite,
    logit_of,
    never_said,
    support_features,
)
from cded_desktop.nlp.audit.tag_words import ANY_STEM, TagWord, tag_words, word_features
from cded_desktop.nlp.audit.weights import AuditWeights
from cded_desktop.nlp.models.scorers import Features, Scorer
from cded_desktop.training.audit.pairs import Tagging, cards_by_resolution, taggings
from cded_desktop.training.corpora.splits import RESOLUTION_FOR_HEADS
from cded_desktop.training.examples.reversal import reversed_statement
from cded_desktop.training.regressions import fit_logistic

_OWN_FLAGGED = {"flagged": 0.15, "sure": 0.03}
"""The shares of cards flagged under their own tags. The first includes what the rules find."""
_WRONG_WEIGHT, _REVERSED_WEIGHT = 0.3, 0.15
_PRIOR_TAGS = 2


@dataclass(frozen=True)
class _Example:
    features: dict[str, float]
    is_wrong: bool
    weight: float


def train_audit(corpora: Path) -> AuditWeights:
    cards = cards_by_resolution(corpora, "train")
    own_words = {
        resolution: [word for card in some for word in tag_words(CardReading(card), card.tag, {ANY_STEM: 0})]
        for resolution, some in cards.items()
    }
    # Each resolution is read with the others' rates, as a user's cards will be.
    rates = {
        resolution: _rates(
            word for other, words in own_words.items() if other != resolution for word in words
        )
        for resolution in cards
    }
    unseen = cards.pop(RESOLUTION_FOR_HEADS)
    by_words = _fitted([each for name, some in cards.items() for each in _by_words(some, rates[name])], 1)
    examples = list(_by_models(unseen, rates[RESOLUTION_FOR_HEADS], by_words))
    scorer = _fitted(examples, 0.3)
    own = np.array([logit_of(scorer, each.features) for each in examples if not each.is_wrong])
    ruled = np.repeat([_breaks_a_rule(card, rates[RESOLUTION_FOR_HEADS]) for card in unseen], 2)
    logging.getLogger(__name__).info("own tags that a rule flags: %.3f", ruled.mean())
    thresholds = {
        "flagged": float(np.quantile(np.where(ruled, own.max(), own), 1 - _OWN_FLAGGED["flagged"])),
        "sure": float(np.quantile(own, 1 - _OWN_FLAGGED["sure"])),
    }
    return AuditWeights(
        _rates(w for words in own_words.values() for w in words), by_words, scorer, thresholds
    )


def _rates(words: Iterable[TagWord]) -> dict[str, float]:
    tagged: Counter[str] = Counter()
    held: Counter[str] = Counter()
    for word in words:
        tagged[word.stem] += 1
        held[word.stem] += bool(word.forms)
    usual = held.total() / tagged.total()
    rates = {
        stem: (held[stem] + _PRIOR_TAGS * usual) / (n + _PRIOR_TAGS) for stem, n in tagged.items() if n > 1
    }
    return {stem: round(rate, 3) for stem, rate in sorted((rates | {ANY_STEM: usual}).items())}


def _both_ways(card: CardText) -> tuple[CardReading, CardReading]:
    """With its marks and without, since cards come either way."""
    return CardReading(card), CardReading(replace(card, read=()))


def _by_words(cards: Sequence[CardText], rates: Mapping[str, float]) -> Iterator[_Example]:
    for card, tags in zip(cards, taggings(cards), strict=True):
        readings = _both_ways(card)
        for kind, tag in tags.items():
            words, is_wrong = tag_words(readings[0], tag, rates), kind is not Tagging.OWN
            for reading in readings:
                yield _Example(
                    word_features(reading, words), is_wrong, 1 / (len(tags) - 1) if is_wrong else 1
                )


def _by_models(cards: Sequence[CardText], rates: Mapping[str, float], by_words: Scorer) -> Iterator[_Example]:
    for card, tags in zip(cards, taggings(cards), strict=True):
        wrong = [(tag, _WRONG_WEIGHT) for kind, tag in tags.items() if kind not in (Tagging.OWN, Tagging.ANY)]
        # The opposite of a tag has all its words, so only the stance model can tell them apart.
        if opposite := reversed_statement(card.tag):
            wrong.append((opposite, _REVERSED_WEIGHT))
        for number, (tag, weight) in enumerate([(card.tag, 1.0), *wrong]):
            for reading in _both_ways(replace(card, tag=tag)):
                logit = logit_of(by_words, word_features(reading, tag_words(reading, tag, rates)))
                yield _Example(support_features(reading, tag, logit), number > 0, weight)


def _breaks_a_rule(card: CardText, rates: Mapping[str, float]) -> bool:
    reading = CardReading(card)
    words = [word for word in tag_words(reading, card.tag, rates) if not word.is_jargon]
    return bool(never_said(card)) or is_opposite(reading) or is_bare_fragment(reading, words)


def _fitted(examples: Sequence[_Example], strength: float) -> Scorer:
    features: Features = {name: [each.features[name] for each in examples] for name in examples[0].features}
    labels = np.array([[each.is_wrong] for each in examples])
    return fit_logistic(features, labels, np.array([[each.weight] for each in examples]), strength=strength)
