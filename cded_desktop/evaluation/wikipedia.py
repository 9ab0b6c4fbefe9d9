"""Measures evidence and claims on whole Wikipedia topics, through the `analyse` that the window calls."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import (
    Claim,
    ClaimFound,
    EvidenceType,
    Passage,
    Request,
    confidence_in_words,
)
from cded_desktop.evaluation import baselines
from cded_desktop.evaluation.evidence_rows import COLUMNS, TYPES, baseline_results, ranking_row, selection_row
from cded_desktop.evaluation.paper_tables import committed_paper_results
from cded_desktop.evaluation.reciprocal_rank import Measure, Result, reciprocal_rank
from cded_desktop.evaluation.tables import Table, table, with_interval
from cded_desktop.nlp.analysis import analyse
from cded_desktop.nlp.text.content_words import words
from cded_desktop.training.claims.detector import claim_sentences
from cded_desktop.training.corpora.ibm2015 import Topic
from cded_desktop.training.evidence.tasks import Task, collection_of, tasks_of

_PUBLISHED = {Measure.EXACT: [".37", ".41", ".18"], Measure.OVERLAP: [".51", ".58", ".31"]}
_DEPTHS = (10, 20, 50)


@dataclass(frozen=True)
class FoundEvidence:
    task: Task
    claim: Claim

    def sentences(self, passage: Passage) -> range:
        return self.task.collection.sentences_at(passage.place)

    @property
    def result(self) -> Result:
        by_type = [
            [passage for passage in self.claim.evidence if passage.type is kind] for kind in EvidenceType
        ]
        lists = tuple([self.sentences(passage) for passage in passages] for passages in by_type)
        return Result(
            self.task, lists, tuple(any(passage.shown for passage in passages) for passages in by_type)
        )


def claims_of(request: Request) -> list[Claim]:
    return [event.claim for event in analyse(request) if isinstance(event, ClaimFound)]


def find_evidence(topics: Sequence[Topic]) -> list[FoundEvidence]:
    """The evidence found for each labelled claim, when it is given as if typed, with its own article."""
    found: list[FoundEvidence] = []
    for topic in topics:
        by_article = defaultdict(list)
        for task in tasks_of(topic, whole_topic=False):
            by_article[topic.articles[task.claim.article]].append(task)
        for article, tasks in by_article.items():
            texts = tuple(task.claim.text for task in tasks)
            request = Request((article,), topic.motion, texts, False, with_hidden=True)
            found += map(FoundEvidence, tasks, claims_of(request))
    return found


def evidence_tables(topics: Sequence[Topic], work: Path) -> Iterator[Table]:
    found = find_evidence(topics)
    ours, search = [item.result for item in found], baseline_results(baselines.bm25, topics, overlaps=False)
    paper = list(committed_paper_results(topics, work))
    rows = []
    for measure in Measure:
        systems = {"ours": ours, "paper's configuration": paper, "BM25": search}
        rows += [ranking_row(name, results, measure) for name, results in systems.items()]
        rows += [[measure, "published, 39 topics", *_PUBLISHED[measure]]] if measure in _PUBLISHED else []
    yield table(f"Evidence: MRR on {len(topics)} topics", ["measure", "system", *TYPES], rows)
    margins = [with_interval(_margins(ours, search, measure)) for measure in Measure]
    yield table("Margin over BM25, types pooled", list(Measure), [margins])

    rows = [selection_row("ours", ours), selection_row("paper's configuration", paper)]
    rows.append(selection_row("ours, all claims", [replace(r, passed=(True,) * len(TYPES)) for r in ours]))
    yield table("Exact MRR after claim selection", ["system", *TYPES], rows)
    yield _confidence_table(found)


def _margins(ours: list[Result], search: list[Result], measure: Measure) -> list[float]:
    """For each topic, the mean gain over every claim and type that has an answer."""
    gains = defaultdict(list)
    theirs = {(result.task.topic.id, result.task.claim.text): result for result in search}
    for result in ours:
        for column in COLUMNS:
            if (rank := reciprocal_rank(result, column, measure)) is not None:
                other = theirs[result.task.topic.id, result.task.claim.text]
                gains[result.task.topic.id].append(rank - (reciprocal_rank(other, column, measure) or 0))
    return [float(np.mean(topic)) for topic in gains.values()]


def _confidence_table(found: list[FoundEvidence]) -> Table:
    outcomes = defaultdict(list)
    for item in found:
        for passage in (passage for passage in item.claim.evidence if passage.shown):
            at = item.sentences(passage)
            overlaps = any(not set(at).isdisjoint(answer) for kind in item.task.answers for answer in kind)
            is_exact = any(at in kind for kind in item.task.answers)
            outcomes[confidence_in_words(passage.score)].append((passage.score, is_exact, overlaps))
    means = {name: np.mean(cases, axis=0) for name, cases in outcomes.items()}
    rows = [
        [name, str(len(outcomes[name])), *means[name]] for name in sorted(means, key=lambda n: -means[n][0])
    ]
    header = ["shown as", "passages", "mean score", "labelled exactly so", "overlaps evidence of any type"]
    return table("Confidence", header, rows)


def claim_table(topics: Sequence[Topic]) -> Table:
    rows = []
    for name, has_motion in (("with the motion", True), ("without", False)):
        scores = [_claim_scores(topic, topic.motion if has_motion else "") for topic in topics]
        columns = ([value for value in column if not np.isnan(value)] for column in zip(*scores, strict=True))
        rows.append([name, *map(with_interval, columns)])
    header = ["", *(f"precision at {depth}" for depth in _DEPTHS), "token F1 of boundaries"]
    return table("Claims, over all the articles of a topic", header, rows)


def _claim_scores(topic: Topic, motion: str) -> list[float]:
    collection, is_claim = collection_of(topic.articles), claim_sentences(topic)
    labelled = [(topic.articles[claim.article], claim.span) for claim in topic.claims]
    hits, boundary_scores = [], []
    for claim in claims_of(
        Request(topic.articles, motion, theirs=frozenset(a.key for a in topic.articles), with_hidden=True)
    ):
        places = [place for place in (claim.place, *claim.also_at) if place]
        hits.append(any(is_claim[collection.sentences_at(place)[0]] for place in places))
        same = [
            (a, span) for a, span in labelled if a.key == places[0].document and span.overlaps(places[0].span)
        ]
        boundary_scores += [max(_token_f1(a.text, places[0].span, span) for a, span in same)] if same else []
    return [*(sum(hits[:depth]) / depth for depth in _DEPTHS), float(np.mean(boundary_scores or [np.nan]))]


def _token_f1(text: str, found: Span, labelled: Span) -> float:
    shared = Span(max(found.start, labelled.start), min(found.end, labelled.end))
    return 2 * len(words(shared.of(text))) / (len(words(found.of(text))) + len(words(labelled.of(text))))
