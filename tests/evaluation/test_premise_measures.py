from collections import Counter

import numpy as np

from cded_desktop.evaluation.premises.main_claims import matching_table
from cded_desktop.evaluation.premises.readings import Reading, overlap_table, shares
from cded_desktop.evaluation.premises.takelab import Models
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.training.corpora.arguments import Argument, Cluster
from cded_desktop.training.corpora.premise_sets import (
    Enthymeme,
    Pair,
    load_arct,
    load_comarg,
    load_takelab,
    queries_of,
)
from cded_desktop.training.premises import matcher

MOTION = "We should ban fireworks"
CLUSTERS = [
    Cluster(MOTION, ("Fireworks harm animals", "Rockets terrify dogs", "Horses panic at the noise"), True),
    Cluster(MOTION, ("Fireworks are a tradition", "We have celebrated this way for centuries"), False),
]
QUERIES = queries_of(CLUSTERS, [Argument(MOTION, "Shops would lose money", False)])


def reading(*labels):
    return Reading("fresh", 0, "what ships", True, [("No rule would do", label) for label in labels])


def test_only_the_first_three_premises_can_be_useful_but_all_can_be_bad():
    readings = [reading("weak", "weak", "bad", "useful"), reading("useful", "weak", "weak", "bad"), reading()]
    assert [cell.split()[0] for cell in shares(readings)] == ["3", ".33", ".25", "1.00"]


def test_queries_list_both_sides_and_keep_the_unmatched():
    assert {query.listed for query in QUERIES} == {("Fireworks harm animals", "Fireworks are a tradition")}
    assert [len(query.right) for query in QUERIES] == [1, 1, 1, 0]


def test_training_fits_a_scorer_that_prefers_the_supported_claim(tmp_path, monkeypatch):
    monkeypatch.setattr(matcher, "_training_queries", lambda _: QUERIES)
    scorer = matcher._listed(tmp_path).scorer
    assert scorer.layers[0][0][scorer.feature_names.index("supports"), 0] > 0


def test_matching_is_scored_on_the_texts_that_have_a_match():
    assert matching_table("Toy", QUERIES).rows[-1][:2] == ["what ships", "1.00"]


def test_an_echo_earns_nothing_once_the_arguments_own_words_are_set_aside():
    printed = overlap_table(
        [Enthymeme("Fireworks scare dogs", MOTION, ("no rule stops fireworks",))], [reading("useful")]
    )
    baseline, ours = (row[1:] for row in printed.rows)
    assert baseline[0] != ".00" == baseline[1] != ours[1]


def test_only_the_oracle_sees_a_pairs_own_premises():
    pairs = [
        Pair("MA", "Owls hunt", "Rent is high", ("Owls hunt",)),
        Pair("MA", "Hawks dive", "Birds eat", ()),
    ]
    models = Models(pairs, lambda texts: np.mean(embed(texts), axis=0))
    assert (models.oracle(pairs[0]), models.reused(pairs[0])) == ("Rent is high", "Birds eat")


def test_the_measure_sets_load_whole(corpora):
    assert Counter(pair.topic for pair in load_takelab(corpora)).keys() == {"MA", "GR", "AB", "OB"}
    assert len(load_arct(corpora, "dev")) == 205
    assert {len(query.listed) for query in load_comarg(corpora)} == {6, 7}
