"""From a PyTorch model to the int8 ONNX file that ships."""

import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

Axes = dict[str, dict[int, str]]
"""Each input and then each output, with those of its axes whose length varies."""

_INT8_ARITHMETIC = 4


def export_int8(model: Any, outputs: list[str], target: Path, keep_float: str = "/heads") -> None:
    """The graph takes one unpadded row of token ids, so that no score depends on its neighbours in a batch.

    Nodes whose names hold `keep_float` are not quantised.
    """
    import onnx

    axes: Axes = {"ids": {1: "tokens"}} | {name: {} for name in outputs}
    with _traced(model, (torch.arange(1, 12)[None],), axes) as folded:
        quantize_dynamic(
            folded,
            target,
            op_types_to_quantize=["MatMul", "Gather"],
            nodes_to_exclude=[node.name for node in onnx.load(folded).graph.node if keep_float in node.name],
            per_channel=True,
            # Seven-bit weights, because processors without VNNI saturate on eight.
            reduce_range=True,
            weight_type=QuantType.QInt8,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )


def export_int8_blocks(model: Any, examples: tuple[Any, ...], axes: Axes, target: Path) -> None:
    """Scales each block of a row apart. T5 has a few huge activations, which would drown a whole tensor's."""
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
