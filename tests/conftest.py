import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# The tests give the same results whether or not the large language model is installed.
os.environ["CDED_WRITER"] = str(Path(__file__).parent / "no-writer")

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the user's own cases and settings."""
    folder = tmp_path / "cded-home"
    monkeypatch.setenv("CDED_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _usual_collector():
    """A window freezes old objects, and Hypothesis then takes its own for garbage."""
    before = list(gc.callbacks)
    yield
    gc.callbacks[:] = before
    gc.unfreeze()


def _shared(name):
    if not (SHARED / name).is_dir():
        pytest.skip(f"needs ../shared/{name}, which holds other people's texts and is not in the repository")
    return SHARED / name


@pytest.fixture(scope="session")
def samples():
    return _shared("samples")


@pytest.fixture(scope="session")
def corpora():
    return _shared("corpora")
