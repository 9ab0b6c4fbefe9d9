"""What the encoder learns from: labelled sentences, and groups of claims that say the same."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from cded_desktop.domain.document import Document, Span
from cded_desktop.domain.findings import EvidenceType
from cded_desktop.nlp.models.encoder import Head
from cded_desktop.nlp.models.parser import split_sentences
from cded_desktop.training.corpora.arguments import Cluster
from cded_desktop.training.corpora.ibm2015 import LabelledClaim, Topic, topics_apart_from
from cded_desktop.training.corpora.own_data import load_sentence_labels, load_written
from cded_desktop.training.corpora.practice import (
    STATES,
    SUPPORTS,
    PracticeCase,
    Sentence,
    load_judged_passages,
    load_labelled_cards,
    load_written_cases,
)
from cded_desktop.training.corpora.splits import DEVELOPMENT_TOPICS, RESOLUTION_FOR_HEADS, TEST_TOPICS
from cded_desktop.training.examples.stance_pairs import trainable_clusters

_KINDS = {"S": Head.STUDY, "E": Head.EXPERT, "A": Head.ANECDOTAL}
_PASSES = 2
_PLAIN_WIKIPEDIA_SENTENCES = 6000
_MINOR_CLAIM = 0.25
_PAIRS_A_GROUP = 16


@dataclass(frozen=True)
class Example:
    """A sentence with its training targets. Heads missing from `targets` learn nothing from it."""

    text: str
    targets: dict[Head, float] = field(default_factory=dict)
    claim: Span | None = None


def sentence_passes(corpora: Path) -> list[list[Example]]:
    """The examples for each training pass: all with a claim or a type, and a share of the commoner rest."""
    rng = random.Random(0)
    topics = topics_apart_from(corpora, TEST_TOPICS | DEVELOPMENT_TOPICS)
    articles = {number for topic in topics for number in topic.article_ids}
    wikipedia = [
        e for topic in topics for n in range(len(topic.articles)) for e in _article_examples(topic, n)
    ]
    practice = [_practice_example(s) for case in _practice_cases(corpora) for s in case.sentences]
    telling = [example for example in wikipedia + practice if _is_telling(example)]
    rest = rng.sample([e for e in wikipedia if not _is_telling(e)], _PLAIN_WIKIPEDIA_SENTENCES)
    rest += [example for example in practice if not _is_telling(example)]
    rest += [
        Example(s.text, _kinds(s.labels) | {Head.SUBJECTIVE: "O" in s.labels})
        for s in load_sentence_labels(corpora)
        if s.article in articles
    ]
    rest += [
        Example(s.text, _kinds(s.labels) | dict.fromkeys((Head.CLAIM, Head.ARGUABLE), bool(s.claim)), s.claim)
        for document in load_written()
        for paragraph in document.paragraphs
        for s in paragraph
    ]
    return [telling + rest[number::_PASSES] for number in range(_PASSES)]


def _is_telling(example: Example) -> bool:
    return any(target == 1 for head, target in example.targets.items() if head is not Head.REASON)


def paraphrase_groups(corpora: Path) -> list[list[tuple[str, str]]]:
    """Batches of claims paired with a paraphrase or evidence, grouped by subject to be hard negatives."""
    rng = random.Random(0)
    key_points, perspectives = trainable_clusters(corpora)
    pairs = [pair for _ in range(10) for pair in _pairs(key_points, rng)]
    pairs += _pairs(perspectives, rng)
    pairs += [pair for _ in range(2) for case in _practice_cases(corpora) for pair in _evidence(case, rng)]
    written = (each for each in load_judged_passages(corpora) if each.grade == 2 and not each.source)
    pairs += [(w.span.of(w.card.text), w.claim) for w in written if w.card.resolution != RESOLUTION_FOR_HEADS]
    return [pairs[start : start + _PAIRS_A_GROUP] for start in range(0, len(pairs), _PAIRS_A_GROUP)]


def _practice_cases(corpora: Path) -> list[PracticeCase]:
    cases = (*load_written_cases(), *load_labelled_cards(corpora).values())
    return [case for case in cases if not case.is_for_heads]


def _evidence(case: PracticeCase, rng: random.Random) -> Iterator[tuple[str, str]]:
    for point, claim in case.typed.items():
        if supporting := case.linked(SUPPORTS, point):
            yield rng.choice(supporting).text, claim


def _practice_example(sentence: Sentence) -> Example:
    letters = set(sentence.letters)
    targets = _kinds(sentence.letters) | {
        Head.ARGUABLE: 1.0 if letters & {"C", "R", "X"} else _MINOR_CLAIM * ("c" in letters),
        Head.REPORTED: bool(letters & {"R", "X"}),
        Head.REJECTED: "X" in letters,
        Head.REASON: any(link != STATES for link, _ in sentence.links),
    }
    return Example(sentence.text, targets, sentence.claim)


def _pairs(clusters: list[Cluster], rng: random.Random) -> Iterator[tuple[str, str]]:
    motions = [list(group) for _, group in groupby(clusters, key=lambda cluster: cluster.motion)]
    for group in rng.sample(motions, len(motions)):
        yield from ((rng.choice(c.texts[1:]), c.texts[0]) for c in group if len(c.texts) > 1)


def _kinds(labels: str) -> dict[Head, float]:
    return {head: letter in labels for letter, head in _KINDS.items()}


def _article_examples(topic: Topic, index: int) -> Iterator[Example]:
    article = topic.articles[index]
    claims = [claim for claim in topic.claims if claim.article == index]
    for sentence in split_sentences(article.text):
        if sentence.end - sentence.start > 20:
            yield _example(article, sentence, claims)


def _example(article: Document, sentence: Span, claims: list[LabelledClaim]) -> Example:
    inside = [claim.span for claim in claims if sentence.contains(claim.span)]
    passages = [e for claim in claims for e in claim.evidence if e.span.overlaps(sentence)]
    targets: dict[Head, float] = {Head.CLAIM: bool(inside)}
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
