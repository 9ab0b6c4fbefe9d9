import hashlib
import json
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from cded_desktop.evaluation import baselines
from cded_desktop.evaluation.evidence_rows import baseline_results
from cded_desktop.evaluation.paper_tables import committed_paper_results
from cded_desktop.evaluation.reciprocal_rank import Measure, Result, mrr_by_topic, reciprocal_rank
from cded_desktop.evaluation.wikipedia import find_evidence
from cded_desktop.nlp.models.scorers import Scorer
from cded_desktop.paths import models_dir
from cded_desktop.training.corpora.arguments import load_argkp, load_claim_stance
from cded_desktop.training.corpora.ibm2015 import load_topics, topics_apart_from
from cded_desktop.training.corpora.own_data import load_sentence_labels, load_sides, load_written
from cded_desktop.training.corpora.practice import load_written_cases
from cded_desktop.training.corpora.splits import TEST_TOPICS, is_kept_out
from cded_desktop.training.paper.relatedness import find_acronyms
from cded_desktop.training.regressions import fit_logistic, fit_to_chances


def test_reciprocal_rank_under_each_measure():
    task = SimpleNamespace(own_sentences=range(4, 5), answers=({range(4, 5), range(8, 10)},))
    result = Result(task, ([range(1), range(3, 5), range(9, 10), range(4, 5)],))
    assert [reciprocal_rank(result, 0, measure) for measure in Measure] == [1 / 4, 1 / 2, 1 / 2]


def test_an_exported_regression_scores_as_scikit_learn_does():
    matrix = np.random.default_rng(0).normal([5, -2], [3, 0.1], (200, 2))
    labels = matrix[:, 0] + 20 * matrix[:, 1] > -35
    features = {"one": matrix[:, 0], "other": matrix[:, 1]}
    stored = json.dumps(fit_logistic(features, labels[:, None]).to_json())
    original = make_pipeline(StandardScaler(), LogisticRegression(tol=1e-8)).fit(matrix, labels)
    exported = Scorer.from_json(json.loads(stored))(features)[:, 0]
    assert exported == pytest.approx(original.decision_function(matrix), abs=0.02)


def test_a_regression_on_chances_gives_those_chances_back():
    features = {"is_large": np.repeat([0.0, 1.0], 200)}
    scorer = fit_to_chances(features, np.repeat([0.1, 0.7], 200)[:, None])
    assert expit(scorer({"is_large": [0, 1]})[:, 0]) == pytest.approx([0.1, 0.7], abs=0.01)


def test_acronyms_are_expanded_only_where_the_initials_fit():
    found = find_acronyms("Some want low emission zones (LEZs). The mayor agrees (BBC).")
    assert found == {"lez": ["low", "emiss", "zone"]}


def test_the_manifest_matches_the_shipped_weights():
    manifest = json.loads((models_dir() / "manifest.json").read_bytes())
    weights = {path.name for path in models_dir().iterdir() if path.suffix not in (".md", ".txt")}
    assert set(manifest) == weights - {"manifest.json"}
    assert manifest == {
        name: hashlib.sha256((models_dir() / name).read_bytes()).hexdigest() for name in manifest
    }


def test_every_measured_motion_is_kept_out_of_training(corpora):
    topics = [topic for topic in load_topics(corpora) if topic.id in TEST_TOPICS]
    measured = [*topics, *load_claim_stance(corpora, "test"), *load_argkp(corpora, "dev")[0]]
    assert [item.motion for item in measured if not is_kept_out(item.motion)] == []
    labelled = {sentence.article for sentence in load_sentence_labels(corpora)}
    assert labelled.isdisjoint(number for topic in topics for number in topic.article_ids)


def test_no_article_of_a_test_topic_is_trained_on_under_another_topic(corpora):
    def texts(topics):
        return {article.text for topic in topics for article in topic.articles}

    tested = texts(topic for topic in load_topics(corpora) if topic.id in TEST_TOPICS)
    assert tested & texts(topic for topic in load_topics(corpora) if topic.id not in TEST_TOPICS)
    training = topics_apart_from(corpora, TEST_TOPICS)
    assert tested.isdisjoint(texts(training))
    assert all(
        claim.span.end <= len(topic.articles[claim.article].text)
        for topic in training
        for claim in topic.claims
    )


def test_our_written_data_holds_no_measured_motion():
    written = (*load_written(), *load_written_cases(), *load_sides())
    assert len(written) > 2000
    assert [each.motion for each in written if is_kept_out(each.motion)] == []


def test_each_link_of_a_written_case_names_one_of_its_points():
    assert all(set(case.points) == set(case.typed) for case in load_written_cases())


def mean_mrr(results, measure):
    return np.mean([mrr for column in range(3) for mrr in mrr_by_topic(results, column, measure)])


def test_what_ships_beats_bm25_on_two_test_topics(corpora):
    topics = [topic for topic in load_topics(corpora) if topic.id in (644, 761)]
    ours = [found.result for found in find_evidence(topics)]
    search = baseline_results(baselines.bm25, topics, overlaps=False)
    for measure in Measure:
        assert mean_mrr(ours, measure) > mean_mrr(search, measure) + 0.05


def test_the_papers_committed_weights_find_evidence(corpora, tmp_path):
    topics = [topic for topic in load_topics(corpora) if topic.id == 761]
    assert mean_mrr(list(committed_paper_results(topics, tmp_path)), Measure.OVERLAP) > 0.3
