"""Writes an int8 transformer as an ONNX graph, node by node. A traced one is a quarter to a third slower.

A graph takes one unpadded row of token ids, so that no score depends on its neighbours in a batch.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from cded_desktop.domain.arrays import Floats

_OPSET, _IR_VERSION = 20, 9
_CONTRIB, _CONTRIB_OPERATORS = "com.microsoft", ("DynamicQuantizeMatMul", "FusedMatMul", "MatMulNBits")
_LARGEST_WEIGHT = 64
"""Seven bits, because processors without VNNI saturate on eight."""

_Input = tuple[int, Sequence[int | str]]
_ONE_ROW: Mapping[str, _Input] = {"ids": (TensorProto.INT64, (1, "tokens"))}


class Graph:
    """Builds an ONNX graph. Values are names, and layers are named as in the PyTorch `weights`."""

    def __init__(self, weights: Mapping[str, Floats], epsilon: float) -> None:
        self.weights, self._epsilon = weights, epsilon
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self.length = self.op("Shape", "ids", start=1)

    def op(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """Adds a node and returns its output's name. An input that is not a name becomes a constant."""
        return self._node(operator, inputs, 1, attributes)[0]

    def cut(self, values: Any, axis: int, start: Any, end: Any) -> str:
        return self.op("Slice", values, start, end, [axis])

    def split(self, values: str, axis: int, count: int, sizes: Any = "") -> list[str]:
        equal = {"num_outputs": count} if isinstance(sizes, str) and not sizes else {}
        return self._node("Split", (values, sizes), count, {"axis": axis, **equal})

    def external(self, file: str, offset: int, dtype: type[np.generic], shape: Sequence[int]) -> str:
        """A constant that lies in another file."""
        kind = np.dtype(dtype)
        tensor = TensorProto(name=f"constant_{len(self._constants)}", dims=shape)
        tensor.data_type, tensor.data_location = helper.np_dtype_to_tensor_dtype(kind), TensorProto.EXTERNAL
        for key, value in (
            ("location", file),
            ("offset", offset),
            ("length", np.prod(shape) * kind.itemsize),
        ):
            tensor.external_data.add(key=key, value=str(value))
        self._constants.append(tensor)
        return str(tensor.name)

    def tokens(self, table: str) -> str:
        vectors = self.weights[f"{table}.weight"]
        scale = np.float32(np.ptp(vectors) / 255)
        zero = np.round(-vectors.min() / scale)
        rows = np.clip(np.round(vectors / scale) + zero, 0, 255).astype(np.uint8)
        return self.op("DequantizeLinear", self.op("Gather", rows, "ids"), scale, np.uint8(zero))

    def dense(self, values: str, *layers: str) -> str:
        """Adds an int8 linear layer. Several `layers` make one product, their outputs side by side."""
        matrix = np.concatenate([self.weights[f"{layer}.weight"] for layer in layers]).T
        scales = np.abs(matrix).max(axis=0) / _LARGEST_WEIGHT
        biases = [self.weights[f"{layer}.bias"] for layer in layers if f"{layer}.bias" in self.weights]
        bias = np.concatenate(biases) if biases else ""
        return self.op(
            "DynamicQuantizeMatMul", values, np.round(matrix / scales).astype(np.int8), scales, "", bias
        )

    def two_layers(self, values: str, first: str, second: str) -> str:
        return self.dense(self.op("Gelu", self.dense(values, first)), second)

    def norm(self, values: str, layer: str) -> str:
        gain, bias = self.weights[f"{layer}.weight"], self.weights[f"{layer}.bias"]
        return self.op("LayerNormalization", values, gain, bias, epsilon=self._epsilon)

    def by_head(self, states: str, heads: int, *projections: str) -> list[str]:
        """For each projection, an array of heads, tokens and features."""
        count = len(projections)
        width = len(self.weights[f"{projections[0]}.weight"]) // heads
        together = self.op("Reshape", self.dense(states, *projections), [-1, count * heads, width])
        swapped = self.op("Transpose", together, perm=[1, 0, 2])
        return self.split(swapped, 0, count)

    def attended(self, states: str, scores: str, values: str, layer: str) -> str:
        """Adds the rest of a transformer layer, given its attention scores."""
        mixed = self.op("Transpose", self.op("MatMul", self.op("Softmax", scores), values), perm=[1, 0, 2])
        output = f"{layer}.attention.output"
        joined = self.op("Reshape", mixed, [1, -1, len(self.weights[f"{output}.dense.weight"])])
        states = self.norm(
            self.op("Add", states, self.dense(joined, f"{output}.dense")), f"{output}.LayerNorm"
        )
        change = self.two_layers(states, f"{layer}.intermediate.dense", f"{layer}.output.dense")
        return self.norm(self.op("Add", states, change), f"{layer}.output.LayerNorm")

    def save(self, outputs: Mapping[str, str], target: Path, inputs: Mapping[str, _Input] = _ONE_ROW) -> None:
        renamings = [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        graph = helper.make_graph(
            self._nodes + renamings,
            target.stem,
            [helper.make_tensor_value_info(name, *form) for name, form in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self._constants,
        )
        opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_CONTRIB, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
        target.write_bytes(model.SerializeToString())

    def _node(
        self, operator: str, inputs: tuple[Any, ...], count: int, attributes: dict[str, Any]
    ) -> list[str]:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        outputs = [f"{operator}_{len(self._nodes)}_{number}" for number in range(count)]
        domain = _CONTRIB if operator in _CONTRIB_OPERATORS else ""
        self._nodes.append(helper.make_node(operator, names, outputs, domain=domain, **attributes))
        return outputs

    def _constant(self, value: Any) -> str:
        name = f"constant_{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name
