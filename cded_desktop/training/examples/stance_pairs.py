"""The stance model's pairs from the corpora of short arguments: with motions, and with each other."""

import random
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TypeVar

from cded_desktop.nlp.models.stance import StanceLabel
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.training.corpora import arguments
from cded_desktop.training.corpora.arguments import Argument, Cluster
from cded_desktop.training.corpora.splits import is_for_heads, is_kept_out
from cded_desktop.training.examples.reversal import reversed_statement

Pair = tuple[str, str, StanceLabel]
GradedPair = tuple[str, str, StanceLabel, float]
"""With the share of the label that is the verdict's. The rest is "neither"."""
Item = TypeVar("Item", Argument, Cluster)

_REVERSED = {StanceLabel.SUPPORTS: StanceLabel.CONTESTS, StanceLabel.CONTESTS: StanceLabel.SUPPORTS}
_REVERSED_SHARE = 0.3


def stance_pairs(corpora: Path) -> list[Pair]:
    rng = random.Random(0)
    key_points, perspectives = trainable_clusters(corpora)
    wikipedia = [
        claim for claim in arguments.load_claim_stance(corpora, "train") if not is_kept_out(claim.motion)
    ]
    sided = [
        *wikipedia * 2,
        *rng.sample(_trainable(arguments.load_argq(corpora)), 5000),
        *(argument for argument in _trainable(arguments.load_valueeval(corpora)) if len(argument.text) < 260),
        *(
            Argument(c.motion, text, c.is_pro)
            for c in (key_points + perspectives) * 2
            for text in c.texts[:3]
        ),
    ]
    pairs = [(a.text, as_statement(a.motion), StanceLabel(a.is_pro)) for a in sided]
    pairs += [(text, rng.choice(pairs)[1], StanceLabel.NEITHER) for text, _, _ in rng.sample(pairs, 1000)]
    pairs += rng.sample(list(claim_pairs(key_points, rng)), 2000)
    pairs += rng.sample(list(claim_pairs(perspectives, rng)), 3500)
    return [sometimes_reversed(pair, rng) for pair in pairs]


def trainable_clusters(corpora: Path) -> tuple[list[Cluster], list[Cluster]]:
    """The clusters of ArgKP, and those of Perspectrum, that the neural models may see."""
    return _trainable(arguments.load_argkp(corpora, "train")[0]), _trainable(
        arguments.load_perspectrum(corpora)
    )


def _trainable(items: list[Item]) -> list[Item]:
    return [item for item in items if not is_kept_out(item.motion) and not is_for_heads(item.motion)]


def sometimes_reversed(pair: Pair, rng: random.Random) -> Pair:
    return reversed_pair(pair) if rng.random() < _REVERSED_SHARE else pair


def reversed_pair(pair: Pair) -> Pair:
    text, target, verdict = pair
    opposite = reversed_statement(target)
    return (text, opposite, _REVERSED.get(verdict, verdict)) if opposite else pair


def nearest_in_words(text: str, others: Sequence[str], rng: random.Random) -> str:
    """The one of `others` that shares the most stems with `text`, as the hardest example."""
    own = set(stems(text))
    return max(others, key=lambda other: len(own & set(stems(other))) + rng.random())


def claim_pairs(clusters: list[Cluster], rng: random.Random) -> Iterator[Pair]:
    for _, grouped in groupby(sorted(clusters, key=lambda c: c.motion), key=lambda c: c.motion):
        group = list(grouped)
        for cluster in group:
            allies = [c.texts[0] for c in group if c.is_pro == cluster.is_pro and c is not cluster]
            rivals = [c.texts[0] for c in group if c.is_pro != cluster.is_pro]
            for text in cluster.texts[1:]:
                yield text, cluster.texts[0], StanceLabel.SUPPORTS
                if rivals:
                    yield text, nearest_in_words(text, rivals, rng), StanceLabel.CONTESTS
                if allies:
                    yield text, rng.choice(allies), StanceLabel.NEITHER
