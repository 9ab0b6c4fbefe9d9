"""Turns the published model into the 4-bit file that the writer runs. It needs only NumPy."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cded_desktop.domain.premise import WriterError
from cded_desktop.nlp.models.llm.base_model import (
    BLOCK,
    SOURCE_FILE,
    TOKENIZER_FILE,
    TOKENIZER_SHA256,
    WEIGHTS_FILE,
    BaseModel,
)

_ROWS_AT_ONCE = 64


def is_converted(model: BaseModel, folder: Path) -> bool:
    weights = folder / WEIGHTS_FILE
    return (
        (folder / TOKENIZER_FILE).is_file()
        and weights.is_file()
        and weights.stat().st_size == model.file_size
    )


def convert(model: BaseModel, source: Path, target: Path) -> Iterator[float]:
    """Yields the share done. `source` holds the two published files."""
    _check(model, source / TOKENIZER_FILE, TOKENIZER_SHA256)
    _check(model, source / SOURCE_FILE, model.sha256)
    tensors, slots = _tensors(source / SOURCE_FILE), model.slots()
    target.mkdir(parents=True, exist_ok=True)
    unfinished = target / f"{WEIGHTS_FILE}.part"
    try:
        with unfinished.open("wb") as file:
            for matrix in model.matrices():
                yield slots[f"{matrix.name}_codes"].offset / model.file_size
                pieces = [
                    quantised(_widened(tensors[name][row : row + _ROWS_AT_ONCE]), matrix.bits)
                    for name in matrix.sources
                    for row in range(0, len(tensors[name]), _ROWS_AT_ONCE)
                ]
                for part, arrays in zip(("codes", "scales"), zip(*pieces, strict=True), strict=True):
                    file.seek(slots[f"{matrix.name}_{part}"].offset)
                    file.writelines(array.tobytes() for array in arrays)
            file.seek(slots["gains"].offset)
            file.writelines(_widened(tensors[name]).tobytes() for name in model.gain_sources())
        (target / TOKENIZER_FILE).write_bytes((source / TOKENIZER_FILE).read_bytes())
        unfinished.replace(target / WEIGHTS_FILE)
    finally:
        unfinished.unlink(missing_ok=True)


def quantised(rows: NDArray[np.float32], bits: int) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Codes and scales as onnxruntime's MatMulNBits reads them: weight = (code - middle) * scale."""
    blocks, middle = rows.reshape(len(rows), -1, BLOCK), 1 << (bits - 1)
    # There is one more level below zero than above, and the largest weight gets it.
    largest = np.take_along_axis(blocks, np.abs(blocks).argmax(axis=2, keepdims=True), axis=2)
    scales = np.where(largest == 0, np.float32(1), largest) / np.float32(-middle - 0.4)
    codes = (np.clip(np.rint(blocks / scales), -middle, middle - 1) + middle).astype(np.uint8)
    if bits == 4:
        codes = codes[..., 0::2] | (codes[..., 1::2] << 4)
    return codes, scales[..., 0].astype(np.float32)


def _check(model: BaseModel, path: Path, sha256: str) -> None:
    if not path.is_file():
        raise WriterError(f"{path.parent} has no {path.name}. Take it from {model.repository}.")
    with path.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != sha256:
            raise WriterError(f"{path} is incomplete, or is not the {path.name} of {model.repository}.")


def _tensors(path: Path) -> dict[str, NDArray[np.uint16]]:
    """The safetensors library cannot hand bfloat16 to NumPy, so the arrays are mapped as plain bits."""
    with path.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        data = np.asarray(np.memmap(path, np.uint8, "r", offset=file.tell()))
    header.pop("__metadata__", None)
    return {
        name: data[slice(*entry["data_offsets"])].view(np.uint16).reshape(entry["shape"])
        for name, entry in header.items()
    }


def _widened(bfloat16: NDArray[np.uint16]) -> NDArray[np.float32]:
    return (bfloat16.astype(np.uint32) << 16).view(np.float32)
