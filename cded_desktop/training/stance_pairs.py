"""The stance model's training pairs: arguments with motions, claims with claims, and evidence with claims."""

import random
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TypeVar

from cded_desktop.language.motions import as_statement
from cded_desktop.language.stance import Verdict
from cded_desktop.language.words import stems
from cded_desktop.training.corpora import arguments
from cded_desktop.training.corpora.arguments import Argument, Cluster
from cded_desktop.training.corpora.ibm2015 import Topic, claim_key, load_topics
from cded_desktop.training.negation import reversed_statement
from cded_desktop.training.splits import is_for_heads, is_kept_out

Pair = tuple[str, str, Verdict]
Item = TypeVar("Item", Argument, Cluster)

_REVERSED = {Verdict.SUPPORTS: Verdict.CONTESTS, Verdict.CONTESTS: Verdict.SUPPORTS}
_REVERSED_SHARE = 0.3


def stance_pairs(corpora: Path) -> list[Pair]:
    rng = random.Random(0)
    key_points, perspectives = trainable_clusters(corpora)
    wikipedia = [
        claim for claim in arguments.load_claim_stance(corpora, "train") if not is_kept_out(claim.motion)
    ]
    sided = [
        *wikipedia * 3,
        *rng.sample(_trainable(arguments.load_argq(corpora)), 9000),
        *(argument for argument in _trainable(arguments.load_valueeval(corpora)) if len(argument.text) < 260),
        *(
            Argument(c.motion, text, c.is_pro)
            for c in (key_points + perspectives) * 2
            for text in c.texts[:3]
        ),
    ]
    pairs = [(a.text, as_statement(a.motion), Verdict(a.is_pro)) for a in sided]
    pairs += [(text, rng.choice(pairs)[1], Verdict.NEITHER) for text, _, _ in rng.sample(pairs, 1200)]
    pairs += rng.sample(list(claim_pairs(key_points, rng)), 3500)
    pairs += rng.sample(list(claim_pairs(perspectives, rng)), 4500)
    pairs = [sometimes_reversed(pair, rng) for pair in pairs]
    sides = {claim_key(claim.text): claim.is_pro for claim in wikipedia}
    for topic in load_topics(corpora):
        if not is_kept_out(topic.motion):
            pairs += _evidence_pairs(topic, sides, rng)
    return pairs


def trainable_clusters(corpora: Path) -> tuple[list[Cluster], list[Cluster]]:
    """Those of ArgKP, and those of Perspectrum, that the neural models may see."""
    return _trainable(arguments.load_argkp(corpora, "train")[0]), _trainable(
        arguments.load_perspectrum(corpora)
    )


def _trainable(items: list[Item]) -> list[Item]:
    return [item for item in items if not is_kept_out(item.motion) and not is_for_heads(item.motion)]


def sometimes_reversed(pair: Pair, rng: random.Random) -> Pair:
    return _reversed(pair) if rng.random() < _REVERSED_SHARE else pair


def _reversed(pair: Pair) -> Pair:
    text, target, verdict = pair
    opposite = reversed_statement(target)
    return (text, opposite, _REVERSED.get(verdict, verdict)) if opposite else pair


def _nearest(text: str, others: Sequence[str], rng: random.Random) -> str:
    """Opposite claims that share words teach the most."""
    own = set(stems(text))
    return max(others, key=lambda other: len(own & set(stems(other))) + rng.random())


def claim_pairs(clusters: list[Cluster], rng: random.Random) -> Iterator[Pair]:
    for _, grouped in groupby(sorted(clusters, key=lambda c: c.motion), key=lambda c: c.motion):
        group = list(grouped)
        for cluster in group:
            allies = [c.texts[0] for c in group if c.is_pro == cluster.is_pro and c is not cluster]
            rivals = [c.texts[0] for c in group if c.is_pro != cluster.is_pro]
            for text in cluster.texts[1:]:
                yield text, cluster.texts[0], Verdict.SUPPORTS
                if rivals:
                    yield text, _nearest(text, rivals, rng), Verdict.CONTESTS
                if allies:
                    yield text, rng.choice(allies), Verdict.NEITHER


def _evidence_pairs(topic: Topic, sides: dict[str, bool], rng: random.Random) -> Iterator[Pair]:
    for claim in topic.claims:
        side = sides.get(claim_key(claim.text))
        rivals = [
            c.text for c in topic.claims if side is not None and sides.get(claim_key(c.text)) == (not side)
        ]
        for evidence in claim.evidence[:3]:
            passage = evidence.span.of(topic.articles[claim.article].text)
            pair = (passage, claim.text, Verdict.SUPPORTS)
            yield from dict.fromkeys([pair, _reversed(pair)])
            if rivals:
                yield passage, _nearest(passage, rivals, rng), Verdict.CONTESTS
                yield passage, as_statement(topic.motion), Verdict(bool(side))
            if rng.random() < 0.3:
                yield _random_sentence(topic, rng), claim.text, Verdict.NEITHER


def _random_sentence(topic: Topic, rng: random.Random) -> str:
    article = rng.choice(topic.articles)
    return rng.choice(article.paragraphs).span.of(article.text).split(". ")[0]
