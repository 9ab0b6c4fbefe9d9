"""From a PyTorch model to the int8 ONNX file that ships."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch

from cded_desktop.training.neural.graph import Graph

_MOST_ERROR = 0.15


def graph_of(model: Any) -> Graph:
    norm = next(module for module in model.modules() if isinstance(module, torch.nn.LayerNorm))
    return Graph({name: weight.float().numpy() for name, weight in model.state_dict().items()}, norm.eps)


def check_export(model: Any, target: Path, rows: Sequence[list[int]]) -> None:
    """Raises `ValueError` if the ONNX file's outputs stray from the model's, which it restates by hand."""
    session = onnxruntime.InferenceSession(target, providers=["CPUExecutionProvider"])
    with torch.no_grad():
        outputs = [model.eval()(torch.tensor([row])) for row in rows]
    expected = zip(*(each if isinstance(each, tuple) else (each,) for each in outputs), strict=True)
    found = zip(*(session.run(None, {"ids": np.array([row], np.int64)}) for row in rows), strict=True)
    for output, *both in zip(session.get_outputs(), expected, found, strict=True):
        exact, rounded = (np.concatenate(each, axis=None) for each in both)
        error = np.linalg.norm(rounded - exact) / np.linalg.norm(exact)
        if not error <= _MOST_ERROR:
            raise ValueError(f"{output.name} in {target.name} is off by {error:.0%} from the trained model's")
