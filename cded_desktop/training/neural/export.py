"""From a PyTorch model to the int8 ONNX file that ships."""

import tempfile
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch

from cded_desktop.training.neural.graph import Graph

Axes = dict[str, dict[int, str]]
"""Each input and then each output, with those of its axes whose length varies."""

_INT8_ARITHMETIC = 4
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


def export_int8_blocks(model: Any, examples: tuple[Any, ...], axes: Axes, target: Path) -> None:
    """Exports a model as int8, scaled by block, since T5's few huge activations would swamp one scale."""
    from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

    with _traced(model, examples, axes) as folded:
        quantiser = MatMulNBitsQuantizer(
            str(folded), bits=8, block_size=128, is_symmetric=True, accuracy_level=_INT8_ARITHMETIC
        )
        quantiser.process()
        quantiser.model.save_model_to_file(str(target))


@contextmanager
def _traced(model: Any, examples: tuple[Any, ...], axes: Axes) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        traced, folded = Path(scratch, "traced.onnx"), Path(scratch, "folded.onnx")
        torch.onnx.export(
            model.eval(),
            examples,
            traced,
            input_names=list(axes)[: len(examples)],
            output_names=list(axes)[len(examples) :],
            dynamic_axes=axes,
            opset_version=20,
            dynamo=False,
        )
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(folded)
        onnxruntime.InferenceSession(traced, options, providers=["CPUExecutionProvider"])
        yield folded
