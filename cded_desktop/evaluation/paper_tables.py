"""Tables 3 and 4 of Rinott et al., by their protocol: 39 topics, leaving out one at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from cded_desktop.domain.arrays import Floats, Mask
from cded_desktop.evaluation import baselines
from cded_desktop.evaluation.evidence_rows import TYPES, baseline_results, ranking_row, selection_row
from cded_desktop.evaluation.reciprocal_rank import Measure, Result, lists_of
from cded_desktop.evaluation.tables import Table, table
from cded_desktop.nlp.evidence.candidates import Ranking
from cded_desktop.nlp.models.model_files import load_json
from cded_desktop.training.corpora.ibm2015 import Topic, load_topics
from cded_desktop.training.evidence.tasks import Task, tasks_of
from cded_desktop.training.paper.features import PaperFeatures
from cded_desktop.training.paper.lexicons import Lexicons
from cded_desktop.training.paper.pipeline import PaperWeights, Parts, ScreenedCandidates, Search
from cded_desktop.training.paper.recipe import WEIGHTS_FILE, query_of, rank_left_out, topic_rows
from cded_desktop.training.paper.stages import fit_selection
from cded_desktop.training.regressions import stacked

_PUBLISHED_RANKING = {
    Measure.EXACT: {
        "pipeline": ".37 .41 .18",
        "NCFS": ".19 .29 .04",
        "W2V": ".09 .28 .04",
        "BM25": ".14 .15 .04",
    },
    Measure.OVERLAP: {
        "pipeline": ".51 .58 .31",
        "NCFS": ".39 .52 .11",
        "W2V": ".24 .50 .11",
        "BM25": ".23 .24 .11",
    },
}
_PUBLISHED_SELECTION = {"pipeline": ".25 .34 .04", "BCS": ".16 .23 .05", "all claims": ".12 .20 .03"}


def paper_tables(corpora: Path, work: Path) -> Iterator[Table]:
    topics = [topic for topic in load_topics(corpora) if not topic.is_held_out]
    parts = _parts(work)
    ranked = rank_left_out(parts, [topic_rows(parts, topic) for topic in topics])
    pipeline = [Result(task, lists_of(ranking)) for task, (_, ranking) in ranked.items()]
    systems = {
        "pipeline": pipeline,
        "NCFS": list(_without_context_free_stage(parts, ranked)),
        "W2V": baseline_results(baselines.word2vec, topics, overlaps=True),
        "BM25": baseline_results(baselines.bm25, topics, overlaps=True),
    }
    rows = [
        [*ranking_row(name, results, measure), _PUBLISHED_RANKING.get(measure, {}).get(name, "")]
        for measure in Measure
        for name, results in systems.items()
    ]
    yield table(
        f"Table 3: MRR of the paper's configuration, {len(topics)} topics",
        ["measure", "system", *TYPES, "published"],
        rows,
    )

    rankings = [ranking for _, ranking in ranked.values()]
    selected = {
        "pipeline": _passing(pipeline, _selection_margins(parts, list(ranked), rankings)),
        "BCS": _passing(pipeline, _basic_margins(list(ranked), rankings)),
        "all claims": pipeline,
    }
    rows = [[*selection_row(name, results), _PUBLISHED_SELECTION[name]] for name, results in selected.items()]
    yield table("Table 4: exact MRR after claim selection", ["system", *TYPES, "published"], rows)


def committed_paper_results(topics: Sequence[Topic], work: Path) -> Iterator[Result]:
    """Results of the paper's configuration with the weights in models/, which never saw the test topics."""
    parts, weights = _parts(work), PaperWeights.from_json(load_json(WEIGHTS_FILE))
    for topic in topics:
        tasks = tasks_of(topic, whole_topic=True)
        search = Search(parts, weights, tasks[0].collection)
        for task in tasks:
            ranking = search.rank(query := query_of(task))
            yield Result(task, lists_of(ranking), tuple(search.margins(query, ranking) >= 0))


def _parts(work: Path) -> Parts:
    return PaperFeatures(Lexicons(**load_json(WEIGHTS_FILE)["lexicons"]), work).parts


def _without_context_free_stage(
    parts: Parts, ranked: dict[Task, tuple[PaperWeights, Ranking]]
) -> Iterator[Result]:
    search = None
    for task, (weights, _) in ranked.items():
        if search is None or search.collection is not task.collection:
            search = Search(replace(parts, retain=_retain_all), weights, task.collection)
        yield Result(task, lists_of(search.rank(query_of(task)), overlaps=True))


def _selection_margins(parts: Parts, tasks: list[Task], rankings: list[Ranking]) -> Floats:
    rows = [parts.selection(query_of(task), ranking) for task, ranking in zip(tasks, rankings, strict=True)]
    topic_ids, features = np.array([task.topic.id for task in tasks]), stacked(rows)
    margins = np.zeros((len(tasks), len(TYPES)))
    for left_out in set(topic_ids):
        others = np.flatnonzero(topic_ids != left_out)
        scorer, thresholds = fit_selection([tasks[n] for n in others], [rows[n] for n in others])
        margins[topic_ids == left_out] = (scorer(features) - thresholds)[topic_ids == left_out]
    return margins


def _basic_margins(tasks: list[Task], rankings: list[Ranking]) -> Floats:
    """Baseline selection margins: each top score less a threshold set on the other topics."""
    top = np.array([ranking.scores.max(axis=0) for ranking in rankings]).clip(-50)
    topic_ids, has_evidence = np.array([t.topic.id for t in tasks]), np.array([t.has_evidence for t in tasks])
    margins = np.zeros(top.shape)
    for left_out in set(topic_ids):
        others = topic_ids != left_out
        thresholds = list(map(np.quantile, top[others].T, 1 - has_evidence[others].mean(axis=0)))
        margins[~others] = top[~others] - thresholds
    return margins


def _passing(results: list[Result], margins: Floats) -> list[Result]:
    return [replace(result, passed=tuple(row >= 0)) for result, row in zip(results, margins, strict=True)]


def _retain_all(screened: ScreenedCandidates) -> Mask:
    return np.ones(screened.coherence.shape, bool)
