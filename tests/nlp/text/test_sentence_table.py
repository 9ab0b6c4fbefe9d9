import numpy as np
import pytest

from cded_desktop.nlp.models.encoder import encode
from cded_desktop.nlp.models.model_files import MissingModelError, model_file
from cded_desktop.nlp.text import sentence_cache, sentence_table
from cded_desktop.readers.reader import read_pasted

TEXT = "A survey of 900 anglers found that fish stocks have halved. Quotas protect the river."


def read_afresh(text=TEXT):
    sentence_table._arrays_of.clear()
    return sentence_table.reading_of(read_pasted(text))


def test_a_sentence_scores_the_same_alone_and_among_others():
    alone, among = encode(["Quotas work."])[0], encode([TEXT, "Quotas work."])[1]
    assert np.array_equal(alone.scores, among.scores)
    assert np.array_equal(alone.embedding, among.embedding)


def test_a_cached_reading_is_the_same_and_needs_no_encoder(monkeypatch):
    cold = read_afresh()
    monkeypatch.setattr(sentence_table, "encode", None)
    warm = read_afresh()
    assert warm.sentences == cold.sentences
    assert np.array_equal(warm.embeddings, cold.embeddings)


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:300], lambda data: data[:900] + b"x" * 40 + data[940:]]
)
def test_a_damaged_cache_is_rebuilt(home, damage):
    cold = read_afresh()
    (entry,) = (home / "cache/readings").iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert np.array_equal(read_afresh().embeddings, cold.embeddings)


def test_the_cache_drops_its_oldest_entries(home, monkeypatch):
    read_afresh()
    (first,) = (home / "cache/readings").iterdir()
    monkeypatch.setattr(sentence_cache, "MOST_BYTES", first.stat().st_size * 1.5)
    read_afresh(TEXT.replace("900", "800"))
    (kept,) = (home / "cache/readings").iterdir()
    assert kept != first


def test_reading_goes_on_where_no_cache_can_be_written(home):
    home.mkdir()
    (home / "cache").write_text("a file in the folder's place")
    assert len(read_afresh().sentences) == 2


def test_a_missing_model_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("CDED_MODELS", str(tmp_path))
    with pytest.raises(MissingModelError, match=r"encoder\.onnx is missing"):
        model_file("encoder.onnx")
