"""Writes the writer's ONNX graph. It holds the adapter, and points into the 4-bit file for all else.

The graph reads some new tokens. `mask` says which of the remembered and the new tokens each may see, so
several drafts can share one prompt.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto

from cded_desktop.domain.arrays import Floats
from cded_desktop.nlp.models.llm.base_model import BLOCK, EPSILON, WEIGHTS_FILE, BaseModel, Matrix
from cded_desktop.training.neural.graph import Graph

_INT8_PRODUCTS = 4


def export_writer(base: BaseModel, adapter: Mapping[str, Floats], target: Path) -> None:
    graph = _WriterGraph(base, adapter)
    inputs: dict[str, Any] = {
        "ids": (TensorProto.INT64, ["new"]),
        "positions": (TensorProto.FLOAT, ["new", 1]),
        "mask": (TensorProto.FLOAT, ["new", "all"]),
        "wanted": (TensorProto.INT64, ["wanted"]),
    }
    states, remembered = graph.embedded(), {}
    for layer in range(base.layers):
        states, *new = graph.layer(states, layer)
        for name, value in zip((f"keys_{layer}", f"values_{layer}"), new, strict=True):
            inputs[name] = TensorProto.FLOAT, [base.key_heads, 1, "room", base.head_width]
            remembered[f"new_{name}"] = value
    last = graph.normed(graph.op("Gather", states, "wanted"), 2 * base.layers)
    graph.save({"logits": graph.product(last, base.embeddings), **remembered}, target, inputs)


class _WriterGraph(Graph):
    def __init__(self, base: BaseModel, adapter: Mapping[str, Floats]) -> None:
        super().__init__(adapter, EPSILON)
        self._base, self._slots = base, base.slots()
        self._gains = self._stored("gains")
        rates = base.rotary_base ** -(np.arange(0, base.head_width, 2) / base.head_width)
        angles = self.op("Mul", "positions", np.tile(rates, 2).astype(np.float32))
        signs = np.repeat(np.array([-1, 1], np.float32), base.head_width // 2)
        self._cosines, self._sines = self.op("Cos", angles), self.op("Mul", self.op("Sin", angles), signs)
        room = self.op("Shape", "keys_0", start=2, end=3)
        self._old_and_new = self.op("Concat", room, self.op("Shape", "ids"), axis=0)

    def embedded(self) -> str:
        codes, scales = (
            self.op("Gather", self._stored(f"embeddings_{part}"), "ids") for part in ("codes", "scales")
        )
        levels = self.op("Sub", self.op("Cast", codes, to=TensorProto.FLOAT), np.float32(128))
        return self.op("Flatten", self.op("Mul", levels, self.op("Unsqueeze", scales, [2])))

    def layer(self, states: str, layer: int) -> tuple[str, str, str]:
        """The next states, and the new tokens' keys and values."""
        attend, mix, widen, narrow = self._base.layer_matrices(layer)
        mixed, keys, values = self._attention(self.product(self.normed(states, 2 * layer), attend), layer)
        states = self.op("Add", states, self.product(mixed, mix))
        gate, value = self.split(self.product(self.normed(states, 2 * layer + 1), widen), 1, 2)
        gated = self.op("Mul", self.op("Mul", gate, self.op("Sigmoid", gate)), value)
        return self.op("Add", states, self.product(gated, narrow)), keys, values

    def normed(self, states: str, number: int) -> str:
        gain = self.op("Gather", self._gains, number)
        return self.op("SimplifiedLayerNormalization", states, gain, epsilon=EPSILON)

    def product(self, values: str, matrix: Matrix) -> str:
        form = {"K": matrix.inputs, "N": matrix.outputs, "bits": matrix.bits, "block_size": BLOCK}
        stored = (self._stored(f"{matrix.name}_{part}") for part in ("codes", "scales"))
        result = self.op("MatMulNBits", values, *stored, accuracy_level=_INT8_PRODUCTS, **form)
        if f"{matrix.name}_down" not in self.weights:
            return result
        for part in ("down", "up"):
            halves = self.weights[f"{matrix.name}_{part}"].T.astype(np.float16)
            values = self.op("MatMul", values, self.op("Cast", halves, to=TensorProto.FLOAT))
        return self.op("Add", result, values)

    def _attention(self, projected: str, layer: int) -> tuple[str, str, str]:
        """Old and new tokens are attended apart, since joining them would copy the memory at every step."""
        base = self._base
        parts = self.split(
            projected, 1, 3, np.array([base.heads, base.key_heads, base.key_heads]) * base.head_width
        )
        queries, keys, values = (
            self.op(
                "Transpose",
                self.op("Reshape", part, [0, base.key_heads, -1, base.head_width]),
                perm=[1, 2, 0, 3],
            )
            for part in parts
        )
        queries, keys = self._rotated(queries), self._rotated(keys)
        scores = (
            self.op("FusedMatMul", queries, each, transB=1, alpha=base.head_width**-0.5)
            for each in (f"keys_{layer}", keys)
        )
        shares = self.op("Softmax", self.op("Add", self.op("Concat", *scores, axis=3), "mask"))
        on_old, on_new = self.split(shares, 3, 2, self._old_and_new)
        mixed = self.op(
            "Add", self.op("MatMul", on_old, f"values_{layer}"), self.op("MatMul", on_new, values)
        )
        return self.op("Flatten", self.op("Transpose", mixed, perm=[2, 0, 1, 3])), keys, values

    def _rotated(self, heads: str) -> str:
        swapped = self.op("Concat", *reversed(self.split(heads, 3, 2)), axis=3)
        return self.op("Add", self.op("Mul", heads, self._cosines), self.op("Mul", swapped, self._sines))

    def _stored(self, name: str) -> str:
        return self.external(WEIGHTS_FILE, *self._slots[name])
