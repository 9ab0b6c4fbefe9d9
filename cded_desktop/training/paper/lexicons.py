"""The paper's learned resources. As in the paper, they come from the held-out topics alone."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.feature_selection import chi2
from sklearn.linear_model import LogisticRegression

from cded_desktop.domain.findings import EvidenceType
from cded_desktop.nlp.models.vectors import word_vectors
from cded_desktop.nlp.text.content_words import stem, words
from cded_desktop.training.corpora.ibm2015 import Topic
from cded_desktop.training.corpora.own_data import load_factual_labels, load_sentence_labels
from cded_desktop.training.evidence.tasks import tasks_of

Lexicon = dict[str, float]
"""Terms, each with its weight."""

_RELATIONS = {"!", "+", "\\"}
"""WordNet's marks for antonyms, derived forms and pertainyms."""
_FEWEST_TOPICS = 3


@dataclass(frozen=True)
class Lexicons:
    evidence: dict[str, Lexicon]
    claims: dict[str, Lexicon]
    subjective: Lexicon
    factual: Lexicon
    families: dict[str, list[str]]


def terms(text: str) -> list[str]:
    """Stems and pairs of stems, function words included."""
    single = [stem(word) for word in words(text)]
    return single + [" ".join(pair) for pair in pairwise(single)]


def weigh(lexicon: Lexicon, text_terms: Sequence[str]) -> float:
    return sum(lexicon.get(term, 0.0) for term in dict.fromkeys(text_terms))


def learn_lexicons(corpora: Path, topics: Sequence[Topic], wordnet: Path) -> Lexicons:
    held_out = [topic for topic in topics if topic.is_held_out]
    tasks = [task for topic in held_out for task in tasks_of(topic, whole_topic=True)]
    collections = {task.topic.id: task.collection for task in tasks}
    sentences = [(number, n) for number, collection in collections.items() for n in range(len(collection))]
    texts = [(number, collections[number].text(n)) for number, n in sentences]
    claims = [(task.topic.id, task.claim.text) for task in tasks]
    evidence_lexicons, claim_lexicons = {}, {}
    for column, kind in enumerate(EvidenceType):
        inside = {(task.topic.id, n) for task in tasks for passage in task.answers[column] for n in passage}
        evidence_lexicons[str(kind)] = _learn(texts, [sentence in inside for sentence in sentences], 150)
        claim_lexicons[str(kind)] = _learn(claims, [task.has_evidence[column] for task in tasks], 40)

    topic_of = {article: topic.id for topic in held_out for article in topic.article_ids}
    labelled = [(topic_of[s.article], s) for s in load_sentence_labels(corpora) if s.article in topic_of]
    subjective = _learn(
        [(number, s.text) for number, s in labelled], ["O" in s.labels for _, s in labelled], 200
    )
    is_factual = load_factual_labels()
    judged = [(topic.id, claim) for topic in topics for claim in topic.claims if claim.line in is_factual]
    factual = _learn([(number, c.text) for number, c in judged], [is_factual[c.line] for _, c in judged], 80)
    return Lexicons(evidence_lexicons, claim_lexicons, subjective, factual, _word_families(wordnet))


def _learn(texts: Sequence[tuple[int, str]], labels: Sequence[bool], size: int) -> Lexicon:
    """The terms most tied to the label, in several topics, weighted by a logistic regression."""
    vectorizer = CountVectorizer(analyzer=terms, binary=True, min_df=_FEWEST_TOPICS)
    counts = vectorizer.fit_transform(text for _, text in texts)
    topic_ids = np.array([number for number, _ in texts])
    spread = sum(np.asarray(counts[topic_ids == number].sum(axis=0))[0] > 0 for number in set(topic_ids))
    strength = np.nan_to_num(chi2(counts, labels)[0]) * (spread >= _FEWEST_TOPICS)
    chosen = np.argsort(-strength, kind="stable")[:size]
    weights = LogisticRegression(C=0.5, max_iter=500).fit(counts[:, chosen], labels).coef_[0]
    return dict(zip(vectorizer.get_feature_names_out()[chosen], weights.round(3).tolist(), strict=True))


def _word_families(wordnet: Path) -> dict[str, list[str]]:
    """Each stem's relatives in WordNet, among the stems that our vectors know, to keep the table small."""
    synsets, links = {}, []
    for part, name in {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}.items():
        for line in (wordnet / f"data.{name}").read_text(encoding="utf-8").splitlines():
            if line.startswith(" "):
                continue
            offset, _, _, count, *rest = line.partition(" | ")[0].split()
            size = int(count, 16)
            members = synsets[part, offset] = [
                stem(re.sub(r"\(.*", "", word)) for word in rest[: 2 * size : 2]
            ]
            for start in range(2 * size + 1, 2 * size + 1 + 4 * int(rest[2 * size]), 4):
                mark, target, target_part, ends = rest[start : start + 4]
                if mark in _RELATIONS and ends != "0000":
                    links.append(
                        (members[int(ends[:2], 16) - 1], (target_part, target), int(ends[2:], 16) - 1)
                    )
    families: dict[str, set[str]] = defaultdict(set)
    known = word_vectors().rows
    for source, synset, index in links:
        relative = synsets[synset][index]
        if relative != source and source in known and relative in known:
            families[source].add(relative)
    return {source: sorted(relatives) for source, relatives in sorted(families.items())}
