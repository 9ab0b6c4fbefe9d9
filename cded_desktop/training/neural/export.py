"""From a PyTorch model to the int8 ONNX file that ships."""

import tempfile
import warnings
from pathlib import Path
from typing import Any

import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic


def export_int8(model: Any, outputs: list[str], target: Path, keep_float: str = "/heads") -> None:
    """The graph takes one unpadded row of token ids, so that no score depends on its neighbours in a batch.

    Nodes whose names hold `keep_float` are not quantised.
    """
    import onnx

    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        traced, folded = Path(scratch, "traced.onnx"), Path(scratch, "folded.onnx")
        torch.onnx.export(
            model.eval(),
            (torch.arange(1, 12)[None],),
            traced,
            input_names=["ids"],
            output_names=outputs,
            dynamic_axes={"ids": {1: "tokens"}},
            opset_version=20,
            dynamo=False,
        )
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(folded)
        onnxruntime.InferenceSession(traced, options, providers=["CPUExecutionProvider"])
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
