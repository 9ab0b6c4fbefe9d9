"""Loads shipped model files."""

import json
from pathlib import Path
from typing import Any

import onnxruntime
from tokenizers import Tokenizer

from cded_desktop.paths import models_dir


class MissingModelError(Exception):
    """The installation is incomplete."""


def model_file(name: str) -> Path:
    path = models_dir() / name
    if not path.is_file():
        raise MissingModelError(f"The model file {path} is missing. Install CDED Desktop again.")
    return path


def load_json(name: str) -> Any:
    return json.loads(model_file(name).read_bytes())


def load_tokenizer(name: str) -> Tokenizer:
    return Tokenizer.from_file(str(model_file(name)))


def load_session(name: str) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # One short text is too little work to share out; `in_parallel` runs several at once instead.
    options.intra_op_num_threads = 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # This fused operator takes five times as long as the two that it replaces.
    options.add_session_config_entry("optimization.disable_specified_optimizers", "SkipLayerNormFusion")
    return onnxruntime.InferenceSession(model_file(name), options, providers=["CPUExecutionProvider"])
