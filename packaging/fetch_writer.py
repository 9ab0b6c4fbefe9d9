"""Fetches the language model's public base, and converts it into the checkout. The application never does.

CDED_BASE_MODEL names a folder that holds its two files already. CDED_LIGHT=1 leaves the model out.
"""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# The build hook runs this before the package is installed.
sys.path.insert(0, str(ROOT))

from cded_desktop.nlp.models.llm.base_model import SMOLLM2, SOURCE_FILE, TOKENIZER_FILE, BaseModel  # noqa: E402
from cded_desktop.nlp.models.llm.conversion import convert, is_converted  # noqa: E402

WRITER = ROOT / "cded_desktop" / "_bundled" / "writer"


def is_shipped() -> bool:
    return os.environ.get("CDED_LIGHT") != "1" and is_converted(SMOLLM2, WRITER)


def ensure_writer() -> bool:
    """Whether the model is to be shipped. A failure is reported, and everything else still installs."""
    if os.environ.get("CDED_LIGHT") == "1":
        return False
    try:
        fetch(SMOLLM2, WRITER, os.environ.get("CDED_BASE_MODEL"))
    except Exception as error:
        print(
            f"The language model could not be had: {error}\nEverything else will work. "
            "To try again: python packaging/launch.py add-writer",
            file=sys.stderr,
        )
        return False
    return True


def fetch(model: BaseModel, target: Path, named_folder: str | None = None) -> None:
    """Downloads go into Hugging Face's usual cache, and resume if they are cut off."""
    if is_converted(model, target):
        return
    source = Path(named_folder) if named_folder else _download(model)
    from tqdm import tqdm

    with tqdm(desc="Converting the language model", total=100, bar_format="{l_bar}{bar}") as bar:
        for share in convert(model, source, target):
            bar.update(int(100 * share) - bar.n)
        bar.update(100 - bar.n)


def _download(model: BaseModel) -> Path:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import hf_hub_download

    paths = [
        hf_hub_download(model.repository, name, revision=model.revision)
        for name in (TOKENIZER_FILE, SOURCE_FILE)
    ]
    return Path(paths[0]).parent


if __name__ == "__main__":
    sys.exit(0 if ensure_writer() else 1)
