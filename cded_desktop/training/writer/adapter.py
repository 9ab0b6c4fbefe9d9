"""Trains a LoRA adapter over the 4-bit weights that will run it, so that it also mends their rounding."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from cded_desktop.domain.arrays import Floats
from cded_desktop.nlp.models.llm.base_model import EPSILON, WEIGHTS_FILE, BaseModel, Matrix, Slot
from cded_desktop.training.neural.loop import fit
from cded_desktop.training.writer.lessons import Lesson

_RANK, _SCALE, _TUNED_LAYERS, _PEAK_RATE = 16, 2.0, 13, 5e-4


class _Tuned:
    def __init__(self, base: BaseModel, folder: Path) -> None:
        self._base = base
        file, slots = folder / WEIGHTS_FILE, base.slots()
        self._gains = torch.from_numpy(_read(file, slots["gains"]))
        self._frozen = {matrix.name: _dequantised(file, slots, matrix) for matrix in base.matrices()}
        torch.manual_seed(0)
        self.adapter = torch.nn.ParameterDict()
        for layer in range(base.layers - _TUNED_LAYERS, base.layers):
            for matrix in base.layer_matrices(layer):
                down = (torch.rand(_RANK, matrix.inputs) * 2 - 1) / matrix.inputs**0.5
                self.adapter[f"{matrix.name}_down"] = torch.nn.Parameter(down)
                self.adapter[f"{matrix.name}_up"] = torch.nn.Parameter(torch.zeros(matrix.outputs, _RANK))

    def loss(self, lesson: Lesson) -> Any:
        base, count = self._base, len(lesson.ids)
        seen = torch.eye(count, dtype=torch.bool)
        for token, parent in enumerate(lesson.parents):
            if parent >= 0:
                seen[token] |= seen[parent]
        rates = base.rotary_base ** -(torch.arange(0, base.head_width, 2) / base.head_width)
        angles = ((seen.sum(1, keepdim=True) - 1) * rates).repeat(1, 2)
        states = self._frozen["embeddings"][lesson.ids].float()
        for layer in range(base.layers):
            states = states + self._attention(self._norm(states, 2 * layer), layer, angles, seen)
            gate, value = self._dense(self._norm(states, 2 * layer + 1), f"{layer}_widen").chunk(2, -1)
            states = states + self._dense(functional.silu(gate) * value, f"{layer}_narrow")
        rows, wanted, weights = map(torch.tensor, zip(*lesson.targets, strict=True))
        logits = self._dense(self._norm(states[rows], -1), "embeddings").float()
        return (functional.cross_entropy(logits, wanted, reduction="none") * weights).sum() / weights.sum()

    def _attention(self, states: Any, layer: int, angles: Any, seen: Any) -> Any:
        base = self._base
        heads = (
            self._dense(states, f"{layer}_attend").view(1, len(states), -1, base.head_width).transpose(1, 2)
        )
        queries, keys, values = heads.split([base.heads, base.key_heads, base.key_heads], 1)
        mixed = functional.scaled_dot_product_attention(
            _rotated(queries, angles), _rotated(keys, angles), values, seen, enable_gqa=True
        )
        return self._dense(mixed.transpose(1, 2).reshape(len(states), -1), f"{layer}_mix")

    def _norm(self, states: Any, number: int) -> Any:
        return functional.rms_norm(states, (self._base.width,), self._gains[number], EPSILON)

    def _dense(self, values: Any, name: str) -> Any:
        frozen = self._frozen[name]
        values = values.to(frozen.dtype)
        result = functional.linear(values, frozen)
        if f"{name}_down" not in self.adapter:
            return result
        narrow = functional.linear(values, self.adapter[f"{name}_down"]) * _SCALE
        return torch.addmm(result, narrow, self.adapter[f"{name}_up"].T)


def train_adapter(
    base: BaseModel, folder: Path, courses: Sequence[Sequence[Lesson]], work: Path
) -> dict[str, Floats]:
    """`folder` holds the converted model. A matrix's change is its `_up` times its `_down`."""
    tuned = _Tuned(base, folder)
    for number, lessons in enumerate(courses, 1):
        groups = [{"params": list(tuned.adapter.parameters()), "lr": _PEAK_RATE}]
        fit(tuned.adapter, groups, lessons, tuned.loss, work / f"writer-{number}.pt", checkpoint_every=20)
    return {
        name: weights.detach().numpy() * (_SCALE if name.endswith("_up") else 1)
        for name, weights in tuned.adapter.items()
    }


def _rotated(heads: Any, angles: Any) -> Any:
    first, second = heads.chunk(2, -1)
    return (heads * angles.cos() + torch.cat([-second, first], -1) * angles.sin()).to(heads.dtype)


def _read(file: Path, slot: Slot) -> Any:
    return np.array(np.memmap(file, slot.dtype, "r", slot.offset, slot.shape))


def _dequantised(file: Path, slots: dict[str, Slot], matrix: Matrix) -> Any:
    codes, scales = (
        torch.from_numpy(_read(file, slots[f"{matrix.name}_{part}"])) for part in ("codes", "scales")
    )
    if matrix.bits == 4:
        codes = torch.stack([codes & 15, codes >> 4], -1).flatten(2)
    weights = ((codes.float() - (1 << (matrix.bits - 1))) * scales[..., None]).flatten(1)
    return weights.bfloat16() if torch.cpu._is_avx512_bf16_supported() else weights
