"""Trains the small network that ranks candidates for a claim. Its three outputs share one hidden layer."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from cded_desktop.domain.arrays import Floats, Mask
from cded_desktop.nlp.models.scorers import Scorer


@dataclass(frozen=True, eq=False)
class RankingList:
    """One claim's candidates. `exact` and `overlapping` have a column for each type."""

    features: Floats
    exact: Mask
    overlapping: Mask
    holds_claim: Mask
    weight: float = 1.0


@dataclass(frozen=True)
class Settings:
    members: int = 4
    width: int = 48
    passes: int = 6
    dropout: float = 0.05
    decay: float = 0.5
    rate: float = 4e-3
    overlap_weight: float = 0.5
    elsewhere_weight: float = 0.5
    pointwise_weight: float = 0.25


def fit_ranker(lists: Sequence[RankingList], names: tuple[str, ...], settings: Settings) -> Scorer:
    """Fits several networks from different seeds, and joins them into one that gives their mean."""
    sample = np.concatenate([ranking.features[::10] for ranking in lists])
    mean, spread = sample.mean(axis=0), sample.std(axis=0) + 1e-3
    members = [_fit_member(lists, mean, spread, settings, seed) for seed in range(settings.members)]
    inner, inner_bias, outer, outer_bias = zip(*members, strict=True)
    hidden = np.concatenate(inner).T / spread[:, None]
    first = (hidden, np.concatenate(inner_bias) - mean @ hidden)
    return Scorer(
        names, (first, (np.concatenate(outer, axis=1).T / len(members), np.mean(outer_bias, axis=0)))
    )


def _fit_member(
    lists: Sequence[RankingList], mean: Floats, spread: Floats, settings: Settings, seed: int
) -> Any:
    torch.manual_seed(seed)
    rng = random.Random(seed)
    types = lists[0].exact.shape[1]
    inner, outer = torch.nn.Linear(len(mean), settings.width), torch.nn.Linear(settings.width, types)
    torch.nn.init.constant_(outer.bias, -5.0)
    parameters = [*inner.parameters(), *outer.parameters()]
    groups = [
        {"params": [inner.weight, outer.weight]},
        {"params": [inner.bias, outer.bias], "weight_decay": 0},
    ]
    optimiser = torch.optim.AdamW(groups, settings.rate, weight_decay=settings.decay)
    order = [ranking for _ in range(settings.passes) for ranking in rng.sample(list(lists), len(lists))]
    batches = [order[start : start + 32] for start in range(0, len(order), 32)]
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, len(batches))
    for batch in batches:
        inputs = torch.from_numpy((np.concatenate([ranking.features for ranking in batch]) - mean) / spread)
        # A whole list loses the same features, so that its candidates stay comparable.
        sizes = torch.tensor([len(ranking.features) for ranking in batch])
        kept = functional.dropout(torch.ones(len(batch), len(mean)), settings.dropout)
        logits = outer(inner(inputs * kept.repeat_interleave(sizes, 0)).relu())
        _loss(logits, batch, settings).backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return [parameter.detach().numpy() for parameter in parameters]


def _loss(logits: Any, batch: list[RankingList], settings: Settings) -> Any:
    """The ranking loss: listwise for the order, and pointwise so that scores compare across claims."""

    def table(rows: list[Any], filler: float = 0) -> Any:
        return torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=filler)

    scores = table(list(logits.split([len(ranking.features) for ranking in batch])), -1e4)
    exact = table([torch.from_numpy(ranking.exact) for ranking in batch])
    overlapping = table([torch.from_numpy(ranking.overlapping) for ranking in batch])
    holds_claim = table([torch.from_numpy(ranking.holds_claim) for ranking in batch])[..., None]
    pointwise = functional.binary_cross_entropy_with_logits(scores, exact.float(), reduction="none").sum(1)
    loss = settings.pointwise_weight * pointwise + _surprise(scores, exact)
    loss = loss + settings.overlap_weight * _surprise(scores, overlapping)
    loss = loss + settings.elsewhere_weight * _surprise(
        scores.masked_fill(holds_claim, -1e4), exact & ~holds_claim
    )
    return (loss.sum(1) * torch.tensor([ranking.weight for ranking in batch])).mean()


def _surprise(scores: Any, right: Any) -> Any:
    """Minus the log of the chance that a draw by softmax is right; zero for a list with no right answer."""
    return (scores.logsumexp(1) - scores.masked_fill(~right, -1e4).logsumexp(1)) * right.any(1)
