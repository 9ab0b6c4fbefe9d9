from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cded_desktop.nlp.evidence.candidates import Candidates, Ranking, all_candidates
from cded_desktop.nlp.evidence.context_free import surface_coherence
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.sentence_table import reading_of
from cded_desktop.readers.reader import read_pasted
from cded_desktop.training.paper.cover import cover_with_best_mean, top_of_cover


def collection_of(*texts):
    return Collection(reading_of(read_pasted(text)) for text in texts)


def runs(count):
    pairs = [(first, last) for first in range(count) for last in range(first, min(first + 3, count))]
    return Candidates(*np.array(pairs).T)


def test_candidates_stay_within_a_paragraph_and_a_document():
    five = "Boats left. Nets tore. Fish fled. Prices rose. Shops shut."
    assert len(all_candidates(collection_of(five))) == 5 + 4 + 3
    assert (
        len(all_candidates(collection_of(f"{five}\n\nRain fell. Rivers rose.", "Snow came."))) == 12 + 3 + 1
    )


@given(st.lists(st.floats(0, 1), min_size=12, max_size=12))
def test_the_cover_is_the_best_of_all_covers(scores):
    candidates, scores = runs(5), np.array(scores)
    gains = dict(zip(zip(candidates.first, candidates.last, strict=True), scores, strict=True))
    means = []
    for cuts in product([False, True], repeat=4):
        lasts = [*np.flatnonzero(cuts), 4]
        pieces = list(zip([0, *(last + 1 for last in lasts[:-1])], lasts, strict=True))
        if all(piece in gains for piece in pieces):
            means.append(np.mean([gains[piece] for piece in pieces]))
    chosen = cover_with_best_mean(candidates, scores)
    assert [n for row in chosen for n in range(candidates.first[row], candidates.last[row] + 1)] == [
        0,
        1,
        2,
        3,
        4,
    ]
    assert scores[chosen].mean() == pytest.approx(max(means))


def test_the_filter_keeps_the_top_fifteen_percent_of_the_cover():
    sentences = np.arange(20)
    assert np.flatnonzero(top_of_cover(Candidates(sentences, sentences), sentences / 20)).tolist() == [
        17,
        18,
        19,
    ]


def test_a_list_skips_overlaps_and_filtered_candidates():
    candidates = Candidates(np.array([0, 1, 2, 3]), np.array([1, 2, 2, 3]))
    assert Ranking(candidates, np.array([[3.0], [2.0], [1.0], [-np.inf]])).best(0, 20) == [0, 2]


def test_coherence_sees_a_broken_quotation():
    collection = collection_of("Lee spoke. “Nets tore. Fish fled,” she said.")
    features = surface_coherence(collection, Candidates(np.array([1, 2, 1]), np.array([1, 2, 2])))
    assert features["ends_in_quotation"].tolist() == [1, 0, 0]
    assert features["starts_in_quotation"].tolist() == [0, 1, 0]
