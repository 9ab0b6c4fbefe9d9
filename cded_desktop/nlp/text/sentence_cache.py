"""A disk cache of readings. It can be rebuilt, so a damaged entry or a full disk is ignored."""

import contextlib
import hashlib
import os
import zipfile
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from cded_desktop.domain.document import Document
from cded_desktop.nlp.models.model_files import model_file
from cded_desktop.paths import cache_dir, resources_dir

MOST_BYTES = 1_000_000_000
_VERSION = b"1"
"""Raise this when sentences, cues or stems are worked out differently."""


def holds(document: Document) -> bool:
    return os.access(_path(document), os.R_OK)


def load(document: Document) -> dict[str, Any] | None:
    path = _path(document)
    try:
        with path.open("rb") as file, np.load(file) as stored:
            arrays = dict(stored)
    except (OSError, ValueError, EOFError, NotImplementedError, RuntimeError, zipfile.BadZipFile):
        return None
    with contextlib.suppress(OSError):
        path.touch()
    return arrays if arrays.pop("names", np.array([])).tolist() == list(arrays) and arrays else None


def store(document: Document, arrays: dict[str, Any]) -> None:
    path = _path(document)
    unfinished = path.with_suffix(f".{os.getpid()}.part")
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with unfinished.open("wb") as file:
                np.savez(file, names=list(arrays), **arrays)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
        _drop_oldest(path.parent)


def _drop_oldest(folder: Path) -> None:
    entries = [(entry.stat(), entry) for entry in folder.iterdir()]
    total = 0
    for status, entry in sorted(entries, key=lambda pair: -pair[0].st_mtime):
        total += status.st_size
        if total > MOST_BYTES:
            entry.unlink(missing_ok=True)


def _path(document: Document) -> Path:
    prose = [(number, p.span.start, p.span.end) for number, p in enumerate(document.paragraphs) if p.is_prose]
    name = hashlib.sha256(_models_digest() + f"{document.key}{prose}".encode()).hexdigest()[:32]
    return cache_dir() / "readings" / f"{name}.npz"


@cache
def _models_digest() -> bytes:
    files = (model_file("encoder.onnx"), resources_dir() / "cues.yaml")
    return hashlib.sha256(_VERSION + b"".join(file.read_bytes() for file in files)).digest()
