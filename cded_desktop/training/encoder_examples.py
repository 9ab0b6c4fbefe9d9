"""What the encoder learns from: labelled sentences, and groups of claims that say the same."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from cded_desktop.documents.model import Document, Span
from cded_desktop.findings import EvidenceType
from cded_desktop.language.encoder import Head
from cded_desktop.language.parsing import split_sentences
from cded_desktop.training.corpora.arguments import Cluster
from cded_desktop.training.corpora.ibm2015 import LabelledClaim, Topic, load_topics
from cded_desktop.training.corpora.labelled import LabelledSentence, load_sentence_labels, load_written
from cded_desktop.training.splits import DEVELOPMENT_TOPICS, TEST_TOPICS
from cded_desktop.training.stance_pairs import trainable_clusters

_KINDS = {"S": Head.STUDY, "E": Head.EXPERT, "A": Head.ANECDOTAL}
_PASSES = 2
_PLAIN_SENTENCES_A_PASS = 11_000
_PAIRS_A_GROUP = 16


@dataclass(frozen=True)
class Example:
    """Heads missing from `targets` learn nothing from this sentence."""

    text: str
    targets: dict[Head, bool] = field(default_factory=dict)
    claim: Span | None = None


def sentence_passes(corpora: Path) -> list[list[Example]]:
    """Each pass has every positive example, and a fresh sample of the far commoner negatives."""
    rng = random.Random(0)
    topics = load_topics(corpora)
    unseen = {number for t in topics if t.id in TEST_TOPICS | DEVELOPMENT_TOPICS for number in t.article_ids}
    unseen_openings = {
        a.text[:300] for t in topics for n, a in zip(t.article_ids, t.articles, strict=True) if n in unseen
    }
    wikipedia = [
        example
        for topic in topics
        for index, article in enumerate(topic.articles)
        if article.text[:300] not in unseen_openings
        for example in _article_examples(topic, index)
    ]
    positive = [example for example in wikipedia if any(example.targets.values())]
    negative = [example for example in wikipedia if not any(example.targets.values())]
    rng.shuffle(negative)
    ours = [
        Example(s.text, _kinds(s) | {Head.SUBJECTIVE: "O" in s.labels})
        for s in load_sentence_labels(corpora)
        if s.article not in unseen
    ]
    ours += [
        Example(s.text, _kinds(s) | {Head.CLAIM: s.claim is not None}, s.claim)
        for document in load_written() * 2
        for paragraph in document.paragraphs
        for s in paragraph
    ]
    size = _PLAIN_SENTENCES_A_PASS
    return [positive + ours + negative[number * size : (number + 1) * size] for number in range(_PASSES)]


def paraphrase_groups(corpora: Path) -> list[list[tuple[str, str]]]:
    """Pairs that say the same. A motion's pairs share a group, so each has hard rivals to be told from."""
    rng = random.Random(0)
    key_points, perspectives = trainable_clusters(corpora)
    pairs = [pair for _ in range(14) for pair in _pairs(key_points, rng)]
    pairs += [pair for _ in range(2) for pair in _pairs(perspectives, rng)]
    return [pairs[start : start + _PAIRS_A_GROUP] for start in range(0, len(pairs), _PAIRS_A_GROUP)]


def _pairs(clusters: list[Cluster], rng: random.Random) -> Iterator[tuple[str, str]]:
    motions = [list(group) for _, group in groupby(clusters, key=lambda cluster: cluster.motion)]
    for group in rng.sample(motions, len(motions)):
        yield from ((rng.choice(c.texts[1:]), c.texts[0]) for c in group if len(c.texts) > 1)


def _kinds(sentence: LabelledSentence) -> dict[Head, bool]:
    return {head: letter in sentence.labels for letter, head in _KINDS.items()}


def _article_examples(topic: Topic, index: int) -> Iterator[Example]:
    article = topic.articles[index]
    claims = [claim for claim in topic.claims if claim.article == index]
    for sentence in split_sentences(article.text):
        if sentence.end - sentence.start > 20:
            yield _example(article, sentence, claims)


def _example(article: Document, sentence: Span, claims: list[LabelledClaim]) -> Example:
    inside = [claim.span for claim in claims if sentence.contains(claim.span)]
    passages = [e for claim in claims for e in claim.evidence if e.span.overlaps(sentence)]
    targets = {Head.CLAIM: bool(inside)}
    # Evidence was sought only where a claim had been found.
    if claims:
        for head, kind in enumerate(EvidenceType, start=Head.STUDY_EVIDENCE):
            targets[Head(head)] = any(kind in passage.types for passage in passages)
    if passages:
        targets[Head.OPENS] = 2 * sum(p.span.start >= sentence.start for p in passages) >= len(passages)
        targets[Head.CLOSES] = 2 * sum(p.span.end <= sentence.end for p in passages) >= len(passages)
    longest = max(inside, key=lambda span: span.end - span.start, default=None)
    claim = longest and Span(longest.start - sentence.start, longest.end - sentence.start)
    return Example(sentence.of(article.text), targets, claim)
