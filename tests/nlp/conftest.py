import sys
from pathlib import Path

import pytest

from cded_desktop.nlp.models.llm.base_model import BaseModel
from cded_desktop.nlp.models.llm.decoding import LanguageModel
from cded_desktop.training.writer.graph import export_writer

ROOT = Path(__file__).resolve().parents[2]
SMALL = BaseModel(
    repository="HuggingFaceTB/SmolLM2-135M-Instruct",
    revision="12fd25f77366fa6b3b4b768ec3050bf629380bac",
    sha256="5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
    layers=30,
    width=576,
    inner=1536,
    heads=9,
    key_heads=3,
    rotary_base=100_000,
)


@pytest.fixture(scope="session")
def small_folder(pytestconfig):
    """The writer's small sibling, fetched and converted as the set-up does it."""
    sys.path.append(str(ROOT / "packaging"))
    from fetch_writer import fetch

    folder = pytestconfig.cache.mkdir("small-writer")
    try:
        fetch(SMALL, folder)
    except OSError as error:
        pytest.skip(f"{SMALL.repository} could not be downloaded: {error}")
    export_writer(SMALL, {}, folder / "writer.onnx")
    return folder


@pytest.fixture(scope="session")
def small_model(small_folder):
    return LanguageModel((small_folder / "writer.onnx").read_bytes(), small_folder)
