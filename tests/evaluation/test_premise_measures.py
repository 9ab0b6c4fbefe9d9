import json
from collections import Counter

import numpy as np

from cded_desktop.evaluation.premises.main_claims import matching_table, overlap_table
from cded_desktop.evaluation.premises.takelab import Models
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.premises.matcher import FEATURES
from cded_desktop.training.corpora.arguments import Argument, Cluster
from cded_desktop.training.corpora.premise_sets import Enthymeme, Pair, load_arct, load_comarg, load_takelab
from cded_desktop.training.premises import matcher

MOTION = "We should ban fireworks"
CLUSTERS = [
    Cluster(MOTION, ("Fireworks harm animals", "Rockets terrify dogs", "Horses panic at the noise"), True),
    Cluster(MOTION, ("Fireworks are a tradition", "We have celebrated this way for centuries"), False),
]
QUERIES = matcher.queries_of(CLUSTERS, [Argument(MOTION, "Shops would lose money", False)])


def test_queries_list_both_sides_and_keep_the_unmatched():
    assert {query.listed for query in QUERIES} == {("Fireworks harm animals", "Fireworks are a tradition")}
    assert [len(query.right) for query in QUERIES] == [1, 1, 1, 0]


def test_training_writes_a_head_that_prefers_the_similar_claim(tmp_path, monkeypatch):
    monkeypatch.setattr(matcher, "_training_queries", lambda _: QUERIES)
    matcher.train(tmp_path, tmp_path)
    stored = json.loads((tmp_path / "matcher.json").read_text())
    assert tuple(stored["weights"]) == FEATURES
    assert stored["weights"]["supports"] > 0


def test_matching_is_scored_on_the_texts_that_have_a_match():
    assert matching_table("Toy", QUERIES).rows[-1][:2] == ["what ships", "1.00"]


def test_an_echo_earns_nothing_once_the_arguments_own_words_are_set_aside():
    printed = overlap_table([Enthymeme("Fireworks scare dogs", MOTION, ("no rule stops fireworks",))])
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
