"""Trains the underlining networks on DebateSum's training cards."""

import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from scipy.special import logit
from torch.nn import functional

from cded_desktop.briefs.file_cards import covers
from cded_desktop.nlp.cutting.features import BUCKETS, card_features
from cded_desktop.nlp.cutting.sentences import Sentence, sentences_of
from cded_desktop.nlp.cutting.underlining import ROUNDS, WEIGHTS_FILE, logits
from cded_desktop.training.cutting.cards import UnderlinedCard, underlined_cards

_LONGEST_CARD = 1200
_NETWORKS, _PASSES, _CARDS_A_STEP = 4, 2, 4
_WIDTH, _RATE, _DECAY, _DROPOUT = 32, 6e-3, 0.4, 0.2
_WITHOUT_TAG = 10
"""One card in so many is shown with no tag, as a fresh selection is."""

Example = dict[str, Any]


def train_underlining(corpora: Path, out: Path) -> None:
    cards = [card for card in underlined_cards(corpora, "train") if len(card.text.split()) <= _LONGEST_CARD]
    save(fit_all([(card, sentences_of(card.text)) for card in cards]), out)


def fit_all(cards: Sequence[tuple[UnderlinedCard, Sequence[Sentence]]]) -> list[dict[str, Any]]:
    examples = [
        example_of(card, sentences, card.tag if number % _WITHOUT_TAG else "")
        for number, (card, sentences) in enumerate(cards)
        if sentences
    ]
    return [fit(examples, seed) for seed in range(_NETWORKS)]


def save(networks: Sequence[dict[str, Any]], out: Path) -> None:
    stacked: dict[str, Any] = {
        name: np.array([each[name] for each in networks], np.float16) for name in networks[0]
    }
    np.savez_compressed(out / WEIGHTS_FILE, **stacked)


def example_of(card: UnderlinedCard, sentences: Sequence[Sentence], tag: str) -> Example:
    labels = [covers(card.underlined, place.start) for each in sentences for place in each.places]
    example = card_features(sentences, tag) | {"labels": np.array(labels, np.float32)}
    return {name: torch.from_numpy(array) for name, array in example.items()}


def fit(examples: Sequence[Example], seed: int) -> dict[str, Any]:
    torch.manual_seed(seed)
    weights = _fresh_weights(examples[0])
    rng = random.Random(seed)
    course = [example for _ in range(_PASSES) for example in rng.sample(examples, len(examples))]
    starts = range(0, len(course), _CARDS_A_STEP)
    optimiser = torch.optim.AdamW(weights.values(), _RATE, weight_decay=_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=len(starts), pct_start=0.1)
    for start in starts:
        optimiser.zero_grad()
        for example in course[start : start + _CARDS_A_STEP]:
            _loss(weights, example).backward()
        optimiser.step()
        schedule.step()
    return {name: values.detach().numpy() for name, values in weights.items()}


def _loss(weights: dict[str, Any], example: Example) -> Any:
    """How much a debater underlines is habit, so the network is told that, and learns only which words."""
    habit = float(logit(example["labels"].mean().clip(0.03, 0.97).item()))
    scores = logits(weights, example, partial(functional.dropout, p=_DROPOUT)) + habit
    return functional.binary_cross_entropy_with_logits(scores, example["labels"]) * (len(scores) / 300) ** 0.5


def _fresh_weights(example: Example) -> dict[str, Any]:
    given = ("vectors", "word_measures", "embeddings", "sentence_measures")
    inputs = {name: example[name].shape[1] for name in given}
    inputs |= dict.fromkeys(("pooled", "card", "word", "sentence"), _WIDTH)
    inputs["sentence_neighbours"] = _WIDTH * example["sentence_neighbours"].shape[1]
    for number in range(ROUNDS):
        inputs |= {f"head{number}": _WIDTH, f"own{number}": _WIDTH}
        inputs[f"neighbours{number}"] = _WIDTH * example["neighbours"].shape[1]
    weights = {name: torch.randn(count, _WIDTH) * 0.5 / count**0.5 for name, count in inputs.items()}
    weights |= {
        "traits": torch.zeros(BUCKETS, _WIDTH),
        "out": torch.randn(_WIDTH, 1) * 0.1,
        "direct": torch.zeros(inputs["sentence_measures"], 1),
        "bias": torch.zeros(1),
    }
    return {name: values.requires_grad_() for name, values in weights.items()}
