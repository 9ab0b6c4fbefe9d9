import numpy as np
import pytest

from cded_desktop.nlp.evidence.candidates import all_candidates, candidates_around
from cded_desktop.nlp.evidence.query import Query
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.sentence_table import reading_of
from cded_desktop.readers.reader import read_pasted

HARBOUR = "Boats left. Nets tore. Quotas harm fleets.\n\nPrices rose. Shops shut. Rain fell. Rivers rose."


def collection_of(*texts):
    return Collection(reading_of(read_pasted(text)) for text in texts)


@pytest.mark.parametrize("text", ["Quotas harm fleets.", "Quotas harm fleets. Quotas harm fleets.", HARBOUR])
def test_bm25_scores_a_match_however_short_the_text(text):
    scores = Query(collection_of(text), "quotas harm fleets").sentence_bm25
    assert scores.max() == pytest.approx(1, abs=0.2)
    assert scores.min() >= 0


@pytest.mark.parametrize(("text", "claim"), [("It is so.", "quotas"), (HARBOUR, "???"), ("It is so.", "it")])
def test_bm25_is_zero_where_either_side_has_no_content_word(text, claim):
    assert not Query(collection_of(text), claim).sentence_bm25.any()


def test_a_sentence_takes_the_score_of_its_own_paragraph_and_document():
    collection = collection_of(HARBOUR, "Snow came. Roads closed.")
    fits = Query(collection, "quotas").surroundings
    scoring = {name: [collection.text(n) for n in np.flatnonzero(fit)] for name, fit in fits.items()}
    assert scoring["paragraph_bm25"] == ["Boats left.", "Nets tore.", "Quotas harm fleets."]
    assert len(scoring["stretch_bm25"]) == 7
    assert "Snow came." not in scoring["stretch_bm25"]


def test_a_denial_is_no_repeat_of_the_claim():
    collection = collection_of(
        "Quotas harm fleets. Critics say quotas harm fleets. Quotas never harm fleets."
    )
    assert Query(collection, "quotas harm fleets").is_word_for_word.tolist() == [True, True, False]


@pytest.mark.parametrize("sentences", [[0], [2, 3], [6], [1, 5]])
def test_the_candidates_around_sentences_are_all_those_that_hold_one(sentences):
    collection = collection_of(HARBOUR)
    everything, around = all_candidates(collection), candidates_around(collection, np.array(sentences))
    expected = everything[np.isin(everything.members, sentences).any(axis=1)]
    assert (around.first.tolist(), around.last.tolist()) == (expected.first.tolist(), expected.last.tolist())
