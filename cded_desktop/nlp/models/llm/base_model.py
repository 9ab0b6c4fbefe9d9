"""The public model under the writer: where it comes from, and how its 4-bit file is laid out."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

import numpy as np

SOURCE_FILE, TOKENIZER_FILE, WEIGHTS_FILE = "model.safetensors", "tokenizer.json", "weights.bin"
TOKENIZER_SHA256 = "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c"
VOCABULARY, EPSILON = 49152, 1e-5
BLOCK = 64
"""Weights that share a scale. onnxruntime keeps the scales three times over, so 32 would cost 300 MB more."""

_ALIGNMENT = 1 << 16
"""Windows maps files from multiples of this."""


class Matrix(NamedTuple):
    """Projections that read the same input, stacked so that they take one product."""

    name: str
    sources: tuple[str, ...]
    outputs: int
    inputs: int
    bits: int = 4


class Slot(NamedTuple):
    """Where an array lies in the weights file."""

    offset: int
    dtype: type[np.generic]
    shape: tuple[int, ...]

    @property
    def size(self) -> int:
        return prod(self.shape) * np.dtype(self.dtype).itemsize


@dataclass(frozen=True)
class BaseModel:
    """A model of the Llama family with tied embeddings."""

    repository: str
    revision: str
    sha256: str
    layers: int
    width: int
    inner: int
    heads: int
    key_heads: int
    rotary_base: float

    @property
    def head_width(self) -> int:
        return self.width // self.heads

    @property
    def embeddings(self) -> Matrix:
        return Matrix("embeddings", ("model.embed_tokens.weight",), VOCABULARY, self.width, bits=8)

    def layer_matrices(self, layer: int) -> list[Matrix]:
        def matrix(name: str, parts: str, outputs: int, inputs: int) -> Matrix:
            sources = tuple(f"model.layers.{layer}.{part}_proj.weight" for part in parts.split())
            return Matrix(f"{layer}_{name}", sources, outputs, inputs)

        attended = (self.heads + 2 * self.key_heads) * self.head_width
        return [
            matrix("attend", "self_attn.q self_attn.k self_attn.v", attended, self.width),
            matrix("mix", "self_attn.o", self.width, self.width),
            matrix("widen", "mlp.gate mlp.up", 2 * self.inner, self.width),
            matrix("narrow", "mlp.down", self.width, self.inner),
        ]

    def matrices(self) -> Iterator[Matrix]:
        yield self.embeddings
        for layer in range(self.layers):
            yield from self.layer_matrices(layer)

    def gain_sources(self) -> list[str]:
        """The norms in the order of use: two for each layer, then the last."""
        norms = ("input_layernorm", "post_attention_layernorm")
        inner = [f"model.layers.{layer}.{norm}.weight" for layer in range(self.layers) for norm in norms]
        return [*inner, "model.norm.weight"]

    def slots(self) -> dict[str, Slot]:
        """Offsets follow from the shapes alone, so the committed graph can point into a file made later."""
        arrays: dict[str, tuple[type[np.generic], tuple[int, ...]]] = {}
        for matrix in self.matrices():
            blocks = (matrix.outputs, matrix.inputs // BLOCK)
            arrays[f"{matrix.name}_codes"] = np.uint8, (*blocks, BLOCK * matrix.bits // 8)
            arrays[f"{matrix.name}_scales"] = np.float32, blocks
        arrays["gains"] = np.float32, (len(self.gain_sources()), self.width)
        slots, offset = {}, 0
        for name, (dtype, shape) in arrays.items():
            slots[name] = Slot(offset, dtype, shape)
            offset += -(-slots[name].size // _ALIGNMENT) * _ALIGNMENT
        return slots

    @property
    def file_size(self) -> int:
        last = self.slots()["gains"]
        return last.offset + last.size


SMOLLM2 = BaseModel(
    repository="HuggingFaceTB/SmolLM2-1.7B-Instruct",
    revision="31b70e2e869a7173562077fd711b654946d38674",
    sha256="f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8",
    layers=24,
    width=2048,
    inner=8192,
    heads=32,
    key_heads=32,
    rotary_base=130_000,
)
