import shutil
from types import SimpleNamespace

import numpy as np
import pytest

from cded_desktop.cli.commands import run
from cded_desktop.domain.premise import WriterError
from cded_desktop.nlp.models.llm import loading
from cded_desktop.nlp.models.llm.base_model import BLOCK, SMOLLM2, TOKENIZER_FILE, WEIGHTS_FILE
from cded_desktop.nlp.models.llm.conversion import quantised
from cded_desktop.nlp.models.model_files import model_file
from cded_desktop.training.writer.graph import export_writer
from tests.nlp.conftest import SMALL


@pytest.fixture
def installed(small_folder, monkeypatch):
    monkeypatch.setenv("CDED_WRITER", str(small_folder))
    monkeypatch.setenv("CDED_MODELS", str(small_folder))
    monkeypatch.setattr(loading, "SMOLLM2", SMALL)
    yield small_folder
    loading.release()


@pytest.mark.parametrize(("bits", "error"), [(4, 0.012), (8, 0.0001)])
def test_quantised_weights_stay_near_the_published_ones(bits, error):
    rows = np.random.default_rng(0).normal(size=(8, 4 * BLOCK)).astype(np.float32)
    rows[0] = 0
    codes, scales = quantised(rows, bits)
    if bits == 4:
        codes = np.stack([codes & 15, codes >> 4], axis=-1).reshape(8, 4, BLOCK)
    restored = ((codes.astype(float) - 2 ** (bits - 1)) * scales[..., None]).reshape(rows.shape)
    assert np.mean((restored - rows) ** 2) < error


def test_the_shipped_graph_points_where_the_conversion_writes(tmp_path):
    import onnx

    def places(path):
        tensors = onnx.load(path, load_external_data=False).graph.initializer
        return [[entry.value for entry in each.external_data] for each in tensors if each.external_data]

    export_writer(SMOLLM2, {}, tmp_path / "bare.onnx")
    assert places(model_file(loading.GRAPH_FILE)) == places(tmp_path / "bare.onnx") != []


def test_it_is_held_while_in_use_and_let_go_when_idle(installed, monkeypatch):
    first = loading.writer()
    assert loading.writer() is first
    monkeypatch.setattr(loading, "_IDLE_SECONDS", 0.05)
    timers = []
    start = loading.threading.Timer.start
    monkeypatch.setattr(loading.threading.Timer, "start", lambda timer: (timers.append(timer), start(timer)))
    loading.writer()
    timers[0].join()
    assert loading.writer() is not first


def test_it_is_not_loaded_when_memory_is_short(installed, monkeypatch):
    monkeypatch.setattr(loading.psutil, "virtual_memory", lambda: SimpleNamespace(available=500_000_000))
    with pytest.raises(WriterError, match="free memory"):
        loading.writer()


def test_a_cut_off_file_counts_as_missing(installed, tmp_path, monkeypatch):
    shutil.copy(installed / TOKENIZER_FILE, tmp_path)
    (tmp_path / WEIGHTS_FILE).write_bytes(b"half a download")
    monkeypatch.setenv("CDED_WRITER", str(tmp_path))
    with pytest.raises(WriterError, match="add-writer"):
        loading.writer()


def test_adding_the_wrong_files_names_the_one_at_fault(small_folder, tmp_path, capsys):
    assert run(["add-writer", str(tmp_path)]) == 1
    assert "has no tokenizer.json" in capsys.readouterr().err
    shutil.copy(small_folder / TOKENIZER_FILE, tmp_path)
    (tmp_path / "model.safetensors").write_bytes(b"another model")
    assert run(["add-writer", str(tmp_path)]) == 1
    assert "model.safetensors is incomplete" in capsys.readouterr().err
