"""Loads the writer when it is first needed, and lets its gigabyte go when it has been idle."""

import threading
from collections.abc import Iterator
from pathlib import Path

import psutil

from cded_desktop.domain.premise import WriterError
from cded_desktop.nlp.models.llm.base_model import SMOLLM2, SOURCE_FILE, TOKENIZER_FILE
from cded_desktop.nlp.models.llm.conversion import convert, is_converted
from cded_desktop.nlp.models.llm.decoding import LanguageModel
from cded_desktop.nlp.models.model_files import model_file
from cded_desktop.paths import writer_dirs

GRAPH_FILE = "writer.onnx"
_IDLE_SECONDS = 300.0
_BYTES_NEEDED = 1_600_000_000
_MISSING = (
    "The language model is not installed, so premises come only from the banks. To add it, put "
    f"{SOURCE_FILE} and {TOKENIZER_FILE} from huggingface.co/{SMOLLM2.repository} into a folder. Then choose "
    "Add the Language Model in the Opponent menu, or run: cded add-writer FOLDER"
)
_SHORT_OF_MEMORY = (
    f"The language model needs {_BYTES_NEEDED / 1e9:.1f} GB of free memory, so premises come only from the "
    "banks. Close another program and ask again."
)
_lock = threading.Lock()
_held: list[tuple[LanguageModel, threading.Timer]] = []


def writer() -> LanguageModel:
    """Raises WriterError if it is missing or damaged, or memory is short."""
    with _lock:
        if _held:
            model, timer = _held.pop()
            timer.cancel()
        else:
            model = _load()
        timer = threading.Timer(_IDLE_SECONDS, release)
        timer.daemon = True
        _held.append((model, timer))
        timer.start()
        return model


def release() -> None:
    with _lock:
        while _held:
            _held.pop()[1].cancel()


def installed_folder() -> Path:
    folder = next((each for each in writer_dirs() if is_converted(SMOLLM2, each)), None)
    if folder is None:
        raise WriterError(_MISSING)
    return folder


def add_from(source: Path) -> Iterator[float]:
    """Converts the published files in `source` for this user, and yields the share done."""
    release()
    try:
        yield from convert(SMOLLM2, source, writer_dirs()[0])
    except OSError as error:
        raise WriterError(f"The language model could not be added: {error.strerror}.") from error


def _load() -> LanguageModel:
    folder, graph = installed_folder(), model_file(GRAPH_FILE).read_bytes()
    if psutil.virtual_memory().available < _BYTES_NEEDED:
        raise WriterError(_SHORT_OF_MEMORY)
    try:
        return LanguageModel(graph, folder)
    # Neither onnxruntime nor tokenizers has a base class for its errors.
    except Exception as error:
        raise WriterError(
            f"The language model in {folder} could not be loaded. Add it again. ({error})"
        ) from error
